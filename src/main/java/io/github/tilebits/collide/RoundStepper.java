package io.github.tilebits.collide;

import io.github.tilebits.terrain.Terrain;
import org.jspecify.annotations.Nullable;

/**
 * One step of a round body, by collide and slide: what is blocked of it is projected on the tangent at the contact. The
 * body only ever goes along an axis, where its room is known exactly, so no rounding can take it into anything.
 */
final strictfp class RoundStepper {
    /** A slide that overshoots the bottom of a notch is halved, until it has been tried so often. */
    private static final int SLIDE_TRIES = 4;

    /** As a share of what is blocked. Nearly head on, a shorter slide would gain too little to be measured. */
    private static final double LEAST_SLIDE = 1.0 / 16;

    private final MovingBox box;
    private final Contacts found;
    private final Pusher pusher;
    private final RoundContact contact;

    // The whole move, with y down.
    private long moveX;
    private long moveY;

    // The step, and where it began.
    private long stepX;
    private long stepY;
    private long startX;
    private long startY;

    private @Nullable Terrain sensor;
    private boolean sensed;

    /** It notes what stops its steps in {@code found}. */
    RoundStepper(MovingBox box, Contacts found, Pusher pusher) {
        this.box = box;
        this.found = found;
        this.pusher = pusher;
        contact = new RoundContact(box);
    }

    void begin(long dx, long dy) {
        moveX = dx;
        moveY = dy;
    }

    /** Goes at most a pixel along each axis, and returns whether it overlapped the sensor on its way. */
    boolean step(long dx, long dy, @Nullable Terrain newSensor) {
        sensor = newSensor;
        stepX = dx;
        stepY = dy;
        startX = box.x;
        startY = box.y;
        sensed = false;
        boolean xIsMajor = Math.abs(moveX) >= Math.abs(moveY);
        Side major = xIsMajor ? Side.alongX(moveX) : Side.alongY(moveY);
        Side minor = major.across(xIsMajor ? moveY : moveX);
        go(major, rest(major));
        // Either axis may take it clear of what was in the other's way.
        if (go(minor, rest(minor)) && go(major, rest(major))) {
            go(minor, rest(minor));
        }
        if (!slide(major) && !slide(minor)) {
            noteStop(major);
            noteStop(minor);
        }
        return sensed;
    }

    /** What is left of the step towards a side. */
    private long rest(Side side) {
        return side.dx * (startX + stepX - box.x) + side.dy * (startY + stepY - box.y);
    }

    /** Goes as far as it and those that it pushes can, and says whether that is any way at all. */
    private boolean go(Side side, long distance) {
        long fromX = box.x;
        long fromY = box.y;
        long allowed = distance;
        for (int tries = 1; allowed > 0; tries++) {
            box.near.beginStep(Neighbours.Effort.PUSH, side);
            long gone = allowed - box.advance(side, allowed);
            long excess = box.amongBodies ? pusher.follow(box, side) : 0;
            if (excess == 0) {
                sensed = sensed || (sensor != null && box.hasCrossed(sensor));
                break;
            }
            allowed = Pusher.shortened(gone, excess, tries);
            box.moveTo(fromX, fromY);
        }
        return box.x != fromX || box.y != fromY;
    }

    private boolean findContact(Side side) {
        box.near.beginStep(Neighbours.Effort.NONE, side);
        return rest(side) > 0 && contact.find(side);
    }

    private boolean slide(Side forward) {
        if (!findContact(forward)) {
            return false;
        }
        // The tangent goes so far forward and aside.
        double outwards = forward.isSideways() ? contact.normalY : contact.normalX;
        double onward = Math.abs(outwards);
        double sideward = Math.abs(forward.isSideways() ? contact.normalX : contact.normalY);
        Side aside = forward.across(outwards < 0 ? -1 : 1);
        double length = onward == 0 ? 0 : rest(forward) * onward + rest(aside) * sideward;
        length = length > 0 ? Math.max(length, rest(forward) * LEAST_SLIDE) : 0;
        // A body that has stopped it could not be pushed, and nor can those beside that, most likely.
        Neighbours.Effort effort = contact.entry == null ? Neighbours.Effort.PUSH : Neighbours.Effort.NONE;
        for (int tries = 0; tries < SLIDE_TRIES && length * onward >= 1; tries++, length /= 2) {
            // Going no further aside than it must lines it up with a gap of exactly its width.
            long shift = Math.min(contact.clearance, (long) Math.ceil(length * sideward));
            long distance = (long) (length * onward);
            if (isWorthwhile(aside, shift, forward, distance, effort)) {
                go(aside, shift);
                return go(forward, distance);
            }
        }
        return false;
    }

    /** A slide must gain ground, or a wedged body would shake, and must not make the step longer. */
    private boolean isWorthwhile(Side aside, long shift, Side forward, long distance, Neighbours.Effort effort) {
        long fromX = box.x;
        long fromY = box.y;
        box.near.beginStep(effort, aside);
        box.advance(aside, shift);
        box.near.beginStep(effort, forward);
        boolean gains = box.advance(forward, distance) < distance
                && (double) (box.x - fromX) * moveX + (double) (box.y - fromY) * moveY > 0;
        // A push that fails may end it anywhere in the rectangle of its plan.
        long goneX = fromX - startX;
        long goneY = fromY - startY;
        long farX = Math.max(Math.abs(goneX), Math.abs(goneX + aside.dx * shift + forward.dx * distance));
        long farY = Math.max(Math.abs(goneY), Math.abs(goneY + aside.dy * shift + forward.dy * distance));
        box.moveTo(fromX, fromY);
        return gains && farX * farX + farY * farY <= stepX * stepX + stepY * stepY;
    }

    private void noteStop(Side side) {
        if ((side.isSideways() ? found.blockedX : found.blockedY) == 0 && findContact(side)) {
            found.blockedX += side.dx;
            found.blockedY += side.dy * box.scene.down;
            contact.note(side, found);
        }
    }
}
