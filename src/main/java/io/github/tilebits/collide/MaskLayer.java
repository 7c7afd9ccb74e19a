package io.github.tilebits.collide;

import io.github.tilebits.internal.bits.Bits;
import io.github.tilebits.internal.bits.Bits8x8;
import io.github.tilebits.internal.bits.Chunks;
import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.internal.Backing;

/** A mask as a layer: the level's own, or one that is placed. */
final class MaskLayer extends SceneLayer {
    /** Multiplying a row of 8 blocks by this repeats it in all rows of a chunk. */
    private static final long EVERY_BAND = 0x0101010101010101L;

    BitmapMask shape;

    private Chunks chunks;

    /** Where the mask's smallest corner is in the world. */
    private int left;

    private int top;

    MaskLayer(BitmapMask mask) {
        show(mask, 0, 0);
    }

    void show(BitmapMask mask, int x, int y) {
        shape = mask;
        chunks = Backing.of(mask);
        left = chunks.minX + x;
        top = chunks.minY + y;
    }

    @Override
    long word(int x, int y, int used) {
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
        return busyColumns(x0, y0, x1, y1) != 0;
    }

    /** Which columns of a rectangle of at most 64 pixels each way have a solid pixel. */
    long busyColumns(int x0, int y0, int x1, int y1) {
        int first = x0 - left;
        int firstRow = firstBusyRow(first, x1 - left, y0 - top);
        int lastRow = y1 - top;
        if (firstRow > lastRow) {
            return 0;
        }
        int seam = Math.max(firstRow, lastRow & -Chunks.SIZE);
        long columns = union(first, seam, lastRow) | (seam > firstRow ? union(first, firstRow, seam - 1) : 0);
        return columns & Bits.upTo(x1 - x0);
    }

    @Override
    void addTo(SolidWindow window, int y, int step, long kept) {
        int column = window.left - left;
        int count = window.rowCount;
        for (int i = 0; i < count; ) {
            int row = y + i * step - top;
            int end = Math.min(count, i + 1 + ((step > 0 ? ~row : row) & 63));
            long[] low = chunks.chunk(column >> 6, row >> 6);
            long[] high = chunks.chunk((column >> 6) + 1, row >> 6);
            for (; i < end; i++, row += step) {
                window.add(i, Bits.window(low[row & 63], high[row & 63], column), kept);
            }
        }
    }

    /** Skips, from a row on, the bands of 8 rows whose blocks are empty in up to 64 columns. */
    private int firstBusyRow(int first, int last, int row) {
        int column = first >> 6;
        int blocks = (2 << ((last >> 3) - Bits8x8.SIZE * column)) - (1 << ((first >> 3) & 7));
        long low = (blocks & 0xFF) * EVERY_BAND;
        long high = (blocks >> Bits8x8.SIZE) * EVERY_BAND;
        int band = row & -Bits8x8.SIZE;
        long busy =
                Bits.window(occupied(column, row >> 6, low, high), occupied(column, (row >> 6) + 1, low, high), band);
        return Math.max(row, band + (Long.numberOfTrailingZeros(busy) & -Bits8x8.SIZE));
    }

    private long occupied(int column, int row, long low, long high) {
        return (chunks.occupiedBlocks(column, row) & low) | (chunks.occupiedBlocks(column + 1, row) & high);
    }

    /** Which of 64 columns have a solid pixel in some rows, all of one row of chunks. */
    private long union(int first, int firstRow, int lastRow) {
        long[] low = chunks.chunk(first >> 6, firstRow >> 6);
        long[] high = chunks.chunk((first >> 6) + 1, firstRow >> 6);
        long lowUnion = 0;
        long highUnion = 0;
        for (int row = firstRow; row <= lastRow; row++) {
            lowUnion |= low[row & 63];
            highUnion |= high[row & 63];
        }
        return Bits.window(lowUnion, highUnion, first);
    }
}
