package io.github.tilebits.nav.internal.mesh;

import io.github.tilebits.nav.internal.Polyline;

import io.github.tilebits.internal.util.IntTable;
import java.util.Arrays;

/**
 * A* (Hart, Nilsson and Raphael, 1968) to the nearest point of a {@link GoalArea}. The estimate is the straight line.
 * Landmarks are of no use, since the area may reach through walls.
 */
final strictfp class AreaAStar extends RouteSearch {
    /**
     * The fields of an exit: a point of the mesh, its rect, and where the route ends. That is the same point, unless it
     * is the anchor of a place in the {@link MeshMargin}.
     */
    private static final int X = 0;

    private static final int Y = 1;
    private static final int RECT = 2;
    private static final int END_X = 3;
    private static final int END_Y = 4;

    private final NavMesh mesh;
    private final GoalArea area;
    private final IntTable exits = new IntTable(5);
    private final MeshPoint anchor = new MeshPoint();

    /** The corners that see an exit; and per corner, one more than the best such exit, or 0. */
    private final IntTable lastCorners = new IntTable(1);

    private int[] bestExits = new int[0];

    /** The best route so far, whose length is {@link #bound}: its last corner, where it goes next, and its end. */
    private int last;

    private int exitX;
    private int exitY;
    private int endX;
    private int endY;

    AreaAStar(VisibilityGraph graph, GoalArea area) {
        super(graph);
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
        return (int) (Math.max(0, area.gap(graph.x(corner), graph.y(corner)) - GoalArea.ROUNDING) * SHRINK);
    }

    private void search(RouteEnds ends) {
        findExits(ends.margin, mesh.componentOf(ends.start.rect));
        // With no exit, a component holds all of the outline or none, and its point nearest the centre tells which.
        if (exits.size() == 0 && !ends.canReachGoal() && !area.contains(ends.goal.x, ends.goal.y)) {
            return;
        }
        markExits(ends.start);
        lookFrom(ends.start);
        leaveStart();
        for (int corner = next(); corner != RectMesh.NONE; corner = next()) {
            tryToEndFrom(corner);
            expand(corner);
        }
    }

    private void findExits(MeshMargin margin, int component) {
        exits.clear();
        area.findWallPoints(component);
        IntTable points = area.wallPoints;
        for (int point = 0; point < points.size(); point++) {
            int x = points.get(point, X);
            int y = points.get(point, Y);
            addExit(x, y, points.get(point, RECT), x, y);
        }
        if (margin.isWide) {
            area.sampleOutline();
            for (int sample = 0; sample < area.samples.size(); sample++) {
                addIfInMargin(area.samples.get(sample, X), area.samples.get(sample, Y), margin, component);
            }
        }
    }

    private void addIfInMargin(int x, int y, MeshMargin margin, int component) {
        int rect = mesh.rectAt(x, y);
        if ((rect == RectMesh.NONE || (mesh.componentOf(rect) != component && margin.isSliver(rect)))
                && margin.shapeCast.fits(x, y)
                && area.contains(x, y)
                && margin.findAnchor(x, y, anchor)
                && mesh.componentOf(anchor.rect) == component
                && !area.contains(anchor.x, anchor.y)) {
            addExit(anchor.x, anchor.y, anchor.rect, x, y);
        }
    }

    private void addExit(int x, int y, int rect, int toX, int toY) {
        int exit = exits.add(x, y);
        exits.set(exit, RECT, rect);
        exits.set(exit, END_X, toX);
        exits.set(exit, END_Y, toY);
    }

    private void tryToEndFrom(int corner) {
        int x = graph.x(corner);
        int y = graph.y(corner);
        if (area.contains(x, y)) {
            offer(corner, x, y, distance(corner));
            return;
        }
        tryEntryFrom(corner, x, y);
        int exit = bestExits[corner] - 1;
        if (exit >= 0) {
            offerExit(corner, exit, lengthVia(corner, exits.get(exit, X), exits.get(exit, Y)));
        }
    }

    private void tryEntryFrom(int corner, int x, int y) {
        double walked = corner == ORIGIN ? 0 : distance(corner);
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
        while (lastCorners.size() > 0) {
            bestExits[lastCorners.removeLast()] = 0;
        }
        if (bestExits.length < graph.corners.limit()) {
            bestExits = Arrays.copyOf(bestExits, graph.capacity());
        }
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
                markExit(scan.seen.get(i), exit);
            }
        }
    }

    private void markExit(int corner, int exit) {
        if (bestExits[corner] == 0) {
            lastCorners.add(corner);
        } else if (restFrom(corner, exit) >= restFrom(corner, bestExits[corner] - 1)) {
            return;
        }
        bestExits[corner] = exit + 1;
    }

    private double restFrom(int corner, int exit) {
        return leg(exits.get(exit, X) - graph.x(corner), exits.get(exit, Y) - graph.y(corner)) + legToEnd(exit);
    }

    private double legToEnd(int exit) {
        return leg(exits.get(exit, END_X) - exits.get(exit, X), exits.get(exit, END_Y) - exits.get(exit, Y));
    }
}
