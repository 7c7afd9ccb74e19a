package io.github.tilebits.bench.sight;

import io.github.tilebits.bench.grids.Level;
import io.github.tilebits.bench.report.InputFiles;
import io.github.tilebits.bench.report.Rival;
import io.github.tilebits.bench.report.Row;
import io.github.tilebits.sight.FixedPointLos;
import java.io.IOException;
import java.util.Random;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Threads;
import org.openjdk.jmh.infra.ThreadParams;

/** Two threads that read one grid, each with its own query object. A ratio of 2 is perfect scaling. */
@Row(primitive = "FixedPointLos", work = "One pair, two threads", checks = 1, order = 260)
@State(Scope.Benchmark)
@InputFiles(param = "map", folder = "grids", suffix = ".map")
public class TwoThreadsBenchmark {
    @Param(Level.GENERATED)
    public String map;

    @Param({"16", "64"})
    public int range;

    private Level level;

    /** What a thread keeps to itself. */
    @State(Scope.Thread)
    public static class Reader {
        private Pairs pairs;
        private FixedPointLos sight;

        @Setup
        public void prepare(TwoThreadsBenchmark shared, ThreadParams thread) {
            pairs = new Pairs(shared.level, shared.range, new Random(thread.getThreadIndex()));
            sight = new FixedPointLos(shared.level.grid());
        }

        private boolean askNext() {
            int pair = pairs.next();
            return sight.canSeeTile(pairs.x0(pair), pairs.y0(pair), pairs.x1(pair), pairs.y1(pair));
        }
    }

    @Setup
    public void loadLevel() throws IOException {
        level = Level.load(map);
    }

    @Benchmark
    @Threads(2)
    public boolean twoThreads(Reader reader) {
        return reader.askNext();
    }

    @Benchmark
    @Rival(name = "one thread")
    public boolean oneThread(Reader reader) {
        return reader.askNext();
    }
}
