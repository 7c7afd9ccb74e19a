package io.github.tilebits.nav;

import static io.github.tilebits.support.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilebits.collide.Body;
import io.github.tilebits.collide.Platform;
import io.github.tilebits.collide.Platforms;
import io.github.tilebits.collide.PointProbeCollider;
import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.Down;
import io.github.tilebits.terrain.TileGrid;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CharacterControllerTest {
    private static final Gait PLAIN = Gait.of(2, 5, 0.25, 8);

    /** A floor at y = 16 that ends at x = 160. */
    private final TileGrid level = TileGrid.parse(16, "..........", "##########");

    private final PointProbeCollider collider =
            PointProbeCollider.platformer(level, Down.POSITIVE_Y).build();
    private final Body body = new Body(20, 0, 10, 16);

    @Test
    void speedChangesByTheAccelerationOfTheGroundOrTheAir() {
        CharacterController hero = standing(PLAIN.accelerating(0.5, 0.125));
        play(hero, 3, 1, false);
        assertThat(body.x()).isEqualTo(23);
        play(hero, 5, 1, false);
        assertThat(hero.speedX()).isEqualTo(2);
        hero.step(1, 0, true);
        play(hero, 4, -1, true);
        assertThat(hero.speedX()).isEqualTo(1.5);
    }

    @Test
    void aWallTakesTheMomentum() {
        level.set(3, 0, 1);
        CharacterController hero = standing(PLAIN.accelerating(0.25, 0.25));
        play(hero, 30, 1, false);
        hero.step(-1, 0, false);
        assertThat(body.x()).isEqualTo(37.75);
    }

    @ParameterizedTest
    @CsvSource({"1, 14", "5, 31.5", "30, 52.5"})
    void aJumpIsAsHighAsTheButtonIsLong(int framesHeld, double height) {
        CharacterController hero = standing(PLAIN.cuttingJumpsTo(2));
        double top = 0;
        for (int frame = 0; frame < 30; frame++) {
            hero.step(0, 0, frame < framesHeld);
            top = Math.min(top, body.y());
        }
        assertThat(-top).isEqualTo(height);
    }

    @Test
    void eachAirJumpTakesAPressAndTheFloorGivesThemBack() {
        CharacterController hero = standing(PLAIN.airJumps(2));
        for (int round = 0; round < 2; round++) {
            for (int press = 0; press < 4; press++) {
                hero.step(0, 0, true);
                assertThat(hero.speedUp() == 5).isEqualTo(press < 3);
                hero.step(0, 0, true);
                assertThat(hero.speedUp()).isLessThan(5);
                hero.step(0, 0, false);
            }
            play(hero, 100, 0, false);
        }
    }

    @ParameterizedTest
    @CsvSource({"0, 1, false", "4, 1, true", "4, 4, true", "4, 5, false"})
    void coyoteTimeLastsItsFrames(int frames, int late, boolean jumps) {
        CharacterController hero = standing(PLAIN.coyoteTime(frames));
        while (hero.isOnFloor()) {
            hero.step(1, 0, false);
        }
        play(hero, late - 1, 1, false);
        hero.step(1, 0, true);
        assertThat(hero.speedUp() == 5).isEqualTo(jumps);
    }

    @Test
    void coyoteTimeGivesNoSecondJump() {
        CharacterController hero = standing(PLAIN.coyoteTime(10));
        hero.step(0, 0, true);
        hero.step(0, 0, false);
        hero.step(0, 0, true);
        assertThat(hero.speedUp()).isEqualTo(4.5);
    }

    @ParameterizedTest
    @CsvSource({"0, 0, true", "0, 1, false", "4, 4, true", "4, 5, false"})
    void aBufferKeepsAnEarlyPressForItsFrames(int frames, int early, boolean jumps) {
        CharacterController hero = standing(PLAIN.jumpBuffer(frames));
        hero.placeAt(20, -13.5); // lands in the tenth frame
        for (int frame = 0; frame <= 10; frame++) {
            hero.step(0, 0, frame == 10 - early);
        }
        assertThat(hero.speedUp() == 5).isEqualTo(jumps);
    }

    @Test
    void withABufferAHeldButtonJumpsOnce() {
        CharacterController hero = standing(PLAIN.jumpBuffer(4));
        play(hero, 60, 0, true);
        assertThat(hero.isOnFloor()).isTrue();
    }

    @Test
    void aWallJumpGoesAwayFromTheWallAndKeepsTheAirJump() {
        level.set(3, 0, 1);
        CharacterController hero = standing(PLAIN.wallJumps(3, 4).airJumps(1));
        hero.placeAt(38, -8);
        hero.step(0, 0, true);
        play(hero, 4, 1, false);
        assertThat(body.x()).isEqualTo(23);
        hero.step(1, 0, true);
        assertThat(List.of(hero.speedX(), hero.speedUp())).containsExactly(2.0, 5.0);
    }

    @Test
    void aKnockBackOverridesTheButtonsForItsFrames() {
        CharacterController hero = standing(PLAIN.cuttingJumpsTo(0).coyoteTime(20));
        hero.launch(4, 3, 5);
        play(hero, 5, -1, false);
        assertThat(body.x()).isEqualTo(40);
        hero.step(-1, 0, true);
        assertThat(List.of(hero.speedX(), hero.speedUp())).containsExactly(-2.0, 1.5);
    }

    @Test
    void aDashIsLevelAndThenFalls() {
        CharacterController hero = standing(PLAIN);
        hero.placeAt(20, -40);
        hero.dash(6, 0, 10);
        play(hero, 11, 0, false);
        assertThat(List.of(body.x(), body.y())).containsExactly(80.0, -39.75);
    }

    @Test
    void aLiftCarriesItAndIsDrawnSmoothly() {
        Platforms platforms = new Platforms();
        BitmapMask deck = new BitmapMask(48, 4);
        deck.fillRect(0, 0, 48, 4);
        Platform lift = platforms.add(deck, 0, 16);
        PointProbeCollider among = PointProbeCollider.platformer(new BitmapMask(0, 0), Down.POSITIVE_Y)
                .platforms(platforms)
                .build();
        CharacterController hero = new CharacterController(among, body, PLAIN);
        FrameClock clock = new FrameClock(64);
        for (int shown = 1; shown <= 40; shown++) {
            for (int due = clock.advance(1 / 256.0); due > 0; due--) {
                among.movePlatform(lift, 1, 3, List.of(body));
                hero.step(0, 0, false);
            }
            assertThat(hero.drawX(clock)).isEqualTo(20 + Math.max(0, shown / 4.0 - 1));
        }
        hero.step(0, 0, true);
        assertThat(hero.speedUp()).isEqualTo(5);
    }

    @Test
    void aPressBetweenTwoFramesJumps() {
        CharacterController hero = standing(PLAIN);
        FrameClock clock = new FrameClock(60);
        hero.advance(clock, 0.004, 0, 0, true);
        hero.advance(clock, 0.004, 0, 0, false);
        assertThat(body.y()).isZero();
        hero.advance(clock, 0.01, 0, 0, false);
        assertThat(body.y()).isEqualTo(-5);
    }

    @ParameterizedTest
    @CsvSource({"28", "30", "60", "144", "1000"})
    void aSecondIsTheSameOnEveryDisplay(int rate) {
        CharacterController hero = standing(PLAIN);
        FrameClock clock = new FrameClock(60);
        for (int shown = 0; shown < rate; shown++) {
            hero.advance(clock, 1f / rate, 1, 0, false);
        }
        assertThat(body.x()).isEqualTo(140);
    }

    @Test
    void aLongPauseCountsAsAQuarterOfASecond() {
        FrameClock clock = new FrameClock(60);
        assertThat(clock.advance(Double.POSITIVE_INFINITY)).isEqualTo(15);
        assertThat(clock.advance(0)).isZero();
    }

    @Test
    void aGaitThatMakesNoSenseIsRefused() {
        Gait walker = Gait.of(2, 0, 0.25, 8);
        assertRefused(() -> PLAIN.accelerating(0, 1), "onGround must be enough to reach the run speed");
        assertRefused(() -> PLAIN.accelerating(1, Double.NaN), "inAir must be");
        assertRefused(() -> PLAIN.airJumps(-1), "count must be from 0 to 8");
        assertRefused(() -> walker.airJumps(1), "jumpSpeed must be above 0 for air jumps");
        assertRefused(() -> walker.wallJumps(2, 5), "jumpSpeed must be above 0 for wall jumps");
        assertRefused(() -> PLAIN.wallJumps(-2, 5), "speedAway must be");
        assertRefused(() -> PLAIN.cuttingJumpsTo(6), "speed must be from 0 to the jump speed, 5.0");
        assertRefused(() -> PLAIN.coyoteTime(-1), "frames must be");
        assertRefused(() -> PLAIN.jumpBuffer(601), "frames must be");
        assertRefused(() -> PLAIN.climbing(level, 0), "speed must be");
        assertRefused(() -> standing(PLAIN.climbing(level, 1)), "a terrain of their own");
    }

    @Test
    void aWrongArgumentChangesNothing() {
        CharacterController hero = standing(PLAIN);
        FrameClock clock = new FrameClock(60);
        assertRefused(() -> hero.step(Double.NaN, 0, true), "steering");
        assertRefused(() -> hero.advance(clock, 0.01, 0, Double.NaN, true), "climbing");
        assertRefused(() -> hero.advance(clock, -1, 0, 0, true), "seconds");
        assertRefused(() -> hero.launch(1, 300, 5), "speedUp");
        assertRefused(() -> new FrameClock(1 / 60.0), "framesPerSecond");
        assertRefused(
                () -> new CharacterController(PointProbeCollider.topDown(level).build(), body, PLAIN), "top-down");
        hero.step(0, 0, false);
        assertThat(List.of(body.x(), body.y())).containsExactly(20.0, 0.0);
        assertThat(clock.advance(0.01)).isZero();
    }

    private CharacterController standing(Gait gait) {
        CharacterController hero = new CharacterController(collider, body, gait);
        hero.step(0, 0, false);
        return hero;
    }

    private static void play(CharacterController hero, int frames, double steering, boolean jumpHeld) {
        for (int frame = 0; frame < frames; frame++) {
            hero.step(steering, 0, jumpHeld);
        }
    }
}
