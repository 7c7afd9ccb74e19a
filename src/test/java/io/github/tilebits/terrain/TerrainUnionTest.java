package io.github.tilebits.terrain;

import static io.github.tilebits.support.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilebits.support.Garbage;
import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TerrainUnionTest {
    @ParameterizedTest
    @ValueSource(longs = {Long.MIN_VALUE, -1, 0, Long.MAX_VALUE - 1})
    void aPartsRevisionMayStartAnywhere(long first) {
        Door door = new Door(3, 8, first);
        BitmapMask room = new BitmapMask(100, 100);
        room.set(0, 0, true);
        Terrain union = Terrain.union(room, door);
        long before = union.revision();

        door.shut();

        assertThat(changesSince(union, before)).containsExactly(new Rectangle(0, 0, 24, 1));
    }

    @Test
    void aRevisionFromBeforeTheFirstReportsTheWholeBounds() {
        Terrain union = Terrain.union(TileGrid.parse(16, "##"));

        assertThat(changesSince(union, -1)).containsExactly(new Rectangle(0, 0, 2, 1));
        assertThat(changesSince(union, 0)).isEmpty();
    }

    @Test
    void nestedUnionsReportInTheSmallestCellsWithoutGarbage() {
        TileGrid coarse = new TileGrid(-2, -2, 4, 4, 12, 8);
        Terrain union = Terrain.union(Terrain.union(coarse, new TileGrid(1, 1, 4)), new TileGrid(1, 1, 6));
        AreaVisitor ignore = (x, y, width, height) -> {};

        coarse.set(-1, 1, 1);

        assertThat(changesSince(union, 0)).containsExactly(new Rectangle(-6, 4, 6, 4));
        assertThat(Garbage.bytesOnceWarm(() -> union.forEachChangeSince(0, ignore)))
                .isZero();
    }

    @Test
    void impossiblePartsAreNamed() {
        BitmapMask room = new BitmapMask(3, 3);

        assertRefused(() -> Terrain.union(room, new Door(3, 0, 0)), "parts[1].cellWidth() must be from 1");
        assertRefused(() -> Terrain.union(new Door(-3, 1, 0)), "parts[0].width() must be at least 0, but is -3");
        assertRefused(() -> Terrain.union(room, new Door(Integer.MAX_VALUE, 16, 0)), "must stay within the world");
    }

    private static List<Rectangle> changesSince(Terrain terrain, long revision) {
        List<Rectangle> areas = new ArrayList<>();
        terrain.forEachChangeSince(revision, (x, y, width, height) -> areas.add(new Rectangle(x, y, width, height)));
        return areas;
    }

    /** An engine's own terrain: one row of cells that can be shut once. */
    private static final class Door implements Terrain {
        private final int width;
        private final int cellWidth;
        private final long firstRevision;
        private boolean isShut;

        Door(int width, int cellWidth, long firstRevision) {
            this.width = width;
            this.cellWidth = cellWidth;
            this.firstRevision = firstRevision;
        }

        void shut() {
            isShut = true;
        }

        @Override
        public int width() {
            return width;
        }

        @Override
        public int height() {
            return 1;
        }

        @Override
        public int cellWidth() {
            return cellWidth;
        }

        @Override
        public boolean isSolid(int cellX, int cellY) {
            return isShut && cellY == 0 && cellX >= 0 && cellX < width;
        }

        @Override
        public long revision() {
            return firstRevision + (isShut ? 1 : 0);
        }
    }
}
