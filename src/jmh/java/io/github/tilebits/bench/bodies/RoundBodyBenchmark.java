package io.github.tilebits.bench.bodies;

import io.github.tilebits.bench.report.Rival;
import io.github.tilebits.bench.report.Row;
import io.github.tilebits.collide.Body;
import io.github.tilebits.collide.BodyResponse;
import io.github.tilebits.collide.BodySet;
import io.github.tilebits.collide.PointProbeCollider;
import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.Terrain;
import io.github.tilebits.terrain.TileGrid;
import java.util.Random;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** What it costs to be round. The bodies block each other, and keep their headings for a second whatever they meet. */
@Row(
        primitive = "PointProbeCollider",
        work = "75 round bodies, top-down",
        checks = BodyFrameBenchmark.BODIES,
        order = 645)
@State(Scope.Thread)
public class RoundBodyBenchmark {
    private static final int SIZE = 640;
    private static final int WIDTH = 14;
    private static final int HEADINGS = 1024;

    @Param({"tiles", "pixels"})
    public String level;

    /** The bodies of one shape in their level. */
    abstract static class Wanderers {
        private final BodySet bodies = new BodySet((mover, other) -> BodyResponse.BLOCK);
        private final double[] speedX = new double[HEADINGS];
        private final double[] speedY = new double[HEADINGS];
        private PointProbeCollider collider;
        private int frame;

        void populate(String level, boolean round) {
            Random random = new Random(1);
            collider = PointProbeCollider.topDown(level.equals("tiles") ? tiles(random) : pixels(random))
                    .bodies(bodies)
                    .stayInBounds(true)
                    .build();
            while (bodies.size() < BodyFrameBenchmark.BODIES) {
                int x = random.nextInt(SIZE);
                int y = random.nextInt(SIZE);
                if (collider.fits(x - WIDTH, y - WIDTH, 2 * WIDTH, 2 * WIDTH)) {
                    bodies.add(round ? Body.round(x, y, WIDTH) : Body.centeredAt(x, y, WIDTH, WIDTH));
                }
            }
            for (int i = 0; i < HEADINGS; i++) {
                double angle = 2 * Math.PI * random.nextDouble();
                speedX[i] = 2 * Math.cos(angle);
                speedY[i] = 2 * Math.sin(angle);
            }
        }

        void playFrame() {
            frame++;
            for (int i = 0; i < bodies.size(); i++) {
                int heading = ((frame + i) / 60 + 13 * i) & (HEADINGS - 1);
                collider.move(bodies.get(i), speedX[heading], speedY[heading]);
            }
        }
    }

    /** Round bodies. */
    @State(Scope.Thread)
    public static class Round extends Wanderers {
        @Setup
        public void prepare(RoundBodyBenchmark row) {
            populate(row.level, true);
        }
    }

    /** The boxes around them. */
    @State(Scope.Thread)
    public static class Square extends Wanderers {
        @Setup
        public void prepare(RoundBodyBenchmark row) {
            populate(row.level, false);
        }
    }

    @Benchmark
    public void tilebits(Round state) {
        state.playFrame();
    }

    @Benchmark
    @Rival(name = "plain boxes", goal = 0.5)
    public void plainBoxes(Square state) {
        state.playFrame();
    }

    private static Terrain tiles(Random random) {
        TileGrid grid = new TileGrid(SIZE / 16, SIZE / 16, 16);
        for (int i = 0; i < 160; i++) {
            grid.set(random.nextInt(grid.width()), random.nextInt(grid.height()), 1);
        }
        return grid;
    }

    private static Terrain pixels(Random random) {
        BitmapMask mask = new BitmapMask(SIZE, SIZE);
        for (int i = 0; i < 50; i++) {
            mask.fillCircle(random.nextInt(SIZE), random.nextInt(SIZE), 8 + random.nextInt(30));
        }
        return mask;
    }
}
