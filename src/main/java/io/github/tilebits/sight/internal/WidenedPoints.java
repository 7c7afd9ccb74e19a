package io.github.tilebits.sight.internal;

/** A reusable copy, as {@code double}s, of points that a game keeps as {@code float}s. */
public final strictfp class WidenedPoints {
    public double[] xs = new double[0];
    public double[] ys = new double[0];

    public void set(float[] narrowXs, float[] narrowYs, int count) {
        if (xs.length < count) {
            xs = new double[2 * count];
            ys = new double[2 * count];
        }
        for (int i = 0; i < count; i++) {
            xs[i] = narrowXs[i];
            ys[i] = narrowYs[i];
        }
    }
}
