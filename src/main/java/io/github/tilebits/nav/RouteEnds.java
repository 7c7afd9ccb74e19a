package io.github.tilebits.nav;

import io.github.tilebits.internal.Require;

/** Turns the two points that a game asks about into two that can be joined, and writes a route between them. */
final strictfp class RouteEnds {
    /** The start, stepped out of any wall. */
    final Spot start = new Spot();

    /** The nearest point to the wanted goal that can be reached from there. */
    final Spot goal = new Spot();

    private final WalkMap map;
    private double fromX;
    private double fromY;
    private double toX;
    private double toY;

    /** The last point written, in units. */
    private int lastX;

    private int lastY;

    RouteEnds(WalkMap map) {
        this.map = map;
    }

    /** False if the terrain has no place for the body at all. */
    boolean resolve(double newFromX, double newFromY, double newToX, double newToY) {
        Require.inWorld("fromX", newFromX);
        Require.inWorld("fromY", newFromY);
        Require.inWorld("toX", newToX);
        Require.inWorld("toY", newToY);
        fromX = newFromX;
        fromY = newFromY;
        toX = newToX;
        toY = newToY;
        if (!start.findNearest(map, Units.of(fromX), Units.of(fromY), Rooms.NONE)) {
            return false;
        }
        goal.findNearest(map, Units.of(toX), Units.of(toY), map.areaOf(start.room));
        if (goal.facesAwayFrom(start)) {
            goal.crossPinch(map);
        }
        return true;
    }

    void begin(Route route) {
        route.clear();
        route.add(fromX, fromY);
        lastX = Units.of(fromX);
        lastY = Units.of(fromY);
        add(route, start.x, start.y);
    }

    void add(Route route, int x, int y) {
        if (x != lastX || y != lastY) {
            boolean isWanted = x == Units.of(toX) && y == Units.of(toY);
            route.add(isWanted ? toX : Units.toPixels(x), isWanted ? toY : Units.toPixels(y));
            lastX = x;
            lastY = y;
        }
    }

    Route.Outcome finish(Route route) {
        add(route, goal.x, goal.y);
        if (goal.x != Units.of(toX) || goal.y != Units.of(toY)) {
            return finishShort(route);
        }
        route.add(toX, toY);
        route.finish(Route.Outcome.REACHED, 0);
        return Route.Outcome.REACHED;
    }

    /** Ends a route at the last point written. */
    Route.Outcome finishShort(Route route) {
        int last = route.size() - 1;
        route.finish(Route.Outcome.NEAREST, Units.distance(route.x(last) - toX, route.y(last) - toY));
        return Route.Outcome.NEAREST;
    }
}
