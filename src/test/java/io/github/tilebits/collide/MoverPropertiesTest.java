package io.github.tilebits.collide;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.tilebits.maps.MaskImages;
import io.github.tilebits.support.PublicData;
import io.github.tilebits.support.Seeds;
import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.PixelRule;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Consumer;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MoverPropertiesTest {
    private static final int ROUNDS = Seeds.upTo(300);

    @Test
    void aBoxIsNeverInsideNorStandingOnAir() {
        onRandomLevels(1, scene -> wander(scene, new Random(scene.solid.count()), 4));
    }

    @Test
    void aBoxComesToRestOnTheFloorAndStaysThere() {
        for (int seed = 0; seed < ROUNDS; seed++) {
            Random random = new Random(seed);
            settle(
                    new Scene(Setting.AS_DRAWN, RandomLevels.rough(random)).with(RandomLevels.options(random)),
                    random,
                    6);
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aSteadyPushEndsInRestAndNotInJitter(boolean topDown) {
        List<String> jitters = new ArrayList<>();
        for (int seed = 0; seed < ROUNDS; seed++) {
            Random random = new Random(seed);
            Scene scene =
                    new Scene(Setting.AS_DRAWN, RandomLevels.rough(random)).with(builder -> builder.stayInBounds(true));
            if (topDown) {
                scene.topDown();
            }
            Actor actor = spawn(scene, random, random.nextInt(4, 12), random.nextInt(4, 20));
            double dx = random.nextInt(-12, 13) / 4.0;
            double dy = random.nextInt(1, 13) / 4.0;
            String rest = actor.repeat(1500, dx, dy).toString();
            if (!actor.move(dx, dy).toString().equals(rest)) {
                jitters.add("seed " + seed + ": " + rest + " by (" + dx + ", " + dy + ") to " + actor);
            }
        }
        assertThat(jitters).isEmpty();
    }

    @Test
    void aSparseBodyOnTheFloorStaysThere() {
        for (int seed = 0; seed < ROUNDS; seed++) {
            Random random = new Random(seed);
            Scene scene =
                    new Scene(Setting.AS_DRAWN, RandomLevels.rough(random)).with(builder -> builder.stayInBounds(true));
            Actor place = spawn(scene, random, 12, 20);
            Actor actor = scene.body(place.x(), place.y(), ProbeLayout.box(12, 20, 3));
            for (int i = 0; i < 100; i++) {
                actor.move(RandomLevels.distance(random), RandomLevels.distance(random) + 2)
                        .move(0, 1);
                if (actor.body.isOnFloor()) {
                    String rest = actor.toString();
                    assertThat(isSupported(scene, actor))
                            .as("seed %d: %s", seed, rest)
                            .isTrue();
                    assertThat(actor.move(0, 1).toString()).as("seed %d", seed).isEqualTo(rest);
                }
            }
        }
    }

    @Test
    void aBoxNeverReachesAPlaceThatItCouldNotSlideTo() {
        onRandomLevels(2, scene -> {
            Random random = new Random(scene.solid.count());
            int width = random.nextInt(1, 12);
            int height = random.nextInt(1, 20);
            Actor actor = spawn(scene, random, width, height);
            BitmapMask reachable = reachable(scene.solid, actor);
            for (int i = 0; i < 200; i++) {
                List<Double> from = List.of(actor.x(), actor.y());
                actor.move(RandomLevels.distance(random), RandomLevels.distance(random));
                assertThat(reachable.isSolidAt(actor.x(), actor.y()))
                        .as("%s to %s", from, actor)
                        .isTrue();
            }
        });
    }

    @Test
    void aSweepKeepsToItsLineAndStopsAgainstSomethingThatOpposesIt() {
        onRandomLevels(3, scene -> {
            Random random = new Random(scene.solid.count());
            SweepHit hit = new SweepHit();
            Actor actor = spawn(scene, random, 6, 6);
            for (int i = 0; i < 50; i++) {
                double x = actor.x();
                double y = actor.y();
                double dx = RandomLevels.distance(random);
                double dy = RandomLevels.distance(random);
                String what = actor + " by (" + dx + ", " + dy + ")";
                boolean stopped = actor.sweep(dx, dy, hit);
                double made = stopped ? hit.fraction() : 1;
                assertThat(actor.x()).as(what).isCloseTo(x + made * dx, within(stopped ? 1.0 : 0.0));
                assertThat(actor.y()).as(what).isCloseTo(y + made * dy, within(stopped ? 1.0 : 0.0));
                assertThat(isInside(scene, actor)).as(what).isFalse();
                boolean passedThrough = false;
                for (double t = 0; t < made; t += 1.0 / 64) {
                    passedThrough |= RandomLevels.overlaps(scene.solid, x + t * dx + 1, y + t * dy + 1, 4, 4);
                }
                assertThat(passedThrough).as(what).isFalse();
                if (stopped) {
                    assertThat(isFlushAgainst(scene, actor, hit, dx, dy))
                            .as("touching after %s", what)
                            .isTrue();
                    assertThat(hit.normalX() * dx + hit.normalY() * dy).as(what).isNegative();
                    assertThat(Math.hypot(hit.normalX(), hit.normalY()))
                            .as(what)
                            .isCloseTo(1, within(1e-6));
                }
            }
        });
    }

    @Test
    void platformsNeverPushABoxIntoTerrainNorCoverItUnreported() {
        onRandomLevels(4, scene -> {
            Random random = new Random(scene.solid.count());
            Platform platform = scene.platform(scene.solid.minX() + 50, scene.solid.minY() + 50, 30, 12);
            for (int i = 0; i < 60; i++) {
                Actor actor = spawn(scene, random, 7.5, 12);
                String from = actor + ", platform at (" + platform.x() + ", " + platform.y() + ")";
                double dx = scene.solid.minX() + random.nextDouble(100) - platform.x();
                double dy = scene.solid.minY() + random.nextDouble(100) - platform.y();
                scene.move(platform, dx, dy, actor);
                assertThat(isInside(scene, actor))
                        .as("%s by (%s, %s)", from, dx, dy)
                        .isFalse();
                boolean covered = RandomLevels.overlaps(
                        platform.shape(), actor.x() - platform.pixelX(), actor.y() - platform.pixelY(), 7.5, 12);
                assertThat(covered && !actor.body.isCrushed())
                        .as("%s by (%s, %s)", from, dx, dy)
                        .isFalse();
            }
        });
    }

    @ParameterizedTest
    @ValueSource(strings = {"Cake-map", "Castle-map", "Cave-map", "Earth-material", "Future-material"})
    void theSameHoldsOnRealTerrain(String name) throws IOException {
        Path file = PublicData.path("masks/terrain/" + name + ".png");
        BitmapMask level =
                MaskImages.read(file, name.endsWith("map") ? PixelRule.alphaAtLeast(128) : allButOpenSpace(file));
        Random random = new Random(5);
        Scene scene = new Scene(Setting.AS_DRAWN, level).with(builder -> builder.stayInBounds(true));
        wander(scene, random, 100);
        wander(new Scene(Setting.AS_DRAWN, level).topDown(), random, 50);
        List<Scene> scenes = new ArrayList<>();
        for (Setting setting : Setting.all()) {
            if (setting.storage() != Setting.Storage.TILES) {
                scenes.add(new Scene(setting, level));
            }
        }
        MoverSymmetryTest.assertSameMoves(scenes, random, 150);
        settle(scene, random, 100);
    }

    /** In a map of materials, the colour that most of a sample of pixels have counts as open. */
    private static PixelRule allButOpenSpace(Path file) throws IOException {
        BufferedImage image = ImageIO.read(file.toFile());
        Map<Integer, Integer> counts = new TreeMap<>();
        for (int x = 0; x < image.getWidth(); x++) {
            counts.merge(image.getRGB(x, x % image.getHeight()), 1, Integer::sum);
        }
        int open =
                Collections.max(counts.entrySet(), Map.Entry.comparingByValue()).getKey();
        return argb -> argb != open;
    }

    private static void onRandomLevels(int seed, Consumer<Scene> check) {
        Random random = new Random(seed);
        for (int round = 0; round < ROUNDS; round++) {
            BitmapMask solid = RandomLevels.rough(random);
            check.accept(
                    round % 3 == 0
                            ? new Scene(Setting.AS_DRAWN, solid)
                                    .topDown()
                                    .with(builder -> builder.stayInBounds(true).cornerNudge(2))
                            : new Scene(Setting.AS_DRAWN, solid, RandomLevels.ledgesFor(solid, random))
                                    .with(RandomLevels.options(random)));
        }
    }

    private static void wander(Scene scene, Random random, int bodies) {
        for (int body = 0; body < bodies; body++) {
            Actor actor = spawn(scene, random, random.nextInt(2, 64) / 4.0, random.nextInt(2, 96) / 4.0);
            for (int i = 0; i < 100; i++) {
                double dx = RandomLevels.distance(random);
                double dy = i % 4 == 0 ? RandomLevels.distance(random) : Math.abs(RandomLevels.distance(random));
                List<Double> what = List.of(actor.x(), actor.y(), dx, dy);
                actor.move(dx, dy).isCrushed(false);
                assertThat(isInside(scene, actor))
                        .as("%s inside after x, y, dx, dy %s", actor, what)
                        .isFalse();
                assertThat(!actor.body.isOnFloor() || isSupported(scene, actor))
                        .as("%s on air after x, y, dx, dy %s", actor, what)
                        .isTrue();
            }
        }
    }

    private static void settle(Scene scene, Random random, int bodies) {
        for (int body = 0; body < bodies; body++) {
            Actor actor = spawn(scene, random, random.nextInt(2, 64) / 4.0, random.nextInt(2, 96) / 4.0);
            double gravity = random.nextInt(2, 40) / 4.0;
            for (int i = 0; i < 3 * scene.solid.height() / gravity && !actor.body.isOnFloor(); i++) {
                actor.move(0, gravity);
            }
            double x = actor.isOnFloor().x();
            double y = actor.y();
            for (double fall : new double[] {gravity, 0, 0.125, 40}) {
                actor.move(0, fall).isAt(x, y).isOnFloor();
            }
        }
    }

    private static Actor spawn(Scene scene, Random random, double width, double height) {
        while (true) {
            double x = scene.solid.minX() + random.nextInt(4 * (scene.solid.width() - 16)) / 4.0;
            double y = scene.solid.minY() + random.nextInt(4 * (scene.solid.height() - 24)) / 4.0;
            if (scene.fits(x, y, width, height)) {
                return scene.body(x, y, width, height);
            }
        }
    }

    private static boolean isInside(Scene scene, Actor actor) {
        return RandomLevels.overlaps(scene.solid, actor.x(), actor.y(), actor.body.width(), actor.body.height());
    }

    /** Whether the hit lies in a pixel that stops the box, and that shares an edge with a side that faces the move. */
    private static boolean isFlushAgainst(Scene scene, Actor actor, SweepHit hit, double dx, double dy) {
        int x = (int) Math.floor(hit.x());
        int y = (int) Math.floor(hit.y());
        double gapX = Math.max(x - actor.x() - actor.body.width(), actor.x() - x - 1);
        double gapY = Math.max(y - actor.feet(), actor.y() - y - 1);
        boolean beside = gapX == 0 && gapY < 0 && (x - actor.x()) * dx > 0;
        boolean aboveOrBelow = gapY == 0 && gapX < 0 && (y - actor.y()) * dy > 0;
        boolean outside = x < scene.solid.minX()
                || y < scene.solid.minY()
                || x >= scene.solid.minX() + scene.solid.width()
                || y >= scene.solid.minY() + scene.solid.height();
        boolean onLedge = aboveOrBelow && dy > 0 && scene.ledges.isSolid(x, y) && !scene.ledges.isSolid(x, y - 1);
        return (beside || aboveOrBelow) && (outside || scene.solid.isSolid(x, y) || onLedge);
    }

    private static boolean isSupported(Scene scene, Actor actor) {
        int row = (int) actor.feet();
        boolean held = row == scene.solid.minY() + scene.solid.height();
        for (int x = (int) Math.floor(actor.x()); x < actor.x() + actor.body.width(); x++) {
            held |= scene.solid.isSolid(x, row) || (scene.ledges.isSolid(x, row) && !scene.ledges.isSolid(x, row - 1));
        }
        return held && row == actor.feet();
    }

    /** The whole-pixel places that a box of whole size can slide to, by flood fill. */
    private static BitmapMask reachable(BitmapMask solid, Actor actor) {
        BitmapMask reached = new BitmapMask(solid.minX(), solid.minY(), solid.width(), solid.height());
        double width = actor.body.width();
        double height = actor.body.height();
        Deque<int[]> open = new ArrayDeque<>();
        open.add(new int[] {(int) Math.floor(actor.x()), (int) Math.floor(actor.y())});
        while (!open.isEmpty()) {
            int[] place = open.remove();
            int x = place[0];
            int y = place[1];
            boolean inBounds = x >= solid.minX()
                    && x + width <= solid.minX() + solid.width()
                    && y >= solid.minY()
                    && y + height <= solid.minY() + solid.height();
            if (inBounds && !reached.isSolid(x, y) && !solid.anySolidIn(x, y, width, height)) {
                reached.set(x, y, true);
                open.addAll(List.of(
                        new int[] {x - 1, y}, new int[] {x + 1, y}, new int[] {x, y - 1}, new int[] {x, y + 1}));
            }
        }
        return reached;
    }
}
