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

    /** By row, how many columns the widest empty box out to it has, the eye's included: rightwards, then leftwards. */
    private final byte[] widths = new byte[2 * (2 * REACH + 1)];

    /** Measures the boxes around an eye, out to at most {@code rows} rows from it. */
    void measure(BitPlane plane, int column, int row, int rows) {
        Arrays.fill(widths, (byte) 0);
        for (int step = -1; step <= 1; step += 2) {
            long wallsRight = 0;
            long wallsLeft = 0;
            for (int dy = 0; dy * step <= Math.min(rows, REACH - 1) && (wallsRight & 1) == 0; dy += step) {
                wallsRight |= plane.word(column, row + dy);
                wallsLeft |= plane.word(column - (REACH - 1), row + dy);
                widths[2 * (dy + REACH)] = (byte) Long.numberOfTrailingZeros(wallsRight);
                widths[2 * (dy + REACH) + 1] = (byte) Long.numberOfLeadingZeros(wallsLeft);
            }
        }
    }

    /** 1 if the tile at this offset from the eye lies in a box, else 0. */
    int covers(int dx, int dy) {
        int row = Math.max(-REACH, Math.min(REACH, dy));
        return (Math.abs(dx) - widths[2 * (row + REACH) + (dx >>> 31)]) >>> 31;
    }
}
