package io.github.tilebits.nav;

import static io.github.tilebits.support.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.within;

import io.github.tilebits.nav.BruteForceRoutes.Point;
import io.github.tilebits.sight.RayCaster;
import io.github.tilebits.support.Garbage;
import io.github.tilebits.support.Seeds;
import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.TileGrid;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SpineShortcutsTest {
    private final Route route = new Route();

    @Test
    void goesRoundSomeoneWhoStandsOnALink() {
        TileGrid grid = new TileGrid(7, 3, 10);
        Navigator navigator = new SpineNavigator(grid, Spine.of(5, 15, 65, 15));
        grid.set(3, 1, 1);
        assertThat(navigator.findRoute(5, 15, 65, 15, route)).isEqualTo(Route.Outcome.REACHED);
        assertThat(route.length()).isCloseTo(10 + 2 * Math.hypot(25, 5), within(1e-9));
    }

    @Test
    void makesNoLongDetourRoundABump() {
        BitmapMask mask = new BitmapMask(400, 60);
        mask.fillRect(0, 0, 400, 10);
        mask.fillRect(380, 10, 2, 1);
        new SpineNavigator(mask, Spine.generate(mask)).findRoute(395, 12, 375, 5, route);
        assertThat(route.length()).isLessThanOrEqualTo(31);
        assertThat(route.shortfall()).isEqualTo(5);
    }

    @Test
    void endsAsTheShortestRouteDoesAndKeepsToTheSpineWhenItMay() {
        for (int seed = 0; seed < Seeds.upTo(300); seed++) {
            Random random = new Random(seed);
            SpineScene scene = SpineScene.random(random);
            Spine spine = scene.randomSpine(random);
            double ratio = new double[] {1, 1.5, 2, Double.POSITIVE_INFINITY}[random.nextInt(4)];
            SpineNavigator byDefault = scene.navigator(spine);
            Navigator navigator = ratio == 1.5 ? byDefault : byDefault.withShortcuts(ratio);
            Navigator unbounded = byDefault.withShortcuts(Double.POSITIVE_INFINITY);
            Navigator shortest = scene.shortest();
            for (int query = 0; query < 20; query++) {
                Point from = scene.point(random);
                Point to = scene.point(random);
                Route found = RouteLevel.route(navigator, from, to);
                Route best = RouteLevel.route(shortest, from, to);
                Route kept = RouteLevel.route(unbounded, from, to);
                String about = "seed " + seed + ": " + found + " against " + best;
                assertThat(found.outcome()).as(about).isEqualTo(best.outcome());
                assertThat(found.shortfall()).as(about).isEqualTo(best.shortfall());
                assertThat(found.startedInside()).as(about).isEqualTo(best.startedInside());
                assertThat(found.length() > ratio * best.length()).as(about).isFalse();
                if (kept.length() <= ratio * best.length()) {
                    assertThat(found.toString()).as(about).isEqualTo(kept.toString());
                }
                scene.level().edit().run();
            }
        }
    }

    @Test
    void noWalkOnAGeneratedSpineIsOverOneAndAHalfTimesTheShortestEvenIfPlannedInEveryFrame() {
        Walker walker = new Walker();
        int bent = 0;
        int onSpine = 0;
        for (int seed = 0; seed < Seeds.upTo(150); seed++) {
            Random random = new Random(seed);
            BodyScene scene = BodyScene.random(random);
            Navigator navigator = scene.navigator(true);
            Navigator shortest = scene.navigator(false);
            for (int click = 0; click < 20; click++) {
                Point from = scene.placeFor(scene.shape(), random);
                Point to = RouteLevel.randomPoint(scene.terrain(), random);
                Route best = RouteLevel.route(shortest, from, to);
                Route way = RouteLevel.route(navigator, from, to);
                String about = "seed " + seed + ": " + way + " against " + best;
                assertThat(way.outcome()).as(about).isEqualTo(best.outcome());
                assertThat(way.length()).as(about).isLessThanOrEqualTo(1.5 * best.length());
                bent += best.size() > 2 ? 1 : 0;
                onSpine += way.length() != best.length() ? 1 : 0;
                double speed = 0.3 + best.length() / 15;
                for (double walked = 0; way.length() > 0.02; walked += speed) {
                    assertThat(walked).as(about).isLessThan(1.5 * best.length() + 2);
                    walker.follow(way);
                    walker.advance(speed);
                    navigator.findRoute(walker.x(), walker.y(), to.x(), to.y(), way);
                }
            }
        }
        assertThat(onSpine).as("of %d routes with bends", bent).isGreaterThan(bent * 3 / 4);
    }

    @ParameterizedTest
    @CsvSource({"0, 400", "1277, 1"})
    void planningAnewInEveryFrameArrives(int firstSeed, int seeds) {
        Walker walker = new Walker();
        for (int seed = firstSeed; seed < firstSeed + Seeds.upTo(seeds); seed++) {
            Random random = new Random(seed);
            SpineScene scene = SpineScene.random(random);
            double ratio = 1 + random.nextDouble();
            Navigator navigator = scene.navigator(scene.randomSpine(random)).withShortcuts(ratio);
            Point to = scene.point(random);
            Route way = RouteLevel.route(navigator, scene.point(random), to);
            double speed = 0.1 + way.length() / 40;
            double longestWalk = ratio * way.length() + 4;
            for (double walked = 0; way.length() > 0.02; walked += speed) {
                assertThat(walked).as("seed %d: %s", seed, way).isLessThan(longestWalk);
                walker.follow(way);
                walker.advance(speed);
                navigator.findRoute(walker.x(), walker.y(), to.x(), to.y(), way);
            }
        }
    }

    @Test
    void makesNoGarbage() {
        TileGrid grid = new TileGrid(7, 3, 10);
        Navigator navigator = SpineNavigator.forCircle(grid, Spine.of(5, 15, 65, 15), 3);
        Runnable frames = () -> {
            for (int id = 0; id < 2; id++) {
                grid.set(3, 1, id);
                navigator.findRoute(5, 15, 65, 15, route);
                navigator.findRoute(5, 15, 75, 15, route);
            }
        };
        assertThat(Garbage.bytesOnceWarm(frames)).isZero();
    }

    @Test
    void refusesARatioBelowOneAndAClassicNavigator() {
        TileGrid grid = new TileGrid(2, 2, 10);
        Spine spine = Spine.of(5, 5);
        assertRefused(() -> new SpineNavigator(grid, spine).withShortcuts(0.9), "maxRatio must be at least 1");
        assertRefused(() -> new SpineNavigator(grid, spine).withShortcuts(Double.NaN), "but is NaN");
        assertThatIllegalStateException()
                .isThrownBy(
                        () -> SpineNavigator.classic(new RayCaster(grid), spine).withShortcuts(2))
                .withMessageContaining("no terrain");
    }
}
