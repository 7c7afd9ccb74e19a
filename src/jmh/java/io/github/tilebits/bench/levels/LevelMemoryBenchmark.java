package io.github.tilebits.bench.levels;

import io.github.tilebits.bench.report.Footprint;
import io.github.tilebits.bench.report.Rival;
import io.github.tilebits.bench.report.Row;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Mode;

/** The heap that a file as read and its grid hold together. */
@Row(primitive = "Level files", work = "Memory of a million cells", checks = 0, order = 910)
@BenchmarkMode(Mode.SingleShotTime)
@Fork(jvmArgsAppend = {Footprint.Jvm.SERIAL_COLLECTOR, Footprint.Jvm.FULL_COMPACTION, Footprint.Jvm.NO_THREAD_BUFFERS})
public class LevelMemoryBenchmark extends LevelSizes {
    @Benchmark
    public void tilebits(Footprint footprint) {
        footprint.measure(this::loadLarge);
    }

    @Benchmark
    @Rival(name = "ten levels a tenth the size")
    public void tenSmall(Footprint footprint) {
        footprint.measure(this::loadTenSmall);
    }
}
