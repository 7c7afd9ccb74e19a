package io.github.tilebits.nav.internal.spine;

import io.github.tilebits.internal.util.Fixed8;
import io.github.tilebits.internal.util.IntTable;
import io.github.tilebits.internal.util.MinHeap;
import io.github.tilebits.nav.internal.mesh.MeshRaycast;
import io.github.tilebits.nav.internal.mesh.NavMesh;
import io.github.tilebits.nav.internal.Polyline;
import io.github.tilebits.nav.internal.mesh.RouteEnds;
import io.github.tilebits.nav.internal.Segments;
import java.util.Arrays;

/**
 * Finds the shortest route that goes straight to a node, along links, and from an exit straight to the goal. An exit is
 * the point at which the goal comes into sight on a link; the start may also go straight to one.
 *
 * <p>Exits depend on the goal alone, so the rest of such a route is one of the choices from any point on it. That is
 * why replanning never lengthens a walk. The search is A* from the goal backwards, which meets the stops in the order
 * of their routes' lengths: the first one that the start can walk to wins.
 */
final strictfp class SpineSearch {
    private static final int GOAL = -1;
    private static final double UNREACHED = Double.POSITIVE_INFINITY;

    private final NavMesh mesh;
    private final SpineGraph graph;
    private final LinkVisibility view;
    private final MeshRaycast raycast;
    private final RouteEnds ends;
    private final MinHeap queue = new MinHeap();

    /** A stop is a node, or this number plus the link end that an exit is approached from. */
    private final int firstExit;

    /** Per stop, its distance from the goal, the stop after it, and its place. */
    private final double[] costs;

    private final int[] onward;
    private final int[] xs;
    private final int[] ys;
    private final boolean[] done;

    /** Per node, whether it is queued as an exit, so that its other links need not do the same. */
    private final boolean[] isExit;

    private final IntTable touched = new IntTable(1);

    /** A route between tied ends, which may beat the best so far. */
    private final Polyline rival = new Polyline();

    /** The mesh must have been refreshed. */
    SpineSearch(SpineData spine, NavMesh mesh, RouteEnds ends) {
        this.mesh = mesh;
        this.ends = ends;
        graph = new SpineGraph(spine, mesh);
        view = new LinkVisibility(mesh, graph);
        raycast = new MeshRaycast(mesh);
        firstExit = spine.size();
        int stops = firstExit + 2 * spine.strandCount();
        costs = new double[stops];
        onward = new int[stops];
        xs = new int[stops];
        ys = new int[stops];
        done = new boolean[stops];
        isExit = new boolean[firstExit];
        Arrays.fill(costs, UNREACHED);
    }

    /** Takes a spine that differs only in where its nodes are. */
    void moveNodes(SpineData moved) {
        graph.moveNodes(moved);
    }

    /** Writes a route between points in pixels. False if the spine does not lead as near as the body can get. */
    boolean findRoute(double fromX, double fromY, double toX, double toY, Polyline out) {
        graph.repair();
        if (ends.resolve(fromX, fromY, toX, toY, out)) {
            out.clear();
            for (int start = 0; start < ends.startCount(); start++) {
                ends.useStart(start);
                for (int goal = 0; goal < ends.goalCount(); goal++) {
                    ends.useGoal(goal);
                    improve(out);
                    if (!ends.canReachGoal() && ends.goal.crossPinch(mesh)) {
                        improve(out);
                    }
                }
            }
        }
        return out.size() > 0;
    }

    /** Keeps the route between the ends in use, if there is one and it is the shortest so far. */
    private void improve(Polyline best) {
        double toBeat = best.size() == 0 ? UNREACHED : best.length();
        double straight = Fixed8.distance((double) ends.goal.x - ends.start.x, (double) ends.goal.y - ends.start.y);
        if (straight < toBeat * Fixed8.PER_PIXEL && plan(rival) && rival.length() < toBeat) {
            best.copyFrom(rival);
        }
    }

    private boolean plan(Polyline out) {
        // A circle may have a straight way that its mesh lacks.
        if (ends.margin.isWide && ends.canCross(ends.clearX, ends.clearY, ends.goal.x, ends.goal.y)) {
            ends.beginWithoutAnchor(out);
            ends.finish(out);
            return true;
        }
        raycast.startAt(ends.start.x, ends.start.y, ends.clearX, ends.clearY);
        int stop = GOAL;
        if (!raycast.reaches(ends.goal.x, ends.goal.y)) {
            stop = findFirstStop();
            if (stop == GOAL) {
                return false;
            }
        }
        ends.begin(out);
        for (int bend = 0; bend < raycast.bends.size(); bend++) {
            ends.add(out, raycast.bends.get(bend, 0), raycast.bends.get(bend, 1));
        }
        for (; stop != GOAL; stop = onward[stop]) {
            ends.add(out, xs[stop], ys[stop]);
        }
        ends.finish(out);
        return true;
    }

    /** {@link #GOAL} if there is none. */
    private int findFirstStop() {
        reset();
        view.lookFrom(ends.goal.x, ends.goal.y);
        for (int i = 0; i < view.ends.size(); i++) {
            queueExit(view.ends.get(i));
        }
        SpineData spine = graph.spine;
        while (!queue.isEmpty()) {
            int stop = queue.removeSmallest();
            if (done[stop] || (stop >= firstExit && !snapExit(stop))) {
                continue;
            }
            done[stop] = true;
            if (raycast.reaches(xs[stop], ys[stop])) {
                return stop;
            }
            if (stop >= firstExit) {
                offer(spine.nodeAt(stop - firstExit), stop);
            } else {
                for (int i = 0; i < spine.degree(stop); i++) {
                    if (!graph.isCut[spine.end(stop, i) / 2]) {
                        offer(spine.neighbour(stop, i), stop);
                    }
                }
            }
        }
        return GOAL;
    }

    private void reset() {
        for (int i = 0; i < touched.size(); i++) {
            int stop = touched.get(i);
            costs[stop] = UNREACHED;
            done[stop] = false;
            if (stop < firstExit) {
                isExit[stop] = false;
            }
        }
        touched.clear();
        queue.clear();
    }

    private void queueExit(int end) {
        int node = graph.spine.nodeAt(end);
        int other = graph.spine.nodeAt(end ^ 1);
        double fraction = view.fractions[end];
        if (fraction == 0) {
            if (isExit[node]) {
                return;
            }
            isExit[node] = true;
            touched.add(node);
        }
        double x = Segments.along(graph.xs[node], graph.xs[other], fraction);
        double y = Segments.along(graph.ys[node], graph.ys[other], fraction);
        touched.add(firstExit + end);
        queue.add(
                firstExit + end,
                Fixed8.distance(x - ends.goal.x, y - ends.goal.y)
                        + Fixed8.distance(x - ends.start.x, y - ends.start.y));
    }

    /** Most exits never leave the queue, so only those that do are checked. */
    private boolean snapExit(int stop) {
        if (!view.snap(stop - firstExit)) {
            return false;
        }
        xs[stop] = view.x;
        ys[stop] = view.y;
        costs[stop] = Fixed8.distance((double) view.x - ends.goal.x, (double) view.y - ends.goal.y);
        onward[stop] = GOAL;
        return true;
    }

    private void offer(int node, int nextStop) {
        double cost = costs[nextStop] + graph.distance(node, xs[nextStop], ys[nextStop]);
        if (cost < costs[node] && !done[node]) {
            touched.add(node);
            costs[node] = cost;
            onward[node] = nextStop;
            xs[node] = graph.xs[node];
            ys[node] = graph.ys[node];
            queue.add(node, cost + graph.distance(node, ends.start.x, ends.start.y));
        }
    }
}
