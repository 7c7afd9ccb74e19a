package io.github.tilebits.nav.internal.mesh;

import static io.github.tilebits.nav.internal.mesh.RectMesh.NONE;
import static io.github.tilebits.nav.internal.mesh.RectMesh.UP;

import io.github.tilebits.internal.util.IntMap;
import io.github.tilebits.internal.util.IntTable;
import io.github.tilebits.internal.util.Scalars;
import io.github.tilebits.nav.internal.Polyline;
import org.jspecify.annotations.Nullable;

/**
 * A* (Hart, Nilsson and Raphael, 1968) over the {@link VisibilityGraph}, to the nearest of some exits or into a
 * {@link GoalArea}. A goal that is a point is the only exit. The estimate is the straight line or, for a point, the
 * bound of the {@link Landmarks} if that is more. Those are of no use for an area, since it may reach through walls.
 */
final strictfp class RouteSearch extends TautSearch {
    /** Keeps a straight-line estimate below the truth however its square root was rounded. */
    private static final double SHRINK = 1 - 0x1p-40;

    /** In units. Added for a last bend that is not taut, whose extra length may be too small to survive rounding. */
    private static final double SLACK_BEND_PENALTY = 1;

    private final NavMesh mesh;
    private final RouteEnds ends;
    private final Landmarks landmarks;

    /** The bends of the route, from its end backwards. */
    private final IntTable bends = new IntTable(1);

    /** For each corner that sees an exit, the best such exit. */
    private final IntMap bestExits = new IntMap();

    private final IntTable goalExit = new IntTable(4);
    private IntTable exits = goalExit;
    private @Nullable GoalArea area;

    /** The best route so far, whose length is {@link #bound}: its last corner, and its exit or else the entry. */
    private int last;

    private int lastExit;
    private int entryX;
    private int entryY;

    RouteSearch(VisibilityGraph graph, RouteEnds ends, Landmarks landmarks) {
        super(graph, false);
        this.ends = ends;
        mesh = graph.mesh;
        this.landmarks = landmarks;
    }

    /** Takes a route that has been begun to a goal that its start does not see. False if it is longer than a limit. */
    boolean addPathToGoal(double limit, Polyline route) {
        goalExit.clear();
        goalExit.add(ends.goal.x, ends.goal.y, ends.goal.x, ends.goal.y);
        begin(null, goalExit);
        bound = limit;
        markCornersThatSee(0);
        landmarks.setGoal(ends.goal.x, ends.goal.y, scan.seen);
        search();
        return last != ORIGIN && addPath(route);
    }

    /** Takes a route that has been begun into an area. False if the start's component does not lead there. */
    boolean addPathInto(GoalArea into, AreaExits finder, Polyline route) {
        begin(into, finder.points);
        tryToEnter(into, ORIGIN, originX, originY);
        // With no exit, the component's point nearest the centre tells whether it holds all of the outline or none.
        if (bound > into.gap(originX, originY) + 2 * GoalArea.ROUNDING
                && (finder.find(mesh.componentOf(ends.start.rect))
                        || ends.canReachGoal()
                        || into.contains(ends.goal.x, ends.goal.y))) {
            markExits();
            search();
        }
        return bound < Double.POSITIVE_INFINITY && addPath(route);
    }

    @Override
    int estimate(int corner) {
        int x = corners.x(corner);
        int y = corners.y(corner);
        if (area != null) {
            return (int) (Math.max(0, area.lowerBound(x, y) - GoalArea.ROUNDING) * SHRINK);
        }
        int straight = (int) (Scalars.length(x - ends.goal.x, y - ends.goal.y) * SHRINK);
        return Math.max(straight, landmarks.lowerBound(corner));
    }

    private void begin(@Nullable GoalArea newArea, IntTable newExits) {
        restart();
        area = newArea;
        exits = newExits;
        bestExits.clear();
        last = ORIGIN;
        originX = ends.start.x;
        originY = ends.start.y;
    }

    private void markExits() {
        for (int exit = 0; exit < exits.size(); exit++) {
            int x = exits.get(exit, AreaExits.X);
            int y = exits.get(exit, AreaExits.Y);
            if (mesh.canWalk(ends.start.rect, originX, originY, x, y)) {
                offer(ORIGIN, exit, x, y);
            } else if (leg(x - originX, y - originY) <= bound) {
                markCornersThatSee(exit);
            }
        }
    }

    /** The exits come in an order that follows from positions alone, so the first of equals is kept. */
    private void markCornersThatSee(int exit) {
        scan.allAround(exits.get(exit, AreaExits.X), exits.get(exit, AreaExits.Y));
        for (int i = 0; i < scan.seen.size(); i++) {
            int corner = scan.seen.get(i);
            int best = bestExits.get(corner, NONE);
            if (best == NONE || restFrom(corner, exit) < restFrom(corner, best)) {
                bestExits.put(corner, exit);
            }
        }
    }

    private void search() {
        scan.allAround(originX, originY);
        for (int i = 0; i < scan.seen.size(); i++) {
            int corner = scan.seen.get(i);
            int dx = corners.x(corner) - originX;
            int dy = corners.y(corner) - originY;
            if (corners.grazes(corner, dx, dy)) {
                reach(corner, ORIGIN, leg(dx, dy));
            }
        }
        for (int corner = nodes.next(bound); corner != NONE; corner = nodes.next(bound)) {
            int exit = bestExits.get(corner, NONE);
            if (area != null) {
                tryToEnter(area, corner, corners.x(corner), corners.y(corner));
            }
            if (exit != NONE) {
                offer(corner, exit, exits.get(exit, AreaExits.X), exits.get(exit, AreaExits.Y));
            }
            if (exit == NONE || area != null) {
                expand(corner);
            }
        }
    }

    private void tryToEnter(GoalArea into, int corner, int x, int y) {
        int rect = corner == ORIGIN ? ends.start.rect : corners.rect(corner, UP);
        double walked = corner == ORIGIN ? 0 : nodes.cost(corner);
        if (into.contains(x, y)) {
            offer(corner, NONE, x, y);
        } else if (into.findEntry(rect, x, y, bound - walked + GoalArea.ROUNDING)) {
            offer(corner, NONE, into.entryX, into.entryY);
        }
    }

    /** Offers the route from a corner straight to a point, which is an exit's or the end. */
    private void offer(int corner, int exit, int x, int y) {
        double length = corner == ORIGIN ? leg(x - originX, y - originY) : lengthVia(corner, x, y);
        length += exit == NONE ? 0 : legToEnd(exit);
        if (length < bound || (length == bound && isBefore(corner, last))) {
            bound = length;
            last = corner;
            lastExit = exit;
            entryX = x;
            entryY = y;
        }
    }

    private double lengthVia(int corner, int x, int y) {
        int dx = x - corners.x(corner);
        int dy = y - corners.y(corner);
        long backX = parentX(corner) - (long) corners.x(corner);
        long backY = parentY(corner) - (long) corners.y(corner);
        long turn = turnTowardsWall(corner, wayOn(corner, backX, backY));
        boolean isTaut = turn * backX * dy >= turn * backY * dx;
        return nodes.cost(corner) + leg(dx, dy) + (isTaut ? 0 : SLACK_BEND_PENALTY);
    }

    private double restFrom(int corner, int exit) {
        return leg(exits.get(exit, AreaExits.X) - corners.x(corner), exits.get(exit, AreaExits.Y) - corners.y(corner))
                + legToEnd(exit);
    }

    private double legToEnd(int exit) {
        return leg(
                exits.get(exit, AreaExits.END_X) - exits.get(exit, AreaExits.X),
                exits.get(exit, AreaExits.END_Y) - exits.get(exit, AreaExits.Y));
    }

    /** Adds the best route, less the corners that it passes in a straight line, and returns true. */
    private boolean addPath(Polyline route) {
        bends.clear();
        long afterX = entryX;
        long afterY = entryY;
        for (int corner = last; corner != ORIGIN; corner = nodes.parent(corner)) {
            int x = corners.x(corner);
            int y = corners.y(corner);
            if ((afterX - x) * (y - parentY(corner)) != (afterY - y) * (x - parentX(corner))) {
                bends.add(corner);
                afterX = x;
                afterY = y;
            }
        }
        for (int i = bends.size() - 1; i >= 0; i--) {
            ends.add(route, corners.x(bends.get(i)), corners.y(bends.get(i)));
        }
        ends.add(route, entryX, entryY);
        if (lastExit != NONE && legToEnd(lastExit) > 0) {
            ends.add(route, exits.get(lastExit, AreaExits.END_X), exits.get(lastExit, AreaExits.END_Y));
            ends.removeBendIfRedundant(route, route.size() - 2);
        }
        return true;
    }
}
