package io.github.tilebits.nav.internal.mesh;

import io.github.tilebits.internal.util.Fixed8;
import io.github.tilebits.nav.internal.Polyline;

/**
 * Plans shortest routes. It holds what is cached about a mesh, a {@link VisibilityGraph} and a {@link Landmarks}, and
 * the searches that fill and use them. A query resolves its {@link RouteEnds}, tries a straight line, and otherwise
 * runs a {@link RouteSearch} and then a slice of the {@link Landmarks}.
 */
public final strictfp class ShortestPlanner implements RouteEnds.Planner {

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

    public final RouteEnds ends;
    final NavMesh mesh;
    final RouteSearch search;

    private final VisibilityGraph graph;
    private final Landmarks landmarks;

    private boolean isNew = true;
    private long workLeftBeforeLandmarks;

    public ShortestPlanner(NavMesh mesh) {
        this.mesh = mesh;
        ends = new RouteEnds(mesh);
        graph = new VisibilityGraph(mesh);
        landmarks = new Landmarks(graph);
        search = new RouteSearch(graph, ends, landmarks);
    }

    /** Checks the two points, which are in pixels, and writes a route between them over {@code out}. */
    public void findRoute(double fromX, double fromY, double toX, double toY, Polyline out) {
        catchUp();
        if (ends.resolve(fromX, fromY, toX, toY, out)) {
            ends.planShortest(this, out);
        }
    }

    /** Does now what queries would do bit by bit: measures the landmarks, and finds every corner's edges. */
    public void prepare() {
        catchUp();
        long stop = graph.work() + PREPARE_WORK;
        landmarks.measure(PREPARE_WORK);
        for (int corner = 0; corner < mesh.corners.limit() && !graph.isFull() && graph.work() < stop; corner++) {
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

    /** Brings the mesh, and what is cached about it, up to date with the terrain. */
    void catchUp() {
        mesh.refresh();
        if (graph.catchUp()) {
            landmarks.reset();
            // The very first search pays for none, as it may be the only one.
            workLeftBeforeLandmarks = isNew ? 1 : (long) WORK_BEFORE_NEW_LANDMARKS * mesh.corners.count();
            isNew = false;
        }
    }

    private void workOnLandmarks(long searchWork) {
        if (workLeftBeforeLandmarks > 0) {
            workLeftBeforeLandmarks -= searchWork;
        } else {
            landmarks.measure(MIN_SLICE + searchWork);
        }
    }

    @Override
    public boolean planWithin(double limit, Polyline out) {
        ends.begin(out);

        if (!mesh.canWalk(ends.start.rect, ends.start.x, ends.start.y, ends.goal.x, ends.goal.y)) {
            long workBefore = search.totalWork();
            boolean isFound = search.addPathToGoal(limit, out);
            workOnLandmarks(search.totalWork() - workBefore);
            if (!isFound) {
                return false;
            }
        }
        ends.finish(out);
        ends.skipAnchor(out);
        return true;
    }
}
