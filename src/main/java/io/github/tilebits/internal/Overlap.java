package io.github.tilebits.internal;

/** Lays a shape, with its pixel (0, 0) at (x, y), over a mask, a chunk of the shape at a time. */
public final class Overlap {
    private static final int SIZE = Chunks.SIZE;

    private Overlap() {}

    /** Whether the two bounds meet. If they do, no sum of the offset and a coordinate overflows. */
    public static boolean boundsMeet(Chunks mask, Chunks shape, long x, long y) {
        return x + shape.minX <= mask.maxX()
                && x + shape.maxX() >= mask.minX
                && y + shape.minY <= mask.maxY()
                && y + shape.maxY() >= mask.minY;
    }

    /** The first slot of the shape whose chunk reaches into the mask's bounds, or -1. */
    public static int firstSlot(Chunks mask, Chunks shape, int x, int y) {
        return boundsMeet(mask, shape, x, y) ? nextSlot(-1, mask, shape, x, y) : -1;
    }

    public static int nextSlot(int slot, Chunks mask, Chunks shape, int x, int y) {
        return shape.nextSlot(slot, mask.minX - x, mask.minY - y, mask.maxX() - x, mask.maxY() - y);
    }

    public static boolean any(Chunks mask, Chunks shape, int x, int y) {
        if (shape.width <= SIZE && shape.height <= SIZE) {
            return boundsMeet(mask, shape, x, y)
                    && anyInBlock(mask, shape.chunk(0, 0), shape.height, x + shape.minX, y + shape.minY);
        }
        for (int slot = firstSlot(mask, shape, x, y); slot >= 0; slot = nextSlot(slot, mask, shape, x, y)) {
            if (anyInBlock(mask, shape.rows(slot), SIZE, x + shape.left(slot), y + shape.top(slot))) {
                return true;
            }
        }
        return false;
    }

    public static long area(Chunks mask, Chunks shape, int x, int y) {
        long area = 0;
        for (int slot = firstSlot(mask, shape, x, y); slot >= 0; slot = nextSlot(slot, mask, shape, x, y)) {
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
        int seam = Math.min(lines, SIZE - (top & 63));
        // Ground lies below a sprite more often than above it.
        return anyInRows(mask, block, seam, lines, column, top) || anyInRows(mask, block, 0, seam, column, top);
    }

    /** The lines from {@code first} up to {@code stop} must fall on one row of the mask's chunks. */
    private static boolean anyInRows(Chunks mask, long[] block, int first, int stop, int column, int top) {
        long[] low = mask.chunk(column >> 6, (top + first) >> 6);
        long[] high = mask.chunk((column >> 6) + 1, (top + first) >> 6);
        if (Chunks.isEmpty(low) && Chunks.isEmpty(high)) {
            return false;
        }
        int offset = ((top + first) & 63) - first;
        for (int line = first; line < stop; line++) {
            if ((Bits.window(low[line + offset], high[line + offset], column) & block[line]) != 0) {
                return true;
            }
        }
        return false;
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
