package io.github.tilebits.nav.internal.mesh;

import io.github.tilebits.internal.util.IntTable;
import io.github.tilebits.nav.internal.NodePool;
import io.github.tilebits.nav.internal.Polyline;

/** A {@link TautSearch} from a route's start, whose result becomes the route's bends. */
abstract strictfp class RouteSearch extends TautSearch {
    /** Keeps a straight-line estimate below the truth however its square root was rounded. */
    static final double SHRINK = 1 - 0x1p-40;

    /** In units. Added for a last bend that is not taut, whose extra length may be too small to survive rounding. */
    private static final double SLACK_BEND_PENALTY = 1;

    /** The bends of the route, from its end backwards. */
    private final IntTable bends = new IntTable(1);

    RouteSearch(VisibilityGraph graph, NodePool nodes) {
        super(graph, nodes, false);
    }

    /** Leaves the corners in sight of the start in {@link #scan}. */
    final void lookFrom(MeshPoint start) {
        originX = start.x;
        originY = start.y;
        scan.allAround(start.rect, originX, originY);
    }

    /** Queues the corners that {@link #lookFrom} saw. */
    final void leaveStart() {
        for (int i = 0; i < scan.seen.size(); i++) {
            int corner = scan.seen.get(i);
            int dx = corners.x(corner) - originX;
            int dy = corners.y(corner) - originY;
            if (corners.grazes(corner, dx, dy)) {
                reach(corner, ORIGIN, leg(dx, dy));
            }
        }
    }

    /** The length of the route by way of a corner to an end in sight of it. */
    final double lengthVia(int corner, int endX, int endY) {
        int dx = endX - corners.x(corner);
        int dy = endY - corners.y(corner);
        long backX = parentX(corner) - (long) corners.x(corner);
        long backY = parentY(corner) - (long) corners.y(corner);
        long turn = turnTowardsWall(corner, wayOn(corner, backX, backY));
        boolean isTaut = turn * backX * dy >= turn * backY * dx;
        return nodes.cost(corner) + leg(dx, dy) + (isTaut ? 0 : SLACK_BEND_PENALTY);
    }

    /** Adds the corners up to the last, less those that the route passes in a straight line. */
    final void addBendsUpTo(int last, int endX, int endY, RouteEnds ends, Polyline route) {
        bends.clear();
        long afterX = endX;
        long afterY = endY;
        for (int corner = last; corner != ORIGIN; corner = nodes.parent(corner)) {
            int x = corners.x(corner);
            int y = corners.y(corner);

            if ((afterX - x) * (y - parentY(corner)) != (afterY - y) * (x - parentX(corner))) {
                bends.add(corner);
                afterX = x;
                afterY = y;
            }
        }
        for (int i = bends.size() - 1; i >= 0; i--) {
            ends.add(route, corners.x(bends.get(i)), corners.y(bends.get(i)));
        }
    }
}
