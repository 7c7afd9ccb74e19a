package io.github.tilebits.masks.internal;

/** A shape in world pixels that gives its spans for each scanline. */
public abstract strictfp class ScanlineShape {
    final double left;
    final double top;
    final double right;
    final double bottom;

    /** Takes the bounding box of the points x0, y0, x1, y1, …, plus a margin, as the shape's extent. */
    ScanlineShape(double[] xy, double margin) {
        double minX = Double.POSITIVE_INFINITY;
        double minY = Double.POSITIVE_INFINITY;
        double maxX = Double.NEGATIVE_INFINITY;
        double maxY = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < xy.length; i += 2) {
            minX = Math.min(minX, xy[i]);
            minY = Math.min(minY, xy[i + 1]);
            maxX = Math.max(maxX, xy[i]);
            maxY = Math.max(maxY, xy[i + 1]);
        }
        left = minX - margin;
        top = minY - margin;
        right = maxX + margin;
        bottom = maxY + margin;
    }

    /** The pixels of a row whose centres are inside: a first x and an end x for each span, in rising order. */
    abstract int[] spans(int y);

    /** The first pixel whose centre is at or past a coordinate, kept within the world. */
    static int firstPixelFrom(double coordinate) {
        return Canvas.intoWorld((long) Math.ceil(coordinate - 0.5));
    }
}
