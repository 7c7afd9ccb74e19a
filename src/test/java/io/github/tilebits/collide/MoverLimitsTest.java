package io.github.tilebits.collide;

import static io.github.tilebits.support.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilebits.support.Garbage;
import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.Down;
import io.github.tilebits.terrain.Terrain;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class MoverLimitsTest {
    private static final int EDGE = 1 << 22;

    @InEverySetting
    void hugeMovesEndAtTheEdgeOfTheWorld(Setting setting) {
        Scene scene = new Scene(setting).ground();
        scene.body(0, 0, 8, 16).move(1e300, 0).isAt(EDGE - 8, 0).isBlocked(1, 0);
        scene.body(0, 0, 8, 16).move(-Double.MAX_VALUE, -Double.MAX_VALUE).isAt(-EDGE, -EDGE);
        scene.body(0, 0, 8, 16).move(0, 1e12).isAt(0, 84).move(1e9, 1e9).isAt(EDGE - 8, EDGE - 16);
    }

    /** Pixel steps would look at the terrain millions of times. */
    @Test
    void hugeMovesGoInStrides() {
        int[] looks = {0};
        Terrain counted = new Terrain() {
            @Override
            public int minX() {
                looks[0]++;
                return 0;
            }

            @Override
            public long revision() {
                return 0;
            }

            @Override
            public int minY() {
                return 0;
            }

            @Override
            public int width() {
                return 1;
            }

            @Override
            public int height() {
                return 1;
            }

            @Override
            public boolean isSolid(int x, int y) {
                return false;
            }
        };
        PointProbeCollider collider =
                PointProbeCollider.platformer(counted, Down.POSITIVE_Y).build();
        for (double[] move : new double[][] {{1e300, 0}, {-1e300, -1e300}, {1e9, 3e9}, {3e9, 1e9}}) {
            looks[0] = 0;
            collider.move(new Body(0, 0, 8, 16), move[0], move[1]);
            assertThat(looks[0]).as("by %s, %s", move[0], move[1]).isBetween(1, EDGE / 4);
        }
    }

    @Test
    void aMoveAcrossAnUnboundedMaskFindsOnePixel() {
        BitmapMask level = BitmapMask.unbounded();
        level.set(4_000_000, 3, true);
        PointProbeCollider collider = PointProbeCollider.topDown(level).build();
        Body body = new Body(-4_000_000, 0, 8, 8);
        collider.move(body, 1e7, 0);
        assertThat(body.x()).isEqualTo(3_999_992);
        body.setPosition(-4_000_000, 0);
        assertThat(collider.sweep(body, 1e7, 0, new SweepHit())).isTrue();
        assertThat(body.x()).isEqualTo(3_999_992);
    }

    @InEverySetting
    void bodiesWiderThanAWordOrSmallerThanAPixelLandOnOnePixel(Setting setting) {
        Scene scene = new Scene(setting).block(130, 100, 1, 1);
        scene.body(-10, -60, 150, 140).move(0, 99).isAt(-10, -40).isOnFloor();
        scene.body(-60, -30, 150, 140).move(99, 0).isAt(-20, -30);
        scene.body(130.5, 0, 0.25, 0.25).move(0, 500).isAt(130.5, 99.75).isOnFloor();
    }

    @Test
    void aBadNumberIsNamedAndChangesNothing() {
        Scene scene = new Scene(Setting.AS_DRAWN).ground();
        Platform lift = scene.platform(50, 50, 8, 8);
        PointProbeCollider collider = scene.collider();
        Body body = scene.body(0, 84, 8, 16).move(0, 1).body;
        Body before = body.copy();
        for (double bad : new double[] {Double.NaN, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY}) {
            assertRefused(() -> collider.move(body, bad, 1), "dx");
            assertRefused(() -> collider.move(body, 1, bad), "dy");
            assertRefused(() -> collider.sweep(body, 1, bad, new SweepHit()), "dy");
            assertRefused(() -> collider.preview(before, bad, 1, body), "dx");
            assertRefused(() -> collider.movePlatform(lift, 1, bad, List.of(body)), "dy");
            assertRefused(() -> collider.fits(bad, 0, 1, 1), "x must");
            assertRefused(() -> body.setPosition(1, bad), "y must");
        }
        for (double bad : new double[] {0, -1, Double.NaN, 1e9}) {
            assertRefused(() -> new Body(0, 0, bad, 1), "width");
            assertRefused(() -> collider.tryResize(body, 4, bad), "height");
            assertRefused(() -> collider.fits(0, 0, bad, 1), "width");
        }
        assertThat(body)
                .usingRecursiveComparison()
                .ignoringFieldsOfTypes(FlatFloorCache.class)
                .isEqualTo(before);
        assertThat(lift.x()).isEqualTo(50);
    }

    @Test
    void badSettingsAreRefused() {
        PointProbeCollider.Builder builder = PointProbeCollider.platformer(new BitmapMask(8, 8), Down.POSITIVE_Y);
        assertRefused(() -> builder.stepHeight(-1), "stepHeight");
        assertRefused(() -> builder.snapDistance(-1), "snapDistance");
        assertRefused(() -> builder.cornerNudge(-1), "cornerNudge");
        assertRefused(() -> builder.escapeDistance(-1), "escapeDistance");
        assertRefused(() -> builder.maxSlopeDegrees(81), "maxSlopeDegrees");
        assertRefused(() -> builder.maxSlopeDegrees(Double.NaN), "maxSlopeDegrees");
        assertRefused(() -> ProbeLayout.box(0, 8, 2), "width");
        assertRefused(() -> ProbeLayout.of(8, 8).with(Side.FEET, 0, 8), "y must");
    }

    @InSomeSettings
    void nothingIsAllocatedOnceWarm(Setting setting) {
        Scene scene = new Scene(setting).ramp(40, 30).block(120, 0, 10, 70).ledge(0, 60, 30, 2);
        Platform lift = scene.platform(-40, 80, 30, 4);
        PointProbeCollider collider = scene.collider();
        Body[] starts = {
            scene.body(-30, 64, 8, 16).body,
            scene.body(0, 90, 8, 16).body,
            scene.body(0, 0, ProbeLayout.box(8, 16, 3)).body
        };
        Body body = new Body(0, 0, 1, 1);
        Body result = body.copy();
        List<Body> bodies = new ArrayList<>(List.of(body));
        SweepHit hit = new SweepHit();
        Runnable frames = () -> {
            for (Body start : starts) {
                body.copyFrom(start);
                for (int i = 0; i < 100; i++) {
                    collider.movePlatform(lift, 0, i % 2 == 0 ? 1 : -1, bodies);
                    collider.move(body, 2.5 * setting.signX(), (i % 20 - 4) * setting.signY());
                    collider.preview(body, 3, 3, result);
                    collider.sweep(result, 30, 30 * setting.signY(), hit);
                    collider.tryResize(result, 8, 12);
                    collider.isTouching(body, Side.FEET);
                }
            }
        };
        assertThat(Garbage.bytesOnceWarm(frames)).isZero();
    }
}
