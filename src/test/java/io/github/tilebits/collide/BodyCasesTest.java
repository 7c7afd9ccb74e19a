package io.github.tilebits.collide;

import static org.assertj.core.api.Assertions.assertThat;

/** Faults that movers are known for, each made small. */
class BodyCasesTest {
    @InEverySetting
    void seamsDoNotCatch(Setting setting) {
        Actor actor = new Scene(setting).tileSize(16).block(0, 32, 160, 16).body(0, 16, 12, 16);
        for (int i = 0; i < 40; i++) {
            assertThat(actor.move(3, 1).isOnFloor().blockedX()).isZero();
        }
        actor.isAt(120, 16);
    }

    @InEverySetting
    void onePixelStopsAFastFall(Setting setting) {
        new Scene(setting)
                .block(2, 100, 1, 1)
                .body(0, 0, 8, 8)
                .move(0, 500)
                .isAt(0, 92)
                .isOnFloor();
    }

    @InEverySetting
    void anExactFitPasses(Setting setting) {
        Scene scene = new Scene(setting).tileSize(16).block(0, 16, 16, 48).block(32, 16, 16, 48);
        scene.body(16, 0, 16, 16).move(0, 40).isAt(16, 40);
        scene.body(16, 0, 17, 16).move(0, 40).isAt(16, 0);
    }

    @InEverySetting
    void aCornerLeftBehindDoesNotBlock(Setting setting) {
        new Scene(setting)
                .block(10, 10, 10, 10)
                .body(0, 0, 10, 10)
                .move(-3, 4)
                .isAt(-3, 4)
                .isBlocked(0, 0);
    }

    @InEverySetting
    void aLedgeHoldsOnlyFeetFromAbove(Setting setting) {
        Scene scene = new Scene(setting).ledge(0, 50, 32, 8);
        scene.body(10, 38, 8, 16).move(0, 2).isAt(10, 40).isInTheAir();
        scene.body(10, 32, 8, 16).move(0, 6).isAt(10, 34).isOnFloor();
    }

    @InEverySetting
    void aRampCausesNoCreepingOrHopping(Setting setting) {
        Scene scene = new Scene(setting).ramp(45, 40);
        scene.body(52, 64, 8, 16).repeat(600, 0, 1).isAt(52, 64).isOnFloor();
        Actor actor = scene.body(0, 84, 8, 16);
        for (int x = 2; x <= 120; x += 2) {
            assertThat(actor.move(2, 1).isOnFloor().x()).isEqualTo(x);
        }
        actor.isAt(120, 44);
        for (int x = 118; x >= 0; x -= 2) {
            assertThat(actor.move(-2, 1).isOnFloor().x()).isEqualTo(x);
        }
        actor.isAt(0, 84);
    }

    @InEverySetting
    void aCliffIsNotClimbedByItsPixels(Setting setting) {
        Scene scene = new Scene(setting).ground();
        for (int i = 0; i < 48; i++) {
            scene.block(40 + i, 98 - 2 * i, 100, 2);
        }
        Actor actor = scene.body(0, 84, 8, 16);
        for (int i = 0; i < 300; i++) {
            assertThat(actor.move(2, 1).feet()).isBetween(96.0, 100.0);
        }
    }

    @InEverySetting
    void aLiftKeepsItsRider(Setting setting) {
        Scene scene = new Scene(setting);
        Platform lift = scene.platform(0, 100, 32, 4);
        Actor rider = scene.body(8, 84, 8, 16);
        for (int i = 1; i <= 10; i++) {
            scene.move(lift, 2, -6, rider);
            rider.isAt(8 + 2 * i, 84 - 6 * i).isOnFloor();
        }
        for (int i = 1; i <= 10; i++) {
            scene.move(lift, 0, 6, rider);
            rider.isAt(28, 24 + 6 * i).isOnFloor();
        }
    }

    @InEverySetting
    void aCrushIsReported(Setting setting) {
        for (int push : new int[] {2, 5}) {
            Scene scene = new Scene(setting).block(32, 0, 8, 10);
            Actor actor = scene.body(20, 0, 10, 10);
            scene.move(scene.platform(10, 0, 10, 10), push, 0, actor);
            actor.isAt(22, 0).isCrushed(push == 5);
        }
    }

    @InEverySetting
    void fractionsAreKept(Setting setting) {
        Scene scene = new Scene(setting).block(120, -20, 8, 60);
        scene.body(100, 0, 8, 8)
                .repeat(16, 0.25, 0)
                .isAt(104, 0)
                .repeat(16, -0.25, 0)
                .isAt(100, 0);
        Actor flush = scene.body(112, 0, 8, 8);
        for (int i = 0; i < 300; i++) {
            flush.move(1.0 / 256, 0).isAt(112, 0).isBlocked(1, 0);
        }
    }

    @InEverySetting
    void aTinyStepIsNoWall(Setting setting) {
        floor(setting).block(20, 29, 20, 3).body(10, 16, 8, 16).move(6, 0).isAt(16, 13);
        floor(setting).block(20, 27, 20, 5).body(10, 16, 8, 16).move(6, 0).isAt(12, 16);
        floor(setting)
                .block(20, 29, 20, 3)
                .block(0, 0, 40, 15)
                .body(10, 16, 8, 16)
                .move(6, 0)
                .isAt(12, 16);
    }

    private static Scene floor(Setting setting) {
        return new Scene(setting).block(0, 32, 64, 8);
    }
}
