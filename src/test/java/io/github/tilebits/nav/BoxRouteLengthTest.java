package io.github.tilebits.nav;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.tilebits.nav.BruteForceRoutes.Point;
import io.github.tilebits.support.Grids;
import io.github.tilebits.support.Seeds;
import io.github.tilebits.terrain.Terrain;
import io.github.tilebits.terrain.TileGrid;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** A box's routes are the shortest, on maps full of gaps that are exactly its size. */
class BoxRouteLengthTest {
    private static final int SEEDS = Seeds.upTo(12);

    /** Enough that the later ones have every landmark. */
    private static final int QUERIES = 40;

    @ParameterizedTest
    @CsvSource({"1, 1, 0.45", "2, 2, 0.14", "2, 1, 0.25", "1, 2, 0.25", "1, 0.5, 0.4", "0.5, 1, 0.4", "3, 1.5, 0.1"})
    void amongTiles(double columns, double rows, double mostWalls) {
        int detours = 0;
        for (int seed = 0; seed < SEEDS; seed++) {
            Random random = new Random(31L * seed + (int) (10 * columns + 100 * rows));
            TileGrid grid = new TileGrid(
                    -5, -3, random.nextInt(6, 17), random.nextInt(6, 15), random.nextInt(1, 18), random.nextInt(1, 18));
            RouteLevel.scatter(grid, random.nextDouble(mostWalls / 3, mostWalls), random);
            detours += checkRoutes(grid, columns * grid.cellWidth(), rows * grid.cellHeight(), random);
        }
        assertThat(detours).as("routes that had to bend").isGreaterThan(5 * SEEDS);
    }

    @Test
    void inAGridOfExactCorridors() {
        for (int seed = 0; seed < SEEDS; seed++) {
            Random random = new Random(seed);
            int gap = 1 + seed % 2;
            TileGrid grid = new TileGrid(5 * (gap + 1) + gap, 4 * (gap + 1) + gap, 16);
            for (int x = gap; x < grid.width(); x += gap + 1) {
                for (int y = gap; y < grid.height(); y += gap + 1) {
                    grid.set(x, y, 1);
                }
            }
            for (int edits = seed % 12; edits > 0; edits--) {
                Grids.toggleRandomTile(random, grid);
            }
            assertThat(checkRoutes(grid, 16 * gap, 16 * gap, random)).isPositive();
        }
    }

    @ParameterizedTest
    @EnumSource(RouteLevel.Kind.class)
    void onEveryKindOfTerrain(RouteLevel.Kind kind) {
        int detours = 0;
        for (int seed = 0; seed < 2 * SEEDS; seed++) {
            Random random = new Random(seed);
            Terrain terrain = RouteLevel.random(kind, random, 18).terrain();
            detours += checkRoutes(
                    terrain,
                    random.nextInt(1, 5) * terrain.cellWidth() / 2.0,
                    random.nextInt(1, 5) * terrain.cellHeight() / 2.0,
                    random);
        }
        assertThat(detours).as("routes that had to bend").isGreaterThan(5 * SEEDS);
    }

    /** Returns how many routes had a bend. */
    private static int checkRoutes(Terrain terrain, double width, double height, Random random) {
        BruteForceBoxRoutes reference = new BruteForceBoxRoutes(terrain, width, height);
        List<Point> places = places(terrain, reference, random);
        Navigator used = ShortestPathNavigator.forBox(terrain, width, height);
        int detours = 0;
        for (int query = 0; query < QUERIES && !places.isEmpty(); query++) {
            Point from = places.get(random.nextInt(places.size()));
            Point to = places.get(random.nextInt(places.size()));
            Route route = RouteLevel.route(used, from, to);
            Supplier<String> scene =
                    () -> width + "x" + height + " to " + to + ": " + route + " on " + RouteLevel.describe(terrain);
            WalkLengths walks = WalkLengths.ofBox(reference, from);
            double shortest = walks.to(to);
            boolean reaches = Double.isFinite(shortest);
            assertThat(route.outcome()).as(scene).isEqualTo(reaches ? Route.Outcome.REACHED : Route.Outcome.NEAREST);
            assertThat(route.length())
                    .as(scene)
                    .isCloseTo(reaches ? shortest : walks.to(Point.endOf(route)), within(1e-6));
            for (int i = 1; i < route.size(); i++) {
                assertThat(reference.canSlide(Point.of(route, i - 1), Point.of(route, i)))
                        .as(scene)
                        .isTrue();
            }
            Route withoutLandmarks = RouteLevel.route(ShortestPathNavigator.forBox(terrain, width, height), from, to);
            assertThat(route.toArray()).as(scene).isEqualTo(withoutLandmarks.toArray());
            detours += route.size() > 2 ? 1 : 0;
        }
        return detours;
    }

    /** Where the box fits: on centres and corners of cells, corner to corner with a wall, and part way along a gap. */
    private static List<Point> places(Terrain terrain, BruteForceBoxRoutes reference, Random random) {
        List<Point> places = new ArrayList<>(reference.corners());
        for (int i = 0; i < 100; i++) {
            places.add(RouteLevel.randomPoint(terrain, random));
            places.add(new Point(
                    (terrain.minX() + random.nextInt(2 * terrain.width()) / 2.0) * terrain.cellWidth(),
                    (terrain.minY() + random.nextInt(2 * terrain.height()) / 2.0) * terrain.cellHeight()));
        }
        for (Point corner : reference.corners()) {
            double along = random.nextInt(-256, 257) / 256.0;
            places.add(
                    random.nextBoolean()
                            ? new Point(corner.x() + along * terrain.cellWidth(), corner.y())
                            : new Point(corner.x(), corner.y() + along * terrain.cellHeight()));
        }
        return places.stream().filter(reference::fits).toList();
    }
}
