package io.github.tilebits.collide;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.Down;
import io.github.tilebits.terrain.TileGrid;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RoundBodiesTest {
    private final TileGrid door = TileGrid.parse(16, "..#...", "..#...", "......", "..#...", "..#...");
    private final PointProbeCollider walls = PointProbeCollider.topDown(door).build();
    private final BitmapMask open = new BitmapMask(200, 200);

    private static void repeat(PointProbeCollider collider, Body body, int frames, double dx, double dy) {
        for (int i = 0; i < frames; i++) {
            collider.move(body, dx, dy);
        }
    }

    private PointProbeCollider among(BodyResponse response, Body... bodies) {
        BodySet set = new BodySet((mover, other) -> response);
        List.of(bodies).forEach(set::add);
        return PointProbeCollider.topDown(open).bodies(set).build();
    }

    @Test
    void aDiscThatClipsACornerSlidesRound() {
        Body body = Body.round(26, 37, 12);
        repeat(walls, body, 30, 1.5, 0);
        assertThat(body.centerY()).isEqualTo(38);
        assertThat(body.centerX()).isBetween(70.0, 71.0);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.05, 0.3, 1, 1.5, 7, 80})
    void itPassesAGapOfItsOwnWidthButNoNarrower(double speed) {
        for (double y = 33; y < 48; y += 0.7) {
            for (double drift : new double[] {-0.01, 0, 0.02}) {
                Body exact = Body.round(23, y, 16);
                Body wider = Body.round(23, y, 16.0001);
                repeat(walls, exact, (int) (80 / speed), speed, drift * speed);
                repeat(walls, wider, (int) (80 / speed), speed, drift * speed);
                assertThat(exact.centerX()).as("from %s, drifting %s", y, drift).isGreaterThan(56);
                assertThat(wider.centerX()).isLessThan(32);
            }
        }
    }

    @Test
    void aFlatWallStopsOneAxisAndLeavesTheOtherWhole() {
        Body body = Body.round(20, 8, 12);
        walls.move(body, 9, 10.25);
        assertThat(body).hasToString("round body of 12.0x12.0 at (20.0, 12.25)");
        assertThat(List.of(body.blockedX(), body.blockedY())).containsExactly(1, 0);
        assertThat(body.contactX(Side.RIGHT)).isEqualTo(32.5);
        assertThat(walls.isTouching(body, Side.RIGHT)).isTrue();
        assertThat(walls.isTouching(body, Side.FEET)).isFalse();
    }

    @Test
    void aWedgedDiscComesToRest() {
        Body body = Body.round(10, 36, 20);
        repeat(walls, body, 40, 2, 0.3);
        String resting = body.toString();
        walls.move(body, 2, 0.3);
        assertThat(body).hasToString(resting);
        assertThat(body.centerX()).isCloseTo(26, within(0.1));
        assertThat(body.blockedX()).isEqualTo(1);
    }

    @Test
    void notEvenASpeckGetsThroughADiagonalLine() {
        for (int i = 0; i < 200; i++) {
            open.fillRect(i, 199 - i, 1, 1);
        }
        PointProbeCollider collider =
                PointProbeCollider.topDown(open).stayInBounds(true).build();
        for (double size : new double[] {1.0 / 65536, 0.01, 1, 150 / 2.0}) {
            Body body = Body.round(50, 50, size);
            collider.move(body, 1e6, 1e6);
            collider.move(body, 300, 70);
            assertThat(body.centerX() + body.centerY()).isLessThanOrEqualTo(200);
        }
    }

    @Test
    void aDiscSlidesRoundAnotherAndABoxStopsOnItsOutline() {
        Body post = Body.round(50, 50, 10);
        Body disc = Body.round(30, 52, 10);
        Body box = new Body(20, 53, 10, 10);
        PointProbeCollider collider = among(BodyResponse.BLOCK, post, disc);
        repeat(collider, disc, 60, 1, 0);
        assertThat(disc.centerY()).isEqualTo(60);
        assertThat(disc.centerX()).isGreaterThan(70);
        collider.move(box, 40, 0);
        assertThat(box.x()).isEqualTo(36);
        assertThat(box.contactBody(Side.RIGHT)).isSameAs(post);
        assertThat(collider.isProbeTouching(box, Side.RIGHT, 0)).isTrue();
        assertThat(collider.isProbeTouching(box, Side.RIGHT, 1)).isFalse();
    }

    @Test
    void discsAndBoxesPushEachOtherInChains() {
        Body hero = Body.round(20, 50, 10);
        Body barrel = Body.round(40, 56, 10);
        Body crate = new Body(60, 59, 10, 10);
        open.fillRect(100, 0, 5, 200);
        PointProbeCollider collider = among(BodyResponse.PUSH, hero, barrel, crate);
        collider.move(hero, 50, 0);
        assertThat(List.of(hero.centerX(), barrel.centerX(), crate.x())).containsExactly(70.0, 78.0, 82.0);
        assertThat(hero.contactBody(Side.RIGHT)).isSameAs(barrel);
    }

    @Test
    void onlyWhatTheDiscItselfMeetsIsCrossed() {
        Body hero = Body.round(20, 20, 10);
        Body missed = Body.round(58, 28, 10);
        Body met = new Body(30, 24, 2, 2);
        PointProbeCollider collider = among(BodyResponse.CROSS, hero, missed, met);
        BitmapMask spikes = new BitmapMask(200, 200);
        spikes.fillRect(54, 24, 1, 1);
        assertThat(collider.wouldCross(hero, 30, 0, spikes)).isFalse();
        assertThat(collider.wouldCross(hero, 32, 0, spikes)).isTrue();
        collider.move(hero, 30, 0);
        assertThat(hero.crossedCount()).isEqualTo(1);
        assertThat(hero.crossed(0)).isSameAs(met);
    }

    @Test
    void aBallBouncesOffADiscAlongTheLineOfCentres() {
        Body ball = Body.round(20, 44, 10);
        PointProbeCollider collider = among(BodyResponse.BLOCK, ball, Body.round(50, 50, 10));
        Projectile shot = new Projectile(ball, 0, 1, 0);
        shot.setVelocity(25, 0);
        assertThat(shot.step(collider)).isTrue();
        assertThat(shot.velocityX()).isCloseTo(-7, within(1e-3));
        assertThat(shot.velocityY()).isCloseTo(-24, within(1e-3));
    }

    @Test
    void aConeMissesTheCornersOfADiscsBox() {
        BodySet set = new BodySet((mover, other) -> BodyResponse.BLOCK);
        set.add(Body.round(20, 20, 20));
        List<Body> found = new ArrayList<>();
        // The disc is seen from 24.3 to 65.7 degrees, and its box from 18.4.
        assertThat(set.findInCone(0, 0, 99, 1, 0, 48, found)).isZero();
        assertThat(set.findInCone(0, 0, 99, 1, 0, 49, found)).isOne();
        assertThat(set.findInCone(0, 0, 18, 1, 1, 10, found)).isZero();
        assertThat(set.findInCone(18, 20, 1, -1, 0, 10, found)).isOne();
    }

    @Test
    void copiesAndResizedDiscsStayRound() {
        Body body = Body.round(27, 37, 12);
        assertThat(walls.tryResize(body, 14, 14)).isTrue();
        assertThat(walls.tryResize(body, 15, 15)).isFalse();
        assertThat(body.copy().overlaps(door)).isFalse();
        body.copyFrom(new Body(20, 30, 14, 14));
        assertThat(body.isRound()).isFalse();
        assertThat(body.overlaps(door)).isTrue();
    }

    @Test
    void whatMakesNoSenseForADiscIsRefused() {
        Body body = Body.round(8, 8, 12);
        PointProbeCollider side =
                PointProbeCollider.platformer(door, Down.POSITIVE_Y).build();
        assertThatIllegalArgumentException()
                .isThrownBy(() -> side.move(body, 1, 1))
                .withMessageContaining("top-down");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> walls.tryResize(body, 4, 5))
                .withMessageContaining("round");
        assertThatIllegalArgumentException().isThrownBy(() -> walls.tryResize(body, 5000, 5000));
        assertThatIllegalArgumentException().isThrownBy(() -> walls.tryResize(body, ProbeLayout.box(8, 8, 3)));
        assertThatIllegalArgumentException().isThrownBy(() -> walls.isProbeTouching(body, Side.LEFT, 0));
        for (double diameter : new double[] {0, -1, Double.NaN, 4097}) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> Body.round(0, 0, diameter))
                    .withMessageContaining("diameter");
        }
        assertThat(body).hasToString("round body of 12.0x12.0 at (2.0, 2.0)");
    }
}
