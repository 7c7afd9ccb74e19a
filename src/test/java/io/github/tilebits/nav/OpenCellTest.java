package io.github.tilebits.nav;

import static io.github.tilebits.support.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilebits.nav.BruteForceRoutes.Cell;
import io.github.tilebits.nav.BruteForceRoutes.Point;
import io.github.tilebits.support.Seeds;
import io.github.tilebits.terrain.Terrain;
import io.github.tilebits.terrain.TileGrid;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;

class OpenCellTest {
    private static Cell cellAt(Terrain terrain, double x, double y) {
        return new Cell(OpenCell.x(terrain, x, y), OpenCell.y(terrain, x, y));
    }

    @Test
    void namesTheOpenSideOfAFace() {
        TileGrid grid = TileGrid.parse(16, "..#..", "..#..");
        assertThat(cellAt(grid, 32, 8)).isEqualTo(new Cell(1, 0));
        assertThat(cellAt(grid, 48, 8)).isEqualTo(new Cell(3, 0));
        assertThat(cellAt(grid, 16, 16)).isEqualTo(new Cell(1, 1));
        assertThat(cellAt(grid, 80, 32)).isEqualTo(new Cell(4, 1));
        assertThat(cellAt(grid, 33, 8)).isEqualTo(new Cell(2, 0));
        assertThat(cellAt(grid, -20, -1)).isEqualTo(new Cell(-2, -1));
        assertRefused(
                () -> OpenCell.x(grid, 0, Double.NaN),
                "y must be within the world, from -4194304 to 4194304 pixels, but is NaN");
    }

    @Test
    void aWalkerIsAlwaysInACellOfItsOwnRoom() {
        Walker walker = new Walker();
        for (int seed = 0; seed < Seeds.upTo(1500); seed++) {
            Random random = new Random(seed);
            Terrain terrain =
                    RouteLevel.random(RouteLevel.Kind.GRID, random, 10).terrain();
            BruteForceRoutes reference = new BruteForceRoutes(terrain);
            Point from = RouteLevel.randomPoint(terrain, random);
            if (!reference.canStandAt(from)) {
                continue;
            }
            Set<Cell> room = reference.cellsReachedFrom(from);
            Route route =
                    RouteLevel.route(new ShortestPathNavigator(terrain), from, RouteLevel.randomPoint(terrain, random));
            walker.follow(route);
            for (int step = 0; step < 21; step++) {
                walker.advance(route.length() / 20);
                Cell cell = cellAt(terrain, walker.x(), walker.y());
                assertThat(room.contains(cell)).as("seed %d", seed).isTrue();
                assertThat(reference.distanceToNearest(new Point(walker.x(), walker.y()), Set.of(cell)))
                        .isLessThan(0.006);
            }
        }
    }
}
