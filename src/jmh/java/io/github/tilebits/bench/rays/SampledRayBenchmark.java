package io.github.tilebits.bench.rays;

import io.github.tilebits.bench.pixels.PixelBenchmark;
import io.github.tilebits.bench.pixels.PixelLevel;
import io.github.tilebits.bench.report.Rival;
import io.github.tilebits.bench.report.Row;
import io.github.tilebits.sight.LineOfSight;
import io.github.tilebits.sight.SampledRayLos;
import java.util.Random;
import org.openjdk.jmh.annotations.Benchmark;

/** One sampled line of sight over a mask. */
@Row(primitive = "SampledRayLos", work = "Step 6, up to 400 pixels", checks = 1, headline = true, order = 400)
public class SampledRayBenchmark extends PixelBenchmark {
    private Shots shots;
    private LineOfSight sight;
    private ArgbSampler sampler;

    @Override
    protected void prepare(PixelLevel level, Random random) {
        shots = new Shots(level, random);
        sampler = new ArgbSampler(level);
        sight = new SampledRayLos(level.mask(), ArgbSampler.STEP);
        shots.requireAgreement(sight, sampler, 0.999);
    }

    @Benchmark
    public boolean tilebits() {
        return shots.next(sight);
    }

    @Benchmark
    @Rival(name = "ARGB every 6 pixels")
    public boolean sampledArgb() {
        return shots.next(sampler);
    }
}
