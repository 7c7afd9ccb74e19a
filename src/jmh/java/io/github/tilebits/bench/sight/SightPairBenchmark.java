package io.github.tilebits.bench.sight;

import io.github.tilebits.bench.grids.GridBenchmark;
import io.github.tilebits.bench.grids.Level;
import io.github.tilebits.bench.report.Rival;
import io.github.tilebits.bench.report.Row;
import io.github.tilebits.sight.FixedPointLos;
import java.util.Random;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** One exact line of sight. */
@Row(primitive = "FixedPointLos", work = "One pair, exact", checks = 1, headline = true, order = 200)
public class SightPairBenchmark extends GridBenchmark {
    @Param({"16", "64"})
    public int range;

    private Level level;
    private Pairs pairs;
    private FixedPointLos sight;
    private ClassicLoop loop;
    private GandLine gand;
    private GdxLine gdx;

    /** Filling dyn4j's world is slow and takes much of the heap, so only its own fork does it. */
    @State(Scope.Thread)
    public static class Physics {
        private Dyn4jRay ray;

        @Setup
        public void build(SightPairBenchmark benchmark) {
            ray = new Dyn4jRay(benchmark.level);
            // dyn4j counts a grazed corner as a hit, and its rounding can let a ray between two diagonal walls.
            benchmark.pairs.compare("dyn4j", benchmark.sight::canSeeTile, ray).require(Agreement.MOST, Agreement.MOST);
        }
    }

    @Override
    protected void prepare(Level loaded, Random random) {
        level = loaded;
        pairs = new Pairs(level, range, random);
        sight = new FixedPointLos(level.grid());
        loop = new ClassicLoop(level);
        gand = new GandLine(level);
        gdx = new GdxLine(level);
        pairs.compare("the classic loop", FixedPointLos.classic(level.grid())::canSeeTile, loop)
                .require(Agreement.ALL, Agreement.ALL);
        // Bresenham tests only some of the tiles that the segment enters.
        pairs.compare("gand", sight::canSeeTile, gand).require(Agreement.ALL, Agreement.MOST);
        pairs.compare("libGDX", sight::canSeeTile, gdx).require(Agreement.ALL, Agreement.MOST);
    }

    @Benchmark
    public boolean tilebits() {
        int pair = pairs.next();
        return sight.canSeeTile(pairs.x0(pair), pairs.y0(pair), pairs.x1(pair), pairs.y1(pair));
    }

    @Benchmark
    @Rival(name = "classic loop", goal = 1.5)
    public boolean classicLoop() {
        int pair = pairs.next();
        return loop.canSee(pairs.x0(pair), pairs.y0(pair), pairs.x1(pair), pairs.y1(pair));
    }

    @Benchmark
    @Rival(name = "gand Bresenham", goal = 2)
    public boolean gand() {
        int pair = pairs.next();
        return gand.canSee(pairs.x0(pair), pairs.y0(pair), pairs.x1(pair), pairs.y1(pair));
    }

    @Benchmark
    @Rival(name = "libGDX Bresenham2")
    public boolean libgdx() {
        int pair = pairs.next();
        return gdx.canSee(pairs.x0(pair), pairs.y0(pair), pairs.x1(pair), pairs.y1(pair));
    }

    @Benchmark
    @Rival(name = "dyn4j ray cast")
    public boolean dyn4j(Physics physics) {
        int pair = pairs.next();
        return physics.ray.canSee(pairs.x0(pair), pairs.y0(pair), pairs.x1(pair), pairs.y1(pair));
    }
}
