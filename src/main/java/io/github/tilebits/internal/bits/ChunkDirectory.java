package io.github.tilebits.internal.bits;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Finds the 64×64 chunks of a mask. A chunk is a word per row, and lies a multiple of 64 pixels from the smallest
 * corner of the bounds. All empty chunks share one array, and so do all full ones.
 *
 * <p>Bounds of up to {@link #MAX_CHUNKS} chunks have a slot for each, row after row. Larger ones keep their non-empty
 * chunks in a hash table with linear probing.
 */
public abstract class ChunkDirectory {
    public static final int SIZE = 64;
    public static final int SHIFT = 6;
    public static final int LAST = SIZE - 1;

    /** The most chunks with a solid pixel that a mask can hold. With all of them mixed, that is 140 MB. */
    public static final int MAX_CHUNKS = 1 << 18;

    private static final long[] EMPTY = new long[SIZE];
    private static final long[] FULL = fullChunk();
    private static final int MIN_TABLE_SIZE = 16;
    private static final int FREE = -1;

    /** About 34 kB, and enough for what a large blast or the rollback of a few frames gives up. */
    private static final int MAX_SPARES = 64;

    public final int minX;
    public final int minY;
    public final int width;
    public final int height;

    /** The size in chunks of the directly indexed directory; 0 with a hash table. */
    private final int columns;

    private final int rows;
    private final boolean hashed;

    private long[][] slots;

    /** Per slot, the answer of {@link #occupiedBlocks}. */
    private long[] occupied;

    /** Per slot of a hash table, the chunk's column and row. A key outlives its chunk until the table is rebuilt. */
    private int[] keys = new int[0];

    private int keysInUse;
    private int nonEmpty;

    /** The arrays of chunks that have become uniform, kept for the next edits. */
    private final List<long[]> spares = new ArrayList<>();

    ChunkDirectory(int minX, int minY, int width, int height) {
        this.minX = minX;
        this.minY = minY;
        this.width = width;
        this.height = height;
        int across = (width + SIZE - 1) / SIZE;
        int down = (height + SIZE - 1) / SIZE;
        hashed = (long) across * down > MAX_CHUNKS;
        columns = hashed ? 0 : across;
        rows = hashed ? 0 : down;
        slots = emptySlots(columns * rows);
        occupied = new long[slots.length];
        if (hashed) {
            rebuildTable();
        }
    }

    public static boolean isEmpty(long[] chunk) {
        return chunk == EMPTY;
    }

    public static boolean isFull(long[] chunk) {
        return chunk == FULL;
    }

    /** The array that stands for every chunk of this kind. It must never be written to. */
    public static long[] uniform(boolean solid) {
        return solid ? FULL : EMPTY;
    }

    public final int maxX() {
        return minX + width - 1;
    }

    public final int maxY() {
        return minY + height - 1;
    }

    /** The chunk at a column and row of chunks, counted from the smallest corner; an empty one outside the bounds. */
    public final long[] chunk(int column, int row) {
        if (column >= 0 && column < columns && row >= 0 && row < rows) {
            return slots[row * columns + column];
        }
        return hashed ? slots[probe(column, row)] : EMPTY;
    }

    /**
     * The 8×8 blocks of a chunk that hold a solid pixel, laid out as in {@link Bits8x8}. While a chunk is being
     * written, all of them count.
     */
    public final long occupiedBlocks(int column, int row) {
        if (column >= 0 && column < columns && row >= 0 && row < rows) {
            return occupied[row * columns + column];
        }
        return hashed ? occupied[probe(column, row)] : 0;
    }

    /** The chunk must not be empty. */
    final void setOccupiedBlocks(int column, int row, long blocks) {
        occupied[hashed ? probe(column, row) : row * columns + column] = blocks;
    }

    /** Replaces a chunk inside the bounds. A slot number stays valid across this only if the chunk was not empty. */
    public final void put(int column, int row, long[] chunk) {
        put(column, row, chunk, chunk == EMPTY ? 0 : chunk == FULL ? -1 : Bits8x8.occupied(chunk));
    }

    final void put(int column, int row, long[] chunk, long blocks) {
        int added = (chunk == EMPTY ? 0 : 1) - (chunk(column, row) == EMPTY ? 0 : 1);
        if (added == 0 && chunk == EMPTY) {
            return;
        }
        requireRoomFor(added);
        int slot = hashed ? claim(column, row) : row * columns + column;
        if (!isEmpty(slots[slot]) && !isFull(slots[slot]) && spares.size() < MAX_SPARES) {
            spares.add(slots[slot]);
        }
        slots[slot] = chunk;
        occupied[slot] = blocks;
        nonEmpty += added;
    }

    /** A copy of a chunk, in a spare array if there is one. */
    final long[] copyOf(long[] chunk) {
        long[] copy = spares.isEmpty() ? new long[SIZE] : spares.remove(spares.size() - 1);
        System.arraycopy(chunk, 0, copy, 0, SIZE);
        return copy;
    }

    /** Whether the bounds are so large that filling them could pass {@link #MAX_CHUNKS}. */
    public final boolean canOverflow() {
        return hashed;
    }

    public final boolean hasRoomFor(long newChunks) {
        return nonEmpty + newChunks <= MAX_CHUNKS;
    }

    public final void requireRoomFor(long newChunks) {
        if (!hasRoomFor(newChunks)) {
            throw new IllegalArgumentException("a mask must have solid pixels in at most " + MAX_CHUNKS
                    + " chunks of 64x64, but this one would have them in " + (nonEmpty + newChunks) + " or more");
        }
    }

    /** Shrinks a hash table that erasing has left mostly empty. Slot numbers change. */
    public final void trim() {
        if (keysInUse > 4 * nonEmpty + MIN_TABLE_SIZE) {
            rebuildTable();
        }
    }

    public final long[] rows(int slot) {
        return slots[slot];
    }

    public final int column(int slot) {
        return hashed ? keys[2 * slot] : slot % columns;
    }

    public final int row(int slot) {
        return hashed ? keys[2 * slot + 1] : slot / columns;
    }

    public final int left(int slot) {
        return minX + SIZE * column(slot);
    }

    public final int top(int slot) {
        return minY + SIZE * row(slot);
    }

    /** The first slot with a non-empty chunk, or -1. The order depends on the mask's history. */
    public final int firstSlot() {
        return nextSlot(-1);
    }

    public final int nextSlot(int slot) {
        for (int next = slot + 1; next < slots.length; next++) {
            if (slots[next] != EMPTY) {
                return next;
            }
        }
        return -1;
    }

    /** The chunks that are not empty, sorted, each as its row in the high half and its column in the low half. */
    public final long[] keysInReadingOrder() {
        long[] sorted = new long[nonEmpty];
        for (int slot = firstSlot(), i = 0; slot >= 0; slot = nextSlot(slot)) {
            sorted[i++] = Bits.join(column(slot), row(slot));
        }
        Arrays.sort(sorted);
        return sorted;
    }

    /** As {@link #firstSlot()}, among the chunks that touch a rectangle of pixels with both corners included. */
    public final int firstSlot(int x0, int y0, int x1, int y1) {
        return nextSlot(-1, x0, y0, x1, y1);
    }

    public final int nextSlot(int slot, int x0, int y0, int x1, int y1) {
        if (Math.max(x0, minX) > Math.min(x1, maxX()) || Math.max(y0, minY) > Math.min(y1, maxY())) {
            return -1;
        }
        int firstColumn = (Math.max(x0, minX) - minX) >> 6;
        int firstRow = (Math.max(y0, minY) - minY) >> 6;
        int lastColumn = (Math.min(x1, maxX()) - minX) >> 6;
        int lastRow = (Math.min(y1, maxY()) - minY) >> 6;
        if (hashed && (lastColumn - firstColumn + 1L) * (lastRow - firstRow + 1) > slots.length) {
            return nextInTable(slot, firstColumn, firstRow, lastColumn, lastRow);
        }
        int column = slot < 0 ? firstColumn : column(slot) + 1;
        for (int row = slot < 0 ? firstRow : row(slot); row <= lastRow; row++) {
            for (; column <= lastColumn; column++) {
                int next = hashed ? probe(column, row) : row * columns + column;
                if (slots[next] != EMPTY) {
                    return next;
                }
            }
            column = firstColumn;
        }
        return -1;
    }

    private int nextInTable(int slot, int firstColumn, int firstRow, int lastColumn, int lastRow) {
        for (int next = nextSlot(slot); next >= 0; next = nextSlot(next)) {
            if (column(next) >= firstColumn
                    && column(next) <= lastColumn
                    && row(next) >= firstRow
                    && row(next) <= lastRow) {
                return next;
            }
        }
        return -1;
    }

    /** The slot with this key, or else the free one where it would go, which holds an empty chunk. */
    private int probe(int column, int row) {
        int hash = column * 0x9E3779B1 + row * 0x7FEB352D;
        hash = (hash ^ (hash >>> 15)) * 0x846CA68B;
        int mask = slots.length - 1;
        int slot = (hash ^ (hash >>> 16)) & mask;
        while (keys[2 * slot] != FREE && (keys[2 * slot] != column || keys[2 * slot + 1] != row)) {
            slot = (slot + 1) & mask;
        }
        return slot;
    }

    private int claim(int column, int row) {
        int slot = probe(column, row);
        if (keys[2 * slot] == FREE) {
            if (2 * keysInUse >= slots.length) {
                rebuildTable();
                slot = probe(column, row);
            }
            keys[2 * slot] = column;
            keys[2 * slot + 1] = row;
            keysInUse++;
        }
        return slot;
    }

    private void rebuildTable() {
        long[][] oldSlots = slots;
        long[] oldOccupied = occupied;
        int[] oldKeys = keys;
        slots = emptySlots(Math.max(MIN_TABLE_SIZE, Integer.highestOneBit(6 * nonEmpty)));
        occupied = new long[slots.length];
        keys = new int[2 * slots.length];
        Arrays.fill(keys, FREE);
        keysInUse = 0;
        for (int old = 0; old < oldSlots.length; old++) {
            if (oldSlots[old] != EMPTY) {
                int slot = claim(oldKeys[2 * old], oldKeys[2 * old + 1]);
                slots[slot] = oldSlots[old];
                occupied[slot] = oldOccupied[old];
            }
        }
    }

    private static long[][] emptySlots(int count) {
        long[][] fresh = new long[count][];
        Arrays.fill(fresh, EMPTY);
        return fresh;
    }

    private static long[] fullChunk() {
        long[] chunk = new long[SIZE];
        Arrays.fill(chunk, -1);
        return chunk;
    }
}
