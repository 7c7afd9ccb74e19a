package io.github.tilebits.sight;

import static io.github.tilebits.support.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilebits.support.Garbage;
import io.github.tilebits.support.Seeds;
import io.github.tilebits.terrain.TileGrid;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SwingCasterTest {
    private static final int STEPS = 64;

    private final SwingCaster swing = new SwingCaster(TileGrid.parse(10, "....", ".#..", "...."));

    @ParameterizedTest
    @CsvSource({
        "the outer corner, 0, 0, 40, 0, 40, 40, 20, 10",
        "the other way round, 0, 0, 0, 40, 40, 40, 10, 20",
        "a graze at the last, 0, 0, 40, 0, 40, 20, NaN, NaN",
        "on from a graze, 0, 0, 40, 20, 40, 30, 20, 10",
        "away from a graze, 0, 0, 40, 20, 40, 0, NaN, NaN",
        "the far end of a face, 0, 10, 40, 5, 40, 15, 20, 10",
        "on round a box, 20, 10, 30, 30, 15, 30, 20, 20",
        "the end slides off a corner, 0, 0, 20, 10, 20, 15, 20, 10",
        "no swing, 0, 0, 40, 20, 60, 30, NaN, NaN"
    })
    void meets(String what, int pivotX, int pivotY, int fromX, int fromY, int toX, int toY, double x, double y) {
        assertThat(swing.cast(pivotX, pivotY, fromX, fromY, toX, toY)).isEqualTo(!Double.isNaN(x));
        assertThat(new double[] {swing.cornerX(), swing.cornerY()}).containsExactly(x, y);
    }

    @Test
    void raysAreClearUpToTheCornerAndWrappingLeavesAClearRope() {
        int wraps = 0;
        for (int seed = 0; seed < Seeds.upTo(200); seed++) {
            SightScene scene = SightScene.of(seed);
            for (int i = 0; i < 100; i++) {
                wraps += checkSwing(scene, "seed " + seed + ", swing " + i);
            }
        }
        assertThat(wraps).isGreaterThan(5 * Seeds.upTo(200) / 2);
    }

    @Test
    void refusesNaNAndAllocatesNothing() {
        assertRefused(() -> swing.cast(0, 0, 0, 0, Double.NaN, 0), "toX");
        assertThat(Garbage.bytesOnceWarm(() -> swing.cast(0, 0, 40, 0, 40, 40))).isZero();
    }

    private static int checkSwing(SightScene scene, String where) {
        RayCaster rays = new RayCaster(scene.terrain());
        SwingCaster caster = new SwingCaster(scene.terrain());
        double x = scene.x();
        double y = scene.y();
        double[] way = {scene.x(), scene.y(), scene.x(), scene.y()};
        double turn = Math.signum(cross(x, y, way[0], way[1], way[2], way[3]));
        if (turn == 0
                || !rays.canSee(x, y, way[0], way[1])
                || !rays.canSee(way[0], way[1], way[2], way[3])
                || scene.isPinch(x, y)
                || scene.isPinch(way[0], way[1])) {
            return 0;
        }
        boolean meets = caster.cast(x, y, way[0], way[1], way[2], way[3]);
        for (int step = 1; step <= STEPS; step++) {
            double endX = way[0] + (way[2] - way[0]) * step / STEPS;
            double endY = way[1] + (way[3] - way[1]) * step / STEPS;
            if (!meets || turn * cross(x, y, endX, endY, caster.cornerX(), caster.cornerY()) > 0) {
                assertThat(rays.canSee(x, y, endX, endY)).as(where).isTrue();
            }
        }
        int wraps = 0;
        for (; meets; meets = caster.cast(x, y, way[0], way[1], way[2], way[3])) {
            assertThat(rays.canSee(x, y, caster.cornerX(), caster.cornerY()))
                    .as(where)
                    .isTrue();
            x = caster.cornerX();
            y = caster.cornerY();
            assertThat(scene.terrain().anySolidIn(x - 0.1, y - 0.1, 0.2, 0.2))
                    .as(where)
                    .isTrue();
            assertThat(++wraps).as(where).isLessThan(100);
        }
        assertThat(rays.canSee(x, y, way[2], way[3])).as(where).isTrue();
        return wraps;
    }

    private static double cross(double x, double y, double x0, double y0, double x1, double y1) {
        return (x0 - x) * (y1 - y) - (y0 - y) * (x1 - x);
    }
}
