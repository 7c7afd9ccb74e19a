package io.github.tilebits.bench.pixels;

import io.github.tilebits.bench.pixels.TiledLevel.PlacedTile;
import io.github.tilebits.bench.report.Rival;
import io.github.tilebits.bench.report.Row;
import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.PixelRule;
import io.github.tilebits.terrain.TileGrid;
import io.github.tilebits.terrain.TileShapes;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Joining a level's tiles when it loads. The tiles' masks and images are made beforehand. */
@Row(primitive = "BitmapMask", work = "Stitch 6,000 tiles into 7000x2000", checks = 0, order = 220)
@State(Scope.Thread)
public class StitchBenchmark {
    private TileGrid grid;
    private TileShapes shapes;
    private PlacedTile[] tiles;
    private int[] keptImage;

    @Setup
    public void prepare() {
        TiledLevel level = new TiledLevel();
        grid = level.grid();
        shapes = level.shapes();
        tiles = level.placedTiles();
        keptImage = newImage();
        BitmapMask copied =
                BitmapMask.fromArgb(keptImage, TiledLevel.WIDTH, TiledLevel.HEIGHT, PixelRule.alphaAtLeast(128));
        BitmapMask stitched = tilebits();
        if (copied.count() != stitched.count() || stitched.overlapArea(copied, 0, 0) != stitched.count()) {
            throw new IllegalStateException("the image and the stitched mask differ");
        }
    }

    @Benchmark
    public BitmapMask tilebits() {
        return BitmapMask.stitch(grid, shapes);
    }

    @Benchmark
    @Rival(name = "new ARGB image", goal = 10)
    public int[] newImage() {
        return copyTilesInto(new int[TiledLevel.WIDTH * TiledLevel.HEIGHT]);
    }

    /** The copying alone, into an image that is neither allocated nor cleared. */
    @Benchmark
    @Rival(name = "kept ARGB image")
    public int[] keptImage() {
        return copyTilesInto(keptImage);
    }

    private int[] copyTilesInto(int[] image) {
        int size = TiledLevel.TILE_SIZE;
        for (PlacedTile tile : tiles) {
            for (int row = 0; row < size; row++) {
                System.arraycopy(tile.argb(), row * size, image, (tile.y() + row) * TiledLevel.WIDTH + tile.x(), size);
            }
        }
        return image;
    }
}
