package io.github.tilebits.nav;

import static io.github.tilebits.nav.Route.Outcome.NEAREST;
import static io.github.tilebits.nav.Route.Outcome.REACHED;
import static io.github.tilebits.support.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.tilebits.nav.BruteForceRoutes.Point;
import io.github.tilebits.support.Garbage;
import io.github.tilebits.support.Seeds;
import io.github.tilebits.support.SightRule;
import io.github.tilebits.terrain.Terrain;
import io.github.tilebits.terrain.TileGrid;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import org.junit.jupiter.api.Test;

/** Routes to a rectangle and into sight, against the shortest walk to each of many points all over the level. */
class RouteToAreaTest {
    private static final int SEEDS = Seeds.upTo(60);
    private static final Shape POINT = Shape.box(0, 0);

    private final Route route = new Route();

    /** A query, and the slow way to tell where it may end. */
    private record Order(String name, BiFunction<ShortestPathNavigator, Point, Route> plan, Predicate<Point> isMet) {}

    private record Rect(double x, double y, double width, double height) {
        static Rect random(Terrain terrain, Random random) {
            Point a = RouteLevel.randomPoint(terrain, random);
            return new Rect(
                    a.x(),
                    a.y(),
                    random.nextInt(5) * terrain.cellWidth() / 2.0,
                    random.nextInt(5) * terrain.cellHeight() / 2.0);
        }

        double gap(Shape body, Point at) {
            double dx = Math.abs(at.x() - x - width / 2) - width / 2 - body.halfWidth();
            double dy = Math.abs(at.y() - y - height / 2) - height / 2 - body.halfHeight();
            return Math.max(0, Math.hypot(Math.max(0, dx), Math.max(0, dy)) - body.radius());
        }

        Route route(ShortestPathNavigator navigator, Point from) {
            Route route = new Route();
            navigator.findRouteToRect(from.x(), from.y(), x, y, width, height, route);
            return route;
        }
    }

    private static Order intoSight(Terrain terrain, Point target, double range) {
        long x = Math.round(256 * target.x());
        long y = Math.round(256 * target.y());
        long width = 256L * terrain.cellWidth();
        long height = 256L * terrain.cellHeight();
        boolean isInWall = new SightRule(terrain::isSolid, width, height).blocks(x, y, x, y);
        SightRule.Cells walls = (column, row) -> terrain.isSolid(column, row)
                && !(isInWall
                        && Math.abs(2 * x - (2 * column + 1) * width) <= width
                        && Math.abs(2 * y - (2 * row + 1) * height) <= height);
        SightRule rule = new SightRule(walls, width, height);
        return new Order(
                "sight of " + target + " within " + range,
                (navigator, from) -> {
                    Route route = new Route();
                    navigator.findRouteIntoSight(from.x(), from.y(), target.x(), target.y(), range, route);
                    return route;
                },
                at -> at.distanceTo(target) <= range + 1e-9
                        && !rule.blocks(x, y, (long) Math.rint(256 * at.x()), (long) Math.rint(256 * at.y())));
    }

    /** Scattered, so that none is on a line of sight that has no width. */
    private static List<Point> places(Terrain terrain, Random random, int count) {
        List<Point> places = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            places.add(new Point(
                    Math.rint(256 * (terrain.minX() + random.nextDouble(terrain.width())) * terrain.cellWidth()) / 256,
                    Math.rint(256 * (terrain.minY() + random.nextDouble(terrain.height())) * terrain.cellHeight())
                            / 256));
        }
        return places;
    }

    private static void checkBoth(
            BodyScene scene,
            ShortestPathNavigator navigator,
            Point from,
            ToDoubleFunction<Point> walk,
            double slack,
            Random random) {
        Terrain terrain = scene.terrain();
        Rect rect = Rect.random(terrain, random);
        double range = random.nextInt(4) == 0 ? Double.POSITIVE_INFINITY : random.nextDouble(8 * terrain.cellWidth());
        List<Point> places = places(terrain, random, 400);
        List<Order> orders = List.of(
                new Order(rect.toString(), rect::route, at -> rect.gap(scene.shape(), at) < 0.008),
                intoSight(terrain, RouteLevel.randomPoint(terrain, random), range));
        for (Order order : orders) {
            Route route = order.plan.apply(navigator, from);
            String label = "%s from %s to %s: %s".formatted(scene, from, order.name, route);
            ShortestPathNavigator prepared = (ShortestPathNavigator) scene.navigator(false);
            prepared.prepare();
            assertThat(order.plan.apply(prepared, from)).as(label).hasToString(route.toString());
            assertThat(navigator.isClear(route)).as(label).isTrue();
            Point end = Point.endOf(route);
            if (route.outcome() == REACHED) {
                assertThat(order.isMet.test(end)).as(label).isTrue();
                assertThat(order.plan.apply(navigator, end).size()).as(label).isOne();
            }
            double length = route.outcome() == REACHED ? route.length() - slack : Double.POSITIVE_INFINITY;
            boolean isToRect = order == orders.get(0);
            for (Point place : places) {
                boolean isGoal = isToRect ? rect.gap(scene.shape(), place) == 0 : order.isMet.test(place);
                if (isGoal && from.distanceTo(place) < length) {
                    assertThat(walk.applyAsDouble(place))
                            .as("%s, but %s", label, place)
                            .isGreaterThanOrEqualTo(length);
                }
            }
            if (isToRect && route.outcome() == NEAREST) {
                assertThat(route.shortfall()).as(label).isCloseTo(rect.gap(scene.shape(), end), within(0.012));
                assertThat(places)
                        .as(label)
                        .noneMatch(place -> rect.gap(scene.shape(), place) < route.shortfall() - slack
                                && Double.isFinite(walk.applyAsDouble(place)));
            }
        }
    }

    @Test
    void everyBodyStopsAgainstTheNearSideOfABuilding() {
        TileGrid town = new TileGrid(20, 20, 16);
        town.fillRect(8, 8, 4, 4, 2);
        ShortestPathNavigator box = ShortestPathNavigator.forBox(town, 12, 12);
        box.findRouteToRect(20, 160, 128, 128, 64, 64, route);
        assertThat(route).hasToString("REACHED (20.0, 160.0) (122.0, 160.0)");
        new ShortestPathNavigator(town).findRouteToRect(20, 160, 128, 128, 64, 64, route);
        assertThat(route).hasToString("REACHED (20.0, 160.0) (128.0, 160.0)");
        ShortestPathNavigator circle = ShortestPathNavigator.forCircle(town, 6);
        circle.findRouteToRect(20, 160, 128, 128, 64, 64, route);
        assertThat(route).hasToString("REACHED (20.0, 160.0) (122.0, 160.0)");
        circle.findRouteToRect(20, 60, 128, 128, 64, 64, route);
        assertThat(route.length()).isCloseTo(Math.hypot(108, 68) - 6, within(0.5));
        box.findRouteToRect(20, 20, 144, 144, 32, 32, route);
        assertThat(route.outcome()).isEqualTo(NEAREST);
        assertThat(route.shortfall()).isEqualTo(16);
        assertThat(route.length()).isCloseTo(Math.hypot(102, 118), within(0.01));
    }

    @Test
    void aTowerIsSeenButNothingThroughAWall() {
        TileGrid grid = TileGrid.parse(10, "..#....", "..#..#.", ".......");
        ShortestPathNavigator navigator = new ShortestPathNavigator(grid);
        navigator.findRouteIntoSight(35, 15, 55, 15, 10, route);
        assertThat(route).hasToString("REACHED (35.0, 15.0) (45.0, 15.0)");
        navigator.findRouteIntoSight(5, 5, 30, 5, 100, route);
        assertThat(route).hasToString("REACHED (5.0, 5.0) (20.0, 20.0) (30.0, 20.0)");
        navigator.findRouteIntoSight(35, 15, 55, 15, 4, route);
        assertThat(route).hasToString("NEAREST (35.0, 15.0) (50.0, 15.0)");
    }

    @Test
    void badArgumentsAreRefusedAndLeaveTheRoute() {
        ShortestPathNavigator navigator = new ShortestPathNavigator(new TileGrid(4, 4, 16));
        navigator.findRoute(1, 1, 2, 2, route);
        assertRefused(() -> navigator.findRouteToRect(0, 0, 1, 1, -1, 1, route), "width");
        assertRefused(() -> navigator.findRouteToRect(0, 0, 1, 1, 1, 1e9, route), "y + height");
        assertRefused(() -> navigator.findRouteToRect(Double.NaN, 0, 1, 1, 1, 1, route), "fromX");
        assertRefused(() -> navigator.findRouteIntoSight(0, 0, Double.NaN, 1, 1, route), "targetX");
        assertRefused(() -> navigator.findRouteIntoSight(0, 0, 1, 1, Double.NaN, route), "range");
        assertThat(route).hasToString("REACHED (1.0, 1.0) (2.0, 2.0)");
    }

    @Test
    void theLargestRectangleAndTheFurthestTargetAreAnswered() {
        int limit = 1 << 22;
        ShortestPathNavigator navigator = ShortestPathNavigator.forCircle(TileGrid.parse(16, ".#.", "..."), 4);
        navigator.findRouteToRect(8, 8, 44, -limit, limit - 44, 2.0 * limit, route);
        assertThat(route.outcome()).isEqualTo(REACHED);
        assertThat(Point.endOf(route).x()).isCloseTo(40, within(0.01));
        navigator.findRouteIntoSight(8, 8, limit, 8, Double.POSITIVE_INFINITY, route);
        assertThat(route.outcome()).isEqualTo(REACHED);
        assertThat(route.length()).isCloseTo(8, within(0.01));
    }

    @Test
    void warmRoutesMakeNoGarbage() {
        TileGrid grid = TileGrid.parse(10, "..#....", "..#..#.", ".......");
        ShortestPathNavigator navigator = ShortestPathNavigator.forCircle(grid, 3);
        assertThat(Garbage.bytesOnceWarm(() -> {
                    navigator.findRouteIntoSight(5, 5, 55, 15, 30, route);
                    navigator.findRouteToRect(5, 5, 50, 10, 10, 10, route);
                }))
                .isZero();
    }

    @Test
    void aPointTakesTheShortestWalkBetweenEdits() {
        for (int seed = 0; seed < SEEDS; seed++) {
            Random random = new Random(seed);
            RouteLevel level = RouteLevel.random(RouteLevel.Kind.values()[seed % 4], random, 12);
            Terrain terrain = level.terrain();
            ShortestPathNavigator navigator = new ShortestPathNavigator(terrain);
            for (int query = 0; query < 6; query++) {
                level.edit().run();
                Point from = RouteLevel.randomPoint(terrain, random);
                if (new BruteForceRoutes(terrain).canStandAt(from)) {
                    WalkLengths walks = WalkLengths.ofPoint(terrain, from);
                    checkBoth(new BodyScene(POINT, terrain), navigator, from, walks::to, 0.05, random);
                }
            }
        }
    }

    @Test
    void aBoxTakesTheShortestWalk() {
        for (int seed = 0; seed < SEEDS; seed++) {
            Random random = new Random(seed);
            TileGrid grid = RouteLevel.scatter(new TileGrid(-4, -2, 10, 10, 8, 6), 0.2, random);
            int width = random.nextInt(1, 5) * 2;
            int height = random.nextInt(1, 4) * 2;
            BodyScene scene = new BodyScene(Shape.box(width, height), grid);
            ShortestPathNavigator navigator = ShortestPathNavigator.forBox(grid, width, height);
            Point from = scene.placeFor(scene.shape(), random);
            WalkLengths walks = WalkLengths.ofBox(new BruteForceBoxRoutes(grid, width, height), from);
            for (int query = 0; query < 4; query++) {
                checkBoth(scene, navigator, from, walks::to, 0.05, random);
            }
        }
    }

    @Test
    void anyBodyDoesAsWellAsItsRoutesToPoints() {
        for (int seed = 0; seed < SEEDS; seed++) {
            Random random = new Random(seed);
            BodyScene scene = seed % 3 > 0
                    ? BodyScene.random(random)
                    : new BodyScene(
                            Shape.circle(4), RouteLevel.scatter(new TileGrid(-4, -2, 10, 10, 8, 8), 0.3, random));
            ShortestPathNavigator navigator = (ShortestPathNavigator) scene.navigator(false);
            for (int query = 0; query < 3; query++) {
                Point from = query < 2 ? scene.placeAtWall(random) : RouteLevel.randomPoint(scene.terrain(), random);
                ToDoubleFunction<Point> walk = to -> {
                    Route direct = RouteLevel.route(navigator, from, to);
                    return direct.outcome() == REACHED ? direct.length() : Double.POSITIVE_INFINITY;
                };
                checkBoth(scene, navigator, from, walk, 1, random);
            }
        }
    }
}
