package io.github.tilebits.collide;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.tilebits.support.Seeds;
import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.Down;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Projectiles that block each other, and are stepped one at a time. */
class VolleyTest {
    private final BitmapMask level = new BitmapMask(-1000, -1000, 2000, 1200);
    private final List<Projectile> volley = new ArrayList<>();
    private final BodySet set = new BodySet((mover, other) -> BodyResponse.BLOCK);
    private final PointProbeCollider collider =
            PointProbeCollider.platformer(level, Down.POSITIVE_Y).bodies(set).build();

    VolleyTest() {
        level.fillRect(-1000, 100, 2000, 100);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void twoThatAreThrownSideBySideFlyOn(boolean leftFirst) {
        add(leftFirst ? 20 : 32, 86, 4, -4);
        add(leftFirst ? 32 : 20, 86, 4, -4);
        assertFliesOn(4, -4, "the pair");
    }

    @Test
    void anyBlockThatIsThrownAlikeFliesOnInAnyOrderAndComesToRest() {
        for (int seed = 0; seed < Seeds.upTo(60); seed++) {
            Random random = new Random(seed);
            double gap = random.nextInt(12) / 4.0;
            double speedX = random.nextInt(-24, 25) / 4.0;
            double speedY = random.nextInt(-24, 25) / 4.0;
            for (int i = 0; i < 6; i++) {
                int row = i / 3;
                add((10 + gap) * (i % 3), (14 + gap) * row - 200, speedX, speedY);
            }
            Collections.shuffle(volley, random);
            assertFliesOn(speedX, speedY, "seed " + seed);
            for (int frame = 0; frame < 600 && !volley.stream().allMatch(Projectile::isAtRest); frame++) {
                volley.forEach(one -> one.step(collider));
            }
            assertThat(volley).as("seed %d", seed).allMatch(Projectile::isAtRest);
            volley.forEach(one -> set.remove(one.body()));
            volley.clear();
        }
    }

    @Test
    void aFasterOneBouncesByTheDifferenceAlsoAfterARollback() {
        Projectile behind = add(20, 0, 6, 0);
        Projectile ahead = add(32, 0, 4, 0);
        Projectile saved = ahead.copy();
        ahead.setVelocity(0, 0);
        ahead.copyFrom(saved);
        assertThat(behind.step(collider)).isTrue();
        assertThat(behind.impactSpeed()).isEqualTo(2);
        assertThat(behind.velocityX()).isCloseTo(3.4, within(1e-9));
    }

    private Projectile add(double x, double y, double speedX, double speedY) {
        Projectile projectile = new Projectile(new Body(x, y, 10, 14), 0.2, 0.3, 1);
        set.add(projectile.body());
        projectile.setVelocity(speedX, speedY);
        volley.add(projectile);
        return projectile;
    }

    private void assertFliesOn(double speedX, double speedY, String what) {
        for (int frame = 0; frame < 15; frame++) {
            volley.forEach(one -> assertThat(one.step(collider)).as(what).isFalse());
        }
        for (Projectile one : volley) {
            assertThat(one.velocityX()).as(what).isEqualTo(speedX);
            assertThat(one.velocityY()).as(what).isCloseTo(speedY + 3, within(0.5));
        }
    }
}
