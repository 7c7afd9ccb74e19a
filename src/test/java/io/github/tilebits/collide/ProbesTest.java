package io.github.tilebits.collide;

import static io.github.tilebits.support.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilebits.terrain.TileGrid;
import java.util.List;
import org.junit.jupiter.api.Test;

class ProbesTest {
    private static final ProbeLayout CORNERS = ProbeLayout.box(12, 24, 2);
    private static final ProbeLayout FEET_AND_WAIST = ProbeLayout.of(12, 24)
            .with(Side.FEET, 2, 23)
            .with(Side.FEET, 9, 23)
            .with(Side.LEFT, 0, 12)
            .with(Side.RIGHT, 11, 12);

    @InEverySetting
    void aSparseBodyIsStoppedOnEverySide(Setting setting) {
        Scene scene = new Scene(setting).block(-1, -1, 102, 102);
        scene.solid.eraseRect(0, 0, 100, 100);
        Actor actor = scene.body(40, 40, CORNERS)
                .move(500, 0)
                .isAt(88, 40)
                .move(0, -500)
                .isAt(88, 0);
        actor.move(-500, 0).isAt(0, 0).move(300, 500).isAt(88, 76).isOnFloor();
    }

    @InEverySetting
    void nothingPassesBetweenTwoProbes(Setting setting) {
        Scene scene = new Scene(setting).block(4, 50, 3, 3);
        scene.body(0, 0, CORNERS).move(0, 80).isAt(0, 26).isOnFloor();
        scene.body(0, 0, FEET_AND_WAIST).move(0, 80).isAt(0, 26).isOnFloor();
        scene.body(-20, 40, CORNERS).move(80, 0).isAt(-8, 40);
        scene.body(0, 0, ProbeLayout.box(12, 24, 3)).move(0, 80).isAt(0, 26).isOnFloor();
        scene.body(0, 0, 12, 24).move(0, 80).isAt(0, 26);
    }

    @InEverySetting
    void onlyProbesThatFaceTheMotionAreTested(Setting setting) {
        Scene scene = new Scene(setting).block(-60, 50, 200, 1);
        Actor feetOnly = scene.body(0, 70, ProbeLayout.of(9, 16).with(Side.FEET, 4, 15));
        feetOnly.move(0, -60).isAt(0, 10).move(0, 60).isAt(0, 34).isOnFloor();
    }

    @Test
    void eachProbeSaysWhetherItTouches() {
        PointProbeCollider collider =
                new Scene(Setting.AS_DRAWN).block(0, 100, 3, 5).collider();
        Body sparse = new Body(0, 76, CORNERS);
        assertThat(collider.isProbeTouching(sparse, Side.FEET, 0)).isTrue();
        assertThat(collider.isProbeTouching(sparse, Side.FEET, 1)).isFalse();
        assertThat(collider.isProbeTouching(sparse, Side.HEAD, 0)).isFalse();
        Body box = new Body(0, 76, 12, 24);
        for (int pixel = 0; pixel < 12; pixel++) {
            assertThat(collider.isProbeTouching(box, Side.FEET, pixel)).isEqualTo(pixel < 3);
        }
        assertRefused(() -> collider.isProbeTouching(sparse, Side.FEET, 2), "probe");
        assertRefused(() -> collider.isProbeTouching(box, Side.FEET, -1), "probe");
    }

    @Test
    void aPreviewIsTheMoveWithoutItsEffect() {
        PointProbeCollider collider = new Scene(Setting.AS_DRAWN).ramp(30, 20).collider();
        Body body = new Body(20, 76, CORNERS);
        Body before = body.copy();
        Body result = new Body(0, 0, 1, 1);
        collider.preview(body, 30, 1, result);
        assertThat(body)
                .usingRecursiveComparison()
                .ignoringFields("state.floorCache")
                .isEqualTo(before);
        collider.move(body, 30, 1);
        assertThat(result)
                .usingRecursiveComparison()
                .ignoringFields("state.floorCache")
                .isEqualTo(body);
        assertThat(body.x()).isEqualTo(50);
    }

    @InEverySetting
    void aLayoutCanBeSwappedWhereThereIsRoom(Setting setting) {
        Scene scene = new Scene(setting).ground().block(20, 60, 40, 30);
        Actor actor = scene.body(0, 76, CORNERS);
        assertThat(scene.collider().tryResize(actor.body, ProbeLayout.box(12, 8, 2)))
                .isTrue();
        actor.isAt(0, 92).move(30, 1).isAt(30, 92);
        assertThat(scene.collider().tryResize(actor.body, CORNERS)).isFalse();
        actor.isAt(30, 92);
    }

    @Test
    void aBoxLayoutIsSymmetric() {
        for (int width = 1; width < 20; width++) {
            for (int perSide = 1; perSide < 24; perSide++) {
                ProbeLayout layout = ProbeLayout.box(width, 5, perSide);
                int count = layout.count(Side.FEET);
                for (int i = 0; i < count; i++) {
                    assertThat(layout.x(Side.FEET, i) + layout.x(Side.FEET, count - 1 - i))
                            .isEqualTo(width - 1);
                }
            }
        }
    }

    @Test
    void aBodyKnowsWhenItOverlapsAnotherLayer() {
        TileGrid ladders = TileGrid.parse(16, ".#.");
        assertThat(new Body(8, 0, 8, 16).overlaps(ladders)).isFalse();
        assertThat(new Body(8.25, 0, 8, 16).overlaps(ladders)).isTrue();
    }

    @InEverySetting
    void feetBelowTheSideProbesRideUpASlopeThatTheyFlyInto(Setting setting) {
        for (double degrees : new double[] {20, 30, 45}) {
            for (double fall : new double[] {-0.1, 0, 0.3}) {
                Actor actor = new Scene(setting).ramp(degrees, 30).body(10, 66.5, FEET_AND_WAIST);
                for (int frame = 1; frame <= 60; frame++) {
                    assertThat(actor.move(3, fall).x())
                            .as("%s degrees, falling %s", degrees, fall)
                            .isEqualTo(10 + 3 * frame);
                }
                assertThat(actor.move(0, 50).feet()).isEqualTo(70);
            }
        }
    }

    @InEverySetting
    void feetAboveTheLastRowWalkUpSlopes(Setting setting) {
        ProbeLayout highFeet = ProbeLayout.of(12, 24).with(Side.FEET, 2, 18).with(Side.FEET, 9, 18);
        for (Scene scene : List.of(new Scene(setting).ramp(45, 30), new Scene(setting).oneWayRamp(45, 30))) {
            scene.body(10, 81, highFeet).repeat(50, 2, 1).isAt(110, 51).isOnFloor();
        }
    }

    @Test
    void aBodyGivesTheProbesThatItHasNow() {
        Body body = new Body(0, 0, CORNERS);
        assertThat(body.probes()).isSameAs(CORNERS);
        new Scene(Setting.AS_DRAWN).collider().tryResize(body, 8, 8);
        assertThat(body.probes()).isNull();
    }
}
