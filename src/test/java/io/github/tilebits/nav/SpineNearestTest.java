package io.github.tilebits.nav;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.tilebits.nav.BruteForceRoutes.Point;
import io.github.tilebits.terrain.TileGrid;
import java.util.Random;
import org.junit.jupiter.api.Test;

class SpineNearestTest {
    @Test
    void aSpineLeadsAsNearToABlockedGoalAsTheShortestRoute() {
        for (int seed = 0; seed < 200; seed++) {
            Random random = new Random(seed);
            TileGrid grid = new TileGrid(-4, -2, 10, 10, 8, 6);
            RouteLevel.scatter(grid, 0.35, random);
            Navigator onSpine = new SpineNavigator(grid, Spine.generate(grid));
            Navigator shortest = new ShortestPathNavigator(grid);
            BodyScene scene = new BodyScene(Shape.circle(0.5), grid);
            for (int query = 0; query < 10; query++) {
                Point from = scene.placeFor(scene.shape(), random);
                Point to = RouteLevel.randomPoint(grid, random);
                assertThat(RouteLevel.route(onSpine, from, to).shortfall())
                        .as("seed %d, from %s to %s", seed, from, to)
                        .isCloseTo(RouteLevel.route(shortest, from, to).shortfall(), within(0.01));
            }
        }
    }
}
