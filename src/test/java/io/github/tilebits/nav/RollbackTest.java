package io.github.tilebits.nav;

import static io.github.tilebits.support.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.tilebits.terrain.TileGrid;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class RollbackTest {
    private final Navigator navigator = new ShortestPathNavigator(TileGrid.parse(10, ".....", "####.", "....."));

    @Test
    void aCopiedRouteOutlivesTheNextQuery() {
        Route route = new Route();
        navigator.findRoute(5, 25, 15, -4, route);
        List<Object> before = stateOf(route);
        Route saved = new Route();
        saved.copyFrom(route);
        navigator.findRoute(5, 5, 6, 5, route);

        assertThat(saved.outcome()).isEqualTo(Route.Outcome.NEAREST);
        assertThat(stateOf(saved)).isEqualTo(before).isNotEqualTo(stateOf(route));
    }

    @Test
    void aRestoredWalkerWalksAsItDid() {
        Route route = new Route();
        navigator.findRoute(5, 25, 5, 5, route);
        Walker walker = new Walker();
        walker.follow(route);
        walker.advance(38);
        Walker saved = new Walker();
        saved.copyFrom(walker);
        List<Object> atSave = stateOf(walker);
        walker.advance(20);
        List<Object> later = stateOf(walker);
        navigator.findRoute(5, 5, 6, 5, route);
        walker.follow(route);

        walker.copyFrom(saved);
        assertThat(stateOf(walker)).isEqualTo(atSave);
        walker.advance(20);
        assertThat(stateOf(walker)).isEqualTo(later);
        assertThat(stateOf(saved)).isEqualTo(atSave);
    }

    @Test
    void theDistanceTravelledLeadsBackToTheSamePlace() {
        Random random = new Random(1);
        Walker walker = new Walker();
        Walker loaded = new Walker();
        for (int trip = 0; trip < 300; trip++) {
            Route route = randomRoute(random);
            Route copy = new Route();
            copy.set(route.toArray(), route.size(), route.outcome(), route.shortfall(), route.startedInside());
            assertThat(stateOf(copy)).isEqualTo(stateOf(route));
            walker.follow(route);
            assertThat(walker.travelled()).isZero();
            for (int step = 1; !walker.hasArrived(); step++) {
                walker.advance(3.7);
                assertThat(walker.travelled()).isCloseTo(Math.min(3.7 * step, route.length()), within(1e-9));
                loaded.follow(copy);
                loaded.advance(walker.travelled());
                assertThat(Math.hypot(loaded.x() - walker.x(), loaded.y() - walker.y()))
                        .isLessThan(1e-9);
                assertThat(loaded.hasArrived()).isEqualTo(walker.hasArrived());
            }
        }
    }

    @Test
    void aSavedWalkGoesOnExactlyThoughItsBodyIsPushed() {
        Random random = new Random(2);
        Walker walker = new Walker();
        for (int trip = 0; trip < 200; trip++) {
            for (int step = 0; step < 20; step++) {
                Walker loaded = new Walker();
                loaded.restore(walker.save());
                assertThat(stateOf(loaded)).isEqualTo(stateOf(walker));
                double x = walker.x() + random.nextInt(2) * random.nextDouble(-6, 6);
                double y = walker.y() + random.nextInt(2) * random.nextDouble(-6, 6);
                walker.advanceFrom(x, y, 9);
                loaded.advanceFrom(x, y, 9);
                assertThat(stateOf(loaded)).isEqualTo(stateOf(walker));
            }
            walker.follow(randomRoute(random));
        }
    }

    @Test
    void readsTheFirstFormatAndRefusesADamagedWalk() {
        Walker walker = new Walker();
        double[] saved = {1, 3, 0, 1, 0, 1, 1, 1, 2.5, 1, 0, 0, 0, 0, 0, 10, 0};
        walker.restore(saved);
        double[] opened = walker.save();
        assertThat(walker.remaining()).isEqualTo(7);
        assertRefused(
                () -> walker.restore(new double[4]),
                "saved must be an array from Walker.save, but is another, of length 4");
        assertRefused(
                () -> walker.restore(new double[] {1, 0, 0, 0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 5, 5}),
                "the saved next point must be from 0 to 1, but is 2.0");
        assertThat(walker.save()).containsExactly(opened);
    }

    private Route randomRoute(Random random) {
        Route route = new Route();
        navigator.findRoute(
                random.nextDouble(50), random.nextDouble(30), random.nextDouble(50), random.nextDouble(30), route);
        return route;
    }

    private static List<Object> stateOf(Route route) {
        return List.of(route.toString(), route.length(), route.shortfall(), route.startedInside());
    }

    private static List<Object> stateOf(Walker walker) {
        return List.of(
                walker.x(), walker.y(), walker.headingX(), walker.headingY(), walker.remaining(), walker.hasArrived());
    }
}
