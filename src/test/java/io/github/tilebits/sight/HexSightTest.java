package io.github.tilebits.sight;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.tilebits.sight.HexReference.Tile;
import io.github.tilebits.support.Garbage;
import io.github.tilebits.support.Seeds;
import io.github.tilebits.terrain.GridLayout;
import io.github.tilebits.terrain.GridLayout.StaggerAxis;
import io.github.tilebits.terrain.GridLayout.StaggerIndex;
import io.github.tilebits.terrain.TileGrid;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class HexSightTest {
    private static final GridLayout ODD_ROWS = HexReference.layout(StaggerAxis.Y, StaggerIndex.ODD);

    @Test
    void aLineMayGrazeOneWallButNotPassBetweenTwo() {
        TileGrid grid = TileGrid.parse(16, "...", "#..", "...");
        HexSight sight = new HexSight(grid, ODD_ROWS);
        assertThat(sight.canSeeTile(1, 0, 1, 2)).isTrue();
        grid.set(1, 1, 1);
        assertThat(sight.canSeeTile(1, 0, 1, 2)).isFalse();
        grid.set(0, 1, 0);
        assertThat(sight.canSeeTile(1, 0, 1, 2)).isTrue();
    }

    @Test
    void endsAndTheOutsideAreOpen() {
        HexSight sight = new HexSight(TileGrid.parse(16, "#.#"), ODD_ROWS);
        assertThat(sight.canSeeTile(0, 0, 2, 0)).isTrue();
        assertThat(sight.canSeeTile(-9, 0, 0, 0)).isTrue();
        assertThat(sight.canSeeTile(-9, 0, 1, 0)).isFalse();
    }

    @Test
    void aVisitorCanStopTheWalk() {
        HexSight sight = new HexSight(new TileGrid(5, 1, 16), ODD_ROWS);
        List<Integer> xs = new ArrayList<>();
        assertThat(sight.forEachTileOnLine(0, 0, 4, 0, (x, y) -> xs.add(x) && x < 2))
                .isFalse();
        assertThat(xs).containsExactly(0, 1, 2);
        assertThat(sight.forEachTileUntilBlocked(0, 0, 4, 0, (x, y) -> x < 4)).isTrue();
    }

    @Test
    void linesAgreeWithGeometry() {
        forEachMap(240, 20, (seed, random, layout, grid) -> {
            HexReference reference = new HexReference(grid, layout);
            HexSight sight = new HexSight(grid, layout);
            for (int i = 0; i < 60; i++) {
                Tile a = tileNear(grid, random);
                Tile b = tileNear(grid, random);
                String what = "seed " + seed + ", " + a + " to " + b;
                boolean clear = reference.canSee(a, b);
                List<Tile> whole = new ArrayList<>();
                List<Tile> seen = new ArrayList<>();
                assertThat(List.of(
                                sight.canSeeTile(a.x(), a.y(), b.x(), b.y()),
                                sight.canSeeTile(b.x(), b.y(), a.x(), a.y()),
                                sight.forEachTileUntilBlocked(a.x(), a.y(), b.x(), b.y(), addTo(seen)),
                                sight.forEachTileOnLine(a.x(), a.y(), b.x(), b.y(), addTo(whole))))
                        .as(what)
                        .containsExactly(clear, clear, clear, true);
                assertThat(whole).as(what).isEqualTo(reference.line(a, b));
                assertThat(seen).as(what).isEqualTo(reference.lineUntilBlocked(a, b));
            }
        });
    }

    @Test
    void theViewShowsTheCentresAndWallsThatLightReaches() {
        forEachMap(320, 12, (seed, random, layout, grid) -> {
            HexReference reference = new HexReference(grid, layout);
            FieldOfView view = new FieldOfView(grid, layout);
            for (int i = 0; i < 3; i++) {
                Tile eye = tileNear(grid, random);
                int radius = random.nextInt(16);
                view.compute(eye.x(), eye.y(), radius);
                List<Tile> expected = reference.tiles().stream()
                        .filter(tile -> layout.distance(eye.x(), eye.y(), tile.x(), tile.y()) <= radius)
                        .filter(tile -> grid.isSolid(tile.x(), tile.y())
                                ? reference.lightReaches(eye, tile)
                                : reference.canSee(eye, tile))
                        .toList();
                assertThat(visibleTiles(view)).as("seed %d, %s", seed, eye).isEqualTo(expected);
                assertThat(view.visibleCount()).isEqualTo(expected.size());
            }
        });
    }

    @Test
    void theViewAgreesWithSightOnLargeMaps() {
        forEachMap(160, 150, (seed, random, layout, grid) -> {
            assertViewAgreesWithSight(grid, layout, tileNear(grid, random));
        });
    }

    @Test
    void theViewAgreesWithSightAcrossTheWholeWorld() {
        int far = 1 << 22;
        TileGrid grid = new TileGrid(far - 3, far - 3, 3, 3, 1, 1);
        grid.set(far - 2, far - 2, 1);
        assertViewAgreesWithSight(grid, ODD_ROWS, new Tile(-far, -far));
    }

    @Test
    void aConeKeepsTheTilesWithinItsAngleInThePicture() {
        forEachMap(80, 100, (seed, random, layout, grid) -> {
            Tile eye = tileNear(grid, random);
            double facing = random.nextDouble(2 * Math.PI);
            double degrees = random.nextDouble(360);
            FieldOfView view = new FieldOfView(grid, layout);
            view.compute(eye.x(), eye.y(), 90);
            List<Tile> expected = visibleTiles(view);
            expected.removeIf(tile -> {
                double angle = Math.atan2(
                        layout.centerY(tile.x(), tile.y()) - layout.centerY(eye.x(), eye.y()),
                        layout.centerX(tile.x(), tile.y()) - layout.centerX(eye.x(), eye.y()));
                return !tile.equals(eye) && Math.cos(angle - facing) < Math.cos(Math.toRadians(degrees / 2));
            });
            view.computeCone(eye.x(), eye.y(), 90, Math.cos(facing), Math.sin(facing), degrees);
            assertThat(visibleTiles(view)).as("seed %d", seed).isEqualTo(expected);
        });
    }

    @Test
    void wrongArgumentsAreNamedAndChangeNothing() {
        TileGrid grid = new TileGrid(3, 3, 16);
        GridLayout diamonds = GridLayout.staggered(32, 16, StaggerAxis.Y, StaggerIndex.ODD);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new HexSight(grid, GridLayout.orthogonal(16, 16)))
                .withMessageContainingAll("layout must be hexagonal", "ORTHOGONAL");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new FieldOfView(grid, diamonds))
                .withMessageContainingAll("layout must be hexagonal", "STAGGERED");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new HexSight(grid, ODD_ROWS).canSeeTile(0, 0, Integer.MAX_VALUE, 0))
                .withMessageContaining("tileX1");

        FieldOfView view = new FieldOfView(grid, ODD_ROWS);
        assertThat(view.visibleCount()).isZero();
        view.compute(1, 1, 1);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> view.compute(0, 0, -1))
                .withMessageContaining("radiusTiles");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> view.compute(0, Integer.MIN_VALUE, 1))
                .withMessageContaining("tileY");
        assertThat(view.visibleCount()).isEqualTo(7);
    }

    @Test
    void warmQueriesAllocateNothing() {
        TileGrid grid = new TileGrid(100, 100, 16);
        Random random = new Random(1);
        for (int i = 0; i < 300; i++) {
            grid.set(random.nextInt(100), random.nextInt(100), 1);
        }
        HexSight sight = new HexSight(grid, ODD_ROWS);
        FieldOfView view = new FieldOfView(grid, ODD_ROWS);
        long bytes = Garbage.bytesOnceWarm(() -> {
            for (int i = 0; i < 20; i++) {
                sight.canSeeTile(i, 0, 50, 70);
                sight.forEachTileUntilBlocked(i, 0, 50, 70, (x, y) -> true);
                view.computeCone(5 * i, 50, 30, 1, 1, 200);
                view.forEachVisible((x, y) -> {});
            }
        });
        assertThat(bytes).isZero();
    }

    private interface MapCheck {
        void run(int seed, Random random, GridLayout layout, TileGrid grid);
    }

    private static void forEachMap(int seeds, int maxSize, MapCheck check) {
        for (int seed = 0; seed < Seeds.upTo(seeds); seed++) {
            Random random = new Random(seed);
            check.run(seed, random, layoutOf(seed), randomGrid(random, maxSize));
        }
    }

    private static void assertViewAgreesWithSight(TileGrid grid, GridLayout layout, Tile eye) {
        HexSight sight = new HexSight(grid, layout);
        FieldOfView view = new FieldOfView(grid, layout);
        view.compute(eye.x(), eye.y(), Integer.MAX_VALUE);
        assertThat(new HexReference(grid, layout).tiles())
                .filteredOn(tile -> sight.canSeeTile(eye.x(), eye.y(), tile.x(), tile.y())
                        ? !view.isVisible(tile.x(), tile.y())
                        : view.isVisible(tile.x(), tile.y()) && !grid.isSolid(tile.x(), tile.y()))
                .as("tiles that differ from %s", eye)
                .isEmpty();
    }

    /** Every eight seeds cover both axes and indexes, with y down and up. */
    private static GridLayout layoutOf(int seed) {
        GridLayout layout = HexReference.layout(
                seed % 2 == 0 ? StaggerAxis.X : StaggerAxis.Y, seed % 4 < 2 ? StaggerIndex.ODD : StaggerIndex.EVEN);
        return seed % 8 < 4 ? layout : layout.yUp(200);
    }

    private static TileGrid randomGrid(Random random, int maxSize) {
        int width = 1 + random.nextInt(maxSize);
        int height = 1 + random.nextInt(maxSize);
        TileGrid grid = new TileGrid(random.nextInt(-30, 30), random.nextInt(-30, 30), width, height, 16, 16);
        for (int walls = random.nextInt(1 + 5 * width * height / maxSize); walls > 0; walls--) {
            grid.set(grid.minX() + random.nextInt(width), grid.minY() + random.nextInt(height), 1);
        }
        return grid;
    }

    private static Tile tileNear(TileGrid grid, Random random) {
        return new Tile(
                grid.minX() + random.nextInt(-2, grid.width() + 2),
                grid.minY() + random.nextInt(-2, grid.height() + 2));
    }

    private static LineVisitor addTo(List<Tile> tiles) {
        return (x, y) -> tiles.add(new Tile(x, y));
    }

    private static List<Tile> visibleTiles(FieldOfView view) {
        List<Tile> tiles = new ArrayList<>();
        view.forEachVisible((x, y) -> tiles.add(new Tile(x, y)));
        return tiles;
    }
}
