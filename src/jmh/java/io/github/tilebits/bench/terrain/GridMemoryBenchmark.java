package io.github.tilebits.bench.terrain;

import io.github.tilebits.bench.grids.GridBenchmark;
import io.github.tilebits.bench.grids.Level;
import io.github.tilebits.bench.report.Footprint;
import io.github.tilebits.bench.report.Rival;
import io.github.tilebits.bench.report.Row;
import io.github.tilebits.terrain.TileGrid;
import java.util.Arrays;
import java.util.Random;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Mode;

/** The heap that a map holds: its ids and everything that sight keeps beside them. */
@Row(primitive = "TileGrid", work = "Memory of a map", checks = 0, order = 110)
@BenchmarkMode(Mode.SingleShotTime)
@Fork(jvmArgsAppend = {Footprint.Jvm.SERIAL_COLLECTOR, Footprint.Jvm.FULL_COMPACTION, Footprint.Jvm.NO_THREAD_BUFFERS})
public class GridMemoryBenchmark extends GridBenchmark {
    private int[][] ids;

    @Override
    protected void prepare(Level level, Random random) {
        ids = level.ids();
    }

    @Benchmark
    public void tilebits(Footprint footprint) {
        footprint.measure(() -> TileGrid.ofColumns(ids, Level.TILE_SIZE));
    }

    @Benchmark
    @Rival(name = "int[][]")
    public void array(Footprint footprint) {
        footprint.measure(() -> Arrays.stream(ids).map(int[]::clone).toArray(int[][]::new));
    }
}
