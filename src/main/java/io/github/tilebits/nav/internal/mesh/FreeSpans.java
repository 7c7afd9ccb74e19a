package io.github.tilebits.nav.internal.mesh;

import io.github.tilebits.internal.util.IntTable;

/**
 * The spans of x in which a body's centre is clear of some rows: the intersection of their runs, each shrunk by the
 * body's reach. Only the spans that touch a window are found, but those whole.
 */
final class FreeSpans {
    private final OpenRuns open;
    private final int minWidth;
    private IntTable spans = new IntTable(2);
    private IntTable narrowed = new IntTable(2);
    private int windowLeft;
    private int windowRight;

    FreeSpans(OpenRuns open, boolean keepsExactGaps) {
        this.open = open;
        minWidth = keepsExactGaps ? 0 : 1;
    }

    /** Starts again, with no row in the way. */
    void start(int left, int right) {
        windowLeft = left;
        windowRight = right;
        spans.clear();
        spans.add(Integer.MIN_VALUE, Integer.MAX_VALUE);
    }

    int size() {
        return spans.size();
    }

    int left(int span) {
        return spans.get(span, 0);
    }

    int right(int span) {
        return spans.get(span, 1);
    }

    void narrowBy(int row, int reach) {
        narrowed.clear();
        int end = open.runCount(row);
        int span = 0;
        for (int run = open.firstRunReaching(row, windowLeft + reach); run < end && span < spans.size(); ) {
            int runLeft = open.left(row, run) + reach;
            if (runLeft > windowRight) {
                break;
            }
            int runRight = open.right(row, run) - reach;
            int left = Math.max(runLeft, left(span));
            int right = Math.min(runRight, right(span));
            if (left + minWidth <= right) {
                narrowed.add(left, right);
            }
            if (right == runRight) {
                run++;
            } else {
                span++;
            }
        }
        IntTable emptied = spans;
        spans = narrowed;
        narrowed = emptied;
    }

    /** Whether every point of a span is also clear of one of two further rows, or of the other. */
    boolean isCoveredBy(int span, int row, int otherRow, int reach) {
        int x = left(span);
        while (true) {
            int reached = Math.max(clearUpTo(row, x, reach), clearUpTo(otherRow, x, reach));
            if (reached >= right(span) || reached <= x) {
                return reached >= right(span);
            }
            x = reached;
        }
    }

    /** How far right of x a row stays clear; less than x if it is in the way there. */
    private int clearUpTo(int row, int x, int reach) {
        int run = open.firstRunReaching(row, x + reach);
        return run < open.runCount(row) && open.left(row, run) + reach <= x ? open.right(row, run) - reach : x - 1;
    }
}
