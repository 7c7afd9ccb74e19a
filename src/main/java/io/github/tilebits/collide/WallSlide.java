package io.github.tilebits.collide;

import io.github.tilebits.internal.util.Fixed16;

/**
 * Finds a way round what blocks a box: along a slanted wall, or past the tip of a corner. Each is a signed shift along
 * the other axis, and 0 if there is none.
 */
final class WallSlide {
    /** A wall drawn in pixels is a staircase. With longer treads than this it counts as flat. */
    private static final int MAX_TREAD = 8;

    /** A tread of more than a pixel between higher risers than this is a ledge, not a slant. */
    private static final int MAX_RISER = 4;

    /** Steering of at most one part in so many of the other axis is the drift of a stick, not a wish. */
    private static final int DRIFT_RATIO = 4;

    private final MovingBox box;
    private final MoverConfig config;
    private final boolean mayNudge;
    private final ContactSpan contact = new ContactSpan();

    // The corner that is being judged.
    private Side forward = Side.RIGHT;
    private int cornerLine;
    private int cornerAlong;
    private int asideStep;

    WallSlide(MovingBox box, MoverConfig config, boolean mayNudge) {
        this.mayNudge = mayNudge;
        this.box = box;
        this.config = config;
    }

    /** Of two shifts in opposite directions, -1 for none, takes the shorter; on a tie, neither. */
    static long shorter(long back, long on) {
        if (back == on) {
            return 0;
        }
        return on < 0 || (back >= 0 && back < on) ? -back : on;
    }

    /** How a move of (dx, dy) slides past the next corner of the slanted wall that blocks it. */
    long alongSlant(Side blocked, long dx, long dy) {
        if ((config.platformer && !config.slideOnCeilings) || !contact.find(box, blocked)) {
            return 0;
        }
        // In a platformer, what leads upwards is ground, which has its own rules.
        boolean mayGoBack = !config.platformer || !blocked.isSideways();
        return shorter(mayGoBack ? slantShift(blocked, -1, dx, dy) : -1, slantShift(blocked, 1, dx, dy));
    }

    /** The nudge round a corner of the terrain. */
    long roundCorner(Side blocked, long dx, long dy, boolean onFloor) {
        int back = nudgeLimit(blocked, -1, dx, dy, onFloor);
        int on = nudgeLimit(blocked, 1, dx, dy, onFloor);
        return shorter(
                back == 0 ? -1 : box.clearingShift(blocked, blocked.across(-1), back),
                on == 0 ? -1 : box.clearingShift(blocked, blocked.across(1), on));
    }

    /** The nudge round the corner of a body, or a walker's step up onto it. */
    long roundBody(Side blocked, long dx, long dy, boolean onFloor) {
        int back = onFloor ? config.stepHeight : nudgeLimit(blocked, -1, dx, dy, false);
        return shorter(
                shiftPastBodies(blocked, -1, back),
                shiftPastBodies(blocked, 1, nudgeLimit(blocked, 1, dx, dy, onFloor)));
    }

    /** A nudge never opposes the steering, nor lifts a body off its floor, nor lets mere drift undo a jump. */
    private int nudgeLimit(Side blocked, int direction, long dx, long dy, boolean onFloor) {
        long forwards = Math.abs(blocked.isSideways() ? dx : dy);
        long opposing = -direction * across(blocked, dx, dy);
        boolean allowed;
        if (config.platformer && blocked.isSideways()) {
            allowed = direction > 0 ? DRIFT_RATIO * forwards > opposing : !onFloor;
        } else {
            allowed = DRIFT_RATIO * opposing <= forwards;
        }
        return mayNudge && allowed ? config.nudgeFor(blocked) : 0;
    }

    private long shiftPastBodies(Side blocked, int direction, int maxPixels) {
        long shift = box.near.shiftPast(blocked, blocked.across(direction));
        long startX = box.x;
        long startY = box.y;
        boolean open = shift <= Fixed16.ofWhole(maxPixels)
                && box.travel(blocked.across(direction), shift) == 0
                && !box.isTouching(blocked);
        box.moveTo(startX, startY);
        return open ? shift : -1;
    }

    private long slantShift(Side blocked, int direction, long dx, long dy) {
        forward = blocked;
        asideStep = direction;
        cornerAlong = contact.end(direction);
        cornerLine = contact.lineOfEnd(direction);
        int tread = reachCorner() ? treadLength() : -1;
        if (tread < 0) {
            return -1;
        }
        int riser = riserAfterCorner();
        if (tread > 1 && Math.min(riser, riserBeforeTread(tread)) > MAX_RISER) {
            return -1;
        }
        // The move must lean along the wall this way. The other axis judges the same corner, so never both slide.
        long opposing = -direction * across(blocked, dx, dy);
        if (Math.abs(blocked.isSideways() ? dx : dy) * riser <= opposing * tread) {
            return -1;
        }
        return box.clearingShift(blocked, blocked.across(direction), tread);
    }

    /** A probe, or a small box, touches only part of a tread. Says whether its end is near. */
    private boolean reachCorner() {
        for (int moved = 0; moved < MAX_TREAD; moved++) {
            if (!isSolid(0, 1)) {
                return true;
            }
            cornerAlong += asideStep;
        }
        return false;
    }

    /** From the corner back to the riser that comes towards the box; -1 if there is none near. */
    private int treadLength() {
        for (int back = 1; back <= MAX_TREAD; back++) {
            if (isSolid(-1, -back)) {
                return back;
            }
            if (!isSolid(0, -back)) {
                break;
            }
        }
        return -1;
    }

    private int riserAfterCorner() {
        int depth = 1;
        while (depth <= MAX_TREAD && !isSolid(depth, 1)) {
            depth++;
        }
        return depth;
    }

    private int riserBeforeTread(int tread) {
        int depth = 1;
        while (depth <= MAX_RISER && isSolid(-depth - 1, -tread)) {
            depth++;
        }
        return depth;
    }

    /** The pixel so far forward and aside from the corner. */
    private boolean isSolid(int ahead, int aside) {
        int line = cornerLine + ahead * (forward.dx + forward.dy);
        int along = cornerAlong + aside * asideStep;
        return forward.isSideways() ? box.scene.isSolid(line, along) : box.scene.isSolid(along, line);
    }

    private static long across(Side side, long dx, long dy) {
        return side.isSideways() ? dy : dx;
    }
}
