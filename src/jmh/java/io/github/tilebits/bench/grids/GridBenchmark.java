package io.github.tilebits.bench.grids;

import io.github.tilebits.bench.report.InputFiles;
import java.io.IOException;
import java.util.Random;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** A benchmark that runs on a generated dungeon, or on any Moving AI map. */
@State(Scope.Thread)
@InputFiles(param = "map", folder = "grids", suffix = ".map")
public abstract class GridBenchmark {
    private static final long SEED = 75;

    @Param(Level.GENERATED)
    public String map;

    /** The seed is fixed, so that the fork of every contender gets the same queries. */
    @Setup
    public void loadLevel() throws IOException {
        prepare(Level.load(map), new Random(SEED));
    }

    protected abstract void prepare(Level level, Random random);
}
