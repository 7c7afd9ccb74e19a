package io.github.tilebits.nav;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilebits.nav.BruteForceRoutes.Point;
import io.github.tilebits.support.Seeds;
import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.Terrain;
import io.github.tilebits.terrain.TileGrid;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Circles and boxes keep clear of walls, and get through gaps. */
class ShortestPathBodiesTest {
    @ParameterizedTest
    @EnumSource(RouteLevel.Kind.class)
    void bodiesKeepClearAndReachWhereAWiderOneCanWander(RouteLevel.Kind kind) {
        Random random = new Random(kind.ordinal());
        int rounds = Seeds.upTo(150);
        for (int round = 0; round < rounds; round++) {
            RouteLevel level = RouteLevel.random(kind, random, 6 + 25 * round / rounds);
            Terrain terrain = level.terrain();
            double largest = 1.5 * Math.min(terrain.cellWidth(), terrain.cellHeight());
            Shape shape = round % 2 == 0
                    ? Shape.circle(random.nextDouble(0.1, largest))
                    : Shape.box(random.nextDouble(0.1, 2 * largest), random.nextDouble(0.1, 2 * largest));
            Navigator navigator = shape.on(terrain);
            for (int query = 0; query < 20; query++) {
                if (random.nextInt(8) == 0) {
                    level.edit().run();
                }
                Point from = RouteLevel.randomPoint(terrain, random);
                assertClear(shape, terrain, RouteLevel.route(navigator, from, RouteLevel.randomPoint(terrain, random)));
                if (shape.widerBy2Pixels().canSlide(terrain, from, from)) {
                    assertPasses(
                            shape, terrain, navigator, from, wander(shape.widerBy2Pixels(), terrain, from, random));
                }
            }
        }
    }

    /** Two blocks leave one gap, between their corners, at every slant from level to upright. */
    @Test
    void bodiesPassAGapBetweenCornersThatIs2PixelsWiderAndNoNarrowerOne() {
        for (int across = 0; across <= 14; across++) {
            for (int down = across < 3 ? 3 : 0; down <= 14; down++) {
                checkGap(across, down, false);
                checkGap(across, down, true);
            }
        }
    }

    @Test
    void circlesPassASlantedCorridorThatIs2PixelsWider() {
        Random random = new Random(4);
        for (int round = 0; round < Seeds.upTo(100); round++) {
            Shape circle = Shape.circle(random.nextDouble(0.2, 7));
            Point from = new Point(random.nextInt(40, 200) / 4.0, random.nextInt(40, 200) / 4.0);
            Point to = new Point(random.nextInt(40, 200) / 4.0, random.nextInt(40, 200) / 4.0);
            Line2D middle = new Line2D.Double(from.x(), from.y(), to.x(), to.y());
            BitmapMask mask = new BitmapMask(60, 60);
            for (int x = 0; x < mask.width(); x++) {
                for (int y = 0; y < mask.height(); y++) {
                    mask.set(x, y, !circle.widerBy2Pixels().hits(middle, new Rectangle2D.Double(x, y, 1, 1)));
                }
            }
            assertPasses(circle, mask, circle.on(mask), from, to);
        }
    }

    /** Radii run from the least that gets a polygon to several tiles, and many are whole or half tiles. */
    @Test
    void circlesOnTilesKeepClearAndReachWhereAWiderOneCanWander() {
        int wanders = 0;
        for (int seed = 0; seed < Seeds.upTo(150); seed++) {
            Random random = new Random(seed);
            int scale = seed % 10 == 0 ? 1 << random.nextInt(3, 10) : 1;
            int tileHeight = scale * random.nextInt(4, 33);
            int tileWidth = random.nextBoolean() ? tileHeight : scale * random.nextInt(2, 33);
            double tiles = random.nextBoolean()
                    ? random.nextInt(1, 7) / 2.0
                    : random.nextDouble(random.nextBoolean() ? 0.7 : 3);
            Shape circle = Shape.circle(Math.max(2, tiles * Math.min(tileWidth, tileHeight) - random.nextInt(2)));
            int side = 8 + (int) (6 * tiles);
            TileGrid grid = new TileGrid(-7, -4, side, side, tileWidth, tileHeight);
            RouteLevel.scatter(grid, random.nextDouble(0.1, 0.5) / ((1 + 2 * tiles) * (1 + tiles)), random);
            Navigator navigator = circle.on(grid);
            for (int query = 0; query < 25; query++) {
                Point from = RouteLevel.randomPoint(grid, random);
                assertClear(circle, grid, RouteLevel.route(navigator, from, RouteLevel.randomPoint(grid, random)));
                if (circle.widerBy2Pixels().canSlide(grid, from, from)) {
                    assertPasses(circle, grid, navigator, from, wander(circle.widerBy2Pixels(), grid, from, random));
                    wanders++;
                }
            }
        }
        assertThat(wanders).isGreaterThan(Seeds.upTo(500));
    }

    @Test
    void circlesPassAGapBetweenTilesThatIs2PixelsWiderAndNoNarrowerOne() {
        for (int tile : new int[] {4, 7, 16, 25, 300}) {
            for (int across = 0; across <= 7; across++) {
                for (int down = across < 2 ? 2 : 0; down <= 7; down++) {
                    checkGapBetweenTiles(tile, across, down, false);
                    checkGapBetweenTiles(tile, across, down, true);
                }
            }
        }
    }

    private static void checkGapBetweenTiles(int tile, int across, int down, boolean mirrored) {
        TileGrid grid = new TileGrid(32, 32, tile);
        grid.fillRect(mirrored ? 20 : 0, 0, 12, 12, 1);
        grid.fillRect(mirrored ? 0 : 12 + across, 12 + down, 20 - across, 20 - down, 1);
        Point from = new Point((mirrored ? 6 : 26) * tile, 6 * tile);
        Point to = new Point((mirrored ? 26 : 6) * tile, 26 * tile);
        double gap = tile * Math.hypot(across, down);
        Shape narrower = Shape.circle(gap / 2 - 1);
        assertPasses(narrower, grid, narrower.on(grid), from, to);
        Shape wider = Shape.circle(gap / 2 + 0.01);
        Route route = RouteLevel.route(wider.on(grid), from, to);
        assertThat(route.outcome())
                .as("%s at %d by %d tiles", wider, across, down)
                .isEqualTo(Route.Outcome.NEAREST);
        assertClear(wider, grid, route);
    }

    private static void checkGap(int across, int down, boolean mirrored) {
        BitmapMask mask = new BitmapMask(80, 80);
        mask.fillRect(mirrored ? 50 : 0, 0, 30, 30);
        mask.fillRect(mirrored ? 0 : 30 + across, 30 + down, 50 - across, 80);
        Point from = new Point(mirrored ? 15 : 65, 15);
        Point to = new Point(mirrored ? 65 : 15, 65);
        double gap = Math.hypot(across, down);
        int side = Math.max(across, down);
        for (Shape shape : new Shape[] {Shape.circle(gap / 2 - 1), Shape.box(side - 2, side - 2)}) {
            assertPasses(shape, mask, shape.on(mask), from, to);
        }
        for (Shape shape : new Shape[] {Shape.circle(gap / 2 + 0.01), Shape.box(side + 0.01, side + 0.01)}) {
            Route route = RouteLevel.route(shape.on(mask), from, to);
            assertThat(route.outcome())
                    .as("%s at a gap of %d by %d", shape, across, down)
                    .isEqualTo(Route.Outcome.NEAREST);
            assertClear(shape, mask, route);
        }
    }

    /** Where some random straight moves, each of them clear, take a body. */
    private static Point wander(Shape shape, Terrain terrain, Point start, Random random) {
        Point here = start;
        for (int move = 0; move < 40; move++) {
            Point next = RouteLevel.randomPoint(terrain, random);
            here = shape.canSlide(terrain, here, next) ? next : here;
        }
        return here;
    }

    private static void assertPasses(Shape shape, Terrain terrain, Navigator navigator, Point from, Point to) {
        Route route = RouteLevel.route(navigator, from, to);
        assertThat(route.outcome())
                .as(() -> shape + " to " + to + ": " + route + " on " + RouteLevel.describe(terrain))
                .isEqualTo(Route.Outcome.REACHED);
        assertClear(shape, terrain, route);
    }

    /** Only a body that starts in a wall may overlap one, and only until point 1. */
    private static void assertClear(Shape shape, Terrain terrain, Route route) {
        for (int i = 0; i < route.size(); i++) {
            Point point = Point.of(route, i);
            Point next = Point.of(route, Math.min(i + 1, route.size() - 1));
            boolean stepsOut = i == 0 && route.size() > 1 && !shape.canSlide(terrain, point, point);
            assertThat(stepsOut || shape.canSlide(terrain, point, next))
                    .as(() -> shape + " from " + point + " in " + route + " on " + RouteLevel.describe(terrain))
                    .isTrue();
        }
    }
}
