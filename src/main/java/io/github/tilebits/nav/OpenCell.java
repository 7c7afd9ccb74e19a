package io.github.tilebits.nav;

import io.github.tilebits.internal.util.Fixed8;
import io.github.tilebits.internal.util.Require;
import io.github.tilebits.internal.util.Scalars;
import io.github.tilebits.internal.util.Spans;
import io.github.tilebits.terrain.Terrain;

/**
 * The open tile or pixel that a point of a route touches. A route may run along a wall's outline, and a point on a
 * border belongs to the cell with the larger index, so dividing by the cell size can name the wall.
 *
 * <p>The answer is the cell that holds the point if that is open, and else the nearest open cell within 1/256 pixel
 * along each axis. If there is none, it is the cell that holds the point. As for routes, outside the bounds is solid.
 */
public final strictfp class OpenCell {
    /** Routes are decided on points that are rounded to this, so a walker may be this far inside a wall. */
    private static final double REACH = 1.0 / Fixed8.PER_PIXEL;

    private OpenCell() {}

    /**
     * The cell's x, for a point in pixels.
     *
     * @throws IllegalArgumentException if a coordinate is NaN or beyond ±4,194,304
     */
    public static int x(Terrain terrain, double x, double y) {
        return (int) (find(terrain, x, y) >> Integer.SIZE);
    }

    /** The y of the same cell. */
    public static int y(Terrain terrain, double x, double y) {
        return (int) find(terrain, x, y);
    }

    /** Ties go to the larger index, as on any border, so the cell that holds the point wins if it is open. */
    private static long find(Terrain terrain, double x, double y) {
        Require.pointInWorld(x, y);
        int width = terrain.cellWidth();
        int height = terrain.cellHeight();
        int bestX = Spans.cellAt(x, width);
        int bestY = Spans.cellAt(y, height);
        double least = Double.POSITIVE_INFINITY;
        for (int row = Spans.cellAt(y - REACH, height); row <= Spans.cellAt(y + REACH, height); row++) {
            for (int column = Spans.cellAt(x - REACH, width); column <= Spans.cellAt(x + REACH, width); column++) {
                double distance = Scalars.length(gap(x, column, width), gap(y, row, height));
                if (distance <= least && isOpen(terrain, column, row)) {
                    least = distance;
                    bestX = column;
                    bestY = row;
                }
            }
        }
        return (long) bestX << Integer.SIZE | (bestY & 0xFFFFFFFFL);
    }

    private static double gap(double at, int cell, double size) {
        return Math.max(0, Math.max(cell * size - at, at - (cell + 1) * size));
    }

    private static boolean isOpen(Terrain terrain, int column, int row) {
        return column >= terrain.minX()
                && column < terrain.minX() + terrain.width()
                && row >= terrain.minY()
                && row < terrain.minY() + terrain.height()
                && !terrain.isSolid(column, row);
    }
}
