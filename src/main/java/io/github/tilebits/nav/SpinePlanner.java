package io.github.tilebits.nav;

import io.github.tilebits.internal.Ints;
import io.github.tilebits.terrain.Terrain;
import java.util.Arrays;

/** The default way of a {@link SpineNavigator}: a {@link SpineSearch}, and what to do when that finds nothing. */
final strictfp class SpinePlanner implements Navigator {
    private final Terrain terrain;
    private final WalkMap map;
    private final RouteEnds ends;
    private final SpineGraph graph;
    private final SpineView view;
    private final Beeline beeline;
    private final SpineSearch search;

    /** Per piece of the spine, its node nearest the goal; and those nodes by how near they lead. */
    private final int[] nearestNodes;

    private final CornerQueue approaches = new CornerQueue();

    /** The start in units, before rounding. */
    private double exactX;

    private double exactY;

    /** Where searches set out from: the start, or the point from which it can join the spine. */
    private int x;

    private int y;

    SpinePlanner(Terrain terrain, Spine spine, BodyShape body) {
        this.terrain = terrain;
        map = new WalkMap(terrain, body);
        ends = new RouteEnds(map);
        graph = new SpineGraph(spine, map);
        view = new SpineView(map, graph);
        beeline = new Beeline(map);
        search = new SpineSearch(graph, view, beeline);
        nearestNodes = new int[graph.xs.length];
    }

    @Override
    public Route.Outcome findRoute(double fromX, double fromY, double toX, double toY, Route out) {
        if (map.refresh()) {
            graph.rebuild();
        }
        if (!ends.resolve(fromX, fromY, toX, toY)) {
            out.clear();
            return Route.Outcome.NONE;
        }
        exactX = fromX * Units.PER_PIXEL;
        exactY = fromY * Units.PER_PIXEL;
        setOutFrom(ends.start.x, ends.start.y, out);
        if (addWayToGoal(out)) {
            return ends.finish(out);
        }
        // Routes leave links between nodes, so a walker can come to stand where it sees no node, and must get back.
        if (!seesNode() && (stepToCellCentre() || stepToLink())) {
            setOutFrom(x, y, out);
            if (addWayToGoal(out)) {
                return ends.finish(out);
            }
        }
        addWayTowards(Units.of(toX), Units.of(toY), out);
        return ends.finishShort(out);
    }

    /** Begins the route anew, and takes it to a point that the start can walk straight to. */
    private void setOutFrom(int newX, int newY, Route out) {
        x = newX;
        y = newY;
        ends.begin(out);
        ends.add(out, x, y);
        beeline.startAt(x, y, exactX, exactY);
    }

    private boolean addWayToGoal(Route out) {
        return addWayTo(ends.goal.x, ends.goal.y, out) || addWayIntoHiding(out);
    }

    private boolean addWayTo(int goalX, int goalY, Route out) {
        return search.addWay(x, y, goalX, goalY, ends, out);
    }

    /** A spine that covers a level sees the centre of each cell, but not always the rest of it. */
    private boolean addWayIntoHiding(Route out) {
        int centreX = centreX(ends.goal.x, ends.goal.room);
        int centreY = centreY(ends.goal.y, ends.goal.room);
        return map.canWalk(ends.goal.room, ends.goal.x, ends.goal.y, centreX, centreY)
                && beeline.canStand(centreX, centreY)
                && addWayTo(centreX, centreY, out);
    }

    /**
     * Each piece of the spine offers an approach: from its node nearest the goal, straight on until a wall. This takes
     * the best that can be reached and is nearer than the start, or else goes straight. Approaches do not depend on the
     * start, so a walker that plans anew only changes to a better one.
     */
    private void addWayTowards(int wantedX, int wantedY, Route out) {
        int joinX = x;
        int joinY = y;
        boolean joins = joinX != ends.start.x || joinY != ends.start.y;
        queueApproaches(wantedX, wantedY);
        while (!approaches.isEmpty()) {
            int node = approaches.removeSmallest();
            beeline.walkUntilBlocked(graph.xs[node], graph.ys[node], wantedX, wantedY);
            if (addWayToStop(ends.start.x, ends.start.y, out) || (joins && addWayToStop(joinX, joinY, out))) {
                return;
            }
        }
        ends.begin(out);
        beeline.walkUntilBlocked(ends.start.x, ends.start.y, wantedX, wantedY);
        ends.add(out, beeline.stopX, beeline.stopY);
    }

    private boolean addWayToStop(int viaX, int viaY, Route out) {
        setOutFrom(viaX, viaY, out);
        return addWayTo(beeline.stopX, beeline.stopY, out);
    }

    private void queueApproaches(int wantedX, int wantedY) {
        Arrays.fill(nearestNodes, SpineGraph.NONE);
        for (int node = 0; node < graph.nodeCount; node++) {
            int best = nearestNodes[graph.pieces[node]];
            if (best == SpineGraph.NONE
                    || graph.distance(node, wantedX, wantedY) < graph.distance(best, wantedX, wantedY)) {
                nearestNodes[graph.pieces[node]] = node;
            }
        }
        approaches.clear();
        double fromStart = Units.distance((double) ends.start.x - wantedX, (double) ends.start.y - wantedY);
        for (int node : nearestNodes) {
            if (node != SpineGraph.NONE && isInStartArea(node)) {
                beeline.walkUntilBlocked(graph.xs[node], graph.ys[node], wantedX, wantedY);
                double shortfall = Units.distance((double) beeline.stopX - wantedX, (double) beeline.stopY - wantedY);
                if (shortfall < fromStart) {
                    approaches.add(node, shortfall);
                }
            }
        }
    }

    private boolean isInStartArea(int node) {
        return map.areaOf(map.roomAt(graph.xs[node], graph.ys[node])) == map.areaOf(ends.start.room);
    }

    private boolean seesNode() {
        for (int node = 0; node < graph.nodeCount; node++) {
            if (beeline.reaches(graph.xs[node], graph.ys[node])) {
                return true;
            }
        }
        return false;
    }

    private boolean stepToCellCentre() {
        int centreX = centreX(x, ends.start.room);
        int centreY = centreY(y, ends.start.room);
        if (!map.canWalk(ends.start.room, x, y, centreX, centreY) || !beeline.canStand(centreX, centreY)) {
            return false;
        }
        view.lookFrom(centreX, centreY);
        for (int i = 0; i < 2 * view.links.size(); i++) {
            if (view.fractions[2 * view.links.get(i / 2) + i % 2] == 0) {
                x = centreX;
                y = centreY;
                return true;
            }
        }
        return false;
    }

    /** To the nearest point in sight on any link. */
    private boolean stepToLink() {
        view.lookFrom(x, y);
        double least = Double.POSITIVE_INFINITY;
        for (int i = 0; i < 2 * view.links.size(); i++) {
            int end = 2 * view.links.get(i / 2) + i % 2;
            if (view.settle(end, fractionNearestStart(end)) || view.settle(end, view.fractions[end])) {
                double distance = Units.distance((double) view.x - ends.start.x, (double) view.y - ends.start.y);
                if (distance < least) {
                    least = distance;
                    x = view.x;
                    y = view.y;
                }
            }
        }
        return least < Double.POSITIVE_INFINITY;
    }

    private double fractionNearestStart(int end) {
        int from = graph.endNodes[end];
        int to = graph.endNodes[end ^ 1];
        return Segments.nearestFraction(
                (double) graph.xs[to] - graph.xs[from],
                (double) graph.ys[to] - graph.ys[from],
                (double) ends.start.x - graph.xs[from],
                (double) ends.start.y - graph.ys[from]);
    }

    /** A point on a room's far edge counts as in the cell before it, which is the open one. */
    private int centreX(int atX, int room) {
        return centre(Math.min(atX, map.right(room) - 1), terrain.cellWidth());
    }

    private int centreY(int atY, int room) {
        return centre(Math.min(atY, map.bottom(room) - 1), terrain.cellHeight());
    }

    private static int centre(long units, int cellPixels) {
        long cell = (long) cellPixels * Units.PER_PIXEL;
        return Ints.saturate(Ints.floorDiv(units, cell) * cell + cell / 2);
    }
}
