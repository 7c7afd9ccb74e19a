package io.github.tilebits.nav.crowd;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import io.github.tilebits.collide.CrowdMember.Status;
import io.github.tilebits.nav.DistanceField;
import io.github.tilebits.nav.StepRules;
import io.github.tilebits.nav.crowd.Drill.Unit;
import io.github.tilebits.support.Seeds;
import io.github.tilebits.terrain.TileGrid;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** Set scenes whose tiles are as wide as their widest members, over a range of sizes and speeds. */
class CrowdScenesTest {
    @Test
    void twoExactlyHeadOnPass() {
        forEachCast(cast -> {
            Drill drill = new Drill(new TileGrid(20, 20, 16));
            drill.send(cast.add(drill, 60, 160), 260, 160);
            drill.send(cast.add(drill, 260, 160), 60, 160);
            drill.settle(drill.bound());
            assertThat(drill.squeezes).isZero();
        });
    }

    @Test
    void twoGroupsPassInACorridorThatEachFills() {
        forEachCast(cast -> {
            Drill drill = new Drill(new TileGrid(70, 5, cast.size));
            for (int i = 0; i < 40; i++) {
                int column = i / 5;
                double x = (8 + column * (1.25 + cast.seed % 3 * 0.25)) * cast.size;
                double y = (i % 5 + 0.5) * cast.size;
                drill.send(cast.add(drill, x, y), x + 40 * cast.size, y);
                drill.send(cast.add(drill, x + 40 * cast.size, y), x, y);
            }
            drill.settle(drill.bound());
        });
    }

    @Test
    void aQueueWindsThroughCorridorsOfOneTile() {
        forEachCast(cast -> {
            Drill drill = new Drill(windingCorridor(cast.size));
            drill.send(cast.fill(drill, 30, 6, 8), 22.5 * cast.size, 3.5 * cast.size);
            drill.settle(drill.bound());
            assertThat(drill.units).allMatch(unit -> unit.body.x() > 14 * cast.size);
        });
    }

    @Test
    void aQueueThatOnlyWantsWhatAFieldSaysWindsThroughThemToo() {
        forEachCast(cast -> {
            TileGrid level = windingCorridor(cast.size);
            DistanceField field = new DistanceField(level, StepRules.eightWay());
            field.addGoal(22, 3);
            Drill drill = new Drill(level);
            cast.fill(drill, 30, 6, 8);
            while (drill.steps < 6000 / cast.speed && !drill.units.isEmpty()) {
                for (Unit unit : drill.units) {
                    field.steer(unit.body.centerX(), unit.body.centerY(), unit.member.topSpeed());
                    unit.member.want(field.moveX(), field.moveY());
                }
                drill.step();
                drill.removeIf(unit -> unit.body.x() > 18 * cast.size);
            }
            assertThat(drill.units).isEmpty();
        });
    }

    @Test
    void manySpawnedOnOnePointGatherRoundAnother() {
        forEachCast(cast -> {
            Drill drill = new Drill(new TileGrid(40, 40, 16));
            for (int i = 0; i < 60; i++) {
                cast.add(drill, 100, 100);
            }
            drill.send(drill.units, 408, 408);
            drill.units.forEach(unit -> unit.tolerance = 7 * cast.size);
            drill.settle(drill.bound());
        });
    }

    @Test
    void twoPassInACorridorOfOneTile() {
        forEachCast(cast -> {
            int size = cast.size;
            Drill drill = new Drill(TileGrid.parse(size, "....#####....", ".............", "....#####...."));
            drill.send(cast.add(drill, 0.5 * size, 1.5 * size), 12.5 * size, 1.5 * size);
            drill.send(cast.add(drill, 12.5 * size, 1.5 * size), 0.5 * size, 1.5 * size);
            drill.settle(drill.bound());
        });
    }

    @Test
    void aGroupRestsAtAShutDoorAndGoesOnWhenItOpens() {
        forEachCast(cast -> {
            TileGrid level = new TileGrid(30, 12, cast.size);
            level.fillRect(12, 0, 1, 12, 1);
            Drill drill = new Drill(level);
            drill.send(cast.fill(drill, 12, 4, 4), 22.5 * cast.size, 6.5 * cast.size);
            drill.units.forEach(unit -> unit.expected = Status.NO_WAY);
            drill.units.forEach(unit -> unit.tolerance = 16 * cast.size);
            drill.settle(drill.bound());
            level.fillRect(12, 5, 1, 3, 0);
            drill.send(drill.units, 22.5 * cast.size, 6.5 * cast.size);
            drill.settle(drill.steps + drill.bound());
        });
    }

    @Test
    void aGatheringDrainsAsThoseAtItsGoalAreRemoved() {
        forEachCast(cast -> {
            Drill drill = new Drill(new TileGrid(40, 40, 16));
            drill.send(cast.fill(drill, 30, 6, 8), 300, 300);
            drill.settle(drill.bound());
            for (int step = 0; step < 4000 / cast.speed && !drill.units.isEmpty(); step++) {
                drill.removeIf(unit -> unit.distanceTo(300, 300) < 2);
                drill.step();
            }
            assertThat(drill.units).isEmpty();
        });
    }

    private static TileGrid windingCorridor(int tileSize) {
        return TileGrid.parse(
                tileSize,
                "......#.......#...........",
                "......#.#####.#...........",
                "......#.#...#.#...........",
                "........#.#.#.#...........",
                "......###.#...#...........",
                "......#...#####...........",
                "......#.###...#...........",
                "......#.....#.............");
    }

    private static void forEachCast(Consumer<Cast> scene) {
        for (int seed = 0; seed < Seeds.upTo(50); seed++) {
            Cast cast = new Cast(seed);
            assertThatCode(() -> scene.accept(cast)).as("seed " + seed).doesNotThrowAnyException();
        }
    }

    /** Who takes part. In a mixed cast, sizes and speeds vary down to 60% of its own. */
    private static final class Cast {
        final int seed;
        final int size;
        final double speed;
        private final Random random;

        Cast(int seed) {
            this.seed = seed;
            size = new int[] {12, 16, 10, 14}[seed % 4];
            speed = new double[] {1, 2, 1.5, 3, 0.7}[seed % 5];
            random = new Random(seed);
        }

        Unit add(Drill drill, double x, double y) {
            boolean isMixed = seed % 7 > 3;
            Unit unit = drill.add(x, y, isMixed ? Math.rint(size * random.nextDouble(0.6, 1)) : size);
            unit.member.setTopSpeed(speed * (isMixed ? random.nextDouble(0.6, 1) : 1));
            return unit;
        }

        /** Members on random tiles of the level's first columns and rows. */
        List<Unit> fill(Drill drill, int count, int columns, int rows) {
            List<Integer> tiles = new ArrayList<>();
            for (int tile = 0; tile < columns * rows; tile++) {
                tiles.add(tile);
            }
            Collections.shuffle(tiles, random);
            for (int tile : tiles.subList(0, count)) {
                int row = tile / columns;
                add(drill, (tile % columns + 0.5) * size, (row + 0.5) * size);
            }
            return drill.units;
        }
    }
}
