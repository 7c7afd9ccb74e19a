package io.github.tilebits.masks;

import static io.github.tilebits.support.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilebits.support.Garbage;
import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.TileGrid;
import io.github.tilebits.terrain.TileShapes;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Edits at the limit of 262,144 chunks. So many take 140 MB when each is partly solid, over half the tests' heap. */
@Tag("long")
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

    @Test
    void islandsTakeTheMostRunsAndNoMore() {
        BitmapMask stripes = new BitmapMask(4100, 2048);
        for (int x = 0; x < 4096; x += 2) {
            stripes.fillRect(x, 0, 1, 2048);
        }

        assertThat(Islands.of(stripes).size()).isEqualTo(2048);
        stripes.set(4098, 0, true);
        assertRefused(() -> Islands.of(stripes), "at most 4194304 runs");
    }

    @Test
    void outlinesTakeTheMostCornersAndNoMore() {
        BitmapMask dots = new BitmapMask(1024, 1025);
        for (int i = 0; i < 1 << 18; i++) {
            dots.set(i % 512 * 2, i / 512 * 2, true);
        }

        assertThat(Outline.trace(dots, 1).size()).isEqualTo(1 << 18);
        dots.set(0, 1024, true);
        assertRefused(() -> Outline.trace(dots, 1), "at most 1048576 corners");
    }

    @Test
    void loosePiecesFillTheMostRowsAndNoMore() {
        BitmapMask slab = new BitmapMask(8192, 8193);
        slab.fillRect(0, 0, 8192, 8192);
        LoosePieces loose = new LoosePieces(slab, Long.MAX_VALUE);

        assertThat(loose.find(0, 0, 1, 1)).isOne();
        slab.set(0, 8192, true);
        assertRefused(() -> loose.find(0, 0, 1, 1), "must fit in 1048576 rows");
    }
}
