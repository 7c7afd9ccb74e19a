package io.github.tilebits.sight.internal;

import io.github.tilebits.internal.bits.BitPlane;
import io.github.tilebits.internal.bits.Bits;
import java.util.Arrays;

/** A reusable rectangle of bits, stored row after row, each padded to whole words. */
public final class BitWindow {
    private long[] words = new long[0];
    private int wordsPerRow;

    /** How many words a window of a size takes. */
    public static int wordsFor(int width, int height) {
        return (width + Long.SIZE - 1) / Long.SIZE * height;
    }

    /** Makes room, so that no window of up to this many words allocates. The bits are kept. */
    public void reserve(int size) {
        if (words.length < size) {
            words = Arrays.copyOf(words, size);
        }
    }

    /** Clears the window and gives it a size. */
    void reset(int width, int height) {
        wordsPerRow = wordsFor(width, 1);
        reserve(wordsPerRow * height);
        Arrays.fill(words, 0, wordsPerRow * height, 0);
    }

    public int wordsPerRow() {
        return wordsPerRow;
    }

    public int bitsPerRow() {
        return wordsPerRow * Long.SIZE;
    }

    /** The bit at {@code row * bitsPerRow() + column}, as 0 or 1. */
    public int bit(int index) {
        return (int) (words[index >> 6] >>> index) & 1;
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

    /**
     * Sets a row's columns from {@code first} to {@code last}, if any. Neither is beyond its own side of the window.
     */
    void fill(int row, int first, int last) {
        int start = row * wordsPerRow;
        int strip = first >> 6;
        if (strip == last >> 6) {
            words[start + strip] |= Bits.from(first) & Bits.upTo(last);
        } else if (first < last) {
            words[start + strip] |= Bits.from(first);
            words[start + (last >> 6)] |= Bits.upTo(last);
            while (++strip < last >> 6) {
                words[start + strip] = -1;
            }
        }
    }

    /** As {@link #fill}, but only where a plane is set. The window starts at a given column and row of it. */
    void fillWhere(BitPlane plane, int left, int top, int row, int first, int last) {
        for (int column = first; column <= last; column = (column | 63) + 1) {
            long span = Bits.from(column) & Bits.upTo(Math.min(last, column | 63));
            words[row * wordsPerRow + (column >> 6)] |= plane.wordInside(left + (column & -64), top + row) & span;
        }
    }
}
