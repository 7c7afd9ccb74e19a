package io.github.tilebits.collide;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilebits.support.Seeds;
import io.github.tilebits.terrain.TileGrid;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Corner nudges as a player with a stick meets them. */
class NudgeTest {
    /** A few units of 1/65536 pixel, for the rounding of a move and its steps. */
    private static final double ROUNDING = 1e-3;

    @Test
    void aDriftingStickGlidesThroughADoor() {
        TileGrid level = TileGrid.parse(16, "..#...", "..#...", "......", "..#...", "..#...");
        PointProbeCollider collider =
                PointProbeCollider.topDown(level).cornerNudge(6).build();
        Body body = new Body(20, 29, 12, 12);
        collider.move(body, 1.5, 0);
        assertThat(body).hasToString("body of 12.0x12.0 at (20.0, 30.5)");
        body.setPosition(20, 29);
        for (int i = 0; i < 30; i++) {
            collider.move(body, 1.5, -0.01);
        }
        assertThat(body.x()).isBetween(61.5, 62.0);
    }

    @InEverySetting
    void aDoorIsPassedAtAnySpeedAndDriftAndNeverFasterThanAsked(Setting setting) {
        for (int seed = 0; seed < Seeds.upTo(400); seed++) {
            Random random = new Random(seed);
            boolean east = random.nextBoolean();
            Scene scene = wallWithDoor(setting, east, random.nextBoolean());
            double size = random.nextBoolean() ? 16 : random.nextInt(40, 64) / 4.0;
            double clip = random.nextDouble(0.01, 5.75);
            double start = random.nextBoolean() ? 32 - clip : 48 - size + clip;
            double speed = random.nextInt(8) == 0 ? random.nextDouble(4, 90) : random.nextDouble(0.1, 4);
            double drift = speed * random.nextDouble(-0.24, 0.24) / (random.nextBoolean() ? 1 : 30);
            Actor actor = east ? scene.body(32 - size, start, size, size) : scene.body(start, 32 - size, size, size);
            for (double asked = 0; asked < 45; asked += speed) {
                moveNoFaster(actor, east ? speed : drift, east ? drift : speed, seed);
            }
            assertThat(east ? actor.x() : actor.y()).as("seed %d", seed).isGreaterThan(48);
        }
    }

    @InEverySetting
    void aDiagonalAlongAWallFindsADoorOfTheBodysOwnWidth(Setting setting) {
        for (int seed = 0; seed < Seeds.upTo(200); seed++) {
            Random random = new Random(seed);
            boolean east = random.nextBoolean();
            Scene scene = wallWithDoor(setting, east, random.nextBoolean());
            double start = random.nextDouble(0, 20);
            double speed = random.nextDouble(0.2, 5);
            Actor actor = east ? scene.body(16, start, 16, 16) : scene.body(start, 16, 16, 16);
            for (double asked = 0; asked < 80; asked += speed) {
                moveNoFaster(actor, speed, speed, seed);
            }
            assertThat(east ? actor.x() : actor.y()).as("seed %d", seed).isGreaterThan(48);
        }
    }

    @InEverySetting
    void steeringAwayFromADoorIsObeyed(Setting setting) {
        wallWithDoor(setting, true, false)
                .body(20, 29, 12, 12)
                .repeat(10, 1, -1)
                .isAt(20, 19);
    }

    @InEverySetting
    void noMoveAmongBlocksAndCratesIsFasterThanAsked(Setting setting) {
        for (int seed = 0; seed < Seeds.upTo(40); seed++) {
            Random random = new Random(seed);
            Scene scene = new Scene(setting).topDown().withBodies().with(builder -> builder.cornerNudge(6));
            for (int cell = 1; cell < 100; cell++) {
                int x = cell % 10 * 16;
                int y = Math.floorDiv(cell, 10) * 16;
                int kind = random.nextInt(10);
                if (kind < 2) {
                    scene.block(x, y, 16, 16);
                } else if (kind == 2) {
                    scene.member(random.nextBoolean() ? BodyResponse.PUSH : BodyResponse.BLOCK, x, y, 16, 16);
                }
            }
            Actor hero = scene.member(BodyResponse.BLOCK, 0, 0, 12, 12);
            for (int turn = 0; turn < 40; turn++) {
                double dx = random.nextDouble(-3, 3) - (hero.x() - 80) / 80;
                double dy = random.nextDouble(-3, 3) - (hero.y() - 80) / 80;
                for (int frame = 0; frame < 15; frame++) {
                    moveNoFaster(hero, dx, dy, seed);
                    assertThat(hero.fitsAt(hero.x(), hero.y()))
                            .as("seed %d", seed)
                            .isTrue();
                }
            }
        }
    }

    @InEverySetting
    void aJumpThatDriftsUnderACornerStillGetsPastIt(Setting setting) {
        for (double drift : new double[] {0, 0.01, -0.01, -0.2, -0.5}) {
            for (double x = 17.75; x < 20; x += 0.25) {
                Scene scene = new Scene(setting).block(0, -60, 20, 80).with(builder -> builder.cornerNudge(4));
                Actor jumper = scene.body(x, 22, 10, 16);
                for (double speed = 5; speed > 0; speed -= 0.25) {
                    jumper.move(drift, -speed);
                }
                assertThat(jumper.y()).as("from %s with %s", x, drift).isEqualTo(22 - 52.5);
            }
        }
    }

    /** A wall from 32 to 48, of terrain or of bodies, with a door from 32 to 48. */
    private static Scene wallWithDoor(Setting setting, boolean upright, boolean ofBodies) {
        Scene scene = new Scene(setting).tileSize(16).topDown().withBodies().with(builder -> builder.cornerNudge(6));
        for (int start : new int[] {-64, 48}) {
            int x = upright ? 32 : start;
            int y = upright ? start : 32;
            if (ofBodies) {
                scene.member(BodyResponse.BLOCK, x, y, upright ? 16 : 96, upright ? 96 : 16);
            } else {
                scene.block(x, y, upright ? 16 : 96, upright ? 96 : 16);
            }
        }
        return scene;
    }

    private static void moveNoFaster(Actor actor, double dx, double dy, int seed) {
        double x = actor.x();
        double y = actor.y();
        actor.move(dx, dy);
        assertThat(Math.hypot(actor.x() - x, actor.y() - y))
                .as("seed %d: from (%s, %s) by (%s, %s) to %s", seed, x, y, dx, dy, actor)
                .isLessThan(Math.hypot(dx, dy) + ROUNDING);
    }
}
