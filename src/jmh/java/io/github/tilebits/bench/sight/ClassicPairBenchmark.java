package io.github.tilebits.bench.sight;

import io.github.tilebits.bench.grids.GridBenchmark;
import io.github.tilebits.bench.grids.Level;
import io.github.tilebits.bench.report.Rival;
import io.github.tilebits.bench.report.Row;
import io.github.tilebits.sight.FixedPointLos;
import java.util.Random;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;

/** The library's classic line against the loop that it replaces, which gives the same answers. */
@Row(primitive = "FixedPointLos", work = "One pair, classic", checks = 1, order = 210)
public class ClassicPairBenchmark extends GridBenchmark {
    @Param({"16", "64"})
    public int range;

    private Pairs pairs;
    private FixedPointLos sight;
    private ClassicLoop loop;

    @Override
    protected void prepare(Level level, Random random) {
        pairs = new Pairs(level, range, random);
        sight = FixedPointLos.classic(level.grid());
        loop = new ClassicLoop(level);
        pairs.compare("the classic loop", sight::canSeeTile, loop).require(Agreement.ALL, Agreement.ALL);
    }

    @Benchmark
    public boolean tilebits() {
        int pair = pairs.next();
        return sight.canSeeTile(pairs.x0(pair), pairs.y0(pair), pairs.x1(pair), pairs.y1(pair));
    }

    @Benchmark
    @Rival(name = "classic loop")
    public boolean classicLoop() {
        int pair = pairs.next();
        return loop.canSee(pairs.x0(pair), pairs.y0(pair), pairs.x1(pair), pairs.y1(pair));
    }
}
