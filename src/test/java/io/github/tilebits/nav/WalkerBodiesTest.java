package io.github.tilebits.nav;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilebits.collide.Body;
import io.github.tilebits.collide.PointProbeCollider;
import io.github.tilebits.nav.BruteForceRoutes.Cell;
import io.github.tilebits.nav.BruteForceRoutes.Point;
import io.github.tilebits.support.Seeds;
import io.github.tilebits.terrain.Terrain;
import io.github.tilebits.terrain.TileGrid;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A walker steers a body through the real top-down collider, until it says that it has arrived. */
class WalkerBodiesTest {
    private final List<String> faults = new ArrayList<>();

    private void walk(Terrain terrain, Route route, double width, double height, double speed) {
        Body body = Body.centeredAt(route.x(0), route.y(0), width, height);
        PointProbeCollider collider = PointProbeCollider.topDown(terrain).build();
        Walker walker = new Walker();
        walker.follow(route);
        double frames = route.length() / Math.min(speed, 16) + 3 * route.size();
        for (int frame = 0; frame < frames && !walker.hasArrived(); frame++) {
            walker.advanceFrom(body.centerX(), body.centerY(), speed);
            collider.move(body, walker.x() - body.centerX(), walker.y() - body.centerY());
        }
        double miss = Point.endOf(route).distanceTo(new Point(body.centerX(), body.centerY()));
        if (!walker.hasArrived() || miss > 0.01) {
            faults.add("%b, %.3f short: %s at speed %s on %s".formatted(walker.hasArrived(), miss, body, speed, route));
        }
    }

    private static double speed(Random random) {
        if (random.nextInt(4) == 0) {
            return random.nextDouble(16, 100);
        }
        return random.nextBoolean() ? random.nextInt(1, 17) : 0.3 + random.nextDouble(random.nextBoolean() ? 4 : 20);
    }

    @Test
    void finishesALastStepThatRoundsACorner() {
        TileGrid grid = TileGrid.parse(16, "....", ".#..", "....");
        walk(grid, RouteLevel.route(Shape.box(12, 12).on(grid), new Point(10, 11), new Point(17, 10)), 12, 12, 8);
        assertThat(faults).isEmpty();
    }

    @Test
    void getsRoundTheTipOfAThinWallAtAnySpeed() {
        TileGrid grid = TileGrid.parse(4, ".....", ".....", "..#..", "..#..", "..#..", "..#..", "..#..", "..#..");
        for (int speed = 1; speed < 60; speed++) {
            walk(grid, RouteLevel.route(Shape.box(2, 2).on(grid), new Point(6, 30), new Point(14, 30)), 2, 2, speed);
        }
        assertThat(faults).isEmpty();
    }

    @Test
    void aTileSizedBoxGoesThroughAOneTileDoor() {
        TileGrid grid = TileGrid.parse(16, "..#..", "..#..", ".....", "..#..", "..#..");
        Navigator navigator = Shape.box(16, 16).on(grid);
        assertThat(RouteLevel.route(navigator, new Point(24, 40), new Point(56, 40)))
                .hasToString("REACHED (24.0, 40.0) (56.0, 40.0)");
        assertThat(RouteLevel.route(navigator, new Point(40, 40), new Point(24, 40)))
                .hasToString("REACHED (40.0, 40.0) (24.0, 40.0)");
    }

    @Test
    void aBoxLinesUpWithADoorThatItMissesByLessThanRoutesRound() {
        TileGrid grid = TileGrid.parse(16, "..#..", ".....", "..#..");
        Navigator navigator = Shape.box(16, 16).on(grid);
        for (double off : new double[] {-0.001, 0, 0.001}) {
            walk(grid, RouteLevel.route(navigator, new Point(8, 24 + off), new Point(72, 24.001)), 16, 16, 1.5);
        }
        assertThat(faults).isEmpty();
    }

    @Test
    void aBoxThatIsNudgedOffALongLegStillEntersADoor() {
        TileGrid grid = new TileGrid(60, 3, 16);
        grid.set(2, 0, 1);
        grid.set(2, 2, 1);
        PointProbeCollider collider = PointProbeCollider.topDown(grid).build();
        for (double nudge : new double[] {0x1p-16, 0.008, -0.5, 3}) {
            Walker walker = new Walker();
            walker.follow(RouteLevel.route(Shape.box(16, 16).on(grid), new Point(8, 24), new Point(952, 24)));
            Body body = Body.centeredAt(8, 24 + nudge, 16, 16);
            for (int frame = 0; frame < 30; frame++) {
                walker.advanceFrom(body.centerX(), body.centerY(), 2);
                collider.move(body, walker.x() - body.centerX(), walker.y() - body.centerY());
            }
            assertThat(body.centerX()).as("nudged by %s", nudge).isGreaterThan(56);
        }
    }

    @Test
    void aBoxThatADoorShutsOnStepsOutToItsGoal() {
        TileGrid grid = TileGrid.parse(16, "..#..", "..#..", "..#..");
        for (int speed = 1; speed < 30; speed++) {
            walk(
                    grid,
                    RouteLevel.route(Shape.box(16, 16).on(grid), new Point(28, 24), new Point(72, 24)),
                    16,
                    16,
                    speed);
        }
        assertThat(faults).isEmpty();
    }

    @Test
    void theWayAheadIsClearUntilABodyStallsBehindAWall() {
        TileGrid grid = TileGrid.parse(4, "......", "......", "..#...", "..#...", "..#...", "..#...");
        ShortestPathNavigator navigator = ShortestPathNavigator.forBox(grid, 2, 2);
        PointProbeCollider collider = PointProbeCollider.topDown(grid).build();
        Walker walker = new Walker();
        walker.follow(RouteLevel.route(navigator, new Point(2, 22), new Point(18, 22)));
        Body body = Body.centeredAt(2, 22, 2, 2);
        for (int frame = 0; frame < 6; frame++) {
            walker.advanceFrom(body.centerX(), body.centerY(), 5);
            collider.move(body, walker.x() - body.centerX(), walker.y() - body.centerY());
            assertThat(navigator.isClearAhead(walker)).as("frame %d", frame).isTrue();
        }
        walker.advanceFrom(7, 22, 11);
        walker.advanceFrom(7, 22, 11);
        assertThat(navigator.isClearAhead(walker)).isFalse();
    }

    @Test
    void aTileSizedBoxWalksWhereverTilesJoin() {
        for (int seed = 0; seed < Seeds.upTo(400); seed++) {
            Random random = new Random(seed);
            int size = random.nextBoolean() ? 16 : 9;
            TileGrid grid = RouteLevel.scatter(new TileGrid(-3, -3, 12, 12, size, size), 0.4, random);
            BruteForceRoutes reference = new BruteForceRoutes(grid);
            Navigator navigator = Shape.box(size, size).on(grid);
            for (int trip = 0; trip < 10; trip++) {
                Point from = new Point(grid.centerX(random.nextInt(-3, 9)), grid.centerY(random.nextInt(-3, 9)));
                Cell goal = new Cell(random.nextInt(-3, 9), random.nextInt(-3, 9));
                if (reference.canStandAt(from)) {
                    Route route = RouteLevel.route(
                            navigator, from, new Point(grid.centerX(goal.x()), grid.centerY(goal.y())));
                    assertThat(route.outcome() == Route.Outcome.REACHED)
                            .isEqualTo(reference.cellsReachedFrom(from).contains(goal));
                    walk(grid, route, size, size, speed(random));
                }
            }
        }
        assertThat(faults).isEmpty();
    }

    @Test
    void aTileSizedBoxThatPlansInEveryFrameGetsThroughDoors() {
        TileGrid grid = TileGrid.parse(16, "...#....", "...#.##.", ".....#..", "...###.#", "...#....");
        Navigator navigator = Shape.box(16, 16).on(grid);
        PointProbeCollider collider = PointProbeCollider.topDown(grid).build();
        Random random = new Random(1);
        Walker walker = new Walker();
        for (int trip = 0; trip < 200; trip++) {
            Body body = new Body(random.nextDouble(32), random.nextDouble(64), 16, 16);
            double speed = speed(random);
            for (int frame = 0; frame < 260 / speed + 20; frame++) {
                walker.follow(
                        RouteLevel.route(navigator, new Point(body.centerX(), body.centerY()), new Point(72, 72)));
                walker.advanceFrom(body.centerX(), body.centerY(), speed);
                collider.move(body, walker.x() - body.centerX(), walker.y() - body.centerY());
            }
            assertThat(new Point(body.centerX(), body.centerY()))
                    .as("at speed %s", speed)
                    .isEqualTo(new Point(72, 72));
        }
    }

    /** In the single seeds a deep cut, a long step beside a leg, or a cut across a shallow notch would strand it. */
    @ParameterizedTest
    @CsvSource({"0, 2000", "4204, 1", "4486, 1", "4672, 1", "49728, 1", "125279, 1"})
    void aTinyFastBoxEndsWhereItsRouteDoes(int firstSeed, int seeds) {
        for (int seed = firstSeed; seed < firstSeed + Seeds.upTo(seeds); seed++) {
            Random random = new Random(seed);
            Shape box = Shape.box(random.nextDouble(1, 4), random.nextDouble(1, 4));
            TileGrid grid = RouteLevel.scatter(new TileGrid(24, 24, random.nextInt(2, 5)), 0.25, random);
            grid.fillRect(0, 0, 2, 2, 0);
            Navigator navigator = box.on(grid);
            for (int trip = 0; trip < 10; trip++) {
                Point from = new BodyScene(box, grid).placeFor(box, random);
                Route route = RouteLevel.route(navigator, from, RouteLevel.randomPoint(grid, random));
                walk(grid, route, 2 * box.halfWidth(), 2 * box.halfHeight(), random.nextDouble(4, 100));
            }
        }
        assertThat(faults).isEmpty();
    }

    /** In the single seeds, a fast and thin body cuts a corner and slides to the wrong side of a wall. */
    @ParameterizedTest
    @CsvSource({"0, 800", "2820, 1", "6594, 1"})
    void boxesAndCirclesEndWhereTheirRoutesDo(int firstSeed, int seeds) {
        for (int seed = firstSeed; seed < firstSeed + Seeds.upTo(seeds); seed++) {
            Random random = new Random(seed);
            BodyScene scene = BodyScene.random(random);
            Shape shape = scene.shape();
            Navigator navigator = scene.navigator(false);
            // A circle's route suits the square inside the circle.
            double width = 2 * shape.halfWidth() + 1.4 * shape.radius();
            double height = 2 * shape.halfHeight() + 1.4 * shape.radius();
            for (int trip = 0; trip < 10; trip++) {
                Point to = RouteLevel.randomPoint(scene.terrain(), random);
                Route route = RouteLevel.route(navigator, scene.placeFor(shape, random), to);
                walk(scene.terrain(), route, width, height, speed(random));
            }
        }
        assertThat(faults).isEmpty();
    }
}
