package io.github.tilebits.bench.pixels;

import io.github.tilebits.bench.report.Footprint;
import io.github.tilebits.bench.report.Rival;
import io.github.tilebits.bench.report.Row;
import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.PixelRule;
import java.util.Random;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Mode;

/** The heap that the mask of a terrain image holds. */
@Row(primitive = "BitmapMask", work = "Memory of a terrain image", checks = 0, order = 240)
@BenchmarkMode(Mode.SingleShotTime)
@Fork(jvmArgsAppend = {Footprint.Jvm.SERIAL_COLLECTOR, Footprint.Jvm.FULL_COMPACTION, Footprint.Jvm.NO_THREAD_BUFFERS})
public class TerrainMemoryBenchmark extends PixelBenchmark {
    private PixelLevel level;

    @Override
    protected void prepare(PixelLevel loaded, Random random) {
        level = loaded;
    }

    @Benchmark
    public void tilebits(Footprint footprint) {
        footprint.measure(
                () -> BitmapMask.fromArgb(level.argb(), level.width(), level.height(), PixelRule.alphaAtLeast(128)));
    }

    @Benchmark
    @Rival(name = "1 bit a pixel", goal = 1 / 1.1)
    public void bits(Footprint footprint) {
        footprint.measure(() -> new byte[level.argb().length / Byte.SIZE]);
    }
}
