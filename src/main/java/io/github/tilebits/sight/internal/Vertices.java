package io.github.tilebits.sight.internal;

import java.util.Arrays;

/** A polygon that leaves out a vertex which repeats the one before, or lies inside a straight edge. */
final strictfp class Vertices {
    /** Smaller distances come from rounding, as where the edge of a cone passes through a corner. */
    private static final double SAME = 1e-4;

    private double[] xy = new double[256];
    private int size;
    private boolean isClosed;

    void clear() {
        size = 0;
        isClosed = false;
    }

    boolean isClosed() {
        return isClosed;
    }

    int size() {
        return size;
    }

    double x(int i) {
        return xy[2 * i];
    }

    double y(int i) {
        return xy[(2 * i) + 1];
    }

    void add(double x, double y) {
        if (size > 0 && isAt(size - 1, x, y)) {
            return;
        }
        if (size > 1 && isBetween(size - 2, size - 1, x, y)) {
            size--;
        }
        if (2 * size == xy.length) {
            xy = Arrays.copyOf(xy, 4 * size);
        }
        xy[2 * size] = x;
        xy[(2 * size) + 1] = y;
        size++;
    }

    /** Joins the last vertex to the first. A polygon of fewer than three is emptied. */
    void close(boolean keepsFirst) {
        if (size > 1 && isAt(size - 1, x(0), y(0))) {
            size--;
        }
        if (size > 2 && isBetween(size - 2, size - 1, x(0), y(0))) {
            size--;
        }
        if (size > 2 && !keepsFirst && isBetween(size - 1, 0, x(1), y(1))) {
            size--;
            System.arraycopy(xy, 2, xy, 0, 2 * size);
        }
        size = size < 3 ? 0 : size;
        isClosed = true;
    }

    private boolean isAt(int i, double x, double y) {
        return Math.abs(x - x(i)) + Math.abs(y - y(i)) < SAME;
    }

    private boolean isBetween(int before, int middle, double x, double y) {
        double inX = x(middle) - x(before);
        double inY = y(middle) - y(before);
        double outX = x - x(middle);
        double outY = y - y(middle);
        double span = Math.abs(inX + outX) + Math.abs(inY + outY);
        return Math.abs((inX * outY) - (inY * outX)) < SAME * span && (inX * outX) + (inY * outY) > 0;
    }
}
