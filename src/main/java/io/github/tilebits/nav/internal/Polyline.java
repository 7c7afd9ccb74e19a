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

    /** How far along x the leg to a point goes. That to point 0 has no length. */
    public double legX(int end) {
        return x(end) - x(Math.max(0, end - 1));
    }

    public double legY(int end) {
        return y(end) - y(Math.max(0, end - 1));
    }

    /** How far along the leg to a point, from 0 to 1, it comes nearest to a place. */
    public double shareOfLeg(int end, double x, double y) {
        int start = Math.max(0, end - 1);
        return Segments.nearestFraction(legX(end), legY(end), x - x(start), y - y(start));
    }

    public double xOnLeg(int end, double share) {
        return x(Math.max(0, end - 1)) + share * legX(end);
    }

    public double yOnLeg(int end, double share) {
        return y(Math.max(0, end - 1)) + share * legY(end);
    }

    public double distanceToLeg(int end, double x, double y) {
        return Segments.distance(x, y, xOnLeg(end, 0), yOnLeg(end, 0), x(end), y(end));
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
        keepUpTo(size - 1, point);
    }

    /** Keeps the first points, as a route that reaches its goal. */
    public void endAt(int point) {
        isPartial = false;
        shortfall = 0;
        keepUpTo(point, -1);
    }

    private void keepUpTo(int last, int leftOut) {
        size = 0;
        length = 0;
        for (int point = 0; point <= last; point++) {
            if (point != leftOut) {
                add(x(point), y(point));
            }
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
