package io.github.tilebits.nav.internal.mesh;

import static io.github.tilebits.nav.internal.mesh.RectMesh.NONE;
import static io.github.tilebits.nav.internal.mesh.RectMesh.UP;

import io.github.tilebits.internal.util.IntMap;
import io.github.tilebits.internal.util.IntTable;
import io.github.tilebits.internal.util.Scalars;
import java.util.Arrays;

/**
 * The ALT heuristic (A*, landmarks and the triangle inequality; Goldberg and Harrelson, 2005): two points are at least
 * as far apart as their distances from a landmark differ. It picks each landmark as the corner furthest from the
 * earlier ones, and runs Dijkstra's algorithm from it. Each component of the mesh has its own, under the same numbers.
 *
 * <p>That searches the whole graph, which is too long a pause for one frame and wasted on a level that keeps changing.
 * So each query does a slice of the work, and a landmark is used as soon as it is complete.
 */
final strictfp class Landmarks extends TautSearch {
    private static final int MAX_LANDMARKS = 16;

    /** Subtracted from an estimate, in units, to cover the rounding of the distances. */
    private static final int SLACK = 4;

    /** More corners than this, whose table takes 8 MB, get no landmarks. */
    private static final int MAX_CORNERS = 1 << 17;

    /** How many landmarks are complete. */
    private int count;

    /** Whether walls have been added since. The distances may then be too short, and newer corners have none. */
    private boolean isOutdated;

    /**
     * By corner, then by landmark, in whole units. A distance too long for an {@code int} is capped, which can only
     * bring two of them closer together.
     */
    private int[] distances = new int[0];

    /** By component: the corner that is furthest from all its landmarks so far. */
    private final IntMap furthest = new IntMap();

    /** By landmark, the range in which the goal's distance lies. Its ends are equal until walls are added. */
    private final int[] least = new int[MAX_LANDMARKS];

    private final int[] most = new int[MAX_LANDMARKS];
    private boolean measuring;

    Landmarks(VisibilityGraph graph) {
        super(graph, true);
    }

    /**
     * Takes the corners in sight of the goal, which is no node of the graph. Neither is further from a landmark than by
     * way of the other. Once walls have been added, they may no longer include the one that led to the landmark.
     */
    void setGoal(int x, int y, IntTable seen) {
        Arrays.fill(least, 0);
        Arrays.fill(most, Integer.MAX_VALUE);
        for (int i = 0; i < seen.size(); i++) {
            int corner = seen.get(i);
            int leg = (int) Scalars.length(corners.x(corner) - x, corners.y(corner) - y);
            for (int landmark = countFor(corner) - 1; landmark >= 0; landmark--) {
                int distance = distance(corner, landmark);
                // The leg is added last, so that the sum cannot overflow.
                most[landmark] = Math.min(most[landmark] - leg, distance) + leg;
                least[landmark] = isOutdated ? Math.max(least[landmark], distance - leg) : most[landmark];
            }
        }
    }

    int lowerBound(int corner) {
        int bound = 0;
        for (int landmark = countFor(corner) - 1; landmark >= 0; landmark--) {
            int distance = distance(corner, landmark);
            bound = Math.max(bound, Math.max(distance - most[landmark], least[landmark] - distance));
        }
        return bound - SLACK;
    }

    /** How many landmarks have a distance to a corner. */
    private int countFor(int corner) {
        return !isOutdated || corners.isMarked(corner) ? count : 0;
    }

    private int distance(int corner, int landmark) {
        return distances[corner * MAX_LANDMARKS + landmark];
    }

    /**
     * After an edit. Distances stay safe as lower bounds for as long as no way has become shorter. A slanted mesh
     * cannot tell, as its rounding shifts.
     */
    void reset() {
        measuring = false;
        isOutdated = count > 0 && graph.mesh.open.isWithinBaseline && !graph.mesh.isSlanted;
        count = isOutdated ? count : 0;
    }

    /** Continues until about {@code budget} edges and rects have been looked at. */
    void measure(long budget) {
        if (isOutdated) {
            count = 0;
            isOutdated = false;
        }
        long stop = corners.limit() <= MAX_CORNERS ? totalWork() + budget : totalWork();
        while (count < MAX_LANDMARKS && !graph.isFull() && totalWork() < stop) {
            if (!measuring) {
                beginLandmark();
            }
            int corner = nodes.next(bound);
            work++;
            if (corner == RectMesh.NONE) {
                count++;
                measuring = false;
            } else {
                distances[corner * MAX_LANDMARKS + count] = (int) nodes.cost(corner);
                expand(corner);
            }
        }
    }

    @Override
    int estimate(int corner) {
        return 0;
    }

    /** Components are not connected, so one search measures a new landmark in each of them. */
    private void beginLandmark() {
        NavMesh mesh = graph.mesh;
        // A graph only grows by an edit, after which no landmark is added to the old ones, so nothing is lost.
        if (distances.length < corners.limit() * MAX_LANDMARKS) {
            distances = new int[corners.capacity() * MAX_LANDMARKS];
        }
        if (count == 0) {
            mesh.open.markBaseline();
            corners.markAll();
        }
        furthest.clear();
        for (int corner = 0; corner < corners.limit(); corner++) {
            if (corners.isInUse(corner)) {
                int component = mesh.componentOf(corners.rect(corner, UP));
                int best = furthest.get(component, NONE);
                if (best == NONE || distanceToNearestLandmark(corner) > distanceToNearestLandmark(best)) {
                    furthest.put(component, corner);
                }
            }
        }
        restart();
        for (int component = 0; component < furthest.size(); component++) {
            seed(furthest.value(component));
        }
        work += corners.limit();
        measuring = true;
    }

    private void seed(int landmark) {
        int x = corners.x(landmark);
        int y = corners.y(landmark);
        scan.allAround(x, y);
        for (int i = 0; i < scan.seen.size(); i++) {
            int corner = scan.seen.get(i);
            reach(corner, landmark, leg(corners.x(corner) - x, corners.y(corner) - y));
        }
    }

    private int distanceToNearestLandmark(int corner) {
        int nearest = Integer.MAX_VALUE;
        for (int landmark = 0; landmark < count; landmark++) {
            nearest = Math.min(nearest, distance(corner, landmark));
        }
        return nearest;
    }
}
