package io.github.tilebits.bench.pixels;

import io.github.tilebits.terrain.Terrain;

/** The baseline that a careful programmer would write: one {@code long[]} for the whole level, a bit per pixel. */
final class FlatBits {
    private final int width;
    private final int height;
    private final int wordsPerRow;
    private final long[] words;

    /** Copies a terrain whose bounds start at (0, 0). */
    FlatBits(Terrain terrain) {
        width = terrain.width();
        height = terrain.height();
        // The spare word lets a shifted row read its right-hand neighbour without a test.
        wordsPerRow = (width + 63) / 64 + 1;
        words = new long[wordsPerRow * height];
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x += 64) {
                words[y * wordsPerRow + x / 64] = terrain.rowBits(x, y);
            }
        }
    }

    /** False outside the bounds, as for a mask. */
    boolean isSolid(int x, int y) {
        return x >= 0 && x < width && y >= 0 && y < height && (words[y * wordsPerRow + (x >> 6)] >>> x & 1) != 0;
    }

    /** Tests a sprite of one word per row, which must lie inside the bounds. */
    boolean overlaps(long[] spriteRows, int x, int y) {
        int word = y * wordsPerRow + (x >> 6);
        for (long spriteRow : spriteRows) {
            long shifted = (words[word] >>> x) | (words[word + 1] << 1 << ~x);
            if ((shifted & spriteRow) != 0) {
                return true;
            }
            word += wordsPerRow;
        }
        return false;
    }
}
