package io.github.tilebits.bench.pixels;

import io.github.tilebits.bench.report.InputFiles;
import java.io.IOException;
import java.util.Random;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** A benchmark that runs on generated hills and caves, or on any terrain image. */
@State(Scope.Thread)
@InputFiles(param = "terrain", folder = "masks/terrain", suffix = ".png")
public abstract class PixelBenchmark {
    private static final long SEED = 75;

    @Param(PixelLevel.GENERATED)
    public String terrain;

    /** The seed is fixed, so that the fork of every contender gets the same queries. */
    @Setup
    public void loadLevel() throws IOException {
        prepare(PixelLevel.load(terrain), new Random(SEED));
    }

    protected abstract void prepare(PixelLevel level, Random random);
}
