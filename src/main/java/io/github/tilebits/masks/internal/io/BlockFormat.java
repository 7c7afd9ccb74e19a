package io.github.tilebits.masks.internal.io;

/**
 * The constants and the corner coding of a saved mask's body, shared by the writer and the reader.
 *
 * <p>A corner is a pixel at which the 2×2 pixels that end there hold an odd number of solid ones, with all outside the
 * block counted as empty. Straight edges have none, so a block of terrain has few.
 */
final class BlockFormat {
    static final int SIZE = 64;
    static final int PIXELS = SIZE * SIZE;
    static final int RAW_BYTES = PIXELS / 8;

    // The kinds of record.
    static final int SOLID = 0;
    static final int CORNERS = 1;
    static final int RAW = 2;

    /** A gap, a kind, and a corner at every pixel with their count. */
    static final int MAX_RECORD_BYTES = 5 + 1 + 2 + PIXELS;

    private BlockFormat() {}

    /** The blocks that it takes to cover a length in pixels. */
    static int across(int pixels) {
        return (pixels + SIZE - 1) / SIZE;
    }

    static long cornersOf(long row, long rowAbove) {
        long changed = row ^ rowAbove;
        return changed ^ (changed << 1);
    }

    /** The inverse of {@link #cornersOf}. */
    static long rowOf(long corners, long rowAbove) {
        long changed = corners;
        for (int shift = 1; shift < SIZE; shift *= 2) {
            changed ^= changed << shift;
        }
        return changed ^ rowAbove;
    }
}
