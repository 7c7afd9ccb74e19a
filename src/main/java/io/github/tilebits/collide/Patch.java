package io.github.tilebits.collide;

import io.github.tilebits.internal.Bits;

/**
 * The solid pixels of all layers around one move, a word per row. A move among slopes asks about the same few pixels
 * many times over, and here each answer is one read.
 */
final class Patch {
    static final int MOST_ROWS = 128;

    final long[] rows = new long[MOST_ROWS];
    int left;
    int top;

    /** 0 while there is no patch. */
    int rowCount;

    /** The columns that the body may pass, and the first row with anything in them: most of a body is in open air. */
    private long path;

    private int firstBusyRow;

    /** Ends the filling of {@link #rows}. */
    void finish(int count, int pathLeft, int pathRight) {
        rowCount = count;
        path = Bits.span(pathLeft - left, pathRight - left);
        firstBusyRow = 0;
        while (firstBusyRow < count && (rows[firstBusyRow] & path) == 0) {
            firstBusyRow++;
        }
    }

    boolean covers(int x0, int y0, int x1, int y1) {
        return ((x0 - left) | (left + 63 - x1) | (y0 - top) | (top + rowCount - 1 - y1)) >= 0;
    }

    boolean get(int x, int y) {
        return (word(x, y) & 1) != 0;
    }

    long word(int x, int y) {
        return rows[(y - top) & (MOST_ROWS - 1)] >>> (x - left);
    }

    boolean any(int x0, int y0, int x1, int y1) {
        long wanted = Bits.from(x0 - left) & Bits.upTo(x1 - left);
        int first = (wanted & ~path) == 0 ? Math.max(y0 - top, firstBusyRow) : y0 - top;
        if (y0 == y1) {
            return (word(left, y0) & wanted) != 0;
        }
        for (int row = y1 - top; row >= first; row--) {
            if ((rows[row & (MOST_ROWS - 1)] & wanted) != 0) {
                return true;
            }
        }
        return false;
    }
}
