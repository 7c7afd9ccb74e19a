package io.github.tilebits.bench.pixels;

import io.github.tilebits.bench.report.Footprint;
import io.github.tilebits.bench.report.Rival;
import io.github.tilebits.bench.report.Row;
import io.github.tilebits.terrain.BitmapMask;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** The heap that a stitched level holds. */
@Row(primitive = "BitmapMask", work = "Memory of a stitched level", checks = 0, order = 230)
@BenchmarkMode(Mode.SingleShotTime)
@Fork(jvmArgsAppend = {Footprint.Jvm.SERIAL_COLLECTOR, Footprint.Jvm.FULL_COMPACTION, Footprint.Jvm.NO_THREAD_BUFFERS})
@State(Scope.Thread)
public class StitchedMemoryBenchmark {
    private TiledLevel level;

    @Setup
    public void prepare() {
        level = new TiledLevel();
    }

    @Benchmark
    public void tilebits(Footprint footprint) {
        footprint.measure(() -> BitmapMask.stitch(level.grid(), level.shapes()));
    }

    @Benchmark
    @Rival(name = "1 bit a pixel", goal = 1 / 1.1)
    public void bits(Footprint footprint) {
        footprint.measure(() -> new byte[TiledLevel.WIDTH * TiledLevel.HEIGHT / Byte.SIZE]);
    }
}
