package io.github.tilebits.nav.internal.spine;

import io.github.tilebits.internal.util.Fixed8;
import io.github.tilebits.internal.util.Scalars;
import io.github.tilebits.nav.internal.NodePool;
import io.github.tilebits.nav.internal.Polyline;
import io.github.tilebits.nav.internal.Segments;
import io.github.tilebits.nav.internal.mesh.MeshRaycast;
import io.github.tilebits.nav.internal.mesh.NavMesh;
import io.github.tilebits.nav.internal.mesh.RouteEnds;

/**
 * Finds the shortest route that goes straight to a node, along links, and from an exit straight to the goal. An exit is
 * the point at which the goal comes into sight on a link; the start may also go straight to one.
 *
 * <p>Exits depend on the goal alone, so the rest of such a route is one of the choices from any point on it. That is
 * why replanning never lengthens a walk. The search is A* from the goal backwards, which meets the stops in the order
 * of their routes' lengths: the first one that the start can walk to wins.
 */
final strictfp class SpineSearch {
    private static final int GOAL = NodePool.NONE;
    private static final double UNBOUNDED = Double.POSITIVE_INFINITY;

    final SpineGraph graph;

    private final NavMesh mesh;
    private final LinkVisibility view;
    private final MeshRaycast raycast;
    private final RouteEnds ends;

    /** A stop's cost is its distance from the goal, and its parent is the stop after it. */
    private final NodePool stops = new NodePool();

    /** A stop is a node, or this number plus the link end that an exit is approached from. */
    private final int firstExit;

    /** Per stop, its place. */
    private final int[] xs;

    private final int[] ys;

    /** Per node, the last search that queued it as an exit, so that its other links need not do the same. */
    private final long[] exitStamps;

    private long searches;

    /** A route between tied ends, which may beat the best so far. */
    private final Polyline rival = new Polyline();

    /** The mesh must have been refreshed. */
    SpineSearch(double[] xy, SpineLinks links, NavMesh mesh, RouteEnds ends) {
        this.mesh = mesh;
        this.ends = ends;
        graph = new SpineGraph(xy, links, mesh);
        view = new LinkVisibility(mesh, graph);
        raycast = new MeshRaycast(mesh);
        firstExit = links.nodeCount;
        xs = new int[firstExit + 2 * links.strandCount()];
        ys = new int[xs.length];
        exitStamps = new long[firstExit];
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
        double toBeat = best.size() == 0 ? UNBOUNDED : best.length();
        double straight = Scalars.length((double) ends.goal.x - ends.start.x, (double) ends.goal.y - ends.start.y);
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
        for (; stop != GOAL; stop = stops.parent(stop)) {
            ends.add(out, xs[stop], ys[stop]);
        }
        ends.finish(out);
        return true;
    }

    /** {@link #GOAL} if there is none. */
    private int findFirstStop() {
        stops.restart(xs.length);
        searches++;
        view.lookFrom(ends.goal.x, ends.goal.y);
        for (int i = 0; i < view.ends.size(); i++) {
            queueExit(view.ends.get(i));
        }
        SpineLinks links = graph.links;
        for (int stop = stops.next(UNBOUNDED); stop != GOAL; stop = stops.next(UNBOUNDED)) {
            boolean isExit = stop >= firstExit;
            // Most exits never leave the queue, so only those that do are checked.
            if (isExit && !view.snap(stop - firstExit)) {
                continue;
            }
            xs[stop] = isExit ? view.x : graph.xs[stop];
            ys[stop] = isExit ? view.y : graph.ys[stop];
            if (raycast.reaches(xs[stop], ys[stop])) {
                return stop;
            }
            if (isExit) {
                double cost = Scalars.length((double) view.x - ends.goal.x, (double) view.y - ends.goal.y);
                offer(links.nodeAt(stop - firstExit), stop, cost);
            } else {
                for (int i = 0; i < links.degree(stop); i++) {
                    if (!graph.isCut[links.end(stop, i) / 2]) {
                        offer(links.neighbour(stop, i), stop, stops.cost(stop));
                    }
                }
            }
        }
        return GOAL;
    }

    private void queueExit(int end) {
        int node = graph.links.nodeAt(end);
        int other = graph.links.nodeAt(end ^ 1);
        double fraction = view.fractions[end];
        if (fraction == 0) {
            if (exitStamps[node] == searches) {
                return;
            }
            exitStamps[node] = searches;
        }
        double x = Segments.along(graph.xs[node], graph.xs[other], fraction);
        double y = Segments.along(graph.ys[node], graph.ys[other], fraction);
        stops.open(firstExit + end, GOAL, 0);
        stops.enqueue(
                firstExit + end,
                Scalars.length(x - ends.goal.x, y - ends.goal.y) + Scalars.length(x - ends.start.x, y - ends.start.y));
    }

    private void offer(int node, int nextStop, double costOfNext) {
        double cost = costOfNext + graph.distance(node, xs[nextStop], ys[nextStop]);
        if (!stops.isReached(node) || (stops.isOpen(node) && cost < stops.cost(node))) {
            stops.open(node, nextStop, cost);
            stops.enqueue(node, cost + graph.distance(node, ends.start.x, ends.start.y));
        }
    }
}
