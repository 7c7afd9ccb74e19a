package io.github.tilebits.playground.run;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilebits.collide.Body;
import io.github.tilebits.collide.Platform;
import io.github.tilebits.playground.Painter;
import io.github.tilebits.playground.Player;
import io.github.tilebits.playground.RoughPlayer;
import io.github.tilebits.support.Seeds;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class RunSceneTest {
    private final RunScene scene = new RunScene();
    private final Player player = new Player(scene, 0);
    private final Body hero = scene.hero.body;
    private double lastY;
    private int framesHanging;

    @Test
    void theHeroJumpsOutOfACraterThatItRanInto() {
        player.click(172, 463);
        player.input.setKey("ArrowRight", true);
        player.pass(60);
        assertThat(hero.isOnFloor()).isTrue();
        player.hold("Space", 40);
        assertThat(hero.x()).isGreaterThan(220);
    }

    @Test
    void droppedCratesStackAndTheStackIsPushedAsOne() {
        for (int i = 0; i < 3; i++) {
            player.press("KeyC");
            player.pass(40);
        }
        Body bottom = scene.crates.get(7).body;
        Body top = scene.crates.get(9).body;
        assertThat(top.y()).isEqualTo(bottom.y() - 2 * Crate.SIZE);
        double before = bottom.x();
        player.hold("ArrowRight", 15);
        assertThat(top.x()).isEqualTo(bottom.x()).isGreaterThan(before + 20);
    }

    @Test
    void upClimbsAVineToItsLedgeAndDoesNotJump() {
        hero.setCenter(23.5 * Hills.TILE, Hills.yAt(7));
        player.hold("ArrowUp", 10);
        assertThat(scene.status()).endsWith("on a vine.");
        player.hold("ArrowUp", 90);
        assertThat(hero.y() + hero.height()).isEqualTo(Hills.yAt(10));
        assertThat(scene.hero.jumps).isZero();
    }

    @Test
    void aGrenadeLeavesACrater() {
        long before = scene.ground.count();
        player.press("KeyG");
        player.pass(100);
        assertThat(scene.grenades).isEmpty();
        assertThat(scene.ground.count()).isLessThan(before);
    }

    @Test
    void aBlastScattersThePile() {
        Body top = scene.crates.get(6).body;
        double before = top.x();
        player.click(570, 400);
        player.pass(90);
        assertThat(top.x()).isGreaterThan(before + 20);
    }

    @Test
    void theChaserTagsTheHeroAllAlongTheLevel() {
        for (int x = 200; x < Hills.WIDTH - 30; x += 450) {
            hero.setPosition(x, 0);
            assertTaggedWithoutBlasts();
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void theChaserTagsAHeroOnCrates(int height) {
        dropCrates(height);
        hero.setCenter(scene.crates.get(7).body.centerX(), Hills.yAt(3) - height * Crate.SIZE - 20);
        assertTaggedWithoutBlasts();
        assertThat(scene.status()).endsWith("on a crate.");
    }

    @Test
    void theChaserHopsOverCratesToTheHero() {
        dropCrates(2);
        assertTaggedWithoutBlasts();
    }

    @ParameterizedTest
    @ValueSource(ints = {23, 55, 105, 224})
    void theChaserTagsAHeroOnAVine(int column) {
        hero.setCenter((column + 0.5) * Hills.TILE, Hills.yAt(8));
        player.hold("ArrowUp", 3);
        bringChaserNear();
        assertTaggedWithoutBlasts();
        assertThat(scene.status()).endsWith("on a vine.");
    }

    /** At each quarter of the lift's round trip, and at each end of the plank. */
    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3})
    void theChaserTagsAHeroOnALift(int lift) {
        Platform platform = scene.lifts[lift].platform;
        for (int round = 0; round < 4; round++) {
            player.pass(97);
            hero.setPosition(platform.x() + 5 + round * 21, platform.y() - hero.height() - 8);
            bringChaserNear();
            assertTaggedWithoutBlasts();
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 195})
    void theChaserBoardsTheSidewaysLiftFromEitherSide(int ticksBefore) {
        Platform platform = scene.lifts[1].platform;
        player.pass(ticksBefore);
        hero.setPosition(platform.x(), platform.y() - hero.height());
        bringChaserNear();
        assertTaggedWithoutBlasts();
    }

    @Test
    void theChaserBlastsThroughAWallOfCratesThatIsTooHighToJump() {
        dropCrates(9);
        bringChaserNear();
        assertThat(isTaggedWithin(player, scene, 2000)).isTrue();
        assertThat(scene.crates).hasSizeLessThan(16);
    }

    @Test
    void liftsAreDrawnOverTheGroundThatTheySinkInto() {
        List<Object> drawn = new ArrayList<>();
        InvocationHandler noteFirstArgument = (proxy, method, arguments) -> drawn.add(arguments[0]);
        ClassLoader loader = Painter.class.getClassLoader();
        new RunView(scene)
                .draw((Painter) Proxy.newProxyInstance(loader, new Class<?>[] {Painter.class}, noteFirstArgument));
        assertThat(drawn).containsSubsequence(scene.ground, scene.lifts[0].platform.shape());
    }

    @Test
    void aKeyThatIsHeldThroughARestartStillSteers() {
        player.input.setKey("ArrowRight", true);
        RunScene next = new RunScene();
        player.input.restartWith(next);
        player.pass(20);
        assertThat(next.hero.body.x()).isGreaterThan(RunScene.START_X + 50);
    }

    @ParameterizedTest
    @CsvSource({"180, 450, 240, 480", "192, 432, 138, 481"})
    void theHeroGetsOutOfTwoCratersThatOverlap(int x0, int y0, int x1, int y1) {
        player.click(x0, y0);
        player.click(x1, y1);
        player.input.setKey("ArrowRight", true);
        player.pass(60);
        for (int jump = 0; jump < 4; jump++) {
            player.hold("Space", 30);
            player.pass(5);
        }
        assertThat(hero.x()).isGreaterThan(300);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void grenadesAndBlastsAtHisFeetNeverHoldTheHero(int seed) {
        RoughPlayer<RunScene> rough = roughPlayer(seed, "ArrowRight ArrowLeft Space KeyG");
        for (int round = 0; round < 8; round++) {
            rough.play(60, this::assertNobodyIsBuriedOrHangs);
            Body body = rough.scene().hero.body;
            double x = body.x();
            double y = body.y();
            double furthest = 0;
            for (String key : new String[] {"ArrowLeft", "ArrowRight", "Space"}) {
                rough.hold(key, 12);
                furthest = Math.max(furthest, Math.hypot(body.x() - x, body.y() - y));
            }
            assertThat(furthest).as("%s in round %d", body, round).isGreaterThan(5);
        }
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void afterRoughPlayTheChaserTagsAHeroWhoStandsStill(int seed) {
        RoughPlayer<RunScene> rough =
                roughPlayer(seed, "ArrowRight ArrowRight ArrowLeft ArrowUp ArrowDown Space Space KeyC KeyG");
        rough.play(600, this::assertNobodyIsBuriedOrHangs);
        rough.pass(150);
        RunScene played = rough.scene();
        assertThat(isTaggedWithin(rough, played, 3600))
                .as("%s, by %s", played.hero.body, played.chaser.body)
                .isTrue();
    }

    static IntStream seeds() {
        return IntStream.range(0, Seeds.upTo(96));
    }

    /** In turn the hero starts at the start, on a lift, on the pile of crates, and anywhere. */
    private static RoughPlayer<RunScene> roughPlayer(int seed, String keys) {
        RoughPlayer<RunScene> rough = new RoughPlayer<>(RunScene::new, seed, keys);
        RunScene scene = rough.scene();
        Random random = rough.random;
        int[] starts = {
            RunScene.START_X, scene.lifts[random.nextInt(4)].fromX + 30, 600, random.nextInt(Hills.WIDTH - 30)
        };
        scene.hero.body.setPosition(starts[seed % starts.length], 0);
        bringChaserNear(scene);
        rough.aiming(70, () -> {
            Body body = rough.scene().hero.body;
            double x = body.centerX() - rough.scene().cameraX();
            return new double[] {x + 50 * random.nextGaussian(), body.y() + 40 + 25 * random.nextGaussian()};
        });
        return rough;
    }

    private void assertNobodyIsBuriedOrHangs(RunScene played) {
        Body body = played.hero.body;
        boolean hangs = !body.isOnFloor() && !played.hero.isClimbing() && body.y() == lastY;
        framesHanging = hangs ? framesHanging + 1 : 0;
        lastY = body.y();
        assertThat(framesHanging).as("%s hangs", body).isLessThan(20);
        assertThat(body.isCrushed()).as("%s is crushed", body).isFalse();
        assertThat(played.chaser.body.overlaps(played.ground)).isFalse();
        assertThat(played.crates).noneMatch(crate -> crate.body.overlaps(played.ground));
    }

    private void dropCrates(int count) {
        for (int i = 0; i < count; i++) {
            player.press("KeyC");
            player.pass(20);
        }
    }

    private void bringChaserNear() {
        bringChaserNear(scene);
    }

    private static void bringChaserNear(RunScene scene) {
        int[] perch = Hills.perchNear(scene.hero.body.centerX());
        scene.chaser.body.setCenter(perch[0], perch[1] - scene.chaser.body.height() / 2);
    }

    private void assertTaggedWithoutBlasts() {
        long revision = scene.ground.revision();
        int crates = scene.crates.size();
        assertThat(isTaggedWithin(player, scene, 1500))
                .as("%s, by %s", hero, scene.chaser.body)
                .isTrue();
        assertThat(scene.ground.revision()).as("edits, with %s", hero).isEqualTo(revision);
        assertThat(scene.crates).hasSize(crates);
    }

    private static boolean isTaggedWithin(Player player, RunScene scene, int ticks) {
        int tags = scene.chaser.tags;
        for (int tick = 0; tick < ticks && scene.chaser.tags == tags; tick++) {
            player.pass(1);
        }
        return scene.chaser.tags > tags;
    }
}
