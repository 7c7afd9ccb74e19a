package io.github.tilebits.playground.walk;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilebits.playground.Player;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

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
        Random random = new Random(radius);
        for (int click = 0; click < 300; click++) {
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
    void aBlindSpotIsReachedWithOrWithoutShortcuts() {
        assertThat(scene.status()).contains("by the spine");
        assertThat(walkTo(720, 450)).startsWith("Arrived at 720, 450 by the shortest route");
        walkTo(70, 160);
        player.press("KeyS");
        assertThat(walkTo(720, 450)).startsWith("Arrived at 720, 450 by the shortest route");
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
