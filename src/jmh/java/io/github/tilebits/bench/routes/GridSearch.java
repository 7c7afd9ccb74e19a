package io.github.tilebits.bench.routes;

import io.github.tilebits.bench.grids.Level;
import io.github.tilebits.nav.Navigator;
import io.github.tilebits.nav.Route;
import io.github.tilebits.nav.ShortestPathNavigator;

/** A rival's A* over the cells of a level, by 8-way moves that cut no corner. */
abstract class GridSearch {
    private static final float DIAGONAL = (float) Math.sqrt(2);
    private static final int CHECKED_TRIPS = 12;

    /** Published lengths have as few as two decimals, and the rivals add up floats. */
    private static final double TOLERANCE = 0.05;

    /** Finds a path, and says how many cells it has: 0 if there is none. */
    abstract int search(Trip trip);

    /** The length of the last path found, in cells. */
    abstract double lastLength();

    static boolean canStep(Level level, int x, int y, int dx, int dy) {
        return (dx != 0 || dy != 0)
                && level.isOpen(x, y)
                && level.isOpen(x + dx, y + dy)
                && level.isOpen(x + dx, y)
                && level.isOpen(x, y + dy);
    }

    /** The length of the best 8-way path on open ground: the cost of a step, and the tightest simple heuristic. */
    static float octile(int dx, int dy) {
        int across = Math.abs(dx);
        int down = Math.abs(dy);
        return Math.max(across, down) + (DIAGONAL - 1) * Math.min(across, down);
    }

    /** It must reach the goals that Tilebits does, by paths that are no shorter and are as long as published. */
    final void check(Level level, Trips trips) {
        Navigator navigator = new ShortestPathNavigator(level.grid());
        Route route = new Route();
        for (Trip trip : trips.all().stream().limit(CHECKED_TRIPS).toList()) {
            boolean reached = trip.plan(navigator, Level.TILE_SIZE, route) == Route.Outcome.REACHED;
            if (reached != (search(trip) > 0) || (reached && !isRight(lastLength(), trip, route))) {
                throw new IllegalStateException(
                        getClass().getSimpleName() + " is wrong about " + trip + ", or Tilebits is with " + route);
            }
        }
    }

    private static boolean isRight(double length, Trip trip, Route shortest) {
        return length > shortest.length() / Level.TILE_SIZE - TOLERANCE
                && (Double.isNaN(trip.publishedLength()) || Math.abs(length - trip.publishedLength()) < TOLERANCE);
    }
}
