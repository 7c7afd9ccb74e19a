package io.github.tilebits.nav;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.github.tilebits.collide.Body;
import io.github.tilebits.collide.PointProbeCollider;
import io.github.tilebits.nav.TileWorld.Tile;
import io.github.tilebits.support.Seeds;
import io.github.tilebits.terrain.TileGrid;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Fields against a brute-force twin, through edits, changes of cost and changes of goals. */
class DistanceFieldPropertiesTest {
    private static final int SEEDS = Seeds.upTo(60);

    @Test
    void aRepairedFieldAnswersAsTheTwinAndAsANewField() {
        for (int seed = 0; seed < SEEDS; seed++) {
            Random random = new Random(seed);
            TileWorld world = new TileWorld(random, seed % 8 == 0 ? 40 : 20, true);
            TileGrid saved = world.grid.copy();
            DistanceField field = new DistanceField(world.grid, world.rules);
            Map<Tile, Long> goals = new LinkedHashMap<>();
            for (int round = 0; round < 40; round++) {
                for (int changes = round % 19 == 18 ? 300 : random.nextInt(1, 4); changes > 0; changes--) {
                    change(world, field, goals, random);
                }
                if (random.nextInt(20) == 0) {
                    world.grid.copyFrom(saved);
                }
                // Few questions leave the search part-way, and the next repair must cope with that.
                List<Tile> asked = round % 10 == 9 ? world.tiles() : List.of(world.randomTile());
                check(world, field, goals, asked, "seed " + seed + ", round " + round);
            }
        }
    }

    /** A first search without costs leaves some offers to other tiles, which the first repair may take away. */
    @Test
    void aFirstRepairMendsASearchThatHasPausedOnOpenGround() {
        for (int seed = 0; seed < 10 * SEEDS; seed++) {
            Random random = new Random(seed);
            TileWorld world = TileWorld.withoutCosts(random, 24);
            DistanceField field = new DistanceField(world.grid, world.rules);
            Map<Tile, Long> goals = new LinkedHashMap<>();
            for (int count = random.nextInt(1, 4); count > 0; count--) {
                Tile goal = world.randomTile();
                field.addGoal(goal.x(), goal.y());
                goals.put(goal, 0L);
            }
            Tile asked = world.randomTile();
            field.distanceAt(asked.x(), asked.y());
            for (int count = random.nextInt(8); count > 0; count--) {
                world.edit();
            }
            check(world, field, goals, world.tiles(), "seed " + seed);
        }
    }

    /** Tiles are read in blocks of 16, and a step can come or go that has only one end in a block that was read. */
    @Test
    void editsAtTheEdgeOfWhatWasReadAreFollowed() {
        for (int seed = 0; seed < 20 * SEEDS; seed++) {
            Random random = new Random(seed);
            TileGrid grid = RouteLevel.scatter(new TileGrid(20, 20, 16), 0.3, random);
            StepRules rules = seed % 2 == 0 ? StepRules.eightWay() : StepRules.fourWay();
            DistanceField field = new DistanceField(grid, rules);
            DistanceField fresh = new DistanceField(grid, rules);
            field.addGoal(12, 12);
            fresh.addGoal(12, 12);
            field.distanceAt(random.nextInt(10, 16), random.nextInt(10, 16));
            for (int edit = 0; edit < 6; edit++) {
                grid.set(random.nextInt(14, 18), random.nextInt(10, 18), random.nextInt(2));
            }
            for (int i = 0; i < 400; i++) {
                assertEquals(fresh.distanceAt(i % 20, i / 20), field.distanceAt(i % 20, i / 20), "seed " + seed);
            }
        }
    }

    @Test
    void aSteeredBodyAsLargeAsItsTilesArrivesExactly() {
        for (int seed = 0; seed < 4 * SEEDS; seed++) {
            Random random = new Random(seed);
            TileWorld world = new TileWorld(random, 24, false);
            DistanceField field = new DistanceField(world.grid, world.rules);
            Tile goal = world.randomTile();
            field.addGoal(goal.x(), goal.y());
            PointProbeCollider collider =
                    PointProbeCollider.topDown(world.grid).stayInBounds(true).build();
            for (int walk = 0; walk < 10; walk++) {
                Tile start = world.randomTile();
                if (Double.isFinite(field.distanceAt(start.x(), start.y()))) {
                    double size = world.grid.cellWidth() * (world.side - (walk % 2 == 0 ? 0 : random.nextDouble(0.9)));
                    Body body = new Body(world.centerX(start) - size / 2, world.centerY(start) - size / 2, size, size);
                    collider.move(body, random.nextDouble(-3, 3), 0);
                    collider.move(body, 0, random.nextDouble(-3, 3));
                    walk(field, collider, body, world, random.nextDouble(0.5, 7), "seed " + seed + ", walk " + walk);
                    assertThat(world.endsOf(Map.of(goal, 0L)).keySet())
                            .anyMatch(end ->
                                    Math.hypot(world.centerX(end) - body.centerX(), world.centerY(end) - body.centerY())
                                            < 1e-4);
                }
            }
        }
    }

    @Test
    void aSteeredPointNeverEntersAWall() {
        for (int seed = 0; seed < 4 * SEEDS; seed++) {
            Random random = new Random(seed);
            TileWorld world = new TileWorld(random, 24, false);
            DistanceField field = new DistanceField(world.grid, world.rules);
            Tile goal = world.randomTile();
            field.addGoal(goal.x(), goal.y());
            for (int walk = 0; walk < 10; walk++) {
                Tile start = world.randomTile();
                int tile = world.grid.cellWidth();
                double x = world.centerX(start) + tile * random.nextDouble(-0.5, 0.5);
                double y = world.centerY(start) + tile * random.nextDouble(-0.5, 0.5);
                double speed = tile * random.nextDouble(0.05, 1.5);
                for (int frame = 0; world.costAt(start) > 0 && field.steer(x, y, speed); frame++) {
                    assertTrue(Math.hypot(field.moveX(), field.moveY()) <= speed + 1e-9);
                    x += field.moveX();
                    y += field.moveY();
                    assertTrue(frame < 5000 && !world.grid.isSolidAt(x, y), "seed " + seed + ", frame " + frame);
                }
            }
        }
    }

    @Test
    void fleeingFollowsChangesAndEndsSafeWhereverThatIsWorthIt() {
        for (int seed = 0; seed < SEEDS; seed++) {
            Random random = new Random(seed);
            TileWorld world = new TileWorld(random, 16, true);
            DistanceField threat = new DistanceField(world.grid, world.rules);
            int safe = random.nextInt(30);
            FleeField flee = new FleeField(threat, safe);
            Map<Tile, Long> goals = new LinkedHashMap<>();
            for (int round = 0; round < 10; round++) {
                change(world, threat, goals, random);
                Map<Tile, Long> danger = world.distancesTo(goals);
                Map<Tile, Long> worth = new LinkedHashMap<>();
                for (Tile tile : world.tiles()) {
                    long distance = danger.getOrDefault(tile, TileWorld.NO_WAY);
                    long counted = distance < 70L * safe ? distance : 70L * safe + 99L * world.costAt(tile);
                    worth.put(tile, -(counted + counted / 2));
                }
                worth.keySet().removeIf(tile -> world.costAt(tile) == 0);
                Map<Tile, Long> best = world.distancesTo(worth);
                for (Tile tile : world.places()) {
                    boolean isSafe = danger.getOrDefault(tile, TileWorld.NO_WAY) >= 70L * safe;
                    assertTrue(isSafe
                            || !best.get(tile).equals(worth.get(tile))
                            || next(flee, tile).equals(tile));
                    Tile end = tile;
                    for (int steps = 0; !next(flee, end).equals(end); steps++) {
                        assertTrue(steps < 256 && danger.getOrDefault(end, TileWorld.NO_WAY) < 70L * safe);
                        Tile next = next(flee, end);
                        assertTrue(world.stepsFrom(end).stream()
                                .anyMatch(step -> step.to().equals(next)));
                        end = next;
                    }
                    assertTrue(worth.get(end) <= worth.get(tile), "seed " + seed);
                }
                FleeField fresh = new FleeField(fieldOf(world, goals), safe);
                world.tiles().forEach(tile -> assertEquals(next(fresh, tile), next(flee, tile)));
            }
        }
    }

    private static Tile next(FleeField flee, Tile tile) {
        return new Tile(flee.nextX(tile.x(), tile.y()), flee.nextY(tile.x(), tile.y()));
    }

    private static void walk(
            DistanceField field, PointProbeCollider collider, Body body, TileWorld world, double speed, String name) {
        Route route = new Route();
        field.findRoute(body.centerX(), body.centerY(), route);
        double allowed = 1.5 * (route.length() + 2 * world.grid.cellWidth()) / speed;
        for (int frame = 0; field.steer(body.centerX(), body.centerY(), speed); frame++) {
            collider.move(body, field.moveX(), field.moveY());
            assertTrue(frame < allowed, () -> name + ": " + body + " at " + speed + " on " + route + "\n" + world.grid);
        }
    }

    private static void change(TileWorld world, DistanceField field, Map<Tile, Long> goals, Random random) {
        int kind = goals.isEmpty() ? 0 : random.nextInt(24);
        if (kind < 3) {
            Tile goal = kind == 2 ? goals.keySet().iterator().next() : world.randomTile();
            long headStart =
                    kind == 0 ? 0 : random.nextLong(-1, 2) * random.nextLong(random.nextBoolean() ? 700 : 200_000);
            goals.put(goal, -headStart);
            field.addGoal(goal.x(), goal.y(), headStart / 70.0);
        } else if (kind < 5) {
            Tile goal = goals.keySet().iterator().next();
            goals.remove(goal);
            field.removeGoal(goal.x(), goal.y());
        } else if (kind == 5) {
            goals.clear();
            field.clearGoals();
        } else {
            world.edit();
        }
    }

    private static DistanceField fieldOf(TileWorld world, Map<Tile, Long> goals) {
        DistanceField field = new DistanceField(world.grid, world.rules);
        goals.forEach((goal, own) -> field.addGoal(goal.x(), goal.y(), -own / 70.0));
        return field;
    }

    private static void check(
            TileWorld world, DistanceField field, Map<Tile, Long> goals, List<Tile> asked, String name) {
        Map<Tile, Long> twin = world.distancesTo(goals);
        Map<Tile, Long> ends = world.endsOf(goals);
        DistanceField fresh = fieldOf(world, goals);
        for (Tile tile : asked) {
            Long units = twin.get(tile);
            assertEquals(
                    units == null ? Double.POSITIVE_INFINITY : units / 70.0,
                    field.distanceAt(tile.x(), tile.y()),
                    name);
            Tile next = new Tile(field.nextX(tile.x(), tile.y()), field.nextY(tile.x(), tile.y()));
            assertEquals(new Tile(fresh.nextX(tile.x(), tile.y()), fresh.nextY(tile.x(), tile.y())), next, name);
            if (units == null || units.equals(ends.get(tile))) {
                assertEquals(tile, next, name);
            } else {
                assertThat(world.stepsFrom(tile))
                        .as(name)
                        .anyMatch(step -> step.to().equals(next) && step.units() + twin.get(next) == units);
            }
        }
    }
}
