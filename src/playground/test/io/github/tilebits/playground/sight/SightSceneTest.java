package io.github.tilebits.playground.sight;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilebits.playground.Player;
import io.github.tilebits.playground.RoughPlayer;
import io.github.tilebits.support.Seeds;
import java.awt.geom.Path2D;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class SightSceneTest {
    private final SightScene scene = new SightScene();
    private final Player player = new Player(scene, 75);

    @Test
    void nothingIsAimedAtUntilThePlayerPoints() {
        assertThat(scene.aiming).isFalse();
        player.press("KeyJ");
        assertThat(scene.aiming).isTrue();
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void inRoughPlayNobodyIsLeftInAWallAndDotsAgreeWithTheLight(int seed) {
        RoughPlayer<SightScene> rough = new RoughPlayer<>(
                SightScene::new,
                seed,
                "KeyW KeyA KeyS KeyD ArrowLeft ArrowUp KeyI KeyJ KeyK KeyL Enter KeyF KeyH KeyC");
        rough.sliding(75, 300, 1000);
        rough.play(600, played -> {
            Enemies enemies = played.enemies;
            assertThat(IntStream.range(0, enemies.size)
                            .filter(i -> played.level.isSolidAt(enemies.xs[i], enemies.ys[i])))
                    .isEmpty();
            assertThat(played.guards).noneMatch(guard -> played.level.isSolidAt(guard.walker.x(), guard.walker.y()));
            assertThat(played.player.overlaps(played.level)).isFalse();
            assertDotsAgreeWithTheLight(played);
        });
    }

    static IntStream seeds() {
        return IntStream.range(0, Seeds.upTo(48));
    }

    @Test
    void tenThousandDotsAgreeWithTheLightBesideAPillar() {
        player.input.setSlider(10_000);
        scene.player.setCenter(364, 227);
        player.pass(1);
        assertThat(scene.status()).matches("From tile 18, 11 you see \\d{4} of 10000 .*");
        assertDotsAgreeWithTheLight(scene);
        player.press("KeyC");
        assertDotsAgreeWithTheLight(scene);
    }

    /** By the outline that is drawn. A dot within a hair of its edge may be either. */
    private static void assertDotsAgreeWithTheLight(SightScene scene) {
        Path2D light = new Path2D.Double();
        light.moveTo(scene.torch.x(0), scene.torch.y(0));
        for (int i = 1; i < scene.torch.size(); i++) {
            light.lineTo(scene.torch.x(i), scene.torch.y(i));
        }
        IntStream wrong = IntStream.range(0, scene.enemies.size).filter(i -> {
            double x = scene.enemies.xs[i];
            double y = scene.enemies.ys[i];
            boolean shown = scene.enemies.visible[i];
            if (scene.classic) {
                return shown != scene.seenByClassic.isSolid(scene.level.tileXAt(x), scene.level.tileYAt(y));
            }
            return shown ? !light.intersects(x - 0.1, y - 0.1, 0.2, 0.2) : light.contains(x - 0.1, y - 0.1, 0.2, 0.2);
        });
        assertThat(wrong).isEmpty();
    }

    @Test
    void theCursorStaysInThePartThatAPhoneShows() {
        player.pointer.keepBetween(160, 780);
        player.hold("KeyL", 200);
        assertThat(scene.cursorX).isEqualTo(38);
        player.pointer.keepBetween(0, 620);
        player.pass(1);
        assertThat(scene.cursorX).isEqualTo(30);
    }

    @Test
    void aDragBuildsNothingWhileItIsOffTheScreen() {
        player.pointer.moveTo(330, 250);
        player.pointer.setDown(true);
        player.pass(1);
        player.pointer.hide();
        player.pass(5);
        player.pointer.moveTo(410, 250);
        player.pass(1);
        assertThat(scene.status()).contains("Walls built: 2,");
    }

    @Test
    void aGuardSeesThePlayerUntilAWallComesBetween() {
        scene.player.setCenter(510, 385);
        player.pass(2);
        assertThat(scene.hint()).isEqualTo("A guard sees you!");
        player.drag(570, 350, 570, 390);
        assertThat(scene.hint()).isEmpty();
    }

    @Test
    void aLampLightsTheFloorUpToAWall() {
        player.press("KeyF");
        Lamp lamp = scene.lamps.get(4);
        assertThat(lamp.light.contains(390, 270)).isTrue();
        player.click(430, 270);
        assertThat(lamp.light.contains(390, 270)).isFalse();
    }

    @Test
    void aHeldKeyMovesThePointerOnAndEnterDrags() {
        player.hold("KeyI", 2);
        player.input.setKey("Enter", true);
        player.hold("KeyJ", 20);
        assertThat(scene.status()).contains("Walls built: 5,");
    }
}
