package io.github.tilebits.bench.sight;

import io.github.tilebits.bench.grids.Dungeons;
import io.github.tilebits.bench.grids.Level;
import io.github.tilebits.bench.report.Rival;
import io.github.tilebits.bench.report.Row;
import io.github.tilebits.sight.FixedPointLos;
import io.github.tilebits.terrain.TileGrid;
import java.util.Random;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/**
 * Changes a tile, checks a line to it from nearby, and changes it back. The large map repeats the small one, and the
 * work is the same in both, so any difference is the price of the map's size.
 */
@Row(primitive = "FixedPointLos", work = "Edit, check, undo; 2000x2000", checks = 1, headline = true, order = 250)
@State(Scope.Thread)
public class EditThenCheckBenchmark {
    private static final int SMALL = 200;
    private static final int LARGE = 2000;
    private static final int RANGE_TILES = 16;
    private static final long SEED = 75;

    /** "The same cost", with a tenth allowed for noise. */
    private static final double SAME_COST = 0.9;

    private Pairs pairs;
    private Site small;
    private Site large;

    @Setup
    public void prepare() {
        Level level = new Level(Dungeons.generate(SMALL));
        pairs = new Pairs(level, RANGE_TILES, new Random(SEED));
        small = Site.repeating(level, SMALL, 0);
        large = Site.repeating(level, LARGE, LARGE / 2);
    }

    @Benchmark
    public boolean largeMap() {
        return editThenCheck(large);
    }

    @Benchmark
    @Rival(name = "the same on 200x200", goal = SAME_COST)
    public boolean smallMap() {
        return editThenCheck(small);
    }

    /** Walls up the target and opens it again, so that both edits are real and the dungeon stays as it was. */
    private boolean editThenCheck(Site site) {
        int pair = pairs.next();
        int targetX = site.offset + pairs.x1(pair);
        int targetY = site.offset + pairs.y1(pair);
        site.grid.set(targetX, targetY, Level.WALL);
        boolean seen =
                site.sight.canSeeTile(site.offset + pairs.x0(pair), site.offset + pairs.y0(pair), targetX, targetY);
        site.grid.set(targetX, targetY, Level.OPEN);
        return seen;
    }

    /** A grid, and the corner of the copy of the dungeon in which the work is done. */
    private record Site(TileGrid grid, FixedPointLos sight, int offset) {
        static Site repeating(Level level, int size, int offset) {
            int[][] ids = new int[size][size];
            for (int x = 0; x < size; x++) {
                for (int y = 0; y < size; y += SMALL) {
                    System.arraycopy(level.ids()[x % SMALL], 0, ids[x], y, SMALL);
                }
            }
            TileGrid grid = TileGrid.ofColumns(ids, Level.TILE_SIZE);
            return new Site(grid, new FixedPointLos(grid), offset);
        }
    }
}
