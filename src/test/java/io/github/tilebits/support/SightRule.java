package io.github.tilebits.support;

import java.math.BigInteger;

/**
 * The rule of sight, spelt out cell by cell in exact arithmetic. Coordinates are whole numbers of any unit, in which a
 * cell measures {@code cellWidth} by {@code cellHeight}.
 */
public record SightRule(Cells cells, long cellWidth, long cellHeight) {
    public interface Cells {
        boolean isSolid(int x, int y);
    }

    /** Sight between two tile centres, with the end tiles counted as open. */
    public static boolean centresSee(Cells cells, int x0, int y0, int x1, int y1) {
        Cells opened = (x, y) -> cells.isSolid(x, y) && !(x == x0 && y == y0) && !(x == x1 && y == y1);
        return !new SightRule(opened, 2, 2).blocks(2L * x0 + 1, 2L * y0 + 1, 2L * x1 + 1, 2L * y1 + 1);
    }

    public boolean blocks(long x0, long y0, long x1, long y1) {
        Segment segment = new Segment(x0, y0, x1, y1);
        for (int x = cellOf(Math.min(x0, x1), cellWidth) - 1; x <= cellOf(Math.max(x0, x1), cellWidth); x++) {
            for (int y = cellOf(Math.min(y0, y1), cellHeight) - 1; y <= cellOf(Math.max(y0, y1), cellHeight); y++) {
                if (cells.isSolid(x, y) && (entersWall(segment, x, y) || passesPinch(segment, x, y))) {
                    return true;
                }
            }
        }
        return false;
    }

    /** The inside of the solid area is the union of the insides of its solid blocks of up to 2×2 cells. */
    private boolean entersWall(Segment segment, int x, int y) {
        boolean right = cells.isSolid(x + 1, y);
        boolean below = cells.isSolid(x, y + 1);
        return entersBlock(segment, x, y, 1, 1)
                || right && entersBlock(segment, x, y, 2, 1)
                || below && entersBlock(segment, x, y, 1, 2)
                || right && below && cells.isSolid(x + 1, y + 1) && entersBlock(segment, x, y, 2, 2);
    }

    private boolean entersBlock(Segment segment, int x, int y, int columns, int rows) {
        return segment.entersBox(x * cellWidth, y * cellHeight, (x + columns) * cellWidth, (y + rows) * cellHeight);
    }

    private boolean passesPinch(Segment segment, int x, int y) {
        long bottom = (y + 1) * cellHeight;
        return cells.isSolid(x + 1, y + 1) && segment.passesThrough((x + 1) * cellWidth, bottom)
                || cells.isSolid(x - 1, y + 1) && segment.passesThrough(x * cellWidth, bottom);
    }

    private static int cellOf(long coordinate, long size) {
        return (int) Math.floorDiv(coordinate, size);
    }

    public record Segment(long x0, long y0, long x1, long y1) {
        /** Whether it has a point strictly inside a box: neither an axis nor its own line separates the two. */
        public boolean entersBox(long left, long top, long right, long bottom) {
            if (Math.max(x0, x1) <= left || Math.min(x0, x1) >= right) {
                return false;
            }
            if (Math.max(y0, y1) <= top || Math.min(y0, y1) >= bottom) {
                return false;
            }
            return x0 == x1 && y0 == y1
                    || sideOf(left, top) * sideOf(right, bottom) < 0
                    || sideOf(right, top) * sideOf(left, bottom) < 0;
        }

        /** Whether a point lies on it, and is neither of its ends. */
        boolean passesThrough(long x, long y) {
            boolean between =
                    Long.signum(x - x0) * Long.signum(x1 - x) > 0 || Long.signum(y - y0) * Long.signum(y1 - y) > 0;
            return between && sideOf(x, y) == 0;
        }

        private int sideOf(long x, long y) {
            return product(x1 - x0, y - y0).compareTo(product(y1 - y0, x - x0));
        }

        private static BigInteger product(long a, long b) {
            return BigInteger.valueOf(a).multiply(BigInteger.valueOf(b));
        }
    }
}
