package io.github.tilebits.bench.report;

import java.lang.management.ManagementFactory;
import java.lang.ref.Reference;
import java.util.function.Supplier;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/**
 * Measures retained memory. A row whose methods take this state is compared by bytes instead of time. Give it
 * single-shot mode and the options in {@link Jvm}, without which the heap in use is only known roughly.
 */
@State(Scope.Thread)
@AuxCounters(AuxCounters.Type.EVENTS)
public class Footprint {
    /** JMH names the counter after the field. */
    static final String COUNTER = "retainedBytes";

    public long retainedBytes;

    /** Options for the fork. They have a class of their own because JMH takes every public field for a counter. */
    public static final class Jvm {
        public static final String SERIAL_COLLECTOR = "-XX:+UseSerialGC";
        public static final String FULL_COMPACTION = "-XX:MarkSweepDeadRatio=0";
        public static final String NO_THREAD_BUFFERS = "-XX:-UseTLAB";

        private Jvm() {}
    }

    /** Records how much heap stays in use for as long as the built object does. */
    public void measure(Supplier<?> builder) {
        long before = liveBytes();
        Object built = builder.get();
        retainedBytes = liveBytes() - before;
        Reference.reachabilityFence(built);
    }

    private static long liveBytes() {
        System.gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    }
}
