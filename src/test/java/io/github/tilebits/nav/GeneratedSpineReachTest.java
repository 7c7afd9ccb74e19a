package io.github.tilebits.nav;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilebits.masks.MaskDrawing;
import io.github.tilebits.nav.BruteForceRoutes.Point;
import io.github.tilebits.support.Seeds;
import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.Terrain;
import io.github.tilebits.terrain.TileGrid;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** On a generated spine, wherever one route ends the next can start. */
class GeneratedSpineReachTest {
    @Test
    void aWalkerGetsOutFromBehindAPlant() {
        BitmapMask room = new BitmapMask(960, 540);
        room.fillRect(0, 0, 960, 540);
        room.eraseRect(20, 20, 920, 484);
        room.fillRect(300, 20, 16, 330);
        room.eraseRect(300, 90, 16, 30);
        room.fillRect(640, 170, 16, 334);
        room.fillRect(640, 170, 190, 16);
        MaskDrawing.fillPolygon(room, 860, 20, 940, 20, 940, 100);
        room.fillRect(20, 220, 150, 44);
        room.fillRect(60, 20, 130, 28);
        room.fillCircle(480, 270, 54);
        room.fillRect(390, 474, 170, 30);
        MaskDrawing.fillLine(room, 750, 400, 810, 340, 46);
        room.fillCircle(40, 484, 26);
        room.fillCircle(920, 484, 26);
        room.fillCircle(674, 204, 24);
        Navigator navigator = SpineNavigator.forCircle(room, Spine.generateForCircle(room, 2), 2);
        Point corner = end(RouteLevel.route(navigator, new Point(70, 160), new Point(23, 466)));
        assertThat(RouteLevel.route(navigator, corner, new Point(825, 145)).outcome())
                .isEqualTo(Route.Outcome.REACHED);
    }

    @ParameterizedTest
    @CsvSource({"0, 300", "317, 1", "460, 1", "1539, 1"})
    void everyWalkCanBeWalkedBack(int firstSeed, int seeds) {
        for (int seed = firstSeed; seed < firstSeed + Seeds.upTo(seeds); seed++) {
            Random random = new Random(seed);
            BodyScene scene = BodyScene.random(random);
            Terrain terrain = scene.terrain();
            Shape shape = seed % 8 == 0 ? Shape.box(0, 0) : scene.shape();
            Navigator navigator = shape.on(terrain, shape.generateSpine(terrain));
            Point home = end(RouteLevel.route(
                    navigator, RouteLevel.randomPoint(terrain, random), RouteLevel.randomPoint(terrain, random)));
            Point at = home;
            for (int click = 0; click < 40; click++) {
                at = end(RouteLevel.route(navigator, at, RouteLevel.randomPoint(terrain, random)));
                assertArrives(navigator, at, home, seed, click < 4);
                assertArrives(navigator, home, at, seed, click < 4);
            }
        }
    }

    @Test
    void aBoxAsLargeAsItsCorridorsGetsWhereverTheShortestRouteDoes() {
        for (int seed = 0; seed < Seeds.upTo(200); seed++) {
            Random random = new Random(seed);
            TileGrid grid = RouteLevel.scatter(new TileGrid(-4, -2, 12, 12, 8, 6), random.nextDouble(0.35), random);
            grid.fillRect(0, 0, 2, 2, 0);
            Shape box = Shape.box(4 * random.nextInt(1, 5), 3 * random.nextInt(1, 5));
            Spine spine = box.generateSpine(grid);
            SpineCheck check = SpineCheck.forBox(grid, 2 * box.halfWidth(), 2 * box.halfHeight());
            assertThat(check.blockedLinks(spine)).as("seed " + seed).isEmpty();
            assertThat(check.unseenCells(spine).count()).as("seed " + seed).isZero();
            Navigator navigator = box.on(grid, spine);
            Navigator shortest = box.on(grid);
            for (int query = 0; query < 20; query++) {
                Route best = RouteLevel.route(
                        shortest, RouteLevel.randomPoint(grid, random), RouteLevel.randomPoint(grid, random));
                Point from = Point.of(best, best.startedInside() ? 1 : 0);
                assertArrives(navigator, from, end(best), seed, query < 4);
                Route route = RouteLevel.route(navigator, from, end(best));
                for (int i = 1; i < route.size(); i++) {
                    assertThat(box.canSlide(grid, Point.of(route, i - 1), Point.of(route, i)))
                            .as("seed %d: %s", seed, route)
                            .isTrue();
                }
            }
        }
    }

    private static void assertArrives(Navigator navigator, Point from, Point to, int seed, boolean replanning) {
        Route route = RouteLevel.route(navigator, from, to);
        assertThat(route.outcome()).as("seed %d, to %s: %s", seed, to, route).isEqualTo(Route.Outcome.REACHED);
        Walker walker = new Walker();
        double speed = 0.3 + route.length() / 20;
        double longestWalk = 1.5 * route.length() + 4;
        for (double walked = 0; replanning && route.length() > 0.02; walked += speed) {
            assertThat(walked).as("seed %d, to %s: %s", seed, to, route).isLessThan(longestWalk);
            walker.follow(route);
            walker.advance(speed);
            navigator.findRoute(walker.x(), walker.y(), to.x(), to.y(), route);
        }
    }

    private static Point end(Route route) {
        return Point.of(route, route.size() - 1);
    }
}
