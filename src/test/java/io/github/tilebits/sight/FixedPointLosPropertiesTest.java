package io.github.tilebits.sight;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilebits.support.Grids;
import io.github.tilebits.support.SightRule;
import io.github.tilebits.terrain.TileGrid;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class FixedPointLosPropertiesTest {
    private record Tile(int x, int y) {}

    @Property(seed = "1", tries = 400)
    void sightFollowsTheRuleBetweenEdits(@ForAll long seed) {
        Random random = new Random(seed);
        TileGrid grid = Grids.random(random, 1 << random.nextInt(2, 8));
        FixedPointLos sight = new FixedPointLos(grid);
        for (int query = 0; query < 200; query++) {
            if (query % 20 == 0) {
                Grids.toggleRandomTile(random, grid);
            }
            Tile a = randomTile(random, grid);
            Tile b = randomTile(random, grid);
            boolean expected = SightRule.centresSee(grid::isSolid, a.x, a.y, b.x, b.y);

            assertThat(sight.canSeeTile(a.x, a.y, b.x, b.y)).isEqualTo(expected);
            assertThat(sight.canSee(grid.centerX(b.x), grid.centerY(b.y), grid.centerX(a.x), grid.centerY(a.y)))
                    .isEqualTo(expected);
            assertThat(sight.forEachTileUntilBlocked(a.x, a.y, b.x, b.y, (x, y) -> true))
                    .isEqualTo(expected);
        }
    }

    /** With everything solid but the tiles that the line enters and one beside each corner, any slip is blocked. */
    @Property(seed = "1", tries = 300)
    void aLineFindsItsWayThroughTheTightestTunnel(@ForAll long seed) {
        Random random = new Random(seed);
        int corners = random.nextInt(1, 6);
        int dx = corners * random.nextInt(1 << random.nextInt(2, 7));
        int dy = corners * random.nextInt(1 << random.nextInt(2, 7));
        TileGrid grid = new TileGrid(dx + 1, dy + 1, 1);
        grid.fillRect(0, 0, dx + 1, dy + 1, 1);
        Tile a = new Tile(0, random.nextBoolean() ? 0 : dy);
        Tile b = new Tile(dx, dy - a.y);
        FixedPointLos sight = new FixedPointLos(grid);
        List<Tile> line = walk(sight, a, b);
        List<Tile> tunnel = new ArrayList<>(line.subList(1, Math.max(1, line.size() - 1)));
        for (int i = 1; i < line.size(); i++) {
            Tile from = line.get(i - 1);
            Tile to = line.get(i);
            if (from.x != to.x && from.y != to.y) {
                tunnel.add(random.nextBoolean() ? new Tile(from.x, to.y) : new Tile(to.x, from.y));
            }
        }
        tunnel.forEach(tile -> grid.set(tile.x, tile.y, 0));

        assertThat(sight.canSeeTile(a.x, a.y, b.x, b.y)).isTrue();
        for (Tile plug : tunnel) {
            grid.set(plug.x, plug.y, 1);
            assertThat(sight.canSeeTile(a.x, a.y, b.x, b.y)).isFalse();
            grid.set(plug.x, plug.y, 0);
        }
    }

    @Property(seed = "1", tries = 25)
    void linesLongerThan65536TilesAreExact(@ForAll long seed) {
        Random random = new Random(seed);
        int length = random.nextInt(66_000, 140_000);
        int rise = random.nextInt(1, 6);
        TileGrid grid = new TileGrid(length + 1, rise + 1, 16);
        FixedPointLos sight = new FixedPointLos(grid);
        for (int query = 0; query < 6; query++) {
            int border = random.nextInt(rise);
            int x = (int) (0.5 + (border + 0.5) * length / rise) + random.nextInt(-1, 2);
            int y = border + random.nextInt(2);
            grid.set(x, y, 1);

            assertThat(sight.canSeeTile(0, 0, length, rise))
                    .isEqualTo(SightRule.centresSee(grid::isSolid, 0, 0, length, rise));
            grid.set(x, y, 0);
        }
    }

    @Property(seed = "1", tries = 300)
    void theTilesOnALineAreThoseItEntersInOrder(@ForAll long seed) {
        Random random = new Random(seed);
        TileGrid grid = Grids.random(random, 30);
        Tile a = randomTile(random, grid);
        Tile b = randomTile(random, grid);
        var segment = new SightRule.Segment(2L * a.x + 1, 2L * a.y + 1, 2L * b.x + 1, 2L * b.y + 1);
        List<Tile> expected = new ArrayList<>();
        for (int x = Math.min(a.x, b.x); x <= Math.max(a.x, b.x); x++) {
            for (int y = Math.min(a.y, b.y); y <= Math.max(a.y, b.y); y++) {
                if (segment.entersBox(2L * x, 2L * y, 2L * x + 2, 2L * y + 2)) {
                    expected.add(new Tile(x, y));
                }
            }
        }
        expected.sort(Comparator.comparing(tile -> Math.abs(tile.x - a.x) + Math.abs(tile.y - a.y)));

        assertThat(walk(new FixedPointLos(grid), a, b)).isEqualTo(expected);
    }

    @Property(seed = "1", tries = 100)
    void theClassicLineIsKeptTileForTile(@ForAll long seed) {
        Random random = new Random(seed);
        TileGrid grid = Grids.random(random, 60);
        FixedPointLos classic = FixedPointLos.classic(grid);
        for (int query = 0; query < 100; query++) {
            Tile a = randomTile(random, grid);
            Tile b = randomTile(random, grid);
            List<Tile> expected = classicTiles(a, b);

            assertThat(walk(classic, a, b)).isEqualTo(expected);
            assertThat(classic.canSeeTile(a.x, a.y, b.x, b.y))
                    .isEqualTo(expected.stream().noneMatch(tile -> grid.isSolid(tile.x, tile.y)));
        }
    }

    @Property(seed = "1", tries = 400)
    void aCrowdGetsTheAnswersOfSingleLines(@ForAll long seed) {
        Random random = new Random(seed);
        TileGrid grid = Grids.random(random, 1 << random.nextInt(2, 8));
        FixedPointLos sight = random.nextInt(8) == 0 ? FixedPointLos.classic(grid) : new FixedPointLos(grid);
        for (int frame = 0; frame < 3; frame++) {
            Grids.toggleRandomTile(random, grid);
            int count = random.nextInt(4) == 0 ? random.nextInt(100) : 3000;
            float[] xs = new float[count + 1];
            float[] ys = new float[count + 1];
            for (int i = 0; i <= count; i++) {
                Tile tile = randomTile(random, grid);
                xs[i] = (tile.x + random.nextInt(4) / 4f) * grid.cellWidth();
                ys[i] = (tile.y + random.nextInt(4) / 4f) * grid.cellHeight();
            }
            checkCrowd(sight, xs, ys, count, random.nextDouble(1000));
        }
    }

    /** The observer stands at the entry after the last target. */
    private static void checkCrowd(FixedPointLos sight, float[] xs, float[] ys, int count, double range) {
        double x = xs[count];
        double y = ys[count];
        boolean[] expected = new boolean[count];
        boolean[] expectedInRange = new boolean[count];
        int seen = 0;
        int seenInRange = 0;
        for (int i = 0; i < count; i++) {
            expected[i] = sight.canSee(x, y, xs[i], ys[i]);
            expectedInRange[i] = expected[i] && Math.hypot(xs[i] - x, ys[i] - y) <= range;
            seen += expected[i] ? 1 : 0;
            seenInRange += expectedInRange[i] ? 1 : 0;
        }
        boolean[] visible = new boolean[count];

        assertThat(sight.findVisible(x, y, xs, ys, count, visible)).isEqualTo(seen);
        assertThat(visible).isEqualTo(expected);
        assertThat(sight.findVisibleWithin(x, y, range, xs, ys, count, visible)).isEqualTo(seenInRange);
        assertThat(visible).isEqualTo(expectedInRange);
    }

    private static List<Tile> classicTiles(Tile a, Tile b) {
        boolean xMajor = Math.abs(b.x - a.x) > Math.abs(b.y - a.y);
        boolean swapped = xMajor ? a.x > b.x : a.y > b.y;
        Tile from = swapped ? b : a;
        Tile to = swapped ? a : b;
        int dMajor = xMajor ? to.x - from.x : to.y - from.y;
        int dMinor = xMajor ? to.y - from.y : to.x - from.x;
        int accumulator = (xMajor ? from.y : from.x) << 16;
        List<Tile> tiles = new ArrayList<>();
        for (int i = 0; i <= dMajor; i++) {
            tiles.add(xMajor ? new Tile(from.x + i, accumulator >> 16) : new Tile(accumulator >> 16, from.y + i));
            accumulator += (dMinor << 16) / Math.max(1, dMajor);
        }
        if (swapped) {
            Collections.reverse(tiles);
        }
        return tiles;
    }

    private static List<Tile> walk(FixedPointLos sight, Tile a, Tile b) {
        List<Tile> tiles = new ArrayList<>();
        assertThat(sight.forEachTileOnLine(a.x, a.y, b.x, b.y, (x, y) -> tiles.add(new Tile(x, y))))
                .isTrue();
        return tiles;
    }

    private static Tile randomTile(Random random, TileGrid grid) {
        int margin = random.nextInt(5) == 0 ? 9 : 0;
        return new Tile(Grids.randomX(random, grid, margin), Grids.randomY(random, grid, margin));
    }
}
