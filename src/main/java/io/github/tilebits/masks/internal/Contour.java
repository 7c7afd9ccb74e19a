package io.github.tilebits.masks.internal;

/** A closed polygon whose points are corners of pixels. The first point is not repeated at the end. */
public final class Contour {
    public final int[] xs;
    public final int[] ys;

    Contour(int[] xs, int[] ys) {
        this.xs = xs;
        this.ys = ys;
    }

    int size() {
        return xs.length;
    }
}
