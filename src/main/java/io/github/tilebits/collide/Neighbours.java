package io.github.tilebits.collide;

import io.github.tilebits.collide.internal.HeapSort;
import io.github.tilebits.collide.internal.RoundedBoxes;
import io.github.tilebits.internal.util.Fixed16;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The other bodies around a {@link MovingBox}, and which of them stop it. They are gathered when a query first reaches
 * them, in order of adding. A body stops only a side that has not passed its edge. A solid one that was overlapped when
 * the call began counts as flush with the side that is least deep in it, so the overlap can only shrink.
 */
final class Neighbours {
    /** The answer of {@link #gap} when nothing is in the way. */
    static final long FAR = Long.MAX_VALUE;

    /** Bodies are gathered this far around a query, so that the next steps can reuse the list. */
    private static final long MARGIN = 4 * Fixed16.ONE;

    private final BodyBox box;
    private final BodySet bodies;
    private final boolean platformer;
    private final int down;
    private final List<Body> others = new ArrayList<>();

    /** One for each of the first {@link #count} bodies, and then spares. */
    private Neighbour[] listed = new Neighbour[0];

    private int count;

    // The rectangle whose bodies are listed, with its edges.
    private long left;
    private long top;
    private long right;
    private long bottom;

    // Where the box was when its step began.
    long startX;
    long startY;

    private Effort effort = Effort.NONE;
    private Side pushing = Side.FEET;

    /** Which bodies give way to a step. They stop nothing, and a {@link Pusher} must then move them. */
    enum Effort {
        NONE,

        /** Riders. */
        LIFT,

        /** Riders, and those ahead that the rule lets it push. */
        PUSH,

        /** Riders, and all that are solid ahead, as under the force of a platform. */
        FORCE
    }

    Neighbours(BodyBox box, int down, @Nullable BodySet bodies, boolean platformer) {
        this.box = box;
        this.bodies = bodies == null ? new BodySet((mover, other) -> BodyResponse.IGNORE) : bodies;
        this.platformer = platformer;
        this.down = down;
    }

    /** Drops the list. Call it when the box becomes another body, or others have moved. */
    void forget() {
        right = Long.MIN_VALUE;
        count = 0;
    }

    /** As {@link #forget}, and lets go of the bodies. */
    void clear() {
        forget();
        others.clear();
    }

    void beginStep(Effort newEffort, Side side) {
        effort = newEffort;
        pushing = side;
        startX = box.x;
        startY = box.y;
    }

    int count() {
        return count;
    }

    /** Whether the step has pushed, carried and crossed none, so that nothing has to follow it. */
    boolean areAllWalls() {
        boolean hasMoved = box.x != startX || box.y != startY;
        for (int i = 0; i < count; i++) {
            // A step that went nowhere has no news for one that the call has carried already.
            boolean isSettled = !hasMoved && get(i).journalSlot >= 0 && !get(i).placed;
            if (listed[i].response == BodyResponse.CROSS || (!isSettled && (isCarried(i) || isPushed(i)))) {
                return false;
            }
        }
        return true;
    }

    Body get(int i) {
        return others.get(i);
    }

    long edge(int i, Side side) {
        return listed[i].edge(side);
    }

    /** Whether a move of the box would touch a body. One that it leaves behind or below does not count. */
    boolean anyNear(long dx, long dy) {
        beginStep(Effort.NONE, Side.FEET);
        cover(dx, dy);
        long x = dx > 0 ? box.x : box.x + dx - 1;
        long y = box.y + Math.min(dy, 0) - 1;
        long width = box.width + Math.abs(dx) + (dx == 0 ? 2 : 1);
        long height = box.height + Math.abs(dy) + (dy < 0 ? 1 : 2);
        for (int i = 0; i < count; i++) {
            if (meets(i, x, width, Side.LEFT) && meets(i, y, height, Side.HEAD)) {
                return true;
            }
        }
        return false;
    }

    /** How far a side can go before a body stops it, if that is at most {@code reach}; or else {@link #FAR}. */
    long gap(Side side, long reach) {
        cover(side.dx * reach, side.dy * reach);
        long least = FAR;
        for (int i = 0; i < count; i++) {
            long gap = isInLine(i, side) ? gapTo(i, side) : FAR;
            if (gap >= 0 && gap <= reach && stops(i, side)) {
                least = Math.min(least, gap);
            }
        }
        return least;
    }

    /** As {@link #gap}, also to the edges of bodies that a step going so far aside may yet bring in line. */
    long gapToEdge(Side side, long aside) {
        Side low = side.across(-1);
        long start = (side.isSideways() ? startY : startX) + Math.min(aside, 0);
        long length = (side.isSideways() ? box.height : box.width) + Math.abs(aside);
        long least = FAR;
        for (int i = 0; i < count; i++) {
            if (gapTo(i, side) >= 0 && meets(i, start, length, low) && stops(i, side)) {
                least = Math.min(least, gapTo(i, side));
            }
        }
        return least;
    }

    boolean isFlush(int i, Side side) {
        return gapTo(i, side) == 0 && isInLine(i, side);
    }

    /** How far the box must go aside to get past the bodies that stop a side where it is. */
    long shiftPast(Side side, Side aside) {
        cover(0, 0);
        long shift = 0;
        for (int i = 0; i < count; i++) {
            if (isFlush(i, side) && stops(i, side)) {
                shift = Math.max(shift, aside.sign * (edge(i, aside) - box.edge(aside.opposite())));
            }
        }
        return shift;
    }

    /** Whether a solid body lies on the straight way between two places of the box, and not already at the first. */
    boolean anyOnWay(long fromX, long fromY, long toX, long toY) {
        long x = Math.min(fromX, toX);
        long y = Math.min(fromY, toY);
        long width = box.width + Math.abs(toX - fromX);
        long height = box.height + Math.abs(toY - fromY);
        cover(x, y, x + width, y + height);
        for (int i = 0; i < count; i++) {
            if (listed[i].response.isSolid()
                    && overlaps(i, x, y, width, height)
                    && !overlaps(i, fromX, fromY, box.width, box.height)
                    && !isRider(i)) {
                return true;
            }
        }
        return false;
    }

    /** Whether the box at some place would overlap a solid body; if asked, one that its stored body does not. */
    boolean anyOverlappedAt(long x, long y, boolean newly) {
        Body old = box.body;
        cover(x, y, x + box.width, y + box.height);
        for (int i = 0; i < count; i++) {
            if (listed[i].response.isSolid()
                    && overlaps(i, x, y, box.width, box.height)
                    && !(newly && overlaps(i, old.x, old.edge(Side.HEAD, down), old.width, old.height))) {
                return true;
            }
        }
        return false;
    }

    boolean overlaps(int i, long x, long y, long width, long height) {
        return RoundedBoxes.overlap(
                listed[i].rounding, spanGap(i, x, width, Side.LEFT), spanGap(i, y, height, Side.HEAD));
    }

    boolean stops(int i, Side side) {
        if (side == Side.HEAD && isLiftable(i)) {
            return effort == Effort.NONE;
        }
        return holdsOrBlocks(listed[i].response, side == Side.FEET && box.onLedges)
                && !(side == pushing && givesWay(i));
    }

    /** Whether the step has gone into a body that gave way. */
    boolean isPushed(int i) {
        long front = pushing.isSideways() ? startX + (box.width & pushing.far) : startY + (box.height & pushing.far);
        // A slide aside changes the gap to a disc, but not which core is in front.
        boolean wasAhead = listed[i].rounding == 0
                ? gapFrom(front, i, pushing) >= 0
                : RoundedBoxes.coreGap(listed[i].rounding, pushing.sign * (edge(i, pushing.opposite()) - front)) > 0;
        return givesWay(i) && wasAhead && gapTo(i, pushing) < 0 && isInLine(i, pushing);
    }

    /** Where the trailing side of a body must be for a side of the box to be flush with it. */
    long placeAhead(int i, Side side) {
        return box.edge(side) - side.sign * depth(i, side);
    }

    /** Whether a body rides on the box, or the step has come up under its feet. */
    boolean isCarried(int i) {
        return isRider(i) || (isLiftable(i) && gapTo(i, Side.HEAD) <= 0 && box.y < startY && isInLine(i, Side.HEAD));
    }

    /** Whether a body stood on the box when the step began. A body rides on one other at a time. */
    boolean isRider(int i) {
        Body other = others.get(i);
        return wasOnTop(i) && (other.placed ? wasPlacedOnTop() : box.body.equals(other.floorBody()));
    }

    /** Whether its feet are on the head of the box, and would be held there if it were to fall. */
    boolean isOverhang(int i) {
        return listed[i].held && isFlush(i, Side.HEAD) && !isRider(i);
    }

    /** Lists in the box's body the crossable bodies that its step has overlapped, in the order met. */
    void listCrossed() {
        for (long done = -1; done < FAR; ) {
            long next = FAR;
            for (int i = 0; i < count; i++) {
                long distance = listed[i].response == BodyResponse.CROSS ? distanceTo(i) : FAR;
                if (distance == done) {
                    box.body.cross(get(i));
                } else if (distance > done) {
                    next = Math.min(next, distance);
                }
            }
            done = next;
        }
    }

    /**
     * How far the step went before it overlapped a body; {@link #FAR} if it never did. It goes up first, or down last.
     */
    private long distanceTo(int i) {
        long highest = Math.min(startY, box.y);
        long across = Math.abs(box.x - startX);
        long along = Math.abs(box.y - startY);
        if (!overlaps(i, Math.min(startX, box.x), highest, box.width + across, box.height)
                && !overlaps(i, box.y < startY ? startX : box.x, highest, box.width, box.height + along)) {
            return FAR;
        }
        // Spans that overlap count 0, and those that touch 1.
        return Math.max(0, 1 + spanGap(i, startX, box.width, Side.LEFT))
                + Math.max(0, 1 + spanGap(i, startY, box.height, Side.HEAD));
    }

    /** Lists the bodies around the box, its way from the step's start, and a further move. */
    void cover(long dx, long dy) {
        cover(
                Math.min(startX, box.x + Math.min(dx, 0)),
                Math.min(startY, box.y + Math.min(dy, 0)),
                Math.max(startX, box.x + Math.max(dx, 0)) + box.width,
                Math.max(startY, box.y + Math.max(dy, 0)) + box.height);
    }

    /** Whether a body that has had no move, and is flush on the head, was put there and not met by the box. */
    private boolean wasPlacedOnTop() {
        Body before = box.body.beforeCall;
        return !before.contacts.underOverhang && before.x == startX && before.edge(Side.HEAD, down) == startY;
    }

    /** A one-way body that rises must catch those in the air above it, or they would fall through. */
    private boolean isLiftable(int i) {
        if (!listed[i].held || gapFrom(startY, i, Side.HEAD) < 0) {
            return false;
        }
        Body other = others.get(i);
        boolean leaving = other.contacts.rising && gapFrom(startY, i, Side.HEAD) == 0;
        boolean isInAir = !other.placed && !other.contacts.onFloor && !leaving;
        return isRider(i) || isBridge(i) || (isInAir && bodies.between(other, box.body) == BodyResponse.ONE_WAY);
    }

    /** Whether a body lies across the box and the one that it rides. It would jam a row that is pushed up a slope. */
    private boolean isBridge(int i) {
        return effort == Effort.PUSH && pushing.isSideways() && get(i).floorBody() != null && wasOnTop(i);
    }

    private boolean wasOnTop(int i) {
        return listed[i].held && gapFrom(startY, i, Side.HEAD) == 0 && meets(i, startX, box.width, Side.LEFT);
    }

    boolean givesWay(int i) {
        if (effort == Effort.FORCE) {
            return listed[i].response.isSolid();
        }
        // Without the test of the floor, each body of a tower would try to push all those under it in every frame.
        return effort == Effort.PUSH
                && listed[i].response == BodyResponse.PUSH
                && !(pushing == Side.FEET && get(i).contacts.onFloor);
    }

    private long gapTo(int i, Side side) {
        return gapFrom(box.edge(side), i, side);
    }

    /** From a side of the box, if that were at {@code front}, to a body. Negative once the side has passed its edge. */
    private long gapFrom(long front, int i, Side side) {
        long gap = side.sign * (edge(i, side.opposite()) - front);
        if (listed[i].rounding != 0) {
            return gap + depth(i, side);
        }
        return gap >= 0 ? gap : Math.min(0, gap + depth(i, side));
    }

    private long depth(int i, Side side) {
        if (listed[i].rounding != 0) {
            return RoundedBoxes.recess(listed[i].rounding, listed[i].depth, gapAcross(i, side));
        }
        return (side.isSideways() ? listed[i].sunkX : listed[i].sunkY) == side.sign ? listed[i].depth : 0;
    }

    private boolean isInLine(int i, Side side) {
        long gap = gapAcross(i, side);
        return gap < 0 && (listed[i].rounding == 0 || RoundedBoxes.isInLine(listed[i].rounding, listed[i].depth, gap));
    }

    private long gapAcross(int i, Side side) {
        return side.isSideways() ? spanGap(i, box.y, box.height, Side.HEAD) : spanGap(i, box.x, box.width, Side.LEFT);
    }

    /** Whether a body overlaps a span of the axis that starts at its left or its head. */
    private boolean meets(int i, long start, long length, Side near) {
        return spanGap(i, start, length, near) < 0;
    }

    private long spanGap(int i, long start, long length, Side near) {
        return near == Side.LEFT
                ? Math.max(listed[i].left - start - length, start - listed[i].right)
                : Math.max(listed[i].head - start - length, start - listed[i].feet);
    }

    private void cover(long x0, long y0, long x1, long y1) {
        if (x1 > right || x0 < left || y0 < top || y1 > bottom) {
            left = x0 - MARGIN;
            top = y0 - MARGIN;
            right = x1 + MARGIN;
            bottom = y1 + MARGIN;
            gather();
        }
    }

    private void gather() {
        int first = Fixed16.last(down > 0 ? top : -bottom);
        int last = Fixed16.first(down > 0 ? bottom : -top);
        count = 0;
        bodies.index.collect(Fixed16.last(left), first, Fixed16.first(right), last, others);
        HeapSort.sort(others, other -> other.order);
        for (int i = 0; i < others.size(); i++) {
            if (!others.get(i).equals(box.body)) {
                keepIfItMatters(others.get(i));
            }
        }
    }

    private void keepIfItMatters(Body other) {
        BodyResponse response = bodies.between(box.body, other);
        boolean mayRide = platformer
                && !other.isRound()
                && box.body.index == bodies.index
                && other.edge(Side.FEET, down) <= bottom - box.height;
        boolean isHeld = mayRide && holdsOrBlocks(bodies.between(other, box.body), !other.dropping);
        if (response != BodyResponse.IGNORE || isHeld) {
            if (count == listed.length) {
                listed = Arrays.copyOf(listed, 2 * count + 8);
                for (int i = count; i < listed.length; i++) {
                    listed[i] = new Neighbour();
                }
            }
            others.set(count, other);
            listed[count++].set(box, other, down, response, isHeld);
        }
    }

    private static boolean holdsOrBlocks(BodyResponse response, boolean feetOnLedges) {
        return response.isSolid() || (response == BodyResponse.ONE_WAY && feetOnLedges);
    }
}
