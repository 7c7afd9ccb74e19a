package io.github.tilebits.internal.bits;

import io.github.tilebits.internal.util.IntBox;
import io.github.tilebits.internal.util.IntMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The pixels of a mask, in chunks of 64×64. A chunk is a word per row, and lies a multiple of 64 pixels from the
 * smallest corner of the bounds. All empty chunks share one array, and so do all full ones. Bits outside the bounds are
 * always 0.
 *
 * <p>Bounds of up to {@link #MAX_CHUNKS} chunks have a slot for each, row after row. Larger ones give slots out as
 * needed, and find them by a hash table. Writing keeps no change log: that is the job of {@link MaskEditor}.
 */
public final class Chunks {
    public static final int SIZE = 64;
    public static final int LAST = SIZE - 1;

    /** The most chunks with a solid pixel that a mask can hold. With all of them mixed, that is 140 MB. */
    public static final int MAX_CHUNKS = 1 << 18;

    private static final long[] EMPTY = new long[SIZE];
    private static final long[] FULL = new long[SIZE];

    /** About 34 kB, and enough for what a large blast or the rollback of a few frames gives up. */
    private static final int MAX_SPARES = 64;

    static {
        Arrays.fill(FULL, -1);
    }

    public final int minX;
    public final int minY;
    public final int width;
    public final int height;

    /** The same bounds as a box, which must not be changed. */
    public final IntBox bounds;

    // The size in chunks, or 0 with a hash table.
    private final int columns;
    private final int rows;

    /** The column and row of each slot, if they are hashed. A key outlives its chunk until {@link #trim}. */
    private @Nullable IntMap keys;

    private long[][] slots;
    private long[] occupied;
    private int nonEmpty;

    /** The arrays of chunks that have become uniform, kept for the next edits. */
    private final List<long[]> spares = new ArrayList<>();

    public Chunks(int minX, int minY, int width, int height) {
        this.minX = minX;
        this.minY = minY;
        this.width = width;
        this.height = height;
        bounds = new IntBox().set(minX, minY, minX + width, minY + height);
        int across = (width + LAST) / SIZE;
        int down = (height + LAST) / SIZE;
        keys = (long) across * down > MAX_CHUNKS ? new IntMap() : null;
        columns = keys == null ? across : 0;
        rows = keys == null ? down : 0;
        slots = new long[columns * rows][];
        occupied = new long[slots.length];
        Arrays.fill(slots, EMPTY);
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

    public int maxX() {
        return minX + width - 1;
    }

    public int maxY() {
        return minY + height - 1;
    }

    /** The column of chunks that holds an x, counted from the smallest corner. */
    public int columnAt(int x) {
        return (x - minX) >> 6;
    }

    public int rowAt(int y) {
        return (y - minY) >> 6;
    }

    /** An empty one outside the bounds. */
    public long[] chunk(int column, int row) {
        int slot = slotOf(column, row);
        return slot < 0 ? EMPTY : slots[slot];
    }

    /** The 8×8 blocks of a chunk that hold a solid pixel, laid out as in {@link Bits8x8}. */
    public long occupiedBlocks(int column, int row) {
        int slot = slotOf(column, row);
        return slot < 0 ? 0 : occupied[slot];
    }

    public boolean get(int x, int y) {
        return ((chunk(columnAt(x), rowAt(y))[(y - minY) & LAST] >>> (x - minX)) & 1) != 0;
    }

    /** The 64 pixels of a row from any x on. */
    public long word(int x, int y) {
        int line = (y - minY) & LAST;
        return Bits.window(chunk(columnAt(x), rowAt(y))[line], chunk(columnAt(x) + 1, rowAt(y))[line], x - minX);
    }

    /** Whether a rectangle, given with both corners included, holds a solid pixel. */
    public boolean anySolid(int x0, int y0, int x1, int y1) {
        for (int slot = nextSlot(-1, x0, y0, x1, y1); slot >= 0; slot = nextSlot(slot, x0, y0, x1, y1)) {
            int left = left(slot);
            int top = top(slot);
            long solidColumns = 0;
            for (int line = Math.max(y0, top) - top, last = Math.min(y1, top + LAST) - top; line <= last; line++) {
                solidColumns |= slots[slot][line];
            }
            if ((solidColumns & Bits.span(Math.max(x0, left) - left, Math.min(x1, left + LAST) - left)) != 0) {
                return true;
            }
        }
        return false;
    }

    public long count() {
        long count = 0;
        for (int slot = nextSlot(-1); slot >= 0; slot = nextSlot(slot)) {
            for (long row : slots[slot]) {
                count += Long.bitCount(row);
            }
        }
        return count;
    }

    /** Widens a box to hold the pixels in which a slot's chunk differs from another. There must be some. */
    public void includeDifference(int slot, long[] other, IntBox box) {
        long[] chunk = slots[slot];
        long differingColumns = 0;
        long differingLines = 0;
        for (int line = 0; line < SIZE; line++) {
            differingColumns |= chunk[line] ^ other[line];
            differingLines |= chunk[line] == other[line] ? 0 : 1L << line;
        }
        box.includeBits(left(slot), top(slot), differingColumns, differingLines);
    }

    /** For each chunk that touches an area and is not empty, the box around its solid pixels. */
    public List<IntBox> solidBoxes(IntBox area) {
        List<IntBox> boxes = new ArrayList<>();
        for (int slot = nextSlot(-1, area); slot >= 0; slot = nextSlot(slot, area)) {
            IntBox box = new IntBox();
            includeDifference(slot, EMPTY, box);
            boxes.add(box);
        }
        return boxes;
    }

    public long[] rows(int slot) {
        return slots[slot];
    }

    public int column(int slot) {
        return keys == null ? slot % columns : keys.key(slot);
    }

    public int row(int slot) {
        return keys == null ? slot / columns : keys.secondKey(slot);
    }

    public int left(int slot) {
        return minX + SIZE * column(slot);
    }

    public int top(int slot) {
        return minY + SIZE * row(slot);
    }

    /** The next slot with a chunk that is not empty. The list begins and ends at -1, and depends on past edits. */
    public int nextSlot(int slot) {
        for (int next = slot + 1, end = keys == null ? slots.length : keys.size(); next < end; next++) {
            if (slots[next] != EMPTY) {
                return next;
            }
        }
        return -1;
    }

    /** As {@link #nextSlot(int)}, among the chunks that touch an area. */
    public int nextSlot(int slot, IntBox area) {
        return nextSlot(slot, area.left, area.top, area.right - 1, area.bottom - 1);
    }

    /** The same for a rectangle with both corners included. */
    public int nextSlot(int slot, int x0, int y0, int x1, int y1) {
        if (Math.max(x0, minX) > Math.min(x1, maxX()) || Math.max(y0, minY) > Math.min(y1, maxY())) {
            return -1;
        }
        int firstColumn = columnAt(Math.max(x0, minX));
        int firstRow = rowAt(Math.max(y0, minY));
        int lastColumn = columnAt(Math.min(x1, maxX()));
        int lastRow = rowAt(Math.min(y1, maxY()));
        if (keys != null && (lastColumn - firstColumn + 1L) * (lastRow - firstRow + 1) > keys.size()) {
            int next = nextSlot(slot);
            while (next >= 0
                    && (left(next) > x1 || left(next) + LAST < x0 || top(next) > y1 || top(next) + LAST < y0)) {
                next = nextSlot(next);
            }
            return next;
        }
        int column = slot < 0 ? firstColumn : column(slot) + 1;
        for (int row = slot < 0 ? firstRow : row(slot); row <= lastRow; row++) {
            for (; column <= lastColumn; column++) {
                if (chunk(column, row) != EMPTY) {
                    return slotOf(column, row);
                }
            }
            column = firstColumn;
        }
        return -1;
    }

    /** The slots whose chunks are not empty, by row and then by column. */
    public List<Integer> slotsInReadingOrder() {
        List<Integer> sorted = new ArrayList<>(nonEmpty);
        for (int slot = nextSlot(-1); slot >= 0; slot = nextSlot(slot)) {
            sorted.add(slot);
        }
        Collections.sort(sorted, (a, b) -> row(a) == row(b) ? column(a) - column(b) : row(a) - row(b));
        return sorted;
    }

    public void requireRoomFor(long newChunks) {
        if (nonEmpty + newChunks > MAX_CHUNKS) {
            throw new IllegalArgumentException("a mask must have solid pixels in at most " + MAX_CHUNKS
                    + " chunks of 64x64, but this one would have them in " + (nonEmpty + newChunks) + " or more");
        }
    }

    /** Whether the bounds are so large that filling them could pass {@link #MAX_CHUNKS}. */
    public boolean canOverflow() {
        return keys != null;
    }

    /** Copies the pixels into an empty mask with the same bounds, and returns that. */
    public Chunks copyInto(Chunks empty) {
        for (int slot = nextSlot(-1); slot >= 0; slot = nextSlot(slot)) {
            empty.write(column(slot), row(slot), slots[slot]);
        }
        return empty;
    }

    /** Clears those of the pixels for a chunk that lie outside the bounds, and says whether there were any. */
    public boolean clip(int column, int row, long[] pixels) {
        long outside = 0;
        for (int line = 0; line < SIZE; line++) {
            long inside = SIZE * row + line < height ? Bits.span(0, width - 1 - SIZE * column) : 0;
            outside |= pixels[line] & ~inside;
            pixels[line] &= inside;
        }
        return outside != 0;
    }

    /** Replaces a chunk's pixels with a copy of some, which must all lie inside the bounds. */
    public void write(int column, int row, long[] pixels) {
        int slot = claim(column, row);
        if (pixels == EMPTY || pixels == FULL) {
            put(slot, pixels);
        } else {
            System.arraycopy(pixels, 0, writable(slot), 0, SIZE);
            settle(slot, Bits8x8.refresh(0, slots[slot], 0, LAST));
        }
    }

    /** Sets some of the 64 pixels of a row from x on, clipped to the bounds. {@link #settleAll} must follow. */
    public void orWord(int x, int y, long bits) {
        long inside = y < minY || y > maxY() ? 0 : bits & Bits.span(minX - x, maxX() - x);
        long near = inside << (x - minX);
        long spilt = (inside >>> 1) >>> ~(x - minX);
        if (near != 0) {
            writable(claim(columnAt(x), rowAt(y)))[(y - minY) & LAST] |= near;
        }
        if (spilt != 0) {
            writable(claim(columnAt(x) + 1, rowAt(y)))[(y - minY) & LAST] |= spilt;
        }
    }

    public void settleAll() {
        for (int slot = nextSlot(-1); slot >= 0; slot = nextSlot(slot)) {
            settle(slot, Bits8x8.refresh(0, slots[slot], 0, LAST));
        }
        trim();
    }

    /** The slot of a chunk inside the bounds, for writing. */
    int claim(int column, int row) {
        int slot = keys == null ? row * columns + column : keys.add(column, row);
        if (slot == slots.length) {
            resize(slot, 2 * slot + 16);
        }
        return slot;
    }

    /** A chunk as an array of its own. {@link #settle} must follow the writing. */
    long[] writable(int slot) {
        if (slots[slot] == EMPTY || slots[slot] == FULL) {
            long[] own = spares.isEmpty() ? new long[SIZE] : spares.remove(spares.size() - 1);
            Arrays.fill(own, slots[slot][0]);
            put(slot, own);
        }
        return slots[slot];
    }

    /** Notes the blocks that a chunk occupies after writing, and frees its array if it is all empty or all solid. */
    void settle(int slot, long blocks) {
        long[] chunk = slots[slot];
        occupied[slot] = blocks;
        if (blocks == 0 || ((chunk[0] & chunk[LAST]) == -1 && Arrays.equals(chunk, FULL))) {
            put(slot, uniform(blocks != 0));
        }
    }

    /** Shrinks a hash table that erasing has left mostly empty. Slot numbers change. */
    void trim() {
        if (keys != null && keys.size() > 4 * nonEmpty + 16) {
            IntMap kept = new IntMap();
            for (int slot = nextSlot(-1); slot >= 0; slot = nextSlot(slot)) {
                int newSlot = kept.add(column(slot), row(slot));
                slots[newSlot] = slots[slot];
                occupied[newSlot] = occupied[slot];
            }
            keys = kept;
            resize(nonEmpty, 2 * nonEmpty);
        }
    }

    /** -1 if the chunk has none. */
    private int slotOf(int column, int row) {
        if (column >= 0 && column < columns && row >= 0 && row < rows) {
            return row * columns + column;
        }
        return keys == null ? -1 : keys.find(column, row);
    }

    private void resize(int inUse, int length) {
        slots = Arrays.copyOf(slots, length);
        occupied = Arrays.copyOf(occupied, length);
        Arrays.fill(slots, inUse, length, EMPTY);
        Arrays.fill(occupied, inUse, length, 0);
    }

    private void put(int slot, long[] chunk) {
        long[] before = slots[slot];
        int added = (chunk == EMPTY ? 0 : 1) - (before == EMPTY ? 0 : 1);
        requireRoomFor(added);
        nonEmpty += added;
        if (before != EMPTY && before != FULL && spares.size() < MAX_SPARES) {
            spares.add(before);
        }
        slots[slot] = chunk;
        occupied[slot] = chunk == EMPTY ? 0 : -1;
    }
}
