package io.github.tilebits.internal.util;

/** Fixed point with 8 fractional bits. Rays, light and routes are decided in whole units of 1/256 pixel. */
public final strictfp class Fixed8 {
    public static final int PER_PIXEL = 256;

    private Fixed8() {}

    /** For a coordinate within the world. Halves round to even. */
    public static int of(double pixels) {
        return (int) Doubles.round(pixels * PER_PIXEL);
    }

    public static double toPixels(int units) {
        return (double) units / PER_PIXEL;
    }
}
