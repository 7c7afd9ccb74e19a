package io.github.tilebits.bench.fields;

import io.github.tilebits.bench.grids.Level;
import io.github.tilebits.bench.grids.Tile;
import io.github.tilebits.bench.report.InputFiles;
import io.github.tilebits.bench.report.Rival;
import io.github.tilebits.bench.report.Row;
import io.github.tilebits.nav.Route;
import io.github.tilebits.nav.TileNavigator;
import java.util.Random;
import org.openjdk.jmh.annotations.Benchmark;

/**
 * The cheapest 8-way route between two random tiles. A slow rival makes few, so one operation is always the same eight.
 */
@Row(primitive = "TileNavigator", work = "Eight cheapest routes", checks = 8, headline = true, order = 570)
@InputFiles(param = "map", folder = "grids", suffix = ".map")
public class TileRouteBenchmark {
    private static final int ROUTES = 8;

    /** A contender whose costs have been checked. */
    public abstract static class Routes extends Fields {
        abstract double cost(Tile from, Tile to);

        final void check() {
            HeapDijkstra reference = new HeapDijkstra(ground, false);
            for (int i = 0; i < ROUTES; i++) {
                reference.scan(to(i));
                Ground.requireClose(getClass().getName(), cost(from(i), to(i)), reference.distanceAt(from(i)));
            }
        }

        final double planAll() {
            double sum = 0;
            for (int i = 0; i < ROUTES; i++) {
                sum += cost(from(i), to(i));
            }
            return sum;
        }

        private Tile from(int route) {
            return ground.places.get(2 * route);
        }

        private Tile to(int route) {
            return ground.places.get(2 * route + 1);
        }
    }

    /** With a navigator. */
    public static class WithTilebits extends Routes {
        private final Route route = new Route();
        private TileNavigator navigator;

        @Override
        protected void prepare(Level level, Random random) {
            super.prepare(level, random);
            navigator = new TileNavigator(ground.grid, ground.rules);
            check();
        }

        @Override
        double cost(Tile from, Tile to) {
            navigator.findTileRoute(from.x(), from.y(), to.x(), to.y(), route);
            return navigator.cost();
        }
    }

    /** With gdx-ai's graph. */
    public static class WithGdxAi extends Routes {
        private GdxAiCosts search;

        @Override
        protected void prepare(Level level, Random random) {
            super.prepare(level, random);
            search = new GdxAiCosts(ground);
            check();
        }

        @Override
        double cost(Tile from, Tile to) {
            return search.search(from, to);
        }
    }

    @Benchmark
    public double tilebits(WithTilebits state) {
        return state.planAll();
    }

    /**
     * The goals stand for 10 times the speed of Tilebits 0.2.0 without costs, and 3 times with. That led gdx-ai by 4.4
     * and 5.4 on the generated map, and by 7.85 in the mean on game maps. A row's ratio is the geometric mean of its
     * cases, which makes √(44 × 16.2) and 7.85 × √30.
     */
    @Benchmark
    @Rival(name = "gdx-ai A*", goal = 26.7, goalOnFiles = 43)
    public double gdxAi(WithGdxAi state) {
        return state.planAll();
    }
}
