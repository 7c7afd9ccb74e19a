package io.github.tilebits.nav.internal.spine;

import static io.github.tilebits.nav.internal.mesh.RectMesh.NONE;

import io.github.tilebits.internal.util.IntTable;
import io.github.tilebits.internal.util.Scalars;
import io.github.tilebits.nav.internal.NodePool;
import io.github.tilebits.nav.internal.Polyline;
import io.github.tilebits.nav.internal.mesh.MeshPoint;
import io.github.tilebits.nav.internal.mesh.NavMesh;
import io.github.tilebits.nav.internal.mesh.RouteEnds;
import io.github.tilebits.nav.internal.mesh.SegmentView;

/**
 * Finds the shortest route that goes straight to a node, along links, and from an exit straight to the goal. An exit is
 * a node that the goal sees, or the point at which the goal comes into sight on a link. The start may also go straight
 * to one.
 *
 * <p>Exits depend on the goal alone, so the rest of such a route is one of the choices from any point on it. That is
 * why replanning never lengthens a walk. The search is A* from the goal backwards, which meets the stops in the order
 * of their routes' lengths: the first one that the start can walk to wins.
 */
final strictfp class SpineSearch implements RouteEnds.Planner, SegmentView.Viewer {
    private static final int GOAL = NodePool.NONE;

    final SpineLinks links;

    private final NavMesh mesh;
    private final RouteEnds ends;
    private final SpineGraph graph;

    private final GrazingRay ray;

    /** Its segments are the links, and then one of no length for each node. Segment i has the ends 2i and 2i + 1. */
    private final SegmentView view;

    /**
     * A stop is the end that an exit is approached from, or {@link #firstNode} plus a node. Its parent is the stop
     * after it. A node's cost is its distance from the goal, and an exit's is the fraction of the way from its end.
     */
    private final NodePool stops = new NodePool();

    private final int firstNode;
    private final IntTable exits = new IntTable(1);

    /** Per stop, its place. */
    private final int[] xs;

    private final int[] ys;

    /** The node that leads to the exit which is being placed. */
    private int approach;

    SpineSearch(SpineLinks links, NavMesh mesh, RouteEnds ends) {
        this.links = links;
        this.mesh = mesh;
        this.ends = ends;
        graph = new SpineGraph(links, mesh);
        ray = new GrazingRay(mesh, ends);
        view = new SegmentView(mesh, this);
        firstNode = links.nodes.length + 2 * links.nodeCount;
        xs = new int[firstNode + links.nodeCount];
        ys = new int[xs.length];
    }

    /** Catches up with the mesh, and with the x and y of the nodes in pixels. */
    void update(double[] xy) {
        if (graph.update(xy)) {
            view.clear();
            for (int end = 0; end < firstNode; end += 2) {
                view.add(
                        graph.xs[nodeAt(end)],
                        graph.ys[nodeAt(end)],
                        graph.xs[nodeAt(end + 1)],
                        graph.ys[nodeAt(end + 1)]);
            }
        }
    }

    private int nodeAt(int end) {
        return end < links.nodes.length ? links.nodes[end] : (end - links.nodes.length) / 2;
    }

    @Override
    public boolean planWithin(double limit, Polyline out) {
        // A circle may have a straight way that its mesh lacks.
        if (ends.margin.isWide && ends.canCrossTo(ends.goal.x, ends.goal.y)) {
            ends.beginWithoutAnchor(out);
            ends.finish(out);
            return true;
        }
        boolean isInSight = ray.reaches(ends.goal.x, ends.goal.y);
        int stop = isInSight ? GOAL : findFirstStop(limit);
        ends.beginWithoutAnchor(out);
        for (int point = 0; point < ray.points.size(); point++) {
            ends.add(out, ray.points.get(point, 0), ray.points.get(point, 1));
        }
        for (int next = stop; next != GOAL; next = stops.parent(next)) {
            ends.add(out, xs[next], ys[next]);
        }
        ends.finish(out);
        return isInSight || stop != GOAL;
    }

    /** {@link #GOAL} if there is none. */
    private int findFirstStop(double limit) {
        queueExits(ends.goal);
        for (int stop = stops.next(limit); stop != GOAL; stop = stops.next(limit)) {
            int node = stop - firstNode;
            // Most exits never leave the queue, so only those that do are checked.
            if (node < 0 && !findExit(stop)) {
                continue;
            }
            xs[stop] = node < 0 ? view.x : graph.xs[node];
            ys[stop] = node < 0 ? view.y : graph.ys[node];
            if (ray.reaches(xs[stop], ys[stop])) {
                return stop;
            }
            if (node < 0) {
                offer(approach, stop, Scalars.length(view.x - ends.goal.x, view.y - ends.goal.y));
            }
            for (int end = node < 0 ? NONE : links.firstEnd(node); end != NONE; end = links.nextEnd(end)) {
                if (!graph.isCut[end / 2]) {
                    offer(links.nodes[end ^ 1], stop, stops.cost(stop));
                }
            }
        }
        return GOAL;
    }

    private void offer(int node, int nextStop, double costOfNext) {
        double cost = costOfNext + graph.distance(node, xs[nextStop], ys[nextStop]);
        if (!stops.isReached(firstNode + node) || stops.isOpen(firstNode + node)) {
            stops.offer(firstNode + node, nextStop, cost, graph.distance(node, ends.start.x, ends.start.y));
        }
    }

    private void queueExits(MeshPoint goal) {
        stops.restart(xs.length);
        exits.clear();
        view.lookFrom(goal.rect, goal.x, goal.y);
        // No beam holds a level line of sight that runs along the edges of rects.
        boolean isOnEdge = goal.y == mesh.top(goal.rect) || goal.y == mesh.bottom(goal.rect);
        for (int node = 0; isOnEdge && node < links.nodeCount; node++) {
            if (graph.ys[node] == goal.y && mesh.canWalk(goal.rect, goal.x, goal.y, graph.xs[node], goal.y)) {
                see(graph.isCut.length + node, 0, 1);
            }
        }
        for (int i = 0; i < exits.size(); i++) {
            int end = exits.get(i);
            double x = view.at(end / 2, 0, placeOf(end));
            double y = view.at(end / 2, 1, placeOf(end));
            // A node in sight is an exit once, and not for each of its links too.
            if (end >= links.nodes.length || stops.cost(end) > 0) {
                stops.enqueue(
                        end,
                        Scalars.length(x - goal.x, y - goal.y) + Scalars.length(x - ends.start.x, y - ends.start.y));
            }
        }
    }

    @Override
    public void see(int segment, double first, double last) {
        if (segment >= graph.isCut.length) {
            markExit(2 * segment, 0);
        } else if (!graph.isCut[segment]) {
            markExit(2 * segment, first);
            markExit(2 * segment + 1, 1 - last);
        }
    }

    private void markExit(int end, double fraction) {
        if (!stops.isReached(end)) {
            exits.add(end);
        }
        stops.open(end, GOAL, Math.min(fraction, stops.cost(end)));
    }

    private double placeOf(int end) {
        return end % 2 == 0 ? stops.cost(end) : 1 - stops.cost(end);
    }

    private boolean findExit(int end) {
        approach = nodeAt(end);
        return view.findPoint(end / 2, placeOf(end), 1 - end % 2);
    }

    @Override
    public boolean accepts(int x, int y) {
        return mesh.canWalk(x, y, graph.xs[approach], graph.ys[approach]);
    }
}
