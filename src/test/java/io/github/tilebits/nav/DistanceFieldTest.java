package io.github.tilebits.nav;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import io.github.tilebits.support.Garbage;
import io.github.tilebits.terrain.TileGrid;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class DistanceFieldTest {
    private final Route route = new Route();

    @Test
    void aRoadIsWorthADetourUntilItIsFlooded() {
        TileGrid grid = TileGrid.parse(10, ".222.", ".....").solidWhere(id -> id == 1);
        DistanceField field = new DistanceField(grid, StepRules.fourWay().costs(id -> id == 2 ? 3 : 1));
        field.addGoal(4, 0);
        assertThat(field.distanceAt(0, 0)).isEqualTo(6);
        grid.fillRect(1, 1, 3, 1, 2);
        assertThat(field.distanceAt(0, 0)).isEqualTo(10);
        field.findRoute(3, 4, route);
        assertThat(route).hasToString("REACHED (3.0, 4.0) (5.0, 5.0) (15.0, 5.0) (25.0, 5.0) (35.0, 5.0) (45.0, 5.0)");
    }

    @Test
    void aUnitThatIsBuiltOverLeavesOnTheSideOfItsGoal() {
        TileGrid grid = TileGrid.parse(10, "..#..");
        DistanceField field = new DistanceField(grid, StepRules.eightWay());
        field.addGoal(4, 0);
        field.findRoute(25, 5, route);
        assertThat(route).hasToString("REACHED (25.0, 5.0) (35.0, 5.0) (45.0, 5.0)");
        assertThat(route.startedInside()).isTrue();
        assertThat(field.steer(25, 5, 2)).isTrue();
        assertThat(field.moveX()).isEqualTo(2);
        assertThat(field.findRoute(5, 5, route)).isEqualTo(Route.Outcome.NONE);
        assertThat(field.steer(5, 5, 2)).isFalse();
        assertThat(field.findRoute(500, -300, route)).isEqualTo(Route.Outcome.REACHED);
    }

    @Test
    void aLinkLeadsOneWayFromTheCentreOfItsTile() {
        DistanceField field = new DistanceField(
                TileGrid.parse(10, "..#.."), StepRules.fourWay().link(1, 0, 4, 0, 7));
        field.addGoal(3, 0);
        assertThat(field.distanceAt(0, 0)).isEqualTo(9);
        assertThat(field.nextX(1, 0)).isEqualTo(4);
        assertThat(field.steer(15, 5, 1)).isFalse();
        field.findRoute(12, 5, route);
        assertThat(route).hasToString("REACHED (12.0, 5.0) (15.0, 5.0) (45.0, 5.0) (35.0, 5.0)");
        field.clearGoals();
        field.addGoal(0, 0);
        assertThat(field.distanceAt(4, 0)).isInfinite();
    }

    @Test
    void theDirectionTurnsSmoothlyInTheOpen() {
        DistanceField field = new DistanceField(new TileGrid(30, 30, 16), StepRules.eightWay());
        field.addGoal(25, 15);
        double before = Double.NaN;
        for (double y = 20; y < 460; y += 0.5) {
            field.steer(250, y, 1);
            assertThat(Math.hypot(field.moveX(), field.moveY())).isCloseTo(1, within(1e-9));
            double degrees = Math.toDegrees(Math.atan2(field.moveY(), field.moveX()));
            assertThat(y == 20 ? 0 : Math.abs(degrees - before))
                    .as("at y = %s", y)
                    .isLessThan(5);
            before = degrees;
        }
    }

    @Test
    void fleeingPassesADeadEndThatIsFurtherFromTheThreat() {
        TileGrid grid = TileGrid.parse(16, ".......#", "####.###", "####.###", "####....", "#######.", "........");
        DistanceField threat = new DistanceField(grid, StepRules.eightWay());
        threat.addGoal(0, 0);
        FleeField flee = new FleeField(threat, 18);
        assertThat(flee.nextX(5, 0)).isEqualTo(4);
        assertThat(flee.nextY(4, 0)).isEqualTo(1);
        assertThat(flee.nextX(2, 5)).isEqualTo(1);
        assertThat(flee.nextX(1, 5)).isEqualTo(1);
        grid.set(4, 2, 1);
        assertThat(flee.nextX(5, 0)).isEqualTo(6);
    }

    @Test
    void aDoorThatTurnsMostOfTheMapRoundIsFollowed() {
        TileGrid grid = new TileGrid(100, 60, 10);
        grid.fillRect(2, 1, 1, 58, 1);
        DistanceField field = new DistanceField(grid, StepRules.fourWay());
        field.addGoal(0, 0);
        for (int id : new int[] {0, 1, 0}) {
            grid.set(2, 0, id);
            for (int y = 0; y < 60; y++) {
                for (int x = 3; x < 100; x++) {
                    assertThat(field.distanceAt(x, y)).isEqualTo(x + (id == 0 ? y : 2 * 59 - y));
                }
            }
        }
    }

    @Test
    void aDoorIsFollowedWhereverItLiesAmongTheBlocksThatAreRead() {
        for (int wall = 1; wall < 35; wall++) {
            TileGrid grid = new TileGrid(40, 3, 10);
            grid.fillRect(wall, 0, 1, 3, 1);
            DistanceField field = new DistanceField(grid, StepRules.fourWay());
            field.addGoal(0, 1);
            FleeField flee = new FleeField(field, 100);
            flee.nextX(0, 1);
            grid.set(wall, 1, 0);
            assertThat(field.distanceAt(39, 1)).as("opened at %s", wall).isEqualTo(39);

            field = new DistanceField(grid, StepRules.fourWay());
            field.addGoal(0, 1);
            field.distanceAt(wall - 1, 1);
            field.distanceAt(wall - 1, 0);
            grid.set(wall, 1, 1);
            assertThat(field.distanceAt(39, 1)).as("shut at %s", wall).isInfinite();
        }
    }

    @Test
    void aSmallQuestionReadsLittleOfAHugeMap() {
        AtomicInteger asked = new AtomicInteger();
        StepRules counting = StepRules.eightWay().costs(id -> Math.min(1, asked.incrementAndGet()));
        DistanceField field = new DistanceField(new TileGrid(2000, 2000, 1), counting);
        field.addGoal(1000, 1000);
        assertThat(field.distanceAt(1005, 1000)).isEqualTo(5);
        assertThat(asked.get()).isLessThan(2000);
    }

    @Test
    void aCostOutOfRangeIsRefusedUntilItsTileIsGone() {
        TileGrid grid = new TileGrid(60, 3, 16).solidWhere(id -> id == 1);
        DistanceField field = new DistanceField(grid, StepRules.fourWay().costs(id -> id == 7 ? 256 : 1));
        field.addGoal(0, 1);
        for (int x : new int[] {24, 40, 2}) {
            grid.set(x, 0, 7);
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> field.distanceAt(59, 1))
                    .withMessage("the cost of id 7, at tile (" + x + ", 0), must be from 1 to 255, but is 256");
            grid.set(x, 0, 0);
            assertThat(field.distanceAt(59, 1)).isEqualTo(59);
        }
    }

    @Test
    void aSumTooLargeIsRefusedAndToldFromNoWay() {
        TileGrid grid = TileGrid.parse(16, ".#.#....#.");
        DistanceField field = new DistanceField(
                grid, StepRules.fourWay().link(2, 0, 0, 0, 30_000_000).link(4, 0, 2, 0, 30_000_000));
        field.addGoal(0, 0);
        for (int x : new int[] {7, 4, 7}) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> field.distanceAt(x, 0))
                    .withMessageContaining("at most 30000000");
        }
        assertThat(field.distanceAt(2, 0)).isEqualTo(30_000_000);
        assertThat(field.distanceAt(9, 0)).isInfinite();
        field.addGoal(5, 0);
        assertThat(field.distanceAt(7, 0)).isEqualTo(2);
    }

    @Test
    void wrongArgumentsAreNamed() {
        TileGrid grid = new TileGrid(4, 4, 16);
        DistanceField field = new DistanceField(grid, StepRules.fourWay());
        assertThatIllegalArgumentException()
                .isThrownBy(() -> field.addGoal(0, 4))
                .withMessage("tileY must be from 0 to 3, but is 4");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> field.addGoal(0, 0, Double.NaN))
                .withMessageContaining("headStart");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> field.steer(0, 0, -1))
                .withMessageContaining("speed");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> StepRules.fourWay().bodyTiles(0))
                .withMessageContaining("side");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> StepRules.fourWay().link(0, 0, 1, 1, 0))
                .withMessageContaining("cost");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new DistanceField(grid, StepRules.fourWay().link(0, 0, 9, 1, 1)))
                .withMessageContaining("toTileX");
        assertThat(field.distanceAt(0, 0)).isInfinite();
        assertThat(field.nextX(-5, 0)).isEqualTo(-5);
    }

    @Test
    void makesNoGarbageOnceWarm() {
        TileGrid grid = RouteLevel.scatter(new TileGrid(60, 60, 16), 0.1, new Random(1));
        DistanceField field = new DistanceField(grid, StepRules.eightWay());
        FleeField flee = new FleeField(field, 12);
        Runnable frames = () -> {
            for (int i = 0; i < 8; i++) {
                field.clearGoals();
                field.addGoal(30, 20 + i);
                field.steer(100, 100, 2);
                grid.set(25, 20, i & 1);
                field.findRoute(900, 900, route);
                flee.steer(450, 350, 2);
            }
        };
        assertThat(Garbage.bytesOnceWarm(frames)).isZero();
    }
}
