package io.github.tilebits.bench.routes;

import io.github.tilebits.bench.grids.Level;
import io.github.tilebits.bench.grids.Tile;
import io.github.tilebits.bench.report.InputFiles;
import io.github.tilebits.bench.report.Rival;
import io.github.tilebits.bench.report.Row;
import java.util.Random;
import org.openjdk.jmh.annotations.Benchmark;

/** An edit before every route. gdx-ai is charged for the route alone, as though its edits were free. */
@Row(primitive = "ShortestPathNavigator", work = "Open or shut a door, then a route", checks = 1, order = 510)
@InputFiles(param = "map", folder = "grids", suffix = ".map")
public class DoorThenRouteBenchmark {
    /** Shuts a tile on the way of one trip, and opens it again before the next. */
    public static class Doors extends MapTrips.WithTilebits {
        private Tile[] doors;
        private Tile shut;
        private int turn;

        @Override
        protected void prepare(Level loaded, Random random) {
            super.prepare(loaded, random);
            doors = trips.all().stream().map(trip -> doorOn(trip, random)).toArray(Tile[]::new);
        }

        /** To be called once before each trip. */
        void swing() {
            if (shut == null) {
                shut = doors[turn];
                level.grid().set(shut.x(), shut.y(), Level.WALL);
            } else {
                level.grid().set(shut.x(), shut.y(), Level.OPEN);
                shut = null;
            }
            turn = (turn + 1) % doors.length;
        }

        /** Half way along the middle leg, or anywhere if that leg runs along a wall. */
        private Tile doorOn(Trip trip, Random random) {
            plan(trip);
            int end = route.size() / 2;
            int start = Math.max(0, end - 1);
            int x = Level.tileOf((route.x(start) + route.x(end)) / 2);
            int y = Level.tileOf((route.y(start) + route.y(end)) / 2);
            return level.isOpen(x, y) ? new Tile(x, y) : level.randomOpenTile(random);
        }
    }

    @Benchmark
    public double tilebits(Doors state) {
        state.swing();
        return state.plan(state.trips.next());
    }

    @Benchmark
    @Rival(name = "gdx-ai A*, no edit", goal = 1.0 / 3)
    public int gdxAi(MapTrips.WithGdxAi state) {
        return state.search.search(state.trips.next());
    }
}
