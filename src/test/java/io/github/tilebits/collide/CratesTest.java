package io.github.tilebits.collide;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilebits.support.Seeds;
import java.util.Random;

/** What a puzzle asks of a pushed crate. */
class CratesTest {
    @InEverySetting
    void aCrateDropsIntoAHoleOfItsOwnWidthAtEverySpeed(Setting setting) {
        for (int i = 0; i < 36; i++) {
            Scene scene = floorWithHole(setting, 16).tileSize(16);
            Actor crate = scene.member(BodyResponse.PUSH, 32, 16, 16, 16);
            push(scene.member(BodyResponse.BLOCK, 16, 16, 10, 16), 0.5 + i * 2.5 / 35, crate);
            crate.isAt(64, 32);
        }
    }

    @InEverySetting
    void theFirstOfARowDropsIntoAnyHoleThatItFits(Setting setting) {
        for (int seed = 0; seed < Seeds.upTo(200); seed++) {
            Random random = new Random(seed);
            int hole = random.nextInt(16, 20);
            boolean halfFilled = random.nextBoolean();
            int nudge = random.nextInt(2) * 6;
            Scene scene =
                    floorWithHole(setting, halfFilled ? hole + 16 : hole).with(builder -> builder.cornerNudge(nudge));
            if (halfFilled) {
                scene.member(BodyResponse.BLOCK, random.nextBoolean() ? 64 : 64 + hole, 32, 16, 16);
            }
            double width = random.nextBoolean() ? 16 : random.nextDouble(15, 16);
            Actor first = scene.member(BodyResponse.PUSH, random.nextDouble(32, 40), 16, width, 16);
            Actor second = scene.member(BodyResponse.PUSH, -10, 16, 40, 16);
            push(scene.member(BodyResponse.BLOCK, -30, 16, 10, 16), random.nextDouble(0.3, 20), first, second);
            assertThat(first.feet()).as("seed %d", seed).isEqualTo(48);
        }
    }

    @InEverySetting
    void aCrateCrossesAHoleThatIsNarrowerUnchecked(Setting setting) {
        Scene scene = floorWithHole(setting, 15);
        Actor crate = scene.member(BodyResponse.PUSH, 40, 16, 16, 16);
        scene.member(BodyResponse.BLOCK, 20, 16, 20, 16).repeat(40, 1.75, 1);
        crate.isAt(110, 16);
    }

    @InEverySetting
    void aPusherTouchesItsCrateWithoutBeingBlocked(Setting setting) {
        Scene scene = new Scene(setting).ground().withBodies();
        Actor crate = scene.member(BodyResponse.PUSH, 20, 84, 16, 16);
        Actor hero = scene.member(BodyResponse.BLOCK, 8, 84, 10, 16).move(3.5, 1);
        hero.isBlocked(0, 1).touches(Side.RIGHT, crate);
        assertThat(hero.contactX(Side.RIGHT)).isEqualTo(22);
        assertThat(hero.move(0, 1).hasContact(Side.RIGHT)).isFalse();
    }

    @InEverySetting
    void topDownACrateIsTouchedAndStaysInItsRow(Setting setting) {
        for (Side side : Side.values()) {
            Scene scene = new Scene(setting).topDown().withBodies().with(builder -> builder.cornerNudge(6));
            scene.block(40 * side.dx + 13 * side.dy, 40 * side.dy + 13 * side.dx, 16, 16);
            Actor crate = scene.member(BodyResponse.PUSH, 0, 0, 16, 16);
            Actor hero = scene.member(BodyResponse.BLOCK, -16 * side.dx, -16 * side.dy, 16, 16);
            for (int frame = 0; frame < 30; frame++) {
                hero.move(1.5 * side.dx, 1.5 * side.dy).touches(side, crate);
            }
            crate.isAt(24 * side.dx, 24 * side.dy);
        }
    }

    /** The floor is at y = 32, and the hole, 16 deep, starts at x = 64. */
    private static Scene floorWithHole(Setting setting, int width) {
        Scene scene = new Scene(setting).withBodies().block(-64, 32, 320, 32);
        scene.solid.eraseRect(64, 32, width, 16);
        return scene;
    }

    private static void push(Actor hero, double speed, Actor... crates) {
        for (int frame = 0; frame < 120 / speed + 70; frame++) {
            hero.move(speed, 1);
            for (Actor crate : crates) {
                crate.move(0, 0.25);
            }
        }
    }
}
