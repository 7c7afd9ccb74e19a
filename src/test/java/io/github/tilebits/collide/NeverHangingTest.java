package io.github.tilebits.collide;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilebits.support.Seeds;
import io.github.tilebits.terrain.BitmapMask;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A body that keeps falling is soon on a floor or lower, however it steers. */
class NeverHangingTest {
    private static final int PATIENCE_FRAMES = 24;

    @InEverySetting
    void sparseProbesLandInACrater(Setting setting) {
        BitmapMask ground = new BitmapMask(0, 0, 400, 220);
        ground.fillRect(0, 100, 400, 120);
        ground.eraseCircle(170, 112, 36);
        Scene scene = new Scene(setting, ground)
                .with(builder -> builder.stepHeight(6).snapDistance(6).cornerNudge(4));
        Actor actor = scene.body(100, 69, ProbeLayout.box(21, 31, 5));
        double speedX = 0;
        double speedY = 0;
        for (int frame = 0; frame < 60; frame++) {
            speedX = actor.blockedX() != 0 ? 0.5 : Math.min(speedX + 0.5, 4.5);
            speedY = actor.blockedY() != 0 ? 0.5 : Math.min(speedY + 0.5, 12);
            actor.move(speedX, speedY);
        }
        actor.isOnFloor();
    }

    @ParameterizedTest
    @CsvSource({"false,0", "false,4", "true,0", "true,4"})
    void aFallingBodyLandsOrGetsLower(boolean sparse, int nudge) {
        List<String> hanging = new ArrayList<>();
        for (int seed = 0; seed < Seeds.upTo(300); seed++) {
            Random random = new Random(seed);
            BitmapMask level = RandomLevels.rough(random);
            int step = random.nextInt(9);
            Scene scene = new Scene(Setting.AS_DRAWN, level)
                    .with(builder -> builder.stayInBounds(true)
                            .stepHeight(step)
                            .snapDistance(step)
                            .cornerNudge(nudge));
            int width = random.nextInt(4, 24);
            int height = random.nextInt(6, 33);
            double x = level.minX() + random.nextInt(400) / 4.0;
            double y = level.minY() + random.nextInt(60);
            if (scene.fits(x, y, width, height)) {
                Actor actor = sparse
                        ? scene.body(x, y, ProbeLayout.box(width, height, random.nextInt(2, 6)))
                        : scene.body(x, y, width, height);
                if (hangs(actor, random)) {
                    hanging.add("seed " + seed + ": " + actor);
                }
            }
        }
        assertThat(hanging).isEmpty();
    }

    private static boolean hangs(Actor actor, Random random) {
        double topSpeed = 0;
        double speedX = 0;
        double speedY = 0;
        double lowest = actor.y();
        int waited = 0;
        for (int frame = 0; frame < 240 && waited < PATIENCE_FRAMES; frame++) {
            if (frame % 60 == 0) {
                topSpeed = random.nextInt(-10, 11) / 2.0;
            }
            speedX = actor.blockedX() != 0 ? 0 : speedX;
            speedX += Math.signum(topSpeed - speedX) / 2;
            speedY = actor.blockedY() != 0 || actor.body.isOnFloor() ? 0.5 : Math.min(speedY + 0.5, 12);
            actor.move(speedX, speedY);
            if (actor.body.isOnFloor() || actor.body.isCrushed() || actor.y() > lowest) {
                lowest = actor.y();
                waited = 0;
            } else {
                waited++;
            }
        }
        return waited == PATIENCE_FRAMES;
    }
}
