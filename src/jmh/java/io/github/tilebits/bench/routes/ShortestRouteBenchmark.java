package io.github.tilebits.bench.routes;

import io.github.tilebits.bench.report.InputFiles;
import io.github.tilebits.bench.report.Rival;
import io.github.tilebits.bench.report.Row;
import org.openjdk.jmh.annotations.Benchmark;

/** One route on a level that stays as it is. Tilebits' is at any angle, and the rivals' are 8-way and unsmoothed. */
@Row(primitive = "ShortestPathNavigator", work = "Shortest route", checks = 1, headline = true, order = 500)
@InputFiles(param = "map", folder = "grids", suffix = ".map")
public class ShortestRouteBenchmark {
    @Benchmark
    public double tilebits(MapTrips.WithTilebits state) {
        return state.plan(state.trips.next());
    }

    @Benchmark
    @Rival(name = "gdx-ai A*", goal = 20)
    public int gdxAi(MapTrips.WithGdxAi state) {
        return state.search.search(state.trips.next());
    }

    @Benchmark
    @Rival(name = "gand A*")
    public int gand(MapTrips.WithGand state) {
        return state.search.search(state.trips.next());
    }
}
