package io.github.tilebits.bench.jumps;

import io.github.tilebits.bench.report.Row;
import io.github.tilebits.nav.Gait;
import org.openjdk.jmh.annotations.Benchmark;

/** A route on pixel terrain for a character that takes 0.12 seconds to reach full speed, and jumps once in the air. */
@Row(
        primitive = "JumpNavigator",
        work = "A route with acceleration and an air jump",
        checks = 1,
        frameShare = 1.0 / 5,
        order = 577)
public class AgileJumpRouteBenchmark extends Chases {
    @Override
    Gait gait() {
        return Stage.PLAIN.accelerating(0.28, 0.2).airJumps(1);
    }

    @Benchmark
    public int tilebits() {
        return plan(navigator, stage.nextTrip());
    }
}
