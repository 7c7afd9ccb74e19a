package io.github.tilebits.nav;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilebits.collide.Body;
import io.github.tilebits.collide.PointProbeCollider;
import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.Down;
import io.github.tilebits.terrain.TileGrid;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CharacterLaddersTest {
    private static final String[] HATCH = {".....", "##H##", "..H..", "..H..", "#####"};

    private final Body body = new Body(0, 0, 10, 16);

    @ParameterizedTest
    @CsvSource({"27.5, false", "35, false", "42.5, false", "27.5, true", "35, true", "42.5, true"})
    void itClimbsThroughAHatchAndBackWithADriftingStick(double x, boolean laddersAreLedges) {
        CharacterController hero = heroAt(x, 48, laddersAreLedges, HATCH);
        play(hero, 60, 0, 0.9);
        assertStandsAt(hero, 0);

        hero.placeAt(x, 0);
        play(hero, 2, 0, 0);
        play(hero, 10, 0, -1);
        assertThat(hero.isClimbing()).isTrue();
        double hangingAt = body.y();
        play(hero, 100, 0.2, -0.3);
        assertThat(body.y()).isEqualTo(hangingAt);
        play(hero, 60, 0.1, -1);
        assertStandsAt(hero, 48);
    }

    @Test
    void itsTopIsWalkedOverJumpedFromAndLandedOn() {
        CharacterController hero = heroAt(5, 0, false, HATCH);
        for (int frame = 0; frame < 45; frame++) {
            hero.step(frame < 30 ? 1 : -1, 0, false);
            assertStandsAt(hero, 0);
        }
        assertThat(body.x()).isEqualTo(35);
        hero.step(0, 0, true);
        assertThat(hero.isOnFloor()).isFalse();
        play(hero, 60, 0, 0);
        assertStandsAt(hero, 0);
    }

    @Test
    void aLeapWithUpHeldLeavesTheLadderAndCatchesItHigherUp() {
        CharacterController hero = heroAt(3, 96, false, "H", "H", "H", "H", "H", "H", "H", "#");
        play(hero, 4, 0, 1);
        hero.step(0, 1, true);
        play(hero, 5, 0, 1);
        assertThat(hero.isClimbing()).isFalse();
        play(hero, 11, 0, 1);
        assertThat(hero.isClimbing()).isTrue();
        assertThat(body.y()).isLessThan(50);
    }

    @Test
    void itFallsOffTheSideAndOffAnEndInTheAir() {
        CharacterController hero = heroAt(3, 8, false, "H..", "H..", "...", "...", "###");
        play(hero, 60, 0, -1);
        assertStandsAt(hero, 48);
        hero.placeAt(3, 8);
        play(hero, 1, 0, 1);
        play(hero, 10, 1, 0);
        play(hero, 60, 0, 0);
        assertStandsAt(hero, 48);
    }

    @Test
    void aLedgeOnTheWayIsPassedButTheOneAtTheFootNeedsANewPress() {
        CharacterController hero = heroAt(3, 0, false, ".", "H", "+", "H", "-", ".", "#");
        play(hero, 100, 0, -1);
        assertStandsAt(hero, 48);
        play(hero, 1, 0, 0);
        play(hero, 40, 0, -1);
        assertStandsAt(hero, 80);
    }

    @Test
    void aTopThatAWallKeepsOutOfReachHoldsNothing() {
        CharacterController hero = heroAt(6, -7, false, ".#", ".H", ".H", "##");
        play(hero, 12, 1, 0);
        assertThat(body.y()).isEqualTo(12.5);
    }

    @Test
    void aGaitThatCannotClimbLetsGo() {
        CharacterController climber = heroAt(35, 32, false, HATCH);
        play(climber, 2, 0, 1);
        CharacterController frog = new CharacterController(climber.collider, body, Gait.of(2, 5, 0.25, 8));
        frog.copyFrom(climber);
        play(frog, 40, 0, 0);
        assertStandsAt(frog, 48);
    }

    @Test
    void itStepsFromATopOntoGroundThatIsALittleHigher() {
        BitmapMask ground = new BitmapMask(80, 40);
        ground.fillRect(16, 13, 64, 20);
        PointProbeCollider collider =
                PointProbeCollider.platformer(ground, Down.POSITIVE_Y).build();
        body.setPosition(3, 0);
        Gait gait = Gait.of(2, 5, 0.25, 8).climbing(layer("H", ".", "H"), 1);
        CharacterController hero = new CharacterController(collider, body, gait);
        play(hero, 10, 1, 0);
        assertStandsAt(hero, -3);
        play(hero, 10, -1, 0);
        play(hero, 10, 0, 0);
        assertStandsAt(hero, 0);
    }

    private void assertStandsAt(CharacterController hero, double y) {
        assertThat(body.y()).isEqualTo(y);
        assertThat(hero.isOnFloor()).isTrue();
        assertThat(hero.isClimbing()).isFalse();
    }

    /** H is a ladder, a dash is a ledge, and a plus is both. */
    private CharacterController heroAt(double x, double y, boolean laddersAreLedges, String... rows) {
        TileGrid ladders = layer("H+", rows);
        PointProbeCollider collider = PointProbeCollider.platformer(layer("#", rows), Down.POSITIVE_Y)
                .oneWay(laddersAreLedges ? ladders : layer("+-", rows))
                .build();
        body.setPosition(x, y);
        return new CharacterController(collider, body, Gait.of(2, 5, 0.25, 8).climbing(ladders, 1.3));
    }

    private static TileGrid layer(String marks, String... rows) {
        String cells = String.join("/", rows).replaceAll("[^/" + marks + "]", ".");
        return TileGrid.parse(16, cells.replaceAll("[^/.]", "#").split("/"));
    }

    private static void play(CharacterController hero, int frames, double steering, double climbing) {
        for (int frame = 0; frame < frames; frame++) {
            hero.step(steering, climbing, false);
        }
    }
}
