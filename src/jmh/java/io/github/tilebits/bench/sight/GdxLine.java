package io.github.tilebits.bench.sight;

import com.badlogic.gdx.math.Bresenham2;
import com.badlogic.gdx.math.GridPoint2;
import com.badlogic.gdx.utils.Array;
import io.github.tilebits.bench.grids.Level;

/** libGDX's Bresenham2, which lists the whole line before any tile of it can be tested. */
final class GdxLine implements TileSight {
    private final Bresenham2 bresenham = new Bresenham2();
    private final int[][] ids;

    GdxLine(Level level) {
        ids = level.ids();
    }

    @Override
    public boolean canSee(int x0, int y0, int x1, int y1) {
        // This overload reuses both its array and its points.
        Array<GridPoint2> line = bresenham.line(x0, y0, x1, y1);
        for (int i = 0; i < line.size; i++) {
            GridPoint2 tile = line.get(i);
            if (ids[tile.x][tile.y] != Level.OPEN) {
                return false;
            }
        }
        return true;
    }
}
