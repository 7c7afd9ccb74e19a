package io.github.tilebits.sight.internal;

import io.github.tilebits.internal.bits.Bits;
import io.github.tilebits.terrain.Terrain;

/** Scans any terrain, row by row, through its public methods. */
final class TerrainScan extends RowScan {
    /** Shorter runs are read cell by cell, because {@link Terrain#rowBits} tests 64 cells unless it is overridden. */
    private static final int MIN_CELLS_PER_WORD_READ = 16;

    private final Terrain terrain;

    TerrainScan(Terrain terrain, Ray ray) {
        super(ray);
        this.terrain = terrain;
    }

    @Override
    boolean scan() {
        setUpLine();
        int row = y.firstOf(y.minCell, y.maxCell);
        for (int rows = y.maxCell - y.minCell; rows >= 0; rows--, row += y.step()) {
            if (scanRow(row)) {
                return true;
            }
        }
        return false;
    }

    private boolean scanRow(int row) {
        int left = leftIn(row);
        int right = rightIn(row);
        for (int done = 0; done <= right - left; done += Long.SIZE) {
            int cells = Math.min(Long.SIZE, right - left + 1 - done);
            int column = x.firstOf(left + done, right + 1 - done - cells);
            if (testCells(read(column, row, cells), column, row)) {
                return true;
            }
        }
        return false;
    }

    private long read(int column, int row, int cells) {
        if (cells >= MIN_CELLS_PER_WORD_READ) {
            return terrain.rowBits(column, row) & Bits.upTo(cells - 1);
        }
        long solid = 0;
        for (int i = 0; i < cells; i++) {
            solid |= terrain.isSolid(column + i, row) ? 1L << i : 0;
        }
        return solid;
    }
}
