package io.github.tilebits.nav.internal.mesh;

import static io.github.tilebits.nav.internal.mesh.GoalArea.END_X;
import static io.github.tilebits.nav.internal.mesh.GoalArea.END_Y;
import static io.github.tilebits.nav.internal.mesh.GoalArea.RECT;
import static io.github.tilebits.nav.internal.mesh.GoalArea.X;
import static io.github.tilebits.nav.internal.mesh.GoalArea.Y;

import io.github.tilebits.internal.util.IntMap;
import io.github.tilebits.internal.util.IntTable;
import io.github.tilebits.nav.internal.NodePool;
import io.github.tilebits.nav.internal.Polyline;

/**
 * A* (Hart, Nilsson and Raphael, 1968) to the nearest point of a {@link GoalArea}. The estimate is the straight line.
 * Landmarks are of no use, since the area may reach through walls.
 */
final strictfp class AreaAStar extends RouteSearch {

    private final NavMesh mesh;
    private final GoalArea area;
    private final IntTable exits;

    /** For each corner that sees an exit, the best such exit. */
    private final IntMap bestExits = new IntMap();

    /** The best route so far, whose length is {@link #bound}: its last corner, where it goes next, and its end. */
    private int last;

    private int exitX;
    private int exitY;
    private int endX;
    private int endY;

    AreaAStar(VisibilityGraph graph, NodePool nodes, GoalArea area) {
        super(graph, nodes);
        exits = area.exits;
        mesh = graph.mesh;
        this.area = area;
    }

    /** Takes a route that has been begun into the area. False if the start's component does not lead there. */
    boolean addPath(RouteEnds ends, Polyline route) {
        MeshPoint start = ends.start;
        if (area.contains(start.x, start.y)) {
            return true;
        }
        restart();
        last = ORIGIN;
        tryEntryFrom(ORIGIN, start.x, start.y);
        if (bound > area.gap(start.x, start.y) + 2 * GoalArea.ROUNDING) {
            search(ends);
        }
        if (bound == Double.POSITIVE_INFINITY) {
            return false;
        }
        addBendsUpTo(last, exitX, exitY, ends, route);
        ends.add(route, exitX, exitY);
        if (endX != exitX || endY != exitY) {
            ends.add(route, endX, endY);
            ends.removeBendIfRedundant(route, route.size() - 2);
        }
        return true;
    }

    @Override
    int estimate(int corner) {
        return (int) (Math.max(0, area.gap(corners.x(corner), corners.y(corner)) - GoalArea.ROUNDING) * SHRINK);
    }

    private void search(RouteEnds ends) {
        area.findExits(mesh.componentOf(ends.start.rect), ends.margin);
        // With no exit, a component holds all of the outline or none, and its point nearest the centre tells which.
        if (exits.size() == 0 && !ends.canReachGoal() && !area.contains(ends.goal.x, ends.goal.y)) {
            return;
        }
        markExits(ends.start);
        lookFrom(ends.start);
        leaveStart();
        for (int corner = nodes.next(bound); corner != RectMesh.NONE; corner = nodes.next(bound)) {
            tryToEndFrom(corner);
            expand(corner);
        }
    }

    private void tryToEndFrom(int corner) {
        int x = corners.x(corner);
        int y = corners.y(corner);
        if (area.contains(x, y)) {
            offer(corner, x, y, nodes.cost(corner));
            return;
        }
        tryEntryFrom(corner, x, y);
        int exit = bestExits.get(corner, RectMesh.NONE);
        if (exit != RectMesh.NONE) {
            offerExit(corner, exit, lengthVia(corner, exits.get(exit, X), exits.get(exit, Y)));
        }
    }

    private void tryEntryFrom(int corner, int x, int y) {
        double walked = corner == ORIGIN ? 0 : nodes.cost(corner);
        if (area.findEntry(x, y, bound - walked + GoalArea.ROUNDING)) {
            int toX = area.entryX;
            int toY = area.entryY;
            offer(corner, toX, toY, corner == ORIGIN ? leg(toX - x, toY - y) : lengthVia(corner, toX, toY));
        }
    }

    private void offerExit(int corner, int exit, double lengthToExit) {
        if (offer(corner, exits.get(exit, X), exits.get(exit, Y), lengthToExit + legToEnd(exit))) {
            endX = exits.get(exit, END_X);
            endY = exits.get(exit, END_Y);
        }
    }

    /** Returns whether it is the best so far. */
    private boolean offer(int corner, int x, int y, double length) {
        boolean isBest = length < bound || (length == bound && isBefore(corner, last));
        if (isBest) {
            bound = length;
            last = corner;
            exitX = x;
            exitY = y;
            endX = x;
            endY = y;
        }
        return isBest;
    }

    /** The exits come in an order that follows from positions alone, so the first of equals is kept. */
    private void markExits(MeshPoint start) {
        bestExits.clear();
        for (int exit = 0; exit < exits.size(); exit++) {
            int x = exits.get(exit, X);
            int y = exits.get(exit, Y);
            double straight = leg(x - start.x, y - start.y);
            if (straight > bound) {
                continue;
            }
            if (mesh.canWalk(start.rect, start.x, start.y, x, y)) {
                offerExit(ORIGIN, exit, straight);
                continue;
            }
            scan.allAround(exits.get(exit, RECT), x, y);
            for (int i = 0; i < scan.seen.size(); i++) {
                int corner = scan.seen.get(i);
                int best = bestExits.get(corner, RectMesh.NONE);
                if (best == RectMesh.NONE || restFrom(corner, exit) < restFrom(corner, best)) {
                    bestExits.put(corner, exit);
                }
            }
        }
    }

    private double restFrom(int corner, int exit) {
        return leg(exits.get(exit, X) - corners.x(corner), exits.get(exit, Y) - corners.y(corner)) + legToEnd(exit);
    }

    private double legToEnd(int exit) {
        return leg(exits.get(exit, END_X) - exits.get(exit, X), exits.get(exit, END_Y) - exits.get(exit, Y));
    }
}
