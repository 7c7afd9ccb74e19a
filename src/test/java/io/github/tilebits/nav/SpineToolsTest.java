package io.github.tilebits.nav;

import static io.github.tilebits.support.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilebits.nav.BruteForceRoutes.Point;
import io.github.tilebits.nav.internal.mesh.BodyShape;
import io.github.tilebits.nav.internal.mesh.NavMesh;
import io.github.tilebits.sight.RayCaster;
import io.github.tilebits.support.Grids;
import io.github.tilebits.support.Pixels;
import io.github.tilebits.support.PlainTerrain;
import io.github.tilebits.support.Seeds;
import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.Terrain;
import io.github.tilebits.terrain.TileGrid;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class SpineToolsTest {
    @Test
    void generatedSpinesSeeAndJoinEveryArea() {
        for (int seed = 0; seed < Seeds.upTo(300); seed++) {
            Terrain terrain = randomTerrain(new Random(seed));
            int areas = areaCount(terrain, BodyShape.point());
            if (areas > 0) {
                Spine spine = Spine.generate(terrain);
                assertThat(unseenByRays(terrain, spine).count())
                        .as("seed " + seed)
                        .isZero();
                assertThat(blockedByRays(terrain, spine)).as("seed " + seed).isEmpty();
                assertThat(pieceCount(spine)).as("seed " + seed).isEqualTo(areas);
                assertThat(Spine.generate(new PlainTerrain(terrain)))
                        .usingRecursiveComparison()
                        .isEqualTo(spine);
            }
        }
    }

    @Test
    void bodiesCanWalkTheirSpines() {
        for (int seed = 0; seed < Seeds.upTo(300); seed++) {
            Random random = new Random(seed);
            TileGrid grid = new TileGrid(-3, 2, 20, 16, 8, 6);
            grid.fillRect(0, 2, 1, 1, 1);
            random.ints(random.nextInt(40), 0, 240).forEach(i -> grid.set(i % 20 - 3, i / 20 + 2, 1));
            double size = 1 + random.nextInt(16);
            Spine round = Spine.generateForCircle(grid, size / 2);
            assertPasses(SpineCheck.forCircle(grid, size / 2), round, seed);
            assertCoversByGeometry(Shape.circle(size / 2), grid, round, seed);
            Spine box = Spine.generateForBox(grid, size, size);
            assertPasses(SpineCheck.forBox(grid, size, size), box, seed);
            assertCoversByGeometry(Shape.box(size, size), grid, box, seed);
            assertThat(pieceCount(box)).as("seed " + seed).isEqualTo(areaCount(grid, BodyShape.box(size, size)));
        }
    }

    @Test
    void theCheckAgreesWithRaysForNodesAnywhere() {
        for (int seed = 0; seed < Seeds.upTo(500); seed++) {
            Random random = new Random(seed);
            Terrain terrain = randomTerrain(random);
            if (terrain.width() == 0 || terrain.height() == 0) {
                continue;
            }
            double[] xy = new double[6];
            for (int i = 0; i < xy.length; i += 2) {
                // On a cell's side or not, but never on its corner, where a walker must pick a side and a ray need not.
                int onSide = random.nextInt(3);
                xy[i] = coordinate(random, terrain.minX(), terrain.width(), onSide == 0) * terrain.cellWidth();
                xy[i + 1] = coordinate(random, terrain.minY(), terrain.height(), onSide == 1) * terrain.cellHeight();
            }
            Spine spine = Spine.of(xy);
            SpineCheck check = new SpineCheck(terrain);
            assertThat(Pixels.of(check.unseenCells(spine))).as("seed " + seed).isEqualTo(unseenByRays(terrain, spine));
            assertThat(check.blockedLinks(spine)).as("seed " + seed).isEqualTo(blockedByRays(terrain, spine));
        }
    }

    @Test
    void theCheckFollowsEditsAndCountsTheOutsideAsSolid() {
        TileGrid grid = new TileGrid(5, 1, 10);
        SpineCheck check = new SpineCheck(grid);
        Spine spine = Spine.of(5, 5, 25, 5, 55, 5);
        assertThat(check.blockedLinks(spine)).containsExactly(1);
        grid.set(2, 0, 1);
        assertThat(check.unseenCells(spine).count()).isEqualTo(2);
        assertThat(check.blockedLinks(spine)).containsExactly(0, 1);
    }

    @Test
    void anEmptyRoomGetsOneNodeInItsMiddle() {
        Spine spine = Spine.generate(new BitmapMask(41, 41));
        assertThat(new double[] {spine.size(), spine.x(0), spine.y(0)}).containsExactly(1, 20.5, 20.5);
    }

    @Test
    void aRingGetsALoopAwayFromItsWalls() {
        BitmapMask ring = new BitmapMask(200, 140);
        ring.fillRect(21, 21, 158, 98);
        Spine spine = Spine.generate(ring);
        assertThat(spine.size()).isEqualTo(4);
        assertThat(spine.linkCount()).isEqualTo(4);
        assertThat(SpineCheck.forCircle(ring, 5).blockedLinks(spine)).isEmpty();
    }

    @Test
    void aNarrowCorridorTakesOneNodeForEachCorner() {
        TileGrid ring = new TileGrid(7, 5, 10);
        ring.fillRect(1, 1, 5, 3, 1);
        assertThat(Spine.generate(ring).size()).isEqualTo(4);
    }

    @Test
    void refusesTerrainThatItCannotServe() {
        assertRefused(() -> Spine.generate(TileGrid.parse(8, "##")), "without an open cell");
        assertRefused(() -> Spine.generate(new BitmapMask(0, 0)), "without an open cell");
        assertRefused(() -> Spine.generate(BitmapMask.unbounded()), "at most 4194304 cells");
        assertRefused(() -> Spine.generateForBox(new TileGrid(1025, 1024, 8), 4, 4), "at most 1048576 cells");
        assertRefused(() -> Spine.generateForCircle(new BitmapMask(9, 9), 5), "too tight for the body");
        assertRefused(() -> Spine.generateForCircle(new BitmapMask(9, 9), -1), "radius");
        BitmapMask specks = new BitmapMask(520, 520);
        IntStream.range(0, 520 * 520).forEach(i -> specks.set(i % 520, i / 520, (i + i / 520) % 2 == 0));
        assertRefused(() -> Spine.generate(specks), "131072 nodes");
    }

    @Test
    @Tag("long")
    void coversAFieldOfSpecksAlthoughEachViewIsCutShort() {
        Random random = new Random(1);
        BitmapMask specks = new BitmapMask(500, 500);
        for (int speck = 0; speck < 500; speck++) {
            specks.set(random.nextInt(500), random.nextInt(500), true);
        }
        Spine spine = Spine.generate(specks);
        assertPasses(new SpineCheck(specks), spine, 1);
        assertThat(pieceCount(spine)).isEqualTo(1);
    }

    static int[] blockedByRays(Terrain terrain, Spine spine) {
        RayCaster rays = new RayCaster(terrain);
        return IntStream.range(0, spine.linkCount())
                .filter(link -> !rays.canSee(
                        spine.x(spine.linkFrom(link)),
                        spine.y(spine.linkFrom(link)),
                        spine.x(spine.linkTo(link)),
                        spine.y(spine.linkTo(link))))
                .toArray();
    }

    static int areaCount(Terrain terrain, BodyShape body) {
        NavMesh mesh = new NavMesh(terrain, body);
        return (int) IntStream.range(0, mesh.rectCount())
                .map(mesh::componentOf)
                .distinct()
                .count();
    }

    static int pieceCount(Spine spine) {
        int[] pieces = IntStream.range(0, spine.size()).toArray();
        for (int link = 0; link < spine.linkCount(); link++) {
            int kept = pieces[spine.linkFrom(link)];
            int merged = pieces[spine.linkTo(link)];
            if (kept != merged) {
                Arrays.setAll(pieces, node -> pieces[node] == merged ? kept : pieces[node]);
            }
        }
        return (int) Arrays.stream(pieces).distinct().count();
    }

    private static void assertPasses(SpineCheck check, Spine spine, int seed) {
        assertThat(check.blockedLinks(spine)).as("seed " + seed).isEmpty();
        assertThat(check.unseenCells(spine).count()).as("seed " + seed).isZero();
    }

    /** {@link SpineCheck} shares the generator's sweep, so this casts the body itself, with the tests' own geometry. */
    private static void assertCoversByGeometry(Shape body, TileGrid grid, Spine spine, int seed) {
        Point[] nodes = new Point[spine.size()];
        Arrays.setAll(nodes, node -> new Point(spine.x(node), spine.y(node)));
        for (int link = 0; link < spine.linkCount(); link++) {
            assertThat(body.canSlide(grid, nodes[spine.linkFrom(link)], nodes[spine.linkTo(link)]))
                    .as("seed %d, %s, link %d", seed, body, link)
                    .isTrue();
        }
        // A gap of just the body's size is not promised a node, and a circle keeps up to a pixel from corners.
        Shape withSpare = body.radius() > 0
                ? Shape.circle(body.radius() + 1.01)
                : new Shape(body.halfWidth() + 0.01, body.halfHeight() + 0.01, 0);
        for (int x = grid.minX(); x < grid.minX() + grid.width(); x++) {
            for (int y = grid.minY(); y < grid.minY() + grid.height(); y++) {
                Point centre = new Point(grid.centerX(x), grid.centerY(y));
                if (withSpare.canSlide(grid, centre, centre)) {
                    assertThat(Arrays.stream(nodes).anyMatch(node -> body.canSlide(grid, centre, node)))
                            .as("seed %d, %s, from %s", seed, body, centre)
                            .isTrue();
                }
            }
        }
    }

    private static Terrain randomTerrain(Random random) {
        return random.nextBoolean() ? Grids.random(random, 24) : Pixels.randomMask(random, 40);
    }

    /** In cells, and never on the edge of the bounds. */
    private static double coordinate(Random random, int first, int cells, boolean onSide) {
        int cell = random.nextInt(cells);
        return first + cell + (onSide && cell > 0 ? 0 : (1 + random.nextInt(7)) / 8.0);
    }

    private static Pixels unseenByRays(Terrain terrain, Spine spine) {
        RayCaster rays = new RayCaster(terrain);
        return Pixels.of(
                terrain.minX(),
                terrain.minY(),
                terrain.width(),
                terrain.height(),
                (x, y) -> !terrain.isSolid(x, y)
                        && IntStream.range(0, spine.size())
                                .noneMatch(node -> rays.canSee(
                                        spine.x(node),
                                        spine.y(node),
                                        (x + 0.5) * terrain.cellWidth(),
                                        (y + 0.5) * terrain.cellHeight())));
    }
}
