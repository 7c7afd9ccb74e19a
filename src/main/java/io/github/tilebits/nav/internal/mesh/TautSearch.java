package io.github.tilebits.nav.internal.mesh;

import static io.github.tilebits.nav.internal.mesh.RectMesh.DOWN;
import static io.github.tilebits.nav.internal.mesh.RectMesh.UP;

import io.github.tilebits.internal.util.IntTable;
import io.github.tilebits.internal.util.Scalars;
import io.github.tilebits.nav.internal.NodePool;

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
    final Corners corners;
    final CornerScan scan;
    final NodePool nodes = new NodePool();

    /** How many edges this object has looked at, over all its searches. */
    long work;

    int originX;
    int originY;

    /** Corners that cannot lead to anything shorter than this are not queued. */
    double bound;

    private final boolean allCorners;
    private final IntTable estimates = new IntTable(1);

    /** How many more entries the queue may take before its stale ones are dropped. */
    private int queueRoom;

    /** With {@code allCorners}, it also measures the corners that routes only run into. */
    TautSearch(VisibilityGraph graph, boolean allCorners) {
        this.graph = graph;

        corners = graph.corners;
        scan = new CornerScan(graph.mesh);
        this.allCorners = allCorners;
    }

    static double leg(double dx, double dy) {
        return Math.ceil(Scalars.length(dx, dy) * FRACTIONS_PER_UNIT) / FRACTIONS_PER_UNIT;
    }

    /** A lower bound on what is left to go from a corner, in whole units. */
    abstract int estimate(int corner);

    /** A running count of edges and rects looked at, with those that went into the graph. Only differences matter. */
    final long totalWork() {
        return work + scan.work + graph.work();
    }

    final void restart() {
        estimates.reserve(corners.capacity());
        nodes.restart(corners.limit());
        bound = Double.POSITIVE_INFINITY;
        clearQueue();
    }

    private void clearQueue() {
        nodes.clearQueue();
        queueRoom = Math.min(4 * corners.limit(), MAX_QUEUED);
    }

    /** A corner is queued again for each shorter way to it, and among rows of pillars there are hundreds. */
    private void dropStaleEntries() {
        clearQueue();
        for (int corner = 0; corner < corners.limit(); corner++) {
            if (nodes.isOpen(corner)) {
                enqueue(corner);
            }
        }
    }

    private void enqueue(int corner) {
        double key = nodes.cost(corner) + estimates.get(corner);
        if (key <= bound) {
            nodes.enqueue(corner, key);
            queueRoom--;
        }
    }

    final void reach(int corner, int parent, double distance) {
        if (!nodes.isReached(corner)) {
            estimates.set(corner, 0, estimate(corner));
        } else if (distance >= nodes.cost(corner)) {
            if (distance == nodes.cost(corner) && isBefore(parent, nodes.parent(corner))) {
                nodes.setParent(corner, parent);
            }
            return;
        }
        nodes.open(corner, parent, distance);
        if (queueRoom > 0) {
            enqueue(corner);
        } else {
            dropStaleEntries();
        }
    }

    /** The x from which the best route so far comes to a corner. */
    final int parentX(int corner) {
        return nodes.parent(corner) == ORIGIN ? originX : corners.x(nodes.parent(corner));
    }

    final int parentY(int corner) {
        return nodes.parent(corner) == ORIGIN ? originY : corners.y(nodes.parent(corner));
    }

    /** The order in which ties are broken. {@link #ORIGIN} is first. */
    final boolean isBefore(int corner, int other) {
        return other != ORIGIN && (corner == ORIGIN || corners.isBefore(corner, other));
    }

    /** The wedge by which a route leaves a corner that it grazes, given the way back. */
    final int wayOn(int corner, long backX, long backY) {
        boolean cameFromBelow =
                backY == 0 ? (backX > 0 == corners.wallX(corner) > 0) == corners.isLevel(corner, DOWN) : backY > 0;
        return cameFromBelow ? UP : DOWN;
    }

    /** The sign of the cross product of the way back with any way on that turns towards a corner's wall. */
    final long turnTowardsWall(int corner, int wayOn) {
        return wayOn == UP ? -corners.wallX(corner) : corners.wallX(corner);
    }

    final void expand(int corner) {
        int[] points = corners.points();
        int x = points[2 * corner];
        int y = points[2 * corner + 1];

        int backX = parentX(corner) - x;
        int backY = parentY(corner) - y;
        if ((backX | backY) == 0 || (allCorners && !corners.grazes(corner, backX, backY))) {
            return;
        }
        int way = wayOn(corner, backX, backY);
        int list = graph.list(corner, way);
        int[] edges = graph.lists.values();
        int start = graph.lists.start(list);
        int first = start + VisibilityGraph.HEADER;
        int end = allCorners ? start + graph.lists.size(list) : first + edges[start + VisibilityGraph.GRAZED_COUNT];
        long turn = turnTowardsWall(corner, way);
        long turnX = turn * backX;
        long turnY = turn * backY;
        double distance = nodes.cost(corner);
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
