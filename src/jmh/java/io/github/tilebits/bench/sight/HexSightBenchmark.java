package io.github.tilebits.bench.sight;

import io.github.tilebits.bench.grids.GridBenchmark;
import io.github.tilebits.bench.grids.Level;
import io.github.tilebits.bench.report.Row;
import io.github.tilebits.sight.HexSight;
import io.github.tilebits.terrain.GridLayout;
import io.github.tilebits.terrain.GridLayout.StaggerAxis;
import io.github.tilebits.terrain.GridLayout.StaggerIndex;
import java.util.Random;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;

/** Sight between another two open tiles in every call, on a map whose tiles are read as hexagons. */
@Row(primitive = "HexSight", work = "One pair", checks = 1, frameShare = 0.001, order = 290)
public class HexSightBenchmark extends GridBenchmark {
    @Param({"16", "64"})
    public int range;

    private Pairs pairs;
    private HexSight sight;

    @Override
    protected void prepare(Level level, Random random) {
        pairs = new Pairs(level, range, random);
        sight = new HexSight(level.grid(), GridLayout.hexagonal(28, 32, 16, StaggerAxis.Y, StaggerIndex.ODD));
    }

    @Benchmark
    public boolean tilebits() {
        int pair = pairs.next();
        return sight.canSeeTile(pairs.x0(pair), pairs.y0(pair), pairs.x1(pair), pairs.y1(pair));
    }
}
