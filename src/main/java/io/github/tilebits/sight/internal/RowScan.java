package io.github.tilebits.sight.internal;

import io.github.tilebits.internal.util.Ints;

/**
 * A scanline DDA: computes the range of columns that the ray can touch in each row. The line is kept in 32.32 fixed
 * point and widened by more than the largest rounding error, so the ranges are conservative.
 */
abstract strictfp class RowScan extends RayScan {
    private static final int FRACTION_BITS = 32;
    private static final double ONE = 0x1p32;

    /** The slope is off by at most 2⁻³² of a cell a row, and the world has 2²³ rows. */
    private static final long MARGIN = 1L << (FRACTION_BITS - 8);

    /** In columns per row. A flatter ray lies in at most two rows, and is searched for in the whole of each. */
    private static final double MAX_SLOPE = 0x1p24;

    /** Where the widened line begins and ends in {@link #anchorRow}, and how far that moves with each row. */
    private long left;

    private long right;
    private long slope;
    private int anchorRow;

    RowScan(Ray ray) {
        super(ray);
    }

    /** The smallest column that the ray can touch in a range of its rows. */
    final int leftIn(int top, int bottom) {
        int row = Ints.select((int) (slope >> 63), bottom, top);
        return Math.max(x.minCell, columnAt(left, row));
    }

    /** The largest column that the ray can touch in a range of its rows. */
    final int rightIn(int top, int bottom) {
        int row = Ints.select((int) (slope >> 63), top, bottom);
        return Math.min(x.maxCell, columnAt(right, row));
    }

    final int leftIn(int row) {
        return Math.max(x.minCell, columnAt(left, row));
    }

    final int rightIn(int row) {
        return Math.min(x.maxCell, columnAt(right, row));
    }

    /** Tests in order the cells of a row that are set in a word, whose bit 0 is the given column. */
    final boolean testCells(long solid, int column, int row) {
        long remaining = solid;
        while (remaining != 0) {
            int bit = x.firstBitOf(remaining);
            if (ray.isStoppedBy(column + bit, row)) {
                return true;
            }
            remaining ^= 1L << bit;
        }
        return false;
    }

    private int columnAt(long anchor, int row) {
        return (int) ((anchor + (row - anchorRow) * slope) >> FRACTION_BITS);
    }

    /** Must be called before {@code leftIn} or {@code rightIn}, each time the ray is aimed. */
    final void setUpLine() {
        anchorRow = y.minCell;
        double columnsPerUnit = (x.end - (double) x.start) * x.cellsPerUnit / (y.end - (double) y.start);
        double columnsPerRow = columnsPerUnit * y.cellSize;
        if (Math.abs(columnsPerRow) <= MAX_SLOPE) {
            double atTopOfRow = x.start * x.cellsPerUnit + (anchorRow * y.cellSize - y.start) * columnsPerUnit;
            long crossing = (long) (atTopOfRow * ONE);
            slope = (long) (columnsPerRow * ONE);
            long leftwards = slope & (slope >> 63);
            left = crossing + leftwards - MARGIN;
            right = crossing + (slope - leftwards) + MARGIN;
        } else {
            slope = 0;
            left = (long) x.minCell << FRACTION_BITS;
            right = (long) x.maxCell << FRACTION_BITS;
        }
    }
}
