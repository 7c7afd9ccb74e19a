package io.github.tilebits.collide;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilebits.support.Garbage;
import io.github.tilebits.support.Seeds;
import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.TileGrid;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A buried or crushed body gets out where it can, and never through a wall. */
class BuriedBodiesTest {
    @InEverySetting
    void aBodyCrushedAgainstAWallStaysOnItsSide(Setting setting) {
        Scene scene = new Scene(setting).block(0, 100, 200, 20).block(100, 0, 4, 100);
        Actor actor = scene.body(90, 84, 10, 16);
        scene.move(scene.platform(48, 0, 40, 100), 4, 0, actor);
        actor.move(0, 1).isCrushed(true).isAt(90, 84);
    }

    @InEverySetting
    void aPressThatClosesFlushOnAWallDoesNotOpenAWayThroughIt(Setting setting) {
        Scene scene = new Scene(setting).block(0, 100, 200, 20).block(100, 0, 4, 100);
        Actor actor = scene.body(90, 84, 10, 16);
        Platform press = scene.platform(20, 0, 70, 100);
        for (int frame = 0; frame < 14; frame++) {
            scene.move(press, 1, 0, actor);
            actor.move(0, 1).isCrushed(true).isAt(90, 84);
        }
    }

    @InEverySetting
    void aBodyCrushedOnAFloorStaysAboveIt(Setting setting) {
        Scene scene = new Scene(setting).block(0, 100, 200, 16);
        Actor actor = scene.body(58, 88, 12, 12);
        scene.move(scene.platform(0, 40, 128, 48), 0, 1, actor);
        actor.move(0, 0.25).isCrushed(true).isAt(58, 88);
    }

    @InEverySetting
    void aWalledInBodyDoesNotLeaveTheMap(Setting setting) {
        Scene scene = new Scene(setting, Scene.full(80, 48)).tileSize(16);
        scene.body(18, 18, 12, 14).move(0, 0.25).isCrushed(true).isAt(18, 18);
    }

    @InEverySetting
    void theMoveDecidesBetweenEquallyShortWays(Setting setting) {
        Scene scene = new Scene(setting, new BitmapMask(48, 48))
                .block(16, 16, 16, 16)
                .tileSize(16)
                .topDown();
        scene.body(18, 18, 12, 12).move(2, 0).isCrushed(false).isAt(34, 18);
        scene.body(18, 18, 12, 12).move(1, -2).isCrushed(false).isAt(19, 2);
    }

    @InEverySetting
    void aTileOrADoorPlacedOnABodyPushesItAside(Setting setting) {
        Scene tile = new Scene(setting).ground().block(16, 84, 16, 16);
        tile.body(16, 84, 16, 16).move(0, 1).isCrushed(false).isAt(16, 68);
        Scene door = new Scene(setting).ground().block(-64, 48, 320, 20).block(16, 68, 16, 32);
        door.body(13, 84, 16, 16).move(0, 1).isCrushed(false).isAt(0, 84);
        door.body(16, 84, 16, 16).move(1, 1).isCrushed(false).isAt(33, 84);
    }

    @InEverySetting
    void aBodyMaySlideOffWhatItStraddles(Setting setting) {
        Scene door = new Scene(setting).ground().block(-64, 48, 320, 20).block(16, 68, 4, 32);
        door.body(9, 84, 16, 16).move(0, 1).isCrushed(false).isAt(0, 84);
        door.body(11, 84, 16, 16).move(0, 1).isCrushed(false).isAt(20, 84);
    }

    @InEverySetting
    void slidingOffLeadsThroughNoOtherWall(Setting setting) {
        Scene cell = new Scene(setting)
                .ground()
                .block(-64, 76, 320, 4)
                .block(4, 80, 2, 20)
                .block(28, 80, 2, 20)
                .block(16, 80, 4, 20);
        cell.body(9, 84, 16, 16).move(0, 1).isCrushed(true).isAt(9, 84);
    }

    @InEverySetting
    void aBuildingThatIsFlushWithAWallDoesNotOpenAWayThroughIt(Setting setting) {
        for (int thickness : new int[] {1, 4, 16}) {
            Scene alone =
                    new Scene(setting).topDown().block(100, -64, thickness, 256).block(20, 20, 80, 100);
            alone.body(88, 70, 12, 12).move(0, 0).isCrushed(false).isAt(88, 120);
            Scene floor =
                    new Scene(setting).topDown().block(-64, 100, 320, thickness).block(20, 20, 100, 80);
            floor.body(70, 86, 12, 12).move(0, 0).isCrushed(false).isAt(120, 86);
        }
        Scene corner =
                new Scene(setting).block(100, 18, 2, 170).block(-64, 18, 166, 2).block(30, 20, 70, 80);
        corner.topDown().body(86, 22, 12, 12).move(0, 0).isCrushed(false).isAt(18, 22);
        Scene round = new Scene(setting).topDown().block(100, -64, 2, 256);
        round.solid.fillCircle(70, 60, 30);
        assertThat(round.body(88, 55, 8, 8).move(0, 0).isCrushed(false).x()).isLessThanOrEqualTo(92);
    }

    @InEverySetting
    void aBodyThatOnlyACoveredWallWouldLetOutIsCrushed(Setting setting) {
        Scene scene = new Scene(setting).block(100, -64, 2, 256).block(20, 20, 80, 100);
        scene.topDown().with(builder -> builder.escapeDistance(30));
        scene.body(88, 70, 12, 12).move(0, 0).isCrushed(true).isAt(88, 70);
    }

    @InEverySetting
    void aCaveUnderAHillIsNoWallOverABodyBesideIt(Setting setting) {
        Scene scene = new Scene(setting).block(-64, 60, 320, 130).block(100, 20, 156, 40);
        scene.solid.eraseRect(140, 66, 60, 40);
        scene.body(40, 70, 12, 12).move(0, 0).isCrushed(false).isAt(40, 48);
    }

    @InEverySetting
    void theThinRoofOfACaveDoesNotKeepABodyInTheGroundBesideIt(Setting setting) {
        for (int escapeDistance : new int[] {30, 256}) {
            Scene scene = new Scene(setting).block(-64, 60, 320, 132);
            scene.solid.eraseRect(140, 63, 60, 40);
            scene.with(builder -> builder.escapeDistance(escapeDistance));
            scene.body(40, 70, 12, 12).move(0, 0).isCrushed(false).isAt(40, 48);
        }
    }

    @InEverySetting
    void theRoofOfAChinkIsNoWall(Setting setting) {
        Scene scene = new Scene(setting).block(-64, 60, 320, 132);
        scene.solid.eraseRect(140, 63, 60, 10);
        scene.solid.eraseRect(30, 120, 40, 4);
        scene.body(40, 70, 12, 12).move(0, 0).isCrushed(false).isAt(40, 48);
    }

    @InEverySetting
    void aBodySunkInSlopesRoughGroundOrARefilledCraterComesUp(Setting setting) {
        Random random = new Random(1);
        Scene rough = new Scene(setting).ground();
        for (int x = -64; x < 256; x++) {
            rough.block(x, random.nextInt(90, 97), 1, 12);
        }
        Scene flat = new Scene(setting).block(-64, 90, 320, 100);
        for (Scene scene : List.of(rough, flat, new Scene(setting).ramp(30, 12), new Scene(setting).ramp(70, 12))) {
            scene.block(-64, 120, 320, 60);
            for (double x = 20; x < 80; x += 1.75) {
                double y = random.nextInt(340, 400) / 4.0;
                // The move leans to one side, since rough ground can have equally short ways to both.
                for (Actor actor : List.of(scene.body(x, y, 10, 16), scene.body(x, y, ProbeLayout.box(10, 16, 3)))) {
                    assertThat(actor.move(0.125, 0.25).isCrushed(false).y()).isLessThan(100);
                }
            }
        }
    }

    @Test
    void aDoorThatClosesThroughABodyPushesItOff() {
        BitmapMask level = new BitmapMask(100, 100);
        Body body = new Body(40, 40, 16, 16);
        level.fillRect(44, 0, 2, 100);
        PointProbeCollider.topDown(level).build().move(body, 0, 0);
        assertThat(List.of(body.x(), body.y(), body.wasFreed())).containsExactly(46.0, 40.0, true);
    }

    @ParameterizedTest
    @CsvSource({"0,0,40,26", "3,0,26,40", "-3,0,54,40", "0,3,40,26", "1,-3,40,54"})
    void aTieSendsABodyBackTheWayThatItCameAlsoAfterARollback(int dx, int dy, double x, double y) {
        TileGrid grid = new TileGrid(5, 5, 16);
        PointProbeCollider collider = PointProbeCollider.topDown(grid).build();
        Body body = Body.centeredAt(40 - dx, 40 - dy, 12, 12);
        collider.move(body, dx, dy);
        collider.move(body, 0, 0);
        Body saved = body.copy();
        collider.move(body, -dx, -dy);
        body.copyFrom(saved);
        grid.set(2, 2, 1);
        collider.move(body, 0, 0);
        assertThat(List.of(body.centerX(), body.centerY(), body.wasFreed())).containsExactly(x, y, true);
    }

    @ParameterizedTest
    @CsvSource({"6,false", "6,true", "20,false"})
    void allWhoAreUnderANewBuildingAreMovedOut(int tiles, boolean blocking) {
        TileGrid grid = new TileGrid(40, 40, 16);
        BodySet set = new BodySet((mover, other) -> blocking ? BodyResponse.BLOCK : BodyResponse.IGNORE);
        PointProbeCollider collider =
                PointProbeCollider.topDown(grid).bodies(set).build();
        Crowd crowd = new Crowd(collider);
        for (int i = 0; i < 49; i++) {
            int row = i / 7;
            set.add(Body.centeredAt(160 + 8 * tiles + 13 * (i % 7 - 3), 160 + 8 * tiles + 13 * (row - 3), 12, 12));
            if (!blocking) {
                crowd.add(set.get(i), 1.5);
            }
        }
        crowd.step();
        grid.fillRect(10, 10, tiles, tiles, 1);
        crowd.step();
        for (int i = 0; blocking && i < set.size(); i++) {
            collider.move(set.get(i), 0, 0);
        }
        for (int i = 0; i < set.size(); i++) {
            Body body = set.get(i);
            assertThat(body.overlaps(grid)).as("%s", body).isFalse();
            assertThat(!blocking || set.findIn(body.x(), body.y(), 12, 12, new ArrayList<>()) == 1)
                    .as("%s is clear of the others", body)
                    .isTrue();
        }
    }

    @ParameterizedTest
    @CsvSource({"256,true", "257,false"})
    void theWayOutMayBe256PixelsLongAndMakesNoGarbage(int depth, boolean freed) {
        BitmapMask level = new BitmapMask(800, 800);
        level.fillRect(0, 0, 400 + depth, 800);
        PointProbeCollider collider = PointProbeCollider.topDown(level).build();
        Body body = new Body(0, 0, 16, 32);
        Runnable escape = () -> {
            body.setPosition(400, 400);
            collider.move(body, 0, 0);
        };
        assertThat(Garbage.bytesOnceWarm(escape)).isZero();
        assertThat(List.of(body.x(), body.isCrushed())).containsExactly(freed ? 656.0 : 400.0, !freed);
    }

    @Test
    void aMirroredWorldFreesABodyTheMirroredWay() {
        for (int seed = 0; seed < Seeds.upTo(150); seed++) {
            BitmapMask level = RandomLevels.rough(new Random(seed));
            for (Setting setting : Setting.some()) {
                Random random = new Random(seed);
                Scene drawn = new Scene(Setting.AS_DRAWN, level);
                Scene played = new Scene(setting, level);
                for (int i = 0; i < 10; i++) {
                    double x = level.minX() + random.nextInt(480) / 4.0;
                    double y = level.minY() + random.nextInt(480) / 4.0;
                    int dx = random.nextInt(-1, 2);
                    assertThat(played.body(x, y, 7.5, 10).move(dx, 1).state())
                            .as("seed %d in %s", seed, setting)
                            .isEqualTo(drawn.body(x, y, 7.5, 10).move(dx, 1).state());
                }
            }
        }
    }

    /** The room's walls are one pixel thick, with open space behind them, so a way out through them is often short. */
    @ParameterizedTest
    @CsvSource({"false,0", "false,4", "true,0", "true,4"})
    void noBurialEditOrCrushLetsABodyOutOfAClosedRoom(boolean sparse, int nudge) {
        int crushed = 0;
        int freed = 0;
        for (int seed = 0; seed < Seeds.upTo(200); seed++) {
            Random random = new Random(seed);
            Scene scene = new Scene(Setting.AS_DRAWN).block(-1, -1, 62, 62).with(builder -> builder.cornerNudge(nudge));
            if (seed % 2 == 0) {
                scene.topDown();
            }
            scene.solid.eraseRect(0, 0, 60, 60);
            double x = random.nextInt(200) / 4.0;
            double y = random.nextInt(184) / 4.0;
            Actor actor = sparse ? scene.body(x, y, ProbeLayout.box(10, 14, 3)) : scene.body(x, y, 10, 14);
            int size = seed % 4 < 2 ? 24 : 56;
            Platform press = scene.platform(random.nextInt(64 - size), random.nextInt(64 - size), size, size);
            for (int frame = 0; frame < 60; frame++) {
                edit(scene.solid, random);
                double towardsX = Math.signum(actor.body.centerX() - size / 2.0 - press.x());
                double towardsY = Math.signum(actor.body.centerY() - size / 2.0 - press.y());
                scene.move(press, towardsX * random.nextInt(4), towardsY * random.nextInt(4), actor);
                boolean wasCrushed = actor.body.isCrushed();
                actor.move(RandomLevels.distance(random), RandomLevels.distance(random));
                assertThat(actor.body.centerX())
                        .as("seed %d, frame %d", seed, frame)
                        .isBetween(0.0, 60.0);
                assertThat(actor.body.centerY())
                        .as("seed %d, frame %d", seed, frame)
                        .isBetween(0.0, 60.0);
                assertThat(sparse || actor.body.isCrushed() || scene.fits(actor.x(), actor.y(), 10, 14))
                        .isTrue();
                crushed += actor.body.isCrushed() ? 1 : 0;
                freed += wasCrushed && !actor.body.isCrushed() ? 1 : 0;
            }
        }
        assertThat(Math.min(crushed, freed)).isGreaterThan(Seeds.upTo(200) / 4);
    }

    @Test
    void noBuildingLetsABodyOutOfARoomWhoseWallsShowBesideIt() {
        for (int seed = 0; seed < Seeds.upTo(2000); seed++) {
            Random random = new Random(seed);
            int wall = random.nextInt(1, 9);
            BitmapMask level = new BitmapMask(-40, -40, 200, 200);
            level.fillRect(-wall, -wall, 120 + 2 * wall, 120 + 2 * wall);
            level.eraseRect(0, 0, 120, 120);
            int width = random.nextInt(4, 100);
            int height = random.nextInt(4, 100);
            int left = random.nextBoolean() ? random.nextInt(121 - width) : random.nextInt(2) * (120 - width);
            int top = random.nextBoolean() ? random.nextInt(121 - height) : random.nextInt(2) * (120 - height);
            level.fillRect(left, top, width, height);
            double x = Math.min(110, left + random.nextInt(4 * width) / 4.0);
            Body body = new Body(x, Math.min(110, top + random.nextInt(4 * height) / 4.0), 10, 10);
            PointProbeCollider.topDown(level).build().move(body, 0, 0);
            assertThat(body.wasFreed()).as("seed %d", seed).isTrue();
            assertThat(List.of(body.x(), body.y())).as("seed %d", seed).allMatch(at -> at >= 0 && at <= 110);
        }
    }

    /** It keeps a pixel from the walls, since a wall that is covered from end to end cannot be told from rock. */
    private static void edit(BitmapMask room, Random random) {
        int x = random.nextInt(1, 50);
        int y = random.nextInt(1, 50);
        int width = Math.min(59 - x, random.nextInt(1, 30));
        int height = Math.min(59 - y, random.nextInt(1, 30));
        switch (random.nextInt(6)) {
            case 0 -> room.fillRect(x, y, width, height);
            case 1, 2 -> room.eraseRect(x, y, width, height);
            default -> {}
        }
    }
}
