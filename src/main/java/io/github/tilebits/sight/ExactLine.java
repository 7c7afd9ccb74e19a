package io.github.tilebits.sight;

import io.github.tilebits.internal.bits.BitPlane;
import io.github.tilebits.internal.bits.TileBits;
import io.github.tilebits.internal.util.Ints;

/**
 * Grid traversal between two tile centres, after Amanatides and Woo ("A Fast Voxel Traversal Algorithm for Ray
 * Tracing", 1987), with an integer error term in place of their two ray parameters. Both end tiles count as open.
 *
 * <p>Unlike a supercover line, it steps diagonally through an exact corner, and is blocked there only if the tiles on
 * both sides are solid. {@link #isClear} gets the same answer a row at a time from {@link RunSliceLine}.
 */
final class ExactLine implements TileLine {
    private final TileBits tiles;

    /** The bits by rows, then by columns. */
    private final BitPlane[] planes;

    ExactLine(TileBits tiles) {
        this.tiles = tiles;
        planes = new BitPlane[] {tiles.rows, tiles.columns};
    }

    /** Transposes a steep line, without a branch because the slopes of successive lines are unpredictable. */
    @Override
    public boolean isClear(int x0, int y0, int x1, int y1) {
        int left = Math.min(x0, x1) - tiles.minX;
        int top = Math.min(y0, y1) - tiles.minY;
        int width = Math.abs(x1 - x0);
        int height = Math.abs(y1 - y0);
        int steep = Ints.isLess(width, height);
        BitPlane plane = planes[-steep];
        int column = Ints.select(steep, top, left);
        int row = left + top - column;
        int across = Math.max(width, height);
        int down = Math.min(width, height);
        int rising = Ints.isLess((x1 - x0) ^ (y1 - y0), 0);
        if ((column | row) >= 0 && column + across < plane.width && row + down < plane.height) {
            return RunSliceLine.isClear(plane, column, row, across, down, rising);
        }
        return RunSliceLine.isClearAnywhere(plane, column, row, across, down, rising);
    }

    @Override
    public boolean walk(int x0, int y0, int x1, int y1, boolean stopAtWalls, LineVisitor visitor) {
        int width = Math.abs(x1 - x0);
        int height = Math.abs(y1 - y0);
        int stepX = Integer.signum(x1 - x0);
        int stepY = Integer.signum(y1 - y0);
        // Positive if the line leaves the current tile sideways, negative if up or down, and 0 if by a corner.
        int error = width - height;
        int x = x0;
        int y = y0;
        while (true) {
            boolean goOn = visitor.visit(x, y);
            if (x == x1 && y == y1) {
                return true;
            }
            boolean inWall = (x != x0 || y != y0) && tiles.isSolid(x, y);
            boolean pinched = error == 0 && tiles.isSolid(x + stepX, y) && tiles.isSolid(x, y + stepY);
            if (!goOn || (stopAtWalls && (inWall || pinched))) {
                return false;
            }
            int errorBefore = error;
            if (errorBefore >= 0) {
                x += stepX;
                error -= 2 * height;
            }
            if (errorBefore <= 0) {
                y += stepY;
                error += 2 * width;
            }
        }
    }
}
