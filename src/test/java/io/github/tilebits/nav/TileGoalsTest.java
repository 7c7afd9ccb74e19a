package io.github.tilebits.nav;

import static io.github.tilebits.support.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.github.tilebits.nav.Route.Outcome;
import io.github.tilebits.nav.TileWorld.Tile;
import io.github.tilebits.sight.FixedPointLos;
import io.github.tilebits.support.Seeds;
import io.github.tilebits.terrain.TileGrid;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import org.junit.jupiter.api.Test;

/** Goals other than one place where the body fits: walls, tight spots, rectangles and what is to be seen. */
class TileGoalsTest {
    private static final int SEEDS = Seeds.upTo(150);

    private final Route route = new Route();

    @Test
    void aLargeBodyGoesToTheNearestPlaceThatFits() {
        TileGrid grid = TileGrid.parse(16, "......#", "......#", "......#", "......#", "#######");
        DistanceField field = new DistanceField(grid, StepRules.eightWay().bodyTiles(2));
        field.addGoal(5, 1);
        assertThat(field.distanceAt(0, 0)).isCloseTo(4.41, within(0.01));
        assertThat(field.distanceAt(4, 1)).isZero();
        assertThat(field.findRoute(16, 16, route)).isEqualTo(Outcome.NEAREST);
        assertThat(route.shortfall()).isEqualTo(16);
    }

    @Test
    void aLargeBodyStaysOnTheGoalsSideOfAWall() {
        TileGrid grid = new TileGrid(16, 10, 16);
        grid.fillRect(6, 0, 1, 5, 1);
        StepRules rules = StepRules.eightWay().bodyTiles(4);
        DistanceField field = new DistanceField(grid, rules);
        field.addGoal(5, 1);
        assertThat(field.distanceAt(0, 1)).isEqualTo(2);
        TileNavigator navigator = new TileNavigator(grid, rules);
        navigator.findTileRoute(0, 1, 5, 1, route);
        assertThat(navigator.cost()).isEqualTo(2);
    }

    @Test
    void aWayToASolidTileEndsOnTheCheapestTileBesideIt() {
        TileGrid grid = new TileGrid(8, 8, 16);
        grid.set(3, 3, 1);
        TileNavigator navigator = new TileNavigator(grid, StepRules.eightWay());
        navigator.findTileRoute(0, 0, 3, 3, route);
        assertThat(route).hasToString("NEAREST (8.0, 8.0) (24.0, 24.0) (40.0, 40.0)");
        assertThat(navigator.cost()).isCloseTo(2.83, within(0.01));
        DistanceField field = new DistanceField(grid, StepRules.eightWay());
        field.addGoal(3, 3);
        Route fromField = new Route();
        field.findRoute(8, 8, fromField);
        assertThat(fromField).hasToString(route.toString());
        assertThat(fromField.shortfall()).isEqualTo(route.shortfall());

        grid.set(2, 3, 1);
        grid.set(3, 2, 1);
        assertThat(field.distanceAt(2, 2)).as("behind two walls that meet").isPositive();
    }

    @Test
    void aRouteToABuildingEndsAtItsNearSide() {
        TileGrid grid = new TileGrid(20, 20, 16);
        grid.fillRect(8, 8, 4, 4, 2);
        new TileNavigator(grid, StepRules.eightWay()).findRouteToRect(88, 168, 128, 128, 64, 64, route);
        assertThat(route).hasToString("REACHED (88.0, 168.0) (104.0, 168.0) (120.0, 168.0)");
    }

    @Test
    void anArcherWalksUntilItSeesASolidTower() {
        TileGrid grid = TileGrid.parse(10, "..#...#", "..#....", ".......");
        TileNavigator navigator = new TileNavigator(grid, StepRules.fourWay());
        navigator.findRouteIntoSight(5, 5, 65, 5, Double.POSITIVE_INFINITY, route);
        assertThat(route).hasToString("REACHED (5.0, 5.0) (5.0, 15.0) (5.0, 25.0) (15.0, 25.0) (25.0, 25.0)");
        assertThat(navigator.findRouteIntoSight(5, 5, 65, 5, 10, route)).isEqualTo(Outcome.REACHED);
        assertThat(navigator.findRouteIntoSight(5, 5, 65, 5, 9, route)).isEqualTo(Outcome.NEAREST);
        assertThat(route.shortfall()).isEqualTo(10);
    }

    @Test
    void anAreaThatIsSealedInCostsLittleOfAHugeMap() {
        TileGrid grid = new TileGrid(2000, 2000, 1);
        grid.fillRect(1010, 1000, 9, 9, 1);
        grid.fillRect(1011, 1001, 7, 7, 0);
        int[] reads = {0};
        TileNavigator navigator = new TileNavigator(grid, StepRules.eightWay().costs(id -> Math.min(1, ++reads[0])));
        assertThat(navigator.findRouteToRect(1000, 1004, 1013, 1003, 3, 3, route))
                .isEqualTo(Outcome.NEAREST);
        assertThat(navigator.findRouteIntoSight(1000, 1004, 1014, 1004, 10, route))
                .isEqualTo(Outcome.NEAREST);
        assertThat(reads[0]).isLessThan(20_000);
    }

    @Test
    void wrongArgumentsAreNamed() {
        TileNavigator navigator = new TileNavigator(new TileGrid(4, 4, 10), StepRules.fourWay());
        assertRefused(() -> navigator.findRouteToRect(0, 0, 0, Double.NaN, 1, 1, route), "y");
        assertRefused(() -> navigator.findRouteToRect(0, 0, 0, 0, -1, 1, route), "width");
        assertRefused(() -> navigator.findRouteIntoSight(0, 0, 1e9, 0, 1, route), "targetX");
        assertRefused(() -> navigator.findRouteIntoSight(0, 0, 0, 0, Double.NaN, route), "range");
    }

    @Test
    void aRouteToARectangleIsTheCheapestThatTouchesIt() {
        for (int seed = 0; seed < SEEDS; seed++) {
            Random random = new Random(seed);
            TileWorld world = new TileWorld(random, seed % 10 == 0 ? 50 : 16, true);
            TileNavigator navigator = new TileNavigator(world.grid, world.rules);
            int size = world.grid.cellWidth();
            for (int round = 0; round < 4; round++) {
                int grain = random.nextBoolean() ? size : 1;
                int x = world.randomTile().x() * size + random.nextInt(-40, 40) / grain * grain;
                int y = world.randomTile().y() * size + random.nextInt(-40, 40) / grain * grain;
                int width = random.nextInt(50) / grain * grain;
                int height = random.nextInt(50) / grain * grain;
                Predicate<Tile> isEnd = place -> touches(world, place, x, y, width, height);
                ToDoubleFunction<Tile> gap = place -> Math.sqrt(Math.pow(
                                Math.max(
                                        0,
                                        Math.abs(world.centerX(place) - x - width / 2.0)
                                                - (width + world.side * size) / 2.0),
                                2)
                        + Math.pow(
                                Math.max(
                                        0,
                                        Math.abs(world.centerY(place) - y - height / 2.0)
                                                - (height + world.side * size) / 2.0),
                                2));
                Navigator toRect = (fromX, fromY, toX, toY, out) ->
                        navigator.findRouteToRect(fromX, fromY, x, y, width, height, out);
                check(world, navigator, toRect, isEnd, gap, "seed " + seed);
            }
        }
    }

    @Test
    void aRouteIntoSightIsTheCheapestThatSeesItsTarget() {
        for (int seed = 0; seed < SEEDS; seed++) {
            Random random = new Random(seed);
            TileWorld world = new TileWorld(random, seed % 10 == 0 ? 50 : 16, true);
            TileNavigator navigator = new TileNavigator(world.grid, world.rules);
            FixedPointLos sight = new FixedPointLos(world.grid);
            for (int round = 0; round < 4; round++) {
                double x = world.centerX(world.randomTile()) + random.nextInt(2) * random.nextInt(-30, 30);
                double y = world.centerY(world.randomTile()) + random.nextInt(2) * random.nextInt(-30, 30);
                double range = round == 0 ? Double.POSITIVE_INFINITY : 4 * random.nextInt(20);
                ToDoubleFunction<Tile> gap = place ->
                        Math.sqrt(Math.pow(world.centerX(place) - x, 2) + Math.pow(world.centerY(place) - y, 2));
                Predicate<Tile> isEnd = place -> gap.applyAsDouble(place) <= range
                        && sight.canSee(world.centerX(place), world.centerY(place), x, y);
                Navigator intoSight =
                        (fromX, fromY, toX, toY, out) -> navigator.findRouteIntoSight(fromX, fromY, x, y, range, out);
                check(world, navigator, intoSight, isEnd, gap, "seed " + seed);
            }
        }
    }

    @Test
    void standInsFollowDiggingAndBuildingInRock() {
        for (int seed = 0; seed < SEEDS / 5; seed++) {
            Random random = new Random(seed);
            TileWorld world = new TileWorld(random, 24, false);
            world.tiles().forEach(tile -> world.grid.set(tile.x(), tile.y(), 1));
            DistanceField field = new DistanceField(world.grid, world.rules);
            Map<Tile, Long> goals = new HashMap<>();
            for (int round = 0; round < 30; round++) {
                if (round % 6 == 0) {
                    Tile goal = world.randomTile();
                    goals.put(goal, -70L * round);
                    field.addGoal(goal.x(), goal.y(), round);
                }
                world.edit();
                Map<Tile, Long> twin = world.distancesTo(goals);
                for (Tile place : world.places()) {
                    double cost = twin.containsKey(place) ? twin.get(place) / 70.0 : Double.POSITIVE_INFINITY;
                    assertEquals(cost, field.distanceAt(place.x(), place.y()), "seed " + seed);
                }
            }
        }
    }

    @Test
    void aFieldAndANavigatorAgreeAboutAnyGoal() {
        int blockedGoals = 0;
        for (int seed = 0; seed < 10 * SEEDS; seed++) {
            TileWorld world = new TileWorld(new Random(seed), 20, true);
            Tile start = world.randomTile();
            Tile goal = world.randomTile();
            DistanceField field = new DistanceField(world.grid, world.rules);
            field.addGoal(goal.x(), goal.y());
            if (Double.isFinite(field.distanceAt(start.x(), start.y()))) {
                TileNavigator navigator = new TileNavigator(world.grid, world.rules);
                assertEquals(
                        field.findRoute(world.centerX(start), world.centerY(start), route),
                        navigator.findTileRoute(start.x(), start.y(), goal.x(), goal.y(), route),
                        "seed " + seed);
                assertEquals(field.distanceAt(start.x(), start.y()), navigator.cost(), "seed " + seed);
                blockedGoals += world.costAt(goal) == 0 ? 1 : 0;
            }
        }
        assertThat(blockedGoals).isGreaterThan(SEEDS);
    }

    private void check(
            TileWorld world,
            TileNavigator navigator,
            Navigator query,
            Predicate<Tile> isEnd,
            ToDoubleFunction<Tile> gap,
            String name) {
        world.edit();
        Tile start = world.randomTile();
        Outcome outcome = query.findRoute(world.centerX(start), world.centerY(start), 0, 0, route);
        Map<Tile, Long> costs =
                world.distancesFrom(world.nearest(world.places(), world.centerX(start), world.centerY(start)));
        if (costs.isEmpty()) {
            assertEquals(Outcome.NONE, outcome, name);
            return;
        }
        List<Tile> reached = costs.keySet().stream().filter(isEnd).toList();
        List<Tile> ends = reached.isEmpty() ? TileWorld.least(costs.keySet(), gap) : reached;
        Tile end = new Tile(navigator.tileX(navigator.tileCount() - 1), navigator.tileY(navigator.tileCount() - 1));
        assertEquals(reached.isEmpty() ? Outcome.NEAREST : Outcome.REACHED, outcome, name);
        assertTrue(TileWorld.least(ends, costs::get).contains(end), name);
        assertEquals(costs.get(end) / 70.0, navigator.cost(), name);
        assertEquals(reached.isEmpty() ? gap.applyAsDouble(end) : 0, route.shortfall(), name);
        assertEquals(world.centerX(end), route.x(route.size() - 1), name);
        assertEquals(world.centerY(end), route.y(route.size() - 1), name);
    }

    /** Tries each tile that has a pixel of the rectangle. */
    private static boolean touches(TileWorld world, Tile place, int x, int y, int width, int height) {
        int size = world.grid.cellWidth();
        boolean isAgainst = Math.abs(2 * world.centerX(place) - 2 * x - width) <= world.side * size + width
                && Math.abs(2 * world.centerY(place) - 2 * y - height) <= world.side * size + height;
        for (int tileX = Math.floorDiv(x, size); tileX * size < x + Math.max(1, width); tileX++) {
            for (int tileY = Math.floorDiv(y, size); tileY * size < y + Math.max(1, height); tileY++) {
                if ((isAgainst || world.grid.isSolid(tileX, tileY)) && world.isBeside(place, new Tile(tileX, tileY))) {
                    return true;
                }
            }
        }
        return false;
    }
}
