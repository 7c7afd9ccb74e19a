package io.github.tilebits.collide;

/**
 * The solid pixels of all layers around one move, a word per row. A move among slopes asks about the same few pixels
 * many times over, and here each answer is a read per row.
 */
final class SolidWindow {
    static final int MAX_ROWS = 128;

    int left;
    int top;

    /** 0 while it holds nothing. */
    int rowCount;

    /** Whether there are one-way pixels in its area. It does not hold them. */
    boolean hasOneWay;

    private final long[] rows = new long[MAX_ROWS];

    // The columns that have a solid pixel in some rows.
    private long union;
    private int unitedTop;
    private int unitedBottom;

    /** Takes another area, whose rows must then be added. */
    void moveTo(int x, int y, int height) {
        left = x;
        top = y;
        rowCount = height;
        hasOneWay = false;
        unitedTop = Integer.MAX_VALUE;
    }

    /** Gives a row, counted from the top, these bits and the kept ones of its own. */
    void add(int row, long bits, long kept) {
        rows[row] = bits | (rows[row] & kept);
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
        // A box that goes sideways asks about the same rows at each step.
        if (y0 != unitedTop || y1 != unitedBottom) {
            long columns = 0;
            for (int row = y0 - top; row <= y1 - top; row++) {
                columns |= rows[row];
            }
            union = columns;
            unitedTop = y0;
            unitedBottom = y1;
        }
        return union >>> (x0 - left) << ~(x1 - x0) != 0;
    }
}
