package io.github.tilebits.nav;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.tilebits.collide.Body;
import io.github.tilebits.collide.PointProbeCollider;
import io.github.tilebits.nav.BruteForceRoutes.Point;
import io.github.tilebits.support.Seeds;
import io.github.tilebits.terrain.TileGrid;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Bodies that are pushed round the end of a wall, which fills x from 320 to 336 down to y = 320. */
class WalkerPushesTest {
    private static final double SPEED = 1.5;
    private static final Point START = new Point(200, 100);
    private static final Point GOAL = new Point(488, 40);

    private final TileGrid grid = new TileGrid(40, 40, 16);
    private final PointProbeCollider collider = PointProbeCollider.topDown(grid).build();
    private final Walker walker = new Walker();

    WalkerPushesTest() {
        grid.fillRect(20, 0, 1, 20, 1);
    }

    private void walkThenPush(Route route, double distance, double x, double y) {
        walker.follow(route);
        walker.advance(distance);
        walker.advanceFrom(walker.x(), walker.y(), 0);
        walker.advanceFrom(x, y, 0);
    }

    private Route boxRoute() {
        return RouteLevel.route(Shape.box(16, 16).on(grid), START, GOAL);
    }

    /** Returns in how many steps a wall held the body up. A copy that is saved and restored must keep in step. */
    private int walkToGoal(double size) {
        Body body = Body.centeredAt(walker.x(), walker.y(), size, size);
        Walker loaded = new Walker();
        int heldUp = 0;
        for (int step = 0; step < 1000 && !walker.hasArrived(); step++) {
            loaded.restore(walker.save());
            loaded.advanceFrom(body.centerX(), body.centerY(), SPEED);
            walker.advanceFrom(body.centerX(), body.centerY(), SPEED);
            assertThat(loaded.save()).isEqualTo(walker.save());
            collider.move(body, walker.x() - body.centerX(), walker.y() - body.centerY());
            heldUp += Math.hypot(walker.x() - body.centerX(), walker.y() - body.centerY()) > SPEED / 2 ? 1 : 0;
        }
        assertThat(GOAL.distanceTo(new Point(body.centerX(), body.centerY()))).isLessThan(0.01);
        return heldUp;
    }

    @Test
    void aBodyThatIsPushedPastTwoBendsGoesOn() {
        walkThenPush(boxRoute(), 245, 350, 340);
        assertThat(walker.remaining()).isCloseTo(Math.hypot(138, 300), within(1e-9));
        assertThat(walkToGoal(16)).isZero();
    }

    @Test
    void aBodyThatIsKnockedBackRoundTwoBendsGoesRoundAgain() {
        walkThenPush(boxRoute(), 290, 296, 310);
        assertThat(walker.remaining()).isCloseTo(Math.hypot(16, 18) + 32 + Math.hypot(144, 288), within(1e-9));
        assertThat(walkToGoal(16)).as("it may graze each corner that it cuts").isLessThanOrEqualTo(2);
    }

    @Test
    void aBodyThatIsPushedAgainstTheWallKeepsItsBends() {
        walkThenPush(boxRoute(), 100, 312, 200);
        assertThat(walker.remaining()).isCloseTo(128 + 32 + Math.hypot(144, 288), within(1e-9));
    }

    @Test
    void aBodyThatStallsAfterLeavingBendsOutGoesBackToThem() {
        grid.fillRect(23, 20, 4, 1, 1);
        grid.fillRect(26, 20, 1, 4, 1);
        walkThenPush(boxRoute(), 245, 390, 350);
        assertThat(walker.remaining()).isCloseTo(Math.hypot(98, 310), within(1e-9));
        assertThat(walkToGoal(16)).isPositive();
    }

    @Test
    void noBodyTurnsBackOnceItIsPushedBeyondTheWall() {
        Spine spine = Spine.of(200, 100, 296, 344, 360, 344, 488, 40);
        List<Navigator> navigators = List.of(
                Shape.box(12, 12).on(grid),
                Shape.circle(9).on(grid),
                Shape.box(12, 12).on(grid, spine),
                Shape.circle(9).on(grid, spine),
                new TileNavigator(grid, StepRules.eightWay()));
        for (int seed = 0; seed < Seeds.upTo(200); seed++) {
            Random random = new Random(seed);
            Point start = new Point(random.nextDouble(150, 300), random.nextDouble(20, 200));
            Route route = RouteLevel.route(navigators.get(seed % navigators.size()), start, GOAL);
            walker.follow(route);
            while (walker.y() < 310) {
                walker.advance(1);
            }
            walkThenPush(route, walker.travelled(), random.nextDouble(365, 400), random.nextDouble(350, 380));
            Point aim = new Point(route.x((int) walker.save()[5]), route.y((int) walker.save()[5]));
            assertThat(aim.x()).as("seed %d on %s", seed, route).isGreaterThan(336);
            assertThat(walkToGoal(12)).as("seed %d", seed).isZero();
        }
    }

    @Test
    void aJostledPatrolVisitsEveryPostThoughItCrossesItself() {
        Route route = new Route();
        for (int seed = 0; seed < Seeds.upTo(300); seed++) {
            Random random = new Random(seed);
            route.set(random.ints(16, 0, 4).mapToDouble(post -> 40 * post).toArray(), 8, Route.Outcome.REACHED, 0);
            walker.follow(route);
            int post = 0;
            for (int step = 0; step < 3000 && !walker.hasArrived(); step++) {
                double push = step % 8 == 7 ? 4 : 0;
                double x = walker.x() + push * random.nextDouble(-1, 1);
                double y = walker.y() + push * random.nextDouble(-1, 1);
                walker.advanceFrom(x, y, SPEED);
                post += post < route.size() && Math.hypot(route.x(post) - x, route.y(post) - y) < 16 ? 1 : 0;
            }
            assertThat(walker.hasArrived()).as("seed %d", seed).isTrue();
            assertThat(post).as("seed %d on %s", seed, route).isEqualTo(route.size());
        }
    }
}
