package io.github.tilebits.bench.report;

import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.results.RunResult;

/**
 * What one operation costs: nanoseconds, or retained bytes if {@code isMemory}. Figures are medians of the iterations,
 * because on a shared machine one disturbed iteration would move the mean. A row that times each operation gives the
 * median operation.
 */
record Measurement(double cost, boolean isMemory, double allocatedBytes) {
    private static final String ALLOCATION = "gc.alloc.rate.norm";

    /** The profiler also counts a few kilobytes of JMH's own, which slow operations would show as their garbage. */
    private static final int JMH_BYTES_PER_ITERATION = 16_000;

    static Measurement of(RunResult run) {
        List<IterationResult> iterations = run.getBenchmarkResults().stream()
                .flatMap(fork -> fork.getIterationResults().stream())
                .toList();
        double allocated = median(iterations.stream().mapToDouble(Measurement::allocatedPerOperation));
        if (run.getSecondaryResults().containsKey(Footprint.COUNTER)) {
            double retained = median(iterations.stream().mapToDouble(each -> secondary(each, Footprint.COUNTER)));
            return new Measurement(retained, true, allocated);
        }
        boolean timesEachOperation = run.getParams().getMode() == Mode.SampleTime;
        double score = timesEachOperation
                ? run.getPrimaryResult().getStatistics().getPercentile(50)
                : median(iterations.stream()
                        .mapToDouble(each -> each.getPrimaryResult().getScore()));
        return new Measurement(nanosPerOperation(score, run.getParams()), false, allocated);
    }

    /** The geometric mean of the costs, with the worst allocation, which a mean could hide. */
    static Measurement across(List<Measurement> cases) {
        double cost = geometricMean(cases.stream().mapToDouble(Measurement::cost));
        double allocated =
                cases.stream().mapToDouble(Measurement::allocatedBytes).max().orElseThrow();
        return new Measurement(cost, cases.get(0).isMemory, allocated);
    }

    static double geometricMean(DoubleStream values) {
        return Math.exp(values.map(Math::log).average().orElseThrow());
    }

    String costText() {
        return isMemory ? Units.bytes(cost) : Units.time(cost);
    }

    /** Time on the clock for each operation of any thread, so that two threads that scale fully halve it. */
    private static double nanosPerOperation(double score, BenchmarkParams params) {
        double unitNanos = params.getTimeUnit().toNanos(1);
        return params.getMode() == Mode.Throughput ? unitNanos / score : score * unitNanos / params.getThreads();
    }

    private static double allocatedPerOperation(IterationResult iteration) {
        double bytes = secondary(iteration, ALLOCATION);
        return bytes * iteration.getMetadata().getAllOps() < JMH_BYTES_PER_ITERATION ? 0 : bytes;
    }

    private static double secondary(IterationResult iteration, String label) {
        Result<?> result = iteration.getSecondaryResults().get(label);
        // The GC profiler leaves its figure out when not a byte was allocated.
        return result == null ? 0 : result.getScore();
    }

    private static double median(DoubleStream values) {
        double[] sorted = values.toArray();
        Arrays.sort(sorted);
        return (sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2;
    }
}
