package io.github.tilebits.sight;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilebits.support.Garbage;
import io.github.tilebits.support.Grids;
import io.github.tilebits.terrain.TileGrid;
import java.util.Random;
import org.junit.jupiter.api.Test;

class TileSightGarbageTest {
    private static final int CROWD = 2000;

    @Test
    void warmQueriesAndEditsAllocateNothing() {
        Random random = new Random(1);
        TileGrid grid = new TileGrid(100, 100, 25);
        for (int i = 0; i < 300; i++) {
            Grids.toggleRandomTile(random, grid);
        }
        double[] xs = random.doubles(CROWD, -50, 2550).toArray();
        double[] ys = random.doubles(CROWD, -50, 2550).toArray();
        float[] floats = new float[CROWD];
        boolean[] visible = new boolean[CROWD];
        FixedPointLos sight = new FixedPointLos(grid);
        FixedPointLos classic = FixedPointLos.classic(grid);
        FieldOfView view = new FieldOfView(grid);

        long bytes = Garbage.bytesOnceWarm(() -> {
            for (int i = 0; i < 20; i++) {
                grid.set(i, i, 1 - grid.get(i, i));
                grid.anySolidIn(xs[i], ys[i], 40, 40);
                sight.canSee(xs[i], ys[i], ys[i], xs[i]);
                classic.canSee(xs[i], ys[i], ys[i], xs[i]);
                sight.findVisible(xs[i], ys[i], xs, ys, CROWD, visible);
                sight.findVisibleWithin(xs[i], ys[i], 900, floats, floats, 75, visible);
                sight.forEachTileUntilBlocked(i, 0, 50, 70, (x, y) -> true);
                view.computeCone(5 * i, 50, 30, 1, 1, 200);
                view.forEachVisible((x, y) -> {});
            }
        });

        assertThat(bytes).isZero();
    }
}
