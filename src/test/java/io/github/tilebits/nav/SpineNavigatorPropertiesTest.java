package io.github.tilebits.nav;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilebits.sight.RayCaster;
import io.github.tilebits.support.Grids;
import io.github.tilebits.support.Seeds;
import io.github.tilebits.terrain.TileGrid;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Random spines on random levels, with ends at cell centres, where lines often graze corners, and anywhere. */
class SpineNavigatorPropertiesTest {
    private static final int SIDE = 12;
    private static final int TILE = 4;

    private final Random random = new Random(5);
    private final Route route = new Route();
    private final Route other = new Route();

    private TileGrid level() {
        TileGrid grid = new TileGrid(SIDE, SIDE, TILE);
        for (int wall = random.nextInt(50); wall > 0; wall--) {
            grid.set(random.nextInt(SIDE), random.nextInt(SIDE), 1);
        }
        return grid;
    }

    private double[] openPoint(TileGrid grid, boolean centred) {
        while (true) {
            double x = TILE * (centred ? random.nextInt(SIDE) + 0.5 : random.nextDouble(SIDE));
            double y = TILE * (centred ? random.nextInt(SIDE) + 0.5 : random.nextDouble(SIDE));
            if (!grid.isSolidAt(x, y)) {
                return new double[] {x, y};
            }
        }
    }

    private Spine spine(TileGrid grid) {
        int size = 1 + random.nextInt(25);
        double[] xy = new double[2 * size];
        IntStream.Builder links = IntStream.builder();
        RayCaster rays = new RayCaster(grid);
        for (int node = 0; node < size; node++) {
            System.arraycopy(openPoint(grid, true), 0, xy, 2 * node, 2);
            for (int to = 0; to < node; to++) {
                if (random.nextBoolean() && rays.canSee(xy[2 * node], xy[2 * node + 1], xy[2 * to], xy[2 * to + 1])) {
                    links.add(node).add(to);
                }
            }
        }
        return Spine.branching(xy, links.build().toArray());
    }

    private static Route.Outcome plan(Navigator navigator, double[] from, double[] to, Route out) {
        return navigator.findRoute(from[0], from[1], to[0], to[1], out);
    }

    @Test
    void legsAreClearAndAnswersIgnoreHistory() {
        for (int round = 0; round < Seeds.upTo(400); round++) {
            TileGrid grid = level();
            Spine spine = spine(grid);
            Navigator navigator = new SpineNavigator(grid, spine);
            RayCaster rays = new RayCaster(grid);
            for (int query = 0; query < 20; query++) {
                double[] from = openPoint(grid, random.nextBoolean());
                double[] to = {random.nextDouble(-4, 52), random.nextDouble(-4, 52)};
                plan(navigator, from, to, route);
                for (int i = 1; i < route.size(); i++) {
                    assertThat(rays.canSee(route.x(i - 1), route.y(i - 1), route.x(i), route.y(i)))
                            .as("leg %s of %s", i, route)
                            .isTrue();
                }
                plan(new SpineNavigator(grid, spine), from, to, other);
                assertThat(route.toString()).isEqualTo(other.toString());
                Grids.toggleRandomTile(random, grid);
            }
        }
    }

    @Test
    void isNoLongerThanClassicAndLeavesOnceTheGoalIsInSight() {
        for (int round = 0; round < Seeds.upTo(400); round++) {
            TileGrid grid = level();
            Spine spine = spine(grid);
            RayCaster rays = new RayCaster(grid);
            Navigator navigator = new SpineNavigator(grid, spine).withShortcuts(Double.POSITIVE_INFINITY);
            for (int query = 0; query < 20; query++) {
                double[] from = openPoint(grid, query % 2 == 0);
                double[] to = openPoint(grid, query % 2 == 0);
                if (plan(SpineNavigator.classic(rays, spine), from, to, other) == Route.Outcome.NONE) {
                    continue;
                }
                assertThat(plan(navigator, from, to, route)).as("%s", other).isEqualTo(Route.Outcome.REACHED);
                assertThat(route.length()).as("%s", route).isLessThan(other.length() + 0.02);
                int exit = route.size() - 2;
                if (exit >= 2 && isNode(spine, exit - 1) && query % 2 == 1) {
                    for (double along = 0; along < 0.9; along += 0.1) {
                        double x = route.x(exit - 1) + along * (route.x(exit) - route.x(exit - 1));
                        double y = route.y(exit - 1) + along * (route.y(exit) - route.y(exit - 1));
                        boolean atExit = Math.hypot(x - route.x(exit), y - route.y(exit)) < 0.1;
                        assertThat(atExit || !rays.canSee(x, y, to[0], to[1]))
                                .as("%s", route)
                                .isTrue();
                    }
                }
            }
        }
    }

    private boolean isNode(Spine spine, int point) {
        return IntStream.range(0, spine.size())
                .anyMatch(node -> spine.x(node) == route.x(point) && spine.y(node) == route.y(point));
    }

    @Test
    void planningAnewOnTheSpineShortensTheRouteByEachStep() {
        Walker walker = new Walker();
        for (int round = 0; round < Seeds.upTo(3000); round++) {
            TileGrid grid = level();
            Spine spine = spine(grid);
            Navigator navigator = new SpineNavigator(grid, spine).withShortcuts(Double.POSITIVE_INFINITY);
            double[] from = openPoint(grid, round % 2 == 0);
            double[] to = openPoint(grid, round % 2 == 0);
            boolean covered =
                    plan(SpineNavigator.classic(new RayCaster(grid), spine), from, to, other) != Route.Outcome.NONE;
            double speed = 0.1 + random.nextDouble(1.5);
            plan(navigator, from, to, route);
            for (int tick = 0; route.length() > 0.02; tick++) {
                String before = route.toString();
                double most = Math.max(0, route.length() - speed) + 0.03;
                walker.follow(route);
                walker.advance(speed);
                navigator.findRoute(walker.x(), walker.y(), to[0], to[1], route);
                assertThat(!covered || (route.length() <= most && route.outcome() == Route.Outcome.REACHED))
                        .as("%s, then %s", before, route)
                        .isTrue();
                assertThat(tick * speed).as("%s, then %s", before, route).isLessThan(400);
            }
        }
    }

    @Test
    void bodiesKeepClear() {
        Walker walker = new Walker();
        for (int round = 0; round < Seeds.upTo(300); round++) {
            TileGrid grid = level();
            Spine spine = spine(grid);
            double half = 0.25 + random.nextInt(8) / 4.0;
            boolean box = round % 2 == 0;
            Navigator navigator = box
                    ? SpineNavigator.forBox(grid, spine, 2 * half, 2 * half)
                    : SpineNavigator.forCircle(grid, spine, half);
            for (int query = 0; query < 5; query++) {
                Grids.toggleRandomTile(random, grid);
                plan(navigator, openPoint(grid, true), openPoint(grid, false), route);
                walker.follow(route);
                walker.advance(route.size() < 2 ? 0 : Math.hypot(route.x(1) - route.x(0), route.y(1) - route.y(0)));
                for (; !walker.hasArrived(); walker.advance(0.3)) {
                    assertThat(clearance(grid, walker.x(), walker.y(), box)).isGreaterThan(half - 0.004);
                }
            }
        }
    }

    private static double clearance(TileGrid grid, double x, double y, boolean box) {
        double least = Math.min(Math.min(x, y), SIDE * TILE - Math.max(x, y));
        for (int cell = 0; cell < SIDE * SIDE; cell++) {
            int column = cell % SIDE;
            int row = cell / SIDE;
            if (grid.isSolid(column, row)) {
                double dx = Math.max(0, Math.abs(x - (column + 0.5) * TILE) - TILE / 2.0);
                double dy = Math.max(0, Math.abs(y - (row + 0.5) * TILE) - TILE / 2.0);
                least = Math.min(least, box ? Math.max(dx, dy) : Math.hypot(dx, dy));
            }
        }
        return least;
    }
}
