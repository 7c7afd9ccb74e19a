package io.github.tilebits.nav;

import static io.github.tilebits.nav.Route.Outcome.NEAREST;
import static io.github.tilebits.nav.Route.Outcome.NONE;
import static io.github.tilebits.nav.Route.Outcome.REACHED;
import static io.github.tilebits.support.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilebits.support.Garbage;
import io.github.tilebits.terrain.TileGrid;
import org.junit.jupiter.api.Test;

class RouteTest {
    private final Route route = new Route();

    @Test
    void takesACopyOfTheFirstPointsLessRepeats() {
        double[] xy = {0, 0, 3, 4, 3, 4, 3, 10, Double.NaN};
        route.set(xy, 4, NEAREST, 2.5);
        xy[0] = 9;
        assertThat(route.toArray()).containsExactly(0, 0, 3, 4, 3, 10);
        assertThat(route.length()).isEqualTo(11);
        assertThat(route.outcome()).isEqualTo(NEAREST);
        assertThat(route.shortfall()).isEqualTo(2.5);
        assertThat(Garbage.bytesOnceWarm(() -> route.set(xy, 4, REACHED, 0))).isZero();

        route.set(xy, 0, NONE, 0);
        assertThat(route.outcome()).isEqualTo(NONE);
        assertThat(route.toArray()).isEmpty();
    }

    @Test
    void refusesWhatDoesNotAgreeAndStaysAsItWas() {
        double[] xy = {1, 2, 3, Double.NaN};
        route.set(xy, 1, REACHED, 0);
        assertRefused(() -> route.set(xy, 3, REACHED, 0), "pointCount must be from 0 to 2, but is 3");
        assertRefused(() -> route.set(xy, 0, REACHED, 0), "pointCount must be at least 1 for REACHED, but is 0");
        assertRefused(() -> route.set(xy, 1, NONE, 0), "pointCount must be 0 for NONE, but is 1");
        assertRefused(() -> route.set(xy, 1, REACHED, 1), "shortfall must be 0 for REACHED, but is 1.0");
        assertRefused(() -> route.set(xy, 1, NEAREST, -1), "shortfall must be at least 0, but is -1.0");
        assertRefused(() -> route.set(xy, 0, NONE, 0, true), "startedInside must be false for NONE, but is true");
        assertRefused(
                () -> route.set(xy, 2, REACHED, 0),
                "xy[3] must be within the world, from -4194304 to 4194304 pixels, but is NaN");
        assertThat(route).hasToString("REACHED (1.0, 2.0)");
    }

    @Test
    void startedInsideMeansOverlapAndNotTouch() {
        TileGrid grid = TileGrid.parse(16, "....", ".#..", "..#.", "....");
        Navigator point = new ShortestPathNavigator(grid);
        assertThat(startsInside(point, 17, 24)).isTrue();
        assertThat(startsInside(point, -1, 24)).isTrue();
        assertThat(startsInside(point, 16, 24)).isFalse();
        assertThat(startsInside(point, 32, 32)).isFalse();
        assertThat(startsInside(point, 8.0001, 24)).isFalse();
        for (Shape shape : new Shape[] {Shape.box(8, 8), Shape.circle(4)}) {
            assertThat(startsInside(shape.on(grid), 13, 24)).isTrue();
            assertThat(startsInside(shape.on(grid), 12, 24)).isFalse();
        }
        assertThat(startsInside(Shape.circle(5).on(grid), 13, 12)).isFalse();
    }

    private boolean startsInside(Navigator navigator, double x, double y) {
        navigator.findRoute(x, y, 56, 8, route);
        Route copy = new Route();
        copy.copyFrom(route);
        return copy.startedInside();
    }
}
