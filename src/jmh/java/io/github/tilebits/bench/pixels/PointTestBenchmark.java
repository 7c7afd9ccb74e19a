package io.github.tilebits.bench.pixels;

import io.github.tilebits.bench.grids.QueryCursor;
import io.github.tilebits.bench.pixels.TiledLevel.PlacedTile;
import io.github.tilebits.bench.report.Rival;
import io.github.tilebits.bench.report.Row;
import io.github.tilebits.terrain.BitmapMask;
import java.util.Random;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Whether a pixel is solid, for pixels all over a stitched level. */
@Row(primitive = "BitmapMask", work = "Point test in a stitched level", checks = 1, order = 210)
@State(Scope.Thread)
public class PointTestBenchmark {
    private static final long SEED = 75;

    /** Going through every tile is too slow to check for all the queries. */
    private static final int CHECKED_AGAINST_TILES = 1024;

    @Param({"7000", "70000"})
    public int width;

    private final QueryCursor cursor = new QueryCursor(QueryCursor.QUERIES);
    private int[] xs;
    private int[] ys;
    private BitmapMask mask;
    private FlatBits flat;
    private PlacedTile[] tiles;

    @Setup
    public void prepare() {
        TiledLevel level = new TiledLevel(width);
        mask = level.mask();
        flat = new FlatBits(mask);
        tiles = level.placedTiles();
        Random random = new Random(SEED);
        xs = random.ints(QueryCursor.QUERIES, 0, width).toArray();
        ys = random.ints(QueryCursor.QUERIES, 0, TiledLevel.HEIGHT).toArray();
        for (int i = 0; i < CHECKED_AGAINST_TILES; i++) {
            boolean expected = isOnAnyTile(xs[i], ys[i]);
            if (mask.isSolid(xs[i], ys[i]) != expected || flat.isSolid(xs[i], ys[i]) != expected) {
                throw new IllegalStateException("the contenders differ at " + xs[i] + ", " + ys[i]);
            }
        }
    }

    @Benchmark
    public boolean tilebits() {
        int i = cursor.next();
        return mask.isSolid(xs[i], ys[i]);
    }

    @Benchmark
    @Rival(name = "flat bit set", goal = 0.5)
    public boolean flatBits() {
        int i = cursor.next();
        return flat.isSolid(xs[i], ys[i]);
    }

    @Benchmark
    @Rival(name = "each placed tile")
    public boolean placedTiles() {
        int i = cursor.next();
        return isOnAnyTile(xs[i], ys[i]);
    }

    private boolean isOnAnyTile(int x, int y) {
        int size = TiledLevel.TILE_SIZE;
        for (PlacedTile tile : tiles) {
            int dx = x - tile.x();
            int dy = y - tile.y();
            if (dy >= 0 && dy < size && dx >= 0 && dx < size && PixelLevel.isSolid(tile.argb()[dy * size + dx])) {
                return true;
            }
        }
        return false;
    }
}
