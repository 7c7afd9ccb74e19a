package io.github.tilebits.bench.sight;

import io.github.tilebits.bench.grids.GridBenchmark;
import io.github.tilebits.bench.grids.Level;
import io.github.tilebits.bench.grids.QueryCursor;
import io.github.tilebits.bench.report.Rival;
import io.github.tilebits.bench.report.Row;
import io.github.tilebits.sight.FixedPointLos;
import java.util.Random;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;

/**
 * A game's own loop over 75 watchers with a target each, all somewhere else in every call. Both contenders are inlined
 * in the same kind of loop. The goal is meant for each map, so read the worst case beside the mean.
 */
@Row(
        primitive = "FixedPointLos",
        work = "A loop of 75 unrelated pairs",
        checks = SightWatchersBenchmark.WATCHERS,
        order = 235)
public class SightWatchersBenchmark extends GridBenchmark {
    static final int WATCHERS = 75;

    private static final int BATCHES = 1024;

    @Param({"16", "64"})
    public int range;

    private final QueryCursor cursor = new QueryCursor(BATCHES);
    private final Batch[] batches = new Batch[BATCHES];
    private final boolean[] visible = new boolean[WATCHERS];
    private FixedPointLos sight;
    private ClassicLoop loop;

    private record Batch(double[] xs0, double[] ys0, double[] xs1, double[] ys1) {}

    @Override
    protected void prepare(Level level, Random random) {
        Pairs pairs = new Pairs(level, range, random);
        sight = new FixedPointLos(level.grid());
        loop = new ClassicLoop(level);
        pairs.compare("the classic loop", FixedPointLos.classic(level.grid())::canSeeTile, loop)
                .require(Agreement.ALL, Agreement.ALL);
        Agreement agreement = new Agreement("findVisiblePairs");
        for (int at = 0; at < BATCHES; at++) {
            Batch batch = nextBatch(pairs, random);
            batches[at] = batch;
            sight.findVisiblePairs(batch.xs0, batch.ys0, batch.xs1, batch.ys1, WATCHERS, visible);
            for (int i = 0; i < WATCHERS; i++) {
                agreement.add(sight.canSee(batch.xs0[i], batch.ys0[i], batch.xs1[i], batch.ys1[i]), visible[i]);
            }
        }
        agreement.require(Agreement.ALL, Agreement.ALL);
    }

    @Benchmark
    public boolean[] tilebits() {
        Batch batch = batches[cursor.next()];
        for (int i = 0; i < WATCHERS; i++) {
            visible[i] = sight.canSee(batch.xs0[i], batch.ys0[i], batch.xs1[i], batch.ys1[i]);
        }
        return visible;
    }

    @Benchmark
    @Rival(name = "classic loop", goal = 1)
    public boolean[] classicLoop() {
        Batch batch = batches[cursor.next()];
        for (int i = 0; i < WATCHERS; i++) {
            visible[i] = loop.canSee(
                    Level.tileOf(batch.xs0[i]),
                    Level.tileOf(batch.ys0[i]),
                    Level.tileOf(batch.xs1[i]),
                    Level.tileOf(batch.ys1[i]));
        }
        return visible;
    }

    @Benchmark
    @Rival(name = "findVisiblePairs")
    public int findVisiblePairs() {
        Batch batch = batches[cursor.next()];
        return sight.findVisiblePairs(batch.xs0, batch.ys0, batch.xs1, batch.ys1, WATCHERS, visible);
    }

    private static Batch nextBatch(Pairs pairs, Random random) {
        Batch batch = new Batch(new double[WATCHERS], new double[WATCHERS], new double[WATCHERS], new double[WATCHERS]);
        for (int i = 0; i < WATCHERS; i++) {
            int pair = pairs.next();
            batch.xs0[i] = Level.randomPixelIn(pairs.x0(pair), random);
            batch.ys0[i] = Level.randomPixelIn(pairs.y0(pair), random);
            batch.xs1[i] = Level.randomPixelIn(pairs.x1(pair), random);
            batch.ys1[i] = Level.randomPixelIn(pairs.y1(pair), random);
        }
        return batch;
    }
}
