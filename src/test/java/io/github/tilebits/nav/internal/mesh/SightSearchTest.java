package io.github.tilebits.nav.internal.mesh;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilebits.nav.internal.Polyline;
import io.github.tilebits.terrain.BitmapMask;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SightSearchTest {
    /** A search that spreads in all directions, as far as the nearest line of sight, does many times more. */
    @ParameterizedTest
    @ValueSource(ints = {90, 180})
    void amongPillarsItIsLessWorkThanWalkingToTheTarget(int side) {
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

        ShortestPlanner toPoint = new ShortestPlanner(planner.mesh);
        toPoint.findRoute(0.5, 0.5, side + 0.5, side + 0.5, route);
        assertThat(planner.search.totalWork()).isLessThan(toPoint.search.totalWork());
    }
}
