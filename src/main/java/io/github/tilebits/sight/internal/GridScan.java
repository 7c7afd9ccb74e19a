package io.github.tilebits.sight.internal;

import io.github.tilebits.internal.bits.BitPlane;
import io.github.tilebits.internal.bits.Bits;
import io.github.tilebits.internal.bits.TileBits;

/** Scans a tile grid in bands of rows, and skips a band if the bounding box of the ray's part of it is empty. */
final class GridScan extends RowScan {
    private static final int BAND = 16;

    private final TileBits tiles;

    GridScan(TileBits tiles, Ray ray) {
        super(ray);
        this.tiles = tiles;
    }

    @Override
    boolean scan() {
        if (isEmpty(x.minCell, y.minCell, x.maxCell, y.maxCell)) {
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
        int left = leftIn(top, bottom);
        int right = rightIn(top, bottom);
        if (left > right || isEmpty(left, top, right, bottom)) {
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
        int left = leftIn(row);
        int right = rightIn(row);
        while (right - left >= BitPlane.RUN) {
            if (scanRun(x.firstOf(left, right + 1 - BitPlane.RUN), row, BitPlane.RUN)) {
                return true;
            }
            left += BitPlane.RUN & ~x.backwards;
            right -= BitPlane.RUN & x.backwards;
        }
        return left <= right && scanRun(left, row, right - left + 1);
    }

    private boolean scanRun(int column, int row, int cells) {
        long solid = tiles.rows.run(column - tiles.minX, row - tiles.minY) & Bits.upTo(cells - 1);
        return solid != 0 && testCells(solid, column, row);
    }

    private boolean isEmpty(int left, int top, int right, int bottom) {
        int minX = tiles.minX;
        int minY = tiles.minY;
        return tiles.bands.mayBeOccupied(left - minX, top - minY, right - minX, bottom - minY) == 0;
    }
}
