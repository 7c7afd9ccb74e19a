package io.github.tilebits.collide;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilebits.support.PlainTerrain;
import io.github.tilebits.support.Seeds;
import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.Down;
import io.github.tilebits.terrain.Terrain;
import io.github.tilebits.terrain.TileGrid;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Neither the way round that a level lies nor how it is stored changes a move. */
class MoverSymmetryTest {
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void everySettingGivesTheSameMoves(boolean topDown) {
        Random random = new Random(6);
        for (int round = 0; round < Seeds.upTo(150); round++) {
            BitmapMask solid = RandomLevels.rough(random);
            BitmapMask ledges = RandomLevels.ledgesFor(solid, random);
            UnaryOperator<PointProbeCollider.Builder> options = RandomLevels.options(random);
            List<Scene> scenes = new ArrayList<>();
            for (Setting setting : Setting.some()) {
                Scene scene =
                        topDown ? new Scene(setting, solid).topDown() : new Scene(setting, solid, ledges).with(options);
                if (round % 2 == 0) {
                    scene.platform(solid.minX() + 30, solid.minY() + 90, 21, 5);
                }
                scenes.add(scene);
            }
            assertSameMoves(scenes, random, 6);
        }
    }

    @Test
    void tilesTheirStitchedMaskAndACallersOwnTerrainAgree() {
        Random random = new Random(7);
        for (int round = 0; round < Seeds.upTo(200); round++) {
            TileGrid grid = new TileGrid(-7, -5, 14, 12, random.nextInt(1, 20), random.nextInt(1, 20));
            TileGrid ledges = grid.copy();
            for (int i = 0; i < 45; i++) {
                (i % 3 == 0 ? ledges : grid).set(random.nextInt(-7, 7), random.nextInt(-5, 7), 1);
            }
            BitmapMask tile = Scene.full(grid.cellWidth(), grid.cellHeight());
            Down down = round % 2 == 0 ? Down.POSITIVE_Y : Down.NEGATIVE_Y;
            UnaryOperator<PointProbeCollider.Builder> options = RandomLevels.options(random);
            List<PointProbeCollider> colliders = new ArrayList<>();
            for (Terrain[] layers : new Terrain[][] {
                {grid, ledges},
                {
                    BitmapMask.stitch(grid, id -> id == 0 ? null : tile),
                    BitmapMask.stitch(ledges, id -> id == 0 ? null : tile)
                },
                {new PlainTerrain(grid), new PlainTerrain(ledges)}
            }) {
                colliders.add(options.apply(
                                PointProbeCollider.platformer(layers[0], down).oneWay(layers[1]))
                        .build());
            }
            Body body = new Body(0, 0, random.nextInt(2, 40) / 4.0, random.nextInt(2, 60) / 4.0);
            for (int i = 0; i < 100; i++) {
                double dx = RandomLevels.distance(random);
                double dy = RandomLevels.distance(random);
                Body start = body.copy();
                colliders.get(0).move(body, dx, dy);
                for (PointProbeCollider other : colliders.subList(1, 3)) {
                    Body twin = start.copy();
                    other.move(twin, dx, dy);
                    assertThat(outcome(twin))
                            .as("round %d, %s by (%s, %s)", round, start, dx, dy)
                            .isEqualTo(outcome(body));
                }
            }
        }
    }

    /** Bodies start anywhere, so some are buried, and every third is sparse. */
    static void assertSameMoves(List<Scene> scenes, Random random, int bodies) {
        BitmapMask level = scenes.get(0).solid;
        for (int body = 0; body < bodies; body++) {
            double x = level.minX() + random.nextInt(4 * level.width()) / 4.0;
            double y = level.minY() + random.nextInt(4 * level.height()) / 4.0;
            double width = random.nextInt(4, 64) / 4.0;
            double height = random.nextInt(4, 96) / 4.0;
            ProbeLayout probes = ProbeLayout.box((int) width, (int) height, random.nextInt(1, 5));
            boolean sparse = body % 3 == 2;
            List<Actor> actors = scenes.stream()
                    .map(scene -> sparse ? scene.body(x, y, probes) : scene.body(x, y, width, height))
                    .toList();
            for (int i = 0; i < 50; i++) {
                double dx = RandomLevels.distance(random);
                double dy = RandomLevels.distance(random) + 2;
                String what = (sparse ? "sparse " : "") + actors.get(0) + " by (" + dx + ", " + dy + ")";
                List<Object> expected = actors.get(0).move(dx, dy).state();
                for (int other = 1; other < actors.size(); other++) {
                    assertThat(actors.get(other).move(dx, dy).state())
                            .as("%s in %s", what, scenes.get(other).setting)
                            .isEqualTo(expected);
                }
            }
        }
    }

    private static List<Object> outcome(Body body) {
        return List.of(
                body.x(),
                body.y(),
                body.blockedX(),
                body.blockedY(),
                body.isOnFloor(),
                body.isOnCeiling(),
                body.isCrushed(),
                body.floorNormalX(),
                body.contactX(Side.FEET),
                body.contactY(Side.FEET));
    }
}
