package io.github.tilebits.collide;

import io.github.tilebits.internal.bits.Bits;
import io.github.tilebits.internal.util.Ints;
import io.github.tilebits.terrain.Terrain;

/** Something that bodies collide with, read in world pixels whatever its cells. Rectangles include both corners. */
abstract class SceneLayer {
    boolean oneWay;

    /** The {@code used} pixels of a row from x on, 1 to 64, with any bits after them. */
    abstract long word(int x, int y, int used);

    abstract boolean any(int x0, int y0, int x1, int y1);

    /**
     * Puts the rows from y on, in steps of 1 or -1, into a window.
     *
     * @param kept all bits to add to what the window holds, and none to replace it
     */
    abstract void addTo(SolidWindow window, int y, int step, long kept);

    /** A terrain that is no mask, through its rows of cells. It is never asked about a cell outside its bounds. */
    static final class OfCells extends SceneLayer {
        private final Terrain terrain;
        private final int cellWidth;
        private final int cellHeight;

        OfCells(Terrain terrain) {
            this.terrain = terrain;
            cellWidth = terrain.cellWidth();
            cellHeight = terrain.cellHeight();
        }

        @Override
        long word(int x, int y, int used) {
            if (used == 1) {
                return any(x, y, x, y) ? 1 : 0;
            }
            int cellX = Ints.floorDiv(x, cellWidth);
            long cells = terrain.rowBits(cellX, Ints.floorDiv(y, cellHeight));
            return cellWidth == 1 ? cells : Bits.stretch(cells, cellWidth, x - cellX * cellWidth);
        }

        @Override
        boolean any(int x0, int y0, int x1, int y1) {
            int firstX = Math.max(Ints.floorDiv(x0, cellWidth), terrain.minX());
            int firstY = Math.max(Ints.floorDiv(y0, cellHeight), terrain.minY());
            int lastX = Math.min(Ints.floorDiv(x1, cellWidth), terrain.minX() + terrain.width() - 1);
            int lastY = Math.min(Ints.floorDiv(y1, cellHeight), terrain.minY() + terrain.height() - 1);
            for (int cellX = firstX; cellX <= lastX; cellX += Long.SIZE) {
                for (int cellY = lastY; cellY >= firstY; cellY--) {
                    // A caller's terrain may build a row from 64 single reads, where one column needs one.
                    if (firstX == lastX ? terrain.isSolid(cellX, cellY) : anyInRow(cellX, lastX, cellY)) {
                        return true;
                    }
                }
            }
            return false;
        }

        @Override
        void addTo(SolidWindow window, int y, int step, long kept) {
            long bits = 0;
            int cellTop = 0;
            for (int i = 0; i < window.rowCount; i++) {
                int row = y + i * step;
                if (i == 0 || row < cellTop || row >= cellTop + cellHeight) {
                    bits = word(window.left, row, Long.SIZE);
                    cellTop = Ints.floorDiv(row, cellHeight) * cellHeight;
                }
                window.add(i, bits, kept);
            }
        }

        private boolean anyInRow(int firstX, int lastX, int cellY) {
            return (terrain.rowBits(firstX, cellY) & Bits.span(0, lastX - firstX)) != 0;
        }
    }
}
