package io.github.tilebits.bench.routes;

import io.github.tilebits.bench.report.InputFiles;
import io.github.tilebits.bench.report.Rival;
import io.github.tilebits.bench.report.Row;
import io.github.tilebits.nav.Navigator;
import io.github.tilebits.nav.Spine;
import io.github.tilebits.nav.SpineNavigator;
import io.github.tilebits.terrain.BitmapMask;
import org.openjdk.jmh.annotations.Benchmark;

/** A route to a click along a generated spine, which is made beforehand as gand's graph is. */
@Row(primitive = "SpineNavigator", work = "A click in a walk mask", checks = 1, order = 550)
@InputFiles(param = "room", folder = "masks/walkable", suffix = ".png")
public class SpineClickBenchmark {
    /** The navigator of this row. */
    public static class Clicks extends RoomClicks.WithTilebits {
        @Override
        Navigator navigatorFor(BitmapMask mask) {
            return new SpineNavigator(mask, Spine.generate(mask));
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
