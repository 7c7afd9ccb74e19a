package io.github.tilebits.nav.internal.mesh;

/** The internal side of a {@code Navigator}. It owns all the scratch of a query, and serves one thread. */
public interface Planner {
    /** Checks the two points, which are in pixels, and writes a route between them over {@code out}. */
    void findRoute(double fromX, double fromY, double toX, double toY, Polyline out);
}
