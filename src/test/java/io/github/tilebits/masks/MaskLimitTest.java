package io.github.tilebits.masks;

import static io.github.tilebits.support.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilebits.support.Garbage;
import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.TileGrid;
import io.github.tilebits.terrain.TileShapes;
import org.junit.jupiter.api.Test;

/** Edits at the limit of 262,144 chunks. So many take 140 MB when each is partly solid, over half the tests' heap. */
class MaskLimitTest {
    private static final int EDGE = 1 << 22;
    private static final String LIMIT = "at most 262144 chunks";

    @Test
    void aMaskThatFillsTheHeapRefusesMoreBeforeTakingAny() {
        BitmapMask world = BitmapMask.unbounded();
        world.fillRect(-EDGE, 63, 2 * EDGE, 2);

        assertRefused(() -> world.stamp(world, 0, 640), LIMIT);
        assertRefused(() -> MaskDrawing.fillLine(world, -EDGE, 640, EDGE, 640, 2), LIMIT);

        assertThat(world.revision()).isEqualTo(1);
    }

    @Test
    void theLastChunkCanBeDrawnIn() {
        BitmapMask world = BitmapMask.unbounded();
        world.fillRect(0, 0, 32_768, 32_768);
        world.eraseRect(640, 128, 64, 64);

        assertRefused(() -> MaskDrawing.fillPolygon(world, -1, 130, 650, 130, 650, 132, -1, 132), LIMIT);
        MaskDrawing.fillPolygon(world, 70, 130, 650, 130, 650, 132, 70, 132);

        assertThat(world.count()).isEqualTo((1L << 30) - 4096 + 20);
    }

    @Test
    void aStitchPastTheLimitIsRefusedBeforeItsChunksAreMade() {
        TileGrid grid = new TileGrid(513, 512, 64);
        BitmapMask pebble = new BitmapMask(3, 3);
        pebble.set(1, 1, true);

        long bytes = Garbage.bytesOnceWarm(() -> assertRefused(() -> BitmapMask.stitch(grid, id -> pebble), LIMIT));

        assertThat(bytes).isLessThan(50_000_000);
    }

    @Test
    void aStitchCountsOnlyTheChunksThatGetAPixel() {
        TileGrid grid = new TileGrid(600, 600, 64);
        grid.fillRect(0, 0, 512, 512, 1);
        BitmapMask block = new BitmapMask(0, 0, 70, 70);
        block.fillRect(0, 0, 64, 64);
        TileShapes shapes = id -> id == 0 ? null : block;

        assertThat(BitmapMask.stitch(grid, shapes).count()).isEqualTo(1L << 30);
        block.set(64, 0, true);
        assertRefused(() -> BitmapMask.stitch(grid, shapes), LIMIT);
    }
}
