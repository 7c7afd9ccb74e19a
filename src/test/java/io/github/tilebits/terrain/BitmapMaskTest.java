package io.github.tilebits.terrain;

import static io.github.tilebits.support.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;

import io.github.tilebits.support.Garbage;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class BitmapMaskTest {
    private static final int EDGE = 1 << 22;

    @Test
    void blastsAndTheirRollbackAllocateNothingOnceWarm() {
        BitmapMask ground = new BitmapMask(1000, 1000);
        ground.fillRect(0, 512, 1000, 488);
        BitmapMask saved = ground.copy();
        Runnable frame = () -> {
            ground.eraseCircle(500, 512, 150);
            ground.fillCircle(200, 200, 40);
            ground.copyFrom(saved);
        };
        for (int i = 0; i < 300; i++) {
            frame.run();
        }

        assertThat(Garbage.bytesOnceWarm(frame)).isZero();
        assertThat(ground.count()).isEqualTo(488_000);
    }

    @Test
    void overlapsCrossWordBorders() {
        BitmapMask mask = new BitmapMask(130, 1);
        IntStream.of(63, 64, 129).forEach(x -> mask.set(x, 0, true));

        assertThat(IntStream.of(-1, 62, 63, 64, 65, 128, 129, 130).map(x -> (int) mask.overlapArea(full(2, 1), x, 0)))
                .containsExactly(0, 1, 2, 1, 0, 1, 1, 0);
    }

    @Test
    void aShapeCanStartAtANegativeOffset() {
        BitmapMask mask = full(64, 1);

        mask.erase(full(3, 1), -2, 0);

        assertThat(mask.count()).isEqualTo(63);
        assertThat(mask.isSolid(0, 0)).isFalse();
    }

    @Test
    void worldPointsRoundDown() {
        for (int at : new int[] {0, -100}) {
            BitmapMask mask = BitmapMask.unbounded();
            mask.set(at, at, true);

            assertThat(mask.isSolidAt(at - 0.5, at + 0.5)).isFalse();
            assertThat(mask.isSolidAt(at + 0.5, at + 0.5)).isTrue();
        }
    }

    @Test
    void rulesReadColoursUnsigned() {
        int[] alphas = {0, 127 << 24, 128 << 24, 255 << 24};
        int[] colours = {0xFFFF00FF, 0x00123456, 0xFF7F7F7F, 0xFF808080};

        assertThat(row(alphas, PixelRule.alphaAtLeast(128))).isEqualTo(0b1100);
        assertThat(row(alphas, PixelRule.alphaAtLeast(128).negate())).isEqualTo(0b0011);
        assertThat(row(colours, PixelRule.brightnessAtLeast(128))).isEqualTo(0b1000);
        assertThat(row(colours, PixelRule.color(0x123456))).isEqualTo(0b0010);
        assertThat(row(colours, PixelRule.colorKey(0xFF00FF))).isEqualTo(0b1100);
    }

    @Test
    void imagesGoInAndOutWithYUp() {
        int[] rgba = {0x000000FF, 0xFFFFFF00, 0, 0};

        BitmapMask mask = BitmapMask.fromRgba(rgba, 2, 2, PixelRule.alphaAtLeast(1), Down.NEGATIVE_Y);

        assertThat(mask.toArgb(1, 0)).containsExactly(0, 0, 1, 0);
        assertThat(mask.toArgb(7, 8, Down.NEGATIVE_Y)).containsExactly(7, 8, 8, 8);
    }

    @Test
    void aMissingDownIsNotTakenForEitherWay() {
        assertThatNullPointerException().isThrownBy(() -> BitmapMask.fromArgb(new int[1], 1, 1, argb -> true, null));
        assertThatNullPointerException().isThrownBy(() -> full(1, 1).toArgb(1, 0, null));
        assertThatNullPointerException().isThrownBy(() -> TileGrid.parse(1, (Down) null, "#"));
        assertThatNullPointerException().isThrownBy(() -> TileGrid.parse(1, "#").toString(null));
    }

    @Test
    void onlyTheOpaqueHalfOfATileIsSolid() {
        int[] art = IntStream.range(0, 256)
                .map(i -> i < 128 ? 0x00FFFFFF : 0xFF000000)
                .toArray();
        BitmapMask tile = BitmapMask.fromArgb(art, 16, 16, PixelRule.alphaAtLeast(128));

        BitmapMask level = BitmapMask.stitch(TileGrid.parse(16, "#####"), id -> tile);

        assertThat(level.anySolidIn(0, 0, 80, 8)).isFalse();
        assertThat(level.count()).isEqualTo(80 * 8);
    }

    @Test
    void restitchingKeepsCratersInTheNeighbours() {
        TileGrid grid = TileGrid.parse(8, "##");
        BitmapMask tile = full(8, 8);
        TileStitcher stitcher = new TileStitcher(grid, id -> id == 0 ? null : tile);
        stitcher.mask().eraseRect(6, 0, 4, 1);

        grid.set(1, 0, 0);
        stitcher.restitch(1, 0);

        assertThat(stitcher.mask().count()).isEqualTo(62);
    }

    @Test
    void aMaskCanBeStampedOnItself() {
        BitmapMask mask = new BitmapMask(300, 1);
        mask.set(0, 0, true);

        mask.stamp(mask, 64, 0);

        assertThat(mask.count()).isEqualTo(2);
    }

    @Test
    void aMaskWithNoAreaIgnoresEverything() {
        BitmapMask mask = new BitmapMask(0, 7);

        mask.fillCircle(0, 3, 9);
        mask.stamp(full(3, 3), -1, 0);

        assertThat(mask.count() + mask.revision() + mask.overlapArea(full(3, 3), -1, 0))
                .isZero();
        assertThat(full(3, 3).overlaps(mask, 1, 0)).isFalse();
    }

    @Test
    void extremeCoordinatesDoNotWrapRound() {
        BitmapMask mask = new BitmapMask(-5, -5, 10, 10);

        mask.fillRect(Integer.MAX_VALUE, 0, Integer.MAX_VALUE, 1);
        mask.fillCircle(Integer.MIN_VALUE, 0, 1 << 24);
        mask.stamp(full(70, 70), Integer.MAX_VALUE, Integer.MIN_VALUE);
        assertThat(mask.count()).isZero();

        mask.fillRect(-2_000_000_000, -9, Integer.MAX_VALUE, Integer.MAX_VALUE);
        assertThat(mask.count()).isEqualTo(100);
        assertThat(mask.overlaps(mask, Integer.MIN_VALUE, 0)).isFalse();
        assertThat(mask.isSolid(Integer.MAX_VALUE, Integer.MIN_VALUE)).isFalse();
    }

    @Test
    void anEditPastTheLimitIsRefusedAndChangesNothing() {
        BitmapMask world = BitmapMask.unbounded();
        world.set(-EDGE, EDGE - 1, true);

        assertRefused(() -> world.fillRect(-EDGE, -EDGE, 2 * EDGE, 2 * EDGE), "at most 262144 chunks");
        assertRefused(() -> world.fillCircle(0, 0, 1_000_000), "at most 262144 chunks");
        assertRefused(() -> world.stamp(full(32_768, 32_768), 0, 0), "at most 262144 chunks");

        assertThat(world.count()).isEqualTo(1);
        assertThat(world.revision()).isEqualTo(1);
    }

    @Test
    void theLimitItselfCanBeReachedAndErased() {
        BitmapMask world = BitmapMask.unbounded();

        world.stamp(full(32_768, 32_768), 0, 0);
        assertThat(world.count()).isEqualTo(1L << 30);
        assertRefused(() -> world.set(-1, 0, true), "at most 262144 chunks");

        world.eraseRect(-EDGE, -EDGE, 2 * EDGE, 2 * EDGE);
        world.set(-1, 0, true);
        assertThat(world.count()).isEqualTo(1);
    }

    @Test
    void wrongArgumentsAreNamed() {
        BitmapMask mask = new BitmapMask(4, 4);

        assertRefused(() -> new BitmapMask(-1, 4), "width must be at least 0, but is -1");
        assertRefused(() -> new BitmapMask(0, EDGE, 1, 1), "must stay within the world");
        assertRefused(() -> mask.fillRect(0, 0, 1, -2), "height must be at least 0, but is -2");
        assertRefused(() -> mask.eraseCircle(0, 0, -1), "radius must be from 0");
        assertRefused(() -> mask.copyFrom(full(4, 5)), "saved must be a mask of 4x4 pixels from (0, 0), but is a");
        assertRefused(() -> BitmapMask.fromArgb(new int[3], 2, 2, argb -> true), "argb.length must be width * height");
        assertRefused(() -> BitmapMask.unbounded().toArgb(1, 0, Down.POSITIVE_Y), "crop the mask first");
        assertRefused(() -> PixelRule.alphaAtLeast(256), "alpha must be from 0 to 255");
        assertRefused(Terrain::union, "parts.length must be at least 1");
    }

    private static long row(int[] argb, PixelRule rule) {
        return BitmapMask.fromArgb(argb, argb.length, 1, rule).rowBits(0, 0);
    }

    private static BitmapMask full(int width, int height) {
        BitmapMask mask = new BitmapMask(width, height);
        mask.fillRect(0, 0, width, height);
        return mask;
    }
}
