package io.github.tilebits.nav;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.github.tilebits.collide.Body;
import io.github.tilebits.collide.PointProbeCollider;
import io.github.tilebits.nav.TileWorld.Step;
import io.github.tilebits.nav.TileWorld.Tile;
import io.github.tilebits.support.Seeds;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** The navigator against {@link TileWorld}, its brute-force twin. */
class TileNavigatorPropertiesTest {
    private final Route route = new Route();

    @Test
    void routesAreTheCheapestToTheNearestTileThroughEdits() {
        for (int seed = 0; seed < Seeds.upTo(250); seed++) {
            Random random = new Random(seed);
            TileWorld world = new TileWorld(random, seed % 5 == 0 ? 60 : 20, true);
            TileNavigator navigator = new TileNavigator(world.grid, world.rules);
            for (int round = 0; round < 8; round++) {
                world.edit();
                checkRoute(world, navigator, point(world, random), point(world, random), "seed " + seed);
            }
        }
    }

    @Test
    void aRangeHasEachTileWithinTheBudgetOnceAndCheapestFirst() {
        for (int seed = 0; seed < Seeds.upTo(200); seed++) {
            Random random = new Random(seed);
            TileWorld world = new TileWorld(random, 24, true);
            TileNavigator navigator = new TileNavigator(world.grid, world.rules);
            for (int round = 0; round < 4; round++) {
                world.edit();
                Tile start = world.randomTile();
                int budget = random.nextInt(random.nextBoolean() ? 1000 : 200_000);
                Map<Tile, Long> twin = world.distancesFrom(List.of(start));
                twin.values().removeIf(units -> units > budget);
                List<Long> costs = new ArrayList<>();
                navigator.forEachInRange(start.x(), start.y(), budget / 70.0, (x, y) -> {
                    costs.add(twin.remove(new Tile(x, y)));
                    assertEquals(costs.get(costs.size() - 1) / 70.0, navigator.costInRange(x, y));
                });
                assertEquals(Map.of(), twin);
                assertEquals(costs.stream().sorted().toList(), costs);
            }
        }
    }

    @Test
    void aStraightRouteIsClearAndCostsWhatItSaysAndNoMore() {
        int shortened = 0;
        for (int seed = 0; seed < Seeds.upTo(1500); seed++) {
            Random random = new Random(seed);
            TileWorld world = new TileWorld(random, 24, true);
            TileNavigator navigator = new TileNavigator(world.grid, world.rules);
            Tile from = world.randomTile();
            Tile to = world.randomTile();
            if (world.costAt(from) == 0) {
                continue;
            }
            Route.Outcome outcome = navigator.findRoute(
                    world.centerX(from), world.centerY(from), world.centerX(to), world.centerY(to), route);
            double stepped = navigator.cost();
            assertEquals(
                    outcome,
                    navigator.findStraightRoute(
                            world.centerX(from), world.centerY(from), world.centerX(to), world.centerY(to), route));
            double units = 0;
            for (int i = 1; i < route.size(); i++) {
                units += unitsOfLeg(
                        world,
                        placeAt(world, route.x(i - 1), route.y(i - 1)),
                        placeAt(world, route.x(i), route.y(i)),
                        navigator.isLinkTo(i));
            }
            assertEquals(units / 70, navigator.cost(), 1e-6, "seed " + seed);
            assertTrue(navigator.cost() <= stepped, "seed " + seed);
            shortened += navigator.cost() < stepped - 0.1 ? 1 : 0;
        }
        assertTrue(shortened > Seeds.upTo(1500) / 10, "shortened " + shortened);
    }

    @Test
    void aBodyThatFillsItsTilesArrivesWhetherOrNotItPlansInEveryFrame() {
        for (int seed = 0; seed < Seeds.upTo(2000); seed++) {
            Random random = new Random(seed);
            TileWorld world = new TileWorld(random, 20, false);
            TileNavigator navigator = new TileNavigator(world.grid, world.rules);
            Navigator planner = seed % 2 == 0 ? navigator : navigator::findStraightRoute;
            Tile start = world.randomTile();
            if (world.costAt(start) == 0) {
                continue;
            }
            int size = world.side * world.grid.cellWidth();
            Body body = new Body(world.centerX(start) - size / 2.0, world.centerY(start) - size / 2.0, size, size);
            for (int trip = 0; trip < 3; trip++) {
                walk(world, planner, body, point(world, random), random, "seed " + seed);
            }
        }
    }

    private void walk(TileWorld world, Navigator planner, Body body, double[] to, Random random, String name) {
        PointProbeCollider collider = PointProbeCollider.topDown(world.grid).build();
        double speed = random.nextDouble(0.5, 4);
        boolean plansAgain = random.nextBoolean();
        planner.findRoute(body.centerX(), body.centerY(), to[0], to[1], route);
        for (int i = 1; i < route.size(); i++) {
            assertTrue(highestCost(world, route.x(i - 1), route.y(i - 1), route.x(i), route.y(i), null) > 0, name);
        }
        double allowed = 2 * (route.length() + 2 * world.grid.cellWidth()) / speed;
        Walker walker = new Walker();
        walker.follow(route);
        for (int frame = 0; !walker.hasArrived(); frame++) {
            walker.advanceFrom(body.centerX(), body.centerY(), speed);
            collider.move(body, walker.x() - body.centerX(), walker.y() - body.centerY());
            if (plansAgain) {
                planner.findRoute(body.centerX(), body.centerY(), to[0], to[1], route);
                walker.follow(route);
            }
            assertTrue(
                    frame < allowed,
                    () -> name + " " + plansAgain + ": " + body + " at " + speed + " on " + route + "\n" + world.grid);
        }
        assertEquals(route.shortfall(), Math.hypot(body.centerX() - to[0], body.centerY() - to[1]), 0.01, name);
    }

    private void checkRoute(TileWorld world, TileNavigator navigator, double[] from, double[] to, String name) {
        Route.Outcome outcome = navigator.findRoute(from[0], from[1], to[0], to[1], route);
        Route fresh = new Route();
        new TileNavigator(world.grid, world.rules).findRoute(from[0], from[1], to[0], to[1], fresh);
        assertEquals(fresh.toString(), route.toString(), name);
        List<Tile> open =
                world.tiles().stream().filter(tile -> world.costAt(tile) > 0).toList();
        assertEquals(open.isEmpty(), outcome == Route.Outcome.NONE, name);
        if (open.isEmpty()) {
            return;
        }
        List<Tile> starts = nearest(world, open, from);
        Map<Tile, Long> twin = world.distancesFrom(starts);
        Tile goal = new Tile(world.grid.tileXAt(to[0]), world.grid.tileYAt(to[1]));
        Tile own = placeAt(world, to[0], to[1]);
        List<Tile> ends = new ArrayList<>(open.contains(own) ? List.of(own) : world.standIns(goal, to[0], to[1]));
        ends.retainAll(twin.keySet());
        if (ends.isEmpty()) {
            ends = world.nearest(twin.keySet(), to[0], to[1]);
        }
        assertEquals(ends.stream().mapToLong(twin::get).min().orElseThrow() / 70.0, navigator.cost(), name);
        Tile tile = new Tile(navigator.tileX(0), navigator.tileY(0));
        assertTrue(starts.contains(tile), name);
        for (int i = 1; i < navigator.tileCount(); i++) {
            Tile next = new Tile(navigator.tileX(i), navigator.tileY(i));
            assertTrue(world.stepsFrom(tile).contains(new Step(tile, next, twin.get(next) - twin.get(tile))), name);
            assertEquals(twin.get(next) / 70.0, navigator.costTo(i), name);
            tile = next;
        }
        assertTrue(ends.contains(tile), name);
        assertEquals(List.of(from[0], from[1]), List.of(route.x(0), route.y(0)), name);
        assertEquals(!open.contains(placeAt(world, from[0], from[1])), route.startedInside(), name);
        int last = route.size() - 1;
        assertEquals(Math.hypot(route.x(last) - to[0], route.y(last) - to[1]), route.shortfall(), 1e-9, name);
        boolean fits = highestCost(world, to[0], to[1], to[0], to[1], null) > 0;
        assertEquals(fits && tile.equals(placeAt(world, to[0], to[1])), outcome == Route.Outcome.REACHED, name);
    }

    private static double unitsOfLeg(TileWorld world, Tile from, Tile to, boolean isLink) {
        boolean isStep = Math.abs(from.x() - to.x()) <= 1 && Math.abs(from.y() - to.y()) <= 1;
        List<Step> steps = world.stepsFrom(from).stream()
                .filter(step -> step.to().equals(to))
                .toList();
        if (isLink || (isStep && world.diagonals)) {
            return steps.stream().mapToLong(Step::units).min().orElseThrow();
        }
        int highest = highestCost(
                world, world.centerX(from), world.centerY(from), world.centerX(to), world.centerY(to), from);
        assertTrue(highest > 0);
        return 70 * Math.hypot(from.x() - to.x(), from.y() - to.y()) * highest;
    }

    /** Over the places that the body overlaps at many points along a leg. It is 0 if one is blocked. */
    private static int highestCost(TileWorld world, double x0, double y0, double x1, double y1, Tile except) {
        Map<Tile, Integer> costs = new HashMap<>();
        int size = world.grid.cellWidth();
        int samples = 1 + (int) (Math.pow(Math.hypot(x1 - x0, y1 - y0) / size + 2, 2));
        for (int i = 0; i <= samples; i++) {
            double u = (x0 + (x1 - x0) * i / samples) / size - world.side / 2.0;
            double v = (y0 + (y1 - y0) * i / samples) / size - world.side / 2.0;
            for (int x = (int) Math.floor(u + 1e-9); x < u + 1 - 1e-9; x++) {
                for (int y = (int) Math.floor(v + 1e-9); y < v + 1 - 1e-9; y++) {
                    costs.computeIfAbsent(new Tile(x, y), world::costAt);
                }
            }
        }
        costs.remove(except);
        return costs.containsValue(0)
                ? 0
                : costs.values().stream().max(Integer::compare).orElseThrow();
    }

    private static List<Tile> nearest(TileWorld world, Collection<Tile> tiles, double[] point) {
        Tile own = placeAt(world, point[0], point[1]);
        return tiles.contains(own) ? List.of(own) : world.nearest(tiles, point[0], point[1]);
    }

    private static Tile placeAt(TileWorld world, double x, double y) {
        double back = (world.side - 1) / 2.0;
        return new Tile((int) Math.floor(x / world.grid.cellWidth() - back), (int)
                Math.floor(y / world.grid.cellHeight() - back));
    }

    /** A centre, or a pixel that may be off the grid. */
    private static double[] point(TileWorld world, Random random) {
        Tile tile = world.randomTile();
        int reach = random.nextBoolean() ? 0 : 30;
        return new double[] {
            world.centerX(tile) + random.nextInt(-reach, reach + 1),
            world.centerY(tile) + random.nextInt(-reach, reach + 1)
        };
    }
}
