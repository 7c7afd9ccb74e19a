package io.github.tilebits.collide;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilebits.terrain.BitmapMask;

class TopDownTest {
    @InEverySetting
    void theHeadFacesNorthWhicheverWayYPoints(Setting setting) {
        Actor actor = new Scene(setting).topDown().block(0, 0, 40, 8).body(10, 20, 8, 8);
        actor.move(0, -30).isAt(10, 8).isBlocked(0, -1);
        assertThat(actor.body.hasContact(Side.HEAD)).isTrue();
        assertThat(actor.body.hasContact(Side.FEET)).isFalse();
        assertThat(actor.contactY(Side.HEAD)).isBetween(7.0, 8.0);
    }

    @InEverySetting
    void aFlatWallStopsOneAxisAndLeavesTheOtherWhole(Setting setting) {
        Scene scene = new Scene(setting)
                .topDown()
                .tileSize(16)
                .block(48, -64, 16, 256)
                .block(-64, 160, 320, 16);
        scene.body(30, 0, 8, 8).move(25, 70.25).isAt(40, 70.25).isBlocked(1, 0);
        scene.body(-50, 150, 8, 8)
                .move(60.5, 90)
                .isAt(10.5, 152)
                .isBlocked(0, 1)
                .isInTheAir();
        scene.body(30, 140, 8, 8).move(50, 50).isAt(40, 152).isBlocked(1, 1);
    }

    @InEverySetting
    void aBodySlidesAlongADiagonalWallNoFasterThanItWasSent(Setting setting) {
        for (double degrees : new double[] {20, 30, 45, 60, 70}) {
            Scene scene = new Scene(setting).topDown().ramp(degrees, 160);
            for (double speed : new double[] {0.25, 1, 2.5}) {
                Actor east = scene.body(30, 90, 8, 8);
                Actor south = scene.body(70, -40, 8, 8);
                for (int i = 0; i < 70 / speed; i++) {
                    double x = east.x();
                    assertThat(east.move(speed, 0).x())
                            .as("%s degrees at %s", degrees, speed)
                            .isBetween(x, x + speed);
                }
                assertThat(east.y()).as("%s degrees at %s", degrees, speed).isLessThan(80);
                assertThat(Math.hypot(east.x() - 30, east.y() - 90))
                        .as("%s degrees at %s", degrees, speed)
                        .isLessThan(74);
                south.repeat((int) (300 / speed), 0, speed);
                assertThat(south.feet()).as("%s degrees at %s", degrees, speed).isEqualTo(100);
            }
        }
    }

    @InEverySetting
    void aBodySlidesRoundAPillar(Setting setting) {
        Scene scene = new Scene(setting).topDown();
        scene.solid.fillCircle(60, 50, 20);
        for (double speed : new double[] {0.25, 1, 3, 50}) {
            for (int y : new int[] {26, 32, 37, 56, 61, 67}) {
                Actor actor = scene.body(0, y, 8, 8).repeat((int) (150 / speed), speed, 0);
                assertThat(actor.x()).as("from y %d at %s", y, speed).isGreaterThan(90);
            }
        }
    }

    @InEverySetting
    void aBodyComesToRestInARoundRoom(Setting setting) {
        Scene scene = new Scene(setting).topDown().block(-10, -10, 120, 120);
        scene.solid.eraseCircle(50, 50, 40);
        for (double[] push : new double[][] {{2, 0}, {0, -0.5}, {1.5, 1.5}, {-3, 1}}) {
            Actor actor = scene.body(40, 25, 8, 8).repeat(500, push[0], push[1]);
            double reach = ((actor.x() - 46.5) * push[0] + (actor.y() - 46.5) * push[1]) / Math.hypot(push[0], push[1]);
            assertThat(reach).as("pushed (%s, %s): %s", push[0], push[1], actor).isGreaterThan(28);
            double x = actor.x();
            double y = actor.y();
            for (int i = 0; i < 10; i++) {
                actor.move(push[0], push[1]).isAt(x, y);
            }
        }
    }

    @InEverySetting
    void aDoorwayIsEnteredByANudgeOnly(Setting setting) {
        Scene plain = new Scene(setting).topDown().block(-20, 20, 40, 16).block(28, 20, 40, 16);
        plain.body(22, 0, 8, 8).move(0, 40).isAt(22, 12);
        Scene nudging = new Scene(setting, plain.solid).topDown().with(builder -> builder.cornerNudge(3));
        nudging.body(22, 0, 8, 8).move(0, 40).isAt(20, 38);
        nudging.body(17.5, 50, 8, 8).move(0, -50).isAt(20, 2.5);
        nudging.body(24, 0, 8, 8).move(0, 40).isAt(24, 12);
    }

    @InEverySetting
    void boundsHoldABodyOnlyOnRequest(Setting setting) {
        new Scene(setting).topDown().body(0, 0, 8, 8).move(1000, -1000).isAt(1000, -1000);
        Scene scene = new Scene(setting).tileSize(16).topDown().with(builder -> builder.stayInBounds(true));
        Actor actor = scene.body(0, 0, 8, 8).move(1000, -1000).isAt(248, -64).isBlocked(1, -1);
        actor.move(-1000, 1000).isAt(-64, 184).isBlocked(-1, 1);
        new Scene(setting)
                .with(builder -> builder.stayInBounds(true))
                .body(0, 0, 8, 8)
                .move(0, 999)
                .isAt(0, 184)
                .isOnFloor();
    }

    @InEverySetting
    void smallAndSparseBodiesSlideAlongAShallowSlantToo(Setting setting) {
        for (double degrees : new double[] {20, 30, 45}) {
            Scene scene = new Scene(setting).topDown().ramp(degrees, 160);
            for (Actor actor : new Actor[] {
                scene.body(90, 0, 1, 1), scene.body(90, 0, 2, 2), scene.body(90, 0, ProbeLayout.box(9, 9, 3))
            }) {
                assertThat(actor.repeat(300, 0, 1).feet())
                        .as("%s degrees: %s", degrees, actor)
                        .isEqualTo(100);
            }
        }
    }

    @InEverySetting
    void aSlideAlongTheBoundsKeepsItsWholeDistanceUpToAWall(Setting setting) {
        BitmapMask level = new BitmapMask(0, 0, 4000, 200);
        Scene scene = new Scene(setting, level).topDown().with(builder -> builder.stayInBounds(true));
        scene.block(3000, 0, 1, 200);
        scene.body(0, 10, 8, 8).move(2500.25, -900).isAt(2500.25, 0).isBlocked(0, -1);
        scene.body(0, 10, 8, 8).move(3900, 900).isAt(2992, 192).isBlocked(1, 1);
    }
}
