package io.github.tilebits.nav.internal.mesh;

import io.github.tilebits.internal.util.Fixed8;
import io.github.tilebits.internal.util.Scalars;
import io.github.tilebits.nav.internal.NodePool;
import io.github.tilebits.nav.internal.Polyline;

/**
 * Plans shortest routes. It holds what is cached about a mesh, a {@link VisibilityGraph} and a {@link LandmarkTable},
 * and the searches that fill and use them. A query resolves its {@link RouteEnds}, tries a straight line, and otherwise
 * runs {@link CornerAStar} and then a slice of the {@link LandmarkTable}.
 */
public final strictfp class ShortestPlanner {
    /** A new navigator makes this many searches before it starts on landmarks. */
    private static final int SEARCHES_BEFORE_LANDMARKS = 3;

    /**
     * An edit makes all landmarks unsafe. New ones wait until searches have done this much work per corner, about what
     * a few landmarks cost, so a level that keeps changing never pays for them.
     */
    private static final int WORK_BEFORE_NEW_LANDMARKS = 64;

    /** The least work that a query puts into landmarks, so that a small level soon has them all. */
    private static final int MIN_SLICE = 20_000;

    /** A second or two. Among rows of pillars there is minutes' worth to learn, and the rest is left to queries. */
    private static final int PREPARE_WORK = 50_000_000;

    /** The most routes that {@link #prepare} plans, and the most work that it puts into them. */
    private static final int WARM_UP_ROUTES = 500;

    private static final int WARM_UP_WORK = 4_000_000;

    final VisibilityGraph graph;
    final RouteEnds ends;

    /** For every search that ends within its query. */
    final NodePool nodes = new NodePool();

    private final NavMesh mesh;

    private final LandmarkTable landmarks;
    private final CornerAStar search;

    /** A route between other tied ends, which may beat the best so far. */
    private final Polyline candidate = new Polyline();

    private int searches;
    private boolean isNew = true;
    private long workLeftBeforeLandmarks;

    public ShortestPlanner(NavMesh mesh, RouteEnds ends) {
        this.mesh = mesh;
        this.ends = ends;
        graph = new VisibilityGraph(mesh);
        landmarks = new LandmarkTable(graph);
        search = new CornerAStar(graph, nodes, landmarks);
    }

    /** Checks the two points, which are in pixels, and writes a route between them over {@code out}. */
    public void findRoute(double fromX, double fromY, double toX, double toY, Polyline out) {
        mesh.refresh();
        if (ends.resolve(fromX, fromY, toX, toY, out)) {
            plan(out);
        }
    }

    /** Does now what queries would do bit by bit: measures the landmarks, and finds every corner's edges. */
    public void prepare() {
        catchUp();
        long stop = graph.work() + PREPARE_WORK;
        landmarks.measure(PREPARE_WORK);
        for (int corner = 0; corner < mesh.corners.limit() && !graph.overflowed && graph.work() < stop; corner++) {
            if (mesh.corners.isInUse(corner)) {
                graph.list(corner, RectMesh.UP);
                graph.list(corner, RectMesh.DOWN);
            }
        }
        warmUp();
    }

    /** Plans between corners, which makes the search's arrays and has a JIT compiler translate its code. */
    private void warmUp() {
        Corners corners = mesh.corners;
        Polyline route = new Polyline();
        long stop = search.totalWork() + WARM_UP_WORK;
        for (int i = 0; i < Math.min(WARM_UP_ROUTES, corners.limit()) && search.totalWork() < stop; i++) {
            int from = (int) ((long) i * corners.limit() / WARM_UP_ROUTES);
            int to = (from + corners.limit() / 2) % corners.limit();
            findRoute(
                    Fixed8.toPixels(corners.x(from)),
                    Fixed8.toPixels(corners.y(from)),
                    Fixed8.toPixels(corners.x(to)),
                    Fixed8.toPixels(corners.y(to)),
                    route);
        }
    }

    /** Writes the route between ends that are already resolved, and leaves those that it chose in use. */
    public void plan(Polyline out) {
        catchUp();
        out.clear();
        int bestStart = 0;
        int bestGoal = 0;
        for (int start = 0; start < ends.startCount(); start++) {
            ends.useStart(start);
            for (int goal = 0; goal < ends.goalCount(); goal++) {
                ends.useGoal(goal);
                boolean isBest = improve(out);
                // A goal on a pinch may be nearer from its other side.
                if ((!ends.isGoalAnchored && ends.goal.crossPinch(mesh) && improve(out)) || isBest) {
                    bestStart = start;
                    bestGoal = goal;
                }
            }
        }
        ends.useStart(bestStart);
        ends.useGoal(bestGoal);
    }

    /** Plans between the ends in use, and keeps that route if it is the first or the shortest so far. */
    private boolean improve(Polyline best) {
        if (best.size() == 0) {
            return planWithin(Double.POSITIVE_INFINITY, best);
        }
        // Skipping an anchor can shorten a route after its search.
        double limit = ends.isStartAnchored ? Double.POSITIVE_INFINITY : best.length() * Fixed8.PER_PIXEL + 1;
        double straight = Scalars.length((double) ends.goal.x - ends.start.x, (double) ends.goal.y - ends.start.y);
        boolean isShorter = straight < limit && planWithin(limit, candidate) && candidate.length() < best.length();
        if (isShorter) {
            best.copyFrom(candidate);
        }
        return isShorter;
    }

    /** Brings the mesh, and what is cached about it, up to date with the terrain. */
    void catchUp() {
        mesh.refresh();
        if (graph.catchUp()) {
            landmarks.reset();
            workLeftBeforeLandmarks = isNew ? 0 : (long) WORK_BEFORE_NEW_LANDMARKS * mesh.corners.count();
            isNew = false;
        }
    }

    private void workOnLandmarks(long searchWork) {
        if (searches < SEARCHES_BEFORE_LANDMARKS) {
            searches++;
        } else if (workLeftBeforeLandmarks > 0) {
            workLeftBeforeLandmarks -= searchWork;
        } else {
            landmarks.measure(MIN_SLICE + searchWork);
        }
    }

    /** False if the search found nothing within a limit, in units. */
    private boolean planWithin(double limit, Polyline out) {
        ends.begin(out);
        int anchor = out.size() - 1;
        if (!mesh.canWalk(ends.start.rect, ends.start.x, ends.start.y, ends.goal.x, ends.goal.y)) {
            long workBefore = search.totalWork();
            boolean isFound = search.addBends(ends, limit, out);
            workOnLandmarks(search.totalWork() - workBefore);
            if (!isFound) {
                return false;
            }
        }
        ends.finish(out);
        if (ends.isStartAnchored) {
            ends.removeBendIfRedundant(out, anchor);
        }
        return true;
    }
}
