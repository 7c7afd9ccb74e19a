package io.github.tilebits.maps;

import io.github.tilebits.internal.util.Require;

/** The pixels that an {@link ImageDecoder} returns. */
public final class ArgbImage {
    final int[] argb;
    final int width;
    final int height;

    /**
     * Wraps an array of pixels without copying it.
     *
     * @param argb {@code width * height} pixels, row by row from the top, as {@code 0xAARRGGBB} and not premultiplied.
     *     {@code Integer.rotateRight(rgba, 8)} makes such a pixel of one of libGDX's.
     */
    public ArgbImage(int[] argb, int width, int height) {
        Require.size(width, height);
        if (argb.length != (long) width * height) {
            throw Require.failure("argb.length", "width * height, " + (long) width * height, argb.length);
        }
        this.argb = argb;
        this.width = width;
        this.height = height;
    }

    /** An image with a converted copy of {@code 0xRRGGBBAA} pixels, as libGDX has them. */
    public static ArgbImage fromRgba(int[] rgba, int width, int height) {
        int[] argb = new int[rgba.length];
        for (int i = 0; i < rgba.length; i++) {
            argb[i] = Integer.rotateRight(rgba[i], 8);
        }
        return new ArgbImage(argb, width, height);
    }
}
