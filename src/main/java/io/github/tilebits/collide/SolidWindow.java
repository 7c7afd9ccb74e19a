package io.github.tilebits.collide;

/**
 * The solid pixels of all layers around one move, a word per row. A move among slopes asks about the same few pixels
 * many times over, and here each answer is one or two reads.
 *
 * <p>Each row also has its union with all rows between it and a middle row, as in one level of a disjoint sparse table.
 * Two of those give the union of any rows around the middle, so a whole side of a box is tested at once.
 */
final class SolidWindow {
    static final int MAX_ROWS = 128;

    int left;
    int top;

    /** 0 while it holds nothing. */
    int rowCount;

    /** Whether there are one-way pixels in its area. It does not hold them. */
    boolean hasOneWay;

    final long[] rows = new long[MAX_ROWS];
    private final long[] unions = new long[MAX_ROWS];
    private int middle;

    /** Gives a row, counted from the top, these bits and the kept ones of its own. */
    void add(int row, long bits, long kept) {
        rows[row] = bits | (rows[row] & kept);
    }

    /** Must follow the adding. */
    void finish(int middleRow) {
        middle = middleRow;
        int start = middleRow - top;
        long union = 0;
        for (int row = start; row >= 0; row--) {
            union |= rows[row];
            unions[row] = union;
        }
        union = 0;
        for (int row = start, end = rowCount; row < end; row++) {
            union |= rows[row];
            unions[row] = union;
        }
    }

    /** As {@link #covers}, for a stretch of one row. */
    boolean coversRow(int x0, int x1, int y) {
        return (((x0 - left) | (x1 - left)) >>> 6) == 0 && y - top >= 0 && y - top < rowCount;
    }

    boolean covers(int x0, int y0, int x1, int y1) {
        return ((x0 - left) | (left + 63 - x1) | (y0 - top) | (top + rowCount - 1 - y1)) >= 0;
    }

    long word(int x, int y) {
        return rows[(y - top) & (MAX_ROWS - 1)] >>> (x - left);
    }

    boolean any(int x0, int y0, int x1, int y1) {
        return union(y0, y1) >>> (x0 - left) << ~(x1 - x0) != 0;
    }

    /** The columns that have a solid pixel in some rows. */
    long union(int y0, int y1) {
        long union = 0;
        if (((middle - y0) | (y1 - middle)) >= 0) {
            union = unions[(y0 - top) & (MAX_ROWS - 1)] | unions[(y1 - top) & (MAX_ROWS - 1)];
        } else {
            for (int y = y0; y <= y1; y++) {
                union |= word(left, y);
            }
        }
        return union;
    }
}
