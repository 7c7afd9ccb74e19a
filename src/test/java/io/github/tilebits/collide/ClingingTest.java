package io.github.tilebits.collide;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilebits.support.Seeds;
import java.util.Random;
import org.junit.jupiter.api.Test;

class ClingingTest {
    @InEverySetting
    void aBodyGoesWhereverThePlatformThatItClingsToGoes(Setting setting) {
        for (int seed = 0; seed < Seeds.upTo(100); seed++) {
            Random random = new Random(seed);
            Scene scene = new Scene(setting).withBodies();
            Platform block = (seed % 5 == 0 ? scene.topDown() : scene).platform(40, 40, 32, 32);
            Side side = Side.values()[seed % 4];
            double along = random.nextInt(125, 288) / 4.0;
            double x = side == Side.LEFT ? 72 : side == Side.RIGHT ? 30 : along;
            double y = side == Side.HEAD ? 72 : side == Side.FEET ? 24 : along;
            Actor hero = scene.member(BodyResponse.BLOCK, x, y, 10, 16).cling(side);
            for (int frame = 0; frame < 40; frame++) {
                scene.moveAmongMembers(block, random.nextDouble(-9, 9), random.nextDouble(-9, 9));
                hero.isAt(x + setting.x(block.pixelX(), 32) - 40, y + setting.y(block.pixelY(), 32) - 40);
                hero.isCrushed(false).move(side.dx, side.dy);
            }
        }
    }

    @InEverySetting
    void aClimberIsCarriedUntilItLetsGo(Setting setting) {
        Scene scene = new Scene(setting);
        Platform block = scene.platform(40, 0, 16, 64);
        Actor hero = scene.body(30, 30, 10, 16).cling(Side.RIGHT).move(0, -1);
        scene.move(block, 3, -2, hero);
        hero.isAt(33, 27).body.setClinging(null);
        scene.move(block, 3, -2, hero);
        hero.isAt(33, 27);
    }

    @InEverySetting
    void aCeilingScrapesItOffUnharmed(Setting setting) {
        Scene scene = new Scene(setting).block(0, 0, 40, 20);
        Platform block = scene.platform(40, 20, 16, 32);
        Actor hero = scene.body(30, 30, 10, 16).cling(Side.RIGHT);
        scene.move(block, 0, -60, hero);
        hero.isAt(30, 20).isCrushed(false);
    }

    @InEverySetting
    void onlyWhatItHoldsCarriesIt(Setting setting) {
        Scene scene = new Scene(setting).block(140, 0, 10, 46);
        Platform upper = scene.platform(40, 6, 16, 32);
        Platform lower = scene.platform(40, 38, 16, 8);
        Platform floor = scene.platform(0, 46, 200, 8);
        Actor onPlatforms = scene.body(30, 30, 10, 16).cling(Side.RIGHT);
        Actor onTerrain = scene.body(130, 30, 10, 16).cling(Side.RIGHT);
        Actor holdingNothing = scene.body(90, 30, 10, 16).cling(Side.RIGHT);
        for (int frame = 0; frame < 3; frame++) {
            scene.move(floor, -2, 0, onPlatforms, onTerrain, holdingNothing);
        }
        onTerrain.isAt(130, 30);
        holdingNothing.isAt(84, 30);
        scene.move(upper, 0, -2, onPlatforms);
        scene.move(lower, 0, -2, onPlatforms);
        onPlatforms.isAt(30, 28);
    }

    @Test
    void aCopyClingsToo() {
        Body body = new Body(0, 0, 8, 8);
        body.setClinging(Side.LEFT);
        assertThat(body.copy().clinging()).isEqualTo(Side.LEFT);
    }
}
