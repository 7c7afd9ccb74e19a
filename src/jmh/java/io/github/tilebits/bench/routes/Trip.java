package io.github.tilebits.bench.routes;

import io.github.tilebits.bench.grids.Level;
import io.github.tilebits.bench.grids.Tile;
import io.github.tilebits.nav.Navigator;
import io.github.tilebits.nav.Route;
import java.util.Random;

/** A query between two cell centres. Its published length, in cells by 8-way moves, is NaN if there is none. */
record Trip(Tile from, Tile to, double publishedLength) {
    static Trip random(Level level, Random random) {
        return new Trip(level.randomOpenTile(random), level.randomOpenTile(random), Double.NaN);
    }

    Route.Outcome plan(Navigator navigator, int cellSize, Route out) {
        return navigator.findRoute(
                (from.x() + 0.5) * cellSize,
                (from.y() + 0.5) * cellSize,
                (to.x() + 0.5) * cellSize,
                (to.y() + 0.5) * cellSize,
                out);
    }

    double roughLength() {
        return Double.isNaN(publishedLength) ? Math.hypot(to.x() - from.x(), to.y() - from.y()) : publishedLength;
    }
}
