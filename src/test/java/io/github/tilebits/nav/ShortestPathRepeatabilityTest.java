package io.github.tilebits.nav;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilebits.nav.BruteForceRoutes.Point;
import io.github.tilebits.support.Garbage;
import io.github.tilebits.support.Grids;
import io.github.tilebits.support.Seeds;
import io.github.tilebits.terrain.Terrain;
import io.github.tilebits.terrain.TileGrid;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What a navigator has learnt changes neither its answers nor, once warm, the heap. */
class ShortestPathRepeatabilityTest {
    private static final int TILE = 8;

    enum Shape {
        POINT,
        CIRCLE,
        BOX;

        Navigator on(Terrain terrain) {
            return switch (this) {
                case POINT -> new ShortestPathNavigator(terrain);
                case CIRCLE -> ShortestPathNavigator.forCircle(terrain, 2.5);
                case BOX -> ShortestPathNavigator.forBox(terrain, 4, 6);
            };
        }
    }

    private record Query(Point from, Point to) {
        String answerOf(Navigator navigator) {
            return RouteLevel.route(navigator, from, to).toString();
        }
    }

    private final Random random = new Random(7);

    @ParameterizedTest
    @EnumSource(Shape.class)
    void aLongUsedNavigatorAnswersAsAFreshOneDoes(Shape shape) {
        for (TileGrid grid : levels()) {
            Navigator used = shape.on(grid);
            List<Query> queries = queries(grid, Seeds.upTo(900));
            for (int i = 0; i < queries.size(); i++) {
                Query query = queries.get(i);
                String answer = query.answerOf(used);
                if (shape == Shape.POINT || i % 6 == 0) {
                    assertThat(answer)
                            .as(() -> query + " on " + RouteLevel.describe(grid))
                            .isEqualTo(query.answerOf(shape.on(grid)));
                }
            }
        }
    }

    @ParameterizedTest
    @EnumSource(Shape.class)
    void theSameRoutesComeBackAfterEditsAreUndone(Shape shape) {
        for (TileGrid grid : levels()) {
            Navigator navigator = shape.on(grid);
            TileGrid saved = grid.copy();
            List<Query> queries = queries(grid, Seeds.upTo(100));
            List<String> before = answers(queries, navigator);
            for (Query query : queries.subList(0, 10)) {
                Grids.toggleRandomTile(random, grid);
                assertThat(query.answerOf(navigator)).isEqualTo(query.answerOf(shape.on(grid)));
            }
            assertThat(answers(queries, navigator)).isEqualTo(answers(queries, shape.on(grid)));
            grid.copyFrom(saved);
            assertThat(answers(queries, navigator)).isEqualTo(before);
        }
    }

    @ParameterizedTest
    @EnumSource(Shape.class)
    void warmRoutesMakeNoGarbageEvenAsADoorOpensAndShuts(Shape shape) {
        TileGrid grid = RouteLevel.scatter(new TileGrid(40, 30, TILE), 0.3, random);
        Navigator navigator = shape.on(grid);
        Query[] queries = queries(grid, 400).toArray(Query[]::new);
        Route route = new Route();
        Runnable walk = () -> {
            for (Query query : queries) {
                navigator.findRoute(query.from.x(), query.from.y(), query.to.x(), query.to.y(), route);
            }
        };
        assertThat(Garbage.bytesOnceWarm(walk)).isZero();
        assertThat(Garbage.bytesOnceWarm(() -> {
                    grid.set(20, 15, 1 - grid.get(20, 15));
                    walk.run();
                }))
                .isZero();
    }

    private static List<String> answers(List<Query> queries, Navigator navigator) {
        return queries.stream().map(query -> query.answerOf(navigator)).toList();
    }

    /** Evenly spaced pillars give many routes of equal length, among which the choice must not vary. */
    private List<TileGrid> levels() {
        List<TileGrid> levels = new ArrayList<>();
        for (int spacing = 2; spacing <= 4; spacing++) {
            TileGrid pillars = new TileGrid(25, 25, TILE);
            for (int x = 1; x < pillars.width() - 2; x += spacing) {
                for (int y = 1; y < pillars.height() - 2; y += spacing) {
                    pillars.fillRect(x, y, spacing / 2, spacing / 2, 1);
                }
            }
            levels.add(pillars);
            levels.add(RouteLevel.scatter(new TileGrid(36, 28, TILE), 0.1 * spacing, random));
        }
        return levels;
    }

    private List<Query> queries(TileGrid grid, int count) {
        List<Query> queries = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            queries.add(new Query(RouteLevel.randomPoint(grid, random), RouteLevel.randomPoint(grid, random)));
        }
        return queries;
    }
}
