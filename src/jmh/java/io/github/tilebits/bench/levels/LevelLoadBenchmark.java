package io.github.tilebits.bench.levels;

import io.github.tilebits.bench.report.Rival;
import io.github.tilebits.bench.report.Row;
import org.openjdk.jmh.annotations.Benchmark;

/** From a file's bytes to a grid. */
@Row(primitive = "Level files", work = "Loading a million cells", checks = 0, order = 900)
public class LevelLoadBenchmark extends LevelSizes {
    @Benchmark
    public Object tilebits() {
        return loadLarge();
    }

    @Benchmark
    @Rival(name = "ten levels a tenth the size")
    public Object tenSmall() {
        return loadTenSmall();
    }
}
