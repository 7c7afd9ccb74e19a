package io.github.tilebits.collide;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;

import io.github.tilebits.maps.MaskImages;
import io.github.tilebits.support.PublicData;
import io.github.tilebits.support.Seeds;
import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.PixelRule;
import java.io.IOException;
import java.util.Random;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Random throws end at rest, gain no energy, stay out of terrain, mirror exactly and replay after a rollback. */
class ProjectilePropertiesTest {
    private static final int ROUNDS = Seeds.upTo(150);
    private static final int PATIENCE = 30_000;
    private static final Setting TURNED = new Setting(Setting.Storage.MASK, true, true);

    @Test
    void onRoughLevels() {
        Random random = new Random(1);
        for (int round = 0; round < ROUNDS; round++) {
            BitmapMask level = RandomLevels.rough(random);
            BitmapMask ledges = RandomLevels.ledgesFor(level, random);
            UnaryOperator<PointProbeCollider.Builder> options = RandomLevels.options(random);
            Setting other = Setting.all().get(1 + round % 2);
            Scene scene = new Scene(Setting.AS_DRAWN, level, ledges).with(options);
            throwAbout(scene, new Scene(other, level, ledges).with(options), random, 4);
        }
    }

    @Test
    void topDown() {
        Random random = new Random(2);
        for (int round = 0; round < ROUNDS; round++) {
            BitmapMask level = RandomLevels.rough(random);
            Scene scene = walled(Setting.AS_DRAWN, level).topDown();
            throwAbout(scene, walled(TURNED, level).topDown(), random, 2);
        }
    }

    @Test
    void inBowlsAndCrevices() {
        Random random = new Random(3);
        for (int round = 0; round < ROUNDS; round++) {
            BitmapMask level = Scene.full(96, 96);
            double steepness = random.nextDouble(0.3, 8);
            for (int x = 0; x < 96; x++) {
                level.eraseRect(x, 0, 1, Math.max(20, round % 2 * (int) (90 - Math.abs(x - 48) * steepness)));
            }
            level.eraseCircle(48, 20, round % 2 == 0 ? random.nextInt(5, 48) : 1);
            throwAbout(walled(Setting.AS_DRAWN, level), walled(TURNED, level), random, 4);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"Cake-map", "Castle-map", "Cave-map"})
    void onRealTerrain(String name) throws IOException {
        BitmapMask level =
                MaskImages.read(PublicData.path("masks/terrain/" + name + ".png"), PixelRule.alphaAtLeast(128));
        throwAbout(walled(Setting.AS_DRAWN, level), walled(TURNED, level), new Random(4), ROUNDS);
    }

    private static Scene walled(Setting setting, BitmapMask level) {
        return new Scene(setting, level).with(builder -> builder.stayInBounds(true));
    }

    private static void throwAbout(Scene scene, Scene mirror, Random random, int count) {
        BitmapMask level = scene.solid;
        for (int i = 0; i < count; i++) {
            double size = random.nextBoolean() ? 4 : random.nextInt(2, 48) / 4.0;
            double x = level.minX() + random.nextInt(4 * level.width()) / 4.0;
            double y = level.minY() + random.nextInt(4 * level.height()) / 4.0;
            if (!scene.fits(x, y, size, size)) {
                continue;
            }
            double gravity = random.nextBoolean() ? random.nextDouble(0.05, 0.5) : random.nextDouble(0.5, 6);
            double restitution = Math.max(0, random.nextDouble(-0.1, 0.97));
            double friction = random.nextBoolean() ? random.nextDouble(0.02, 0.2) : random.nextDouble(0.2, 2);
            Projectile thrown = new Projectile(scene.body(x, y, size, size).body, gravity, restitution, friction);
            Projectile twin = new Projectile(mirror.body(x, y, size, size).body, gravity, restitution, friction);
            thrown.setVelocity(random.nextDouble(-12, 12), random.nextDouble(-12, 12));
            twin.setVelocity(thrown.velocityX() * mirror.setting.signX(), thrown.velocityY() * mirror.setting.signY());
            follow(scene, thrown, mirror, twin, scene.collider().isPlatformer() ? gravity : 0);
        }
    }

    private static void follow(Scene scene, Projectile thrown, Scene mirror, Projectile twin, double fall) {
        Body body = thrown.body();
        Projectile replay = new Projectile(new Body(0, 0, 1, 1), 0, 0, 0);
        double least = energy(thrown, fall);
        for (int frame = 0; !thrown.isAtRest(); frame++) {
            require(frame < PATIENCE, "never rests", thrown);
            if (frame % 7 == 0) {
                replay = twin.copy();
                replay.copyFrom(thrown);
            }
            thrown.step(scene.collider());
            replay.step(scene.collider());
            twin.step(mirror.collider());
            require(matches(thrown, replay, Setting.AS_DRAWN), "replays differently", thrown);
            require(matches(thrown, twin, mirror.setting), "mirrors differently", thrown);
            require(
                    !RandomLevels.overlaps(scene.solid, body.x(), body.y(), body.width(), body.height()),
                    "is in terrain",
                    thrown);
            require(energy(thrown, fall) <= least + 2.01 * fall + 1e-9, "has gained energy", thrown);
            least = Math.min(least, energy(thrown, fall));
        }
        String resting = thrown.toString();
        for (int frame = 0; frame < 3; frame++) {
            assertThat(thrown.step(scene.collider())).isFalse();
            assertThat(thrown).hasToString(resting);
        }
        require(fall == 0 || scene.collider().isTouching(body, Side.FEET), "hangs in the air", thrown);
    }

    private static boolean matches(Projectile drawn, Projectile played, Setting setting) {
        Body body = drawn.body();
        return played.body().x() == setting.x(body.x(), body.width())
                && played.body().y() == setting.y(body.y(), body.height())
                && played.velocityX() == drawn.velocityX() * setting.signX()
                && played.velocityY() == drawn.velocityY() * setting.signY()
                && played.impactSpeed() == drawn.impactSpeed();
    }

    private static double energy(Projectile projectile, double fall) {
        double x = projectile.velocityX();
        double y = projectile.velocityY();
        return (x * x + y * y) / 2 - fall * projectile.body().y();
    }

    private static void require(boolean holds, String fault, Projectile projectile) {
        if (!holds) {
            fail("%s %s", projectile, fault);
        }
    }
}
