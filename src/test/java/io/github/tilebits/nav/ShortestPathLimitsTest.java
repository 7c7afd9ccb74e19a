package io.github.tilebits.nav;

import static io.github.tilebits.support.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.tilebits.maps.MovingAiMap;
import io.github.tilebits.nav.BruteForceRoutes.Point;
import io.github.tilebits.nav.internal.mesh.BodyShape;
import io.github.tilebits.nav.internal.mesh.NavMesh;
import io.github.tilebits.sight.RayCaster;
import io.github.tilebits.support.Grids;
import io.github.tilebits.support.PublicData;
import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.Terrain;
import io.github.tilebits.terrain.TileGrid;
import java.io.IOException;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Large and intricate terrains get right routes or a plain refusal, in the 256 MB that tests run with. */
class ShortestPathLimitsTest {
    private final Route route = new Route();

    private interface Pattern {
        boolean isSolid(int x, int y);
    }

    @Test
    void aRefusalNamesTheLimitThatWasPassed() {
        Random random = new Random(1);
        assertTooIntricate(mask(2040, 2040, (x, y) -> (x + y) % 2 == 0), "524288 rectangles of open space");
        assertTooIntricate(mask(3000, 3000, (x, y) -> random.nextInt(5) == 0), "524288 rectangles of open space");
        assertTooIntricate(mask(800, 800, (x, y) -> x % 2 == 1 && y % 2 == 1), "524288 corners of walls");
        assertTooIntricate(mask(2100, 2100, (x, y) -> x % 2 == 1), "2097152 runs of open cells");
        assertRefused(() -> new ShortestPathNavigator(new BitmapMask(1, 1_048_577)), "at most 1048576 cells high");
    }

    @Test
    @Tag("long")
    void theLargestSizesAreCrossedAndOneMoreIsRefused() {
        assertCrossed(new BitmapMask(1, 1 << 20));
        assertCrossed(new BitmapMask(1 << 22, 1));
        assertCrossed(new BitmapMask(1 << 14, 1 << 14));
        assertRefused(
                () -> new ShortestPathNavigator(new BitmapMask(-1, 0, (1 << 22) + 1, 1)), "4194304 pixels a side");
        assertRefused(() -> new ShortestPathNavigator(new BitmapMask(1 << 14, (1 << 14) + 1)), "268435456 cells");
    }

    @Test
    @Tag("long")
    void theMostRunsAreTakenAndOneMoreIsRefused() {
        BitmapMask stripes = mask(2048, 2049, (x, y) -> x % 2 == 1 || y == 2048);
        assertThat(new ShortestPathNavigator(stripes).canReach(0, 0, 0, 2048)).isTrue();
        stripes.set(0, 2048, false);
        assertTooIntricate(stripes, "2097152 runs of open cells");
    }

    /** Each pillar has four corners. */
    @Test
    @Tag("long")
    void theMostCornersAreTakenAndOneMoreIsRefused() {
        BitmapMask pillars = mask(1025, 514, (x, y) -> x % 2 == 1 && y % 2 == 1 && y < 512);
        assertThat(new ShortestPathNavigator(pillars).canReach(0, 0, 1025, 514)).isTrue();
        pillars.set(0, 513, true);
        assertTooIntricate(pillars, "524288 corners of walls");
    }

    /** Each open cell is a rectangle. */
    @Test
    @Tag("long")
    void theMostRectanglesAreTakenAndOneMoreIsRefused() {
        BitmapMask cells = mask(1024, 1025, (x, y) -> (x + y) % 2 == 1 || y == 1024);
        assertThat(new ShortestPathNavigator(cells).canReach(0, 0, 0.5, 0.5)).isTrue();
        cells.set(0, 1024, false);
        assertTooIntricate(cells, "524288 rectangles of open space");
    }

    private void assertCrossed(BitmapMask mask) {
        ShortestPathNavigator navigator = new ShortestPathNavigator(mask);
        navigator.prepare();
        assertThat(navigator.findRouteIntoSight(0, 0, mask.width(), mask.height(), 1, route))
                .isEqualTo(Route.Outcome.REACHED);
    }

    @Test
    void aTerrainThatIsEditedPastALimitIsRefusedUntilItIsEditedBack() {
        BitmapMask mask = new BitmapMask(800, 800);
        Navigator navigator = new ShortestPathNavigator(mask);
        mask.stamp(mask(800, 800, (x, y) -> x % 2 == 1 && y % 2 == 1), 0, 0);
        for (int attempt = 0; attempt < 2; attempt++) {
            assertRefused(() -> navigator.findRoute(0, 0, 3, 4, route), "524288 corners of walls");
        }
        mask.eraseRect(0, 0, 800, 700);
        navigator.findRoute(0, 0, 3, 4, route);
        assertThat(route.toArray()).containsExactly(0, 0, 3, 4);
    }

    @Test
    @Tag("long")
    void noiseJustWithinTheLimitsIsCrossed() {
        Random random = new Random(2);
        BitmapMask mask = mask(1000, 1250, (x, y) -> random.nextInt(5) == 0);
        mask.eraseRect(0, 0, 20, 20);
        mask.eraseRect(980, 1230, 20, 20);
        assertThat(new ShortestPathNavigator(mask).findRoute(0, 0, 1000, 1250, route))
                .isEqualTo(Route.Outcome.REACHED);
        assertThat(route.length() / Math.hypot(1000, 1250)).isBetween(1.0, 1.1);
        RayCaster rays = new RayCaster(mask);
        for (int i = 1; i < route.size(); i++) {
            assertThat(rays.canSee(route.x(i - 1), route.y(i - 1), route.x(i), route.y(i)))
                    .isTrue();
        }
    }

    /** Each pillar sees all those of the other row, which is more edges than the cache holds. */
    @Test
    @Tag("long")
    void routesStayRightWhenTheEdgeCacheIsFull() {
        int columns = 10_000;
        TileGrid hall = new TileGrid(columns, 11, 16);
        for (int x = 0; x < columns; x += 4) {
            hall.set(x, 2, 1);
            hall.set(x, 8, 1);
        }
        hall.fillRect(columns - 3, 1, 1, 10, 1);
        Navigator navigator = new ShortestPathNavigator(hall);
        double end = 16 * columns;
        // The way leads slantwise through one gap of the upper row, and over the wall.
        double shortest = Double.POSITIVE_INFINITY;
        for (int x = 16; x < end - 64; x += 64) {
            double toWall = Math.hypot(x - 8, 32) + Math.hypot(48, 16) + Math.hypot(end - 96 - x, 16);
            shortest = Math.min(shortest, toWall + 16 + Math.hypot(24, 144));
        }
        for (int repeat = 0; repeat < 3; repeat++) {
            navigator.findRoute(8, 80, end - 8, 160, route);
            assertThat(route.length()).isCloseTo(shortest, within(1e-6));
        }
        hall.set(columns - 3, 5, 0);
        navigator.findRoute(8, 80, end - 8, 160, route);
        assertThat(route.toArray()).containsExactly(8, 80, end - 32, 96, end - 8, 160);
    }

    /** Its walks are longer than the 8 million pixels at which the distances from landmarks are capped. */
    @Test
    void aWindingLevelAsWideAsTheWorldKeepsItsShortestRoutes() {
        TileGrid grid = new TileGrid(40, 40, 100_000);
        for (int y = 3; y < 40; y += 4) {
            grid.fillRect(y % 8 == 3 ? 0 : 2, y, 38, 1, 1);
            for (int x = 3; x < 38; x += 5) {
                grid.set(x, y - 2, 1);
            }
        }
        Navigator warm = new ShortestPathNavigator(grid);
        Random random = new Random(4);
        for (int query = 0; query < 200; query++) {
            Point from = openCentre(grid, random);
            Point to = openCentre(grid, random);
            assertThat(RouteLevel.route(warm, from, to).toArray())
                    .containsExactly(RouteLevel.route(new ShortestPathNavigator(grid), from, to)
                            .toArray());
        }
    }

    @Test
    void aHugeCircleRoundsAHugeTile() {
        TileGrid grid = TileGrid.parse(100_000, "...", ".#.", "...");
        ShortestPathNavigator.forCircle(grid, 40_000).findRoute(40_001, 40_001, 256_000, 256_000, route);
        assertThat(route.outcome()).isEqualTo(Route.Outcome.REACHED);
        assertThat(route.length()).isBetween(lengthRoundTheCorner(40_000), lengthRoundTheCorner(40_001));
    }

    @Test
    void onAGameMapACircleHasFewMoreCornersThanItsBoxAndNoLongerRoutes() throws IOException {
        TileGrid map = MovingAiMap.read(PublicData.path("any-angle/AcrosstheCape.map"));
        TileGrid grid = new TileGrid(map.width(), map.height(), 32);
        for (int x = 0; x < map.width(); x++) {
            for (int y = 0; y < map.height(); y++) {
                grid.set(x, y, map.isSolid(x, y) ? 1 : 0);
            }
        }
        assertThat(new NavMesh(grid, BodyShape.circleOn(grid, 12)).corners.count())
                .isLessThanOrEqualTo(2 * new NavMesh(grid, BodyShape.box(24, 24)).corners.count());
        Navigator circle = ShortestPathNavigator.forCircle(grid, 12);
        Navigator box = ShortestPathNavigator.forBox(grid, 24, 24);
        Navigator point = new ShortestPathNavigator(grid);
        Random random = new Random(3);
        for (int query = 0; query < 300; query++) {
            Point from = openCentre(grid, random);
            Point to = openCentre(grid, random);
            Route round = RouteLevel.route(circle, from, to);
            Route square = RouteLevel.route(box, from, to);
            assertThat(round.outcome()).isEqualTo(square.outcome());
            if (round.outcome() == Route.Outcome.REACHED) {
                assertThat(round.length())
                        .isBetween(RouteLevel.route(point, from, to).length(), square.length());
            }
        }
    }

    /** Two tangents to a circle about (200000, 100000), and the arc between them. */
    private static double lengthRoundTheCorner(double radius) {
        double toStart = Math.hypot(159_999, 59_999);
        double toGoal = Math.hypot(56_000, 156_000);
        double angle = 2 * Math.PI - (Math.atan2(-59_999, -159_999) + 2 * Math.PI - Math.atan2(156_000, 56_000));
        return Math.sqrt(toStart * toStart - radius * radius)
                + Math.sqrt(toGoal * toGoal - radius * radius)
                + radius * (angle - Math.acos(radius / toStart) - Math.acos(radius / toGoal));
    }

    private static Point openCentre(TileGrid grid, Random random) {
        while (true) {
            int x = Grids.randomX(random, grid, 0);
            int y = Grids.randomY(random, grid, 0);
            if (!grid.isSolid(x, y)) {
                return new Point(grid.centerX(x), grid.centerY(y));
            }
        }
    }

    private static void assertTooIntricate(Terrain terrain, String limit) {
        assertRefused(() -> new ShortestPathNavigator(terrain), "at most " + limit);
    }

    private static BitmapMask mask(int width, int height, Pattern pattern) {
        BitmapMask mask = new BitmapMask(width, height);
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                mask.set(x, y, pattern.isSolid(x, y));
            }
        }
        return mask;
    }
}
