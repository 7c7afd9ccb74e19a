package io.github.tilebits.nav;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import io.github.tilebits.nav.BruteForceRoutes.Point;
import io.github.tilebits.support.Garbage;
import io.github.tilebits.support.Grids;
import io.github.tilebits.support.PlainTerrain;
import io.github.tilebits.support.Seeds;
import io.github.tilebits.terrain.AreaVisitor;
import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.Terrain;
import io.github.tilebits.terrain.TileGrid;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A navigator that has followed any edits gives the very routes of a new one. */
class ShortestPathRepairTest {
    private static final int SEEDS = Seeds.upTo(3);
    private static final int STEPS = 24;

    /** More than a terrain's change log holds, and more than a mesh remembers repairs. */
    private static final int MANY_EDITS = 600;

    enum Kind {
        GRID,
        MASK,
        UNION,
        WITHOUT_LOG
    }

    /** Tiles, pixels, and a terrain that shows one or both. */
    private static final class Level {
        final Kind kind;
        final Random random;
        final TileGrid grid;
        final BitmapMask mask = new BitmapMask(-9, -6, 48, 40);
        final Terrain terrain;
        TileGrid savedGrid;
        BitmapMask savedMask;

        Level(Kind kind, Random random) {
            this.kind = kind;
            this.random = random;
            int tile = random.nextInt(4, 10);
            grid = kind == Kind.UNION
                    ? new TileGrid(-2, -2, 14, 12, 4, 4)
                    : new TileGrid(-7, -3, 26, 20, random.nextBoolean() ? tile : 6, tile);
            RouteLevel.scatter(grid, random.nextDouble(0.03, 0.3), random);
            for (int edits = random.nextInt(5, 40); edits > 0; edits--) {
                editMask();
            }
            terrain = switch (kind) {
                case GRID -> grid;
                case MASK -> mask;
                case UNION -> Terrain.union(grid, mask);
                case WITHOUT_LOG -> new PlainTerrain(grid);
            };
            save();
        }

        boolean picksMask() {
            return kind == Kind.MASK || (kind == Kind.UNION && random.nextBoolean());
        }

        void edit() {
            if (picksMask()) {
                editMask();
            } else if (random.nextInt(6) == 0) {
                grid.fillRect(
                        Grids.randomX(random, grid, -3),
                        Grids.randomY(random, grid, -3),
                        random.nextInt(1, 5),
                        random.nextInt(1, 5),
                        random.nextInt(2));
            } else {
                Grids.toggleRandomTile(random, grid);
            }
        }

        void addWall() {
            if (picksMask()) {
                mask.fillCircle(
                        mask.minX() + random.nextInt(mask.width()),
                        mask.minY() + random.nextInt(mask.height()),
                        random.nextInt(3));
            } else {
                grid.set(Grids.randomX(random, grid, 0), Grids.randomY(random, grid, 0), 1);
            }
        }

        void editMask() {
            int x = mask.minX() + random.nextInt(mask.width());
            int y = mask.minY() + random.nextInt(mask.height());
            switch (random.nextInt(4)) {
                case 0 -> mask.fillCircle(x, y, random.nextInt(4));
                case 1 -> mask.eraseCircle(x, y, random.nextInt(6));
                case 2 -> mask.fillRect(x, y, random.nextInt(1, 7), random.nextInt(1, 4));
                default -> mask.set(x, y, !mask.isSolid(x, y));
            }
        }

        /** Something that flips one cell each time it is run. */
        Runnable door() {
            int x = Grids.randomX(random, grid, 0);
            int y = Grids.randomY(random, grid, 0);
            return picksMask() ? () -> mask.set(x, y, !mask.isSolid(x, y)) : () -> grid.set(x, y, 1 - grid.get(x, y));
        }

        void save() {
            savedGrid = grid.copy();
            savedMask = mask.copy();
        }

        void rollBack() {
            grid.copyFrom(savedGrid);
            mask.copyFrom(savedMask);
        }
    }

    enum Body {
        POINT,
        BOX,
        EXACT_BOX,
        CIRCLE;

        Shape shape(Level level) {
            Random random = level.random;
            int width = level.kind == Kind.MASK ? 2 : level.grid.cellWidth();
            int height = level.kind == Kind.MASK ? 2 : level.grid.cellHeight();
            return switch (this) {
                case POINT -> Shape.box(0, 0);
                case BOX -> Shape.box(random.nextDouble(1.5 * width), random.nextDouble(1.5 * height));
                case EXACT_BOX -> Shape.box(width * (1 + random.nextInt(3) / 2), height * (1 + random.nextInt(3) / 2));
                case CIRCLE ->
                    Shape.circle(
                            height * (random.nextBoolean() ? random.nextInt(1, 3) / 2.0 : random.nextDouble(0.2, 1.2)));
            };
        }
    }

    @ParameterizedTest
    @EnumSource(Kind.class)
    void throughEditsAndRollbacks(Kind kind) {
        for (Body body : Body.values()) {
            for (int seed = 0; seed < SEEDS; seed++) {
                Level level = new Level(kind, new Random(1000L * seed + 10L * body.ordinal() + kind.ordinal()));
                Shape shape = body.shape(level);
                Navigator repaired = shape.on(level.terrain);
                for (int step = 0; step < STEPS; step++) {
                    change(level, repaired);
                    // A long calm builds landmarks and edge lists, which the next edit must not leave stale.
                    assertAsNew(repaired, shape, level, step % 8 == 0 ? 100 : 5);
                }
            }
        }
    }

    /** Landmarks outlast such edits, since no way gets shorter than when they were measured. */
    @ParameterizedTest
    @EnumSource(Kind.class)
    void whileWallsAreOnlyAddedAndTakenBack(Kind kind) {
        for (Body body : Body.values()) {
            for (int seed = 0; seed < SEEDS; seed++) {
                Level level = new Level(kind, new Random(1000L * seed + 10L * body.ordinal() + kind.ordinal()));
                Shape shape = body.shape(level);
                Navigator repaired = shape.on(level.terrain);
                assertAsNew(repaired, shape, level, 60);
                for (int step = 0; step < STEPS; step++) {
                    if (level.random.nextInt(6) == 0) {
                        level.rollBack();
                    } else {
                        level.addWall();
                    }
                    assertAsNew(repaired, shape, level, 8);
                }
            }
        }
    }

    @ParameterizedTest
    @EnumSource(Body.class)
    void afterTheTerrainHasThrownDuringARepair(Body body) {
        for (int seed = 0; seed < SEEDS; seed++) {
            Level level = new Level(seed % 3 == 2 ? Kind.MASK : Kind.GRID, new Random(seed));
            FailingTerrain failing = new FailingTerrain(level.terrain);
            Shape shape = body.shape(level);
            Navigator repaired = shape.on(failing);
            for (int step = 0; step < 8; step++) {
                assertAsNew(repaired, shape, level, 20);
                for (int edits = 0; edits < 6; edits++) {
                    level.door().run();
                }
                for (int failures = 1 + step % 2; failures > 0; failures--) {
                    failing.callsLeft = level.random.nextInt(4);
                    assertThatIllegalStateException().isThrownBy(() -> anyRoute(repaired, level));
                }
            }
        }
    }

    @ParameterizedTest
    @EnumSource(Kind.class)
    void editsAndRoutesMakeNoGarbageOnceWarm(Kind kind) {
        for (Body body : Body.values()) {
            Level level = new Level(kind, new Random(body.ordinal()));
            Navigator navigator = body.shape(level).on(level.terrain);
            Runnable[] doors = new Runnable[12];
            Point[] stops = new Point[doors.length + 1];
            Arrays.setAll(doors, i -> level.door());
            Arrays.setAll(stops, i -> RouteLevel.randomPoint(level.terrain, level.random));
            Route route = new Route();
            Runnable play = () -> {
                for (int i = 0; i < doors.length; i++) {
                    doors[i].run();
                    navigator.findRoute(stops[i].x(), stops[i].y(), stops[i + 1].x(), stops[i + 1].y(), route);
                }
            };
            assertThat(Garbage.bytesOnceWarm(play)).as(body.name()).isZero();
        }
    }

    private static void change(Level level, Navigator navigator) {
        Runnable door = level.door();
        switch (level.random.nextInt(16)) {
            case 0 -> level.save();
            case 1, 2 -> level.rollBack();
            case 3 -> repeat(2, door);
            case 4 -> {
                level.edit();
                repeat(MANY_EDITS, door);
                level.edit();
            }
            case 5 -> {
                // Routes that stay on the spot repair the mesh, but look at no edge list.
                level.edit();
                Point spot = RouteLevel.randomPoint(level.terrain, level.random);
                repeat(MANY_EDITS, () -> {
                    door.run();
                    RouteLevel.route(navigator, spot, spot);
                });
            }
            case 6, 7 -> repeat(level.random.nextInt(2, 12), level::edit);
            default -> level.edit();
        }
    }

    private static void repeat(int times, Runnable work) {
        for (int i = 0; i < times; i++) {
            work.run();
        }
    }

    private static Route anyRoute(Navigator navigator, Level level) {
        return RouteLevel.route(
                navigator,
                RouteLevel.randomPoint(level.terrain, level.random),
                RouteLevel.randomPoint(level.terrain, level.random));
    }

    private static void assertAsNew(Navigator repaired, Shape shape, Level level, int queries) {
        Navigator fresh = shape.on(level.terrain);
        for (int query = 0; query < queries; query++) {
            Point from = RouteLevel.randomPoint(level.terrain, level.random);
            Point to = RouteLevel.randomPoint(level.terrain, level.random);
            assertThat(answer(repaired, from, to))
                    .as(() -> shape + " from " + from + " to " + to + " on " + RouteLevel.describe(level.terrain))
                    .isEqualTo(answer(fresh, from, to));
        }
    }

    private static List<Object> answer(Navigator navigator, Point from, Point to) {
        Route route = RouteLevel.route(navigator, from, to);
        return List.of(
                route.outcome(),
                route.shortfall(),
                route.startedInside(),
                Arrays.stream(route.toArray()).boxed().toList());
    }

    /** Passes on another terrain's cells and log, and throws once after a given number of calls. */
    private static final class FailingTerrain implements Terrain {
        private final Terrain source;
        long callsLeft = -1;

        FailingTerrain(Terrain source) {
            this.source = source;
        }

        @Override
        public int minX() {
            return source.minX();
        }

        @Override
        public int minY() {
            return source.minY();
        }

        @Override
        public int width() {
            return source.width();
        }

        @Override
        public int height() {
            return source.height();
        }

        @Override
        public int cellWidth() {
            return source.cellWidth();
        }

        @Override
        public int cellHeight() {
            return source.cellHeight();
        }

        @Override
        public long revision() {
            return source.revision();
        }

        @Override
        public boolean isSolid(int cellX, int cellY) {
            return source.isSolid(cellX, cellY);
        }

        @Override
        public long rowBits(int cellX, int cellY) {
            countCall();
            return source.rowBits(cellX, cellY);
        }

        @Override
        public void forEachChangeSince(long revision, AreaVisitor visitor) {
            source.forEachChangeSince(revision, visitor);
            countCall();
        }

        private void countCall() {
            if (callsLeft-- == 0) {
                throw new IllegalStateException("the chunk is not loaded");
            }
        }
    }
}
