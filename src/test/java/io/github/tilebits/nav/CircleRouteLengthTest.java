package io.github.tilebits.nav;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilebits.nav.BruteForceRoutes.Point;
import io.github.tilebits.support.Seeds;
import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.Terrain;
import io.github.tilebits.terrain.TileGrid;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * A circle's route is no shorter than geometry allows, and no longer than that of a circle with a pixel more radius.
 */
class CircleRouteLengthTest {
    /** The pixel that the navigator may keep from corners, and its rounding to 1/256 pixel. */
    private static final double MARGIN = 1.01;

    private static final int QUERIES = 6;

    @Test
    void amongTiles() {
        int detours = 0;
        for (int seed = 0; seed < Seeds.upTo(60); seed++) {
            Random random = new Random(seed);
            TileGrid grid = RouteLevel.scatter(new TileGrid(-4, -2, 10, 9, 24, 20), 0.14, random);
            detours += checkRoutes(grid, random.nextDouble(0.5, 14), random);
        }
        assertThat(detours).as("routes that had to bend").isGreaterThan(Seeds.upTo(100));
    }

    @Test
    void amongTilesSmallerThanTheCircle() {
        int detours = 0;
        for (int seed = 0; seed < Seeds.upTo(25); seed++) {
            Random random = new Random(seed);
            int tile = random.nextInt(4, 20);
            TileGrid grid = new TileGrid(-4, -2, 24, 22, tile, tile);
            for (int wall = 0; wall < 5; wall++) {
                grid.set(random.nextInt(4, 20), random.nextInt(-2, 20), 1);
            }
            detours += checkRoutes(grid, tile * random.nextDouble(0.5, 3), random);
        }
        assertThat(detours).as("routes that had to bend").isGreaterThan(Seeds.upTo(30));
    }

    @Test
    void aTileSizedCircleTurnsInACorridorOfItsOwnWidth() {
        TileGrid grid = TileGrid.parse(16, "...#", "##.#", "##..");
        Route route = RouteLevel.route(Shape.circle(8).on(grid), new Point(8, 8), new Point(56, 40));
        assertThat(route.outcome()).isEqualTo(Route.Outcome.REACHED);
        assertThat(route.length()).isBetween(48 + 8 * Math.PI, 48 + 9 * Math.PI);
    }

    @Test
    void aCircleOfOneOrTwoTilesPassesWhatItsBoxPasses() {
        for (int seed = 0; seed < Seeds.upTo(40); seed++) {
            Random random = new Random(seed);
            int tile = 4 << random.nextInt(4);
            int size = tile << random.nextInt(2);
            TileGrid grid = new TileGrid(-4, -2, 12, 12, tile, tile);
            RouteLevel.scatter(grid, random.nextDouble(size == tile ? 0.5 : 0.15), random);
            Shape circle = Shape.circle(size / 2.0);
            Shape box = Shape.box(size, size);
            Navigator navigator = circle.on(grid);
            for (int query = 0; query < 30; query++) {
                grid.set(random.nextInt(-4, 8), random.nextInt(-2, 10), random.nextInt(4) / 3);
                Point from = Point.endOf(
                        RouteLevel.route(box.on(grid), new Point(0, 0), RouteLevel.randomPoint(grid, random)));
                Point to = RouteLevel.randomPoint(grid, random);
                Route ofBox = RouteLevel.route(box.on(grid), from, to);
                Route route = RouteLevel.route(navigator, from, Point.endOf(ofBox));
                String label = "seed " + seed + ": " + route + " against " + ofBox;
                assertThat(route.outcome()).as(label).isEqualTo(Route.Outcome.REACHED);
                assertThat(route.length()).as(label).isLessThanOrEqualTo(ofBox.length() + 0.01);
                for (int leg = 1; leg < route.size(); leg++) {
                    assertThat(circle.lessRounding().canSlide(grid, Point.of(route, leg - 1), Point.of(route, leg)))
                            .as(label)
                            .isTrue();
                }
                assertThat(RouteLevel.route(circle.on(grid), from, Point.endOf(ofBox)))
                        .hasToString(route.toString());
                assertThat(RouteLevel.route(navigator, from, to).shortfall())
                        .as(label)
                        .isLessThanOrEqualTo(ofBox.shortfall() + 1);
            }
        }
    }

    /** Down one side of a wall, a quarter circle, along its end, a quarter circle, and up again. */
    @ParameterizedTest
    @CsvSource({"4, 2", "16, 12", "16, 12.5", "32, 30", "100, 99", "5000, 3333.3", "100000, 40000", "400000, 390000"})
    void roundTheEndOfAWall(int tile, double radius) {
        TileGrid grid = new TileGrid(7, 7, tile);
        grid.fillRect(3, 0, 1, 4, 1);
        Point from = new Point(3 * tile - radius, tile);
        Point to = new Point(4 * tile + radius, tile);
        Route route = RouteLevel.route(Shape.circle(radius).on(grid), from, to);
        assertThat(route.outcome()).isEqualTo(Route.Outcome.REACHED);
        assertThat(route.length()).isBetween(7 * tile + Math.PI * radius, 7 * tile + Math.PI * (radius + MARGIN));
    }

    @Test
    void amongRoundRocks() {
        int detours = 0;
        for (int seed = 0; seed < 15; seed++) {
            Random random = new Random(seed);
            BitmapMask cave = new BitmapMask(-20, -10, 48, 40);
            for (int rock = 0; rock < 3; rock++) {
                cave.fillCircle(random.nextInt(-10, 18), random.nextInt(0, 20), random.nextInt(1, 5));
            }
            detours += checkRoutes(cave, random.nextDouble(0.5, 4), random);
        }
        assertThat(detours).as("routes that had to bend").isGreaterThan(20);
    }

    @Test
    void theBoundsEncloseAKnownLengthClosely() {
        TileGrid grid = new TileGrid(5, 5, 20);
        grid.fillRect(2, 0, 1, 3, 1);
        CircleRouteBounds bounds = new CircleRouteBounds(grid, new Point(32, 10), new Point(68, 10));
        // Down one side of the wall, a quarter circle, along its end, a quarter circle, and up again.
        double exact = 50 + 20 + 50 + Math.PI * 8;
        assertThat(bounds.lower(8)).isBetween(exact - 0.5, exact);
        assertThat(bounds.upper(8)).isBetween(exact, exact + 0.5);
    }

    /** Returns how many of the routes had a finite upper bound and a bend. */
    private static int checkRoutes(Terrain terrain, double radius, Random random) {
        BodyScene scene = new BodyScene(Shape.circle(radius), terrain);
        Navigator navigator = scene.navigator(false);
        int detours = 0;
        for (int query = 0; query < QUERIES; query++) {
            Point from = scene.placeFor(Shape.circle(radius + MARGIN), random);
            Point to = scene.placeFor(Shape.circle(radius + MARGIN), random);
            CircleRouteBounds bounds = new CircleRouteBounds(terrain, from, to);
            double upper = bounds.upper(radius + MARGIN);
            Route route = RouteLevel.route(navigator, from, to);
            double length = route.outcome() == Route.Outcome.REACHED ? route.length() : Double.POSITIVE_INFINITY;
            assertThat(length)
                    .as(() -> route + " to " + to + " for " + scene)
                    .isGreaterThanOrEqualTo(bounds.lower(radius) - 0.01)
                    .isLessThanOrEqualTo(upper + 0.01);
            detours += Double.isFinite(upper) && route.size() > 2 ? 1 : 0;
        }
        return detours;
    }
}
