package io.github.tilebits.nav;

import static io.github.tilebits.support.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import io.github.tilebits.support.Garbage;
import io.github.tilebits.terrain.CellVisitor;
import io.github.tilebits.terrain.TileGrid;
import org.junit.jupiter.api.Test;

class TileNavigatorTest {
    private final Route route = new Route();

    @Test
    void aUnitLinesUpForADoorWithoutGoingBack() {
        TileGrid grid = TileGrid.parse(10, ".#.", "...", ".#.");
        new TileNavigator(grid, StepRules.eightWay()).findRoute(7, 13, 25, 15, route);
        assertThat(route).hasToString("REACHED (7.0, 13.0) (7.0, 15.0) (15.0, 15.0) (25.0, 15.0)");
        DistanceField field = new DistanceField(grid, StepRules.eightWay());
        field.addGoal(2, 1);
        Route fromField = new Route();
        field.findRoute(7, 13, fromField);
        assertThat(fromField).hasToString(route.toString());
    }

    @Test
    void aLinkBehindTheStartIsTakenAndSurvivesStraightening() {
        TileNavigator navigator =
                new TileNavigator(new TileGrid(40, 1, 10), StepRules.fourWay().link(0, 0, 36, 0, 2));
        navigator.findStraightRoute(35, 5, 395, 5, route);
        assertThat(route).hasToString("REACHED (35.0, 5.0) (5.0, 5.0) (365.0, 5.0) (395.0, 5.0)");
        assertThat(navigator.cost()).isEqualTo(8);
        assertThat(navigator.isLinkTo(2)).isTrue();
        assertThat(navigator.isLinkTo(3)).isFalse();
    }

    @Test
    void aSmallQuestionReadsLittleOfAHugeMapEvenIfTheGoalIsSealedIn() {
        TileGrid grid = new TileGrid(2000, 2000, 8);
        grid.fillRect(1010, 1000, 7, 7, 1);
        grid.fillRect(1011, 1001, 5, 5, 0);
        int[] reads = {0};
        TileNavigator navigator = new TileNavigator(
                grid, StepRules.eightWay().link(0, 0, 1999, 1999, 1).costs(id -> {
                    reads[0]++;
                    return 1;
                }));
        assertThat(navigator.findTileRoute(1000, 1003, 1013, 1003, route)).isEqualTo(Route.Outcome.NEAREST);
        assertThat(navigator.cost()).isEqualTo(9);
        navigator.findTileRoute(1000, 1003, 1010, 1003, route);
        assertThat(navigator.cost()).isEqualTo(9);
        navigator.forEachInRange(1000, 1000, 5, (x, y) -> {});
        assertThat(reads[0]).isLessThan(20_000);
    }

    @Test
    void aSumTooLargeIsRefusedAndChangesNothing() {
        TileGrid grid = TileGrid.parse(10, ".#..#.#.");
        TileNavigator navigator = new TileNavigator(
                grid, StepRules.fourWay().link(0, 0, 2, 0, 30_000_000).link(3, 0, 5, 0, 30_000_000));
        navigator.forEachInRange(0, 0, 30_000_000, (x, y) -> {});
        navigator.findTileRoute(0, 0, 2, 0, route);
        assertRefused(() -> navigator.findTileRoute(0, 0, 3, 0, route), "to tile (3, 0) must be at most 30000000");
        assertRefused(() -> navigator.findTileRoute(0, 0, 7, 0, route), "to tile (5, 0)");
        assertRefused(() -> navigator.forEachInRange(0, 0, Double.POSITIVE_INFINITY, (x, y) -> {}), "to tile (3, 0)");
        assertThat(route).hasToString("REACHED (5.0, 5.0) (25.0, 5.0)");
        assertThat(navigator.cost()).isEqualTo(30_000_000).isEqualTo(navigator.costInRange(2, 0));
        assertThat(navigator.tileCount()).isEqualTo(2);
    }

    @Test
    void aCostOutOfRangeIsRefusedUntilItIsMended() {
        TileGrid grid = new TileGrid(60, 1, 10).solidWhere(id -> false);
        grid.set(40, 0, 255);
        TileNavigator navigator = new TileNavigator(grid, StepRules.fourWay().costs(id -> id + 1));
        navigator.findTileRoute(0, 0, 1, 0, route);
        assertRefused(() -> navigator.findTileRoute(0, 0, 59, 0, route), "id 255, at tile (40, 0)");
        assertThat(route.size()).isEqualTo(2);
        assertThat(navigator.cost()).isEqualTo(1);
        grid.set(40, 0, 254);
        navigator.findTileRoute(0, 0, 59, 0, route);
        assertThat(navigator.cost()).isEqualTo(58 + 255);
    }

    @Test
    void wrongArgumentsAreNamed() {
        TileNavigator navigator = new TileNavigator(new TileGrid(4, 4, 10), StepRules.fourWay());
        assertRefused(() -> navigator.findRoute(0, 0, Double.NaN, 0, route), "toX");
        assertRefused(() -> navigator.findTileRoute(0, 0, 0, Integer.MAX_VALUE, route), "toTileY");
        assertRefused(() -> navigator.forEachInRange(0, 0, -1, (x, y) -> {}), "budget");
        assertRefused(() -> navigator.forEachInRange(0, 0, Double.NaN, (x, y) -> {}), "budget");
        assertRefused(() -> navigator.tileX(0), "index");
        assertRefused(() -> navigator.isLinkTo(0), "point");
    }

    @Test
    void aVisitorMayPlanRoutesButNotStartAnotherRange() {
        TileNavigator navigator = new TileNavigator(new TileGrid(9, 9, 10), StepRules.eightWay());
        assertThatIllegalStateException()
                .isThrownBy(() ->
                        navigator.forEachInRange(4, 4, 1, (x, y) -> navigator.forEachInRange(x, y, 1, (u, v) -> {})));
        int[] visits = {0};
        navigator.forEachInRange(4, 4, Math.sqrt(2), (x, y) -> {
            navigator.findTileRoute(4, 4, x, y, route);
            assertThat(navigator.cost()).isEqualTo(navigator.costInRange(x, y));
            visits[0]++;
        });
        assertThat(visits[0]).isEqualTo(9);
    }

    @Test
    void warmQueriesAllocateNothing() {
        TileGrid grid = new TileGrid(80, 80, 10);
        grid.fillRect(60, 60, 3, 3, 1);
        TileNavigator navigator = new TileNavigator(grid, StepRules.eightWay().link(1, 1, 30, 9, 3));
        CellVisitor visitor = navigator::costInRange;
        assertThat(Garbage.bytesOnceWarm(() -> {
                    for (int id = 0; id < 2; id++) {
                        grid.set(61, 61, id);
                        navigator.findRoute(3, 3, 615, 615, route);
                        navigator.findStraightRoute(615, 605, -40, 400, route);
                        navigator.findRouteToRect(3, 3, 600, 600, 30, 30, route);
                        navigator.findRouteIntoSight(3, 3, 615, 615, 90, route);
                        navigator.forEachInRange(5, 5, 20, visitor);
                    }
                }))
                .isZero();
    }
}
