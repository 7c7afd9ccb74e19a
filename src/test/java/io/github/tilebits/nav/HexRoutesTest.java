package io.github.tilebits.nav;

import static io.github.tilebits.nav.HexWorld.NO_WAY;
import static io.github.tilebits.support.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.github.tilebits.collide.Crowd;
import io.github.tilebits.collide.PointProbeCollider;
import io.github.tilebits.nav.HexWorld.Hex;
import io.github.tilebits.sight.HexSight;
import io.github.tilebits.support.Garbage;
import io.github.tilebits.support.Seeds;
import io.github.tilebits.terrain.CellVisitor;
import io.github.tilebits.terrain.GridLayout;
import io.github.tilebits.terrain.GridLayout.StaggerAxis;
import io.github.tilebits.terrain.GridLayout.StaggerIndex;
import io.github.tilebits.terrain.TileGrid;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Six-way steps against brute force, and what they refuse. */
class HexRoutesTest {
    private static final GridLayout POINTED = GridLayout.hexagonal(28, 32, 16, StaggerAxis.Y, StaggerIndex.ODD);

    private final Route route = new Route();

    @Test
    void fieldsFollowEditsAndGoals() {
        for (int seed = 0; seed < Seeds.upTo(80); seed++) {
            HexWorld world = new HexWorld(seed, 36);
            DistanceField field = new DistanceField(world.grid, world.rules);
            Map<Hex, Double> headStarts = new HashMap<>();
            for (int round = 0; round < 8; round++) {
                if (round % 4 == 0) {
                    field.clearGoals();
                    headStarts.clear();
                }
                if (round % 2 == 0) {
                    Hex goal = world.anyTile();
                    headStarts.put(goal, world.random.nextInt(9) / 2.0);
                    field.addGoal(goal.x(), goal.y(), headStarts.get(goal));
                }
                // A search that has only got part of the way is repaired too.
                field.distanceAt(world.anyTile().x(), world.anyTile().y());
                for (int i = world.random.nextInt(4); i > 0; i--) {
                    world.edit();
                }
                Map<Hex, Double> ends = new HashMap<>();
                headStarts.forEach(
                        (goal, start) -> world.endsFor(goal).forEach(end -> ends.merge(end, 0 - start, Math::min)));
                checkField(world, field, ends, "seed " + seed);
            }
        }
    }

    private static void checkField(HexWorld world, DistanceField field, Map<Hex, Double> ends, String name) {
        Map<Hex, Double> least = world.spread(ends, true);
        for (Hex tile : world.tiles) {
            double distance = least.getOrDefault(tile, NO_WAY);
            assertEquals(distance, field.distanceAt(tile.x(), tile.y()), name);
            Hex next = new Hex(field.nextX(tile.x(), tile.y()), field.nextY(tile.x(), tile.y()));
            double onward =
                    next.equals(tile) ? ends.getOrDefault(tile, NO_WAY) : world.stepCost(tile, next) + least.get(next);
            assertEquals(distance, onward, name);
        }
    }

    @Test
    void routesAndRangesAreTheCheapest() {
        for (int seed = 0; seed < Seeds.upTo(60); seed++) {
            HexWorld world = new HexWorld(seed, 48);
            TileNavigator navigator = new TileNavigator(world.grid, world.rules);
            for (int round = 0; round < 4 && !world.openTiles().isEmpty(); round++) {
                Hex from = world.anyTile();
                Map<Hex, Double> starts = new HashMap<>();
                world.nearest(world.openTiles(), world.x(from), world.y(from)).forEach(tile -> starts.put(tile, 0.0));
                Map<Hex, Double> least = world.spread(starts, false);
                for (int i = 0; i < 10; i++) {
                    Hex near = world.anyTile();
                    Hex to = i == 0 ? new Hex(near.x() - 40, near.y() + 9) : near;
                    checkRoute(world, navigator, from, to, least, "seed " + seed);
                }
                checkSight(world, navigator, from, least, "seed " + seed);
                int budget = world.random.nextInt(30);
                Map<Hex, Double> range = new HashMap<>();
                navigator.forEachInRange(
                        from.x(), from.y(), budget, (x, y) -> range.put(new Hex(x, y), navigator.costInRange(x, y)));
                least.values().removeIf(cost -> cost > budget || !world.isOpen(from));
                assertEquals(least, range, "seed " + seed);
                world.edit();
            }
        }
    }

    private void checkRoute(
            HexWorld world, TileNavigator navigator, Hex from, Hex to, Map<Hex, Double> least, String name) {
        Route.Outcome outcome = navigator.findTileRoute(from.x(), from.y(), to.x(), to.y(), route);
        assertEquals(least.containsKey(to) ? Route.Outcome.REACHED : Route.Outcome.NEAREST, outcome, name);
        assertEquals(cheapest(world, world.endsFor(to), least, world.x(to), world.y(to)), navigator.cost(), name);
        List<Hex> tiles = tilesOf(navigator);
        for (int i = 1; i < tiles.size(); i++) {
            assertEquals(navigator.costTo(i - 1) + world.stepCost(tiles.get(i - 1), tiles.get(i)), navigator.costTo(i));
            int point = route.size() - tiles.size() + i;
            assertEquals(world.x(tiles.get(i)), route.x(point), name);
            assertEquals(world.y(tiles.get(i)), route.y(point), name);
        }
        new TileNavigator(world.grid, world.rules).findTileRoute(from.x(), from.y(), to.x(), to.y(), route);
        String fresh = route.toString();
        navigator.findTileRoute(from.x(), from.y(), to.x(), to.y(), route);
        assertEquals(fresh, route.toString(), name);
    }

    private void checkSight(HexWorld world, TileNavigator navigator, Hex from, Map<Hex, Double> least, String name) {
        Hex target = world.anyTile();
        double[] at = world.pointIn(target);
        double range = world.random.nextInt(5) == 0 ? Double.POSITIVE_INFINITY : world.random.nextInt(200);
        HexSight sight = new HexSight(world.grid, world.layout);
        List<Hex> posts = world.tiles.stream()
                .filter(tile -> world.squared(tile, at[0], at[1]) <= range * range
                        && sight.canSeeTile(tile.x(), tile.y(), target.x(), target.y()))
                .toList();
        navigator.findRouteIntoSight(world.x(from), world.y(from), at[0], at[1], range, route);
        assertEquals(cheapest(world, posts, least, at[0], at[1]), navigator.cost(), name);
    }

    /** Of some ends or, if none can be reached, of the tiles that come nearest to a point. */
    private static double cheapest(HexWorld world, List<Hex> ends, Map<Hex, Double> least, double x, double y) {
        List<Hex> reached = ends.stream().filter(least::containsKey).toList();
        return (reached.isEmpty() ? world.nearest(List.copyOf(least.keySet()), x, y) : reached)
                .stream().mapToDouble(least::get).min().orElseThrow();
    }

    private static List<Hex> tilesOf(TileNavigator navigator) {
        List<Hex> tiles = new ArrayList<>();
        for (int i = 0; i < navigator.tileCount(); i++) {
            tiles.add(new Hex(navigator.tileX(i), navigator.tileY(i)));
        }
        return tiles;
    }

    @Test
    void routesAndSteeringBetweenAnyPixelsKeepOutOfWalls() {
        for (int seed = 0; seed < Seeds.upTo(600); seed++) {
            HexWorld world = new HexWorld(seed, 8);
            Hex start = world.anyTile();
            Hex goal = world.anyTile();
            DistanceField field = new DistanceField(world.grid, world.rules);
            field.addGoal(goal.x(), goal.y());
            if (!world.links.isEmpty() || !world.isOpen(goal) || field.distanceAt(start.x(), start.y()) == NO_WAY) {
                continue;
            }
            String name = "seed " + seed;
            double[] at = world.pointIn(start);
            double[] to = world.pointIn(goal);
            new TileNavigator(world.grid, world.rules).findRoute(at[0], at[1], to[0], to[1], route);
            checkLegs(world, to[0], to[1], name);
            field.findRoute(at[0], at[1], route);
            checkLegs(world, world.x(goal), world.y(goal), name);
            double speed = 0.5 + world.random.nextInt(30) * world.random.nextDouble();
            for (int frame = 0; field.steer(at[0], at[1], speed); frame++) {
                at[0] += field.moveX();
                at[1] += field.moveY();
                assertTrue(frame < 10_000 && world.isOpen(world.at(at[0], at[1])), name);
                assertTrue(Math.hypot(field.moveX(), field.moveY()) < speed + 1e-9, name);
            }
            assertTrue(world.squared(goal, at[0], at[1]) < 1e-9, name);
        }
    }

    private void checkLegs(HexWorld world, double endX, double endY, String name) {
        assertEquals(Route.Outcome.REACHED, route.outcome(), name);
        assertEquals(endX, route.x(route.size() - 1), name);
        assertEquals(endY, route.y(route.size() - 1), name);
        for (int i = 1; i < route.size(); i++) {
            for (double share = 0.01; share < 1; share += 0.02) {
                double x = route.x(i - 1) + share * (route.x(i) - route.x(i - 1));
                double y = route.y(i - 1) + share * (route.y(i) - route.y(i - 1));
                assertTrue(world.isOpen(world.at(x, y)), name);
            }
        }
    }

    @Test
    void fleeingTakesTheBestWayToSafety() {
        for (int seed = 0; seed < Seeds.upTo(80); seed++) {
            HexWorld world = new HexWorld(seed, 24);
            Hex threat = world.anyTile();
            DistanceField field = new DistanceField(world.grid, world.rules);
            field.addGoal(threat.x(), threat.y());
            int safe = world.random.nextInt(20);
            FleeField flee = new FleeField(field, safe);
            for (int round = 0; round < 3; round++, world.edit()) {
                Map<Hex, Double> worth = new HashMap<>();
                for (Hex tile : world.openTiles()) {
                    double distance = field.distanceAt(tile.x(), tile.y());
                    if (distance < safe) {
                        worth.put(tile, -1.5 * distance);
                        // A unit stops on the first safe tile, so those beyond are worth nothing.
                        for (HexWorld.Step step : world.stepsFrom(tile)) {
                            int cost = world.grid.get(step.to().x(), step.to().y());
                            worth.putIfAbsent(step.to(), -1.5 * (safe + cost));
                        }
                    }
                }
                checkFleeing(world, field, flee, safe, worth, "seed " + seed);
            }
        }
    }

    private static void checkFleeing(
            HexWorld world, DistanceField field, FleeField flee, int safe, Map<Hex, Double> worth, String name) {
        Map<Hex, Double> least = world.spread(worth, true);
        for (Hex tile : world.openTiles()) {
            Hex next = new Hex(flee.nextX(tile.x(), tile.y()), flee.nextY(tile.x(), tile.y()));
            if (field.distanceAt(tile.x(), tile.y()) >= safe) {
                assertEquals(tile, next, name);
            } else {
                double onward = next.equals(tile) ? worth.get(tile) : world.stepCost(tile, next) + least.get(next);
                assertEquals(least.get(tile), onward, name);
            }
        }
    }

    @Test
    void whatHasNoMeaningOnHexagonsIsRefused() {
        TileGrid grid = new TileGrid(9, 9, 16);
        StepRules rules = StepRules.sixWay(POINTED);
        assertRefused(() -> StepRules.sixWay(GridLayout.staggered(8, 8, StaggerAxis.X, StaggerIndex.ODD)), "hexagonal");
        assertRefused(() -> rules.bodyTiles(2), "1 on hexagons");
        Crowd crowd = new Crowd(PointProbeCollider.topDown(grid).build());
        assertRefused(() -> new CrowdNavigator(crowd, rules), "for hexagons");
        assertRefused(() -> new DistanceField(new TileGrid(1_000_000, 0, 2, 2, 1, 1), rules), "within the world");
        TileNavigator navigator = new TileNavigator(grid, rules.bodyTiles(1));
        assertThatThrownBy(() -> navigator.findRouteToRect(9, 9, 50, 50, 9, 9, route))
                .isInstanceOf(UnsupportedOperationException.class)
                .hasMessageContaining("hexagons");
        assertThatThrownBy(() -> navigator.findStraightRoute(9, 9, 50, 50, route))
                .isInstanceOf(UnsupportedOperationException.class)
                .hasMessageContaining("hexagons");
    }

    @Test
    void makesNoGarbageOnceWarm() {
        TileGrid grid = RouteLevel.scatter(new TileGrid(60, 60, 16), 0.1, new Random(1));
        DistanceField field = new DistanceField(grid, StepRules.sixWay(POINTED));
        FleeField flee = new FleeField(field, 12);
        TileNavigator navigator = new TileNavigator(grid, StepRules.sixWay(POINTED));
        CellVisitor visitor = (x, y) -> {};
        Runnable frames = () -> {
            for (int i = 0; i < 8; i++) {
                field.clearGoals();
                field.addGoal(25, 17 + i);
                field.steer(100, 100, 2);
                grid.set(25, 20, i & 1);
                field.findRoute(900, 900, route);
                flee.steer(650, 450, 2);
                navigator.findRoute(100, 100, 900, 900, route);
                navigator.findRouteIntoSight(100, 100, 900, 900, 200, route);
                navigator.forEachInRange(30, 30, 6, visitor);
            }
        };
        assertThat(Garbage.bytesOnceWarm(frames)).isZero();
    }
}
