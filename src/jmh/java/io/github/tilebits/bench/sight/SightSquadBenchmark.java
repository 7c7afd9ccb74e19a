package io.github.tilebits.bench.sight;

import io.github.tilebits.bench.grids.Level;
import io.github.tilebits.bench.report.Rival;
import io.github.tilebits.bench.report.Row;
import java.util.Random;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;

/** One observer and 75 targets, all somewhere else in every call. */
@Row(
        primitive = "FixedPointLos",
        work = "One observer, 75 targets",
        checks = SightSquadBenchmark.TARGETS,
        headline = true,
        order = 230)
public class SightSquadBenchmark extends SceneBenchmark {
    static final int TARGETS = 75;

    private static final int SCENES = 1024;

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
    @Rival(name = "classic loop", goal = 2)
    public int classicLoop() {
        return findWithClassicLoop();
    }
}
