package io.github.tilebits.nav;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilebits.collide.Body;
import io.github.tilebits.collide.PointProbeCollider;
import io.github.tilebits.support.Garbage;
import io.github.tilebits.support.Seeds;
import io.github.tilebits.terrain.Down;
import io.github.tilebits.terrain.TileGrid;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class CharacterPropertiesTest {
    private static final int SEEDS = Seeds.upTo(400);

    @Test
    void aPlainGaitPlaysAsTheLoopOfAGameThatOwnsItsSpeeds() {
        for (int seed = 0; seed < SEEDS; seed++) {
            Random random = new Random(seed);
            double run = random.nextDouble(0.5, 6);
            double jump = random.nextDouble(9);
            double gravity = random.nextDouble(0.1, 1);
            double fastestFall = random.nextDouble(2, 12);
            Down down = random.nextBoolean() ? Down.POSITIVE_Y : Down.NEGATIVE_Y;
            PointProbeCollider collider = collider(seed, down);
            Body body = new Body(0, 0, 10, 16);
            CharacterController hero =
                    new CharacterController(collider, body.copy(), Gait.of(run, jump, gravity, fastestFall));
            double speedY = 0;
            for (Press press : presses(random)) {
                speedY = Math.min(speedY + gravity, fastestFall);
                if (press.jump && body.isOnFloor()) {
                    speedY = -jump;
                }
                body.setDropping(press.climbing <= -0.5);
                collider.move(body, press.steering * run, down == Down.POSITIVE_Y ? speedY : -speedY);
                if (body.isOnFloor() || body.blockedY() != 0) {
                    speedY = 0;
                }
                press.play(hero);
                assertThat(hero.body()).as("seed %d", seed).hasToString(body.toString());
            }
        }
    }

    @Test
    void yUpMirrorsYDown() {
        for (int seed = 0; seed < SEEDS; seed++) {
            CharacterController hero = acrobat(seed, Down.POSITIVE_Y);
            CharacterController mirrored = acrobat(seed, Down.NEGATIVE_Y);
            for (Press press : presses(new Random(seed))) {
                press.play(hero);
                press.play(mirrored);
                assertThat(List.of(mirrored.body().x(), 0 - mirrored.body().centerY()))
                        .as("seed %d", seed)
                        .containsExactly(hero.body().x(), hero.body().centerY());
            }
        }
    }

    @Test
    void itNeverHangsInTheAirOrFallsThroughALaddersTop() {
        for (int seed = 0; seed < SEEDS; seed++) {
            CharacterController hero = acrobat(seed, Down.POSITIVE_Y);
            Body body = hero.body();
            for (Press press : presses(new Random(seed))) {
                double x = body.x();
                double y = body.y();
                boolean stood = hero.isOnFloor();
                press.play(hero);
                if (stood && body.x() == x && press.climbing > -0.5) {
                    assertThat(body.y()).as("seed %d", seed).isLessThanOrEqualTo(y);
                }
                if (hero.speedUp() < 0 && !hero.isClimbing()) {
                    assertThat(body.y()).as("seed %d", seed).isGreaterThan(y);
                }
            }
        }
    }

    @Test
    void aCopyThatIsRestoredBeforeEveryFramePlaysTheSame() {
        for (int seed = 0; seed < SEEDS; seed++) {
            Random random = new Random(seed);
            CharacterController hero = acrobat(seed, Down.POSITIVE_Y);
            CharacterController restored = acrobat(seed, Down.POSITIVE_Y);
            List<Press> others = presses(random);
            for (Press press : presses(random)) {
                others.get(random.nextInt(others.size())).play(restored);
                restored.noteJump(random.nextBoolean());
                if (random.nextInt(40) == 0) {
                    (random.nextBoolean() ? hero : restored).dash(5, 1, 4);
                }
                restored.copyFrom(hero);
                press.play(hero);
                press.play(restored);
                assertThat(restored.body())
                        .as("seed %d", seed)
                        .hasToString(hero.body().toString());
            }
            assertThat(restored.state).usingRecursiveComparison().isEqualTo(hero.state);
        }
    }

    @Test
    void itMakesNoGarbage() {
        CharacterController hero = acrobat(1, Down.POSITIVE_Y);
        Press[] presses = presses(new Random(1)).toArray(Press[]::new);
        FrameClock clock = new FrameClock(60);
        Runnable game = () -> {
            hero.placeAt(0, 0);
            for (Press press : presses) {
                hero.advance(clock, 0.02, press.steering, press.climbing, press.jump);
            }
        };
        assertThat(Garbage.bytesOnceWarm(game)).isZero();
    }

    private static CharacterController acrobat(int seed, Down down) {
        Random random = new Random(seed);
        Gait gait = Gait.of(random.nextDouble(1, 4), random.nextDouble(4, 7), 0.3, 9)
                .accelerating(random.nextDouble(0.1, 2), random.nextDouble(0.1, 1))
                .airJumps(random.nextInt(3))
                .cuttingJumpsTo(random.nextDouble(4))
                .coyoteTime(random.nextInt(8))
                .jumpBuffer(random.nextInt(8))
                .wallJumps(3, random.nextInt(8))
                .climbing(scattered(3 * seed + 2, 0.3, down), random.nextDouble(0.5, 3));
        Body body = Body.centeredAt(8, down == Down.POSITIVE_Y ? 8 : -8, random.nextInt(6, 20), random.nextInt(8, 24));
        return new CharacterController(collider(seed, down), body, gait);
    }

    private static PointProbeCollider collider(int seed, Down down) {
        return PointProbeCollider.platformer(scattered(3 * seed, 0.12, down), down)
                .oneWay(scattered(3 * seed + 1, 0.1, down))
                .stayInBounds(true)
                .build();
    }

    /** Open around the origin, and mirrored about it with y up. */
    private static TileGrid scattered(int seed, double share, Down down) {
        Random random = new Random(seed);
        TileGrid grid = new TileGrid(-8, -6, 16, 12, 16, 16);
        for (int y = -6; y < 6; y++) {
            for (int x = -8; x < 8; x++) {
                boolean isSolid = random.nextDouble() < share && (Math.abs(x) > 1 || Math.abs(y) > 1);
                grid.set(x, down == Down.POSITIVE_Y ? y : -y - 1, isSolid ? 1 : 0);
            }
        }
        return grid;
    }

    private static List<Press> presses(Random random) {
        List<Press> presses = new ArrayList<>();
        Press press = new Press(0, 0, false);
        while (presses.size() < 600) {
            press = new Press(
                    random.nextInt(12) == 0 ? stick(random) : press.steering,
                    random.nextInt(15) == 0 ? stick(random) : press.climbing,
                    press.jump ^ (random.nextInt(12) == 0));
            presses.add(press);
        }
        return presses;
    }

    private static double stick(Random random) {
        return random.nextBoolean() ? random.nextInt(-1, 2) : random.nextDouble(-1, 1);
    }

    private record Press(double steering, double climbing, boolean jump) {
        void play(CharacterController hero) {
            hero.step(steering, climbing, jump);
        }
    }
}
