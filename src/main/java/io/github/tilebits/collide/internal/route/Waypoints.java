package io.github.tilebits.collide.internal.route;

import io.github.tilebits.internal.util.Scalars;
import java.util.Arrays;

/**
 * Routes, as numbered points that each name the next. Routes that meet share the rest, so those of one goal form a
 * tree. A search grows such a tree, and the crowd {@linkplain #take takes} the branches that its members need.
 */
public final strictfp class Waypoints {
    /** What follows the last point. */
    public static final int NONE = -1;

    /** The cost of a leg that is a link. */
    public static final int LINK = 0;

    private static final int X = 0;
    private static final int Y = 1;
    private static final int LENGTH = 2;
    private static final int COST = 3;
    private static final int NEXT = 4;
    private static final int LEG_COST = 5;

    /** The last step in which the way on from the point was found clear. */
    private static final int CLEAR_IN_STEP = 6;

    /** The number that the point has where it was taken to, or {@link #NONE}. */
    private static final int COPY = 7;

    private static final int FIELDS = 8;

    private double[] fields = new double[0];
    private int size;

    public int size() {
        return size;
    }

    public void clear() {
        size = 0;
    }

    public double x(int point) {
        return fields[point * FIELDS + X];
    }

    public double y(int point) {
        return fields[point * FIELDS + Y];
    }

    /** The pixels from a point to the goal. */
    public double length(int point) {
        return fields[point * FIELDS + LENGTH];
    }

    public double distanceFrom(double x, double y, int point) {
        return Scalars.length(x(point) - x, y(point) - y);
    }

    /** The cost of the whole way from a place that sees a point over ground of one cost. */
    public double costFrom(double x, double y, int point, int groundCost) {
        return distanceFrom(x, y, point) * groundCost + fields[point * FIELDS + COST];
    }

    public int next(int point) {
        return (int) fields[point * FIELDS + NEXT];
    }

    /** The cost of the ground from a point to the next, or {@link #LINK}. */
    public int legCost(int point) {
        return (int) fields[point * FIELDS + LEG_COST];
    }

    public boolean isClearIn(long step, int point) {
        return fields[point * FIELDS + CLEAR_IN_STEP] == (double) step;
    }

    public void noteClearIn(long step, int point) {
        fields[point * FIELDS + CLEAR_IN_STEP] = (double) step;
    }

    /** Copies a route from elsewhere, as far as no earlier call has, and returns its first point here. */
    public int take(Waypoints from, int first) {
        for (int point = first; point != NONE && from.copyOf(point) == NONE; point = from.next(point)) {
            int next = from.next(point);
            reserve(size + 1);
            System.arraycopy(from.fields, point * FIELDS, fields, size * FIELDS, FIELDS);
            fields[size * FIELDS + NEXT] = next == NONE || from.copyOf(next) != NONE ? from.copyOf(next) : size + 1;
            from.fields[point * FIELDS + COPY] = size++;
        }
        return from.copyOf(first);
    }

    public void copyFrom(Waypoints saved) {
        reserve(saved.size);
        System.arraycopy(saved.fields, 0, fields, 0, saved.size * FIELDS);
        size = saved.size;
    }

    public void reserve(int points) {
        if (points * FIELDS > fields.length) {
            fields = Arrays.copyOf(fields, Math.max(points * FIELDS, 2 * fields.length));
        }
    }

    /** A point that sees another over ground of a cost; that one itself if it lies there. */
    int addBend(double x, double y, int next, int groundCost) {
        return x == x(next) && y == y(next) ? next : add(x, y, next, groundCost, costFrom(x, y, next, groundCost));
    }

    /** A point that stands for one of some routes. What they take from here joins them there. */
    int addJoin(Waypoints routes, int point) {
        int join = add(routes.x(point), routes.y(point), NONE, 1, routes.fields[point * FIELDS + COST]);
        fields[join * FIELDS + LENGTH] = routes.length(point);
        fields[join * FIELDS + COPY] = point;
        return join;
    }

    /** @param cost of the whole way from the new point */
    int add(double x, double y, int next, int legCost, double cost) {
        reserve(size + 1);
        int at = size * FIELDS;
        fields[at + X] = x;
        fields[at + Y] = y;
        fields[at + LENGTH] = next == NONE ? 0 : length(next) + (legCost == LINK ? 0 : distanceFrom(x, y, next));
        fields[at + COST] = cost;
        fields[at + NEXT] = next;
        fields[at + LEG_COST] = legCost;
        fields[at + CLEAR_IN_STEP] = 0;
        fields[at + COPY] = NONE;
        return size++;
    }

    private int copyOf(int point) {
        return point == NONE ? NONE : (int) fields[point * FIELDS + COPY];
    }
}
