package io.github.tilebits.internal.bits;

import java.util.Arrays;

/** Named tricks on words of 64 cells, bit 0 first. */
public final class Bits {
    private Bits() {}

    /** The bits from {@code first % 64} up. */
    public static long from(int first) {
        return -1L << first;
    }

    /** The bits up to and including {@code last % 64}. */
    public static long upTo(int last) {
        return -1L >>> ~last;
    }

    /** The bits from {@code first} to {@code last}, either of which may lie outside the word. */
    public static long span(int first, int last) {
        if (first > 63 || last < 0) {
            return 0;
        }
        return from(Math.max(first, 0)) & upTo(Math.min(last, 63));
    }

    /** The lowest set bit alone. GWT gets the usual {@code bits & -bits} wrong for the bits from 44 up. */
    public static long lowest(long bits) {
        return bits & ~(bits - 1);
    }

    /** Clears the lowest run of set bits, and sets the bit after it. */
    public static long carried(long bits) {
        return (bits | (bits - 1)) + 1;
    }

    /** The 64 bits from {@code first % 64} on, out of two neighbouring words. */
    public static long window(long low, long high, int first) {
        return (low >>> first) | ((high << 1) << ~first);
    }

    /** The first 64 bits of a row in which each cell is {@code scale} bits wide, after skipping fewer than that. */
    public static long stretch(long cells, int scale, int skipped) {
        long bits = 0;
        for (long rest = cells; rest != 0; rest &= rest - 1) {
            int first = Long.numberOfTrailingZeros(rest) * scale - skipped;
            if (first > 63) {
                break;
            }
            bits |= span(first, first + scale - 1);
        }
        return bits;
    }

    /** A word from its two halves. */
    public static long join(int low, int high) {
        return ((long) high << Integer.SIZE) | (low & 0xFFFFFFFFL);
    }

    /** The finalizer of SplitMix64: a bijection in which each bit of the input flips about half of the output. */
    public static long mix(long bits) {
        long mixed = (bits ^ (bits >>> 30)) * 0xBF58476D1CE4E5B9L;
        mixed = (mixed ^ (mixed >>> 27)) * 0x94D049BB133111EBL;
        return mixed ^ (mixed >>> 31);
    }

    /**
     * The runs of set bits in {@code cells} that hold a seed. A carry fills upwards, and a Kogge-Stone fill downwards.
     */
    public static long runsHolding(long seeds, long cells) {
        long filled = seeds & cells;
        filled |= ((cells + filled) ^ cells) & cells;
        long passable = cells;
        for (int step = 1; ((filled >>> 1) & cells & ~filled) != 0; step *= 2) {
            filled |= (filled >>> step) & passable;
            passable &= passable >>> step;
        }
        return filled;
    }

    /** The sum of the numbers of the set bits. Each mask picks the bits whose number has one binary digit set. */
    public static int sumOfPositions(long bits) {
        return Long.bitCount(bits & 0xAAAAAAAAAAAAAAAAL)
                + 2 * Long.bitCount(bits & 0xCCCCCCCCCCCCCCCCL)
                + 4 * Long.bitCount(bits & 0xF0F0F0F0F0F0F0F0L)
                + 8 * Long.bitCount(bits & 0xFF00FF00FF00FF00L)
                + 16 * Long.bitCount(bits & 0xFFFF0000FFFF0000L)
                + 32 * Long.bitCount(bits & 0xFFFFFFFF00000000L);
    }

    /** A copy of 64×64 bits, mirrored about the diagonal by swapping ever smaller quarters. */
    public static long[] transposed(long[] rows) {
        long[] block = Arrays.copyOf(rows, Long.SIZE);
        long lowColumns = 0xFFFFFFFFL;
        for (int size = 32; size > 0; size /= 2, lowColumns ^= lowColumns << size) {
            for (int row = 0; row < Long.SIZE; row = (row + size + 1) & ~size) {
                long differing = ((block[row] >>> size) ^ block[row + size]) & lowColumns;
                block[row] ^= differing << size;
                block[row + size] ^= differing;
            }
        }
        return block;
    }
}
