package io.github.tilebits.sight;

import io.github.tilebits.internal.bits.BitPlane;
import java.util.Arrays;

/**
 * An early accept for lines from one eye: the largest empty rectangles that have the eye in a corner. A target inside
 * one is visible without a line test, which holds for most visible targets on game maps.
 */
final class ClearBoxes {
    /** Boxes reach less far than this many tiles from the eye. */
    private static final int REACH = Long.SIZE;

    private final BitPlane plane;

    /** By {@link #indexOf}: how many columns wide, the eye's included, the widest empty box out to a row is. */
    private final byte[] widths = new byte[2 * (2 * REACH + 1)];

    ClearBoxes(BitPlane plane) {
        this.plane = plane;
    }

    /** Measures the boxes around an eye, out to at most {@code rows} rows from it. */
    void measure(int column, int row, int rows) {
        Arrays.fill(widths, (byte) 0);
        if (plane.contains(column, row)) {
            int depth = Math.min(rows, REACH - 1);
            measureOneWay(column, row, -1, Math.min(depth, row));
            measureOneWay(column, row, 1, Math.min(depth, plane.height - 1 - row));
        }
    }

    /** 1 if the tile at this offset from the eye lies in a box, else 0. */
    int covers(int dx, int dy) {
        int row = Math.max(-REACH, Math.min(REACH, dy));
        return (Math.abs(dx) - widths[indexOf(row, dx >>> 31)]) >>> 31;
    }

    private void measureOneWay(int column, int eyeRow, int step, int lastDepth) {
        int leftmost = Math.max(0, column - (REACH - 1));
        int toTopBit = REACH - 1 - (column - leftmost);
        long wallsRight = 0;
        long wallsLeft = 0;
        for (int dy = 0; dy * step <= lastDepth && (wallsRight & 1) == 0; dy += step) {
            wallsRight |= plane.wordInside(column, eyeRow + dy);
            wallsLeft |= plane.wordInside(leftmost, eyeRow + dy) << toTopBit;
            widths[indexOf(dy, 1)] = (byte) Long.numberOfLeadingZeros(wallsLeft);
            widths[indexOf(dy, 0)] = (byte) Long.numberOfTrailingZeros(wallsRight);
        }
    }

    private static int indexOf(int dy, int leftwards) {
        return 2 * (dy + REACH) + leftwards;
    }
}
