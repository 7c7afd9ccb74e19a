package io.github.tilebits.sight;

import io.github.tilebits.internal.bits.BitPlane;
import io.github.tilebits.internal.bits.TileBits;
import io.github.tilebits.internal.util.Ints;

/**
 * Grid traversal between two tile centres, after Amanatides and Woo ("A Fast Voxel Traversal Algorithm for Ray
 * Tracing", 1987), with an integer error term in place of their two ray parameters. Both end tiles count as open.
 *
 * <p>Unlike a supercover line, it steps diagonally through an exact corner, and is blocked there only if the tiles on
 * both sides are solid. {@link #isClear} gets the same answer a row at a time, like Bresenham's run-slice algorithm:
 * one read covers all the tiles that the line enters in a row.
 */
final class ExactLine implements TileLine {
    private static final int FRACTION_BITS = 32;

    /**
     * Each fixed-point step is too long by at most 1 unit, while a crossing that misses a corner misses it by at least
     * {@code 2^31 / down} units. Below this many rows the two cannot be confused.
     */
    private static final int FIXED_POINT_ROWS = 1 << 15;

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
            return isClearInside(plane, column, row, across, down, rising);
        }
        return isClearAnywhere(plane, column, row, across, down, rising);
    }

    /**
     * A line is given by its bounding box: the smallest {@code column} and {@code row}, and the distances
     * {@code across} and {@code down} to the far corner, of which {@code across} is not the smaller. {@code rising} is
     * -1 if the line starts in the box's last row and 0 if in its first. It crosses its k-th border between rows,
     * counted from 0, at {@code column + (down + (2k + 1) * across) / (2 * down)}.
     */
    private static boolean isClearInside(BitPlane plane, int column, int row, int across, int down, int rising) {
        // A level line never takes a step, so any divisor will do.
        int divisor = Math.max(down, 1);
        if (down >= FIXED_POINT_ROWS || across >= divisor * (BitPlane.RUN - 1)) {
            return isClearAnywhere(plane, column, row, across, down, rising);
        }
        long step = ((long) across << FRACTION_BITS) / divisor + 1;
        long crossing = ((long) column << FRACTION_BITS) + (((1L << FRACTION_BITS) + step + 1) >> 1);
        int rowStep = rising | 1;
        int y = row + (down & rising);
        int endY = row + (down & ~rising);
        int first = column + 1;
        int end = column + across;
        while (y != endY) {
            int wall = first + Long.numberOfTrailingZeros(plane.run(first, y));
            first = (int) (crossing >> FRACTION_BITS);
            y += rowStep;
            if (wall <= first && !grazes(plane, crossing, wall, y)) {
                return false;
            }
            crossing += step;
        }
        return first + Long.numberOfTrailingZeros(plane.run(first, y)) >= end;
    }

    /** Whether the line crosses into the next row at the near corner of a wall, with an open tile on its other side. */
    private static boolean grazes(BitPlane plane, long crossing, int wall, int nextRow) {
        long pastCorner = crossing - ((long) wall << FRACTION_BITS);
        return pastCorner < 2 * FIXED_POINT_ROWS && (plane.run(wall - 1, nextRow) & 1) == 0;
    }

    /** For any line in the world. It takes a division per row. Rows outside the plane cost nothing. */
    private static boolean isClearAnywhere(BitPlane plane, int column, int row, int across, int down, int rising) {
        int rowStep = rising | 1;
        int startY = row + (down & rising);
        int firstK = Math.max(0, Ints.select(rising, startY - (plane.height - 1), -startY));
        int lastK = Math.min(down, Ints.select(rising, startY, plane.height - 1 - startY));
        int first = column + (firstK == 0 || firstK > lastK ? 1 : columnOfCrossing(firstK - 1, across, down));
        for (int k = firstK; k <= lastK; k++) {
            int y = startY + k * rowStep;
            if (k == down) {
                return !plane.anySet(y, first, column + across - 1);
            }
            int next = column + columnOfCrossing(k, across, down);
            if (plane.anySet(y, first, next - 1)) {
                return false;
            }
            if (plane.get(next, y) && (!crossesAtCorner(k, across, down) || plane.get(next - 1, y + rowStep))) {
                return false;
            }
            first = next;
        }
        return true;
    }

    /** How many columns from its start a line enters the row after its k-th border. */
    private static int columnOfCrossing(int k, int across, int down) {
        return (int) ((down + (2L * k + 1) * across) / (2L * down));
    }

    private static boolean crossesAtCorner(int k, int across, int down) {
        return (down + (2L * k + 1) * across) % (2L * down) == 0;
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
