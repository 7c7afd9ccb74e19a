package io.github.tilebits.terrain;

import io.github.tilebits.internal.bits.Chunks;
import io.github.tilebits.internal.util.Require;

/** Converts between a mask and an image's pixels, one row after another. */
final class ImagePixels {
    private static final int MAX_PIXELS_WRITTEN = 1 << 26;

    private ImagePixels() {}

    static BitmapMask read(String name, int[] pixels, int width, int height, PixelRule solid, Down down) {
        Require.atLeast("width", width, 0);
        Require.atLeast("height", height, 0);
        if (pixels.length != (long) width * height) {
            throw Require.failure(name + ".length", "width * height, " + (long) width * height, pixels.length);
        }
        BitmapMask mask = new BitmapMask(width, height);
        Chunks chunks = mask.chunks;
        for (int line = 0; line < height; line++) {
            int y = RowOrder.rowOf(down, line, height);
            for (int x = 0; x < width; x += Long.SIZE) {
                long bits = 0;
                for (int bit = Math.min(Long.SIZE, width - x) - 1; bit >= 0; bit--) {
                    bits = (bits << 1) | (solid.test(pixels[line * width + x + bit]) ? 1 : 0);
                }
                chunks.orWord(x, y, bits);
            }
        }
        chunks.settleAll();
        return mask;
    }

    static int[] write(Chunks chunks, int solidArgb, int openArgb, Down down) {
        if ((long) chunks.width * chunks.height > MAX_PIXELS_WRITTEN) {
            String allowed = "at most " + MAX_PIXELS_WRITTEN + " pixels (crop the mask first)";
            throw Require.failure("width * height", allowed, chunks.width + " * " + chunks.height);
        }
        int[] pixels = new int[chunks.width * chunks.height];
        for (int line = 0; line < chunks.height; line++) {
            int y = chunks.minY + RowOrder.rowOf(down, line, chunks.height);
            for (int column = 0; column < chunks.width; column++) {
                pixels[line * chunks.width + column] = chunks.get(chunks.minX + column, y) ? solidArgb : openArgb;
            }
        }
        return pixels;
    }
}
