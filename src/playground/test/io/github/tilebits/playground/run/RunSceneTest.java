package io.github.tilebits.playground.run;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilebits.collide.Body;
import io.github.tilebits.playground.Player;
import java.util.Random;
import org.junit.jupiter.api.Test;

class RunSceneTest {
    private final RunScene scene = new RunScene();
    private final Player player = new Player(scene, 0);
    private final Body hero = scene.hero.body;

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
            int tags = scene.chaser.tags;
            hero.setPosition(x, 0);
            player.pass(1200);
            assertThat(scene.chaser.tags)
                    .as("at %s, by %s", hero, scene.chaser.body)
                    .isGreaterThan(tags);
        }
    }

    @Test
    void inWildPlayNothingIsBuriedAndTheHeroNeverHangsInTheAir() {
        Random random = new Random(5);
        String[] keys = {"ArrowRight", "ArrowRight", "ArrowLeft", "Space", "ArrowDown", "KeyC", "KeyG"};
        int hanging = 0;
        for (int tick = 0; tick < 20_000; tick++) {
            if (random.nextInt(6) == 0) {
                player.input.setKey(keys[random.nextInt(keys.length)], random.nextBoolean());
            }
            double y = hero.y();
            if (random.nextInt(200) == 0) {
                player.click(hero.x() - scene.cameraX() + random.nextInt(160) - 60, y + random.nextInt(80));
            } else {
                player.pass(1);
            }
            hanging = !hero.isOnFloor() && !scene.hero.isClimbing() && hero.y() == y ? hanging + 1 : 0;
            assertThat(hanging).as("%s at tick %d", hero, tick).isLessThan(20);
            assertThat(hero.isCrushed()).as("%s at tick %d", hero, tick).isFalse();
            assertThat(scene.crates).noneMatch(crate -> crate.body.overlaps(scene.ground));
        }
    }
}
