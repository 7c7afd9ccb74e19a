package io.github.tilebits.nav.internal.mesh;

import io.github.tilebits.internal.bits.Bits;
import io.github.tilebits.internal.util.Fixed8;
import io.github.tilebits.internal.util.IntBox;
import io.github.tilebits.internal.util.IntTable;
import io.github.tilebits.internal.util.Ints;
import io.github.tilebits.internal.util.Require;
import io.github.tilebits.internal.util.World;
import io.github.tilebits.nav.internal.IntLists;
import io.github.tilebits.terrain.Terrain;

/**
 * A copy of a terrain's open cells, run-length encoded by row. Coordinates are in {@link Fixed8} units, and rows are
 * counted from 0 at the top of the bounds. Rows outside the bounds have no runs.
 */
final strictfp class OpenRuns {
    static final int MAX_RUNS = 1 << 21;

    private static final int MAX_CELLS = 1 << 28;

    /** A row takes memory even if it has no runs. */
    private static final int MAX_ROWS = 1 << 20;

    final int rowHeight;
    final int rowCount;

    /** Whether all cells that are open were so at the last {@link #markBaseline}. */
    boolean isWithinBaseline;

    private final Terrain terrain;
    private final int cellWidth;
    private final int top;

    /** Per row, the left and then the right end of each run. A second list per row follows, for the baseline. */
    private final IntLists rows = new IntLists();

    private final IntTable freshEnds = new IntTable(1);
    private int endCount;

    OpenRuns(Terrain terrain) {
        requireSmallEnough(terrain);
        this.terrain = terrain;
        cellWidth = terrain.cellWidth() * Fixed8.PER_PIXEL;
        rowHeight = terrain.cellHeight() * Fixed8.PER_PIXEL;
        top = terrain.minY() * rowHeight;
        rowCount = terrain.height();
    }

    /** Takes every cell for solid, until it is read again. */
    void clear() {
        isWithinBaseline = false;
        rows.clear();
        rows.reserve(rowCount);
        endCount = 0;
    }

    boolean hasTooMany() {
        return endCount > 2 * MAX_RUNS;
    }

    /** Reads some cells of a row again. If any differs, it adds those that do to a box and returns true. */
    boolean reread(int cellY, int firstX, int endX, IntBox changed) {
        int row = cellY - terrain.minY();
        int from = endsBefore(row, firstX * cellWidth);
        int to = endsBefore(row, endX * cellWidth + 1);
        readEnds(cellY, firstX, endX, from & 1, to & 1);
        boolean differs = false;
        int old = from;
        int fresh = 0;
        while (old < to || fresh < freshEnds.size()) {
            int oldX = old < to ? rows.get(row, old) : Integer.MAX_VALUE;
            int freshX = fresh < freshEnds.size() ? freshEnds.get(fresh) : Integer.MAX_VALUE;
            old += oldX <= freshX ? 1 : 0;
            fresh += freshX <= oldX ? 1 : 0;
            if (oldX != freshX) {
                changed.include(Math.min(oldX, freshX), rowTop(row), Math.min(oldX, freshX), rowTop(row + 1));
                differs = true;
            }
        }
        if (differs) {
            rows.splice(row, from, to, freshEnds);
            isWithinBaseline = isWithinBaseline && isRowWithinBaseline(row);
            endCount += freshEnds.size() - (to - from);
        }
        return differs;
    }

    void markBaseline() {
        rows.reserve(2 * rowCount);
        for (int row = 0; row < rowCount; row++) {
            rows.copy(row, rowCount + row);
        }
        isWithinBaseline = true;
    }

    private boolean isRowWithinBaseline(int row) {
        for (int run = 0; run < runCount(row); run++) {
            int old = endsBefore(rowCount + row, right(row, run)) / 2;
            if (2 * old == rows.size(rowCount + row) || left(rowCount + row, old) > left(row, run)) {
                return false;
            }
        }
        return true;
    }

    /** Along x for axis 0, and along y for axis 1. */
    int cellSize(int axis) {
        return axis == 0 ? cellWidth : rowHeight;
    }

    /** Where the bounds begin along an axis. */
    int start(int axis) {
        return axis == 0 ? terrain.minX() * cellWidth : top;
    }

    int end(int axis) {
        return start(axis) + (axis == 0 ? terrain.width() : terrain.height()) * cellSize(axis);
    }

    int rowTop(int row) {
        return top + row * rowHeight;
    }

    /** The row that holds a y, which on a line between two is the lower. */
    int rowAt(int y) {
        return Ints.floorDiv(y - top, rowHeight);
    }

    int runCount(int row) {
        return row >= 0 && row < rowCount ? rows.size(row) / 2 : 0;
    }

    int left(int row, int run) {
        return rows.get(row, 2 * run);
    }

    int right(int row, int run) {
        return rows.get(row, 2 * run + 1);
    }

    /** The first run of a row that does not end left of x, or the count of runs. */
    int firstRunReaching(int row, int x) {
        return runCount(row) == 0 ? 0 : endsBefore(row, x) / 2;
    }

    /** Whether one run of a row holds all from one x to another. */
    boolean isOpen(int row, double left, double right) {
        int run = firstRunReaching(row, (int) Math.ceil(right));
        return run < runCount(row) && left(row, run) <= left;
    }

    private int endsBefore(int row, int x) {
        int[] ends = rows.values();
        int start = rows.start(row);
        int low = 0;
        for (int high = rows.size(row); low < high; ) {
            int middle = (low + high) >>> 1;
            if (ends[start + middle] < x) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    /** Finds the ends of runs among some cells, given whether the cells on either side are open, as 1 or 0. */
    private void readEnds(int cellY, int firstX, int endX, int openBefore, int openAfter) {
        freshEnds.clear();
        long previous = openBefore;
        for (int x = firstX; x < endX; x += Long.SIZE) {
            int last = Math.min(endX - 1 - x, Long.SIZE - 1);
            long open = ~terrain.rowBits(x, cellY);
            for (long ends = (open ^ (open << 1 | previous)) & Bits.upTo(last); ends != 0; ends &= ends - 1) {
                freshEnds.add((x + Long.numberOfTrailingZeros(ends)) * cellWidth);
            }
            previous = (open >>> last) & 1;
        }
        if (previous != openAfter) {
            freshEnds.add(endX * cellWidth);
        }
    }

    private static void requireSmallEnough(Terrain terrain) {
        long width = terrain.width();
        long height = terrain.height();
        if (width * height > MAX_CELLS
                || width * terrain.cellWidth() > World.LIMIT
                || height * terrain.cellHeight() > World.LIMIT) {
            String allowed =
                    "at most " + MAX_CELLS + " cells and " + World.LIMIT + " pixels a side (crop an unbounded mask)";
            throw Require.failure("a navigator's terrain", allowed, width + "x" + height + " cells");
        }
        if (height > MAX_ROWS) {
            throw Require.failure(
                    "a navigator's terrain", "at most " + MAX_ROWS + " cells high", height + " cells high");
        }
        World.requireSpan("width", terrain.minX(), terrain.width(), terrain.cellWidth());
        World.requireSpan("height", terrain.minY(), terrain.height(), terrain.cellHeight());
    }
}
