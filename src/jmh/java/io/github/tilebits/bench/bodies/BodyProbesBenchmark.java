package io.github.tilebits.bench.bodies;

import io.github.tilebits.bench.pixels.TiledLevel;
import io.github.tilebits.bench.report.Rival;
import io.github.tilebits.bench.report.Row;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Bodies with a sparse layout of probes, against plain boxes in the same level. */
@Row(
        primitive = "PointProbeCollider",
        work = "75 bodies with sparse probes",
        checks = BodyFrameBenchmark.BODIES,
        order = 640)
@State(Scope.Thread)
public class BodyProbesBenchmark {
    @Param({"3", "5"})
    public int probesPerSide;

    /** Apart from the boxes, so that neither kind of body shapes how the other's code is compiled. */
    @State(Scope.Thread)
    public static class Sparse {
        Crowd crowd;

        @Setup
        public void prepare(BodyProbesBenchmark row) {
            Course course = new Course(new TiledLevel().mask());
            crowd = Rehearsal.checked(ColliderCrowd.ofProbes(course, BodyFrameBenchmark.BODIES, row.probesPerSide));
        }
    }

    @Benchmark
    public void tilebits(Sparse state) {
        state.crowd.playFrame();
    }

    @Benchmark
    @Rival(name = "plain boxes")
    public void plainBoxes(BodyFrameBenchmark.Tilebits state) {
        state.crowd.playFrame();
    }
}
