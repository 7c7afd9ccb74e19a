package io.github.tilebits.sight.internal;

import io.github.tilebits.internal.util.Fixed8;
import java.util.Arrays;

/** A polygon around an eye, in {@link Fixed8} units from it. */
public final strictfp class Vertices {
    /** Smaller distances come from rounding, as where the edge of a cone passes through a corner. */
    private static final double SAME = 1e-4;

    private double[] xy = new double[256];
    private int size;

    /** How many have been added. Until it is closed its size is 0, as it stays if a light is refused. */
    int added;

    public void clear() {
        size = 0;
        added = 0;
    }

    public int size() {
        return size;
    }

    public double x(int i) {
        return xy[2 * i];
    }

    public double y(int i) {
        return xy[(2 * i) + 1];
    }

    public void add(double x, double y) {
        if (2 * added == xy.length) {
            xy = Arrays.copyOf(xy, 4 * added);
        }
        set(added++, x, y);
    }

    /** Mirrors those from one on into another quadrant, and keeps them turning from +x towards +y. */
    void mirror(int first, int signX, int signY) {
        for (int i = first, j = added - 1; i <= j; i++, j--) {
            double x = x(i);
            double y = y(i);
            double otherX = x(j);
            double otherY = y(j);
            set(signX == signY ? j : i, signX * x, signY * y);
            set(signX == signY ? i : j, signX * otherX, signY * otherY);
        }
    }

    /** Leaves out each that repeats the one before, or lies inside a straight edge, and all if under three remain. */
    public void close(boolean keepsFirst) {
        for (int i = 0; i < added; i++) {
            if (size == 0 || !isAt(size - 1, x(i), y(i))) {
                size -= size > 1 && isBetween(size - 2, size - 1, x(i), y(i)) ? 1 : 0;
                set(size++, x(i), y(i));
            }
        }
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
    }

    private void set(int i, double x, double y) {
        xy[2 * i] = x;
        xy[(2 * i) + 1] = y;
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
