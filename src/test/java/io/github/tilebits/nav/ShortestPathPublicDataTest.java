package io.github.tilebits.nav;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.tilebits.maps.MovingAiMap;
import io.github.tilebits.sight.RayCaster;
import io.github.tilebits.support.PublicData;
import io.github.tilebits.terrain.TileGrid;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Routes against the lengths that others have published. */
class ShortestPathPublicDataTest {
    /** Scenario lengths have as few as two decimals. */
    private static final double SCENARIO_ROUNDING = 0.005;

    private final Route route = new Route();

    @ParameterizedTest
    @ValueSource(strings = {"AcrosstheCape", "maze512-2-5", "random512-20-0"})
    void everyPublishedAnyAngleLengthIsMatched(String name) throws IOException {
        TileGrid grid = MovingAiMap.read(PublicData.path("any-angle/" + name + ".map"));
        Navigator navigator = new ShortestPathNavigator(grid);
        for (double[] row : queries("any-angle/" + name + ".lengths.tsv")) {
            navigator.findRoute(row[0], row[1], row[2], row[3], route);
            assertReachedInSight(grid, row);
            assertThat(route.length()).as(Arrays.toString(row)).isCloseTo(row[4], within(0.001));
        }
    }

    @ParameterizedTest
    @CsvSource({
        "arena, 1",
        "den520d, 1",
        "Berlin_0_256, 1",
        "brc202d, 3",
        "AR0011SR, 3",
        "Aftershock, 3",
        "16room_000, 5",
        "random512-10-0, 15"
    })
    void noRouteIsLongerThanTheBestOf8WayMoves(String name, int stride) throws IOException {
        TileGrid grid = MovingAiMap.read(PublicData.path("grids/" + name + ".map"));
        Navigator navigator = new ShortestPathNavigator(grid);
        List<double[]> rows = queries("grids/" + name + ".map.scen");
        for (int i = 0; i < rows.size(); i += stride) {
            double[] row = rows.get(i);
            navigator.findRoute(row[0] + 0.5, row[1] + 0.5, row[2] + 0.5, row[3] + 0.5, route);
            assertReachedInSight(grid, row);
            assertThat(route.length()).as(Arrays.toString(row)).isLessThanOrEqualTo(row[4] + SCENARIO_ROUNDING);
        }
    }

    private void assertReachedInSight(TileGrid grid, double[] row) {
        assertThat(route.outcome()).as(Arrays.toString(row)).isEqualTo(Route.Outcome.REACHED);
        RayCaster rays = new RayCaster(grid);
        for (int i = 1; i < route.size(); i++) {
            assertThat(rays.canSee(route.x(i - 1), route.y(i - 1), route.x(i), route.y(i)))
                    .as("leg %d of %s", i, route)
                    .isTrue();
        }
    }

    /** Both kinds of file have a heading, then rows that end in a start, a goal and a length. */
    private static List<double[]> queries(String file) throws IOException {
        List<double[]> rows = Files.readAllLines(PublicData.path(file)).stream()
                .skip(1)
                .filter(line -> !line.isBlank())
                .map(line -> line.strip().split("\\s+"))
                .map(fields -> Arrays.stream(fields, fields.length - 5, fields.length)
                        .mapToDouble(Double::parseDouble)
                        .toArray())
                .toList();
        assertThat(rows).isNotEmpty();
        return rows;
    }
}
