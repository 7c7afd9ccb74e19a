package io.github.tilebits.collide;

import static io.github.tilebits.collide.BodyResponse.BLOCK;
import static io.github.tilebits.collide.BodyResponse.CROSS;
import static io.github.tilebits.collide.BodyResponse.IGNORE;
import static io.github.tilebits.collide.BodyResponse.PUSH;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilebits.support.Seeds;
import io.github.tilebits.terrain.BitmapMask;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What holds after every move in a crowd of bodies that push each other. */
class BodySetGamesTest {
    private static final int SEEDS = Seeds.upTo(40);
    private static final int TURNS = 200;

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void nothingOverlapsOrTunnels(boolean withPlatforms) {
        for (int seed = 0; seed < 2 * SEEDS; seed++) {
            RandomCrowd crowd = new RandomCrowd(seed, Setting.AS_DRAWN, withPlatforms);
            List<Boolean> sides = sides(crowd);
            Random random = new Random(seed);
            for (int i = 0; i < TURNS; i++) {
                RandomCrowd.Turn turn = crowd.draw(random);
                crowd.play(turn);
                assertThat(faults(crowd))
                        .as("seed %d, turn %d: %s", seed, i, turn)
                        .isEmpty();
                assertThat(sides(crowd))
                        .as("seed %d, turn %d: %s", seed, i, turn)
                        .isEqualTo(sides);
            }
        }
    }

    private static List<Boolean> sides(RandomCrowd crowd) {
        return crowd.actors.stream()
                .map(actor -> actor.x() < RandomCrowd.WALL_X)
                .toList();
    }

    private static List<String> faults(RandomCrowd crowd) {
        List<String> faults = new ArrayList<>();
        for (Actor one : crowd.actors) {
            if (RandomLevels.overlaps(crowd.scene.solid, one.x(), one.y(), one.body.width(), one.body.height())) {
                faults.add(one + " is in the terrain");
            }
            if (crowd.platforms.isEmpty() && one.body.isCrushed()) {
                faults.add(one + " is crushed");
            }
            for (Actor other : crowd.actors) {
                if (!one.equals(other)
                        && one.body.owner() != CROSS
                        && other.body.owner() != CROSS
                        && one.overlaps(other)) {
                    faults.add(one + " is in " + other);
                }
            }
        }
        return faults;
    }

    @Test
    void bodiesInACorridorKeepTheirOrder() {
        for (int seed = 0; seed < SEEDS; seed++) {
            Random random = new Random(seed);
            Scene scene =
                    new Scene(Setting.AS_DRAWN).ground().block(-64, 70, 320, 14).withBodies();
            scene.with(builder -> builder.stayInBounds(true).cornerNudge(4));
            List<Actor> row = new ArrayList<>();
            for (int i = 0; i < 10; i++) {
                row.add(scene.member(
                        random.nextInt(4) == 0 ? BLOCK : PUSH, 20 * i, 88, random.nextInt(1, 64) / 4.0, 12));
            }
            for (int i = 0; i < TURNS; i++) {
                row.get(random.nextInt(10)).move(RandomLevels.distance(random), RandomLevels.distance(random));
                for (int k = 1; k < row.size(); k++) {
                    Actor left = row.get(k - 1);
                    assertThat(left.x() + left.body.width())
                            .as("seed %d, turn %d", seed, i)
                            .isLessThanOrEqualTo(row.get(k).x());
                }
            }
        }
    }

    @InEverySetting
    void everySettingAgrees(Setting setting) {
        for (int seed = 0; seed < SEEDS / 2; seed++) {
            RandomCrowd drawn = new RandomCrowd(seed, Setting.AS_DRAWN, seed % 2 == 0);
            RandomCrowd played = new RandomCrowd(seed, setting, seed % 2 == 0);
            Random random = new Random(seed);
            for (int i = 0; i < TURNS; i++) {
                RandomCrowd.Turn turn = drawn.draw(random);
                drawn.play(turn);
                played.play(turn);
                assertSame(played.state(), drawn.state(), "seed " + seed + ", turn " + i + ": " + turn);
            }
        }
    }

    @Test
    void aRollbackLeavesNoTrace() {
        for (int seed = 0; seed < SEEDS / 2; seed++) {
            RandomCrowd straight = new RandomCrowd(seed, Setting.AS_DRAWN, true);
            RandomCrowd rolled = new RandomCrowd(seed, Setting.AS_DRAWN, true);
            BodySnapshot bodies = new BodySnapshot();
            PlatformSnapshot platforms = new PlatformSnapshot();
            Random random = new Random(seed);
            for (int i = 0; i < TURNS; i++) {
                rolled.scene.bodies().saveTo(bodies);
                rolled.scene.platforms.saveTo(platforms);
                for (int guess = random.nextInt(4); guess > 0; guess--) {
                    rolled.play(rolled.draw(random));
                    rolled.scene.bodies().remove(rolled.actors.get(random.nextInt(rolled.actors.size())).body);
                }
                rolled.scene.bodies().restoreFrom(bodies);
                rolled.scene.platforms.restoreFrom(platforms);
                RandomCrowd.Turn turn = straight.draw(random);
                straight.play(turn);
                rolled.play(turn);
                assertSame(rolled.state(), straight.state(), "seed " + seed + ", turn " + i + ": " + turn);
            }
        }
    }

    @Test
    void aPreviewIsTheMoveAndChangesNothing() {
        for (int seed = 0; seed < SEEDS / 2; seed++) {
            RandomCrowd crowd = new RandomCrowd(seed, Setting.AS_DRAWN, true);
            Random random = new Random(seed);
            for (int i = 0; i < TURNS; i++) {
                RandomCrowd.Turn turn = crowd.draw(random);
                if (turn.kind() != RandomCrowd.Kind.MOVE) {
                    crowd.play(turn);
                    continue;
                }
                String where = "seed " + seed + ", turn " + i + ": " + turn;
                Actor actor = crowd.actors.get(turn.index());
                List<List<Object>> before = crowd.state();
                List<Object> foreseen = actor.preview(turn.dx(), turn.dy()).stateAmongBodies();
                assertSame(crowd.state(), before, where);
                crowd.play(turn);
                assertThat(actor.stateAmongBodies()).as(where).isEqualTo(foreseen);
            }
        }
    }

    @Test
    void bodiesThatAreIgnoredOrCrossedChangeNoMove() {
        for (int seed = 0; seed < 5 * SEEDS; seed++) {
            Random random = new Random(seed);
            BitmapMask level = RandomLevels.rough(random);
            BitmapMask ledges = RandomLevels.ledgesFor(level, random);
            UnaryOperator<PointProbeCollider.Builder> options = RandomLevels.options(random);
            Scene empty = new Scene(Setting.AS_DRAWN, level, ledges).with(options);
            Scene haunted =
                    new Scene(Setting.AS_DRAWN, level, ledges).with(options).withBodies();
            if (seed % 3 == 0) {
                empty.topDown();
                haunted.topDown();
            }
            for (int i = 0; i < 30; i++) {
                double x = level.minX() + random.nextDouble(120);
                haunted.member(i % 2 == 0 ? IGNORE : CROSS, x, level.minY() + random.nextDouble(120), 9.3, 12);
            }
            double x = level.minX() + random.nextDouble(100);
            double y = level.minY() + random.nextDouble(100);
            double width = random.nextDouble(2, 20);
            Actor alone = empty.body(x, y, width, 14);
            Actor among = haunted.member(IGNORE, x, y, width, 14);
            for (int i = 0; i < 60; i++) {
                double dx = RandomLevels.distance(random);
                double dy = RandomLevels.distance(random);
                assertThat(among.move(dx, dy).state())
                        .as("seed %d, move %d", seed, i)
                        .isEqualTo(alone.move(dx, dy).state());
            }
        }
    }

    private static void assertSame(List<List<Object>> actual, List<List<Object>> expected, String where) {
        for (int i = 0; i < expected.size(); i++) {
            assertThat(actual.get(i)).as("body %d, %s", i, where).isEqualTo(expected.get(i));
        }
    }
}
