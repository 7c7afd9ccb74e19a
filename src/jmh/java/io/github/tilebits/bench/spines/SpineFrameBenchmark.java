package io.github.tilebits.bench.spines;

import io.github.tilebits.bench.report.Rival;
import io.github.tilebits.bench.report.Row;
import io.github.tilebits.nav.Navigator;
import io.github.tilebits.nav.Route;
import io.github.tilebits.nav.Spine;
import io.github.tilebits.nav.SpineNavigator;
import io.github.tilebits.sight.SampledRayLos;
import io.github.tilebits.terrain.BitmapMask;
import java.util.Random;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** One route between two random spots of a 640 by 400 room, with four partitions and a rounded corner. */
@Row(
        primitive = "SpineNavigator",
        work = "A route on a 10-node spine",
        checks = 1,
        frameShare = 0.01,
        headline = true,
        order = 500)
@State(Scope.Thread)
public class SpineFrameBenchmark {
    private static final int SPOTS = 1 << 16;

    private final double[] xs = new double[SPOTS];
    private final double[] ys = new double[SPOTS];
    private final Route route = new Route();
    private Navigator navigator;
    private Navigator classic;
    private int spot;

    @Setup
    public void prepare() {
        BitmapMask room = new BitmapMask(640, 400);
        for (int partition = 0; partition < 4; partition++) {
            room.fillRect(120 + 128 * partition, partition % 2 * 100, 16, 300);
        }
        room.fillCircle(640, 400, 40);
        Spine spine =
                Spine.of(60, 50, 60, 350, 192, 350, 192, 50, 320, 50, 320, 350, 448, 350, 448, 50, 580, 50, 580, 350);
        navigator = new SpineNavigator(room, spine);
        classic = SpineNavigator.classic(new SampledRayLos(room, 6), spine);
        Random random = new Random(1);
        for (int i = 0; i < SPOTS; i++) {
            do {
                xs[i] = random.nextDouble(640);
                ys[i] = random.nextDouble(400);
            } while (room.isSolidAt(xs[i], ys[i]));
        }
        for (int i = 0; i < SPOTS; i++) {
            if (next(navigator) != Route.Outcome.REACHED) {
                throw new IllegalStateException("the spine must cover the room, but gave " + route);
            }
        }
    }

    private Route.Outcome next(Navigator chosen) {
        int from = spot;
        spot = (spot + 1) % SPOTS;
        return chosen.findRoute(xs[from], ys[from], xs[spot], ys[spot], route);
    }

    @Benchmark
    public Route.Outcome tilebits() {
        return next(navigator);
    }

    @Benchmark
    @Rival(name = "classic, sampled every 6 pixels")
    public Route.Outcome classicSampled() {
        return next(classic);
    }
}
