package io.github.tilebits.nav;

import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.github.tilebits.support.Seeds;
import io.github.tilebits.terrain.TileGrid;
import java.util.Arrays;
import java.util.Random;
import java.util.function.Function;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

/** Maps that are wider than a word of bits, and enough routes on each for landmarks to be measured and repaired. */
class LongTileRoutesTest {
    private static final int WALL = 0;
    private static final int NO_WAY = Integer.MAX_VALUE / 2;

    private final Route route = new Route();

    @Test
    void jumpsFindTheCheapestRoutes() {
        for (int seed = 0; seed < Seeds.upTo(40); seed++) {
            Random random = new Random(seed);
            int length = 1 + random.nextInt(400);
            int breadth = 1 + random.nextInt(40);
            TileGrid grid = seed % 2 == 0 ? grid(length, breadth) : grid(breadth, length);
            play(grid, StepRules.eightWay(), 1, true, random, "seed " + seed);
        }
    }

    @Test
    void landmarksFindTheCheapestRoutesAndNeverShow() {
        for (int seed = 0; seed < Seeds.upTo(24); seed++) {
            Random random = new Random(seed);
            boolean diagonals = seed % 3 > 0;
            StepRules rules = (diagonals ? StepRules.eightWay() : StepRules.fourWay()).costs(id -> id);
            play(grid(70, 50), rules, seed % 4 == 0 ? 255 : 1 + seed % 5, diagonals, random, "seed " + seed);
        }
    }

    @Test
    void aBadCostFarAwaySpoilsOnlyTheRoutesThatComeNearIt() {
        TileGrid grid = grid(200, 30);
        grid.set(199, 29, 300);
        TileNavigator navigator = new TileNavigator(grid, StepRules.eightWay().costs(id -> id + 1));
        for (int i = 0; i < 50; i++) {
            navigator.findTileRoute(0, 15, 40, 15, route);
            assertEquals(80, navigator.cost());
        }
        assertThatIllegalArgumentException().isThrownBy(() -> navigator.findTileRoute(0, 15, 199, 29, route));
    }

    @Test
    void aBadCostThatComesAndGoesNeverShowsWhatWasAskedBefore() {
        for (int seed = 0; seed < Seeds.upTo(40); seed++) {
            Random random = new Random(seed);
            TileGrid grid = grid(150, 40);
            for (int i = 0; i < 60; i++) {
                paint(grid, 4, random);
            }
            StepRules rules = StepRules.eightWay().costs(id -> id);
            TileNavigator navigator = new TileNavigator(grid, rules);
            DistanceField field = fieldTo(grid, rules);
            for (int round = 0; round < 6; round++) {
                compareWithNew(grid, rules, navigator, field, random, "seed " + seed);
                int x = random.nextInt(grid.width());
                int y = random.nextInt(grid.height());
                grid.set(x, y, 300);
                paint(grid, 4, random);
                compareWithNew(grid, rules, navigator, field, random, "seed " + seed);
                grid.set(x, y, 1);
            }
        }
    }

    private void compareWithNew(
            TileGrid grid, StepRules rules, TileNavigator navigator, DistanceField field, Random random, String name) {
        for (int i = 0; i < 20; i++) {
            int x = random.nextInt(grid.width());
            int y = random.nextInt(grid.height());
            int toX = random.nextInt(grid.width());
            assertEquals(
                    answer(() -> new TileNavigator(grid, rules).findTileRoute(x, y, toX, 20, route) + " " + route),
                    answer(() -> navigator.findTileRoute(x, y, toX, 20, route) + " " + route),
                    name);
            assertEquals(
                    answer(() -> fieldTo(grid, rules).distanceAt(x, y)), answer(() -> field.distanceAt(x, y)), name);
        }
    }

    private static DistanceField fieldTo(TileGrid grid, StepRules rules) {
        DistanceField field = new DistanceField(grid, rules);
        field.addGoal(5, 20);
        return field;
    }

    private static Object answer(Supplier<Object> query) {
        try {
            return query.get();
        } catch (IllegalArgumentException refusal) {
            return refusal.getMessage();
        }
    }

    private void play(TileGrid grid, StepRules rules, int maxCost, boolean diagonals, Random random, String name) {
        for (int i = random.nextInt(120); i > 0; i--) {
            paint(grid, maxCost, random);
        }
        TileNavigator navigator = new TileNavigator(grid, rules);
        // A link from a tile to itself is of no use, but leaves only plain A*.
        TileNavigator plain = new TileNavigator(grid, rules.link(0, 0, 0, 0, 1));
        for (int round = 0; round < 60; round++) {
            if (random.nextInt(4) == 0) {
                paint(grid, maxCost, random);
            }
            int x = random.nextInt(grid.width());
            int y = random.nextInt(grid.height());
            int toX = random.nextInt(grid.width());
            int toY = random.nextInt(grid.height());
            int size = random.nextInt(9);
            Function<TileNavigator, Route.Outcome> query = switch (round % 4) {
                case 0 -> asked -> asked.findRouteToRect(x + 0.5, y + 0.5, toX, toY, size, 2, route);
                case 1 -> asked -> asked.findRouteIntoSight(x + 0.5, y + 0.5, toX + 0.5, toY + 0.5, size, route);
                default -> asked -> asked.findTileRoute(x, y, toX, toY, route);
            };
            Route.Outcome expected = query.apply(plain);
            query.apply(new TileNavigator(grid, rules));
            String fresh = route.toString();
            assertEquals(expected, query.apply(navigator), name);
            assertEquals(fresh, route.toString(), name);
            assertEquals(plain.cost(), navigator.cost(), name);
            if (expected != Route.Outcome.NONE && round % 3 == 0) {
                checkSteps(grid, navigator, diagonals, name);
            }
        }
    }

    private static void checkSteps(TileGrid grid, TileNavigator navigator, boolean diagonals, String name) {
        int[][] least = relaxAll(grid, navigator.tileX(0), navigator.tileY(0), diagonals);
        for (int i = 1; i < navigator.tileCount(); i++) {
            int x = navigator.tileX(i - 1);
            int y = navigator.tileY(i - 1);
            int dx = navigator.tileX(i) - x;
            int dy = navigator.tileY(i) - y;
            assertTrue(Math.abs(dx) <= 1 && Math.abs(dy) <= 1, name);
            assertEquals(least[x + dx][y + dy], least[x][y] + step(grid, x, y, dx, dy, diagonals), name);
            assertEquals(least[x + dx][y + dy] / 70.0, navigator.costTo(i), name);
        }
    }

    /** Bellman and Ford's way, sweeping to and fro. */
    private static int[][] relaxAll(TileGrid grid, int fromX, int fromY, boolean diagonals) {
        int[][] least = new int[grid.width()][grid.height()];
        Arrays.stream(least).forEach(column -> Arrays.fill(column, NO_WAY));
        least[fromX][fromY] = 0;
        int tiles = grid.width() * grid.height();
        for (boolean fell = true; fell; ) {
            fell = false;
            for (int i = 1 - tiles; i < tiles; i++) {
                int x = Math.abs(i) % grid.width();
                int y = Math.abs(i) / grid.width();
                for (int way = 0; way < 9 && least[x][y] < NO_WAY; way++) {
                    int dx = way % 3 - 1;
                    int dy = way / 3 - 1;
                    int sum = least[x][y] + step(grid, x, y, dx, dy, diagonals);
                    if (sum < NO_WAY && sum < least[x + dx][y + dy]) {
                        least[x + dx][y + dy] = sum;
                        fell = true;
                    }
                }
            }
        }
        return least;
    }

    private static int step(TileGrid grid, int x, int y, int dx, int dy, boolean diagonals) {
        boolean isDiagonal = dx * dy != 0;
        boolean isBlocked =
                grid.get(x + dx, y + dy) == WALL || grid.get(x + dx, y) == WALL || grid.get(x, y + dy) == WALL;
        return isBlocked || (isDiagonal && !diagonals) ? NO_WAY : (isDiagonal ? 99 : 70) * grid.get(x + dx, y + dy);
    }

    private static TileGrid grid(int width, int height) {
        TileGrid grid = new TileGrid(width, height, 1).solidWhere(id -> id == WALL);
        for (int i = 0; i < width * height; i++) {
            grid.set(i % width, i / width, 1);
        }
        return grid;
    }

    private static void paint(TileGrid grid, int maxCost, Random random) {
        int id = random.nextInt(3) == 0 ? WALL : 1 + random.nextInt(maxCost);
        int left = random.nextInt(grid.width());
        int top = random.nextInt(grid.height());
        int right = Math.min(grid.width(), left + 1 + random.nextInt(1 << random.nextInt(6)));
        int bottom = Math.min(grid.height(), top + 1 + random.nextInt(1 << random.nextInt(6)));
        for (int y = top; y < bottom; y++) {
            for (int x = left; x < right; x++) {
                grid.set(x, y, id);
            }
        }
    }
}
