package io.github.tilebits.masks;

import io.github.tilebits.internal.util.Require;

/**
 * A closed polygon of an {@link Outline}, whose points are corners of pixels. It has at least four points, does not
 * repeat the first at the end, and never touches itself. It cannot be changed.
 */
public final strictfp class Ring {
    private final int[] corners;

    Ring(int[] corners) {
        this.corners = corners;
    }

    /** The number of points. */
    public int size() {
        return corners.length / 2;
    }

    /** The x of a point, in pixels. */
    public double x(int index) {
        Require.between("index", index, 0, size() - 1L);
        return corners[2 * index];
    }

    /** The y of a point, in pixels. */
    public double y(int index) {
        Require.between("index", index, 0, size() - 1L);
        return corners[2 * index + 1];
    }

    /** The area inside, in square pixels. It is positive for a hole too. */
    public double area() {
        long twice = 0;
        for (int i = 0, before = corners.length - 2; i < corners.length; before = i, i += 2) {
            twice += (long) corners[before] * corners[i + 1] - (long) corners[i] * corners[before + 1];
        }
        return Math.abs(twice) / 2.0;
    }

    /** A new array x0, y0, x1, y1, … in pixels, as {@link MaskDrawing#fillPolygon} takes. */
    public double[] toArray() {
        double[] xy = new double[corners.length];
        for (int i = 0; i < xy.length; i++) {
            xy[i] = corners[i];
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
        float[] xy = new float[corners.length];
        for (int i = 0; i < xy.length; i++) {
            xy[i] = (float) (corners[i] * unitsPerPixel);
        }
        return xy;
    }
}
