package io.github.tilebits.sight;

import static io.github.tilebits.support.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilebits.terrain.TileGrid;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class SampledRayLosTest {
    @Test
    void samplesRunFromOneStepToTheTargetOrTheFirstSolidPoint() {
        assertThat(samplesTo(14)).containsExactly(6.0, 12.0, 14.0);
        assertThat(samplesTo(12)).containsExactly(6.0, 12.0);
        assertThat(samplesTo(0)).containsExactly(0.0);
        assertThat(samplesTo(99)).containsExactly(6.0, 12.0, 18.0, 24.0);
    }

    @Test
    void nothingPastTheTargetIsTestedAndAThinWallCanBeMissed() {
        TileGrid grid = new TileGrid(20, 5, 1);
        grid.fillRect(12, 0, 1, 5, 1);
        SampledRayLos sight = new SampledRayLos(grid, 6);
        assertThat(sight.canSee(0.5, 2.5, 8.5, 2.5)).isTrue();
        assertThat(sight.canSee(0.5, 2.5, 18.5, 2.5)).isFalse();
        assertThat(sight.canSee(2.5, 2.5, 18.5, 2.5)).isTrue();
        assertThat(sight.canSee(9.5, 2.5, 12.5, 2.5)).isFalse();
    }

    @Test
    void wrongArgumentsAreRefused() {
        PointTest open = (x, y) -> false;
        assertRefused(() -> new SampledRayLos(open, 0), "step must be above 0 pixels, but is 0.0");
        assertRefused(() -> new SampledRayLos(open, Double.NaN), "step must be above 0 pixels");
        assertRefused(() -> new SampledRayLos(open, 6).canSee(0, 0, 0, 1e9), "y1 must be within the world");
        assertRefused(() -> new SampledRayLos(open, 1e-30).canSee(0, 0, 0, 1), "at most 2147483648 steps");
    }

    private static List<Double> samplesTo(double targetX) {
        List<Double> xs = new ArrayList<>();
        new SampledRayLos((x, y) -> x > 20, 6).forEachSample(0, 0, targetX, 0, (x, y, solid) -> xs.add(x));
        return xs;
    }
}
