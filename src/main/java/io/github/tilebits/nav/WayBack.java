package io.github.tilebits.nav;

import io.github.tilebits.internal.util.Require;
import io.github.tilebits.internal.util.Scalars;

/**
 * Where a {@link Walker}'s body was last on its route. One that cuts a corner can slide to the wrong side of a thin
 * wall, and is then led back to there.
 */
final strictfp class WayBack {
    /** How many numbers it adds to a saved walk. */
    static final int SAVED_LENGTH = 5;

    /** How often on one route a body is led back. One that a door or another body stops must give up. */
    private static final int MAX_RETURNS = 3;

    /** In pixels. A body that is further away did not get there by cutting a corner. */
    private static final double MAX_LENGTH = 48;

    double x;
    double y;

    /** The point that the body was heading for there. */
    int next;

    /** How often on this route the body was led back, or sent back to the point that it had before a push. */
    int returns;

    boolean isReturning;

    void mark(double newX, double newY, int newNext) {
        x = newX;
        y = newY;
        next = newNext;
    }

    double distanceFrom(double fromX, double fromY) {
        return Scalars.length(x - fromX, y - fromY);
    }

    /** Starts to lead a body back, unless it is too far away or has had its tries. */
    void startFrom(double fromX, double fromY) {
        isReturning = returns < MAX_RETURNS && distanceFrom(fromX, fromY) <= MAX_LENGTH;
        returns += isReturning ? 1 : 0;
    }

    void copyFrom(WayBack other) {
        mark(other.x, other.y, other.next);
        returns = other.returns;
        isReturning = other.isReturning;
    }

    void save(double[] saved, int at) {
        System.arraycopy(new double[] {x, y, next, returns, isReturning ? 1 : 0}, 0, saved, at, SAVED_LENGTH);
    }

    /** Changes nothing if it refuses the numbers. */
    void restore(double[] saved, int at, int maxNext) {
        Require.inWorld("the saved x of the way back", saved[at]);
        Require.inWorld("the saved y of the way back", saved[at + 1]);
        Require.within("the saved point of the way back", saved[at + 2], 0, maxNext);
        Require.within("the saved returns", saved[at + 3], 0, MAX_RETURNS);
        mark(saved[at], saved[at + 1], (int) saved[at + 2]);
        returns = (int) saved[at + 3];
        isReturning = saved[at + 4] != 0;
    }
}
