package io.github.tilebits.sight;

import io.github.tilebits.internal.bits.BitPlane;
import io.github.tilebits.internal.bits.Bits;
import io.github.tilebits.internal.bits.TileBits;
import io.github.tilebits.terrain.Terrain;
import io.github.tilebits.terrain.TileGrid;
import io.github.tilebits.terrain.internal.Backing;
import org.jspecify.annotations.Nullable;

/**
 * A scanline DDA: computes the range of columns that the ray can touch in each row. The line is kept in 32.32 fixed
 * point and widened by more than the largest rounding error, so the ranges are conservative.
 *
 * <p>A tile grid also keeps its bits by columns. There a steep ray is transposed, which leaves fewer rows to read.
 */
final strictfp class RowScan extends Ray {
    private static final int FRACTION_BITS = 32;
    private static final double ONE = 0x1p32;

    /** The slope is off by at most 2⁻³² of a cell a row, and the world has 2²³ rows. */
    private static final long MARGIN = 1L << (FRACTION_BITS - 8);

    /** In columns per row. A flatter ray lies in at most two rows, and is searched for in the whole of each. */
    private static final double MAX_SLOPE = 0x1p24;

    /** Shorter runs are read cell by cell, because {@link Terrain#rowBits} tests 64 cells unless it is overridden. */
    private static final int MIN_CELLS_PER_WORD_READ = 16;

    /** Null unless the terrain is a tile grid. */
    private final @Nullable TileBits tiles;

    RowScan(Terrain terrain) {
        super(terrain);
        tiles = terrain instanceof TileGrid ? Backing.of((TileGrid) terrain) : null;
    }

    @Override
    boolean scan() {
        if (tiles == null) {
            return scan(x, y, null);
        }
        boolean isSteep = x.maxCell - x.minCell < y.maxCell - y.minCell;
        return scan(isSteep ? y : x, isSteep ? x : y, isSteep ? tiles.columns : tiles.rows);
    }

    private boolean scan(RayAxis columns, RayAxis rows, @Nullable BitPlane plane) {
        int row = rows.firstOf(rows.minCell, rows.maxCell);
        double columnsPerUnit =
                (columns.end - (double) columns.start) * columns.cellsPerUnit / (rows.end - (double) rows.start);
        double columnsPerRow = columnsPerUnit * rows.cellSize;
        // Where the widened line begins and ends in the row, and how far that moves with each row.
        long left = (long) columns.minCell << FRACTION_BITS;
        long right = (long) columns.maxCell << FRACTION_BITS;
        long step = 0;
        if (Math.abs(columnsPerRow) <= MAX_SLOPE) {
            double atTop = columns.start * columns.cellsPerUnit + (row * rows.cellSize - rows.start) * columnsPerUnit;
            long slope = (long) (columnsPerRow * ONE);
            left = (long) (atTop * ONE) + (slope & (slope >> 63)) - MARGIN;
            right = left + Math.abs(slope) + 2 * MARGIN;
            step = slope * rows.step();
        }
        for (int rowsLeft = rows.maxCell - rows.minCell; rowsLeft >= 0; rowsLeft--) {
            int first = Math.max(columns.minCell, (int) (left >> FRACTION_BITS));
            int last = Math.min(columns.maxCell, (int) (right >> FRACTION_BITS));
            boolean isEmpty = first > last
                    || (plane != null
                            && last - first < BitPlane.RUN
                            && (plane.run(first - columns.origin, row - rows.origin) & Bits.upTo(last - first)) == 0);
            if (!isEmpty && scanRow(columns, first, last, row, plane)) {
                return true;
            }
            left += step;
            right += step;
            row += rows.step();
        }
        return false;
    }

    /** Passes the solid ones among some cells of a row to the ray, in the order of travel. */
    private boolean scanRow(RayAxis columns, int first, int last, int row, @Nullable BitPlane plane) {
        for (int done = 0; done <= last - first; done += Long.SIZE) {
            int cells = Math.min(Long.SIZE, last - first + 1 - done);
            int column = columns.firstOf(first + done, last + 1 - done - cells);
            long bits = plane == null
                    ? read(column, row, cells)
                    : plane.wordInside(column - columns.origin, row - (columns == x ? y : x).origin);
            for (long rest = bits & Bits.upTo(cells - 1); rest != 0; ) {
                int bit = columns.firstBitOf(rest);
                if (isStoppedBy(columns == x ? column + bit : row, columns == x ? row : column + bit)) {
                    return true;
                }
                rest ^= 1L << bit;
            }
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
}
