package io.github.tilebits.nav;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.tilebits.nav.BruteForceRoutes.Cell;
import io.github.tilebits.nav.BruteForceRoutes.Point;
import io.github.tilebits.sight.RayCaster;
import io.github.tilebits.support.Seeds;
import io.github.tilebits.terrain.Terrain;
import io.github.tilebits.terrain.TileGrid;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Routes for a point, against a visibility graph of all corners. */
class ShortestPathPropertiesTest {
    private static final double ROUNDING = 1e-7;

    /** How far a step of 1/256 pixel along each axis, off a diagonal touch, can take a point. */
    private static final double SIDESTEP = Math.sqrt(2) / 256 + ROUNDING;

    @ParameterizedTest
    @EnumSource(RouteLevel.Kind.class)
    void routesAreShortestBetweenEdits(RouteLevel.Kind kind) {
        Random random = new Random(kind.ordinal());
        int rounds = Seeds.upTo(150);
        for (int round = 0; round < rounds; round++) {
            RouteLevel level = RouteLevel.random(kind, random, 3 + 15 * round / rounds);
            Navigator navigator = new ShortestPathNavigator(level.terrain());
            for (int query = 0; query < 25; query++) {
                if (random.nextInt(8) == 0) {
                    level.edit().run();
                }
                checkRandomRoute(navigator, level.terrain(), random);
            }
        }
    }

    @Test
    void routesAreShortestOnALongUsedLevelThatIsWiderThanAWord() {
        Random random = new Random(5);
        for (int round = 0; round < Seeds.upTo(6); round++) {
            TileGrid grid = RouteLevel.scatter(new TileGrid(-37, -3, 140, 6, 2, 7), 0.03 + 0.03 * round, random);
            Navigator navigator = new ShortestPathNavigator(grid);
            for (int query = 0; query < 500; query++) {
                RouteLevel.route(navigator, RouteLevel.randomPoint(grid, random), RouteLevel.randomPoint(grid, random));
            }
            for (int query = 0; query < 5; query++) {
                checkRandomRoute(navigator, grid, random);
            }
        }
    }

    @Test
    void routesAreShortestOnHugeTilesAtTheEdgesOfTheWorld() {
        Random random = new Random(6);
        for (int round = 0; round < Seeds.upTo(30); round++) {
            int first = round % 2 == 0 ? -16 : 3;
            TileGrid grid = new TileGrid(first + 3, first, 7, 10, 1 << 18, 1 << 17);
            RouteLevel.scatter(grid, 0.25, random);
            Navigator navigator = new ShortestPathNavigator(grid);
            for (int query = 0; query < 25; query++) {
                checkRandomRoute(navigator, grid, random);
            }
        }
    }

    private static void checkRandomRoute(Navigator navigator, Terrain terrain, Random random) {
        Point from = RouteLevel.randomPoint(terrain, random);
        Point to = RouteLevel.randomPoint(terrain, random);
        Route route = new Route();
        try {
            assertThat(navigator.findRoute(from.x(), from.y(), to.x(), to.y(), route))
                    .isEqualTo(route.outcome());
            check(terrain, from, to, route);
        } catch (AssertionError | RuntimeException e) {
            throw new AssertionError(from + " to " + to + " gave " + route + " on " + RouteLevel.describe(terrain), e);
        }
    }

    private static void check(Terrain terrain, Point from, Point to, Route route) {
        BruteForceRoutes reference = new BruteForceRoutes(terrain);
        Set<Cell> open = reference.openCells();
        if (open.isEmpty()) {
            assertThat(route.outcome()).isEqualTo(Route.Outcome.NONE);
            assertThat(route.size()).isZero();
            return;
        }
        assertThat(Point.of(route, 0).distanceTo(from)).as("offset of point 0").isZero();
        int first = reference.canStandAt(from) ? 0 : 1;
        Point start = Point.of(route, first);
        double stepOut = from.distanceTo(start);
        assertThat(stepOut).as("step out").isCloseTo(reference.distanceToNearest(from, open), within(SIDESTEP));
        checkLegs(terrain, reference, route, first);
        checkEnd(reference, start, to, route);
        assertThat(route.length())
                .as("length")
                .isCloseTo(stepOut + reference.shortestLength(start, Point.endOf(route)), within(ROUNDING));
    }

    private static void checkLegs(Terrain terrain, BruteForceRoutes reference, Route route, int first) {
        RayCaster rays = new RayCaster(terrain);
        for (int i = first; i < route.size(); i++) {
            Point point = Point.of(route, i);
            assertThat(reference.canStandAt(point)).as("point %d is open", i).isTrue();
            if (i > first) {
                Point before = Point.of(route, i - 1);
                assertThat(before.distanceTo(point)).as("leg %d", i).isPositive();
                assertThat(reference.canWalk(before, point)).as("leg %d", i).isTrue();
                assertThat(rays.canSee(before.x(), before.y(), point.x(), point.y()))
                        .as("ray along leg %d", i)
                        .isTrue();
            }
        }
    }

    private static void checkEnd(BruteForceRoutes reference, Point start, Point goal, Route route) {
        double nearest = reference.distanceToNearest(goal, reference.cellsReachedFrom(start));
        boolean reachable = nearest == 0 && reference.canStandAt(goal);
        assertThat(route.outcome()).isEqualTo(reachable ? Route.Outcome.REACHED : Route.Outcome.NEAREST);
        assertThat(route.shortfall())
                .as("shortfall")
                .isCloseTo(Point.endOf(route).distanceTo(goal), within(ROUNDING))
                .isCloseTo(nearest, within(reachable ? 0 : SIDESTEP));
    }
}
