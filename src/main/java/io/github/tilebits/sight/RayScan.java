package io.github.tilebits.sight;

import io.github.tilebits.internal.Backing;
import io.github.tilebits.internal.Ints;
import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.Terrain;
import io.github.tilebits.terrain.TileGrid;

/**
 * Finds the solid cells near a ray's line, and offers them to the {@link Ray} in the order of travel until one stops
 * it. Each kind of terrain has its own way to skip empty space.
 *
 * <p>The line is followed in 32.32 fixed point, and widened by more than rounding can ever move it. So a scan may offer
 * a cell too many, which the ray turns down, but never one too few.
 */
abstract strictfp class RayScan {
    static final int FRACTION_BITS = 32;
    private static final double ONE = 0x1p32;

    /** The slope is off by at most 2⁻³² of a cell a row, and the world has 2²³ rows. */
    private static final long MARGIN = 1L << (FRACTION_BITS - 8);

    /** In columns per row. A flatter ray lies in at most two rows, and is searched for in the whole of each. */
    private static final double FLATTEST = 0x1p24;

    final Ray ray;
    final RayAxis x;
    final RayAxis y;

    /** Where the widened line begins and ends in {@link #anchorRow}, and how far that moves with each row. */
    private long left;

    private long right;
    private long slope;
    private int anchorRow;

    RayScan(Ray ray) {
        this.ray = ray;
        x = ray.x;
        y = ray.y;
    }

    static RayScan of(Terrain terrain, Ray ray) {
        if (terrain instanceof BitmapMask) {
            return new MaskScan(Backing.of((BitmapMask) terrain), ray);
        }
        if (terrain instanceof TileGrid) {
            return new GridScan(Backing.of((TileGrid) terrain), ray);
        }
        return new TerrainScan(terrain, ray);
    }

    /** Whether anything stops the ray as it is now aimed. */
    final boolean findStop() {
        if (x.least > x.most || y.least > y.most) {
            return false;
        }
        followLine();
        return scan();
    }

    /** Searches the axes' ranges, neither of which is empty. */
    abstract boolean scan();

    /** The smallest column that the ray can touch in a range of its rows. */
    final int leftIn(int top, int bottom) {
        int row = Ints.select((int) (slope >> 63), bottom, top);
        return Math.max(x.least, columnAt(left, row));
    }

    /** The largest column that the ray can touch in a range of its rows. */
    final int rightIn(int top, int bottom) {
        int row = Ints.select((int) (slope >> 63), top, bottom);
        return Math.min(x.most, columnAt(right, row));
    }

    final int leftIn(int row) {
        return Math.max(x.least, columnAt(left, row));
    }

    final int rightIn(int row) {
        return Math.min(x.most, columnAt(right, row));
    }

    /** In fixed point: how far from a column the widened line begins, over a few rows from {@code top} on. */
    final long leftEdge(int column, int top, int rows) {
        long leftwards = slope & (slope >> 63);
        return left + (top - anchorRow) * slope + (rows - 1) * leftwards - ((long) column << FRACTION_BITS);
    }

    /** In fixed point: how many columns the widened line covers over a few rows. */
    final long breadth(int rows) {
        return right - left + (rows - 1) * Math.abs(slope);
    }

    /** In fixed point: how far the line moves over a few rows. */
    final long drift(int rows) {
        return rows * slope;
    }

    /** Offers the cells of a row that are set in a word, whose bit 0 is the given column. */
    final boolean offer(long solid, int column, int row) {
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

    private void followLine() {
        anchorRow = y.least;
        double columnsPerUnit = (x.end - (double) x.start) * x.cellsPerUnit / (y.end - (double) y.start);
        double columnsPerRow = columnsPerUnit * y.cellSize;
        if (Math.abs(columnsPerRow) <= FLATTEST) {
            double atTopOfRow = x.start * x.cellsPerUnit + (anchorRow * y.cellSize - y.start) * columnsPerUnit;
            long crossing = (long) (atTopOfRow * ONE);
            slope = (long) (columnsPerRow * ONE);
            long leftwards = slope & (slope >> 63);
            left = crossing + leftwards - MARGIN;
            right = crossing + (slope - leftwards) + MARGIN;
        } else {
            slope = 0;
            left = (long) x.least << FRACTION_BITS;
            right = (long) x.most << FRACTION_BITS;
        }
    }
}
