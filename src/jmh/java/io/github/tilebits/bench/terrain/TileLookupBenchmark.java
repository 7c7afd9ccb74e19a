package io.github.tilebits.bench.terrain;

import io.github.tilebits.bench.grids.GridBenchmark;
import io.github.tilebits.bench.grids.Level;
import io.github.tilebits.bench.grids.QueryCursor;
import io.github.tilebits.bench.report.Rival;
import io.github.tilebits.bench.report.Row;
import io.github.tilebits.terrain.TileGrid;
import java.util.Random;
import org.openjdk.jmh.annotations.Benchmark;

/** Whether a world point is in a wall, for points all over the map. */
@Row(primitive = "TileGrid", work = "Solid at a point", checks = 1, headline = true, order = 100)
public class TileLookupBenchmark extends GridBenchmark {
    private final QueryCursor cursor = new QueryCursor(QueryCursor.QUERIES);
    private final double[] xs = new double[QueryCursor.QUERIES];
    private final double[] ys = new double[QueryCursor.QUERIES];
    private TileGrid grid;
    private int[][] ids;

    @Override
    protected void prepare(Level level, Random random) {
        grid = level.grid();
        ids = level.ids();
        for (int i = 0; i < xs.length; i++) {
            xs[i] = Level.randomPixelIn(random.nextInt(grid.width()), random);
            ys[i] = Level.randomPixelIn(random.nextInt(grid.height()), random);
            if (grid.isSolidAt(xs[i], ys[i]) != isWallInArray(xs[i], ys[i])) {
                throw new IllegalStateException("the array and the grid differ at " + xs[i] + ", " + ys[i]);
            }
        }
    }

    @Benchmark
    public boolean tilebits() {
        int i = cursor.next();
        return grid.isSolidAt(xs[i], ys[i]);
    }

    @Benchmark
    @Rival(name = "int[][]")
    public boolean array() {
        int i = cursor.next();
        return isWallInArray(xs[i], ys[i]);
    }

    private boolean isWallInArray(double x, double y) {
        return ids[Level.tileOf(x)][Level.tileOf(y)] != Level.OPEN;
    }
}
