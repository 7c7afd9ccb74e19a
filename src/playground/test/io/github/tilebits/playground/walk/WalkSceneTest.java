package io.github.tilebits.playground.walk;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilebits.nav.Spine;
import io.github.tilebits.playground.Player;
import io.github.tilebits.playground.RoughPlayer;
import io.github.tilebits.support.Seeds;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class WalkSceneTest {
    private final WalkScene scene = new WalkScene();
    private final Player player = new Player(scene, 10);

    private String walkTo(double x, double y) {
        player.click(x, y);
        player.pass(700);
        return scene.status();
    }

    @ParameterizedTest
    @CsvSource({"10, false", "10, true", "2, false", "2, true", "20, false", "30, true"})
    void everyClickWithRoomForTheBodyArrivesAndEveryOtherSaysWhyNot(int radius, boolean generated) {
        player.input.setSlider(radius);
        player.press(generated ? "KeyG" : "KeyB");
        player.pass(10);
        Random random = new Random(radius);
        for (int click = 0; click < Seeds.upTo(300); click++) {
            int x = random.nextInt(Room.WIDTH);
            int y = random.nextInt(Room.HEIGHT);
            String status = walkTo(x, y);
            if (isClearAround(x, y, radius + 2)) {
                assertThat(status).startsWith("Arrived at " + x + ", " + y + " ");
            }
            if (status.startsWith("Arrived")) {
                assertThat(Math.hypot(scene.walker.x() - x, scene.walker.y() - y))
                        .isLessThan(0.01);
            } else {
                assertThat(status).matches("Stopped [1-9]\\d* px short: .*(obstacle|not fit|wide enough).*");
            }
        }
    }

    private boolean isClearAround(int x, int y, int distance) {
        for (int dy = -distance; dy <= distance; dy++) {
            for (int dx = -distance; dx <= distance; dx++) {
                if (dx * dx + dy * dy <= distance * distance && scene.room.solid.isSolid(x + dx, y + dy)) {
                    return false;
                }
            }
        }
        return true;
    }

    @Test
    void aClickOnTheTableStopsShortAndTheNextOneArrives() {
        assertThat(walkTo(510, 299)).contains("short: the goal is inside an obstacle");
        assertThat(walkTo(720, 450)).startsWith("Arrived");
        assertThat(walkTo(25, 130)).contains("short: the body does not fit there");
    }

    @Test
    void theOpeningWalkTakesTheDoorAndEitherRouteCanBeChosen() {
        assertThat(scene.status()).contains(" by the spine: ");
        assertThat(scene.spineRoute.length()).isLessThan(1.15 * scene.shortestRoute.length());
        player.pass(30);
        player.press("KeyS");
        assertThat(scene.status()).contains(" by the shortest route: ");
        assertThat(scene.route()).isSameAs(scene.shortestRoute);
    }

    @Test
    void aBlindSpotIsReached() {
        assertThat(walkTo(720, 450)).startsWith("Arrived at 720, 450 ");
    }

    @Test
    void everyChangeAfterArrivalShowsTheLastTripAgain() {
        Runnable[] changes = {
            () -> player.press("KeyS"),
            () -> player.press("KeyN"),
            () -> player.drag(590, 135, 590, 80),
            () -> player.press("KeyG"),
            () -> player.input.setSlider(20)
        };
        for (Runnable change : changes) {
            player.pass(700);
            assertThat(scene.status()).startsWith("Arrived at 720, 290");
            change.run();
            player.pass(10);
            assertThat(scene.status()).startsWith("Walking to 720, 290 by the ");
            assertThat(scene.spineRoute.x(0)).isEqualTo(70);
            assertThat(scene.shortestRoute.length()).isGreaterThan(900);
        }
    }

    @Test
    void aNoticeShowsForSomePicturesBeforeASpineIsGenerated() {
        player.press("KeyG");
        player.pass(4);
        assertThat(scene.hint()).startsWith("Generating");
        assertThat(scene.spine.nodes()).isEqualTo(Room.placedSpine().nodes());
        player.pass(10);
        assertThat(scene.hint()).isEmpty();
        assertThat(scene.spine.nodes()).isNotEqualTo(Room.placedSpine().nodes());
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void afterRoughPlayAClickStillArrives(int seed) {
        RoughPlayer<WalkScene> rough = new RoughPlayer<>(
                WalkScene::new, seed, "KeyN KeyN KeyS Enter ArrowLeft ArrowRight ArrowUp ArrowDown KeyB KeyG");
        rough.sliding(10, 2, 15, 30);
        rough.aiming(15, () -> {
            Spine spine = rough.scene().spine;
            int node = rough.random.nextInt(spine.size());
            double miss = rough.random.nextBoolean() ? 0 : 100;
            return new double[] {
                spine.x(node) + miss * rough.random.nextGaussian(), spine.y(node) + miss * rough.random.nextGaussian()
            };
        });
        rough.play(
                200,
                played -> assertThat(played.room.solid.isSolidAt(played.walker.x(), played.walker.y()))
                        .isFalse());
        rough.input.setSlider(10);
        rough.pass(10);
        rough.click(480, 420);
        rough.pass(1500);
        assertThat(rough.scene().status()).startsWith("Arrived at 480, 420 ");
    }

    static IntStream seeds() {
        return IntStream.range(0, Seeds.upTo(24));
    }

    @Test
    void aClickOnANodeIsAGoalAndOnlyADragMovesIt() {
        assertThat(walkTo(240, 405)).startsWith("Arrived at 240, 405");
        player.drag(240, 405, 243, 407);
        assertThat(scene.spine.nodes()).isEqualTo(Room.placedSpine().nodes());
        player.drag(240, 405, 80, 320);
        assertThat(scene.spine.x(2)).isEqualTo(80);
        assertThat(scene.status()).contains("Blocked links");
        assertThat(walkTo(720, 450)).startsWith("Arrived");
    }
}
