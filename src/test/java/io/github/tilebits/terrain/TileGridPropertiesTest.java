package io.github.tilebits.terrain;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilebits.support.Grids;
import io.github.tilebits.support.PlainTerrain;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class TileGridPropertiesTest {
    @Property(seed = "1", tries = 150)
    void rowBitsMatchTheIds(@ForAll long seed) {
        Random random = new Random(seed);
        TileGrid grid = Grids.random(random, 150);
        for (int query = 0; query < 200; query++) {
            Grids.toggleRandomTile(random, grid);
            int x = Grids.randomX(random, grid, 70);
            int y = Grids.randomY(random, grid, 1);
            long expected = 0;
            for (int bit = 0; bit < 64; bit++) {
                expected |= grid.get(x + bit, y) == 0 ? 0 : 1L << bit;
            }

            assertThat(grid.rowBits(x, y)).isEqualTo(expected);
            assertThat(new PlainTerrain(grid).rowBits(x, y)).isEqualTo(expected);
            assertThat(grid.isSolidAt(grid.centerX(x), grid.centerY(y))).isEqualTo(grid.get(x, y) != 0);
            assertThat(new PlainTerrain(grid).isSolidAt(grid.centerX(x), grid.centerY(y)))
                    .isEqualTo(grid.get(x, y) != 0);
        }
    }

    @Property(seed = "1", tries = 150)
    void aRectangleCoversTheTilesThatItOverlaps(@ForAll long seed) {
        Random random = new Random(seed);
        TileGrid grid = Grids.random(random, 90);
        for (int query = 0; query < 20; query++) {
            double left = Grids.randomX(random, grid, 5) + random.nextInt(2) / 2.0;
            double top = Grids.randomY(random, grid, 5) + random.nextInt(2) / 2.0;
            double columns = random.nextInt(160) / 2.0;
            double rows = random.nextInt(6) / 2.0;
            List<List<Integer>> expected = tiles(grid).stream()
                    .filter(tile -> Math.max(left, tile.get(0)) < Math.min(left + columns, tile.get(0) + 1))
                    .filter(tile -> Math.max(top, tile.get(1)) < Math.min(top + rows, tile.get(1) + 1))
                    .toList();
            int w = grid.cellWidth();
            int h = grid.cellHeight();
            List<List<Integer>> visited = new ArrayList<>();

            grid.forEachTileIn(left * w, top * h, columns * w, rows * h, (x, y) -> visited.add(List.of(x, y)));

            assertThat(visited).isEqualTo(expected);
            assertThat(grid.anySolidIn(left * w, top * h, columns * w, rows * h))
                    .isEqualTo(expected.stream().anyMatch(tile -> grid.get(tile.get(0), tile.get(1)) != 0));
        }
    }

    @Property(seed = "1", tries = 150)
    void theLogOfAViewCoversEveryChangedTile(@ForAll long seed) {
        Random random = new Random(seed);
        TileGrid grid = Grids.random(random, 20);
        TileGrid view = grid.solidWhere(id -> id % 2 == 0);
        TileGrid older = grid.copy();
        Grids.toggleRandomTile(random, grid);
        TileGrid before = view.copy();
        long revision = view.revision();
        for (int edits = random.nextInt(1 << random.nextInt(11)); edits > 0; edits--) {
            grid.set(Grids.randomX(random, grid, 0), Grids.randomY(random, grid, 0), random.nextInt(4));
            if (random.nextInt(50) == 0) {
                view.copyFrom(older);
            }
        }
        Set<List<Integer>> reported = new HashSet<>();

        view.forEachChangeSince(
                revision, (x, y, width, height) -> reported.addAll(tiles(new TileGrid(x, y, width, height, 1, 1))));

        for (List<Integer> tile : tiles(grid)) {
            boolean solid = view.isSolid(tile.get(0), tile.get(1));
            assertThat(solid).isEqualTo(grid.get(tile.get(0), tile.get(1)) % 2 == 0);
            assertThat(solid == before.isSolid(tile.get(0), tile.get(1)) || reported.contains(tile))
                    .isTrue();
        }
    }

    private static List<List<Integer>> tiles(Terrain terrain) {
        List<List<Integer>> tiles = new ArrayList<>();
        for (int y = terrain.minY(); y < terrain.minY() + terrain.height(); y++) {
            for (int x = terrain.minX(); x < terrain.minX() + terrain.width(); x++) {
                tiles.add(List.of(x, y));
            }
        }
        return tiles;
    }
}
