package io.github.tilebits.bench.routes;

import io.github.tilebits.bench.report.InputFiles;
import io.github.tilebits.bench.report.Rival;
import io.github.tilebits.bench.report.Row;
import io.github.tilebits.nav.Navigator;
import io.github.tilebits.nav.ShortestPathNavigator;
import io.github.tilebits.terrain.BitmapMask;
import org.openjdk.jmh.annotations.Benchmark;

/** The shortest route to a click. Where the goal is cut off, Tilebits walks as near as it can and gand gives up. */
@Row(primitive = "ShortestPathNavigator", work = "A click in a walk mask", checks = 1, order = 540)
@InputFiles(param = "room", folder = "masks/walkable", suffix = ".png")
public class ShortestClickBenchmark {
    /** The navigator of this row. */
    public static class Clicks extends RoomClicks.WithTilebits {
        @Override
        Navigator navigatorFor(BitmapMask mask) {
            return new ShortestPathNavigator(mask);
        }
    }

    @Benchmark
    public double tilebits(Clicks state) {
        return state.click();
    }

    @Benchmark
    @Rival(name = "gand A*", goal = 100)
    public int gand(RoomClicks.WithGand state) {
        return state.click();
    }
}
