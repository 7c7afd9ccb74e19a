package io.github.tilebits.nav.internal.mesh;

import io.github.tilebits.internal.util.IntMap;
import io.github.tilebits.internal.util.Scalars;
import io.github.tilebits.nav.internal.NodePool;
import io.github.tilebits.nav.internal.Polyline;

/**
 * A* (Hart, Nilsson and Raphael, 1968) over the {@link VisibilityGraph}, between two points of one component that do
 * not see each other. Its estimate is the larger of the straight line and the {@link LandmarkHeuristic}.
 */
final strictfp class CornerAStar extends RouteSearch {
    private final LandmarkHeuristic landmarks;

    /** Its keys are the corners in sight of the goal. */
    private final IntMap lastCorners = new IntMap();

    private int goalX;
    private int goalY;

    CornerAStar(VisibilityGraph graph, NodePool nodes, LandmarkTable table) {
        super(graph, nodes);
        landmarks = new LandmarkHeuristic(corners, table);
    }

    /** Adds the bends of the shortest path to a route that has been begun. False if it is longer than a limit. */
    boolean addBends(RouteEnds ends, double limit, Polyline route) {
        restart();
        bound = limit;
        markGoal(ends.goal);
        lookFrom(ends.start);
        landmarks.setStart(originX, originY, scan.seen);
        leaveStart();
        int last = RectMesh.NONE;
        for (int corner = nodes.next(bound); corner != RectMesh.NONE; corner = nodes.next(bound)) {
            if (lastCorners.get(corner, 0) != 0) {
                double length = lengthVia(corner, goalX, goalY);
                last = length < bound || (length == bound && isBefore(corner, last)) ? corner : last;
                bound = Math.min(bound, length);
            } else {
                expand(corner);
            }
        }
        addBendsUpTo(last, goalX, goalY, ends, route);
        return last != RectMesh.NONE;
    }

    @Override
    int estimate(int corner) {
        int straight = (int) (Scalars.length(corners.x(corner) - goalX, corners.y(corner) - goalY) * SHRINK);
        return Math.max(straight, landmarks.lowerBound(corner));
    }

    private void markGoal(MeshPoint goal) {
        goalX = goal.x;
        goalY = goal.y;
        scan.allAround(goal.rect, goalX, goalY);
        landmarks.setGoal(goalX, goalY, scan.seen);
        lastCorners.clear();
        for (int i = 0; i < scan.seen.size(); i++) {
            lastCorners.put(scan.seen.get(i), 1);
        }
    }
}
