package io.github.tilebits.nav.internal.mesh;

import io.github.tilebits.nav.internal.Polyline;

import io.github.tilebits.internal.util.Fixed8;
import io.github.tilebits.internal.util.IntTable;

/**
 * A* (Hart, Nilsson and Raphael, 1968) over the {@link VisibilityGraph}, between two points of one component that do
 * not see each other. Its estimate is the larger of the straight line and the {@link LandmarkHeuristic}.
 */
final strictfp class CornerAStar extends RouteSearch {
    private final LandmarkHeuristic landmarks;

    /** The corners in sight of the goal, as a list and as a flag each. */
    private final IntTable lastCorners = new IntTable(1);

    private boolean[] seesGoal = new boolean[0];

    private int goalX;
    private int goalY;

    CornerAStar(VisibilityGraph graph, LandmarkTable table) {
        super(graph);
        landmarks = new LandmarkHeuristic(graph, table);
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
        for (int corner = next(); corner != RectMesh.NONE; corner = next()) {
            if (seesGoal[corner]) {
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
        int straight = (int) (Fixed8.distance(graph.x(corner) - goalX, graph.y(corner) - goalY) * SHRINK);
        return Math.max(straight, landmarks.lowerBound(corner));
    }

    private void markGoal(MeshPoint goal) {
        goalX = goal.x;
        goalY = goal.y;
        for (int i = 0; i < lastCorners.size(); i++) {
            seesGoal[lastCorners.get(i)] = false;
        }
        lastCorners.clear();
        if (seesGoal.length < graph.corners.limit()) {
            seesGoal = new boolean[graph.capacity()];
        }
        scan.allAround(goal.rect, goalX, goalY);
        landmarks.setGoal(goalX, goalY, scan.seen);
        for (int i = 0; i < scan.seen.size(); i++) {
            int corner = scan.seen.get(i);
            seesGoal[corner] = true;
            lastCorners.add(corner);
        }
    }
}
