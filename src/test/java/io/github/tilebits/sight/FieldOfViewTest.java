package io.github.tilebits.sight;

import static io.github.tilebits.support.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilebits.terrain.TileGrid;
import org.junit.jupiter.api.Test;

class FieldOfViewTest {
    @Test
    void anEmptyGridHasNoHoles() {
        FieldOfView view = new FieldOfView(new TileGrid(11, 11, 1));
        assertThat(view.visibleCount()).isZero();

        view.compute(5, 5, 5);
        assertThat(view.visibleCount()).isEqualTo(81);

        view.compute(0, 0, 5);
        assertThat(view.visibleCount()).isEqualTo(26);
    }

    @Test
    void anEndlessRadiusCostsNoMoreThanTheGrid() {
        FieldOfView view = new FieldOfView(new TileGrid(6, 4, 1));

        view.compute(2, 2, Integer.MAX_VALUE);
        assertThat(view.visibleCount()).isEqualTo(24);

        view.compute(-4_000_000, 3_999_999, Integer.MAX_VALUE);
        assertThat(view.visibleCount()).isEqualTo(24);
    }

    @Test
    void aRoomShowsAllItsWallsAndCorners() {
        TileGrid grid = new TileGrid(14, 9, 1);
        grid.fillRect(0, 0, 14, 9, 1);
        grid.fillRect(2, 2, 10, 5, 0);
        FieldOfView view = new FieldOfView(grid);

        for (int i = 0; i < 50; i++) {
            view.compute(2 + i % 10, 2 + i / 10, 99);
            assertThat(view.visibleCount()).isEqualTo(12 * 7);
        }
    }

    @Test
    void aConeCanBeWiderThanAHalfCircle() {
        FieldOfView view = new FieldOfView(new TileGrid(11, 11, 1));

        view.computeCone(5, 5, 5, 1, 0, 270);

        assertThat(view.isVisible(4, 7)).isTrue();
        assertThat(view.isVisible(3, 6)).isFalse();
        assertThat(view.isVisible(3, 7)).as("on the edge").isTrue();
    }

    @Test
    void conesIncludeTheirEdges() {
        FieldOfView view = new FieldOfView(new TileGrid(5, 5, 1));
        int[][] degreesAndTiles = {{0, 3}, {90, 9}, {180, 15}, {360, 25}};

        for (int[] expected : degreesAndTiles) {
            view.computeCone(2, 2, 9, 0, -1e-200, expected[0]);
            assertThat(view.visibleCount()).isEqualTo(expected[1]);
        }
    }

    @Test
    void wrongArgumentsKeepTheLastResult() {
        FieldOfView view = new FieldOfView(new TileGrid(11, 11, 1));
        view.compute(5, 5, 5);

        assertRefused(() -> view.compute(0, 0, -1), "radiusTiles must be at least 0, but is -1");
        assertRefused(() -> view.compute(1 << 23, 0, 1), "tileX must be within the world");
        assertRefused(() -> view.computeCone(0, 0, 1, 0, 0, 90), "(facingX, facingY) must be a direction");
        assertRefused(() -> view.computeCone(0, 0, 1, 1, 0, 361), "coneDegrees must be from 0 to 360");
        assertRefused(() -> view.computeCone(0, 0, 1, Double.NaN, 0, 9), "facingX must be a finite number");

        assertThat(view.visibleCount()).isEqualTo(81);
    }
}
