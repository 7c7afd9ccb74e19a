package io.github.tilebits.collide;

import static io.github.tilebits.support.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.tilebits.support.Garbage;
import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.Down;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Projectiles against the textbook's answers. */
class ProjectileTest {
    private static final double GRAVITY = 0.15;

    private final BitmapMask level = new BitmapMask(-400, -400, 1200, 1200);
    private final Platforms platforms = new Platforms();
    private final PointProbeCollider collider = PointProbeCollider.platformer(level, Down.POSITIVE_Y)
            .platforms(platforms)
            .build();

    @Test
    void rollsAsFarAsCoulombFrictionLetsIt() {
        level.fillRect(0, 100, 400, 20);
        Projectile grenade = grenade(10, 96, 0.5, 0.2);
        grenade.setVelocity(3, 0);
        assertThat(impactsUntilRest(grenade)).isEmpty();
        assertThat(grenade.body().x()).isCloseTo(10 + 9 / (2 * 0.2 * GRAVITY), within(0.01));
        assertThat(grenade.body().y()).isEqualTo(96);
    }

    @Test
    void eachBounceKeepsTheRestitutionsShare() {
        level.fillRect(0, 100, 400, 20);
        Projectile grenade = grenade(10, -24, 0.5, 0.2);
        List<Double> impacts = impactsUntilRest(grenade);
        assertThat(impacts).hasSize(5);
        for (int i = 0; i < impacts.size(); i++) {
            assertThat(impacts.get(i)).isCloseTo(6.0 / (1 << i), within(0.01));
        }
        assertThat(grenade.hit().y()).isBetween(100.0, 101.0);
        assertThat(grenade.body().x()).isEqualTo(10);
    }

    @Test
    void withNoLossesItKeepsItsHeightAndSpeed() {
        level.fillRect(0, 100, 400, 20);
        level.fillRect(0, 0, 4, 100);
        level.fillRect(200, 0, 4, 100);
        Projectile ball = grenade(10, 40, 1, 0);
        ball.setVelocity(2, 0);
        play(ball, 5000);
        assertThat(Math.abs(ball.velocityX())).isCloseTo(2, within(1e-6));
        assertThat(ball.body().y() - ball.velocityY() * ball.velocityY() / (2 * GRAVITY))
                .isCloseTo(40, within(0.1));
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.2, 0.3, 0.5, 0.75, 1, 1.5, 2, 3})
    void staysOnASlopeUnderItsFrictionAndRollsDownASteeperOne(double tangent) {
        slope(tangent);
        for (int direction = -1; direction <= 1; direction += 2) {
            for (double x = 20; x < 30; x += 0.7) {
                Projectile held = placed(direction * x, tangent * 1.25 + 0.07);
                double start = held.body().x();
                play(held, 30);
                assertThat(held.isAtRest()).isTrue();
                assertThat(held.body().x()).isEqualTo(start);

                double friction = tangent / 2;
                Projectile rolling = placed(direction * x, friction);
                play(rolling, 60);
                double textbook = GRAVITY * (tangent - friction) / (1 + tangent * tangent) * 60 * 60 / 2;
                assertThat(direction * (rolling.body().x() - start) / textbook)
                        .as("from %s", direction * x)
                        .isBetween(0.6, 1.4);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.2, 0.5, 1})
    void rollsUpAStaircaseAndBack(double tangent) {
        slope(tangent);
        Projectile ball = placed(250, 0);
        double start = ball.body().y();
        double speed = 3 / Math.sqrt(1 + tangent * tangent);
        ball.setVelocity(-speed, -speed * tangent);
        double highest = start;
        for (int frame = 0; frame < 400 && ball.body().y() < start + 5; frame++) {
            ball.step(collider);
            highest = Math.min(highest, ball.body().y());
        }
        assertThat(start - highest).isBetween(26.0, 32.0);
        assertThat(ball.body().y()).isGreaterThanOrEqualTo(start + 5);
    }

    @ParameterizedTest
    @ValueSource(ints = {4, 40})
    void rollsBackFromAKerbOrWall(int height) {
        level.fillRect(-400, 100, 800, 20);
        level.fillRect(50, 100 - height, 50, height);
        Projectile grenade = grenade(10, 96, 0.5, 0);
        grenade.setVelocity(3, 0);
        play(grenade, 20);
        assertThat(grenade.velocityX()).isCloseTo(-1.5, within(1e-9));
        assertThat(grenade.body().y()).isEqualTo(96);
    }

    @Test
    void takesOffFromTheTopOfARamp() {
        Scene scene = new Scene(Setting.AS_DRAWN).ramp(30, 30);
        Projectile ball = grenade(0, 96, 0.3, 0);
        ball.setVelocity(7, 0);
        double highest = 96;
        for (int frame = 0; frame < 35; frame++) {
            ball.step(scene.collider());
            highest = Math.min(highest, ball.body().y());
        }
        assertThat(highest).isLessThan(66 - 10);
    }

    @Test
    void wakesWhenThrownOrUndermined() {
        level.fillRect(0, 100, 400, 100);
        Projectile grenade = grenade(100, 96, 0.5, 0.4);
        impactsUntilRest(grenade);
        level.eraseCircle(102, 100, 20);
        grenade.step(collider);
        assertThat(grenade.isAtRest()).isFalse();
        impactsUntilRest(grenade);
        assertThat(grenade.body().y()).isGreaterThan(112);
        grenade.setVelocity(0, -3);
        assertThat(grenade.isAtRest()).isFalse();
        assertThat(impactsUntilRest(grenade)).isNotEmpty();
    }

    @Test
    void rollsOnWhenWhatHeldItOnASlopeGoes() {
        slope(0.5);
        Platform gate = platforms.add(Scene.full(4, 60), 60, 0);
        Projectile grenade = placed(30, 0.1);
        impactsUntilRest(grenade);
        assertThat(grenade.body().x()).isBetween(55.0, 56.0);
        gate.remove();
        play(grenade, 60);
        assertThat(grenade.body().x()).isGreaterThan(100);
    }

    @Test
    void ridesAPlatformAtRest() {
        Platform lift = platforms.add(Scene.full(40, 4), 0, 100);
        Projectile grenade = grenade(10, 60, 0.5, 0.4);
        impactsUntilRest(grenade);
        assertThat(grenade.hit().platform()).isSameAs(lift);
        for (int frame = 0; frame < 80; frame++) {
            collider.movePlatform(lift, 1.5, frame < 40 ? -1.25 : 2.5, List.of(grenade.body()));
            assertThat(grenade.step(collider)).isFalse();
            assertThat(grenade.isAtRest()).isTrue();
        }
        assertThat(grenade.body().x()).isEqualTo(130);
        assertThat(grenade.body().y()).isEqualTo(146);
    }

    @Test
    void stopsWhileCrushedAndFallsOnceDugOut() {
        level.fillRect(level.minX(), level.minY(), level.width(), level.height());
        Projectile grenade = grenade(100, 100, 0.5, 0.4);
        grenade.setVelocity(3, 3);
        assertThat(grenade.step(collider)).isFalse();
        assertThat(grenade.body().isCrushed()).isTrue();
        level.eraseCircle(102, 102, 20);
        play(grenade, 10);
        assertThat(grenade.body().y()).isCloseTo(107.5, within(0.01));
    }

    @Test
    void bouncesOffABodyAndRestsOnAnother() {
        BitmapMask ground = new BitmapMask(200, 120);
        ground.fillRect(0, 100, 200, 20);
        BodySet set = new BodySet((mover, other) -> BodyResponse.BLOCK);
        Body crate = new Body(0, 80, 100, 20);
        Body guard = new Body(100, 20, 16, 80);
        set.add(crate);
        set.add(guard);
        PointProbeCollider among = PointProbeCollider.platformer(ground, Down.POSITIVE_Y)
                .bodies(set)
                .build();
        Projectile thrown = grenade(80, 50, 0.4, 0.5);
        thrown.setVelocity(4, 0);
        List<Body> struck = new ArrayList<>();
        for (int frame = 0; frame < 300; frame++) {
            if (thrown.step(among)) {
                struck.add(thrown.hit().body());
            }
        }
        assertThat(struck).startsWith(guard, crate);
        assertThat(thrown.isAtRest()).isTrue();
        assertThat(thrown.body().y() + thrown.body().height()).isEqualTo(80);
    }

    @Test
    void restsOnTheEdgeOfTheWorld() {
        Projectile grenade = new Projectile(new Body(0, 0, 1, 1), 1000, 0.2, 1);
        grenade.setVelocity(-1_000_000, 0);
        assertThat(impactsUntilRest(grenade)).isNotEmpty();
    }

    @Test
    void topDownItSlidesToAStop() {
        level.fillRect(60, -100, 4, 300);
        PointProbeCollider above = PointProbeCollider.topDown(level).build();
        Projectile puck = grenade(0, 0, 1, 0.5);
        puck.setVelocity(4, 3);
        for (int frame = 0; frame < 67; frame++) {
            assertThat(puck.isAtRest()).isFalse();
            puck.step(above);
        }
        assertThat(puck.isAtRest()).isTrue();
        double distance = 25 / (2 * 0.5 * GRAVITY) - 2.5;
        assertThat(puck.body().x()).isCloseTo(2 * 56 - 0.8 * distance, within(0.1));
        assertThat(puck.body().y()).isCloseTo(0.6 * distance, within(0.1));
    }

    @Test
    void makesNoGarbage() {
        slope(0.5);
        level.fillRect(100, 0, 4, 100);
        Projectile grenade = grenade(10, -30, 0.5, 0.2);
        Projectile saved = grenade.copy();
        assertThat(Garbage.bytesOnceWarm(() -> {
                    grenade.copyFrom(saved);
                    play(grenade, 400);
                }))
                .isZero();
    }

    @Test
    void refusesWrongNumbers() {
        Body body = new Body(0, 0, 4, 4);
        for (double wrong : new double[] {Double.NaN, -0.1, Double.POSITIVE_INFINITY}) {
            assertRefused(() -> new Projectile(body, wrong, 0, 0), "gravity must be from 0 to 1000");
            assertRefused(() -> new Projectile(body, 0, wrong, 0), "restitution must be from 0 to 1");
            assertRefused(() -> new Projectile(body, 0, 0, wrong), "friction must be from 0 to 1000");
        }
        assertRefused(() -> new Projectile(body, 0, 1.01, 0), "restitution");
        Projectile grenade = grenade(0, 0, 0, 0);
        assertRefused(() -> grenade.setVelocity(1, Double.NaN), "velocity y");
        assertRefused(() -> grenade.setVelocity(2e6, 1), "velocity x");
        assertThat(grenade.velocityX()).isZero();
        assertThat(grenade.velocityY()).isZero();
    }

    /** A hill with its peak at the origin. */
    private void slope(double tangent) {
        for (int x = 0; x < 400; x++) {
            level.fillRect(x, (int) (x * tangent), 1, 800);
            level.fillRect(-1 - x, (int) (x * tangent), 1, 800);
        }
    }

    @ParameterizedTest
    @CsvSource({"0,4,1", "0,0.01,1", "0.01,4,1", "0.75,0.05,1", "0,4,0.5"})
    void topDownItKeepsMovingAlongASlotOfItsOwnWidth(double play, double speed, double restitution) {
        level.fillRect(0, -400, 10, 1200);
        level.fillRect(14, -400, 10, 1200);
        PointProbeCollider topDown = PointProbeCollider.topDown(level).build();
        for (Body body : List.of(new Body(10, 0, 4 - play, 4), Body.round(12, 2, 4 - play))) {
            Projectile ball = new Projectile(body, 0, restitution, 0);
            ball.setVelocity(3, speed);
            double start = body.y();
            for (int frame = 1; frame <= 100; frame++) {
                ball.step(topDown);
                assertThat(body.y() - start).as("%s", ball).isCloseTo(frame * speed, within(0.05));
            }
            assertThat(Math.abs(ball.velocityX())).isCloseTo(restitution == 1 ? 3 : 0, within(1.0 / 65536));
        }
    }

    @Test
    void topDownBouncesAloneBringItToRestInANook() {
        level.fillRect(0, 0, 24, 24);
        level.eraseRect(10, 10, 4, 4);
        PointProbeCollider topDown = PointProbeCollider.topDown(level).build();
        Projectile ball = grenade(10, 10, 0.5, 0);
        ball.setVelocity(3, 4);
        for (int frame = 0; frame < 30; frame++) {
            ball.step(topDown);
        }
        assertThat(ball.isAtRest()).isTrue();
    }

    @Test
    void anElasticOneFallsDownAShaftOfItsOwnWidthAndBouncesBackUp() {
        level.fillRect(0, -100, 24, 300);
        level.eraseRect(10, -100, 4, 204);
        Projectile ball = grenade(10, 0, 1, 0);
        ball.setVelocity(3, 0);
        play(ball, 30);
        assertThat(ball.body().y()).isCloseTo(GRAVITY * 30 * 30 / 2, within(0.01));
        play(ball, 43);
        assertThat(ball.body().y()).isCloseTo(0, within(0.5));
        assertThat(Math.abs(ball.velocityX())).isCloseTo(3, within(1e-6));
    }

    @ParameterizedTest
    @ValueSource(doubles = {2, 0.05})
    void anElasticOneGoesOnAlongATunnelOfItsOwnHeight(double speed) {
        level.fillRect(0, 0, 400, 24);
        level.eraseRect(0, 10, 400, 4);
        Projectile ball = grenade(10, 10, 1, 0);
        ball.setVelocity(speed, 3);
        play(ball, 100);
        assertThat(ball.body().x()).isCloseTo(10 + 100 * speed, within(0.01));
    }

    private Projectile placed(double centerX, double friction) {
        Projectile placed = grenade(centerX - 2, -10, 0.3, friction);
        collider.sweep(placed.body(), 0, 1000, new SweepHit());
        return placed;
    }

    private static Projectile grenade(double x, double y, double restitution, double friction) {
        return new Projectile(new Body(x, y, 4, 4), GRAVITY, restitution, friction);
    }

    private void play(Projectile projectile, int frames) {
        for (int frame = 0; frame < frames; frame++) {
            projectile.step(collider);
        }
    }

    private List<Double> impactsUntilRest(Projectile projectile) {
        List<Double> impacts = new ArrayList<>();
        for (int frame = 0; frame < 2000 && !projectile.isAtRest(); frame++) {
            if (projectile.step(collider)) {
                impacts.add(projectile.impactSpeed());
            }
        }
        assertThat(projectile.isAtRest()).as("%s", projectile).isTrue();
        return impacts;
    }
}
