package io.github.tilebits.nav.internal.mesh;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilebits.nav.internal.Polyline;
import io.github.tilebits.terrain.BitmapMask;
import org.junit.jupiter.api.Test;

class SightSearchTest {
    /** Twice the side is four times the pillars. A search that spreads in all directions does eight times the work. */
    @Test
    void workAmongPillarsGrowsNoFasterThanTheLevel() {
        assertThat(workToSeeTheFarCorner(180)).isLessThan(4 * workToSeeTheFarCorner(90));
    }

    private static long workToSeeTheFarCorner(int side) {
        BitmapMask pillars = new BitmapMask(side + 1, side + 1);
        for (int y = 1; y < side; y += 2) {
            for (int x = 1; x < side; x += 2) {
                pillars.set(x, y, true);
            }
        }
        ShortestPlanner planner = new ShortestPlanner(new NavMesh(pillars, BodyShape.point()));
        Polyline route = new Polyline();
        new AreaPlanner(planner, pillars)
                .findRouteToDisc(0.5, 0.5, side + 0.5, side + 0.5, Double.POSITIVE_INFINITY, route);
        assertThat(route.length()).isBetween(side - 1.0, (double) side);
        return planner.search.totalWork();
    }
}
