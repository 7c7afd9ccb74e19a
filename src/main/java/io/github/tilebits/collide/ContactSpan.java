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
                ? box.scene.platformAt(nearestLine, nearest, false)
                : box.scene.platformAt(nearest, nearestLine, side == Side.FEET && box.onLedges);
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
        int row = Fixed16.last(box.y + box.height) + 1;
        long bits = floor & Bits.upTo(Fixed16.last(box.x + box.width) - left);
        if (bits == 0) {
            return false;
        }
        first = left + Long.numberOfTrailingZeros(bits);
        last = left + 63 - Long.numberOfLeadingZeros(bits);
        firstLine = row;
        lastLine = row;
        nearestLine = row;
        // With no pixel on one side of the middle, both candidates are the nearest one on the other.
        long fromMiddle = Bits.from(Fixed16.first(doubledMiddle / 2) - left);
        int before = Math.max(first, left + 63 - Long.numberOfLeadingZeros(bits & ~fromMiddle));
        int after = Math.min(last, left + Long.numberOfTrailingZeros(bits & fromMiddle));
        long pastHalfway = doubledMiddle - middleOf(before) - middleOf(after);
        nearest = pastHalfway > 0 ? after : before;
        tiedWithNext = pastHalfway == 0 && after == before + 1;
        return true;
    }

    private void scanEdges(MovingBox box, ProbeLayout probes, Side group) {
        for (ProbeLayout.Rect edge : probes.edges(group)) {
            scan(box, box.x + edge.x(), box.y + edge.y(), edge.width(), edge.height());
        }
    }

    private void scan(MovingBox box, long x, long y, long width, long height) {
        if (side.isSideways()) {
            int column = side == Side.RIGHT ? Fixed16.last(x + width) + 1 : Fixed16.first(x) - 1;
            scanColumn(box.scene, column, Fixed16.first(y), Fixed16.last(y + height));
            return;
        }
        int row = side == Side.FEET ? Fixed16.last(y + height) + 1 : Fixed16.first(y) - 1;
        int right = Fixed16.last(x + width);
        for (int left = Fixed16.first(x); left <= right; left += Long.SIZE) {
            long bits =
                    box.scene.word(left, row, Math.min(Long.SIZE, right - left + 1), side == Side.FEET && box.onLedges);
            noteAroundMiddle(bits, left, row);
        }
    }

    private void scanColumn(CollisionScene scene, int column, int top, int bottom) {
        for (int row = top; row <= bottom; row += Long.SIZE) {
            noteAroundMiddle(scene.column(column, row, Math.min(Long.SIZE, bottom - row + 1), false), row, column);
        }
    }

    /** Of a word of pixels along the side, only the ends and the two around the middle can matter. */
    private void noteAroundMiddle(long bits, int start, int line) {
        long beforeMiddle = Bits.span(0, Fixed16.first(doubledMiddle / 2) - 1 - start);
        noteEnds(bits & beforeMiddle, start, line);
        noteEnds(bits & ~beforeMiddle, start, line);
    }

    private void noteEnds(long bits, int start, int line) {
        if (bits != 0) {
            note(start + Long.numberOfTrailingZeros(bits), line);
            note(start + 63 - Long.numberOfLeadingZeros(bits), line);
        }
    }

    private void note(int along, int line) {
        if (along < first) {
            first = along;
            firstLine = line;
        }
        if (along > last) {
            last = along;
            lastLine = line;
        }
        long distance = Math.abs(2 * middleOf(along) - doubledMiddle);
        if (distance < nearestDistance) {
            nearestDistance = distance;
            nearest = along;
            nearestLine = line;
            tiedWithNext = false;
        } else if (distance == nearestDistance && line == nearestLine && Math.abs(along - nearest) == 1) {
            nearest = Math.min(nearest, along);
            tiedWithNext = true;
        }
    }

    private static long middleOf(int pixel) {
        return Fixed16.ofWhole(pixel) + Fixed16.ONE / 2;
    }
}
