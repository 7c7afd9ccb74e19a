package io.github.tilebits.nav;

import static io.github.tilebits.nav.Route.Outcome.REACHED;
import static io.github.tilebits.support.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilebits.nav.BruteForceRoutes.Point;
import io.github.tilebits.support.Garbage;
import io.github.tilebits.support.Seeds;
import io.github.tilebits.terrain.Terrain;
import io.github.tilebits.terrain.TileGrid;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** {@code canReach}, {@code isClear} and {@code isClearAhead}. */
class RouteQueriesTest {
    private final Route route = new Route();
    private final Walker walker = new Walker();

    @Test
    void bothAgreeWithAPointsRoutes() {
        for (int seed = 0; seed < Seeds.upTo(600); seed++) {
            Random random = new Random(seed);
            RouteLevel level = RouteLevel.random(RouteLevel.Kind.values()[seed % 4], random, 12);
            ShortestPathNavigator navigator = new ShortestPathNavigator(level.terrain());
            for (int query = 0; query < 20; query++) {
                level.edit().run();
                Point from = RouteLevel.randomPoint(level.terrain(), random);
                checkAgreement(navigator, from, RouteLevel.randomPoint(level.terrain(), random), seed);
            }
        }
    }

    @Test
    void bothAgreeWithABodysRoutes() {
        for (int seed = 0; seed < Seeds.upTo(400); seed++) {
            Random random = new Random(seed);
            BodyScene scene = BodyScene.random(random);
            ShortestPathNavigator navigator = (ShortestPathNavigator) scene.navigator(false);
            for (int query = 0; query < 12; query++) {
                checkAgreement(navigator, anyPlace(scene, random), anyPlace(scene, random), seed);
            }
        }
    }

    private static Point anyPlace(BodyScene scene, Random random) {
        return random.nextInt(3) == 0 ? scene.placeAtWall(random) : RouteLevel.randomPoint(scene.terrain(), random);
    }

    private void checkAgreement(ShortestPathNavigator navigator, Point from, Point to, int seed) {
        boolean canReach = navigator.canReach(from.x(), from.y(), to.x(), to.y());
        navigator.findRoute(from.x(), from.y(), to.x(), to.y(), route);
        assertThat(canReach).as("seed %d: %s", seed, route).isEqualTo(route.outcome() == REACHED);
        boolean isClear = navigator.isClear(route);
        walker.follow(route);
        for (int step = 0; step < 15; step++) {
            isClear &= navigator.isClearAhead(walker);
            walker.advance(route.length() / 13);
        }
        assertThat(isClear).as("seed %d: %s", seed, route).isEqualTo(route.size() > 0);
    }

    @Test
    void aLegIsClearAsTheSlowTestsSay() {
        for (int seed = 0; seed < Seeds.upTo(300); seed++) {
            Random random = new Random(seed);
            BodyScene scene = BodyScene.random(random);
            Terrain terrain = scene.terrain();
            BruteForceRoutes reference = new BruteForceRoutes(terrain);
            ShortestPathNavigator forPoint = new ShortestPathNavigator(terrain);
            ShortestPathNavigator forBody = (ShortestPathNavigator) scene.navigator(false);
            for (int query = 0; query < 20; query++) {
                Point from = RouteLevel.randomPoint(terrain, random);
                Point to = RouteLevel.randomPoint(terrain, random);
                route.set(new double[] {from.x(), from.y(), to.x(), to.y()}, 2, REACHED, 0);
                assertThat(forBody.isClear(route))
                        .as("seed %d: %s", seed, route)
                        .isEqualTo(scene.shape().canSlide(terrain, from, to));
                if (reference.canStandAt(from) && reference.canStandAt(to)) {
                    assertThat(forPoint.isClear(route)).isEqualTo(reference.canWalk(from, to));
                }
            }
        }
    }

    @Test
    void aPointCannotBendThroughAPinch() {
        route.set(new double[] {4, 8, 16, 16, 24, 30}, 3, REACHED, 0);
        assertThat(new ShortestPathNavigator(TileGrid.parse(16, ".#", "#.")).isClear(route))
                .isFalse();
    }

    @Test
    void aDoorMattersOnlyUntilTheWalkerIsThrough() {
        for (Shape shape : new Shape[] {Shape.box(0, 0), Shape.box(12, 12), Shape.box(16, 16), Shape.circle(6)}) {
            TileGrid grid = TileGrid.parse(16, "..#...", "......", "..#...");
            ShortestPathNavigator navigator = (ShortestPathNavigator) shape.on(grid);
            navigator.findRoute(8, 24, 88, 24, route);
            walker.follow(route);
            grid.set(2, 1, 1);
            assertThat(navigator.canReach(8, 24, 88, 24)).isFalse();
            assertThat(navigator.isClear(route)).isFalse();
            walker.advance(39);
            assertThat(navigator.isClearAhead(walker)).isFalse();
            walker.advance(10);
            assertThat(navigator.isClearAhead(walker)).isTrue();
            grid.set(2, 1, 0);
            assertThat(navigator.isClear(route)).isTrue();
            assertThat(Garbage.bytesOnceWarm(() -> {
                        navigator.canReach(40, 8, 40, 40);
                        navigator.isClear(route);
                        navigator.isClearAhead(walker);
                    }))
                    .isZero();
            assertRefused(
                    () -> navigator.canReach(0, 0, Double.NaN, 0),
                    "toX must be within the world, from -4194304 to 4194304 pixels, but is NaN");
        }
    }
}
