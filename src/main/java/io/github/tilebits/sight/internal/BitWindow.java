package io.github.tilebits.sight.internal;

import io.github.tilebits.internal.bits.Bits;
import io.github.tilebits.internal.bits.TileBits;
import io.github.tilebits.internal.util.Ints;
import io.github.tilebits.terrain.CellVisitor;
import java.util.Arrays;

/** A reusable rectangle of tiles with a bit for each, stored row after row, each padded to whole words. */
public final class BitWindow {
    /** In the grid's own tile coordinates. The methods count rows and columns from this corner. */
    public int left;

    public int top;
    public int width;
    public int height;
    public int wordsPerRow;

    private long[] words = new long[0];

    /**
     * Moves the window to reach so many tiles each way from one, within a grid. It may come out empty. Its bits mean
     * nothing until it is cleared.
     */
    public void place(TileBits tiles, int tileX, int tileY, int reachX, int reachY) {
        int endX = tiles.minX + tiles.rows.width;
        int endY = tiles.minY + tiles.rows.height;
        left = Ints.clamp((long) tileX - reachX, tiles.minX, endX);
        top = Ints.clamp((long) tileY - reachY, tiles.minY, endY);
        width = Ints.clamp(tileX + 1L + reachX, tiles.minX, endX) - left;
        height = Ints.clamp(tileY + 1L + reachY, tiles.minY, endY) - top;
        wordsPerRow = (width + Long.SIZE - 1) / Long.SIZE;
    }

    public int wordCount() {
        return wordsPerRow * height;
    }

    boolean containsTile(int tileX, int tileY) {
        return tileX >= left && tileX < left + width && tileY >= top && tileY < top + height;
    }

    /** Whether it holds a tile, and reaches no further than so many from it. */
    public boolean isWithin(int tileX, int tileY, int reach) {
        return containsTile(tileX, tileY)
                && Math.max(tileX - left, left + width - 1 - tileX) <= reach
                && Math.max(tileY - top, top + height - 1 - tileY) <= reach;
    }

    /** Makes room, so that no window of up to this many words allocates. The bits are kept. */
    public void reserve(int size) {
        if (words.length < size) {
            words = Arrays.copyOf(words, size);
        }
    }

    void clear() {
        reserve(wordCount());
        Arrays.fill(words, 0, wordCount(), 0);
    }

    public int bitsPerRow() {
        return wordsPerRow * Long.SIZE;
    }

    /** The bit at {@code row * bitsPerRow() + column}, as 0 or 1. */
    public int bit(int index) {
        return (int) (words[index >> 6] >>> index) & 1;
    }

    public boolean isSet(int tileX, int tileY) {
        return containsTile(tileX, tileY) && bit((tileY - top) * bitsPerRow() + tileX - left) != 0;
    }

    public int count() {
        int count = 0;
        for (int i = 0; i < wordCount(); i++) {
            count += Long.bitCount(words[i]);
        }
        return count;
    }

    public void forEachSet(CellVisitor visitor) {
        for (int row = 0; row < height; row++) {
            for (int strip = 0; strip < wordsPerRow; strip++) {
                for (long rest = word(strip, row); rest != 0; rest &= rest - 1) {
                    visitor.visit(left + strip * Long.SIZE + Long.numberOfTrailingZeros(rest), top + row);
                }
            }
        }
    }

    public long word(int strip, int row) {
        return words[row * wordsPerRow + strip];
    }

    public void keep(int strip, int row, long kept) {
        words[row * wordsPerRow + strip] &= kept;
    }

    /** For a window of one word per row. */
    void set(int row, long bits) {
        words[row] = bits;
    }

    /** Sets those of a row's columns from {@code first} to {@code last} that are in the window. */
    void fill(int row, int first, int last) {
        int end = Math.min(last, width - 1);
        for (int column = Math.max(first, 0); column <= end; column = (column | 63) + 1) {
            words[wordOf(column, row)] |= Bits.from(column) & Bits.upTo(Math.min(end, column | 63));
        }
    }

    /** As {@link #fill}, but only the walls. */
    void fillWalls(TileBits tiles, int row, int first, int last) {
        int end = Math.min(last, width - 1);
        for (int column = Math.max(first, 0); column <= end; column = (column | 63) + 1) {
            long walls = tiles.rows.wordInside(left - tiles.minX + column, top - tiles.minY + row) << column;
            words[wordOf(column, row)] |= walls & Bits.upTo(Math.min(end, column | 63));
        }
    }

    private int wordOf(int column, int row) {
        return row * wordsPerRow + (column >> 6);
    }
}
