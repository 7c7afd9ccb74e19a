package io.github.tilebits.bench.fields;

import com.github.tommyettinger.gand.GradientGridI2;
import com.github.tommyettinger.gand.utils.GridMetric;
import io.github.tilebits.bench.grids.GridBenchmark;
import io.github.tilebits.bench.grids.Level;
import io.github.tilebits.bench.grids.Tile;
import io.github.tilebits.nav.DistanceField;
import io.github.tilebits.nav.StepRules;
import java.util.Random;
import org.openjdk.jmh.annotations.Param;
import squidpony.squidai.DijkstraMap;
import squidpony.squidgrid.Measurement;
import squidpony.squidmath.Coord;

/** A map and each contender's field on it. Each has a state of its own, so that a fork builds no other's. */
public class Fields extends GridBenchmark {
    @Param({"false", "true"})
    public boolean costs;

    Ground ground;

    @Override
    protected void prepare(Level level, Random random) {
        ground = new Ground(level, costs, random);
    }

    /** A field works only as far as it is asked, so it is asked about the tile that is farthest from each goal. */
    public static class WithTilebits extends Fields {

        private final Tile[] farthest = new Tile[Ground.GOALS];
        private DistanceField field;
        private int turn;

        @Override
        protected void prepare(Level level, Random random) {
            super.prepare(level, random);
            field = new DistanceField(ground.grid, rules());
            for (int goal = Ground.GOALS - 1; goal >= 0; goal--) {
                aimAt(ground.places.get(goal));
                farthest[goal] = farthestTile();
            }
            check(field);
        }

        StepRules rules() {
            return ground.rules;
        }

        /** Its goal is the first place. */
        void check(DistanceField aimed) {
            ground.check("Tilebits", false, tile -> aimed.distanceAt(tile.x(), tile.y()));
        }

        double scan() {
            turn = (turn + 1) % Ground.GOALS;
            aimAt(ground.places.get(turn));
            return field.distanceAt(farthest[turn].x(), farthest[turn].y());
        }

        private void aimAt(Tile goal) {
            field.clearGoals();
            field.addGoal(goal.x(), goal.y());
        }

        private Tile farthestTile() {
            Tile best = ground.places.get(0);
            double most = 0;
            for (int y = 0; y < ground.height; y++) {
                for (int x = 0; x < ground.width; x++) {
                    double distance = field.distanceAt(x, y);
                    if (distance > most && Double.isFinite(distance)) {
                        best = new Tile(x, y);
                        most = distance;
                    }
                }
            }
            return best;
        }
    }

    /** With the plain algorithm. */
    public static class WithHeap extends Fields {
        private HeapDijkstra search;

        @Override
        protected void prepare(Level level, Random random) {
            super.prepare(level, random);
            search = new HeapDijkstra(ground, false);
        }

        Object scan() {
            search.scan(ground.nextGoal());
            return search;
        }
    }

    /** gand's map has no costs, so it always does the work without. */
    public static class WithGand extends Fields {
        private GradientGridI2 gradient;

        @Override
        protected void prepare(Level level, Random random) {
            super.prepare(level, random);
            Ground plain = new Ground(level, false, random);
            gradient = new GradientGridI2(plain.toChars(), GridMetric.EUCLIDEAN);
            gradient.setBlockingRequirement(1);
            float[][] map = scan(plain.places.get(0));
            plain.check(
                    "gand",
                    false,
                    tile -> map[tile.x()][tile.y()] < GradientGridI2.FLOOR
                            ? map[tile.x()][tile.y()]
                            : Double.POSITIVE_INFINITY);
        }

        float[][] scan(Tile goal) {
            gradient.clearGoals();
            gradient.resetMap();
            gradient.setGoal(goal.x(), goal.y());
            // This form does not copy the map.
            gradient.scan(null, null);
            return gradient.gradientMap;
        }
    }

    /** SquidLib charges a step for the tile that it leaves, which is as much work. */
    public static class WithSquidLib extends Fields {
        private DijkstraMap dijkstra;

        @Override
        protected void prepare(Level level, Random random) {
            super.prepare(level, random);
            Coord.expandPoolTo(ground.width, ground.height);
            dijkstra = new DijkstraMap(ground.toChars(), Measurement.EUCLIDEAN);
            dijkstra.setBlockingRequirement(1);
            for (int x = 0; costs && x < ground.width; x++) {
                for (int y = 0; y < ground.height; y++) {
                    if (ground.costAt(x, y) != Ground.WALL) {
                        dijkstra.setCost(x, y, ground.costAt(x, y));
                    }
                }
            }
            double[][] map = scan(ground.places.get(0));
            ground.check(
                    "SquidLib",
                    true,
                    tile -> map[tile.x()][tile.y()] < DijkstraMap.FLOOR
                            ? map[tile.x()][tile.y()]
                            : Double.POSITIVE_INFINITY);
        }

        double[][] scan(Tile goal) {
            dijkstra.clearGoals();
            dijkstra.resetMap();
            dijkstra.setGoal(goal.x(), goal.y());
            // This form does not copy the map.
            dijkstra.scan(null, null);
            return dijkstra.gradientMap;
        }
    }
}
