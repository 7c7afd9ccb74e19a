package io.github.tilebits.collide;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.Down;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What a game can ask about a body, and resizing, burial and sweeps. */
class ContactsTest {
    @InEverySetting
    void contactsNameThePixelsTouched(Setting setting) {
        Scene scene = new Scene(setting).block(1, 100, 1, 1).block(8, 85, 1, 1).block(6, 83, 1, 1);
        Actor actor =
                scene.body(0, 84, 8, 16).move(1, 1).isAt(0, 84).isBlocked(1, 1).isOnFloor();
        assertThat(actor.body.isOnCeiling()).isTrue();
        assertThat(pixelAt(actor, Side.FEET)).containsExactly(1, 100);
        assertThat(pixelAt(actor, Side.RIGHT)).containsExactly(8, 85);
        assertThat(pixelAt(actor, Side.HEAD)).containsExactly(6, 83);
        assertThat(actor.contactX(Side.LEFT)).isNaN();
        assertThat(actor.body.contactPlatform(Side.FEET)).isNull();
    }

    @InEverySetting
    void theFloorContactIsUnderTheMiddleAndFlatGroundHasAnUprightNormal(Setting setting) {
        Scene scene = new Scene(setting).ground().block(40, 0, 10, 100);
        Actor actor = scene.body(0, 84, 9, 16).move(0, 1);
        assertThat(pixelAt(actor, Side.FEET)).containsExactly(4, 100);
        assertThat(List.of(actor.floorNormalX(), actor.floorNormalY())).containsExactly(0.0, -1.0);
        actor.move(99, 1).isAt(31, 84);
        assertThat(List.of(actor.floorNormalX(), actor.floorNormalY())).containsExactly(0.0, -1.0);
        assertThat(actor.move(0, -1).isInTheAir().isBlocked(0, 0).floorNormalY())
                .isZero();
    }

    @InEverySetting
    void theEdgeOfAFlatLedgeHasAnUprightNormal(Setting setting) {
        Scene scene = new Scene(setting).ground().block(0, 60, 20, 40);
        Actor actor = scene.body(19, 44, 8, 16).move(0, 1).isAt(19, 44).isOnFloor();
        assertThat(actor.floorNormalX()).isZero();
    }

    @InEverySetting
    void touchingNeedsNoMoveAndNoGap(Setting setting) {
        Scene scene = new Scene(setting).ground().block(8, 0, 10, 100);
        Actor flush = scene.body(0, 84, 8, 16);
        assertThat(Side.values()).filteredOn(flush::isTouching).containsExactly(Side.RIGHT, Side.FEET);
        assertThat(Side.values()).noneMatch(scene.body(-0.01, 83.99, 8, 16)::isTouching);
    }

    @InEverySetting
    void aBoxFitsWhereItOverlapsNothingSolid(Setting setting) {
        Scene scene = new Scene(setting).ground().ledge(0, 90, 20, 2);
        scene.platform(50, 50, 10, 10);
        assertThat(scene.fits(0, 84, 8, 16)).isTrue();
        assertThat(scene.fits(0, 84.01, 8, 16)).isFalse();
        assertThat(scene.fits(42, 50, 8, 8)).isTrue();
        assertThat(scene.fits(42.5, 50, 8, 8)).isFalse();
    }

    @InEverySetting
    void crouchingKeepsFeetAndCentreAndStandingNeedsRoom(Setting setting) {
        Actor actor = new Scene(setting).ground().block(20, 60, 20, 30).body(0, 84, 8, 16);
        assertThat(actor.move(0, 1).tryResize(10, 8)).isTrue();
        actor.isAt(-1, 92).isOnFloor().move(25, 1).isAt(24, 92);
        assertThat(actor.tryResize(8, 16)).isFalse();
        assertThat(actor.isAt(24, 92).body.height()).isEqualTo(8);
        assertThat(actor.move(25, 1).tryResize(8, 16)).isTrue();
        actor.isAt(50, 84);
    }

    @InEverySetting
    void aBuriedBodyTakesTheShortestWayOut(Setting setting) {
        Scene scene = new Scene(setting).block(0, 0, 100, 100);
        scene.body(40, -5.5, 8, 8).move(0, 0).isAt(40, -8).isCrushed(false);
        scene.body(97, 40, 8, 8).move(0, 0).isAt(100, 40);
        scene.body(40, 90, 8, 8).move(2, 0).isAt(42, 100);
        scene.body(-5, -5, 8, 8).move(0, 0).isAt(-5, -8);
        scene.body(46, 46, 8, 8).move(3, 2).isAt(103, 48).isCrushed(false);
        new Scene(setting).block(3, -60, 2, 200).body(0, 40, 8, 8).move(0.5, 0).isAt(5.5, 40);
    }

    @InEverySetting
    void theEscapeDistanceCanBeChosen(Setting setting) {
        Scene scene = new Scene(setting).block(0, 0, 100, 100).with(builder -> builder.escapeDistance(5));
        scene.body(40, -3, 8, 8).move(0, 0).isAt(40, -8).isCrushed(false);
        scene.body(40, -2, 8, 8).move(0, 0).isAt(40, -2).isCrushed(true);
    }

    @Test
    void editsShowAtOnce() {
        BitmapMask level = new BitmapMask(200, 200);
        level.fillRect(0, 100, 200, 100);
        PointProbeCollider collider =
                PointProbeCollider.platformer(level, Down.POSITIVE_Y).build();
        Body body = new Body(90, 84, 8, 16);
        collider.move(body, 0, 1);
        level.eraseRect(80, 100, 30, 10);
        collider.move(body, 0, 50);
        assertThat(body.y()).isEqualTo(94);
        level.fillRect(0, 0, 200, 200);
        collider.move(body, 0, 1);
        assertThat(body.isCrushed()).isTrue();
        level.eraseRect(0, 0, 200, 110);
        collider.move(body, 0, 1);
        assertThat(List.of(body.isCrushed(), body.isOnFloor())).containsExactly(false, true);
    }

    @InEverySetting
    void aSweepStopsAtTheFirstContact(Setting setting) {
        Scene scene = new Scene(setting).ground();
        SweepHit hit = new SweepHit();
        Actor grenade = scene.body(0, 56, 4, 4);
        assertThat(grenade.sweep(10, 20, hit)).isFalse();
        assertThat(grenade.isAt(10, 76).sweep(40, 80, hit)).isTrue();
        assertThat(grenade.x()).isCloseTo(20, within(1.0));
        assertThat(grenade.feet()).isEqualTo(100);
        assertThat(hit.fraction()).isCloseTo(0.25, within(0.02));
        assertThat(hit.normalX()).isCloseTo(0, within(1e-9));
        assertThat(hit.normalY()).isCloseTo(-setting.signY(), within(1e-9));
        assertThat(Math.floor(setting.y(hit.y(), 0))).isEqualTo(100);
        assertThat(grenade.sweep(5, 0, hit)).as("along the surface").isFalse();
        assertThat(grenade.sweep(5, -5, hit)).as("away from the surface").isFalse();
    }

    @InEverySetting
    void aSweepMeetsPlatformsAndLedgesFromAbove(Setting setting) {
        Scene scene = new Scene(setting).ledge(-20, 50, 40, 2);
        Platform crate = scene.platform(-20, 0, 40, 10);
        SweepHit hit = new SweepHit();
        Actor grenade = scene.body(0, 90, 4, 4);
        assertThat(grenade.sweep(0, -200, hit)).isTrue();
        assertThat(hit.platform()).isSameAs(crate);
        assertThat(grenade.isAt(0, 10).sweep(0, 200, hit)).isTrue();
        assertThat(hit.platform()).isNull();
        grenade.isAt(0, 46);
    }

    @InEverySetting
    void aSweepBouncesOffTheHillAndNotItsPixels(Setting setting) {
        Scene scene = new Scene(setting);
        scene.solid.fillCircle(100, 100, 60);
        SweepHit hit = new SweepHit();
        for (double x = 50; x < 146; x += 1.25) {
            assertThat(scene.body(x, 0, 4, 4).sweep(0, 150, hit)).isTrue();
            double expected = Math.atan2(setting.x(hit.x(), 0) - 100.5, 100.5 - setting.y(hit.y(), 0));
            double found = Math.atan2(hit.normalX() * setting.signX(), -hit.normalY() * setting.signY());
            assertThat(Math.toDegrees(found - expected)).as("from x %s", x).isCloseTo(0, within(10.0));
        }
    }

    @InEverySetting
    void aWallDrawnAsAThinLineHasTheNormalOfAThickOne(Setting setting) {
        Scene thin = new Scene(setting);
        for (int x = 40; x < 120; x++) {
            thin.block(x, 139 - x, 1, 1);
        }
        SweepHit offThin = new SweepHit();
        SweepHit offThick = new SweepHit();
        assertThat(thin.body(80, 0, 4, 4).sweep(0, 100, offThin)).isTrue();
        assertThat(new Scene(setting).ramp(45, 80).body(80, 0, 4, 4).sweep(0, 100, offThick))
                .isTrue();
        assertThat(offThin.normalX()).isEqualTo(offThick.normalX());
        assertThat(offThin.normalY()).isEqualTo(offThick.normalY());
        assertThat(offThin.normalX() * setting.signX()).isBetween(-0.8, -0.6);
    }

    @InEverySetting
    void aBodyThatCrouchesAndStandsUpAgainStillFitsItsGap(Setting setting) {
        Scene scene = new Scene(setting).ground().block(-10, 0, 10, 100).block(12, 0, 10, 100);
        for (double narrow : new double[] {7.3, 7.7, 9.1, 10}) {
            Actor actor = scene.body(0, 76, 12, 24);
            for (int i = 0; i < 5; i++) {
                assertThat(actor.tryResize(narrow, 14.1)).isTrue();
                assertThat(actor.tryResize(12, 24)).isTrue();
            }
            assertThat(actor.isAt(0, 76).body.width()).isEqualTo(12);
        }
        Actor ofOddWidth = scene.body(2.35, 86, 7.3, 14);
        assertThat(ofOddWidth.tryResize(12, 24)).isTrue();
        ofOddWidth.isAt(0, 76);
    }

    @InEverySetting
    void aCrushedBodyOutsideTheBoundsStaysWhereItIs(Setting setting) {
        Scene scene = new Scene(setting).block(-64, -64, 320, 256).with(builder -> builder.stayInBounds(true));
        scene.body(-100, 20, 8, 8).move(1, 1).isCrushed(true).isAt(-100, 20);
    }

    private static int[] pixelAt(Actor actor, Side side) {
        return new int[] {(int) Math.floor(actor.contactX(side)), (int) Math.floor(actor.contactY(side))};
    }
}
