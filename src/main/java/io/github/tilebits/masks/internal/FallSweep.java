package io.github.tilebits.masks.internal;

import io.github.tilebits.internal.bits.Chunks;

/** How far a shape can move along y before it meets a mask. Each of its chunks is swept 64 columns at once. */
public final class FallSweep {
    private static final int SIZE = Chunks.SIZE;

    private FallSweep() {}

    /** The shape is at (x, y), within the world, and {@code step} is 1 or -1. Pixels that it covers do not count. */
    public static int distance(Chunks mask, Chunks shape, int x, int y, int step, int maxDistance) {
        int distance = maxDistance;
        for (int slot = shape.nextSlot(-1); slot >= 0 && distance > 0; slot = shape.nextSlot(slot)) {
            distance = sweep(mask, shape, slot, x, y, step, distance);
        }
        return distance;
    }

    private static int sweep(Chunks mask, Chunks shape, int slot, int x, int y, int step, int maxDistance) {
        long[] rows = shape.rows(slot);
        int left = shape.left(slot);
        int firstY = shape.top(slot) + (step > 0 ? 0 : SIZE - 1);
        int lastInMask = step > 0 ? mask.maxY() - (firstY + y) : firstY + y - mask.minY;
        int distance = maxDistance;
        long falling = 0;
        // "Depth" counts rows from the chunk's first in the direction of the fall.
        for (int depth = 0; depth <= lastInMask && depth - SIZE < distance; depth++) {
            int shapeY = firstY + depth * step;
            long own = shape.word(left, shapeY);
            // A column that meets the shape again is left to the chunk there, which is nearer to what lies beyond.
            falling = depth < SIZE ? falling | own : falling & ~own;
            long stopped = falling & ~own & mask.word(left + x, shapeY + y);
            if (stopped != 0) {
                int from = Math.min(depth, SIZE) - 1;
                while ((rows[step > 0 ? from : SIZE - 1 - from] & stopped) == 0) {
                    from--;
                }
                distance = Math.min(distance, depth - from - 1);
                falling &= ~stopped;
            }
            if (depth >= SIZE) {
                if (falling == 0) {
                    break;
                }
                depth += emptyRowsAfter(mask, left + x, shapeY + y, step);
            }
        }
        return distance;
    }

    /** How many further rows of the 64 pixels from (x, y) lie in the same chunks, if those are empty. */
    private static int emptyRowsAfter(Chunks mask, int x, int y, int step) {
        int column = (x - mask.minX) >> 6;
        int row = y - mask.minY;
        boolean isEmpty =
                Chunks.isEmpty(mask.chunk(column, row >> 6)) && Chunks.isEmpty(mask.chunk(column + 1, row >> 6));
        return isEmpty ? (step > 0 ? ~row : row) & (SIZE - 1) : 0;
    }
}
