package io.github.tilebits.collide;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.tilebits.sight.RayCaster;
import io.github.tilebits.sight.RayHit;
import io.github.tilebits.support.Garbage;
import io.github.tilebits.support.Seeds;
import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.Terrain;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Rays at scenes and at mask indexes. The reference paints everything into one finer mask, and casts at that. */
class CastTest {
    private static final int FINE = 4;

    private final BitmapMask ground = new BitmapMask(-500, -500, 1000, 1000);
    private final Platforms platforms = new Platforms();
    private final BodySet bodies = new BodySet((mover, other) -> BodyResponse.BLOCK);
    private final PointProbeCollider scene = PointProbeCollider.topDown(ground)
            .platforms(platforms)
            .bodies(bodies)
            .build();
    private final SweepHit hit = new SweepHit();

    private record Tiles(BitmapMask cells, int cellWidth, int cellHeight) implements Terrain {
        @Override
        public int minX() {
            return cells.minX();
        }

        @Override
        public int minY() {
            return cells.minY();
        }

        @Override
        public int width() {
            return cells.width();
        }

        @Override
        public int height() {
            return cells.height();
        }

        @Override
        public boolean isSolid(int x, int y) {
            return cells.isSolid(x, y);
        }

        @Override
        public long revision() {
            return 0;
        }
    }

    @Test
    void aSceneIsHitLikeOneMaskOfEverything() {
        int hits = 0;
        for (int seed = 0; seed < Seeds.upTo(300); seed++) {
            Random random = new Random(seed);
            int reach = seed % 3 == 0 ? 40 : 8;
            Terrain terrain = new Tiles(noise(random, 12, 8), 1 + seed % 4, 1 + seed % 5);
            BitmapMask all = canvas();
            paint(all, terrain, 0, 0);
            Platforms lifts = new Platforms();
            BodySet set = new BodySet((mover, other) -> BodyResponse.BLOCK);
            for (int i = 0; i < 5; i++) {
                Platform lift = lifts.add(noise(random, 5, 2), around(random, reach), around(random, reach));
                paint(all, lift.shape(), lift.pixelX(), lift.pixelY());
                lifts.addOneWay(block(3, 3), around(random, reach), around(random, reach));
            }
            for (int i = 0; i < 10; i++) {
                int unit = random.nextBoolean() ? FINE : 1;
                int x = around(random, reach * FINE) / unit * unit;
                int y = around(random, reach * FINE) / unit * unit;
                int width = unit * (1 + random.nextInt(4));
                int height = unit * (1 + random.nextInt(4));
                set.add(new Body(x / 4.0, y / 4.0, width / 4.0, height / 4.0));
                if (i >= 2) {
                    all.fillRect(x, y, width, height);
                }
            }
            PointProbeCollider cast = PointProbeCollider.topDown(terrain)
                    .platforms(lifts)
                    .bodies(set)
                    .build();
            BodyFilter filter = body -> !body.equals(set.get(0)) && !body.equals(set.get(1));
            RayCaster reference = new RayCaster(all);
            for (int i = 0; i < 600; i++) {
                double[] r = ray(random, reach);
                boolean found = cast.castWhere(r[0], r[1], r[2], r[3], filter, hit);
                check(seed, reference, r, found, hit);
                if (found) {
                    hits++;
                    assertThat(touchesWhatItNames(terrain)).isTrue();
                }
            }
        }
        assertThat(hits).isBetween(100 * Seeds.upTo(300), 500 * Seeds.upTo(300));
    }

    @Test
    void anIndexIsHitLikeOneMaskOfEverything() {
        MaskHit<Integer> shot = new MaskHit<>();
        for (int seed = 0; seed < Seeds.upTo(150); seed++) {
            Random random = new Random(seed);
            int reach = seed % 3 == 0 ? 40 : 8;
            BitmapMask all = canvas();
            MaskIndex<Integer> index = new MaskIndex<>();
            PlacedMask<Integer> shooter = index.add(block(4, 4), 0, 0, -1);
            for (int i = 0; i < 10; i++) {
                PlacedMask<Integer> placed =
                        index.add(noise(random, 1 + reach / 2, 5), around(random, reach), around(random, reach), i);
                paint(all, placed.shape(), placed.x(), placed.y());
            }
            RayCaster reference = new RayCaster(all);
            for (int i = 0; i < 400; i++) {
                double[] r = ray(random, reach);
                boolean found = index.cast(r[0], r[1], r[2], r[3], shooter, shot);
                hit.x = shot.x();
                hit.y = shot.y();
                hit.normalX = shot.normalX();
                hit.normalY = shot.normalY();
                hit.fraction = shot.fraction();
                hit.startedInside = shot.startedInside();
                check(seed, reference, r, found, hit);
                assertThat(!found
                                || touches(
                                        shot.mask().shape(),
                                        shot.mask().x(),
                                        shot.mask().y()))
                        .isTrue();
            }
        }
    }

    @Test
    void aRayAlongTheFloorHitsWhatStandsOnIt() {
        ground.fillRect(-100, 0, 200, 5);
        Body crate = add(10.5, -8, 8, 8);
        Platform lift = platforms.add(block(4, 4), -20, -4);

        assertThat(scene.cast(0, 0, 50, 0, null, hit)).isTrue();
        assertThat(hit.body()).isSameAs(crate);
        assertThat(scene.cast(0, 0, -50, 0, null, hit)).isTrue();
        assertThat(hit.platform()).isSameAs(lift);
        assertThat(hit.body()).isNull();
    }

    @Test
    void aRicochetDoesNotHitTheBodyThatItLeaves() {
        Random random = new Random(1);
        Body crate = add(0, 0, 8, 8);
        for (int i = 0; i < 500; i++) {
            crate.setPosition(random.nextDouble(), random.nextDouble());
            double angle = random.nextDouble() * 2 * Math.PI;
            double x = 4 + 30 * Math.cos(angle);
            double y = 4 + 30 * Math.sin(angle);
            assertThat(scene.cast(x, y, 4, 4, null, hit)).isTrue();
            assertThat(scene.cast(hit.x, hit.y, x, y, null, hit)).isFalse();
            assertThat(scene.cast(x, y, hit.x, hit.y, null, hit)).isFalse();
        }
    }

    @Test
    void tiesGoToTerrainThenPlatformsThenBodiesInOrderOfAdding() {
        Body first = add(10, 0, 4, 4);
        add(10, 0, 100, 100);
        scene.cast(0, 1, 30, 2, null, hit);
        assertThat(hit.body()).isSameAs(first);

        Platform lift = platforms.add(block(4, 4), 10, 0);
        platforms.add(block(100, 100), 10, 0);
        scene.cast(0, 1, 30, 2, null, hit);
        assertThat(hit.platform()).isSameAs(lift);
        assertThat(hit.body()).isNull();

        ground.fillRect(10, 0, 4, 4);
        scene.cast(0, 1, 30, 2, null, hit);
        assertThat(hit.platform()).isNull();
        assertThat(hit.body()).isNull();
    }

    @Test
    void aRayAcrossTheWorldFindsTheThinnestGapAndTheSmallestPinch() {
        double edge = 1 << 22;
        double unit = 1.0 / 65536;
        Body upper = add(4e6 + unit, 4e6, unit, unit);
        Body lower = add(4e6, 4e6 + unit, unit, unit);
        assertThat(scene.cast(-edge, -edge, edge, edge, null, hit)).isTrue();
        assertThat(hit.x).isEqualTo(4e6 + unit);
        assertThat(hit.body()).isSameAs(upper);

        lower.setPosition(4e6, 4e6 + 2 * unit);
        assertThat(scene.cast(-edge, -edge, edge, edge, null, hit)).isFalse();
        assertThat(hit.body()).isSameAs(upper);
    }

    @Test
    void aFilterCannotChangeTheSetOrCastAgain() {
        Body crate = add(10, 0, 4, 4);
        BodyFilter removes = body -> {
            bodies.remove(crate);
            return true;
        };
        BodyFilter casts = body -> scene.cast(0, 0, 1, 1, null, hit);
        for (BodyFilter filter : List.of(removes, casts)) {
            assertThatThrownBy(() -> scene.castWhere(0, 1, 30, 2, filter, hit))
                    .isInstanceOf(IllegalStateException.class);
            assertThat(hit.x).isZero();
        }
        assertThat(scene.cast(0, 1, 30, 2, null, hit)).isTrue();
    }

    @Test
    void badInputIsRefused() {
        MaskHit<String> shot = new MaskHit<>();
        assertThatThrownBy(() -> new MaskIndex<String>().cast(0, Double.NaN, 1, 1, null, shot))
                .hasMessageContaining("y0");
        assertThatThrownBy(shot::mask).isInstanceOf(IllegalStateException.class);
        assertThatThrownBy(() -> scene.cast(0, 0, 1e9, 1, null, hit)).hasMessageContaining("x1");
    }

    @Test
    void castsMakeNoGarbage() {
        add(10, 0, 4, 4);
        platforms.add(block(4, 4), 200, -4);
        add(202, 0, 4, 4);
        MaskIndex<String> index = new MaskIndex<>();
        index.add(block(4, 4), 200, 0, "wall");
        MaskHit<String> shot = new MaskHit<>();
        BodyFilter filter = body -> true;
        assertThat(Garbage.bytesOnceWarm(() -> {
                    scene.castWhere(0, 0, 400, 0, filter, hit);
                    index.cast(0, 0, 400, 3, null, shot);
                }))
                .isZero();
        assertThat(hit.x).isEqualTo(202);
        assertThat(shot.x()).isEqualTo(200);
    }

    private static void check(int seed, RayCaster reference, double[] r, boolean found, SweepHit actual) {
        RayHit wanted = new RayHit();
        boolean same = found == reference.cast(FINE * r[0], FINE * r[1], FINE * r[2], FINE * r[3], wanted);
        if (same && found) {
            double length = Math.hypot(r[2] - r[0], r[3] - r[1]);
            boolean inside = wanted.startedInside() && length > 0;
            same = near(actual.x, wanted.x() / FINE)
                    && near(actual.y, wanted.y() / FINE)
                    && near(actual.fraction * length, wanted.distance() / FINE)
                    && actual.startedInside == wanted.startedInside()
                    && near(actual.normalX, inside ? (r[0] - r[2]) / length : wanted.normalX())
                    && near(actual.normalY, inside ? (r[1] - r[3]) / length : wanted.normalY());
        }
        if (!same) {
            throw new AssertionError("seed " + seed + ", ray " + List.of(r[0], r[1], r[2], r[3]) + ": " + found + " "
                    + List.of(actual.x, actual.y, actual.normalX, actual.normalY) + ", but magnified " + wanted);
        }
    }

    private boolean touchesWhatItNames(Terrain terrain) {
        if (hit.body() != null) {
            Body body = hit.body();
            return Math.abs(hit.x - body.centerX()) <= body.width() / 2
                    && Math.abs(hit.y - body.centerY()) <= body.height() / 2;
        }
        return hit.platform() == null
                ? touches(terrain, 0, 0)
                : touches(
                        hit.platform().shape(),
                        hit.platform().pixelX(),
                        hit.platform().pixelY());
    }

    private boolean touches(Terrain shape, int x, int y) {
        return shape.anySolidIn(hit.x - x - 1e-6, hit.y - y - 1e-6, 2e-6, 2e-6);
    }

    /** Mostly on the grid and in simple directions, where seams and corners are. Some come from far away. */
    private static double[] ray(Random random, int reach) {
        double unit = new double[] {1, 1, 0.25, 1.0 / 256}[random.nextInt(4)];
        double x = around(random, (int) (reach / unit)) * unit;
        double y = around(random, (int) (reach / unit)) * unit;
        int spread = new int[] {1, 1, 3, 40}[random.nextInt(4)];
        double dx = around(random, spread);
        double dy = around(random, spread);
        int before = random.nextInt(4) == 0 ? random.nextInt(300) : 0;
        int after = random.nextInt(random.nextBoolean() ? 6 : 200);
        return new double[] {x - before * dx, y - before * dy, x + after * dx, y + after * dy};
    }

    private static boolean near(double a, double b) {
        return Math.abs(a - b) < 1e-8;
    }

    private static int around(Random random, int reach) {
        return random.nextInt(2 * reach + 1) - reach;
    }

    private static BitmapMask canvas() {
        return new BitmapMask(-300, -300, 600, 600);
    }

    private static BitmapMask noise(Random random, int size, int oneIn) {
        BitmapMask mask = new BitmapMask(-size / 2, -size / 2, size, size);
        for (int i = 0; i < size * size / oneIn; i++) {
            mask.fillRect(mask.minX() + random.nextInt(size), mask.minY() + random.nextInt(size), 1, 1);
        }
        return mask;
    }

    private static void paint(BitmapMask canvas, Terrain shape, int x, int y) {
        int width = FINE * shape.cellWidth();
        int height = FINE * shape.cellHeight();
        for (int row = shape.minY(); row < shape.minY() + shape.height(); row++) {
            for (int column = shape.minX(); column < shape.minX() + shape.width(); column++) {
                if (shape.isSolid(column, row)) {
                    canvas.fillRect(FINE * x + column * width, FINE * y + row * height, width, height);
                }
            }
        }
    }

    private static BitmapMask block(int width, int height) {
        BitmapMask mask = new BitmapMask(width, height);
        mask.fillRect(0, 0, width, height);
        return mask;
    }

    private Body add(double x, double y, double width, double height) {
        Body body = new Body(x, y, width, height);
        bodies.add(body);
        return body;
    }
}
