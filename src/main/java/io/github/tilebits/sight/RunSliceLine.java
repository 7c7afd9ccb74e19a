package io.github.tilebits.sight;

import io.github.tilebits.internal.bits.BitPlane;
import io.github.tilebits.internal.util.Ints;

/**
 * Run-slice line test: each step covers the line's whole run of tiles in one row, with one word read. Unlike
 * Bresenham's run-slice algorithm, which draws one tile per column, it covers every tile that the line enters.
 *
 * <p>A line is given by its bounding box: the smallest {@code column} and {@code row}, and the distances {@code across}
 * and {@code down} to the far corner, of which {@code across} is not the smaller. {@code rising} is -1 if the line
 * starts in the box's last row and 0 if in its first. It crosses its k-th border between rows, counted from 0, at
 * {@code column + (down + (2k + 1) * across) / (2 * down)}.
 */
final class RunSliceLine {
    private static final int FRACTION_BITS = 32;

    /**
     * Each fixed-point step is too long by at most 1 unit, while a crossing that misses a corner misses it by at least
     * {@code 2^31 / down} units. Below this many rows the two cannot be confused.
     */
    private static final int FIXED_POINT_ROWS = 1 << 15;

    private RunSliceLine() {}

    /** For a line with both ends inside the plane. */
    static boolean isClear(BitPlane plane, int column, int row, int across, int down, int rising) {
        // A level line never takes a step, so any divisor will do.
        int divisor = Math.max(down, 1);
        if (down >= FIXED_POINT_ROWS || across >= divisor * (BitPlane.RUN - 1)) {
            return isClearAnywhere(plane, column, row, across, down, rising);
        }
        long step = ((long) across << FRACTION_BITS) / divisor + 1;
        long crossing = ((long) column << FRACTION_BITS) + (((1L << FRACTION_BITS) + step + 1) >> 1);
        int rowStep = rising | 1;
        int y = row + (down & rising);
        int endY = row + (down & ~rising);
        int first = column + 1;
        int end = column + across;
        while (y != endY) {
            int wall = first + Long.numberOfTrailingZeros(plane.run(first, y));
            first = (int) (crossing >> FRACTION_BITS);
            y += rowStep;
            if (wall <= first && !grazes(plane, crossing, wall, y)) {
                return false;
            }
            crossing += step;
        }
        return first + Long.numberOfTrailingZeros(plane.run(first, y)) >= end;
    }

    /** Whether the line crosses into the next row at the near corner of a wall, with an open tile on its other side. */
    private static boolean grazes(BitPlane plane, long crossing, int wall, int nextRow) {
        long pastCorner = crossing - ((long) wall << FRACTION_BITS);
        return pastCorner < 2 * FIXED_POINT_ROWS && (plane.run(wall - 1, nextRow) & 1) == 0;
    }

    /** For any line in the world. It takes a division per row. Rows outside the plane cost nothing. */
    static boolean isClearAnywhere(BitPlane plane, int column, int row, int across, int down, int rising) {
        int rowStep = rising | 1;
        int startY = row + (down & rising);
        int firstK = Math.max(0, Ints.select(rising, startY - (plane.height - 1), -startY));
        int lastK = Math.min(down, Ints.select(rising, startY, plane.height - 1 - startY));
        int first = column + (firstK == 0 || firstK > lastK ? 1 : columnOfCrossing(firstK - 1, across, down));
        for (int k = firstK; k <= lastK; k++) {
            int y = startY + k * rowStep;
            if (k == down) {
                return !plane.anySet(y, first, column + across - 1);
            }
            int next = column + columnOfCrossing(k, across, down);
            if (plane.anySet(y, first, next - 1)) {
                return false;
            }
            if (plane.get(next, y) && (!crossesAtCorner(k, across, down) || plane.get(next - 1, y + rowStep))) {
                return false;
            }
            first = next;
        }
        return true;
    }

    /** How many columns from its start a line enters the row after its k-th border. */
    private static int columnOfCrossing(int k, int across, int down) {
        return (int) ((down + (2L * k + 1) * across) / (2L * down));
    }

    private static boolean crossesAtCorner(int k, int across, int down) {
        return (down + (2L * k + 1) * across) % (2L * down) == 0;
    }
}
