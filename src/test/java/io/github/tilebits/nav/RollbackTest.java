package io.github.tilebits.nav;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilebits.terrain.TileGrid;
import java.util.List;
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

    private static List<Object> stateOf(Route route) {
        return List.of(route.toString(), route.length(), route.shortfall());
    }

    private static List<Object> stateOf(Walker walker) {
        return List.of(walker.x(), walker.y(), walker.headingX(), walker.headingY(), walker.remaining());
    }
}
