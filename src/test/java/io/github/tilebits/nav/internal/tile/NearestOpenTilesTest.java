package io.github.tilebits.nav.internal.tile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import io.github.tilebits.support.Seeds;
import io.github.tilebits.terrain.TileGrid;
import java.util.HashSet;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

class NearestOpenTilesTest {
    @Test
    void aUnitDeepInRockLooksOnlyAtBlocksWithRoom() {
        TileGrid grid = new TileGrid(2000, 2000, 16);
        grid.fillRect(0, 0, 2000, 2000, 1);
        grid.set(3, 5, 0);
        TileGraph graph = new TileGraph(grid, Steps.FOUR_WAY, null, 1);
        NearestOpenTiles nearest = new NearestOpenTiles(graph);
        for (int frame = 0; frame < 10; frame++) {
            nearest.findStarts(16_000 - frame, 16_000 - frame);
            assertThat(nearest.found.key(0)).isEqualTo(graph.frame.tile(3, 5));
        }
        assertThat(nearest.placesTried).isBetween(10L, 10L * 256);
    }

    @Test
    void cavesThatOpenAndCloseInRockAreFoundAsByTryingEveryTile() {
        for (int seed = 0; seed < Seeds.upTo(60); seed++) {
            Random random = new Random(seed);
            int width = random.nextInt(1, 120);
            int height = random.nextInt(1, 120);
            TileGrid grid = new TileGrid(0, 0, width, height, random.nextInt(1, 9), random.nextInt(1, 9));
            grid.fillRect(0, 0, width, height, 1);
            TileGraph graph = new TileGraph(grid, Steps.FOUR_WAY, null, 1);
            NearestOpenTiles nearest = new NearestOpenTiles(graph);
            for (int round = 0; round < 20; round++) {
                grid.fillRect(0, 0, random.nextInt(width) + 1, random.nextInt(height) + 1, 1);
                grid.set(random.nextInt(width), random.nextInt(height), 0);
                int x = random.nextInt(-50, width * grid.cellWidth() + 50);
                int y = random.nextInt(-50, height * grid.cellHeight() + 50);
                int size = random.nextInt(2) * random.nextInt(300);
                graph.refresh();
                nearest.aimAt(x, y, size, size);
                nearest.findNearest();
                Set<Integer> found = new HashSet<>();
                for (int i = 0; i < nearest.found.size(); i++) {
                    found.add(nearest.found.key(i));
                }
                assertEquals(nearestOfAll(grid, graph.frame, x, y, size), found, "seed " + seed);
            }
        }
    }

    private static Set<Integer> nearestOfAll(TileGrid grid, TileFrame frame, int x, int y, int size) {
        TreeMap<Double, Set<Integer>> bySquare = new TreeMap<>();
        for (int tileY = 0; tileY < grid.height(); tileY++) {
            for (int tileX = 0; tileX < grid.width(); tileX++) {
                if (!grid.isSolid(tileX, tileY)) {
                    double dx = grid.centerX(tileX) - Math.max(x, Math.min(x + size, grid.centerX(tileX)));
                    double dy = grid.centerY(tileY) - Math.max(y, Math.min(y + size, grid.centerY(tileY)));
                    bySquare.computeIfAbsent(dx * dx + dy * dy, key -> new HashSet<>())
                            .add(frame.tile(tileX, tileY));
                }
            }
        }
        return bySquare.firstEntry().getValue();
    }
}
