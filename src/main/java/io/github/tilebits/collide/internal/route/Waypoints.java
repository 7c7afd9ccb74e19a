package io.github.tilebits.collide.internal.route;

import io.github.tilebits.internal.util.Scalars;
import java.util.Arrays;

/**
 * The routes of all members, as points that each name the next. Routes that meet share the rest, so those of one goal
 * form a tree. A point never changes once it is added.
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
    private static final int FIELDS = 6;

    private static final int MIN_GARBAGE = 1024;

    private double[] fields = new double[64 * FIELDS];
    private int size;
    private int sizeAfterSweep;

    // These only save time.
    private double[] swept = new double[0];
    private long[] marks = new long[64];
    private long mark;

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

    /** The same, each times the cost of its ground. */
    public double cost(int point) {
        return fields[point * FIELDS + COST];
    }

    public int next(int point) {
        return (int) fields[point * FIELDS + NEXT];
    }

    /** The cost of the ground from a point to the next, or {@link #LINK}. */
    public int legCost(int point) {
        return (int) fields[point * FIELDS + LEG_COST];
    }

    /** Starts a round of {@link #visit}s. */
    public void forgetVisits() {
        mark++;
    }

    public boolean isVisited(int point) {
        return marks[point] == mark;
    }

    public void visit(int point) {
        marks[point] = mark;
    }

    /** If it returns true, each point that is in use must be passed to {@link #keep}. All others are dropped. */
    public boolean beginSweep() {
        if (size < 2 * sizeAfterSweep + MIN_GARBAGE) {
            return false;
        }
        double[] old = fields;
        fields = swept.length < old.length ? new double[old.length] : swept;
        swept = old;
        size = 0;
        sizeAfterSweep = 0;
        return true;
    }

    /** Returns the point's new number. The old place of a kept point has its new number, negated, as its length. */
    public int keep(int first) {
        for (int point = first; point != NONE && swept[point * FIELDS + LENGTH] >= 0; ) {
            int next = (int) swept[point * FIELDS + NEXT];
            System.arraycopy(swept, point * FIELDS, fields, size * FIELDS, FIELDS);
            swept[point * FIELDS + LENGTH] = ~size;
            boolean isNextKept = next == NONE || swept[next * FIELDS + LENGTH] < 0;
            fields[size * FIELDS + NEXT] = isNextKept ? newNumber(next) : size + 1;
            sizeAfterSweep = ++size;
            point = next;
        }
        return newNumber(first);
    }

    public void copyFrom(Waypoints saved) {
        reserve(saved.size);
        System.arraycopy(saved.fields, 0, fields, 0, saved.size * FIELDS);
        size = saved.size;
        sizeAfterSweep = saved.sizeAfterSweep;
    }

    int add(double x, double y, int next, int legCost, double cost) {
        reserve(size + 1);
        int at = size * FIELDS;
        double leg = next == NONE || legCost == LINK ? 0 : Scalars.length(x(next) - x, y(next) - y);
        fields[at + X] = x;
        fields[at + Y] = y;
        fields[at + LENGTH] = next == NONE ? 0 : length(next) + leg;
        fields[at + COST] = cost;
        fields[at + NEXT] = next;
        fields[at + LEG_COST] = legCost;
        return size++;
    }

    private int newNumber(int point) {
        return point == NONE ? NONE : ~(int) swept[point * FIELDS + LENGTH];
    }

    private void reserve(int points) {
        if (points * FIELDS > fields.length) {
            fields = Arrays.copyOf(fields, 2 * points * FIELDS);
        }
        if (points > marks.length) {
            marks = Arrays.copyOf(marks, 2 * points);
        }
    }
}
