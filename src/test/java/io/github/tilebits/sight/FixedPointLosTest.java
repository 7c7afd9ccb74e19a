package io.github.tilebits.sight;

import static io.github.tilebits.support.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilebits.support.Grids.Drawing;
import io.github.tilebits.terrain.TileGrid;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FixedPointLosTest {
    @ParameterizedTest
    @CsvSource({"A#./..B, false", "A../.#B, false", "A#/#B, false", "A#/.B, true", "A.#../....B, false"})
    void drawnCasesHoldBothWaysInEveryOrientation(String text, boolean clear) {
        for (Drawing drawing : new Drawing(text).inAllOrientations()) {
            FixedPointLos sight = new FixedPointLos(drawing.grid(16));
            FieldOfView view = new FieldOfView(drawing.grid(16));
            for (String ends : List.of("AB", "BA")) {
                int x0 = drawing.x(ends.charAt(0));
                int y0 = drawing.y(ends.charAt(0));
                int x1 = drawing.x(ends.charAt(1));
                int y1 = drawing.y(ends.charAt(1));
                view.compute(x0, y0, 10);

                assertThat(sight.canSeeTile(x0, y0, x1, y1)).as(drawing.text()).isEqualTo(clear);
                assertThat(view.isVisible(x1, y1)).as(drawing.text()).isEqualTo(clear);
            }
        }
    }

    @Test
    void bothEndsOnOneTile() {
        TileGrid grid = TileGrid.parse(16, ".#");

        assertThat(new FixedPointLos(grid).canSee(1, 1, 15, 15)).isTrue();
        assertThat(new FixedPointLos(grid).canSeeTile(1, 0, 1, 0)).isTrue();
        assertThat(FixedPointLos.classic(grid).canSeeTile(0, 0, 0, 0)).isTrue();
        assertThat(FixedPointLos.classic(grid).canSeeTile(1, 0, 1, 0)).isFalse();
    }

    @Test
    void aGridWithNoTilesBlocksNothing() {
        FixedPointLos sight = new FixedPointLos(new TileGrid(0, 7, 1));

        assertThat(sight.canSeeTile(0, 0, 0, 5)).isTrue();
        assertThat(sight.findVisible(0, 0, new double[500], new double[500], 500, new boolean[500]))
                .isEqualTo(500);
    }

    @Test
    void aLineAcrossTheWholeWorldIsExact() {
        FixedPointLos sight = new FixedPointLos(TileGrid.parse(1, ".#", "#."));
        int edge = 1 << 22;

        assertThat(sight.canSeeTile(-edge, -edge, edge, edge)).isFalse();
        assertThat(sight.canSeeTile(-edge, 2 - edge, edge - 2, edge)).isTrue();
        assertThat(sight.canSeeTile(-edge, 2 - edge, edge - 2, edge - 1)).isFalse();
    }

    @Test
    void aimingStopsAtTheFirstWallOrWhenTheVisitorSays() {
        FixedPointLos sight = new FixedPointLos(TileGrid.parse(1, "..#..", "....."));
        List<String> tiles = new ArrayList<>();

        assertThat(sight.forEachTileUntilBlocked(0, 0, 4, 1, (x, y) -> tiles.add(x + "," + y)))
                .isFalse();
        assertThat(sight.forEachTileOnLine(4, 1, 0, 0, (x, y) -> tiles.add(x + "," + y) && x > 3))
                .isFalse();

        assertThat(tiles).containsExactly("0,0", "1,0", "2,0", "4,1", "3,1");
    }

    @Test
    void theRangeIsInPixelsAndInclusive() {
        FixedPointLos sight = new FixedPointLos(new TileGrid(9, 9, 25));
        boolean[] visible = {false, true, true};

        int seen = sight.findVisibleWithin(0, 0, 50, new float[] {30, 30}, new float[] {40, 40.5f}, 2, visible);

        assertThat(seen).isEqualTo(1);
        assertThat(visible).containsExactly(true, false, true);
    }

    @Test
    void aBadTargetIsNamedAndLeavesTheAnswersAlone() {
        FixedPointLos sight = new FixedPointLos(new TileGrid(9, 9, 25));
        for (int count : new int[] {3, 5000}) {
            double[] xs = new double[count];
            double[] ys = new double[count];
            boolean[] visible = new boolean[count];
            Arrays.fill(xs, 60);
            ys[count - 1] = Double.NaN;
            String message = "ys[" + (count - 1) + "] must be within the world";

            assertRefused(() -> sight.findVisible(1, 1, xs, ys, count, visible), message);
            assertRefused(() -> sight.findVisibleWithin(1, 1, 99, xs, ys, count, visible), message);

            assertThat(visible).containsOnly(false);
        }
    }

    @Test
    void wrongArgumentsAreNamed() {
        TileGrid grid = new TileGrid(9, 9, 16);
        double[] two = new double[2];
        for (FixedPointLos sight : List.of(new FixedPointLos(grid), FixedPointLos.classic(grid))) {
            assertRefused(() -> sight.canSee(0, 0, Double.NaN, 0), "x1 must be within the world");
            assertRefused(() -> sight.canSee(0, -5e6, 0, 0), "from -4194304 to 4194304 pixels, but is -5000000.0");
            assertRefused(() -> sight.canSeeTile(0, 0, 0, 262_145), "tileY1 must be within the world");
            assertRefused(() -> sight.canSeeTile(Integer.MIN_VALUE, 0, Integer.MAX_VALUE, 0), "tileX0");
            assertRefused(() -> sight.forEachTileOnLine(0, 0, 1 << 30, 0, (x, y) -> true), "tileX1");
            assertRefused(() -> sight.findVisible(0, 0, two, two, -1, new boolean[2]), "count must be at least 0");
            assertRefused(() -> sight.findVisible(0, 0, two, two, 2, new boolean[1]), "visible.length must be at");
            assertRefused(() -> sight.findVisibleWithin(0, 0, -1, two, two, 2, new boolean[2]), "range must be");
        }
    }
}
