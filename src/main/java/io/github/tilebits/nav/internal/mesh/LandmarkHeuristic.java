package io.github.tilebits.nav.internal.mesh;

import io.github.tilebits.internal.util.IntTable;
import io.github.tilebits.internal.util.Scalars;
import java.util.Arrays;

/**
 * The ALT heuristic (A*, landmarks and the triangle inequality; Goldberg and Harrelson, 2005) for one query. Two points
 * are at least as far apart as their distances from a landmark differ. Unlike in the paper, the goal is not a node of
 * the graph, so its distances come from the corners that it sees.
 *
 * <p>Once walls have been added, those may no longer include the corner that led to the landmark. The goal's distance
 * is then known only to lie in a range, whose nearer end is used.
 */
final strictfp class LandmarkHeuristic {
    /** Subtracted from an estimate, in units, to cover the rounding of the distances. */
    private static final int SLACK = 4;

    private final Corners corners;
    private final LandmarkTable table;

    /** By landmark, the ends of that range. They are equal until walls are added. */
    private final int[] least = new int[LandmarkTable.MAX_LANDMARKS];

    private final int[] most = new int[LandmarkTable.MAX_LANDMARKS];

    LandmarkHeuristic(Corners corners, LandmarkTable table) {
        this.corners = corners;
        this.table = table;
    }

    /** Takes the corners in sight of the goal. Neither is further from a landmark than by way of the other. */
    void setGoal(int x, int y, IntTable seen) {
        Arrays.fill(least, 0);
        Arrays.fill(most, Integer.MAX_VALUE);
        for (int i = 0; i < seen.size(); i++) {
            int corner = seen.get(i);
            int leg = (int) Scalars.length(corners.x(corner) - x, corners.y(corner) - y);
            for (int landmark = table.countFor(corner) - 1; landmark >= 0; landmark--) {
                int distance = table.distance(corner, landmark);
                // The leg is added last, so that the sum cannot overflow.
                most[landmark] = Math.min(most[landmark] - leg, distance) + leg;
                least[landmark] = table.isOutdated ? Math.max(least[landmark], distance - leg) : most[landmark];
            }
        }
    }

    int lowerBound(int corner) {
        int bound = 0;
        for (int landmark = table.countFor(corner) - 1; landmark >= 0; landmark--) {
            int distance = table.distance(corner, landmark);
            bound = Math.max(bound, Math.max(distance - most[landmark], least[landmark] - distance));
        }
        return bound - SLACK;
    }
}
