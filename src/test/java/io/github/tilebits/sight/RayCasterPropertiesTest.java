package io.github.tilebits.sight;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.tilebits.support.Grids;
import io.github.tilebits.support.PlainTerrain;
import io.github.tilebits.support.SightRule;
import io.github.tilebits.support.SightRule.Segment;
import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.Terrain;
import io.github.tilebits.terrain.TileGrid;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class RayCasterPropertiesTest {
    private static final int UNITS = 256;
    private static final int LIMIT = 1 << 22;

    private record Cell(int x, int y) {}

    @Test
    void raysObeyTheRuleOnEveryKindOfTerrain() {
        Random random = new Random(3);
        for (int round = 0; round < 400; round++) {
            TileGrid grid = Grids.random(random, round % 8 == 0 ? 150 : 9);
            BitmapMask mask = round % 3 == 0
                    ? BitmapMask.unbounded()
                    : new BitmapMask(grid.minX(), grid.minY(), grid.width(), grid.height());
            grid.forEachTileIn(-1e5, -1e5, 2e5, 2e5, (x, y) -> mask.set(x, y, grid.isSolid(x, y)));
            for (Terrain terrain : List.of(grid, mask, new PlainTerrain(grid))) {
                RayCaster caster = new RayCaster(terrain);
                for (int i = 0; i < 40; i++) {
                    check(terrain, caster, randomRay(random, grid, terrain));
                }
            }
        }
    }

    @Test
    void raysAcrossTheWholeWorldAreExact() {
        Random random = new Random(4);
        long edge = (long) LIMIT * UNITS;
        for (int round = 0; round < 60; round++) {
            long a = round % 4 == 0 ? -edge : random.nextLong(-edge, edge) >> random.nextInt(30);
            long b = -a + random.nextInt(3) * (a > 0 ? 1 : -1);
            boolean steep = random.nextBoolean();
            Segment ray = steep ? new Segment(a, edge, b, -edge) : new Segment(-edge, a, edge, b);
            double share = random.nextDouble(0.01, 0.99);
            int x = (int) Math.floor((ray.x0() + share * (ray.x1() - ray.x0())) / UNITS) + random.nextInt(2);
            int y = (int) Math.floor((ray.y0() + share * (ray.y1() - ray.y0())) / UNITS);
            BitmapMask mask = BitmapMask.unbounded();
            mask.set(x, y, true);
            RayHit hit = new RayHit();

            boolean blocked = cast(new RayCaster(mask), ray, hit);

            assertThat(blocked).as("%s", ray).isEqualTo(enters(mask, ray, x, y));
            if (blocked) {
                assertTouches(mask, hit);
            }
        }
    }

    /** Ends are often on corners and edges, and often in line with each other. */
    private static Segment randomRay(Random random, TileGrid area, Terrain terrain) {
        long x0 = randomIn(random, Grids.randomX(random, area, 2), terrain.cellWidth());
        long y0 = randomIn(random, Grids.randomY(random, area, 2), terrain.cellHeight());
        long x1 = randomIn(random, Grids.randomX(random, area, 2), terrain.cellWidth());
        long y1 = randomIn(random, Grids.randomY(random, area, 2), terrain.cellHeight());
        return new Segment(x0, y0, random.nextInt(6) == 0 ? x0 : x1, random.nextInt(6) == 0 ? y0 : y1);
    }

    private static long randomIn(Random random, int cell, int cellPixels) {
        long size = (long) cellPixels * UNITS;
        long[] offsets = {0, 0, 0, 0, size / 2, 1, size - 1, random.nextLong(size)};
        return cell * size + offsets[random.nextInt(offsets.length)];
    }

    private static void check(Terrain terrain, RayCaster caster, Segment ray) {
        long width = (long) terrain.cellWidth() * UNITS;
        long height = (long) terrain.cellHeight() * UNITS;
        SightRule rule = new SightRule(terrain::isSolid, width, height);
        RayHit hit = new RayHit();
        boolean blocked = cast(caster, ray, hit);
        assertThat(blocked).as("%s", ray).isEqualTo(rule.blocks(ray.x0(), ray.y0(), ray.x1(), ray.y1()));
        assertThat(hit.startedInside()).isEqualTo(rule.blocks(ray.x0(), ray.y0(), ray.x0(), ray.y0()));
        if (blocked) {
            assertIsFirstHit(terrain, ray, hit);
        }

        List<Cell> cells = new ArrayList<>();
        List<Double> distances = new ArrayList<>();
        caster.forEachHit(pixels(ray.x0()), pixels(ray.y0()), pixels(ray.x1()), pixels(ray.y1()), next -> {
            if (cells.isEmpty()) {
                assertThat(next).hasToString(hit.toString());
            }
            assertTouches(terrain, next);
            distances.add(next.distance());
            return cells.add(new Cell(next.cellX(), next.cellY()));
        });
        assertThat(cells.isEmpty()).isEqualTo(!blocked);
        assertThat(distances).isSorted();
        assertThat(cells).doesNotHaveDuplicates();
        assertThat(cells.containsAll(enteredCells(terrain, ray, width, height))).isTrue();
    }

    /** The rule is asked about the ray up to just before and just after the hit, in finer units to stay on its line. */
    private static void assertIsFirstHit(Terrain terrain, Segment ray, RayHit hit) {
        long parts = 1 << 20;
        SightRule rule = new SightRule(
                terrain::isSolid, parts * UNITS * terrain.cellWidth(), parts * UNITS * terrain.cellHeight());
        long dx = ray.x1() - ray.x0();
        long dy = ray.y1() - ray.y0();
        long x = ray.x0() * parts;
        long y = ray.y0() * parts;
        double share = hit.distance() == 0 ? 0 : hit.distance() / Math.hypot(pixels(dx), pixels(dy));
        long before = Math.round(share * parts) - 1;
        long after = Math.min(parts, before + 2);
        assertThat(before > 0 && rule.blocks(x, y, x + dx * before, y + dy * before))
                .isFalse();
        assertThat(rule.blocks(x, y, x + dx * after, y + dy * after)).isTrue();
        assertThat(hit.x()).isCloseTo(pixels(ray.x0()) + share * pixels(dx), within(1e-8));
        assertThat(hit.y()).isCloseTo(pixels(ray.y0()) + share * pixels(dy), within(1e-8));
        if (!hit.startedInside()) {
            assertThat(Math.hypot(hit.normalX(), hit.normalY())).isCloseTo(1, within(1e-15));
            assertThat(hit.normalX() * dx + hit.normalY() * dy).isNegative();
        }
    }

    private static List<Cell> enteredCells(Terrain terrain, Segment ray, long width, long height) {
        List<Cell> cells = new ArrayList<>();
        int left = (int) Math.floorDiv(Math.min(ray.x0(), ray.x1()), width);
        int top = (int) Math.floorDiv(Math.min(ray.y0(), ray.y1()), height);
        for (int x = left; x * width <= Math.max(ray.x0(), ray.x1()); x++) {
            for (int y = top; y * height <= Math.max(ray.y0(), ray.y1()); y++) {
                if (terrain.isSolid(x, y) && enters(terrain, ray, x, y)) {
                    cells.add(new Cell(x, y));
                }
            }
        }
        return cells;
    }

    private static boolean enters(Terrain terrain, Segment ray, long x, long y) {
        long width = (long) terrain.cellWidth() * UNITS;
        long height = (long) terrain.cellHeight() * UNITS;
        return ray.entersBox(x * width, y * height, (x + 1) * width, (y + 1) * height);
    }

    private static void assertTouches(Terrain terrain, RayHit hit) {
        assertThat(terrain.isSolid(hit.cellX(), hit.cellY())).isTrue();
        assertThat(hit.x() / terrain.cellWidth() - hit.cellX()).isBetween(0.0, 1.0);
        assertThat(hit.y() / terrain.cellHeight() - hit.cellY()).isBetween(0.0, 1.0);
    }

    private static boolean cast(RayCaster caster, Segment ray, RayHit hit) {
        return caster.cast(pixels(ray.x0()), pixels(ray.y0()), pixels(ray.x1()), pixels(ray.y1()), hit);
    }

    private static double pixels(long units) {
        return (double) units / UNITS;
    }
}
