package io.github.tilebits.bench.report;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Runs one contender on one case. JMH options from the command line win over the report's defaults. */
final class JmhLauncher {
    /** A heap that is already paged in keeps page faults out of the figures of rivals that allocate. */
    private static final List<String> JVM_OPTIONS = List.of("-Xms256m", "-XX:+AlwaysPreTouch");

    /** JMH uses Unsafe, and a warning from every fork would bury the progress lines. */
    private static final int FIRST_JDK_THAT_WARNS_OF_UNSAFE = 24;

    private final JmhOptions user;
    private final boolean isSmoke;

    JmhLauncher(JmhOptions user, boolean isSmoke) {
        this.user = user;
        this.isSmoke = isSmoke;
    }

    RunResult run(Case measured, Contender contender) {
        Schedule schedule =
                isSmoke ? Schedule.SMOKE : Schedule.of(measured.row().about());
        ChainedOptionsBuilder options = commonOptions(schedule)
                .include("^" + Pattern.quote(contender.benchmark().getUsername()) + "$");
        measured.parameters().forEach(options::param);
        // Throughput is what JMH lists for a benchmark that names no mode.
        if (user.getBenchModes().isEmpty() && contender.benchmark().getMode() == Mode.Throughput) {
            options.mode(Mode.AverageTime);
        }
        try {
            return new Runner(options.build()).runSingle();
        } catch (RunnerException e) {
            throw new ReportException(measured.row().name() + " (" + contender.name() + ") failed on "
                    + measured.label() + ": " + rootCause(e));
        }
    }

    private ChainedOptionsBuilder commonOptions(Schedule schedule) {
        TimeValue warmupTime = TimeValue.milliseconds(schedule.warmupMillis());
        TimeValue iterationTime = TimeValue.milliseconds(schedule.iterationMillis());
        List<String> jvmOptions = new ArrayList<>(JVM_OPTIONS);
        if (Runtime.version().feature() >= FIRST_JDK_THAT_WARNS_OF_UNSAFE) {
            jvmOptions.add("--sun-misc-unsafe-memory-access=allow");
        }
        jvmOptions.addAll(user.getJvmArgsPrepend().orElse(List.of()));
        // What a profiler finds is printed only as part of JMH's own output.
        VerboseMode verbosity = user.getProfilers().isEmpty() ? VerboseMode.SILENT : VerboseMode.NORMAL;
        ChainedOptionsBuilder options = new OptionsBuilder()
                .parent(user)
                .shouldFailOnError(true)
                .jvmArgsPrepend(jvmOptions.toArray(String[]::new))
                .verbosity(user.verbosity().orElse(verbosity))
                .timeUnit(user.getTimeUnit().orElse(TimeUnit.NANOSECONDS))
                .forks(user.getForkCount().orElse(1))
                .warmupIterations(user.getWarmupIterations().orElse(schedule.warmups()))
                .warmupTime(user.getWarmupTime().orElse(warmupTime))
                .measurementIterations(user.getMeasurementIterations().orElse(schedule.iterations()))
                .measurementTime(user.getMeasurementTime().orElse(iterationTime));
        if (user.getProfilers().stream()
                .noneMatch(profiler -> profiler.getKlass().equals("gc"))) {
            options.addProfiler(GCProfiler.class);
        }
        return options;
    }

    /** JMH hands over what a fork threw as a suppressed exception. */
    private static Throwable rootCause(Throwable failure) {
        if (failure.getSuppressed().length > 0) {
            return rootCause(failure.getSuppressed()[0]);
        }
        boolean isWrapper = failure.getClass().getName().startsWith("org.openjdk.jmh.");
        return isWrapper && failure.getCause() != null ? rootCause(failure.getCause()) : failure;
    }
}
