package io.github.tilebits.bench.crowds;

import io.github.tilebits.bench.report.Rival;
import io.github.tilebits.bench.report.Row;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** Whether a member's step costs the same among ten times as many, at the same density. */
@Row(primitive = "Crowd", work = "A member among 50,000", checks = 1, order = 686)
public class CrowdScaleBenchmark {
    private static final int MANY = 50_000;
    private static final int FEW = 5000;

    @State(Scope.Thread)
    public static class Many {
        final Plaza plaza = new CrowdPlaza(MANY).started();
    }

    @State(Scope.Thread)
    public static class Few {
        final Plaza plaza = new CrowdPlaza(FEW).started();
    }

    @Benchmark
    @OperationsPerInvocation(MANY)
    public void tilebits(Many state) {
        state.plaza.step();
    }

    @Benchmark
    @OperationsPerInvocation(FEW)
    @Rival(name = "one among 5,000", goal = 1 / 1.3)
    public void amongFew(Few state) {
        state.plaza.step();
    }
}
