package io.github.tilebits.collide;

import static org.assertj.core.api.Assertions.assertThat;

class StepsAndLedgesTest {
    @InEverySetting
    void risersAreClimbedUpToTheStepHeight(Setting setting) {
        for (int limit : new int[] {2, 4, 9}) {
            for (int rise = 1; rise <= limit + 1; rise++) {
                Scene scene = new Scene(setting).ground().block(20, 100 - rise, 80, rise);
                scene.with(builder -> builder.stepHeight(limit));
                for (double speed : new double[] {0.25, 1, 32}) {
                    Actor actor = scene.body(0, 84, 8, 16)
                            .repeat((int) (32 / speed), speed, 1)
                            .isOnFloor();
                    actor.isAt(rise <= limit ? 32 : 12, rise <= limit ? 84 - rise : 84);
                }
            }
        }
    }

    @InEverySetting
    void stairsNeedLandings(Setting setting) {
        stairs(setting, 4)
                .body(0, 84, 8, 16)
                .move(100, 1)
                .isAt(100, 44)
                .move(-100, 1)
                .isAt(0, 84)
                .isOnFloor();
        assertThat(stairs(setting, 2).body(0, 84, 8, 16).repeat(100, 1, 1).feet())
                .isGreaterThanOrEqualTo(96);
    }

    @InEverySetting
    void aThinKerbIsSteppedOver(Setting setting) {
        Scene scene = new Scene(setting).ground().block(20, 97, 1, 3);
        scene.body(0, 84, 8, 16).repeat(20, 2, 1).isAt(40, 84).isOnFloor();
    }

    @InEverySetting
    void onlyABodyOnTheFloorAndNotRisingSteps(Setting setting) {
        Scene scene = new Scene(setting).ground().block(20, 96, 80, 4);
        scene.body(10, 83, 8, 16).move(6, 0).isAt(12, 83);
        scene.body(10, 84, 8, 16).move(6, -0.5).isAt(12, 83.5).isInTheAir();
    }

    @InEverySetting
    void dropsAreSnappedUpToTheSnapDistance(Setting setting) {
        for (int drop = 1; drop <= 5; drop++) {
            Scene scene = new Scene(setting).ground().block(0, 100 - drop, 20, drop);
            Actor actor = scene.body(10, 84 - drop, 8, 16).move(15, 0).isAt(25, drop <= 4 ? 84 : 79);
            assertThat(actor.body.isOnFloor()).isEqualTo(drop <= 4);
        }
        Scene scene = new Scene(setting).ground().block(0, 91, 20, 9).with(builder -> builder.snapDistance(9));
        scene.body(10, 75, 8, 16).move(15, 0).isAt(25, 84).isOnFloor();
    }

    @InEverySetting
    void aRisingOrFlyingBodyIsNotSnapped(Setting setting) {
        Scene scene = new Scene(setting).ground().block(0, 98, 20, 2);
        scene.body(10, 82, 8, 16).move(15, -0.25).isAt(25, 81.75).isInTheAir();
        scene.body(30, 82, 8, 16).move(15, 0).isAt(45, 82).isInTheAir();
    }

    @InEverySetting
    void aJumpIsNudgedRoundACorner(Setting setting) {
        Scene scene = new Scene(setting).block(0, 0, 20, 10).with(builder -> builder.cornerNudge(3));
        scene.body(17, 12, 8, 16).move(0, -10).isAt(20, 2).isBlocked(0, 0);
        scene.body(18.5, 12, 8, 16).move(0, -10).isAt(20, 2);
        scene.body(16, 12, 8, 16).move(0, -10).isAt(16, 10).isBlocked(0, -1);
        new Scene(setting).block(0, 0, 20, 10).body(19, 12, 8, 16).move(0, -10).isAt(19, 10);
    }

    @InEverySetting
    void aTiedNudgeTakesNeitherWay(Setting setting) {
        Scene scene = new Scene(setting).block(11, 0, 2, 10).with(builder -> builder.cornerNudge(4));
        scene.body(10, 12, 4, 16).move(0, -10).isAt(10, 10).isBlocked(0, -1);
    }

    @InEverySetting
    void aFlyingBodyIsNudgedIntoAGap(Setting setting) {
        Scene scene = new Scene(setting).block(20, -30, 20, 50).block(20, 36, 20, 50);
        scene.with(builder -> builder.cornerNudge(3));
        scene.body(10, 22, 8, 16).move(10, 0).isAt(20, 20);
        scene.body(10, 18, 8, 16).move(10, 0).isAt(20, 20);
        scene.body(10, 24, 8, 16).move(10, 0).isAt(12, 24);
    }

    @InEverySetting
    void aNudgeDoesNotPushALandingBodyOffItsLedge(Setting setting) {
        Scene scene = new Scene(setting).block(0, 50, 20, 30).with(builder -> builder.cornerNudge(3));
        scene.body(19, 20, 8, 16).repeat(10, 0, 5).isAt(19, 34).isOnFloor();
    }

    @InEverySetting
    void aLedgeIsPassedFromBelowAndFromTheSide(Setting setting) {
        Scene scene = new Scene(setting).tileSize(16).ledge(0, 48, 32, 32);
        scene.body(10, 90, 8, 16)
                .move(0, -70)
                .isAt(10, 20)
                .isBlocked(0, 0)
                .move(0, 500)
                .isAt(10, 32)
                .isOnFloor();
        scene.body(-20, 50, 8, 16).move(70, 0).isAt(50, 50).isBlocked(0, 0);
        scene.body(10, 32.25, 8, 16).move(0, 60).isAt(10, 92.25).isInTheAir();
    }

    @InEverySetting
    void droppingPassesLedgesButNotGround(Setting setting) {
        Actor actor = new Scene(setting)
                .ground()
                .ledge(0, 30, 32, 4)
                .ledge(0, 60, 32, 4)
                .body(10, 14, 8, 16);
        actor.move(0, 1).isOnFloor().body.setDropping(true);
        actor.move(0, 0.25).isAt(10, 14.25).isInTheAir().body.setDropping(false);
        actor.move(0, 200).isAt(10, 44).isOnFloor().body.setDropping(true);
        actor.move(0, 200).isAt(10, 84).isOnFloor();
    }

    @InEverySetting
    void aOneWaySlopeHoldsAtAnyAngleAndIsDroppedThrough(Setting setting) {
        for (double degrees : new double[] {30, 45, 70}) {
            Actor actor = new Scene(setting).oneWayRamp(degrees, 90).body(50, -20, 8, 16);
            double y = actor.move(0, 300).isOnFloor().y();
            assertThat(y).isLessThan(80);
            actor.repeat(20, 0, 1).isAt(50, y).body.setDropping(true);
            actor.move(0, 300).isAt(50, 84).isOnFloor();
        }
    }

    @InEverySetting
    void aOneWaySlopeIsPassedFromBehind(Setting setting) {
        Actor actor = new Scene(setting).oneWayRamp(45, 40).body(120, 84, 8, 16);
        actor.repeat(30, -2, 1).isAt(60, 84).repeat(30, -2, 1).isAt(0, 84).isOnFloor();
    }

    @InEverySetting
    void aFlatJumpLandsOnAOneWaySlopeAndNotInsideIt(Setting setting) {
        for (double degrees : new double[] {20, 30, 45}) {
            for (double fall : new double[] {0, 0.05, 0.3}) {
                Scene scene = new Scene(setting).oneWayRamp(degrees, 30);
                Actor actor = scene.body(10, 69.5, 8, 16).repeat(60, 3, fall).move(0, 50);
                assertThat(actor.feet())
                        .as("%s degrees, falling %s", degrees, fall)
                        .isEqualTo(70);
            }
        }
    }

    private static Scene stairs(Setting setting, int tread) {
        Scene scene = new Scene(setting).ground();
        for (int i = 0; i < 10; i++) {
            scene.block(20 + tread * i, 96 - 4 * i, 150, 4);
        }
        return scene;
    }
}
