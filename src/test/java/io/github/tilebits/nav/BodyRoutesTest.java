package io.github.tilebits.nav;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilebits.nav.BruteForceRoutes.Point;
import io.github.tilebits.support.Garbage;
import io.github.tilebits.support.Seeds;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What both navigators owe a body that starts or ends against a wall, as one that a collider moves often does. */
class BodyRoutesTest {
    private static final int SCENES = Seeds.upTo(200);

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aBodyReachesAWallInSightAndComesBack(boolean onSpine) {
        for (int seed = 0; seed < SCENES; seed++) {
            Random random = new Random(seed);
            BodyScene scene = BodyScene.random(random);
            Navigator navigator = scene.navigator(onSpine);
            for (int query = 0; query < 10; query++) {
                Point open = scene.placeFor(scene.shape().widerBy2Pixels(), random);
                Point atWall = scene.pushedToWall(open, random);
                assertReached(scene, RouteLevel.route(navigator, open, atWall));
                assertReached(scene, RouteLevel.route(navigator, atWall, open));
            }
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void planningAnewInEveryFrameArrives(boolean onSpine) {
        Walker walker = new Walker();
        for (int seed = 0; seed < SCENES; seed++) {
            Random random = new Random(seed);
            BodyScene scene = BodyScene.random(random);
            Navigator navigator = scene.navigator(onSpine);
            Point from = scene.placeAtWall(random);
            Point to = scene.placeAtWall(random);
            Route route = RouteLevel.route(navigator, from, to);
            assertClear(scene, route);
            if (route.outcome() != Route.Outcome.REACHED) {
                continue;
            }
            double speed = 0.1 + random.nextDouble(1.5);
            // A walk that begins on a shortcut may change to the spine, once that is within the ratio.
            boolean isShortcut = onSpine
                    && route.size() > 2
                    && route.length()
                            == RouteLevel.route(scene.navigator(false), from, to)
                                    .length();
            double longestWalk = (isShortcut ? 1.5 : 1) * route.length() + 4;
            for (double walked = 0; route.length() > 0.02; walked += speed) {
                walker.follow(route);
                walker.advance(speed);
                navigator.findRoute(walker.x(), walker.y(), to.x(), to.y(), route);
                assertThat(route.outcome()).as(scene::toString).isEqualTo(Route.Outcome.REACHED);
                assertThat(walked).as(scene::toString).isLessThanOrEqualTo(longestWalk);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void routesBetweenWallsAllocateNothing(boolean onSpine) {
        Route route = new Route();
        for (int seed = 0; seed < Seeds.upTo(10); seed++) {
            Random random = new Random(seed);
            BodyScene scene = BodyScene.random(random);
            Navigator navigator = scene.navigator(onSpine);
            Point from = scene.placeAtWall(random);
            Point to = scene.placeAtWall(random);
            assertThat(Garbage.bytesOnceWarm(() -> navigator.findRoute(from.x(), from.y(), to.x(), to.y(), route)))
                    .isZero();
        }
    }

    private static void assertReached(BodyScene scene, Route route) {
        assertThat(route.outcome()).as(() -> route + " for " + scene).isEqualTo(Route.Outcome.REACHED);
        assertClear(scene, route);
    }

    private static void assertClear(BodyScene scene, Route route) {
        Shape body = scene.shape().lessRounding();
        for (int i = 1; i < route.size(); i++) {
            assertThat(body.canSlide(scene.terrain(), Point.of(route, i - 1), Point.of(route, i)))
                    .as(() -> route + " for " + scene)
                    .isTrue();
        }
    }
}
