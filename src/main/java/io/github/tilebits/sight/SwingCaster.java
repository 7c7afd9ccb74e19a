package io.github.tilebits.sight;

import io.github.tilebits.internal.bits.Bits;
import io.github.tilebits.internal.util.Fixed8;
import io.github.tilebits.internal.util.Ints;
import io.github.tilebits.internal.util.Require;
import io.github.tilebits.sight.internal.EmptyBoxes;
import io.github.tilebits.terrain.Terrain;

/**
 * Finds the first corner that a line meets as it swings about one end, which is where a {@link Rope} wraps. Points are
 * rounded to 1/256 pixel, and the rest is exact. It allocates nothing, and serves one thread.
 *
 * <p>It searches the triangle that the line sweeps, row by row, for the convex corner at the smallest angle.
 */
public final strictfp class SwingCaster {
    /** A box of fewer words than this is read without asking whether it is empty. */
    private static final int MIN_WORDS_TO_SKIP = 4096;

    private final Terrain terrain;
    private final boolean skipsEmptyBoxes;
    private final long cellWidth;
    private final long cellHeight;

    // All points are in Fixed8 units.
    private long pivotX;
    private long pivotY;

    // All points below are counted from the pivot.
    private long firstX;
    private long firstY;
    private long fromX;
    private long fromY;
    private long toX;
    private long toY;

    /** 1 if the line turns from +x towards +y, else -1. */
    int turn;

    private boolean isFound;
    private long bestX;
    private long bestY;

    /** The x's between which the triangle crosses the border in hand. */
    private double left;

    private double right;

    /** Swings lines through a terrain, which it does not copy. */
    public SwingCaster(Terrain terrain) {
        this.terrain = terrain;
        skipsEmptyBoxes = EmptyBoxes.areQuickToFindIn(terrain);
        cellWidth = (long) terrain.cellWidth() * Fixed8.PER_PIXEL;
        cellHeight = (long) terrain.cellHeight() * Fixed8.PER_PIXEL;
    }

    /**
     * Swings a line whose free end goes straight from one point to another. The line must be clear at first, and the
     * end's own way too. A corner that the line only grazes at the last does not count, and of several that it meets at
     * once, the furthest from the pivot does. Call it again with that corner as the pivot, and the same end points, to
     * find the next.
     *
     * @return whether it meets a corner
     * @throws IllegalArgumentException if a coordinate is NaN or beyond ±4,194,304
     */
    public boolean cast(double pivotX, double pivotY, double fromX, double fromY, double toX, double toY) {
        Require.inWorld("pivotX", pivotX);
        Require.inWorld("pivotY", pivotY);
        Require.endsInWorld(fromX, fromY, toX, toY);
        int x = Fixed8.of(pivotX);
        int y = Fixed8.of(pivotY);
        int startX = Fixed8.of(fromX);
        int startY = Fixed8.of(fromY);
        return find(x, y, (long) startX - x, (long) startY - y, startX, startY, Fixed8.of(toX), Fixed8.of(toY));
    }

    /** The x of the corner that the last cast met, or NaN if it met none. */
    public double cornerX() {
        return isFound ? Fixed8.toPixels(fixedCornerX()) : Double.NaN;
    }

    /** The y that goes with {@link #cornerX}. */
    public double cornerY() {
        return isFound ? Fixed8.toPixels(fixedCornerY()) : Double.NaN;
    }

    int fixedCornerX() {
        return (int) (pivotX + bestX);
    }

    int fixedCornerY() {
        return (int) (pivotY + bestY);
    }

    /** As {@link #cast} about (x, y), but only from the moment at which the line lies along a vector. */
    boolean find(int x, int y, long alongX, long alongY, int startX, int startY, int endX, int endY) {
        firstX = alongX;
        firstY = alongY;
        pivotX = x;
        pivotY = y;
        fromX = startX - pivotX;
        fromY = startY - pivotY;
        toX = endX - pivotX;
        toY = endY - pivotY;
        turn = Long.compare(fromX * toY, fromY * toX);
        isFound = false;
        long top = Ints.ceilDiv(pivotY + Math.min(0, Math.min(fromY, toY)), cellHeight);
        long bottom = Ints.floorDiv(pivotY + Math.max(0, Math.max(fromY, toY)), cellHeight);
        int last = (int) Math.min(bottom, (long) terrain.minY() + terrain.height());
        if (turn != 0) {
            searchBorders((int) Math.max(top, terrain.minY()), last);
        }
        return isFound;
    }

    private void searchBorders(int firstRow, int lastRow) {
        long least = Math.min(0, Math.min(fromX, toX));
        long width = Math.max(0, Math.max(fromX, toX)) - least;
        long words = ((long) lastRow - firstRow) * (1 + (width / cellWidth / Long.SIZE));
        if (!skipsEmptyBoxes || words < MIN_WORDS_TO_SKIP) {
            for (int row = firstRow; row <= lastRow; row++) {
                searchBorder(row);
            }
        } else if (anySolidBeside(firstRow, lastRow, pivotX + least, width)) {
            int middle = (firstRow + lastRow) >> 1;
            searchBorders(firstRow, middle);
            searchBorders(middle + 1, lastRow);
        }
    }

    /** Whether a wall touches some borders within a range of x. */
    private boolean anySolidBeside(int firstRow, int lastRow, long x, long width) {
        double height = terrain.cellHeight();
        return terrain.anySolidIn(
                ((double) x / Fixed8.PER_PIXEL) - 1,
                (firstRow * height) - 1,
                ((double) width / Fixed8.PER_PIXEL) + 2,
                ((lastRow - firstRow) * height) + 2);
    }

    /** The border between a row and the one before it. */
    private void searchBorder(int row) {
        long y = (row * cellHeight) - pivotY;
        left = Double.POSITIVE_INFINITY;
        right = Double.NEGATIVE_INFINITY;
        includeCrossing(0, 0, fromX, fromY, y);
        includeCrossing(0, 0, toX, toY, y);
        includeCrossing(fromX, fromY, toX, toY, y);
        int first = (int) Math.max(terrain.minX(), Math.ceil((pivotX + left - 1) / cellWidth));
        int last = (int) Math.min(terrain.minX() + terrain.width(), Math.floor((pivotX + right + 1) / cellWidth));
        // Bit i is for the corner between the cells of bits i and i + 1, so a word serves one corner fewer.
        for (int column = first; column <= last; column += Long.SIZE - 1) {
            long before = terrain.rowBits(column - 1, row - 1);
            long after = terrain.rowBits(column - 1, row);
            long onlyOne = (before ^ after ^ ((before ^ after) >>> 1)) & ~(before & after) & ~((before & after) >>> 1);
            for (long rest = onlyOne & Bits.upTo(Math.min(Long.SIZE - 2, last - column)); rest != 0; rest &= rest - 1) {
                int bit = Long.numberOfTrailingZeros(rest);
                int wallX = (((before | after) >>> bit) & 1) != 0 ? -1 : 1;
                int wallY = ((before >>> bit) & 3) != 0 ? -1 : 1;
                consider(((column + bit) * cellWidth) - pivotX, y, wallX, wallY);
            }
        }
    }

    private void includeCrossing(long x0, long y0, long x1, long y1, long y) {
        if (y0 != y1 && y >= Math.min(y0, y1) && y <= Math.max(y0, y1)) {
            double x = x0 + ((double) (x1 - x0) * (y - y0) / (y1 - y0));
            left = Math.min(left, x);
            right = Math.max(right, x);
        }
    }

    /** A corner whose wall lies towards these signs along the axes. */
    private void consider(long x, long y, int wallX, int wallY) {
        boolean isSwept = side(firstX, firstY, x, y) >= 0 && side(x, y, toX, toY) > 0;
        boolean isWallAhead = side(x, y, wallX, 0) >= 0 && side(x, y, 0, wallY) >= 0;

        long wayX = toX - fromX;
        long wayY = toY - fromY;
        int fromWay = side(wayX, wayY, x - fromX, y - fromY);
        boolean isWallInside =
                fromWay > 0 || (fromWay == 0 && (side(wayX, wayY, wallX, 0) > 0 || side(wayX, wayY, 0, wallY) > 0));
        if (isSwept && isWallAhead && isWallInside && isBetter(x, y)) {
            isFound = true;
            bestX = x;
            bestY = y;
        }
    }

    private boolean isBetter(long x, long y) {
        int order = isFound ? side(x, y, bestX, bestY) : 1;
        return order > 0 || (order == 0 && Math.abs(x) + Math.abs(y) > Math.abs(bestX) + Math.abs(bestY));
    }

    /** 1 if the second vector is ahead of the first in the sense of the swing, 0 if in line, else -1. */
    private int side(long x0, long y0, long x1, long y1) {
        return turn * Long.compare(x0 * y1, y0 * x1);
    }
}
