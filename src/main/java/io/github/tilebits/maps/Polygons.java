package io.github.tilebits.maps;

/** Polygons and point lists, stored as x, y pairs in one array. */
final strictfp class Polygons {
    private Polygons() {}

    static double[] rectangle(double x, double y, double width, double height) {
        return new double[] {x, y, x + width, y, x + width, y + height, x, y + height};
    }

    /** The smallest coordinate along an axis: 0 for x, 1 for y. */
    static double min(double[] points, int axis) {
        double min = Double.POSITIVE_INFINITY;
        for (int i = axis; i < points.length; i += 2) {
            min = Math.min(min, points[i]);
        }
        return min;
    }

    static double max(double[] points, int axis) {
        double max = Double.NEGATIVE_INFINITY;
        for (int i = axis; i < points.length; i += 2) {
            max = Math.max(max, points[i]);
        }
        return max;
    }

    static double span(double[] points, int axis) {
        return max(points, axis) - min(points, axis);
    }
}
