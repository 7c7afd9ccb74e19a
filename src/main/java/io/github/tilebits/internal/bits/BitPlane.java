package io.github.tilebits.internal.bits;

/**
 * A rectangle of bits, laid out for reading along a line.
 *
 * <p>It is cut into vertical strips, each a word per row, so that the rows that a line crosses are neighbours in
 * memory. A strip starts every 32 columns and is 64 wide. That stores each bit twice, and in return any {@value #RUN}
 * bits of a row come from one word.
 *
 * <p>A long and narrow plane would be nearly all padding that way, so it has no strips and packs several rows into a
 * word. The test for that is the strips' own bounds check, which other planes pay for anyway.
 */
public final class BitPlane {
    /** How many bits {@link #run} always holds. */
    public static final int RUN = 32;

    /** Up to so many rows, padding is too small to matter. */
    private static final int FEW_ROWS = 1024;

    public final int width;
    public final int height;
    private final long[] words;

    /** The rows of a narrow plane, end to end, and a spare word. */
    private final long[] packed;

    public BitPlane(int width, int height) {
        this.width = width;
        this.height = height;
        boolean isNarrow = width <= RUN / 2 && height > FEW_ROWS;
        // An empty strip follows the last, for wordInside() to read.
        words = new long[isNarrow ? 0 : ((width + RUN - 1) / RUN + 1) * height];
        packed = new long[isNarrow ? width * height / Long.SIZE + 2 : 0];
    }

    /** At least {@value #RUN} bits of a row, from a column inside the plane on; zeros follow them. */
    public long run(int column, int row) {
        int index = indexOf(column, row);
        return index >= 0 && index < words.length ? words[index] >>> (column & (RUN - 1)) : packedRow(row) >>> column;
    }

    public boolean contains(int column, int row) {
        return column >= 0 && column < width && row >= 0 && row < height;
    }

    /** False outside the plane. */
    public boolean get(int column, int row) {
        return contains(column, row) && (run(column, row) & 1) != 0;
    }

    public void flip(int column, int row) {
        if (words.length == 0) {
            int place = row * width + column;
            packed[place >> 6] ^= 1L << place;
            return;
        }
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
            return run(0, row) << -column;
        }
        return wordInside(column, row);
    }

    /** 64 bits of a row from a bit inside the plane on, with zeros past its end. */
    public long wordInside(int column, int row) {
        int index = indexOf(column, row);
        if (index < 0 || index >= words.length) {
            return packedRow(row) >>> column;
        }
        int skipped = column & (RUN - 1);
        return (words[index] >>> skipped) | (words[index + height] << (RUN - skipped));
    }

    /** Whether a row inside the plane has a set bit from {@code first} to {@code last}, which may lie outside. */
    public boolean anySet(int row, int first, int last) {
        int end = Math.min(last, width - 1);
        for (int column = Math.max(first, 0); column <= end; column += RUN) {
            long bits = run(column, row);
            if (bits != 0) {
                return column + Long.numberOfTrailingZeros(bits) <= end;
            }
        }
        return false;
    }

    private long packedRow(int row) {
        int first = row * width;
        return Bits.window(packed[first >> 6], packed[(first >> 6) + 1], first) & ~Bits.from(width);
    }

    private int indexOf(int column, int row) {
        return (column >> 5) * height + row;
    }
}
