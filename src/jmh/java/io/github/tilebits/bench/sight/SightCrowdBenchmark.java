package io.github.tilebits.bench.sight;

import io.github.tilebits.bench.grids.Level;
import io.github.tilebits.bench.report.Rival;
import io.github.tilebits.bench.report.Row;
import java.util.Random;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;

/** One observer and far more targets than any game draws, all somewhere else in every call. */
@Row(
        primitive = "FixedPointLos",
        work = "One observer, 10,000 targets",
        checks = SightCrowdBenchmark.TARGETS,
        headline = true,
        order = 240)
public class SightCrowdBenchmark extends SceneBenchmark {
    static final int TARGETS = 10_000;

    private static final int SCENES = 32;

    @Param({"16", "64"})
    public int range;

    @Override
    Scene[] createScenes(Level level, Random random) {
        return Scene.scattered(level, SCENES, TARGETS, range, random);
    }

    @Benchmark
    public int tilebits() {
        return findWithTilebits();
    }

    @Benchmark
    @Rival(name = "classic loop", goal = 10)
    public int classicLoop() {
        return findWithClassicLoop();
    }
}
