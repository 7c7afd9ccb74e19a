package io.github.tilebits.terrain;

import io.github.tilebits.internal.bits.Bits;
import io.github.tilebits.internal.bits.Chunks;
import io.github.tilebits.internal.bits.Overlap;

/** Counts the chunks that stamps would add to a mask, and throws before any is made if they pass the mask's limit. */
final class ChunkTally {
    private static final int SIZE = Chunks.SIZE;

    private final Chunks mask;

    /** Serves as the set of the new chunks. */
    private final Chunks counted;

    private final Brush.ShapeChunk block = new Brush.ShapeChunk();
    private int newChunks;

    ChunkTally(Chunks mask) {
        this.mask = mask;
        counted = new Chunks(mask.minX, mask.minY, mask.width, mask.height);
    }

    /** Counts the empty chunks in which a shape at (x, y) would make a pixel solid. */
    void add(Chunks shape, int x, int y) {
        for (int slot = Overlap.firstSlot(mask, shape, x, y);
                slot >= 0;
                slot = Overlap.nextSlot(slot, mask, shape, x, y)) {
            block.at(shape, slot, x, y);
            int firstColumn = Math.max(block.firstX - mask.minX, 0) >> 6;
            int lastColumn = (block.lastX - mask.minX) >> 6;
            for (int row = Math.max(block.firstY - mask.minY, 0) >> 6; row <= (block.lastY - mask.minY) >> 6; row++) {
                for (int column = firstColumn; column <= lastColumn; column++) {
                    count(column, row);
                }
            }
        }
    }

    private void count(int column, int row) {
        if (Chunks.isEmpty(counted.chunk(column, row))
                && Chunks.isEmpty(mask.chunk(column, row))
                && setsPixelIn(column, row)) {
            mask.requireRoomFor(++newChunks);
            counted.put(column, row, Chunks.uniform(true));
        }
    }

    private boolean setsPixelIn(int column, int row) {
        int left = mask.minX + SIZE * column;
        int top = mask.minY + SIZE * row;
        long inside = Bits.span(0, mask.maxX() - left);
        int lastY = Math.min(Math.min(top + 63, block.lastY), mask.maxY());
        for (int y = Math.max(top, block.firstY); y <= lastY; y++) {
            if ((block.word(left, y) & inside) != 0) {
                return true;
            }
        }
        return false;
    }
}
