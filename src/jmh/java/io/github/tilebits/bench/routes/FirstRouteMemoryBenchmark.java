package io.github.tilebits.bench.routes;

import io.github.tilebits.bench.grids.Level;
import io.github.tilebits.bench.report.Footprint;
import io.github.tilebits.bench.report.Rival;
import io.github.tilebits.bench.report.Row;
import io.github.tilebits.nav.Navigator;
import io.github.tilebits.nav.Route;
import io.github.tilebits.nav.ShortestPathNavigator;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Mode;

/**
 * The heap that a navigator holds after one route of middling length, and gdx-ai before any. Neither counts the map.
 */
@Row(primitive = "ShortestPathNavigator", work = "Memory at the first route", checks = 0, order = 530)
@BenchmarkMode(Mode.SingleShotTime)
@Fork(jvmArgsAppend = {Footprint.Jvm.SERIAL_COLLECTOR, Footprint.Jvm.FULL_COMPACTION, Footprint.Jvm.NO_THREAD_BUFFERS})
public class FirstRouteMemoryBenchmark extends MapTrips {
    @Benchmark
    public void tilebits(Footprint footprint) {
        footprint.measure(() -> {
            Navigator navigator = new ShortestPathNavigator(level.grid());
            trips.all().get(0).plan(navigator, Level.TILE_SIZE, new Route());
            return navigator;
        });
    }

    @Benchmark
    @Rival(name = "gdx-ai's graph", goal = 10)
    public void gdxAi(Footprint footprint) {
        footprint.measure(() -> new GdxAiSearch(level));
    }
}
