package io.github.tilebits.bench.routes;

import io.github.tilebits.bench.grids.Level;
import io.github.tilebits.bench.report.Rival;
import io.github.tilebits.bench.report.Row;
import io.github.tilebits.nav.Route;
import io.github.tilebits.nav.ShortestPathNavigator;
import org.openjdk.jmh.annotations.Benchmark;

/** What a level that has just loaded waits for. gdx-ai only builds its graph, and finds no route. */
@Row(primitive = "ShortestPathNavigator", work = "From terrain to first route", checks = 0, order = 520)
public class FirstRouteBenchmark extends MapTrips {
    private final Route route = new Route();

    @Benchmark
    public Route.Outcome tilebits() {
        return trips.next().plan(new ShortestPathNavigator(level.grid()), Level.TILE_SIZE, route);
    }

    @Benchmark
    @Rival(name = "building gdx-ai's graph", goal = 1)
    public Object gdxAi() {
        return new GdxAiSearch(level);
    }
}
