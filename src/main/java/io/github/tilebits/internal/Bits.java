package io.github.tilebits.internal;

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

    /** Mirrors a block of 64×64 bits about its diagonal in place, by swapping ever smaller quarters. */
    public static void transpose(long[] block) {
        swapQuarters(block, 32, 0x00000000FFFFFFFFL);
        swapQuarters(block, 16, 0x0000FFFF0000FFFFL);
        swapQuarters(block, 8, 0x00FF00FF00FF00FFL);
        swapQuarters(block, 4, 0x0F0F0F0F0F0F0F0FL);
        swapQuarters(block, 2, 0x3333333333333333L);
        swapQuarters(block, 1, 0x5555555555555555L);
    }

    private static void swapQuarters(long[] block, int size, long lowColumns) {
        for (int pair = 0; pair < 32; pair++) {
            int row = pair + (pair & -size);
            long difference = ((block[row] >>> size) ^ block[row + size]) & lowColumns;
            block[row] ^= difference << size;
            block[row + size] ^= difference;
        }
    }
}
