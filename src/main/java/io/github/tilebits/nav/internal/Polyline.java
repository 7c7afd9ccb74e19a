package io.github.tilebits.nav.internal;

import io.github.tilebits.internal.util.Scalars;
import java.util.Arrays;

/** The points of a route, in pixels. Planners write into it, and the public {@code Route} wraps it. */
public final strictfp class Polyline {
    private double[] points = new double[64];
    private int size;
    private double length;
    private boolean isPartial;
    private double shortfall;
    private boolean startedInside;

    /** 0 if there is no route. */
    public int size() {
        return size;
    }

    public double x(int point) {
        return points[2 * point];
    }

    public double y(int point) {
        return points[2 * point + 1];
    }

    public double length() {
        return length;
    }

    /** Whether it stops short of its goal. */
    public boolean isPartial() {
        return isPartial;
    }

    public double shortfall() {
        return shortfall;
    }

    /** Whether the first leg is the step out of a wall. */
    public boolean startedInside() {
        return startedInside;
    }

    public void copyFrom(Polyline saved) {
        if (points.length < 2 * saved.size) {
            points = new double[saved.points.length];
        }
        System.arraycopy(saved.points, 0, points, 0, 2 * saved.size);
        size = saved.size;
        length = saved.length;
        isPartial = saved.isPartial;
        shortfall = saved.shortfall;
        startedInside = saved.startedInside;
    }

    public void clear() {
        size = 0;
        length = 0;
        isPartial = false;
        shortfall = 0;
        startedInside = false;
    }

    /** Ignores a point that repeats the last. */
    public void add(double x, double y) {
        if (size > 0) {
            if (x == points[2 * size - 2] && y == points[2 * size - 1]) {
                return;
            }
            length += Scalars.length(x - points[2 * size - 2], y - points[2 * size - 1]);
        }
        if (2 * size == points.length) {
            points = Arrays.copyOf(points, 4 * size);
        }
        points[2 * size] = x;
        points[2 * size + 1] = y;
        size++;
    }

    public void remove(int point) {
        int oldSize = size;
        size = 0;
        length = 0;
        for (int i = 0; i < oldSize; i++) {
            if (i != point) {
                add(points[2 * i], points[2 * i + 1]);
            }
        }
    }

    /** Keeps the first points, as a route that reaches its goal. */
    public void endAt(int point) {
        size = 0;
        length = 0;
        isPartial = false;
        shortfall = 0;
        for (int i = 0; i <= point; i++) {
            add(points[2 * i], points[2 * i + 1]);
        }
    }

    public void markStartedInside() {
        startedInside = true;
    }

    public void markPartial(double distanceToGoal) {
        isPartial = true;
        shortfall = distanceToGoal;
    }
}
