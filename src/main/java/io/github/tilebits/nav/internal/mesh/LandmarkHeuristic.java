package io.github.tilebits.nav.internal.mesh;

import io.github.tilebits.internal.util.IntTable;
import io.github.tilebits.internal.util.Scalars;
import java.util.Arrays;

/**
 * The ALT heuristic (A*, landmarks and the triangle inequality; Goldberg and Harrelson, 2005) for one query. Two points
 * are at least as far apart as their distances from a landmark differ. Unlike in the paper, the start and goal are not
 * nodes of the graph, so their distances come from the corners that they see.
 *
 * <p>Once walls have been added, those may no longer include the corner that led to the landmark. The goal's distance
 * is then known only to lie in a range, whose nearer end is used.
 */
final strictfp class LandmarkHeuristic {
    /** How many landmarks a query uses: those that give the highest bound at its start. */
    private static final int ACTIVE_LANDMARKS = 4;

    /** Subtracted from an estimate, in units, to cover the rounding of the distances. */
    private static final int SLACK = 4;

    private final Corners corners;
    private final LandmarkTable table;
    private final int[] toStart = new int[LandmarkTable.MAX_LANDMARKS];

    /** By landmark, the ends of that range. They are equal until walls are added. */
    private final int[] leastToGoal = new int[LandmarkTable.MAX_LANDMARKS];

    private final int[] mostToGoal = new int[LandmarkTable.MAX_LANDMARKS];

    private final int[] active = new int[ACTIVE_LANDMARKS];
    private final int[] activeLeast = new int[ACTIVE_LANDMARKS];
    private final int[] activeMost = new int[ACTIVE_LANDMARKS];

    LandmarkHeuristic(Corners corners, LandmarkTable table) {
        this.corners = corners;
        this.table = table;
    }

    /** Takes the corners that are in sight of the goal. */
    void setGoal(int x, int y, IntTable seen) {
        boundFromAbove(x, y, seen, mostToGoal);
        if (table.isOutdated) {
            boundFromBelow(x, y, seen, leastToGoal);
        } else {
            System.arraycopy(mostToGoal, 0, leastToGoal, 0, table.count);
        }
    }

    /** Takes the corners that are in sight of the start, and readies {@link #lowerBound}. */
    void setStart(int x, int y, IntTable seen) {
        boundFromAbove(x, y, seen, toStart);
        for (int i = 0; i < ACTIVE_LANDMARKS && table.count > 0; i++) {
            int best = 0;
            for (int landmark = 1; landmark < table.count; landmark++) {
                if (boundAtStart(landmark) > boundAtStart(best)) {
                    best = landmark;
                }
            }
            active[i] = best;
            activeLeast[i] = leastToGoal[best];
            activeMost[i] = mostToGoal[best];
            toStart[best] = mostToGoal[best];
        }
    }

    int lowerBound(int corner) {
        if (table.count == 0 || !isMeasured(corner)) {
            return 0;
        }
        int bound = 0;
        for (int i = 0; i < ACTIVE_LANDMARKS; i++) {
            int distance = table.distance(corner, active[i]);
            bound = Math.max(bound, Math.max(distance - activeMost[i], activeLeast[i] - distance));
        }
        return bound - SLACK;
    }

    private int boundAtStart(int landmark) {
        return Math.max(toStart[landmark] - mostToGoal[landmark], leastToGoal[landmark] - toStart[landmark]);
    }

    private boolean isMeasured(int corner) {
        return !table.isOutdated || corners.isFromBaseline(corner);
    }

    /** A point is no further from a landmark than by way of any corner that it sees. */
    private void boundFromAbove(int x, int y, IntTable seen, int[] bounds) {
        Arrays.fill(bounds, Integer.MAX_VALUE);
        for (int i = 0; i < seen.size() && table.count > 0; i++) {
            int corner = seen.get(i);
            if (isMeasured(corner)) {
                int leg = leg(corner, x, y);
                for (int landmark = 0; landmark < table.count; landmark++) {
                    // The leg is added last, so that the sum cannot overflow.
                    bounds[landmark] = Math.min(bounds[landmark] - leg, table.distance(corner, landmark)) + leg;
                }
            }
        }
    }

    /** No corner that sees a point is further from a landmark than by way of that point. */
    private void boundFromBelow(int x, int y, IntTable seen, int[] bounds) {
        Arrays.fill(bounds, 0);
        for (int i = 0; i < seen.size(); i++) {
            int corner = seen.get(i);
            if (isMeasured(corner)) {
                int leg = leg(corner, x, y);
                for (int landmark = 0; landmark < table.count; landmark++) {
                    bounds[landmark] = Math.max(bounds[landmark], table.distance(corner, landmark) - leg);
                }
            }
        }
    }

    private int leg(int corner, int x, int y) {
        return (int) Scalars.length(corners.x(corner) - x, corners.y(corner) - y);
    }
}
