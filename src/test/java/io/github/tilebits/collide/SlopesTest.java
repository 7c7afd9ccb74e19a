package io.github.tilebits.collide;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;
import static org.assertj.core.api.Assertions.within;

import java.util.List;

class SlopesTest {
    private static final double[] WALKABLE = {8, 15, 22, 26.57, 30, 35, 40, 45, 48};
    private static final double[] STEEP = {54, 58, 63.44, 70, 76, 82};
    private static final double[] SPEEDS = {0.25, 0.6875, 1, 2, 3.5, 11};

    @InSomeSettings
    void slopesAreWalkedBothWaysAtFullSpeed(Setting setting) {
        for (double degrees : WALKABLE) {
            Scene scene = new Scene(setting).ramp(degrees, 24);
            for (double speed : SPEEDS) {
                for (double gravity : new double[] {0, 0.375, 6}) {
                    walkUpAndDown(scene.body(0, 84, 8, 16), degrees, speed, gravity, 24);
                    walkUpAndDown(scene.body(0.375, 87.75, 5.5, 12.25), degrees, speed, gravity, 24);
                }
            }
        }
    }

    @InSomeSettings
    void oneWaySlopesAreWalkedFromTheirFoot(Setting setting) {
        for (double degrees : WALKABLE) {
            Scene scene = new Scene(setting).oneWayRamp(degrees, 24);
            for (double speed : SPEEDS) {
                walkUpAndDown(scene.body(0, 84, 8, 16), degrees, speed, 1, 24);
            }
        }
    }

    @InSomeSettings
    void sparseLayoutsWalkSlopes(Setting setting) {
        for (double degrees : WALKABLE) {
            Scene scene = new Scene(setting).ramp(degrees, 24);
            for (double speed : SPEEDS) {
                for (int perSide : new int[] {2, 3, 5}) {
                    walkUpAndDown(scene.body(0, 76, ProbeLayout.box(12, 24, perSide)), degrees, speed, 1, 24);
                }
            }
        }
    }

    @InSomeSettings
    void aDiamondOfProbesWalksSlopesOnItsMiddleFoot(Setting setting) {
        for (double degrees : WALKABLE) {
            Scene scene = new Scene(setting).ramp(degrees, 24);
            for (double speed : SPEEDS) {
                walkUpAndDown(scene.body(0, 75, ProbeLayout.box(11, 25, 1)), degrees, speed, 1, 24);
            }
        }
    }

    @InSomeSettings
    void theLimitIsInclusiveAndCanBeChosen(Setting setting) {
        for (int limit : new int[] {20, 30, 45, 60, 70}) {
            Scene at = new Scene(setting).ramp(limit, 60).with(builder -> builder.maxSlopeDegrees(limit));
            walkUpAndDown(at.body(0, 84, 8, 16), limit, 2, 1, 60);
            Scene past = new Scene(setting).ramp(limit + 5, 60).with(builder -> builder.maxSlopeDegrees(limit));
            assertThat(past.body(0, 84, 8, 16).repeat(200, 2, 1).feet())
                    .as("limit %d", limit)
                    .isGreaterThan(91);
        }
    }

    @InSomeSettings
    void aBodyRestsWhereverItLandsOnASlope(Setting setting) {
        for (double degrees : WALKABLE) {
            Scene scene = new Scene(setting).ramp(degrees, 60);
            for (double x = 28; x < 100; x += 0.75) {
                Actor actor = scene.body(x, 0, 8, 16).move(0, 200).isOnFloor();
                assertThat(actor.x()).as("%s degrees", degrees).isEqualTo(x);
                double y = actor.y();
                actor.repeat(5, 0, 0.375).repeat(5, 0, 9).isAt(x, y).isOnFloor();
            }
        }
    }

    @InSomeSettings
    void steepGroundIsAWallAgainstWhichABodyIsStill(Setting setting) {
        for (double degrees : STEEP) {
            Scene scene = new Scene(setting).ramp(degrees, 96);
            for (double speed : SPEEDS) {
                Actor actor = scene.body(20, 84, 8, 16).repeat(150, speed, 1);
                assertThat(actor.feet()).as("%s degrees at %s", degrees, speed).isGreaterThan(91);
                double x = actor.x();
                double y = actor.y();
                for (int i = 0; i < 10; i++) {
                    actor.move(speed, 1).isAt(x, y).isBlocked(1, 1).isOnFloor();
                }
            }
        }
    }

    @InSomeSettings
    void aBodyThatFallsOnSteepGroundSlidesToItsFoot(Setting setting) {
        for (double degrees : STEEP) {
            Scene scene = new Scene(setting).ramp(degrees, 96);
            double x = 32 + Math.floor(70 / Math.tan(Math.toRadians(degrees)));
            for (double fall : SPEEDS) {
                Actor actor = scene.body(x, -20, 8, 16);
                for (int i = 0; i < 1000 && !actor.body.isOnFloor(); i++) {
                    double before = actor.y();
                    assertThat(actor.move(0, fall).y() - before).isBetween(0.0, fall);
                }
                assertThat(actor.isOnFloor().feet())
                        .as("%s degrees at %s", degrees, fall)
                        .isGreaterThan(91);
            }
        }
    }

    @InSomeSettings
    void jumpingAtSteepGroundGainsNoFoothold(Setting setting) {
        for (double degrees : STEEP) {
            Actor actor = new Scene(setting).ramp(degrees, 96).body(20, 84, 8, 16);
            double fall = 0;
            for (int i = 0; i < 600; i++) {
                fall = actor.body.isOnFloor() ? -4 : fall + 0.25;
                assertThat(actor.move(2, fall).feet()).as("%s degrees", degrees).isGreaterThan(50);
            }
        }
    }

    @InSomeSettings
    void hoppingUpASlopeKeepsItsSpeed(Setting setting) {
        for (double degrees : WALKABLE) {
            Scene scene = new Scene(setting).ramp(degrees, 90);
            for (double speed : SPEEDS) {
                for (Actor actor : List.of(scene.body(20, 84, 8, 16), scene.body(20, 84, ProbeLayout.box(8, 16, 3)))) {
                    double fall = 0;
                    for (int i = 1; i * speed < 150; i++) {
                        fall = actor.body.isOnFloor() ? -2.125 : fall + 0.25;
                        String from = actor.toString();
                        assertThat(actor.move(speed, fall).x())
                                .as("%s degrees, %s by (%s, %s)", degrees, from, speed, fall)
                                .isEqualTo(20 + i * speed);
                    }
                }
            }
        }
    }

    @InSomeSettings
    void aSparseBodyNeitherClimbsNorSinksIntoSteepGround(Setting setting) {
        for (double degrees : STEEP) {
            Scene scene = new Scene(setting).ramp(degrees, 96);
            for (int perSide : new int[] {2, 3, 5}) {
                ProbeLayout probes = ProbeLayout.box(12, 24, perSide);
                assertThat(scene.body(0, 76, probes).repeat(100, 2, 1).feet())
                        .as("%s degrees", degrees)
                        .isGreaterThan(91);
                assertThat(scene.body(36, -30, probes)
                                .repeat(200, 0, 2)
                                .isOnFloor()
                                .feet())
                        .as("%s degrees", degrees)
                        .isGreaterThan(91);
            }
        }
    }

    @InSomeSettings
    void aBodyWedgedInAVeeStands(Setting setting) {
        Scene scene = new Scene(setting);
        for (int i = 0; i < 40; i++) {
            scene.block(50 + i, 98 - 2 * i, 60, 2).block(-10 - i, 98 - 2 * i, 60, 2);
        }
        for (double width : new double[] {8, 9, 8.5}) {
            Actor actor = scene.body(60, 0, width, 16).repeat(100, 0, 2).isOnFloor();
            assertThat(actor.feet()).isGreaterThan(85);
            List<Object> rest = actor.state();
            assertThat(actor.move(0, 2).state()).isEqualTo(rest);
        }
    }

    @InSomeSettings
    void theFloorNormalFollowsTheSlope(Setting setting) {
        for (double degrees : WALKABLE) {
            Scene scene = new Scene(setting).ramp(degrees, 70);
            for (int x = 50; x < 75; x++) {
                Actor actor = scene.body(x, 0, 8, 16).move(0, 200);
                assertThat(Math.hypot(actor.floorNormalX(), actor.floorNormalY()))
                        .isCloseTo(1, within(1e-6));
                assertThat(Math.toDegrees(Math.atan2(-actor.floorNormalX(), -actor.floorNormalY())))
                        .as("%s degrees, %s", degrees, actor)
                        .isCloseTo(degrees, within(8.0));
            }
        }
    }

    private static void walkUpAndDown(Actor actor, double degrees, double speed, double gravity, int height) {
        int moves = (int) (220 / speed);
        for (int direction : new int[] {1, -1}) {
            for (int i = 0; i < moves; i++) {
                double x = actor.x();
                double y = actor.y();
                actor.move(direction * speed, gravity);
                boolean smooth = actor.x() == x + direction * speed
                        && (y - actor.y()) * direction >= 0
                        && actor.body.isOnFloor()
                        && actor.blockedX() == 0;
                if (!smooth) {
                    fail(
                            "%s degrees, (%s, %s) from (%s, %s) gave %s, floor %s",
                            degrees, direction * speed, gravity, x, y, actor, actor.body.isOnFloor());
                }
            }
            assertThat(actor.feet()).as("%s degrees", degrees).isEqualTo(Scene.GROUND - (direction > 0 ? height : 0));
        }
    }
}
