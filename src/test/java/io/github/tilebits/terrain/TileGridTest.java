package io.github.tilebits.terrain;

import static io.github.tilebits.support.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.tilebits.internal.bits.ChangeLog;
import io.github.tilebits.sight.FieldOfView;
import io.github.tilebits.sight.FixedPointLos;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class TileGridTest {
    @Test
    void textReadsBackWithEveryId() {
        TileGrid grid = TileGrid.ofRows(new int[][] {{0, 1, 7}, {42, -3, Integer.MIN_VALUE}}, 8);

        assertThat(grid).hasToString(".#7\n{42}{-3}{-2147483648}");
        assertThat(TileGrid.parse(8, grid.toString())).hasToString(grid.toString());
        assertThat(TileGrid.parse(8, grid.toString()).get(1, 1)).isEqualTo(-3);
        assertThat(TileGrid.parse(8, "#.\r\n.#\r\n")).hasToString("#.\n.#");
    }

    @Test
    void withYUpTheFirstRowIsAtTheTop() {
        TileGrid grid = TileGrid.parse(8, Down.NEGATIVE_Y, "#.", "..");

        assertThat(grid.isSolid(0, 1)).isTrue();
        assertThat(grid.toString(Down.NEGATIVE_Y)).isEqualTo("#.\n..");
    }

    @Test
    void arraysAreCopied() {
        int[][] ids = {{0, 1, 2}, {3, 4, 5}};
        TileGrid byColumns = TileGrid.ofColumns(ids, 1);
        TileGrid byRows = TileGrid.ofRows(ids, 1);
        ids[0][0] = 9;

        assertThat(byColumns).hasToString(".3\n#4\n25");
        assertThat(byRows).hasToString(".#2\n345");
    }

    @Test
    void worldPointsRoundDown() {
        TileGrid grid = new TileGrid(-2, -2, 4, 4, 25, 10);
        grid.set(-1, 0, 1);

        assertThat(grid.tileXAt(-0.5)).isEqualTo(-1);
        assertThat(grid.tileYAt(20)).isEqualTo(2);
        assertThat(grid.centerX(-1)).isEqualTo(-12.5);
        assertThat(grid.centerY(1)).isEqualTo(15);
        assertThat(grid.isSolidAt(-0.5, 9.9)).isTrue();
        assertThat(grid.isSolidAt(0, 9.9)).isFalse();
        assertThat(grid.isSolidAt(Double.NEGATIVE_INFINITY, 1e300)).isFalse();
    }

    @Test
    void viewsShareIdsAndKeepTheirOwnRevision() {
        TileGrid feet = TileGrid.parse(16, ".2#");
        TileGrid eyes = feet.solidWhere(id -> id == 1);
        long before = eyes.revision();

        eyes.set(0, 0, 2);

        assertThat(feet.rowBits(0, 0)).isEqualTo(0b111);
        assertThat(eyes.rowBits(0, 0)).isEqualTo(0b100);
        assertThat(eyes.revision()).isEqualTo(before);
        assertThat(eyes.copy().rowBits(0, 0)).isEqualTo(0b100);
    }

    @Test
    void aViewWhereZeroIsSolidIsStillOpenOutside() {
        TileGrid view = TileGrid.parse(1, ".#").solidWhere(id -> id == 0);

        assertThat(view.rowBits(-1, 0)).isEqualTo(0b10);
        assertThat(view.isSolid(2, 0)).isFalse();
    }

    @Test
    void aViewThatOnlyAQueryHoldsStillFollowsEdits() {
        TileGrid grid = TileGrid.parse(16, ".....");
        FixedPointLos sight = new FixedPointLos(grid.solidWhere(id -> id == 1));
        FieldOfView field = new FieldOfView(grid.solidWhere(id -> id == 1));
        System.gc();

        grid.set(2, 0, 1);
        field.compute(0, 0, 9);

        assertThat(sight.canSeeTile(0, 0, 4, 0)).isFalse();
        assertThat(field.isVisible(4, 0)).isFalse();
    }

    @Test
    void droppedViewsAndUnionsCostNothingEvenIfTheirRulesHoldThem() {
        TileGrid grid = TileGrid.parse(16, ".");
        List<Integer> asked = new ArrayList<>();
        for (int frame = 0; frame < 100; frame++) {
            makeViewsThatTheirRuleHolds(grid, asked);
        }
        System.gc();
        asked.clear();

        grid.set(0, 0, 7);

        assertThat(asked).isEmpty();
    }

    private static void makeViewsThatTheirRuleHolds(TileGrid grid, List<Integer> asked) {
        List<TileGrid> owner = new ArrayList<>();
        TileRule rule = id -> asked.add(id + owner.size());
        owner.add(grid.solidWhere(rule));
        owner.add(TileGrid.union(grid, grid.solidWhere(rule)).solidWhere(rule));
    }

    @Test
    void aRuleThatThrowsLeavesEveryViewAsItWas() {
        boolean[] table = {false, true};
        TileGrid grid = TileGrid.parse(1, "..");
        TileGrid view = grid.solidWhere(id -> table[id]);

        assertThatThrownBy(() -> grid.set(0, 0, 5)).isInstanceOf(IndexOutOfBoundsException.class);
        assertThatThrownBy(() -> grid.copyFrom(TileGrid.parse(1, "#5"))).isInstanceOf(IndexOutOfBoundsException.class);

        assertThat(view).hasToString("..");
        assertThat(grid.rowBits(0, 0) | view.rowBits(0, 0)).isZero();
    }

    @Test
    void restoringMarksOnlyWhatDiffers() {
        TileGrid grid = new TileGrid(50, 50, 1);
        TileGrid saved = grid.copy();
        grid.fillRect(1, 1, 2, 1, 1);
        grid.set(40, 45, 1);
        long before = grid.revision();

        grid.copyFrom(saved);

        assertThat(changesSince(grid, before)).containsExactly(List.of(1, 1, 2, 1), List.of(40, 45, 1, 1));
        assertThat(grid.anySolidIn(0, 0, 50, 50)).isFalse();
    }

    @Test
    void onlyAnUnknownRevisionReportsTheWholeBounds() {
        TileGrid grid = new TileGrid(-3, 4, 5, 6, 1, 1);
        for (int edit = 1; edit <= ChangeLog.CAPACITY + 1; edit++) {
            grid.set(0, 5, edit % 2);
        }

        assertThat(changesSince(grid, -1)).containsExactly(List.of(-3, 4, 5, 6));
        assertThat(changesSince(grid, 0)).containsOnly(List.of(0, 5, 1, 1));
        assertThat(changesSince(grid, 1)).hasSize(ChangeLog.CAPACITY).containsOnly(List.of(0, 5, 1, 1));
        assertThat(changesSince(grid, grid.revision())).isEmpty();
    }

    @Test
    void wrongArgumentsAreNamedAndChangeNothing() {
        TileGrid grid = TileGrid.parse(4, "..", ".#");

        assertRefused(() -> grid.set(2, 0, 1), "tileX must be from 0 to 1, but is 2");
        assertRefused(() -> grid.fillRect(0, 1, 2, 2, 1), "height must be from 0 to 1, but is 2");
        assertRefused(() -> grid.copyFrom(new TileGrid(2, 2, 8)), "saved must be 2x2 tiles of 4x4 pixels from (0, 0)");
        assertRefused(() -> grid.isSolidAt(Double.NaN, 0), "x must be a number, but is NaN");
        assertRefused(() -> grid.anySolidIn(0, 0, -1, 1), "width must be at least 0, but is -1.0");
        assertRefused(() -> grid.tileYAt(5e6), "y must be within the world");
        assertRefused(() -> new TileGrid(-1, 1, 1), "width must be at least 0, but is -1");
        assertRefused(() -> new TileGrid(1, 1, 0), "tileSize must be from 1");
        assertRefused(() -> new TileGrid(20_000, 20_000, 1), "at most 268435456 tiles");
        assertRefused(() -> new TileGrid(1, 300_000, 16), "height 300000 from cell 0 spans pixels 0 to 4800000");
        assertRefused(() -> TileGrid.parse(1, "..", "."), "row 1 must have 2 tiles like row 0, but has 1");
        assertRefused(() -> TileGrid.parse(1, ".x"), "row 0, column 1 must be '.', '#', a digit or an id");
        assertRefused(() -> TileGrid.parse(1, "{12"), "but is '{'");
        assertRefused(() -> TileGrid.ofColumns(new int[][] {{1}, {}}, 1), "ids[1].length must be 1");

        assertThat(grid).hasToString("..\n.#");
        assertThat(grid.revision()).isZero();
    }

    private static List<List<Integer>> changesSince(Terrain terrain, long revision) {
        List<List<Integer>> areas = new ArrayList<>();
        terrain.forEachChangeSince(revision, (x, y, width, height) -> areas.add(List.of(x, y, width, height)));
        return areas;
    }
}
