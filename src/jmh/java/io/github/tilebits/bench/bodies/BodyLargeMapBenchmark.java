package io.github.tilebits.bench.bodies;

import io.github.tilebits.bench.pixels.TiledLevel;
import io.github.tilebits.bench.report.Rival;
import io.github.tilebits.bench.report.Row;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** Whether a move costs the same when the bodies are spread over a level ten times as wide. */
@Row(primitive = "PointProbeCollider", work = "75 bodies, tenfold map", checks = BodyFrameBenchmark.BODIES, order = 620)
public class BodyLargeMapBenchmark {
    @State(Scope.Thread)
    public static class Tenfold {
        final Crowd crowd = Rehearsal.checked(ColliderCrowd.ofBoxes(
                new Course(new TiledLevel(10 * TiledLevel.WIDTH).mask()), BodyFrameBenchmark.BODIES));
    }

    @Benchmark
    public void tilebits(Tenfold state) {
        state.crowd.playFrame();
    }

    @Benchmark
    @Rival(name = "the standard map", goal = 0.8)
    public void standardMap(BodyFrameBenchmark.Tilebits state) {
        state.crowd.playFrame();
    }
}
