package io.github.tilebits.sight;

import io.github.tilebits.internal.Bits;
import java.util.Arrays;

/** A reusable rectangle of bits, stored as upright strips that are 64 bits wide and a whole number of blocks tall. */
final class BitWindow {
    private static final int BLOCK = Long.SIZE;

    private final long[] block = new long[BLOCK];
    private long[] words = new long[0];
    private int strips;
    private int stripHeight;

    /** Clears the window and gives it a size. */
    void reset(int width, int height) {
        strips = (width + BLOCK - 1) / BLOCK;
        stripHeight = (height + BLOCK - 1) & -BLOCK;
        int size = strips * stripHeight;
        if (words.length < size) {
            words = new long[size];
        } else {
            Arrays.fill(words, 0, size, 0);
        }
    }

    int strips() {
        return strips;
    }

    /** The bit as 0 or 1. */
    int bit(int column, int row) {
        return (int) (word(column >> 6, row) >>> column) & 1;
    }

    long word(int strip, int row) {
        return words[strip * stripHeight + row];
    }

    void keep(int strip, int row, long kept) {
        words[strip * stripHeight + row] &= kept;
    }

    /** Sets a row's bits from {@code first} to {@code last}; none if those are the wrong way round. */
    void fill(int row, int first, int last) {
        if (first > last) {
            return;
        }
        int index = (first >> 6) * stripHeight + row;
        long bits = Bits.from(first);
        for (int strip = first >> 6; strip < last >> 6; strip++) {
            words[index] |= bits;
            index += stripHeight;
            bits = -1;
        }
        words[index] |= bits & Bits.upTo(last);
    }

    /** Adds the bits of a window whose columns are this one's rows. */
    void addTransposed(BitWindow other) {
        for (int strip = 0; strip < strips; strip++) {
            for (int otherStrip = 0; otherStrip < other.strips; otherStrip++) {
                int source = otherStrip * other.stripHeight + strip * BLOCK;
                if (!other.isEmptyBlock(source)) {
                    System.arraycopy(other.words, source, block, 0, BLOCK);
                    Bits.transpose(block);
                    addBlock(strip * stripHeight + otherStrip * BLOCK);
                }
            }
        }
    }

    private boolean isEmptyBlock(int start) {
        long any = 0;
        for (int row = 0; row < BLOCK; row++) {
            any |= words[start + row];
        }
        return any == 0;
    }

    private void addBlock(int start) {
        for (int row = 0; row < BLOCK; row++) {
            words[start + row] |= block[row];
        }
    }
}
