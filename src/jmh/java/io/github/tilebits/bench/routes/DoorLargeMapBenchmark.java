package io.github.tilebits.bench.routes;

import io.github.tilebits.bench.grids.GridBenchmark;
import io.github.tilebits.bench.grids.Level;
import io.github.tilebits.bench.grids.Tile;
import io.github.tilebits.bench.report.InputFiles;
import io.github.tilebits.bench.report.Rival;
import io.github.tilebits.bench.report.Row;
import io.github.tilebits.nav.Navigator;
import io.github.tilebits.nav.Route;
import io.github.tilebits.nav.ShortestPathNavigator;
import io.github.tilebits.nav.internal.mesh.BodyShape;
import io.github.tilebits.nav.internal.mesh.Corners;
import io.github.tilebits.nav.internal.mesh.NavMesh;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;

/**
 * Whether an edit and a short route cost the same when nine copies of the map lie around it. Of a map so intricate that
 * ten would pass a navigator's limits, both sides use only the upper part.
 */
@Row(primitive = "ShortestPathNavigator", work = "A door and a short route, tenfold map", checks = 1, order = 512)
@InputFiles(param = "map", folder = "grids", suffix = ".map")
public class DoorLargeMapBenchmark {
    private static final int RANGE_TILES = 12;
    private static final int COPIES_ACROSS = 5;
    private static final int COPIES_DOWN = 2;

    /** The map as it is. */
    public static class Standard extends GridBenchmark {
        private Doors doors;

        @Override
        protected void prepare(Level whole, Random random) {
            Level level = partThatFitsTenfold(whole);
            doors = new Doors(level, shortTrips(level, 0, random), random);
        }
    }

    /** The same trips, in the middle copy of the upper row. */
    public static class Tenfold extends GridBenchmark {
        private Doors doors;

        @Override
        protected void prepare(Level whole, Random random) {
            Level level = partThatFitsTenfold(whole);
            int width = level.grid().width();
            int height = level.grid().height();
            int[][] ids = new int[COPIES_ACROSS * width][COPIES_DOWN * height];
            for (int x = 0; x < ids.length; x++) {
                for (int y = 0; y < ids[x].length; y++) {
                    ids[x][y] = level.ids()[x % width][y % height];
                }
            }
            doors = new Doors(new Level(ids), shortTrips(level, COPIES_ACROSS / 2 * width, random), random);
        }
    }

    @Benchmark
    public double tilebits(Tenfold state) {
        return state.doors.swingAndPlan();
    }

    @Benchmark
    @Rival(name = "the standard map", goal = 0.5)
    public double standardMap(Standard state) {
        return state.doors.swingAndPlan();
    }

    private static Level partThatFitsTenfold(Level level) {
        NavMesh mesh = new NavMesh(level.grid(), BodyShape.point());
        // The share of one more copy is left for the seams.
        int shares = COPIES_ACROSS * COPIES_DOWN + 1;
        if (mesh.corners.count() <= Corners.MAX_CORNERS / shares && mesh.rectCount() <= NavMesh.MAX_RECTS / shares) {
            return level;
        }
        return partThatFitsTenfold(new Level(Arrays.stream(level.ids())
                .map(column -> Arrays.copyOf(column, column.length / 2))
                .toArray(int[][]::new)));
    }

    /** Trips to a tile nearby that need no long way round, moved some columns to the right. */
    private static Trips shortTrips(Level level, int columns, Random random) {
        Navigator navigator = new ShortestPathNavigator(level.grid());
        Route route = new Route();
        return Trips.firstOf(Stream.generate(() -> level.randomOpenTile(random))
                .map(from -> new Trip(from, level.randomOpenTileNear(from, RANGE_TILES, random), Double.NaN))
                .filter(trip -> trip.plan(navigator, Level.TILE_SIZE, route) == Route.Outcome.REACHED
                        && route.length() <= 2 * RANGE_TILES * Level.TILE_SIZE)
                .map(trip -> new Trip(moved(trip.from(), columns), moved(trip.to(), columns), Double.NaN)));
    }

    private static Tile moved(Tile tile, int columns) {
        return new Tile(tile.x() + columns, tile.y());
    }
}
