package io.github.tilebits.bench.fields;

import io.github.tilebits.bench.grids.Tile;
import io.github.tilebits.bench.report.InputFiles;
import io.github.tilebits.bench.report.Rival;
import io.github.tilebits.bench.report.Row;
import io.github.tilebits.nav.DistanceField;
import io.github.tilebits.nav.StepRules;
import io.github.tilebits.terrain.GridLayout;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;

/** Every tile's distance to a new goal, with a map's tiles taken as hexagons. */
@Row(primitive = "DistanceField", work = "A whole field on hexagons", checks = 0, order = 561)
@InputFiles(param = "map", folder = "grids", suffix = ".map")
public class HexFieldBenchmark {
    /** With six-way steps. */
    public static class OnHexagons extends Fields.WithTilebits {
        @Param({"X", "Y"})
        public String axis;

        @Override
        StepRules rules() {
            StepRules steps = StepRules.sixWay(layout());
            return costs ? steps.costs(id -> id) : steps;
        }

        /** Only the true distances are each the best that the neighbours offer. */
        @Override
        void check(DistanceField aimed) {
            GridLayout layout = layout();
            for (int y = 0; y < ground.height; y++) {
                for (int x = 0; x < ground.width; x++) {
                    Tile tile = new Tile(x, y);
                    double best = tile.equals(ground.places.get(0)) ? 0 : Double.POSITIVE_INFINITY;
                    for (int i = 0; i < layout.neighbourCount() && ground.costAt(x, y) != Ground.WALL; i++) {
                        int nextX = layout.neighbourX(x, y, i);
                        int nextY = layout.neighbourY(x, y, i);
                        best = Math.min(best, aimed.distanceAt(nextX, nextY) + ground.costAt(nextX, nextY));
                    }
                    Ground.requireClose("Tilebits at " + tile, aimed.distanceAt(x, y), best);
                }
            }
        }

        private GridLayout layout() {
            return GridLayout.hexagonal(32, 32, 16, GridLayout.StaggerAxis.valueOf(axis), GridLayout.StaggerIndex.ODD);
        }
    }

    @Benchmark
    public double tilebits(OnHexagons state) {
        return state.scan();
    }

    @Benchmark
    @Rival(name = "8-way steps on the same map", goal = 1)
    public double eightWay(Fields.WithTilebits state) {
        return state.scan();
    }
}
