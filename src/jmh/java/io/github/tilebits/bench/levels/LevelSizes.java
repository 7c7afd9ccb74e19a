package io.github.tilebits.bench.levels;

import java.util.List;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** A level of a million cells, against ten of a tenth the size. A ratio of 1 means that cost is in line with size. */
@State(Scope.Thread)
public abstract class LevelSizes {
    @Param({"tmx", "tmj", "ldtk"})
    public String format;

    private LevelFile small;
    private LevelFile large;

    @Setup
    public void write() {
        small = new LevelFile(format, 1_000);
        large = new LevelFile(format, 10_000);
        // Keeps the loading of classes out of the measure of memory.
        small.load();
    }

    Object loadLarge() {
        return large.load();
    }

    List<List<Object>> loadTenSmall() {
        return Stream.generate(small::load).limit(10).toList();
    }
}
