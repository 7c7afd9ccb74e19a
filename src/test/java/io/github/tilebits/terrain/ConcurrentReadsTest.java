package io.github.tilebits.terrain;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilebits.collide.Body;
import io.github.tilebits.collide.PointProbeCollider;
import io.github.tilebits.masks.Islands;
import io.github.tilebits.masks.MaskContact;
import io.github.tilebits.masks.PushOut;
import io.github.tilebits.nav.Navigator;
import io.github.tilebits.nav.Route;
import io.github.tilebits.nav.ShortestPathNavigator;
import io.github.tilebits.sight.FieldOfView;
import io.github.tilebits.sight.FixedPointLos;
import io.github.tilebits.sight.RayCaster;
import io.github.tilebits.sight.RayHit;
import io.github.tilebits.support.Seeds;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Any number of threads may read a terrain while none writes it. The expected answers come from a twin level, so the
 * threads are the first to read the shared one after each edit, and would race to fill any cache in it.
 */
class ConcurrentReadsTest {
    private static final int THREADS = 4;
    private static final int ROUNDS = Seeds.upTo(30);
    private static final int TILES = 80;
    private static final int TILE_SIZE = 4;
    private static final int PIXELS = TILES * TILE_SIZE;

    @ParameterizedTest(name = "unbounded mask: {0}")
    @ValueSource(booleans = {false, true})
    void threadsGetTheSingleThreadedAnswersAfterEachEdit(boolean unbounded) throws Exception {
        Level shared = new Level(unbounded);
        Level twin = new Level(unbounded);
        ExecutorService pool = Executors.newFixedThreadPool(THREADS);
        try {
            for (int round = 0; round < ROUNDS; round++) {
                shared.edit(new Random(round));
                twin.edit(new Random(round));
                CyclicBarrier start = new CyclicBarrier(THREADS);
                List<Future<List<Object>>> answers = new ArrayList<>();
                for (int thread = 0; thread < THREADS; thread++) {
                    Reader reader = new Reader(shared, round * THREADS + thread);
                    answers.add(pool.submit(() -> {
                        start.await(1, TimeUnit.MINUTES);
                        return reader.readAll();
                    }));
                }
                // Waiting for all of them first leaves the cores to the threads.
                for (Future<List<Object>> answer : answers) {
                    answer.get(1, TimeUnit.MINUTES);
                }
                for (int thread = 0; thread < THREADS; thread++) {
                    assertThat(answers.get(thread).get())
                            .as("round %d, thread %d", round, thread)
                            .isEqualTo(new Reader(twin, round * THREADS + thread).readAll());
                }
            }
        } finally {
            pool.shutdownNow();
        }
    }

    private static final class Level {
        final TileGrid grid = new TileGrid(TILES, TILES, TILE_SIZE);
        final BitmapMask mask;
        final BitmapMask sprite = new BitmapMask(12, 12);
        final Terrain union;

        Level(boolean unbounded) {
            mask = unbounded ? BitmapMask.unbounded() : new BitmapMask(PIXELS, PIXELS);
            union = Terrain.union(grid, mask);
            sprite.fillCircle(6, 6, 5);
        }

        void edit(Random random) {
            for (int i = 0; i < 20; i++) {
                int id = random.nextBoolean() ? 0 : 1 + random.nextInt(2);
                grid.fillRect(random.nextInt(TILES - 3), random.nextInt(TILES - 3), 3, 1 + random.nextInt(3), id);
            }
            for (int i = 0; i < 4; i++) {
                mask.fillCircle(random.nextInt(PIXELS), random.nextInt(PIXELS), random.nextInt(20));
                mask.eraseCircle(random.nextInt(PIXELS), random.nextInt(PIXELS), random.nextInt(30));
            }
        }
    }

    /** One thread's queries. Each reader has its own seed, so that scratch shared by mistake gives wrong answers. */
    private static final class Reader {
        private final Level level;
        private final Random random;
        private final List<Object> answers = new ArrayList<>();

        Reader(Level level, long seed) {
            this.level = level;
            random = new Random(seed);
        }

        List<Object> readAll() {
            readOverlaps();
            readTileSight(level.grid);
            readTileSight(level.grid.solidWhere(id -> id == 2));
            for (Terrain terrain : List.of(level.grid, level.mask, level.union)) {
                readCells(terrain);
                readRays(terrain);
                readMoves(terrain);
            }
            readRoutes(level.grid);
            return answers;
        }

        private void readOverlaps() {
            MaskContact contact = new MaskContact();
            PushOut pushOut = new PushOut();
            answers.add(level.mask.count());
            for (int i = 0; i < 100; i++) {
                int x = random.nextInt(PIXELS);
                int y = random.nextInt(PIXELS);
                answers.add(level.mask.overlaps(level.sprite, x, y));
                contact.find(level.mask, level.sprite, x, y);
                pushOut.find(level.mask, level.sprite, x, y, 6);
                answers.add(List.of(contact.area(), contact.normalX(), pushOut.dx(), pushOut.dy()));
            }
            answers.add(Islands.of(level.mask).size());
        }

        private void readTileSight(TileGrid grid) {
            FixedPointLos sight = new FixedPointLos(grid);
            for (int i = 0; i < 200; i++) {
                answers.add(sight.canSee(coordinate(), coordinate(), coordinate(), coordinate()));
            }
            // The small crowd gets a line each, and the large one a shadowcast.
            for (int count : new int[] {40, 600}) {
                double[] xs = random.doubles(count, 0, PIXELS).toArray();
                double[] ys = random.doubles(count, 0, PIXELS).toArray();
                boolean[] visible = new boolean[count];
                sight.findVisible(coordinate(), coordinate(), xs, ys, count, visible);
                answers.add(IntStream.range(0, count)
                        .filter(i -> visible[i])
                        .boxed()
                        .toList());
            }
            FieldOfView view = new FieldOfView(grid);
            view.compute(random.nextInt(TILES), random.nextInt(TILES), 20);
            view.forEachVisible((x, y) -> answers.add(y * TILES + x));
        }

        private void readCells(Terrain terrain) {
            terrain.forEachChangeSince(terrain.revision() - 5, (x, y, w, h) -> answers.add(List.of(x, y, w, h)));
            int cells = PIXELS / terrain.cellWidth();
            for (int i = 0; i < 200; i++) {
                answers.add(terrain.isSolidAt(coordinate(), coordinate()));
                answers.add(terrain.anySolidIn(coordinate(), coordinate(), 9, 9));
                answers.add(terrain.rowBits(random.nextInt(cells), random.nextInt(cells)));
            }
        }

        private void readRays(Terrain terrain) {
            RayCaster caster = new RayCaster(terrain);
            RayHit hit = new RayHit();
            for (int i = 0; i < 200; i++) {
                answers.add(caster.cast(coordinate(), coordinate(), coordinate(), coordinate(), hit));
                answers.add(List.of(hit.x(), hit.y(), hit.normalX(), hit.normalY()));
            }
        }

        private void readMoves(Terrain terrain) {
            PointProbeCollider collider = PointProbeCollider.topDown(terrain).build();
            for (int i = 0; i < 30; i++) {
                Body body = new Body(coordinate(), coordinate(), 5, 7);
                collider.move(body, random.nextDouble(-30, 30), random.nextDouble(-30, 30));
                answers.add(List.of(body.x(), body.y()));
            }
        }

        private void readRoutes(Terrain terrain) {
            Navigator navigator = new ShortestPathNavigator(terrain);
            Route route = new Route();
            answers.add(navigator.findRoute(coordinate(), coordinate(), coordinate(), coordinate(), route));
            answers.add(route.length());
        }

        private double coordinate() {
            return random.nextDouble(PIXELS);
        }
    }
}
