package io.github.tilebits.bench.rays;

import io.github.tilebits.bench.pixels.PixelBenchmark;
import io.github.tilebits.bench.pixels.PixelLevel;
import io.github.tilebits.bench.report.Rival;
import io.github.tilebits.bench.report.Row;
import io.github.tilebits.sight.LineOfSight;
import io.github.tilebits.sight.RayCaster;
import io.github.tilebits.sight.RayHit;
import java.util.Random;
import org.openjdk.jmh.annotations.Benchmark;

/** One exact ray, with its point, distance and normal. */
@Row(primitive = "RayCaster", work = "Exact ray, up to 400 pixels", checks = 1, headline = true, order = 410)
public class ExactRayBenchmark extends PixelBenchmark {
    private Shots shots;
    private LineOfSight sight;
    private ArgbSampler sampler;

    @Override
    protected void prepare(PixelLevel level, Random random) {
        shots = new Shots(level, random);
        sampler = new ArgbSampler(level);
        RayCaster caster = new RayCaster(level.mask());
        RayHit hit = new RayHit();
        sight = (x0, y0, x1, y1) -> !caster.cast(x0, y0, x1, y1, hit);
        // Sampling misses thin walls.
        shots.requireAgreement(sight, sampler, 0.75);
    }

    @Benchmark
    public boolean tilebits() {
        return shots.next(sight);
    }

    @Benchmark
    @Rival(name = "ARGB every 6 pixels", goal = 1)
    public boolean sampledArgb() {
        return shots.next(sampler);
    }
}
