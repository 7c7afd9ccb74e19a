package io.github.tilebits.playground.defend;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilebits.collide.Body;
import io.github.tilebits.collide.CrowdMember.Status;
import io.github.tilebits.playground.Player;
import java.util.Random;
import org.junit.jupiter.api.Test;

class DefendSceneTest {
    private final DefendScene scene = new DefendScene();
    private final Player player = new Player(scene, 2000);

    @Test
    void unitsKeepComingThroughAGapOfOneTile() {
        player.drag(495, 5, 495, 535);
        assertThat(scene.status()).startsWith("A tower there would leave units no way. Units: 2000. Towers: 20.");
        player.pass(900);
        int before = scene.arrived;
        player.pass(300);
        assertThat(scene.arrived).isGreaterThan(before + 10);
    }

    @Test
    void unitsThatComeAgainSetOutAgain() {
        Player few = new Player(scene, 100);
        for (int frame = 0; frame < 2000; frame++) {
            few.pass(1);
            for (int i = 0; i < scene.crowd.size(); i++) {
                assertThat(scene.crowd.get(i).status()).as("frame %d", frame).isEqualTo(Status.MOVING);
            }
        }
        assertThat(scene.arrived).isPositive();
    }

    @Test
    void aTowerThatIsPulledDownLeavesTheGroundAsItWas() {
        player.click(195, 195);
        assertThat(scene.level.get(6, 6)).isEqualTo(Valley.TOWER);
        player.click(195, 195);
        assertThat(scene.level.get(6, 6)).isEqualTo(Valley.SWAMP);
        assertThat(scene.towers).hasSize(3);
    }

    @Test
    void noUnitIsBuriedOrWalledInWhereverTowersGo() {
        Random random = new Random(2);
        for (int stroke = 0; stroke < 80; stroke++) {
            int x = random.nextInt(960);
            int y = random.nextInt(540);
            player.drag(x, y, x + random.nextInt(300) - 150, y + random.nextInt(300) - 150);
            player.pass(3);
            for (int i = 0; i < scene.crowd.size(); i++) {
                Body body = scene.crowd.get(i).body();
                int tileX = scene.level.tileXAt(body.centerX());
                assertThat(scene.field.distanceAt(tileX, scene.level.tileYAt(body.centerY())))
                        .as("%s after stroke %d", body, stroke)
                        .isFinite();
            }
        }
    }
}
