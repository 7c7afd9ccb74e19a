package io.github.tilebits.masks;

import io.github.tilebits.internal.util.Require;
import io.github.tilebits.masks.internal.Contour;

/**
 * A closed polygon of an {@link Outline}, whose points are corners of pixels. It has at least four points, does not
 * repeat the first at the end, and never touches itself. It cannot be changed.
 */
public final strictfp class Ring {
    private final int[] xs;
    private final int[] ys;

    Ring(Contour contour) {
        xs = contour.xs;
        ys = contour.ys;
    }

    /** The number of points. */
    public int size() {
        return xs.length;
    }

    /** The x of a point, in pixels. */
    public double x(int index) {
        Require.between("index", index, 0, size() - 1L);
        return xs[index];
    }

    /** The y of a point, in pixels. */
    public double y(int index) {
        Require.between("index", index, 0, size() - 1L);
        return ys[index];
    }

    /** The area inside, in square pixels. It is positive for a hole too. */
    public double area() {
        long twice = 0;
        for (int i = 0, before = size() - 1; i < size(); before = i++) {
            twice += (long) xs[before] * ys[i] - (long) xs[i] * ys[before];
        }
        return Math.abs(twice) / 2.0;
    }

    /** A new array x0, y0, x1, y1, … in pixels, as {@link MaskDrawing#fillPolygon} takes. */
    public double[] toArray() {
        double[] xy = new double[2 * size()];
        for (int i = 0; i < size(); i++) {
            xy[2 * i] = xs[i];
            xy[2 * i + 1] = ys[i];
        }
        return xy;
    }

    /**
     * A new array x0, y0, x1, y1, … in another unit, as a Box2D chain takes.
     *
     * @param unitsPerPixel such as 1 / 32.0 for 32 pixels to the metre; above 0
     */
    public float[] toFloatArray(double unitsPerPixel) {
        Require.finite("unitsPerPixel", unitsPerPixel);
        if (unitsPerPixel <= 0) {
            throw Require.failure("unitsPerPixel", "above 0", unitsPerPixel);
        }
        float[] xy = new float[2 * size()];
        for (int i = 0; i < size(); i++) {
            xy[2 * i] = (float) (xs[i] * unitsPerPixel);
            xy[2 * i + 1] = (float) (ys[i] * unitsPerPixel);
        }
        return xy;
    }
}
