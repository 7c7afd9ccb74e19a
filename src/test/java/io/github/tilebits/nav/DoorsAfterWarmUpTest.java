package io.github.tilebits.nav;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilebits.nav.BruteForceRoutes.Point;
import io.github.tilebits.support.Grids;
import io.github.tilebits.support.Seeds;
import io.github.tilebits.terrain.TileGrid;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Random;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

/** Landmarks outlive edits that only add walls, or take those walls away again. That must never show in a route. */
class DoorsAfterWarmUpTest {
    @Test
    void routesEqualThoseOfANewNavigator() {
        for (int seed = 0; seed < Seeds.upTo(24); seed++) {
            Random random = new Random(seed);
            TileGrid grid = RouteLevel.scatter(new TileGrid(28, 24, 8), random.nextDouble(0.1, 0.35), random);
            int size = 4 * (seed % 3);
            Supplier<Navigator> fresh = () -> ShortestPathNavigator.forBox(grid, size, size);
            Navigator used = fresh.get();
            for (int query = 0; query < 150; query++) {
                RouteLevel.route(used, RouteLevel.randomPoint(grid, random), RouteLevel.randomPoint(grid, random));
            }
            Deque<int[]> shut = new ArrayDeque<>();
            for (int round = 0; round < 120; round++) {
                int[] door = {Grids.randomX(random, grid, 0), Grids.randomY(random, grid, 0)};
                if (!grid.isSolid(door[0], door[1])) {
                    grid.set(door[0], door[1], 1);
                    shut.add(door);
                } else if (round > 100 || !shut.isEmpty()) {
                    int[] opened = round > 100 ? door : shut.remove();
                    grid.set(opened[0], opened[1], 0);
                }
                Point from = RouteLevel.randomPoint(grid, random);
                Point to = RouteLevel.randomPoint(grid, random);
                assertThat(RouteLevel.route(used, from, to))
                        .as("seed %d, round %d", seed, round)
                        .hasToString(RouteLevel.route(fresh.get(), from, to).toString());
            }
        }
    }
}
