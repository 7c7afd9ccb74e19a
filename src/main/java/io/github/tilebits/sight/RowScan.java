package io.github.tilebits.sight;

import io.github.tilebits.internal.bits.BitPlane;
import io.github.tilebits.internal.bits.Bits;
import io.github.tilebits.internal.bits.TileBits;
import io.github.tilebits.internal.util.Ints;
import io.github.tilebits.terrain.Terrain;
import io.github.tilebits.terrain.TileGrid;
import io.github.tilebits.terrain.internal.Backing;
import org.jspecify.annotations.Nullable;

/**
 * A scanline DDA: computes the range of columns that the ray can touch in each row. The line is kept in 32.32 fixed
 * point and widened by more than the largest rounding error, so the ranges are conservative.
 *
 * <p>It takes the rows in bands. On a tile grid it skips a band if the bounding box of the ray's part of it is empty.
 */
final strictfp class RowScan extends Ray {
    private static final int FRACTION_BITS = 32;
    private static final double ONE = 0x1p32;

    /** The slope is off by at most 2⁻³² of a cell a row, and the world has 2²³ rows. */
    private static final long MARGIN = 1L << (FRACTION_BITS - 8);

    /** In columns per row. A flatter ray lies in at most two rows, and is searched for in the whole of each. */
    private static final double MAX_SLOPE = 0x1p24;

    private static final int BAND = 16;

    /** Shorter runs are read cell by cell, because {@link Terrain#rowBits} tests 64 cells unless it is overridden. */
    private static final int MIN_CELLS_PER_WORD_READ = 16;

    /** Null unless the terrain is a tile grid. */
    private final @Nullable TileBits tiles;

    /** The most cells that one read gives. */
    private final int run;

    /** Where the widened line begins and ends in {@link #anchorRow}, and how far that moves with each row. */
    private long left;

    private long right;
    private long slope;
    private int anchorRow;

    RowScan(Terrain terrain) {
        super(terrain);
        tiles = terrain instanceof TileGrid ? Backing.of((TileGrid) terrain) : null;
        run = tiles != null ? BitPlane.RUN : Long.SIZE;
    }

    @Override
    boolean scan() {
        if (isKnownEmpty(x.minCell, y.minCell, x.maxCell, y.maxCell)) {
            return false;
        }
        setUpLine();
        int allRows = y.maxCell - y.minCell + 1;
        for (int done = 0; done < allRows; done += BAND) {
            int rows = Math.min(BAND, allRows - done);
            int top = y.firstOf(y.minCell + done, y.maxCell + 1 - done - rows);
            if (scanBand(top, top + rows - 1)) {
                return true;
            }
        }
        return false;
    }

    private boolean scanBand(int top, int bottom) {
        int leftmostRow = Ints.select((int) (slope >> 63), bottom, top);
        int first = leftIn(leftmostRow);
        int last = rightIn(top + bottom - leftmostRow);
        if (first > last || isKnownEmpty(first, top, last, bottom)) {
            return false;
        }
        int row = y.firstOf(top, bottom);
        for (int rows = bottom - top; rows >= 0; rows--, row += y.step()) {
            if (scanRow(row)) {
                return true;
            }
        }
        return false;
    }

    private boolean scanRow(int row) {
        int first = leftIn(row);
        int last = rightIn(row);
        while (last - first >= run) {
            if (scanRun(x.firstOf(first, last + 1 - run), row, run)) {
                return true;
            }
            first += run & ~x.backwards;
            last -= run & x.backwards;
        }
        return first <= last && scanRun(first, row, last - first + 1);
    }

    /** Passes the solid ones among some cells of a row to the ray, in the order of travel. */
    private boolean scanRun(int column, int row, int cells) {
        long bits = tiles != null ? tiles.rows.run(column - tiles.minX, row - tiles.minY) : read(column, row, cells);
        for (long rest = bits & Bits.upTo(cells - 1); rest != 0; ) {
            int bit = x.firstBitOf(rest);
            if (isStoppedBy(column + bit, row)) {
                return true;
            }
            rest ^= 1L << bit;
        }
        return false;
    }

    private long read(int column, int row, int cells) {
        if (cells >= MIN_CELLS_PER_WORD_READ) {
            return terrain.rowBits(column, row);
        }
        long solid = 0;
        for (int i = 0; i < cells; i++) {
            solid |= terrain.isSolid(column + i, row) ? 1L << i : 0;
        }
        return solid;
    }

    private boolean isKnownEmpty(int x0, int y0, int x1, int y1) {
        return tiles != null
                && tiles.bands.mayBeOccupied(x0 - tiles.minX, y0 - tiles.minY, x1 - tiles.minX, y1 - tiles.minY) == 0;
    }

    /** The smallest column that the ray can touch in a row. */
    private int leftIn(int row) {
        return Math.max(x.minCell, columnAt(left, row));
    }

    private int rightIn(int row) {
        return Math.min(x.maxCell, columnAt(right, row));
    }

    private int columnAt(long anchor, int row) {
        return (int) ((anchor + (row - anchorRow) * slope) >> FRACTION_BITS);
    }

    private void setUpLine() {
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
