package io.github.tilebits.collide;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;

/** What moving platforms do to bodies. */
class RidingTest {
    @InEverySetting
    void ridersAreCarriedEveryWayAndOthersAreNot(Setting setting) {
        for (boolean oneWay : new boolean[] {false, true}) {
            Scene scene = new Scene(setting);
            Platform lift = oneWay ? scene.oneWayPlatform(0, 100, 32, 4) : scene.platform(0, 100, 32, 4);
            Actor rider = scene.body(8.25, 84, 8, 16);
            Actor bystander = scene.body(-60, -60, 8, 16);
            Random random = new Random(1);
            for (int i = 0; i < 50; i++) {
                int dx = random.nextInt(-40, 41);
                int dy = random.nextInt(-40, 41);
                scene.move(lift, dx, dy, rider, bystander);
                rider.isAt(8.25 + dx, 84 + dy).isOnFloor().move(0, 1).isAt(8.25 + dx, 84 + dy);
                assertThat(rider.body.contactPlatform(Side.FEET)).isSameAs(lift);
                scene.move(lift, -dx, -dy, rider, bystander);
            }
            bystander.isAt(-60, -60);
        }
    }

    @InEverySetting
    void aSlowPlatformDoesNotLetItsRiderDrift(Setting setting) {
        Scene scene = new Scene(setting);
        Platform lift = scene.platform(0, 100, 32, 4);
        Actor rider = scene.body(8, 84, 8, 16);
        for (int i = 0; i < 200; i++) {
            scene.move(lift, 0.3, -0.15, rider);
            rider.move(0, 0.5).isOnFloor();
            rider.isAt(setting.x(lift.pixelX(), 32) + 8, setting.y(lift.pixelY(), 4) - 16);
        }
    }

    @InEverySetting
    void aWallScrapesARiderOffWithoutCrushingIt(Setting setting) {
        Scene scene = new Scene(setting).block(30, 60, 10, 40);
        Platform lift = scene.platform(0, 100, 32, 4);
        Actor rider = scene.body(8, 84, 8, 16);
        scene.move(lift, 20, 0, rider);
        rider.isAt(22, 84).isCrushed(false).isOnFloor();
        scene.move(lift, 20, 0, rider);
        rider.isAt(22, 84).isCrushed(false).isInTheAir();
    }

    @InEverySetting
    void aSinkingPlatformLeavesItsRiderOnTheGround(Setting setting) {
        Scene scene = new Scene(setting).ground();
        Actor rider = scene.body(8, 74, 8, 16);
        scene.move(scene.platform(0, 90, 32, 4), 0, 30, rider);
        rider.isAt(8, 84).isCrushed(false).isOnFloor();
    }

    @InEverySetting
    void aFastThinPlatformPushesAndDoesNotPassThrough(Setting setting) {
        Scene scene = new Scene(setting);
        Actor actor = scene.body(20.5, 0, 8, 16);
        scene.move(scene.platform(0, 0, 1, 16), 100, 0, actor);
        actor.isAt(101, 0).isCrushed(false);
        scene.move(scene.platform(90, -30, 30, 1), 0, 100, actor);
        actor.isAt(101, 71).isCrushed(false);
    }

    @InEverySetting
    void aBodyIsPushedUpASlopeAndNotCrushedByIt(Setting setting) {
        Scene scene = new Scene(setting).ramp(30, 40);
        Platform pusher = scene.platform(0, 20, 10, 80);
        Actor actor = scene.body(10, 84, 8, 16);
        for (int i = 1; i <= 30; i++) {
            scene.move(pusher, 2, 0, actor);
            assertThat(actor.isCrushed(false).x()).isEqualTo(10 + 2 * i);
        }
    }

    @InEverySetting
    void aRisingOneWayPlatformPicksUpFeetButPushesNothingElse(Setting setting) {
        Scene scene = new Scene(setting);
        Platform lift = scene.oneWayPlatform(0, 100, 32, 4);
        Actor above = scene.body(8, 74, 8, 16);
        Actor across = scene.body(20, 90, 8, 16);
        scene.move(lift, 0, -30, above, across);
        above.isAt(8, 54).isOnFloor();
        across.isAt(20, 90);
        scene.move(lift, 0, 60, across);
        across.isAt(20, 90).isCrushed(false);
    }

    @InEverySetting
    void aSinkingOneWayPlatformDoesNotGrabAJumperThatIsPassingThrough(Setting setting) {
        Scene scene = new Scene(setting);
        Platform lift = scene.oneWayPlatform(0, 100, 32, 4);
        Actor jumper = scene.body(8, 89, 8, 16).move(0, -4);
        scene.move(lift, 0, 3, jumper);
        jumper.isAt(8, 85).isInTheAir();
    }

    @InEverySetting
    void aOneWayPlatformSinkingThroughTheFloorDoesNotDragABodyStandingThere(Setting setting) {
        Scene scene = new Scene(setting).ground();
        Actor actor = scene.body(8, 84, 8, 16);
        scene.move(scene.oneWayPlatform(0, 98, 32, 4), 4, 4, actor);
        actor.isAt(8, 84);
    }

    @InEverySetting
    void onlyASolidLiftCrushesAgainstTheCeiling(Setting setting) {
        for (boolean oneWay : new boolean[] {false, true}) {
            Scene scene = new Scene(setting).block(0, 70, 40, 10);
            Platform lift = oneWay ? scene.oneWayPlatform(0, 100, 32, 4) : scene.platform(0, 100, 32, 4);
            Actor rider = scene.body(8, 84, 8, 16);
            scene.move(lift, 0, -4, rider);
            rider.isAt(8, 80).isCrushed(false);
            scene.move(lift, 0, -2, rider);
            rider.isAt(8, 80).isCrushed(!oneWay);
        }
    }

    @InEverySetting
    void aPressCrushesAgainstGroundLedgesAndOtherPlatforms(Setting setting) {
        Scene scene = new Scene(setting).block(0, 100, 20, 4).ledge(30, 100, 20, 4);
        scene.platform(60, 100, 20, 4);
        Actor[] actors = {scene.body(5, 84, 8, 16), scene.body(35, 84, 8, 16), scene.body(65, 84, 8, 16)};
        scene.move(scene.platform(0, 70, 90, 10), 0, 6, actors);
        for (Actor actor : actors) {
            assertThat(actor.isCrushed(true).y()).isEqualTo(84);
        }
    }

    @InEverySetting
    void aDroppingBodyLeavesAOneWayPlatform(Setting setting) {
        Scene scene = new Scene(setting);
        Platform lift = scene.oneWayPlatform(0, 100, 32, 4);
        Actor rider = scene.body(8, 84, 8, 16).move(0, 1).isOnFloor();
        rider.body.setDropping(true);
        scene.move(lift, 3, 0, rider);
        rider.move(0, 2).isAt(8, 86).isInTheAir();
    }

    @InEverySetting
    void aPlatformIsAWallAndAStepUntilRemoved(Setting setting) {
        Scene scene = new Scene(setting).ground();
        Platform step = scene.platform(20, 97, 40, 3);
        Platform door = scene.platform(50, 60, 4, 37);
        Actor actor = scene.body(0, 84, 8, 16).move(70, 1).isAt(42, 81).isBlocked(1, 1);
        assertThat(actor.body.contactPlatform(setting.side(Side.RIGHT))).isSameAs(door);
        door.remove();
        actor.move(10, 1).isAt(52, 81);
        step.remove();
        actor.move(0, 1).isAt(52, 82).isInTheAir();
    }

    @InEverySetting
    void aTopDownBodyIsPushedButNotCarried(Setting setting) {
        Scene scene = new Scene(setting).topDown();
        Actor beside = scene.body(8, 92, 8, 8);
        Actor ahead = scene.body(34, 100, 8, 8);
        scene.move(scene.platform(0, 100, 32, 8), 5, 0, beside, ahead);
        beside.isAt(8, 92);
        ahead.isAt(37, 100);
    }

    @InEverySetting
    void twoPlatformsUnderOneBodyCarryItOnceInEitherOrder(Setting setting) {
        for (int[] way : new int[][] {{2, 0}, {-2, 0}, {0, 2}, {0, -2}}) {
            for (int first = 0; first < 2; first++) {
                Scene scene = new Scene(setting);
                Platform[] train = {scene.platform(0, 100, 32, 4), scene.platform(32, 100, 32, 4)};
                Actor rider = scene.body(24, 84, 16, 16).move(0, 1);
                for (int frame = 1; frame <= 10; frame++) {
                    scene.move(train[first], way[0], way[1], rider);
                    scene.move(train[1 - first], way[0], way[1], rider);
                    rider.isAt(24 + frame * way[0], 84 + frame * way[1])
                            .isCrushed(false)
                            .isOnFloor();
                }
            }
        }
    }

    @InEverySetting
    void aPlatformFromFarAwayPushesAsOneFromNearDoes(Setting setting) {
        for (int distance : new int[] {3, 4, 5, 70, 1_000_000}) {
            Scene scene = new Scene(setting);
            Actor actor = scene.body(20.5, 0, 8, 16);
            scene.move(scene.platform(20 - distance, 0, 1, 16), distance + 30, 0, actor);
            actor.isAt(51, 0).isCrushed(false);
        }
    }
}
