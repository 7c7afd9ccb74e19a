package io.github.tilebits.nav;

import io.github.tilebits.internal.Require;

/**
 * Moves a point along a {@link Route} by distance, round its bends and never past its end. All lengths are in pixels. A
 * walker allocates nothing once it has held its longest route.
 */
public final strictfp class Walker {
    private double[] xs = new double[32];
    private double[] ys = new double[32];
    private int size;

    /** The point that it makes for, or {@link #size} once it has arrived. */
    private int next;

    /** The point that it made for before its last step, which a body that was held up may not have reached. */
    private int nextBeforeStep;

    private double x;
    private double y;
    private double headingX;
    private double headingY;

    /** A walker that stands at (0, 0), and has arrived. */
    public Walker() {}

    /** Copies a route and stands at its start. An empty route stops the walker where it is. */
    public void follow(Route route) {
        resize(route.size());
        for (int point = 0; point < size; point++) {
            xs[point] = route.x(point);
            ys[point] = route.y(point);
        }
        next = 0;
        if (size > 0) {
            x = xs[0];
            y = ys[0];
        }
        advance(0);
    }

    /** Takes over another walker's route, place and heading, for rollback. The two then walk alike, but apart. */
    public void copyFrom(Walker saved) {
        resize(saved.size);
        System.arraycopy(saved.xs, 0, xs, 0, size);
        System.arraycopy(saved.ys, 0, ys, 0, size);
        next = saved.next;
        nextBeforeStep = saved.nextBeforeStep;
        x = saved.x;
        y = saved.y;
        headingX = saved.headingX;
        headingY = saved.headingY;
    }

    private void resize(int newSize) {
        size = newSize;
        if (size > xs.length) {
            xs = new double[2 * size];
            ys = new double[2 * size];
        }
    }

    /** Walks on by a distance of at least 0, or to the end if that is nearer. */
    public void advance(double distance) {
        Require.notNegative("distance", distance);
        nextBeforeStep = next;
        for (double left = distance; next < size; next++) {
            double gap = Units.distance(xs[next] - x, ys[next] - y);
            if (gap > 0) {
                headingX = (xs[next] - x) / gap;
                headingY = (ys[next] - y) / gap;
            }
            if (gap > left) {
                x += headingX * left;
                y += headingY * left;
                return;
            }
            x = xs[next];
            y = ys[next];
            left -= gap;
        }
    }

    /**
     * Walks on from where a body's centre really is, which then should move to {@link #x()} and {@link #y()}. A body
     * that was held up skips no bend, and one that was pushed aside makes straight for the next.
     */
    public void advanceFrom(double x, double y, double distance) {
        Require.inWorld("x", x);
        Require.inWorld("y", y);
        Require.notNegative("distance", distance);
        boolean keptUp = Units.distance(x - this.x, y - this.y) * Units.PER_PIXEL < 1;
        this.x = x;
        this.y = y;
        if (!keptUp && size > 0) {
            next = endOfNearestLeg(Math.min(nextBeforeStep, size - 1), Math.min(next, size - 1));
        }
        advance(distance);
    }

    /** Ties go to the earlier leg, since the later may lie round a corner. */
    private int endOfNearestLeg(int first, int last) {
        int nearest = first;
        for (int point = first + 1; point <= last; point++) {
            if (distanceToLeg(point) < distanceToLeg(nearest)) {
                nearest = point;
            }
        }
        return nearest;
    }

    private double distanceToLeg(int end) {
        int start = Math.max(0, end - 1);
        double dx = xs[end] - xs[start];
        double dy = ys[end] - ys[start];
        double along = Segments.nearestFraction(dx, dy, x - xs[start], y - ys[start]);
        return along == 1
                ? Units.distance(xs[end] - x, ys[end] - y)
                : Units.distance(xs[start] + along * dx - x, ys[start] + along * dy - y);
    }

    /** The x at which it stands. */
    public double x() {
        return x;
    }

    /** The y at which it stands. */
    public double y() {
        return y;
    }

    /**
     * The x of the unit vector that it faces along. It keeps its last heading when it stops, and starts with (0, 0).
     */
    public double headingX() {
        return headingX;
    }

    /** The y of that vector. */
    public double headingY() {
        return headingY;
    }

    /** How far it still has to walk. */
    public double remaining() {
        double length = hasArrived() ? 0 : Units.distance(xs[next] - x, ys[next] - y);
        for (int point = next + 1; point < size; point++) {
            length += Units.distance(xs[point] - xs[point - 1], ys[point] - ys[point - 1]);
        }
        return length;
    }

    /** Whether it is at the route's end, which is short of the goal if the route was {@code NEAREST}. */
    public boolean hasArrived() {
        return next == size;
    }
}
