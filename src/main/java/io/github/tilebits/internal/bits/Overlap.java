package io.github.tilebits.internal.bits;

import io.github.tilebits.internal.util.Ints;

/**
 * Pixel-perfect overlap tests between a mask and a shape with its pixel (0, 0) at (x, y), a chunk of the shape at a
 * time.
 */
public final class Overlap {
    private static final int SIZE = Chunks.SIZE;

    private Overlap() {}

    /** Whether the two bounds meet. If they do, no sum of the offset and a coordinate overflows. */
    private static boolean boundsMeet(Chunks mask, Chunks shape, long x, long y) {
        return x + shape.minX <= mask.maxX()
                && x + shape.maxX() >= mask.minX
                && y + shape.minY <= mask.maxY()
                && y + shape.maxY() >= mask.minY;
    }

    /** As {@link Chunks#nextSlot(int)} of the shape, among its chunks that reach into the mask's bounds. */
    public static int nextSlot(int slot, Chunks mask, Chunks shape, int x, int y) {
        return boundsMeet(mask, shape, x, y)
                ? shape.nextSlot(slot, mask.minX - x, mask.minY - y, mask.maxX() - x, mask.maxY() - y)
                : -1;
    }

    public static boolean any(Chunks mask, Chunks shape, int x, int y) {
        if (shape.width <= SIZE && shape.height <= SIZE) {
            return shape.height > 0
                    && boundsMeet(mask, shape, x, y)
                    && anyInBlock(mask, shape.chunk(0, 0), shape.height, x + shape.minX, y + shape.minY);
        }
        for (int slot = nextSlot(-1, mask, shape, x, y); slot >= 0; slot = nextSlot(slot, mask, shape, x, y)) {
            if (anyInBlock(mask, shape.rows(slot), SIZE, x + shape.left(slot), y + shape.top(slot))) {
                return true;
            }
        }
        return false;
    }

    public static long area(Chunks mask, Chunks shape, int x, int y) {
        long area = 0;
        for (int slot = nextSlot(-1, mask, shape, x, y); slot >= 0; slot = nextSlot(slot, mask, shape, x, y)) {
            int column = x + shape.left(slot) - mask.minX;
            int top = y + shape.top(slot) - mask.minY;
            int seam = SIZE - (top & 63);
            area += areaInRows(mask, shape.rows(slot), 0, seam, column, top);
            area += areaInRows(mask, shape.rows(slot), seam, SIZE, column, top);
        }
        return area;
    }

    private static boolean anyInBlock(Chunks mask, long[] block, int lines, int x, int y) {
        int column = x - mask.minX;
        int top = y - mask.minY;
        long[] upperLow = mask.chunk(column >> 6, top >> 6);
        long[] upperHigh = mask.chunk((column >> 6) + 1, top >> 6);
        long[] lowerLow = mask.chunk(column >> 6, (top + lines - 1) >> 6);
        long[] lowerHigh = mask.chunk((column >> 6) + 1, (top + lines - 1) >> 6);
        // Most overlaps show in the first, the middle or the last line. Trying those at once costs a single branch.
        int middle = lines >> 1;
        long inUpper = Ints.isLess((top & 63) + middle, SIZE);
        long atMiddle = (shared(upperLow, upperHigh, block, middle, column, top) & inUpper)
                | (shared(lowerLow, lowerHigh, block, middle, column, top) & ~inUpper);
        long atEnds = shared(upperLow, upperHigh, block, 0, column, top)
                | shared(lowerLow, lowerHigh, block, lines - 1, column, top);
        if ((atMiddle | atEnds) != 0) {
            return true;
        }
        int seam = Math.min(lines, SIZE - (top & 63));
        return anyInRows(lowerLow, lowerHigh, block, seam, lines, column, top)
                || anyInRows(upperLow, upperHigh, block, 0, seam, column, top);
    }

    private static long shared(long[] low, long[] high, long[] block, int line, int column, int top) {
        return Bits.window(low[(top + line) & 63], high[(top + line) & 63], column) & block[line];
    }

    /** The lines from {@code first} up to {@code stop} must fall on the two chunks. */
    private static boolean anyInRows(long[] low, long[] high, long[] block, int first, int stop, int column, int top) {
        if (Chunks.isEmpty(low) && Chunks.isEmpty(high)) {
            return false;
        }
        int offset = ((top + first) & 63) - first;
        // The lines that were likely to hit have been tried, so a loop that cannot stop early is the quicker one.
        long shared = 0;
        int spill = ~column & 63;
        for (int line = first; line < stop; line++) {
            shared |= ((low[line + offset] >>> column) | ((high[line + offset] << 1) << spill)) & block[line];
        }
        return shared != 0;
    }

    private static int areaInRows(Chunks mask, long[] block, int first, int stop, int column, int top) {
        long[] low = mask.chunk(column >> 6, (top + first) >> 6);
        long[] high = mask.chunk((column >> 6) + 1, (top + first) >> 6);
        if (Chunks.isEmpty(low) && Chunks.isEmpty(high)) {
            return 0;
        }
        int offset = ((top + first) & 63) - first;
        int area = 0;
        for (int line = first; line < stop; line++) {
            area += Long.bitCount(Bits.window(low[line + offset], high[line + offset], column) & block[line]);
        }
        return area;
    }
}
