package io.github.tilebits.nav;

import io.github.tilebits.internal.util.Require;
import io.github.tilebits.internal.util.World;
import io.github.tilebits.nav.internal.Polyline;

/**
 * The points, in pixels, that a body's centre passes in straight lines. Keep one and let a {@link Navigator} fill it
 * again and again, or {@link #set} points of your own.
 *
 * <p>Point 0 is the start. From inside a wall, point 1 is the closest open point. No point repeats the one before it,
 * so a route to where the walker already stands has one point.
 */
public final strictfp class Route {
    /** How near a route gets to its goal. */
    public enum Outcome {
        /** It ends at the goal. */
        REACHED,

        /** The goal is blocked or cut off, and the route ends as near to it as the navigator can get. */
        NEAREST,

        /** There is no route, and no points. */
        NONE
    }

    final Polyline line = new Polyline();

    /** An empty route, with the outcome {@link Outcome#NONE}. */
    public Route() {}

    /** How many points there are, the start included. */
    public int size() {
        return line.size();
    }

    /** The x of a point, from 0 to {@code size() - 1}. */
    public double x(int point) {
        Require.between("point", point, 0, size() - 1L);
        return line.x(point);
    }

    /** The y of a point, from 0 to {@code size() - 1}. */
    public double y(int point) {
        Require.between("point", point, 0, size() - 1L);
        return line.y(point);
    }

    /** The length in pixels. */
    public double length() {
        return line.length();
    }

    /** Whether it reaches the goal. */
    public Outcome outcome() {
        if (line.size() == 0) {
            return Outcome.NONE;
        }
        return line.isPartial() ? Outcome.NEAREST : Outcome.REACHED;
    }

    /** How many pixels short of the goal it ends, in a straight line. 0 unless the outcome is {@code NEAREST}. */
    public double shortfall() {
        return line.shortfall();
    }

    /**
     * Whether the body overlapped a wall or the outside at the start, so that the first leg is its step out. One that
     * only touches a wall is not inside.
     */
    public boolean startedInside() {
        return line.startedInside();
    }

    /** The points as x, y, x, y and so on, in a new array. */
    public double[] toArray() {
        double[] xy = new double[2 * size()];
        for (int i = 0; i < size(); i++) {
            xy[2 * i] = line.x(i);
            xy[2 * i + 1] = line.y(i);
        }
        return xy;
    }

    /**
     * Takes points of your own, as for a patrol path or in your own {@link Navigator}. They are copied, less any that
     * repeats the one before it. It allocates nothing once it has held a route as long.
     *
     * @param xy x, y, x, y and so on, in pixels
     * @param pointCount how many points to take from the front of it: 0 for {@code NONE}, and otherwise at least 1
     * @param shortfall in pixels; 0 unless the outcome is {@code NEAREST}
     * @throws IllegalArgumentException if those do not agree, or a coordinate is NaN or beyond ±4,194,304
     */
    public void set(double[] xy, int pointCount, Outcome outcome, double shortfall) {
        set(xy, pointCount, outcome, shortfall, false);
    }

    /** As {@link #set(double[], int, Outcome, double)}, and also sets {@link #startedInside}. */
    public void set(double[] xy, int pointCount, Outcome outcome, double shortfall, boolean startedInside) {
        Require.between("pointCount", pointCount, 0, xy.length / 2);
        requireAgreement(pointCount, outcome, shortfall, startedInside);
        for (int i = 0; i < 2 * pointCount; i++) {
            if (!World.contains(xy[i])) {
                Require.inWorld("xy[" + i + "]", xy[i]);
            }
        }
        line.clear();
        for (int i = 0; i < pointCount; i++) {
            line.add(xy[2 * i], xy[2 * i + 1]);
        }
        if (outcome == Outcome.NEAREST) {
            line.markPartial(shortfall);
        }
        if (startedInside) {
            line.markStartedInside();
        }
    }

    private static void requireAgreement(int pointCount, Outcome outcome, double shortfall, boolean startedInside) {
        boolean isNone = outcome.equals(Outcome.NONE);
        if (isNone != (pointCount == 0)) {
            throw Require.failure("pointCount", (isNone ? "0" : "at least 1") + " for " + outcome, pointCount);
        }
        Require.finite("shortfall", shortfall);
        Require.notNegative("shortfall", shortfall);
        if (outcome != Outcome.NEAREST && shortfall != 0) {
            throw Require.failure("shortfall", "0 for " + outcome, shortfall);
        }
        if (isNone && startedInside) {
            throw Require.failure("startedInside", "false for NONE", true);
        }
    }

    /** Becomes a copy of another route, for rollback. It allocates nothing once it has held a route as long. */
    public void copyFrom(Route saved) {
        line.copyFrom(saved.line);
    }

    @Override
    public String toString() {
        StringBuilder text = new StringBuilder(outcome().name());
        for (int i = 0; i < size(); i++) {
            text.append(" (").append(x(i)).append(", ").append(y(i)).append(')');
        }
        return text.toString();
    }
}
