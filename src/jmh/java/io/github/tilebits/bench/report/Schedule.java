package io.github.tilebits.bench.report;

/** How long each benchmark runs, unless JMH's own options say otherwise. */
record Schedule(int warmups, int iterations, long iterationMillis) {
    static final Schedule SMOKE = new Schedule(0, 1, 20);

    private static final int WARMUPS = 3;
    private static final int ITERATIONS = 5;
    private static final long BUDGET_MILLIS = 110_000;
    private static final long FORK_AND_SETUP_MILLIS = 800;

    /** Any shorter, and the warm-up would end before the compiler does. */
    private static final long SHORTEST_MILLIS = 150;

    private static final long LONGEST_MILLIS = 500;

    /** Shares two minutes among the runs, so that a new row does not lengthen the default report. */
    static Schedule sharedAmong(int runs) {
        long millis = (BUDGET_MILLIS / runs - FORK_AND_SETUP_MILLIS) / (WARMUPS + ITERATIONS);
        return new Schedule(WARMUPS, ITERATIONS, Math.max(SHORTEST_MILLIS, Math.min(LONGEST_MILLIS, millis)));
    }
}
