package io.github.tilebits.collide;

import io.github.tilebits.internal.bits.Bits;
import io.github.tilebits.internal.util.Fixed16;
import org.jspecify.annotations.Nullable;

/** Which pixels block one side of a box. "Along" is y for the left and right sides, and x for the other two. */
final class ContactSpan {
    /** The smallest and the largest blocking pixel along the side, and where each lies across it. */
    int first;

    int firstLine;
    int last;
    int lastLine;

    private int nearest;
    private int nearestLine;
    private long nearestDistance;
    private boolean tiedWithNext;
    private long doubledMiddle;
    private int down;
    private Side side = Side.FEET;

    /** Looks at the pixels that a side would enter next, and says whether any blocks it. */
    boolean find(MovingBox box, Side towards) {
        if (towards == Side.FEET && box.hasSole()) {
            return findUnderSole(box, box.underSole());
        }
        begin(box, towards);
        if (box.probes == null) {
            scan(box, box.x, box.y, box.width, box.height);
        } else {
            scanEdges(box, box.probes, towards);
            if (box.feetFeelSideways && towards.isSideways()) {
                scanEdges(box, box.probes, Side.FEET);
            }
        }
        return first <= last;
    }

    /** The end of the blocking pixels that lies in a direction along the side. */
    int end(int direction) {
        return direction < 0 ? first : last;
    }

    int lineOfEnd(int direction) {
        return direction < 0 ? firstLine : lastLine;
    }

    /** The world x of a point in the blocking pixel nearest the side's middle. */
    long pointX() {
        return side.isSideways() ? middleOf(nearestLine) : pointAlong();
    }

    long pointY() {
        return down * (side.isSideways() ? pointAlong() : middleOf(nearestLine));
    }

    @Nullable
    Platform platform(MovingBox box) {
        return side.isSideways()
                ? box.scene.platformAt(nearestLine, nearest, CollisionScene.SOLID)
                : box.scene.platformAt(nearest, nearestLine, box.stoppers(side));
    }

    /** Twice the distance from the side's middle to the nearest blocking pixel. */
    long distanceFromMiddle() {
        return Math.max(0, Math.abs(2 * middleOf(nearest) - doubledMiddle) - Fixed16.ONE);
    }

    /** Between two blocking pixels that are equally near, it is their border, which is the same in a mirrored world. */
    private long pointAlong() {
        return tiedWithNext ? Fixed16.ofWhole(nearest + 1) : middleOf(nearest);
    }

    private void begin(MovingBox box, Side towards) {
        down = box.scene.down;
        side = towards;
        first = Integer.MAX_VALUE;
        last = Integer.MIN_VALUE;
        nearestDistance = Long.MAX_VALUE;
        doubledMiddle = side.isSideways() ? 2 * box.y + box.height : 2 * box.x + box.width;
    }

    /** As {@link #find} for a box that {@link MovingBox#hasSole}, given the row under it from its first column on. */
    boolean findUnderSole(MovingBox box, long floor) {
        begin(box, Side.FEET);
        int left = Fixed16.first(box.x);
        add(floor & Bits.upTo(Fixed16.last(box.x + box.width) - left), left, Fixed16.last(box.y + box.height) + 1);
        return first <= last;
    }

    private void scanEdges(MovingBox box, ProbeLayout probes, Side group) {
        for (ProbeLayout.Rect edge : probes.edges(group)) {
            scan(box, box.x + edge.x, box.y + edge.y, edge.width, edge.height);
        }
    }

    private void scan(MovingBox box, long x, long y, long width, long height) {
        boolean isUpright = side.isSideways();
        int line = Fixed16.first(isUpright ? x + ((width - 1) & side.far) : y + ((height - 1) & side.far)) + side.sign;
        int end = Fixed16.last(isUpright ? y + height : x + width);
        for (int start = Fixed16.first(isUpright ? y : x); start <= end; start += Long.SIZE) {
            int used = Math.min(Long.SIZE, end - start + 1);
            long bits = isUpright
                    ? box.scene.column(line, start, used)
                    : box.scene.word(start, line, used, box.stoppers(side));
            add(bits, start, line);
        }
    }

    /** Of a word of pixels along the side, only the ends and the two around the middle can matter. */
    private void add(long bits, int start, int line) {
        if (bits == 0) {
            return;
        }
        int low = start + Long.numberOfTrailingZeros(bits);
        int high = start + 63 - Long.numberOfLeadingZeros(bits);
        firstLine = low < first ? line : firstLine;
        lastLine = high > last ? line : lastLine;
        first = Math.min(first, low);
        last = Math.max(last, high);
        // With no pixel on one side of the middle, both candidates are the nearest one on the other.
        long beforeMiddle = Bits.span(0, Fixed16.first(doubledMiddle / 2) - 1 - start);
        int before = Math.max(low, start + 63 - Long.numberOfLeadingZeros(bits & beforeMiddle));
        int after = Math.min(high, start + Long.numberOfTrailingZeros(bits & ~beforeMiddle));
        long pastHalfway = doubledMiddle - middleOf(before) - middleOf(after);
        int along = pastHalfway > 0 ? after : before;
        long distance = Math.abs(2 * middleOf(along) - doubledMiddle);
        if (distance < nearestDistance) {
            nearestDistance = distance;
            nearest = along;
            nearestLine = line;
            tiedWithNext = pastHalfway == 0 && after == before + 1;
        } else if (distance == nearestDistance && line == nearestLine && Math.abs(along - nearest) == 1) {
            nearest = Math.min(nearest, along);
            tiedWithNext = true;
        }
    }

    private static long middleOf(int pixel) {
        return Fixed16.ofWhole(pixel) + Fixed16.ONE / 2;
    }
}
