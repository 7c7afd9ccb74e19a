package io.github.tilebits.bench.march;

import com.sun.management.ThreadMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.Arrays;

/**
 * Times one {@link March} of 10,000, in a JVM of its own. It is no JMH benchmark because its frames differ: the groups
 * set out, meet and part, and every contender must play the same frames.
 */
public final class MarchTimer {
    /** How the members find their way, and what else they do. */
    public enum Variant {
        GOALS,
        GOALS_AND_NEAREST_ENEMY,
        FIELDS
    }

    private static final int GROUP_SIZE = 625;
    private static final int FRAMES = 1200;
    private static final int SMOKE_FRAMES = 10;
    private static final int REHEARSAL_GROUP_SIZE = 80;

    /** The first frame happens once in a march, so it takes several starts to warm it up, and several to time it. */
    private static final int STARTS = 5;

    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    private final Battlefield field;
    private final Variant variant;

    private MarchTimer(Battlefield field, Variant variant) {
        this.field = field;
        this.variant = variant;
    }

    /** Takes a map, a {@link Variant} and whether it is a smoke run, and prints {@link MarchFigures}. */
    public static void main(String[] arguments) throws IOException {
        MarchTimer timer = new MarchTimer(Battlefield.on(arguments[0]).orElseThrow(), Variant.valueOf(arguments[1]));
        boolean isSmoke = Boolean.parseBoolean(arguments[2]);
        if (!isSmoke) {
            timer.warmUp();
        }
        System.out.println((isSmoke ? timer.measure(1, SMOKE_FRAMES) : timer.measure(STARTS, FRAMES)).line());
    }

    /** Small groups march the whole way, so that the compiler has seen them meet. */
    private void warmUp() {
        March rehearsal = newMarch(REHEARSAL_GROUP_SIZE);
        rehearsal.giveOrders();
        for (int frame = 0; frame < FRAMES; frame++) {
            rehearsal.frame();
        }
        medianFirstFrame(STARTS);
    }

    private MarchFigures measure(int starts, int frames) {
        long firstFrame = medianFirstFrame(starts);
        March march = newMarch(GROUP_SIZE);
        double wayAtStart = march.wayLeft();
        int stride = variant == Variant.GOALS_AND_NEAREST_ENEMY ? MarchByGoals.FRAMES_PER_SEARCH : 1;
        long[] nanos = new long[frames / stride];
        nanos[0] = timeFirstFrame(march);
        long bytes = 0;
        for (int frame = 1; frame < frames; frame++) {
            long bytesBefore = THREADS.getCurrentThreadAllocatedBytes();
            long start = System.nanoTime();
            march.frame();
            if (frame % stride == 0) {
                nanos[frame / stride] = System.nanoTime() - start;
                bytes += THREADS.getCurrentThreadAllocatedBytes() - bytesBefore;
            }
        }
        double garbage = bytes / (nanos.length - 1.0);
        double progress = (wayAtStart - march.wayLeft()) / (frames * March.SPEED);
        return new MarchFigures(percentile(nanos, 50), percentile(nanos, 99), firstFrame, garbage, progress);
    }

    private long medianFirstFrame(int starts) {
        long[] nanos = new long[starts];
        Arrays.setAll(nanos, start -> timeFirstFrame(newMarch(GROUP_SIZE)));
        return percentile(nanos, 50);
    }

    /** The orders count as part of it. The garbage of setting the scene does not. */
    private static long timeFirstFrame(March march) {
        System.gc();
        long start = System.nanoTime();
        march.giveOrders();
        march.frame();
        return System.nanoTime() - start;
    }

    private March newMarch(int groupSize) {
        return variant == Variant.FIELDS
                ? new MarchByFields(field, groupSize)
                : new MarchByGoals(field, groupSize, variant == Variant.GOALS_AND_NEAREST_ENEMY);
    }

    private static long percentile(long[] values, int percent) {
        return Arrays.stream(values).sorted().toArray()[values.length * percent / 100];
    }
}
