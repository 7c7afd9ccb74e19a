package io.github.tilebits.collide;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.Down;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** However a move is sped up, it must end exactly as it does a pixel at a time with no patch. */
class ShortcutsTest {
    private static final int LEVELS = 500;
    private static final int MOVES = 300;

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aMoveEqualsPlainStepping(boolean sparse) {
        for (int seed = 0; seed < LEVELS; seed++) {
            Random random = new Random(seed);
            BitmapMask level = seed % 3 == 0 ? RandomLevels.rough(random) : hills(random);
            Hull hull = new Hull(surroundings(level, random));
            Rules rules = rules(random);
            Mover mover = new Mover(hull, rules, new Touch(hull), new Escape(hull, rules));
            Body body = body(sparse, random);
            for (int i = 0; i < MOVES; i++) {
                if (i % 30 == 0) {
                    body.setPosition(level.minX() + random.nextInt(100), level.minY() + random.nextInt(100));
                }
                if (random.nextInt(20) == 0) {
                    level.fillRect((int) body.x() + random.nextInt(-9, 40), (int) body.y() + random.nextInt(30), 2, 2);
                }
                long dx = distance(random);
                long dy = random.nextInt(4) == 0 ? distance(random) : Math.abs(distance(random));
                body.setDropping(random.nextInt(20) == 0);
                String start = body.toString();
                Body stepped = body.copy();
                stepped.clearContacts();
                play(hull, stepped, () -> mover.moveInSteps(stepped, dx, dy));
                play(hull, body, () -> mover.move(body, dx, dy));
                assertThat(state(body))
                        .as("seed %d: %s by %d, %d", seed, start, dx, dy)
                        .isEqualTo(state(stepped));
            }
        }
    }

    @Test
    void aRememberedFloorGivesWayToEditsAndToOtherLevels() {
        BitmapMask level = new BitmapMask(200, 100);
        level.fillRect(0, 50, 200, 1);
        BitmapMask walled = level.copy();
        walled.fillRect(30, 0, 1, 50);
        PointProbeCollider collider =
                PointProbeCollider.platformer(level, Down.POSITIVE_Y).build();
        Body body = new Body(10, 40, 10, 10);
        collider.move(body, 2, 1);
        PointProbeCollider.platformer(walled, Down.POSITIVE_Y).build().move(body, 20, 1);
        assertThat(body.x()).isEqualTo(20);

        collider.move(body, 2, 1);
        level.eraseRect(0, 50, 200, 1);
        collider.move(body, 2, 1);
        assertThat(body.y()).isEqualTo(41);
    }

    @Test
    void aLowBodyWalksUnderALedgeWithOrWithoutShortcuts() {
        for (double distance : new double[] {20, 100}) {
            Scene scene = new Scene(Setting.AS_DRAWN).ground().ledge(10, 96, 200, 1);
            scene.with(builder -> builder.maxSlopeDegrees(80));
            scene.body(0, 99, 8, 1).move(distance, 1).isAt(distance, 99);
        }
    }

    private static void play(Hull hull, Body body, Runnable move) {
        hull.load(body);
        hull.world.refresh(null);
        move.run();
        hull.store(body);
    }

    private static List<Object> state(Body body) {
        List<Object> state = new ArrayList<>(List.of(body.x(), body.y(), body.blockedX(), body.blockedY()));
        state.addAll(List.of(body.isOnFloor(), body.isOnCeiling(), body.isCrushed(), body.floorNormalX()));
        for (Side side : Side.values()) {
            state.addAll(Arrays.asList(body.contactX(side), body.contactY(side), body.contactPlatform(side)));
        }
        return state;
    }

    private static BitmapMask hills(Random random) {
        BitmapMask mask = new BitmapMask(random.nextInt(-100, 0), random.nextInt(-100, 0), 160, 160);
        double surface = 110;
        double slope = 0;
        for (int x = 0; x < mask.width(); x++) {
            if (random.nextInt(10) == 0) {
                slope = random.nextInt(-6, 7) / (random.nextInt(5) == 0 ? 2.0 : 6.0);
            }
            surface = Math.max(60, Math.min(155, surface + slope));
            mask.fillRect(mask.minX() + x, mask.minY() + (int) surface, 1, 100);
        }
        return mask;
    }

    private static Surroundings surroundings(BitmapMask level, Random random) {
        Platforms platforms = new Platforms();
        for (int i = random.nextInt(-2, 3); i > 0; i--) {
            platforms.add(Scene.full(20, 3), level.minX() + random.nextInt(128), level.minY() + random.nextInt(128));
        }
        BitmapMask ledges = random.nextInt(3) == 0 ? RandomLevels.ledgesFor(level, random) : null;
        int down = random.nextInt(5) == 0 ? -1 : 1;
        return new Surroundings(down, Fence.around(level, down), level, ledges, platforms);
    }

    private static Rules rules(Random random) {
        return random.nextBoolean()
                ? new Rules(true, 4, 4, 50, 0, 8)
                : new Rules(
                        random.nextInt(8) > 0,
                        random.nextInt(9),
                        random.nextInt(9),
                        random.nextInt(81),
                        random.nextInt(5),
                        8);
    }

    private static Body body(boolean sparse, Random random) {
        return sparse
                ? new Body(0, 0, ProbeLayout.box(random.nextInt(2, 30), random.nextInt(2, 34), random.nextInt(2, 6)))
                : new Body(0, 0, random.nextInt(1, 80) / 2.0, random.nextInt(1, 70) / 2.0);
    }

    private static long distance(Random random) {
        return Fixed.of(random.nextBoolean() ? RandomLevels.distance(random) : random.nextDouble(-9, 9));
    }
}
