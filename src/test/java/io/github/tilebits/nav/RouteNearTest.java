package io.github.tilebits.nav;

import static io.github.tilebits.nav.Route.Outcome.REACHED;
import static io.github.tilebits.support.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilebits.nav.BruteForceRoutes.Point;
import io.github.tilebits.support.Garbage;
import io.github.tilebits.support.Seeds;
import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.Terrain;
import io.github.tilebits.terrain.TileGrid;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** {@code findRouteNear}, against the shortest walk to each of many points on the rim. */
class RouteNearTest {
    private static Route near(Navigator navigator, Point from, Point to, double range) {
        Route route = new Route();
        ((ShortestPathNavigator) navigator).findRouteNear(from.x(), from.y(), to.x(), to.y(), range, route);
        return route;
    }

    /** Whole units, none of them outside. */
    private static List<Point> rim(Point centre, double range, int count) {
        List<Point> rim = new ArrayList<>();
        double radius = range - 0.004;
        for (int i = 0; i < count && radius > 0; i++) {
            rim.add(new Point(
                    Math.rint(256 * (centre.x() + radius * Math.cos(2 * Math.PI * i / count))) / 256,
                    Math.rint(256 * (centre.y() + radius * Math.sin(2 * Math.PI * i / count))) / 256));
        }
        return rim;
    }

    private static double leastWalk(WalkLengths walks, Point to, double range) {
        double least = walks.to(to);
        for (Point end : rim(to, range, 240)) {
            least = walks.atMost(least, end);
        }
        return least;
    }

    private static Route check(Navigator navigator, Point from, Point to, double range, double longest, int seed) {
        Route route = near(navigator, from, to, range);
        String label = "seed %d, %s within %s: %s".formatted(seed, to, range, route);
        assertThat(((ShortestPathNavigator) navigator).isClear(route)).as(label).isEqualTo(route.size() > 0);
        if (route.outcome() == REACHED) {
            Point end = Point.endOf(route);
            assertThat(end.distanceTo(to)).as(label).isLessThanOrEqualTo(range + 1e-9);
            assertThat(route.length()).as(label).isLessThanOrEqualTo(longest);
            assertThat(near(navigator, end, to, range).size()).as(label).isOne();
        } else {
            assertThat(longest).as(label).isInfinite();
            assertThat(route)
                    .as(label)
                    .hasToString(RouteLevel.route(navigator, from, to).toString());
            assertThat(route.size() == 0 || route.shortfall() > range).as(label).isTrue();
        }
        return route;
    }

    private static double range(Random random, double most) {
        return random.nextBoolean() ? random.nextInt((int) most) / 2.0 : random.nextDouble(most);
    }

    @Test
    void stopsAtTheRangeOrWhereItMeetsAWall() {
        TileGrid grid = TileGrid.parse(10, "..#..", "..#..", "..#..", "..#..", ".....");
        ShortestPathNavigator navigator = new ShortestPathNavigator(grid);
        Point from = new Point(5, 5);
        assertThat(near(navigator, from, new Point(5, 45), 10)).hasToString("REACHED (5.0, 5.0) (5.0, 35.0)");
        assertThat(near(navigator, from, new Point(32, 25), 13)).hasToString("REACHED (5.0, 5.0) (20.0, 20.0)");
        assertThat(near(navigator, from, new Point(32, 25), 12)).hasToString("REACHED (5.0, 5.0) (20.0, 25.0)");
        assertThat(near(navigator, from, new Point(25, 5), 4)).hasToString("NEAREST (5.0, 5.0) (20.0, 5.0)");
        assertThat(near(navigator, from, new Point(45, 5), Double.POSITIVE_INFINITY))
                .hasToString("REACHED (5.0, 5.0)");
        assertRefused(() -> near(navigator, from, from, -1), "range must be at least 0, but is -1.0");
        Route route = new Route();
        assertThat(Garbage.bytesOnceWarm(() -> navigator.findRouteNear(5, 5, 32, 25, 6, route)))
                .isZero();
    }

    @Test
    void aCircleSqueezesDownACorridorOfItsOwnWidth() {
        Navigator navigator = ShortestPathNavigator.forCircle(TileGrid.parse(16, "...####", ".......", "...####"), 8);
        assertThat(near(navigator, new Point(24, 24), new Point(120, 24), 64))
                .hasToString("REACHED (24.0, 24.0) (56.0, 24.0)");
    }

    @Test
    void aCircleTakesATightGapThatItsRouteToTheRimTakes() {
        BitmapMask pixels = new BitmapMask(128, 96);
        pixels.fillRect(48, 16, 16, 16);
        pixels.fillRect(48, 48, 16, 16);
        Navigator navigator = ShortestPathNavigator.forCircle(pixels, 8);
        Point from = new Point(24, 40);
        assertThat(RouteLevel.route(navigator, from, new Point(92, 40)).length())
                .isEqualTo(68);
        Route route = near(navigator, from, new Point(104, 56), 20);
        assertThat(route.outcome()).isEqualTo(REACHED);
        assertThat(route.length()).isLessThanOrEqualTo(68);
    }

    @Test
    void aPointTakesTheShortestWalkBetweenEdits() {
        for (int seed = 0; seed < Seeds.upTo(200); seed++) {
            Random random = new Random(seed);
            RouteLevel level = RouteLevel.random(RouteLevel.Kind.values()[seed % 4], random, 12);
            Terrain terrain = level.terrain();
            Navigator navigator = new ShortestPathNavigator(terrain);
            for (int query = 0; query < 8; query++) {
                level.edit().run();
                Point from = RouteLevel.randomPoint(terrain, random);
                Point to = RouteLevel.randomPoint(terrain, random);
                double range = range(random, 4 * terrain.cellWidth());
                double longest = new BruteForceRoutes(terrain).canStandAt(from)
                        ? leastWalk(WalkLengths.ofPoint(terrain, from), to, range) + 0.02
                        : Double.POSITIVE_INFINITY;
                assertThat(check(navigator, from, to, range, longest, seed))
                        .hasToString(near(new ShortestPathNavigator(terrain), from, to, range)
                                .toString());
            }
        }
    }

    @Test
    void aBoxTakesTheShortestWalk() {
        for (int seed = 0; seed < Seeds.upTo(100); seed++) {
            Random random = new Random(seed);
            TileGrid grid = RouteLevel.scatter(new TileGrid(-4, -2, 10, 10, 8, 6), 0.2, random);
            BodyScene scene = new BodyScene(Shape.box(random.nextInt(1, 5) * 2, random.nextInt(1, 4) * 2), grid);
            Navigator navigator = scene.navigator(false);
            Point from = scene.placeFor(scene.shape(), random);
            WalkLengths walks = WalkLengths.ofBox(
                    new BruteForceBoxRoutes(
                            grid,
                            2 * scene.shape().halfWidth(),
                            2 * scene.shape().halfHeight()),
                    from);
            for (int query = 0; query < 8; query++) {
                Point to = RouteLevel.randomPoint(grid, random);
                double range = range(random, 24);
                check(navigator, from, to, range, leastWalk(walks, to, range) + 0.02, seed);
            }
        }
    }

    @Test
    void anyBodyDoesAsWellAsItsRoutesToTheRim() {
        for (int seed = 0; seed < Seeds.upTo(150); seed++) {
            Random random = new Random(seed);
            BodyScene scene = BodyScene.random(random);
            Navigator navigator = scene.navigator(false);
            for (int query = 0; query < 6; query++) {
                Point from = query < 4 ? scene.placeAtWall(random) : RouteLevel.randomPoint(scene.terrain(), random);
                Point to = query < 2 ? scene.placeAtWall(random) : RouteLevel.randomPoint(scene.terrain(), random);
                double range = range(random, query == 0 ? 2 : 20);
                List<Point> ends = rim(to, range - 1, 60);
                ends.add(to);
                double least = ends.stream()
                        .map(end -> RouteLevel.route(navigator, from, end))
                        .filter(route -> route.outcome() == REACHED)
                        .mapToDouble(Route::length)
                        .min()
                        .orElse(Double.POSITIVE_INFINITY);
                check(navigator, from, to, range, least + 1, seed);
            }
        }
    }
}
