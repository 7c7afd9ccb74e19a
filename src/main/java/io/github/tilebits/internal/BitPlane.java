package io.github.tilebits.internal;

/**
 * A rectangle of bits, laid out for reading along a line.
 *
 * <p>It is cut into upright strips, each a word per row, so that the rows that a line crosses are neighbours in memory.
 * A strip starts every 32 columns and is 64 wide. That stores each bit twice, and in return any {@value #RUN} bits of a
 * row come from one word.
 */
public final class BitPlane {
    /** How many bits {@link #run} always holds. */
    public static final int RUN = 32;

    /** How many words past any row's own may be read, so that a fixed number of rows needs no bounds test. */
    public static final int SPARE_WORDS = 16;

    public final int width;
    public final int height;
    public final long[] words;

    public BitPlane(int width, int height) {
        this.width = width;
        this.height = height;
        words = new long[(width + RUN - 1) / RUN * height + SPARE_WORDS];
    }

    /** Where a bit inside the plane is in {@link #words}. The next rows follow it. */
    public int indexOf(int column, int row) {
        return (column >> 5) * height + row;
    }

    /** Drops the bits before a column from the word that {@link #indexOf} gives for it. */
    public static long startingAt(int column, long word) {
        return word >>> (column & (RUN - 1));
    }

    /** At least {@value #RUN} bits of a row, from a column inside the plane on; zeros follow them. */
    public long run(int column, int row) {
        return startingAt(column, words[indexOf(column, row)]);
    }

    public boolean contains(int column, int row) {
        return column >= 0 && column < width && row >= 0 && row < height;
    }

    /** False outside the plane. */
    public boolean get(int column, int row) {
        return contains(column, row) && (run(column, row) & 1) != 0;
    }

    public void flip(int column, int row) {
        int index = indexOf(column, row);
        long bit = 1L << (column & (RUN - 1));
        words[index] ^= bit;
        if (column >= RUN) {
            words[index - height] ^= bit << RUN;
        }
    }

    /** 64 bits of a row from any column on, with zeros outside the plane. */
    public long word(int column, int row) {
        if (row < 0 || row >= height || column <= -64 || column >= width) {
            return 0;
        }
        if (column < 0) {
            return words[row] << -column;
        }
        long bits = run(column, row);
        return column + RUN < width ? bits | run(column + RUN, row) << RUN : bits;
    }

    /** The first set bit from {@code first} to {@code last}, both inside the plane, or some column past them. */
    public int nextSet(int row, int first, int last) {
        int column = first;
        for (; column <= last; column += RUN) {
            long bits = run(column, row);
            if (bits != 0) {
                return column + Long.numberOfTrailingZeros(bits);
            }
        }
        return column;
    }

    /** The first clear bit from {@code first} to {@code last}, both inside the plane, or {@code last + 1}. */
    public int nextClear(int row, int first, int last) {
        for (int column = first; column <= last; column += RUN) {
            int clear = ~(int) run(column, row);
            if (clear != 0) {
                return Math.min(column + Integer.numberOfTrailingZeros(clear), last + 1);
            }
        }
        return last + 1;
    }

    /** Whether a row inside the plane has a set bit from {@code first} to {@code last}, which may lie outside. */
    public boolean anySet(int row, int first, int last) {
        int end = Math.min(last, width - 1);
        return nextSet(row, Math.max(first, 0), end) <= end;
    }
}
