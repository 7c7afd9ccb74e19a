package io.github.tilebits.terrain;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilebits.internal.bits.Chunks;
import io.github.tilebits.support.Grids;
import io.github.tilebits.support.Pixels;
import io.github.tilebits.support.PlainTerrain;
import io.github.tilebits.support.SightRule.Cells;
import io.github.tilebits.terrain.internal.Backing;
import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class BitmapMaskPropertiesTest {
    @Property(seed = "1", tries = 150)
    void editsChangeAndLogExactlyTheirPixels(@ForAll long seed) {
        Random random = new Random(seed);
        BitmapMask mask = Pixels.randomMaskAnywhere(random, 200);
        BitmapMask saved = mask.copy();
        Pixels first = Pixels.of(mask);
        for (int edit = 0; edit < 6; edit++) {
            Pixels before = Pixels.of(mask);
            long revision = mask.revision();
            boolean solid = random.nextBoolean();

            Cells drawn = drawSomething(random, mask, before, solid);

            Pixels expected = before.with((x, y) -> drawn.isSolid(x, y) ? solid : before.isSolid(x, y));
            assertThat(Pixels.of(mask)).isEqualTo(expected);
            assertThat(mask.count()).isEqualTo(expected.count());
            assertThat(changesSince(mask, revision)).isEqualTo(boundsOfDifference(before, expected));
            assertNoChunkWastesMemory(mask);
        }
        Pixels edited = Pixels.of(mask);
        long revision = mask.revision();

        mask.copyFrom(saved);

        assertThat(Pixels.of(mask)).isEqualTo(first);
        assertThat(changesSince(mask, revision).stream().reduce(Rectangle::union).stream())
                .isEqualTo(boundsOfDifference(edited, first));
        assertNoChunkWastesMemory(mask);
    }

    @Property(seed = "1", tries = 100)
    void anUnboundedMaskIsEditedLikeABoundedOne(@ForAll long seed) {
        Random random = new Random(seed);
        BitmapMask start = Pixels.randomMaskAnywhere(random, 200);
        Pixels window = Pixels.of(start);
        BitmapMask world = BitmapMask.unbounded();
        world.stamp(start, 0, 0);
        BitmapMask saved = world.copy();
        for (int edit = 0; edit < 6; edit++) {
            Pixels before = window.with(world::isSolid);
            boolean solid = random.nextBoolean();

            Cells drawn = drawSomething(random, world, window, solid);

            assertThat(window.with(world::isSolid))
                    .isEqualTo(window.with((x, y) -> drawn.isSolid(x, y) ? solid : before.isSolid(x, y)));
            assertNoChunkWastesMemory(world);
        }
        world.copyFrom(saved);
        assertThat(window.with(world::isSolid)).isEqualTo(window);
        assertThat(world.count()).isEqualTo(window.count()).isEqualTo(world.overlapArea(world, 0, 0));
    }

    @Property(seed = "1", tries = 150)
    void queriesMatchThePixels(@ForAll long seed) {
        Random random = new Random(seed);
        BitmapMask bounded = Pixels.randomMaskAnywhere(random, 200);
        BitmapMask world = BitmapMask.unbounded();
        world.stamp(bounded, 0, 0);
        Pixels pixels = Pixels.of(bounded);
        for (int query = 0; query < 20; query++) {
            BitmapMask mask = query % 2 == 0 ? bounded : world;
            BitmapMask shape = Pixels.randomMask(random, random.nextBoolean() ? 64 : 140);
            int left = pixels.minX() + random.nextInt(-70, pixels.width() + 5);
            int top = pixels.minY() + random.nextInt(-40, pixels.height() + 5);
            int dx = left - shape.minX();
            int dy = top - shape.minY();
            Pixels under = Pixels.of(left, top, shape.width(), shape.height(), pixels::isSolid);
            long area = under.with((x, y) -> under.isSolid(x, y) && shape.isSolid(x - dx, y - dy))
                    .count();

            assertThat(mask.overlapArea(shape, dx, dy)).isEqualTo(area).isEqualTo(shape.overlapArea(mask, -dx, -dy));
            assertThat(mask.overlaps(shape, dx, dy)).isEqualTo(area > 0).isEqualTo(shape.overlaps(mask, -dx, -dy));
            assertThat(mask.anySolidIn(left, top, shape.width(), shape.height()))
                    .isEqualTo(under.count() > 0);
            assertThat(mask.rowBits(left, top)).isEqualTo(new PlainTerrain(bounded).rowBits(left, top));
            assertThat(mask.isSolidAt(left + 0.75, top)).isEqualTo(pixels.isSolid(left, top));
        }
    }

    @Property(seed = "1", tries = 100)
    void stitchingLaysEveryShapeOnItsTile(@ForAll long seed) {
        Random random = new Random(seed);
        TileGrid grid = Grids.random(random, 6);
        BitmapMask[] shapes = {
            null, Pixels.randomMask(random, 150), Pixels.randomMask(random, 64), new BitmapMask(64, 64)
        };
        shapes[3].fillRect(0, 0, random.nextBoolean() ? 64 : 9, 64);
        if (random.nextBoolean()) {
            shapes[1] = new BitmapMask(grid.cellWidth(), grid.cellHeight());
            shapes[1].fillRect(0, 0, grid.cellWidth(), grid.cellHeight());
        }
        TileStitcher stitcher = new TileStitcher(grid, id -> shapes[id]);
        for (int edit = 0; edit < 8; edit++) {
            int x = Grids.randomX(random, grid, 0);
            int y = Grids.randomY(random, grid, 0);
            grid.set(x, y, random.nextInt(4));
            stitcher.restitch(x, y);
        }
        int w = grid.cellWidth();
        int h = grid.cellHeight();
        BitmapMask expected = new BitmapMask(grid.minX() * w, grid.minY() * h, grid.width() * w, grid.height() * h);
        grid.forEachTileIn(-9999, -9999, 99_999, 99_999, (x, y) -> {
            if (grid.get(x, y) != 0) {
                expected.stamp(shapes[grid.get(x, y)], x * w, y * h);
            }
        });

        BitmapMask stitched = BitmapMask.stitch(grid, id -> shapes[id]);

        assertThat(Pixels.of(stitched)).isEqualTo(Pixels.of(expected)).isEqualTo(Pixels.of(stitcher.mask()));
        assertThat(stitched.count()).isEqualTo(expected.count());
        assertNoChunkWastesMemory(stitched);
    }

    @Property(seed = "1", tries = 60)
    void aUnionIsSolidWhereAnyPartIsAndLogsTheirEdits(@ForAll long seed) {
        Random random = new Random(seed);
        TileGrid room = new TileGrid(-3, -2, 9, 7, 6, 4);
        BitmapMask furniture = Pixels.randomMask(random, 80);
        Terrain union = Terrain.union(new PlainTerrain(room), furniture, room);
        Pixels before = Pixels.of(union);
        long revision = union.revision();
        for (int edits = random.nextInt(9); edits > 0; edits--) {
            Grids.toggleRandomTile(random, room);
            drawSomething(random, furniture, Pixels.of(furniture), random.nextBoolean());
        }
        Pixels after = Pixels.of(union);
        List<Rectangle> changes = changesSince(union, revision);

        assertThat(after).isEqualTo(after.with((x, y) -> room.isSolidAt(x, y) || furniture.isSolid(x, y)));
        assertThat(after.with((x, y) -> (union.rowBits(x - 37, y) >>> 37 & 1) != 0))
                .isEqualTo(after);
        assertThat(after.with((x, y) -> after.isSolid(x, y) != before.isSolid(x, y)
                                && changes.stream().noneMatch(area -> area.contains(x, y)))
                        .count())
                .isZero();
    }

    /** Fills or erases something near a window, and returns the pixels that it covers. */
    private static Cells drawSomething(Random random, BitmapMask mask, Pixels window, boolean solid) {
        int left = window.minX() + random.nextInt(-40, window.width() + 10);
        int top = window.minY() + random.nextInt(-40, window.height() + 10);
        int size = random.nextInt(1 << random.nextInt(1, 9));
        int kind = random.nextInt(3);
        if (kind == 0) {
            int height = random.nextInt(200);
            either(solid, () -> mask.fillRect(left, top, size, height), () -> mask.eraseRect(left, top, size, height));
            return new Rectangle(left, top, size, height)::contains;
        }
        if (kind == 1) {
            either(solid, () -> mask.fillCircle(left, top, size), () -> mask.eraseCircle(left, top, size));
            return (x, y) -> (x - left) * (x - left) + (y - top) * (y - top) <= size * size;
        }
        BitmapMask shape = Pixels.randomMask(random, 150);
        int dx = (random.nextBoolean() ? left : mask.minX() + ((left - mask.minX()) & -64)) - shape.minX();
        int dy = (random.nextBoolean() ? top : mask.minY() + ((top - mask.minY()) & -64)) - shape.minY();
        either(solid, () -> mask.stamp(shape, dx, dy), () -> mask.erase(shape, dx, dy));
        return (x, y) -> shape.isSolid(x - dx, y - dy);
    }

    private static void either(boolean first, Runnable ifTrue, Runnable ifFalse) {
        (first ? ifTrue : ifFalse).run();
    }

    private static List<Rectangle> changesSince(Terrain terrain, long revision) {
        List<Rectangle> areas = new ArrayList<>();
        terrain.forEachChangeSince(revision, (x, y, width, height) -> areas.add(new Rectangle(x, y, width, height)));
        return areas;
    }

    private static List<Rectangle> boundsOfDifference(Pixels a, Pixels b) {
        Rectangle bounds = new Rectangle(0, 0, -1, -1);
        for (int y = a.minY(); y < a.minY() + a.height(); y++) {
            for (int x = a.minX(); x < a.minX() + a.width(); x++) {
                if (a.isSolid(x, y) != b.isSolid(x, y)) {
                    bounds.add(new Rectangle(x, y, 1, 1));
                }
            }
        }
        return bounds.isEmpty() ? List.of() : List.of(bounds);
    }

    private static void assertNoChunkWastesMemory(BitmapMask mask) {
        Chunks chunks = Backing.of(mask);
        for (int slot = chunks.nextSlot(-1); slot >= 0; slot = chunks.nextSlot(slot)) {
            long[] chunk = chunks.rows(slot);
            assertThat(Arrays.stream(chunk).allMatch(row -> row == 0)).isFalse();
            assertThat(Arrays.stream(chunk).allMatch(row -> row == -1)).isEqualTo(Chunks.isFull(chunk));
        }
    }
}
