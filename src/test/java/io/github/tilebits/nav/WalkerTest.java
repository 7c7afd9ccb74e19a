package io.github.tilebits.nav;

import static io.github.tilebits.support.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.tilebits.collide.Body;
import io.github.tilebits.collide.PointProbeCollider;
import io.github.tilebits.support.Seeds;
import io.github.tilebits.terrain.TileGrid;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class WalkerTest {
    private final Route route = new Route();
    private final Walker walker = new Walker();

    private void followCorner() {
        route.line.add(0, 0);
        route.line.add(10, 0);
        route.line.add(10, 10);
        walker.follow(route);
        route.line.clear();
    }

    private void assertAt(double x, double y) {
        assertThat(new double[] {walker.x(), walker.y()}).containsExactly(x, y);
    }

    @Test
    void neverOvershoots() {
        followCorner();
        assertThat(walker.headingX()).isEqualTo(1);
        walker.advance(7);
        assertAt(7, 0);
        assertThat(walker.remaining()).isEqualTo(13);
        walker.advance(7);
        assertAt(10, 4);
        assertThat(walker.hasArrived()).isFalse();
        for (int tick = 0; tick < 2; tick++) {
            walker.advance(7);
            assertAt(10, 10);
            assertThat(walker.hasArrived()).isTrue();
            assertThat(walker.headingY()).isEqualTo(1);
            assertThat(walker.remaining()).isZero();
        }
    }

    @Test
    void theHeadingIsAUnitVectorOnARouteOfNoLength() {
        route.set(new double[] {7, 9}, 1, Route.Outcome.REACHED, 0);
        walker.follow(route);
        assertThat(new double[] {walker.headingX(), walker.headingY()}).containsExactly(1, 0);
        for (int seed = 0; seed < Seeds.upTo(200); seed++) {
            Random random = new Random(seed);
            Walker wanderer = new Walker();
            for (int order = 0; order < 10; order++) {
                double[] xy = random.ints(6, 0, 2).asDoubleStream().toArray();
                route.set(xy, random.nextInt(1, 4), Route.Outcome.REACHED, 0);
                wanderer.follow(route);
                wanderer.advanceFrom(random.nextInt(2), random.nextInt(2), random.nextInt(3));
                assertThat(Math.hypot(wanderer.headingX(), wanderer.headingY())).isCloseTo(1, within(1e-12));
            }
        }
    }

    @Test
    void anEmptyRouteStopsIt() {
        followCorner();
        walker.advance(3);
        walker.follow(route);
        walker.advance(3);
        assertAt(3, 0);
        assertThat(walker.hasArrived()).isTrue();
    }

    @Test
    void aStepThatWouldCutABendDeeplyIsOnlyFourPixelsLong() {
        followCorner();
        walker.advanceFrom(7, 0, 7);
        assertAt(10, 1);
        for (int tick = 0; tick < 5; tick++) {
            walker.advanceFrom(7, 0, 7);
            assertAt(10, 0);
        }
    }

    @Test
    void aBodyThatIsHeldUpSkipsNoBend() {
        followCorner();
        walker.advanceFrom(7, 0, 4);
        assertAt(10, 1);
        for (int tick = 0; tick < 5; tick++) {
            walker.advanceFrom(7, 0, 4);
            assertAt(10, 0);
        }
        walker.advanceFrom(10, 4, 7);
        assertThat(walker.hasArrived()).isTrue();
        walker.advanceFrom(10, 5, 1);
        assertAt(10, 6);
        assertThat(walker.hasArrived()).isFalse();
    }

    @Test
    void aSlantedLastStepEndsOnceTheBodyIsThereOrGetsNoNearer() {
        route.set(new double[] {0, 0, 3, 4}, 2, Route.Outcome.REACHED, 0);
        for (double share : new double[] {1, 0}) {
            walker.follow(route);
            walker.advanceFrom(0, 0, 6);
            assertAt(3, 4);
            assertThat(walker.hasArrived()).isFalse();
            walker.advanceFrom(3 * share, 4 * share, 6);
            assertThat(walker.hasArrived()).isTrue();
        }
    }

    @Test
    void aLongStepEndsAtABendThatItWouldCutTooMuch() {
        followCorner();
        walker.advanceFrom(0, 0, 18);
        assertAt(10, 0);
    }

    @Test
    void refusesBadStepsAndStaysPut() {
        followCorner();
        assertRefused(() -> walker.advance(-1), "distance must be at least 0, but is -1.0");
        assertRefused(() -> walker.advanceFrom(5, 5, Double.NaN), "distance must be at least 0, but is NaN");
        assertAt(0, 0);
    }

    @Test
    void steersABodyThroughDoors() {
        TileGrid rooms = TileGrid.parse(16, "...#...#...", ".......#...", "...#...#...", "...#.......", "...#...#...");
        Spine spine = Spine.of(24, 24, 88, 24, 88, 56, 152, 56);
        PointProbeCollider collider = PointProbeCollider.topDown(rooms).build();
        Random random = new Random(1);
        for (Navigator navigator :
                List.of(SpineNavigator.forBox(rooms, spine, 12, 12), ShortestPathNavigator.forBox(rooms, 12, 12))) {
            for (int trip = 0; trip < 300; trip++) {
                Body body = new Body(random.nextDouble(36), random.nextDouble(68), 12, 12);
                double goalX = 134 + random.nextDouble(36);
                double goalY = 6 + random.nextDouble(68);
                double speed = 0.5 + random.nextDouble(6);
                navigator.findRoute(body.centerX(), body.centerY(), goalX, goalY, route);
                walker.follow(route);
                for (int tick = 0; tick < route.length() / speed + 8; tick++) {
                    walker.advanceFrom(body.centerX(), body.centerY(), speed);
                    collider.move(body, walker.x() - body.centerX(), walker.y() - body.centerY());
                }
                assertThat(Math.hypot(body.centerX() - goalX, body.centerY() - goalY))
                        .as("%s at %s", route, speed)
                        .isLessThan(0.01);
                assertThat(walker.hasArrived()).isTrue();
            }
        }
    }
}
