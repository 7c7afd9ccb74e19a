package io.github.tilebits.nav;

/** Finds a way to walk from one point of a level to another. Outside the level's bounds, all is solid. */
public interface Navigator {
    /**
     * Plans a route between two points, given in pixels, and writes it over {@code out}.
     *
     * @return the route's {@link Route#outcome()}
     * @throws IllegalArgumentException if a coordinate is NaN or beyond ±4,194,304
     */
    Route.Outcome findRoute(double fromX, double fromY, double toX, double toY, Route out);
}
