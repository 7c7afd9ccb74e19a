package io.github.tilebits.nav.internal.mesh;

import static io.github.tilebits.nav.internal.mesh.RectMesh.DOWN;
import static io.github.tilebits.nav.internal.mesh.RectMesh.UP;

import io.github.tilebits.internal.util.Fixed8;
import io.github.tilebits.internal.util.MinHeap;
import java.util.Arrays;

/**
 * A best-first search over corners that follows only taut routes: those that bend round a wall, never away from it.
 *
 * <p>Each leg is rounded up to a binary fraction, so that sums are exact in any order, and of equally good parents the
 * first by position wins. The route found therefore does not depend on the estimate, which changes as landmarks are
 * built.
 */
abstract strictfp class TautSearch {
    /** The parent of a corner that is reached straight from a point that is no corner. */
    static final int ORIGIN = -1;

    private static final double FRACTIONS_PER_UNIT = 1 << 18;

    /** 12 MB, and well above the most corners that a mesh has. */
    private static final int MAX_QUEUED = 1 << 20;

    final VisibilityGraph graph;
    final CornerScan scan;
    private final MinHeap queue = new MinHeap();

    /** How many edges this object has looked at, over all its searches. */
    long work;

    int originX;
    int originY;

    /** Corners that cannot lead to anything shorter than this are not queued. */
    double bound;

    private final boolean allCorners;
    private double[] distances = new double[0];
    private int[] estimates = new int[0];
    private int[] parents = new int[0];

    /** Per corner: {@link #round} while it waits in the queue, one more once it is expanded, and less if untouched. */
    private int[] marks = new int[0];

    private int round;

    /** How many more entries the queue may take before its stale ones are dropped. */
    private int queueRoom;

    /** With {@code allCorners}, it also measures the corners that routes only run into. */
    TautSearch(VisibilityGraph graph, boolean allCorners) {
        this.graph = graph;
        scan = new CornerScan(graph.mesh);
        this.allCorners = allCorners;
    }

    static double leg(double dx, double dy) {
        return Math.ceil(Fixed8.distance(dx, dy) * FRACTIONS_PER_UNIT) / FRACTIONS_PER_UNIT;
    }

    /** A lower bound on what is left to go from a corner, in whole units. */
    abstract int estimate(int corner);

    /** A running count of edges and rects looked at, with those that went into the graph. Only differences matter. */
    final long totalWork() {
        return work + scan.work + graph.work();
    }

    final void restart() {
        if (marks.length < graph.corners.limit()) {
            distances = new double[graph.capacity()];
            estimates = new int[graph.capacity()];
            parents = new int[graph.capacity()];
            marks = new int[graph.capacity()];
        }
        if (round > Integer.MAX_VALUE - 4) {
            Arrays.fill(marks, 0);
            round = 0;
        }
        round += 2;
        bound = Double.POSITIVE_INFINITY;
        clearQueue();
    }

    private void clearQueue() {
        queue.clear();
        queueRoom = Math.min(4 * graph.corners.limit(), MAX_QUEUED);
    }

    /** A corner is queued again for each shorter way to it, and among rows of pillars there are hundreds. */
    private void dropStaleEntries() {
        clearQueue();
        for (int corner = 0; corner < graph.corners.limit(); corner++) {
            if (marks[corner] == round) {
                enqueue(corner);
            }
        }
    }

    private void enqueue(int corner) {
        double key = distances[corner] + estimates[corner];
        if (key <= bound) {
            queue.add(corner, key);
            queueRoom--;
        }
    }

    final double distance(int corner) {
        return distances[corner];
    }

    final int parent(int corner) {
        return parents[corner];
    }

    final void reach(int corner, int parent, double distance) {
        if (marks[corner] < round) {
            estimates[corner] = estimate(corner);
        } else if (distance >= distances[corner]) {
            if (distance == distances[corner] && isBefore(parent, parents[corner])) {
                parents[corner] = parent;
            }
            return;
        }
        distances[corner] = distance;
        parents[corner] = parent;
        marks[corner] = round;
        if (queueRoom > 0) {
            enqueue(corner);
        } else {
            dropStaleEntries();
        }
    }

    /** Takes the most promising corner from the queue; {@link RectMesh#NONE} once none is within the bound. */
    final int next() {
        while (!queue.isEmpty() && queue.smallestKey() <= bound) {
            int corner = queue.removeSmallest();
            if (marks[corner] == round) {
                marks[corner]++;
                return corner;
            }
        }
        return RectMesh.NONE;
    }

    /** The order in which ties are broken. {@link #ORIGIN} is first. */
    final boolean isBefore(int corner, int other) {
        return other != ORIGIN && (corner == ORIGIN || graph.corners.isBefore(corner, other));
    }

    /** The wedge by which a route leaves a corner that it grazes, given the way back. */
    final int wayOn(int corner, long backX, long backY) {
        boolean cameFromBelow = backY == 0
                ? (backX > 0 == graph.corners.wallX(corner) > 0) == graph.corners.isLevel(corner, DOWN)
                : backY > 0;
        return cameFromBelow ? UP : DOWN;
    }

    /** The sign of the cross product of the way back with any way on that turns towards a corner's wall. */
    final long turnTowardsWall(int corner, int wayOn) {
        return wayOn == UP ? -graph.corners.wallX(corner) : graph.corners.wallX(corner);
    }

    final void expand(int corner) {
        int[] points = graph.corners.points();
        int x = points[2 * corner];
        int y = points[2 * corner + 1];
        int parent = parents[corner];
        int backX = (parent == ORIGIN ? originX : points[2 * parent]) - x;
        int backY = (parent == ORIGIN ? originY : points[2 * parent + 1]) - y;
        if ((backX | backY) == 0 || (allCorners && !graph.corners.grazes(corner, backX, backY))) {
            return;
        }
        int way = wayOn(corner, backX, backY);
        int list = graph.list(corner, way);
        int[] edges = graph.edges;
        int first = list + VisibilityGraph.HEADER;
        int end = first + edges[list + (allCorners ? VisibilityGraph.COUNT : VisibilityGraph.GRAZED_COUNT)];
        long turn = turnTowardsWall(corner, way);
        long turnX = turn * backX;
        long turnY = turn * backY;
        double distance = distances[corner];
        work += 2 + end - first;
        for (int edge = first; edge < end; edge++) {
            int next = edges[edge];
            int dx = points[2 * next] - x;
            int dy = points[2 * next + 1] - y;
            if (turnX * dy >= turnY * dx) {
                reach(next, corner, distance + leg(dx, dy));
            }
        }
    }
}
