package io.github.tilebits.bench.bodies;

import io.github.tilebits.bench.pixels.TiledLevel;
import io.github.tilebits.bench.report.Rival;
import io.github.tilebits.bench.report.Row;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/**
 * One frame of 1,000 runners that turn at each other and land on each other. They cover about a quarter of the floors.
 */
@Row(
        primitive = "BodySet",
        work = "1,000 bodies block each other",
        checks = BodySetBenchmark.BODIES,
        headline = true,
        order = 660)
public class BodySetBenchmark {
    static final int BODIES = 1000;
    static final int LEVEL_WIDTH = 2 * TiledLevel.WIDTH;

    @State(Scope.Thread)
    public static class Tilebits {
        final Crowd crowd = crowd(1);
    }

    @State(Scope.Thread)
    public static class Dyn4j {
        final Crowd crowd = Rehearsal.checked(new Dyn4jCrowd(new TiledLevel(LEVEL_WIDTH), BODIES, true));
    }

    /** So many times the bodies, in a level so many times as wide. */
    static Crowd crowd(int times) {
        Course course = new Course(new TiledLevel(times * LEVEL_WIDTH).mask());
        return Rehearsal.checked(ColliderCrowd.ofBlockingBoxes(course, times * BODIES));
    }

    @Benchmark
    public void tilebits(Tilebits state) {
        state.crowd.playFrame();
    }

    @Benchmark
    @Rival(name = "dyn4j", goal = 10)
    public void dyn4j(Dyn4j state) {
        state.crowd.playFrame();
    }
}
