package io.github.tilebits.nav;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.tilebits.nav.BruteForceRoutes.Point;
import io.github.tilebits.support.Seeds;
import io.github.tilebits.terrain.TileGrid;
import java.util.Random;
import org.junit.jupiter.api.Test;

class SpineNearestTest {
    @Test
    void aSpineLeadsAsNearToABlockedGoalAsTheShortestRoute() {
        for (int seed = 0; seed < Seeds.upTo(200); seed++) {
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

    @Test
    void aClickOnAWallEndsOnItsNearSide() {
        TileGrid wall = TileGrid.parse(16, "..#..", "..#..", "..#..", "..#..", "..#..", "..#..", "..#..", ".....");
        Navigator point = new SpineNavigator(wall, Spine.generate(wall));
        assertThat(RouteLevel.route(point, new Point(8, 24), new Point(40, 24)))
                .hasToString("NEAREST (8.0, 24.0) (32.0, 24.0)");
        assertThat(RouteLevel.route(point, new Point(72, 24), new Point(40, 24)))
                .hasToString("NEAREST (72.0, 24.0) (48.0, 24.0)");
        TileGrid floors = TileGrid.parse(16, "..........", "#########.", "..........");
        for (Shape body : new Shape[] {Shape.box(12, 12), Shape.circle(6)}) {
            Navigator navigator = body.on(floors, body.generateSpine(floors));
            assertThat(RouteLevel.route(navigator, new Point(8, 8), new Point(8, 24))
                            .length())
                    .isEqualTo(2);
            assertThat(RouteLevel.route(navigator, new Point(8, 40), new Point(8, 24))
                            .length())
                    .isEqualTo(2);
        }
    }

    @Test
    void theNearSideWinsEvenIfTheSpineLeadsOnlyToTheFarSide() {
        TileGrid grid = TileGrid.parse(16, "#..#.", "#.##.", "..##.", ".###.", ".....");
        Navigator navigator = new SpineNavigator(grid, Spine.of(8, 72, 72, 72, 72, 8));
        Route route = RouteLevel.route(navigator, new Point(8, 56), new Point(56, 8));
        assertThat(Point.of(route, route.size() - 1)).isEqualTo(new Point(48, 8));
    }

    @Test
    void noEquallyNearPointHasAShorterWalkOnTheSpine() {
        for (int seed = 0; seed < Seeds.upTo(300); seed++) {
            Random random = new Random(seed);
            TileGrid grid = RouteLevel.scatter(new TileGrid(10, 10, 8), 0.3, random);
            grid.set(0, 0, 0);
            double half = random.nextInt(4);
            Shape body = seed % 3 == 0 && half > 0 ? Shape.circle(half) : Shape.box(2 * half, 2 * half);
            Navigator navigator =
                    ((SpineNavigator) body.on(grid, body.generateSpine(grid))).withShortcuts(Double.POSITIVE_INFINITY);
            Navigator shortest = body.on(grid);
            for (int query = 0; query < 30; query++) {
                Point from = new Point(8 * random.nextInt(10) + 4, 8 * random.nextInt(10) + 4);
                Point to = new Point(8 * random.nextInt(10) + 4, 8 * random.nextInt(10) + 4);
                Route route = RouteLevel.route(navigator, from, to);
                for (int side = 0; side < 4 && route.shortfall() == 4 + half; side++) {
                    double out = (side % 2 * 2 - 1) * route.shortfall();
                    Point face = side < 2 ? new Point(to.x() + out, to.y()) : new Point(to.x(), to.y() + out);
                    Route other = RouteLevel.route(navigator, from, face);
                    boolean isShortcut = other.size() > 2
                            && other.length()
                                    == RouteLevel.route(shortest, from, face).length();
                    assertThat(isShortcut
                                    || other.outcome() != Route.Outcome.REACHED
                                    || route.length() < other.length() + 0.01)
                            .as("seed %d: %s against %s", seed, route, other)
                            .isTrue();
                }
            }
        }
    }
}
