package io.github.tilebits.collide;

import io.github.tilebits.internal.Backing;
import io.github.tilebits.internal.Bits;
import io.github.tilebits.internal.Blocks;
import io.github.tilebits.internal.Chunks;
import io.github.tilebits.internal.Ints;
import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.Terrain;
import org.jspecify.annotations.Nullable;

/** Something that bodies collide with, read in world pixels whatever its cells. Rectangles include both corners. */
abstract class Layer {
    boolean oneWay;

    /** Null for terrain. */
    @Nullable
    Platform platform;

    static Layer of(Terrain terrain, boolean oneWay) {
        Layer layer =
                terrain instanceof BitmapMask ? new OfMask(Backing.of((BitmapMask) terrain)) : new OfCells(terrain);
        layer.oneWay = oneWay;
        return layer;
    }

    abstract boolean get(int x, int y);

    /** The 64 pixels of a row from x on. */
    abstract long word(int x, int y);

    abstract boolean any(int x0, int y0, int x1, int y1);

    /** Adds the words from x on of {@code count} rows, from y on in steps of 1 or -1, to an array. */
    void addRows(int x, int y, int step, int count, long[] rows) {
        for (int i = 0; i < count; i++) {
            rows[i] |= word(x, y + i * step);
        }
    }

    /** A mask: the level's own, or that of one platform after another. */
    static final class OfMask extends Layer {
        private Chunks chunks;

        /** Where the mask's smallest corner is in the world. */
        private int left;

        private int top;

        OfMask(Chunks chunks) {
            this.chunks = chunks;
            left = chunks.minX;
            top = chunks.minY;
        }

        void show(Platform shown, int x, int y) {
            platform = shown;
            oneWay = shown.isOneWay();
            chunks = shown.chunks;
            left = chunks.minX + x;
            top = chunks.minY + y;
        }

        @Override
        boolean get(int x, int y) {
            int column = x - left;
            int row = y - top;
            return ((chunks.chunk(column >> 6, row >> 6)[row & 63] >>> column) & 1) != 0;
        }

        @Override
        long word(int x, int y) {
            return chunks.word(x - left + chunks.minX, y - top + chunks.minY);
        }

        @Override
        boolean any(int x0, int y0, int x1, int y1) {
            int first = x0 - left;
            int last = x1 - left;
            if (((last - first) | (y1 - y0)) >= Chunks.SIZE) {
                int dy = chunks.minY - top;
                return chunks.anySolid(first + chunks.minX, y0 + dy, last + chunks.minX, y1 + dy);
            }
            long columns = Bits.upTo(last - first);
            long spill = (columns >>> 1) >>> ~first;
            return anyInColumnOfChunks(first >> 6, y0 - top, y1 - top, columns << first)
                    || (spill != 0 && anyInColumnOfChunks(last >> 6, y0 - top, y1 - top, spill));
        }

        @Override
        void addRows(int x, int y, int step, int count, long[] rows) {
            int column = x - left;
            for (int done = 0; done < count; ) {
                int row = y + done * step - top;
                int end = Math.min(count, done + 1 + ((step > 0 ? ~row : row) & 63));
                long[] low = chunks.chunk(column >> 6, row >> 6);
                long[] high = chunks.chunk((column >> 6) + 1, row >> 6);
                for (int i = Chunks.isEmpty(low) && Chunks.isEmpty(high) ? end : done; i < end; i++) {
                    rows[i] |= Bits.window(low[row & 63], high[row & 63], column);
                    row += step;
                }
                done = end;
            }
        }

        private boolean anyInColumnOfChunks(int column, int firstRow, int lastRow, long wanted) {
            int seam = Math.max(firstRow, lastRow & -Chunks.SIZE);
            return anyInChunk(column, lastRow >> 6, seam & 63, lastRow & 63, wanted)
                    || (seam > firstRow && anyInChunk(column, firstRow >> 6, firstRow & 63, 63, wanted));
        }

        private boolean anyInChunk(int column, int chunkRow, int firstRow, int lastRow, long wanted) {
            // Rows are read only from the first band of 8 in which a block under the wanted columns is occupied.
            long blocks = chunks.occupiedBlocks(column, chunkRow) & blocksUnder(wanted) & Bits.from(firstRow & -8);
            int firstBusyRow = Math.max(firstRow, Long.numberOfTrailingZeros(blocks) & -8);
            if (firstBusyRow > lastRow) {
                return false;
            }
            long[] chunk = chunks.chunk(column, chunkRow);
            long union = 0;
            for (int row = firstBusyRow; row <= lastRow; row++) {
                union |= chunk[row];
            }
            return (union & wanted) != 0;
        }

        private static long blocksUnder(long run) {
            int first = Long.numberOfTrailingZeros(run) >> 3;
            return Blocks.rectangle(first, 0, 7 - (Long.numberOfLeadingZeros(run) >> 3), 7);
        }
    }

    /** Any other terrain, through its rows of cells. */
    private static final class OfCells extends Layer {
        private final Terrain terrain;
        private final int cellWidth;
        private final int cellHeight;

        OfCells(Terrain terrain) {
            this.terrain = terrain;
            cellWidth = terrain.cellWidth();
            cellHeight = terrain.cellHeight();
        }

        @Override
        boolean get(int x, int y) {
            return isSolid(Ints.floorDiv(x, cellWidth), Ints.floorDiv(y, cellHeight));
        }

        @Override
        long word(int x, int y) {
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
        void addRows(int x, int y, int step, int count, long[] rows) {
            long bits = 0;
            int cellTop = 0;
            for (int i = 0; i < count; i++) {
                int row = y + i * step;
                if (i == 0 || row < cellTop || row >= cellTop + cellHeight) {
                    bits = word(x, row);
                    cellTop = Ints.floorDiv(row, cellHeight) * cellHeight;
                }
                rows[i] |= bits;
            }
        }

        private boolean anyInRow(int firstX, int lastX, int cellY) {
            return (terrain.rowBits(firstX, cellY) & Bits.span(0, lastX - firstX)) != 0;
        }

        private boolean isSolid(int cellX, int cellY) {
            int column = cellX - terrain.minX();
            int row = cellY - terrain.minY();
            return column >= 0
                    && column < terrain.width()
                    && row >= 0
                    && row < terrain.height()
                    && terrain.isSolid(cellX, cellY);
        }
    }
}
