package io.github.tilebits.collide.internal.route;

import static io.github.tilebits.collide.internal.route.SectorCutter.COST;
import static io.github.tilebits.collide.internal.route.SectorCutter.END_X;
import static io.github.tilebits.collide.internal.route.SectorCutter.END_Y;
import static io.github.tilebits.collide.internal.route.SectorCutter.START_X;
import static io.github.tilebits.collide.internal.route.SectorCutter.START_Y;

import io.github.tilebits.internal.util.IntTable;
import io.github.tilebits.internal.util.Ints;
import io.github.tilebits.internal.util.Require;
import io.github.tilebits.internal.util.Scalars;

/**
 * Where the centre of one search's traveller can be: its configuration space, as numbered rectangles called cells. The
 * search cuts each square sector of the level when it first gets there. Cutting takes less time than searching, so no
 * cell is kept for the next search: no edit, move or rollback need be reported, and the first route costs no more.
 */
final strictfp class FreeSpace {
    static final int NONE = -1;

    /** The fields of a cell that are the search's own. It finds the key the largest {@code int}, and others none. */
    static final int FIRST_START = 5;

    static final int BEST_KEY = 6;
    static final int BEST_SOURCE = 7;

    /** The best key of a cell that the search has entered. */
    static final int CLOSED = -1;

    private static final int FIELDS = 8;

    /** Memory is set aside for so many cells in each sector, so that a search that goes further allocates nothing. */
    private static final int CELLS_PER_SECTOR = 64;

    private static final int MAX_CELLS = 1 << 20;

    final IntTable cells = new IntTable(FIELDS);
    final SectorCutter cutter;

    /** Since {@link #begin}; see {@link CellSearch#work}. */
    int work;

    private Ground ground;
    private long search;

    // By sector.
    private long[] cutInSearch = new long[0];
    private int[] firstCells = new int[0];
    private int[] endCells = new int[0];

    @SuppressWarnings("NullAway.Init") // by begin
    FreeSpace(Obstacles obstacles) {
        cutter = new SectorCutter(obstacles);
    }

    void begin(Ground newGround, Traveller traveller) {
        ground = newGround;
        if (search++ == 0) {
            cutInSearch = new long[ground.sectorCount];
            firstCells = new int[ground.sectorCount];
            endCells = new int[ground.sectorCount];
            cells.reserve(Math.min(CELLS_PER_SECTOR * ground.sectorCount, MAX_CELLS / 8));
        }
        cells.clear();
        cutter.begin(traveller);
        work = 0;
    }

    boolean isClosed(int cell) {
        return cells.get(cell, BEST_KEY) == CLOSED;
    }

    boolean isReached(int cell) {
        return cells.get(cell, BEST_KEY) != Integer.MAX_VALUE;
    }

    double left(int cell) {
        return (cells.get(cell, START_X) >> 1) + 0.5 * cutter.width;
    }

    double top(int cell) {
        return (cells.get(cell, START_Y) >> 1) + 0.5 * cutter.height;
    }

    double right(int cell) {
        return (cells.get(cell, END_X) >> 1) + 0.5 * cutter.width;
    }

    double bottom(int cell) {
        return (cells.get(cell, END_Y) >> 1) + 0.5 * cutter.height;
    }

    int cost(int cell) {
        return cells.get(cell, COST);
    }

    double clampX(int cell, double x) {
        return Scalars.clamp(x, left(cell), right(cell));
    }

    double clampY(int cell, double y) {
        return Scalars.clamp(y, top(cell), bottom(cell));
    }

    double gap(int cell, double x, double y) {
        return Scalars.length(clampX(cell, x) - x, clampY(cell, y) - y);
    }

    /** Whether the box covers a point that is so far from its centre. */
    boolean covers(double dx, double dy) {
        return Math.abs(dx) < 0.5 * cutter.width && Math.abs(dy) < 0.5 * cutter.height;
    }

    /** Lists at least the cells that are within some reach of a point, along each axis. */
    void findAround(double x, double y, double reachX, double reachY, IntTable out) {
        int startX = 2 * Ints.clamp((long) Math.floor(x - reachX - 0.5 * cutter.width), ground.minX, ground.maxX);
        int startY = 2 * Ints.clamp((long) Math.floor(y - reachY - 0.5 * cutter.height), ground.minY, ground.maxY);
        int endX = 2 * Ints.clamp((long) Math.ceil(x + reachX - 0.5 * cutter.width), ground.minX, ground.maxX);
        int endY = 2 * Ints.clamp((long) Math.ceil(y + reachY - 0.5 * cutter.height), ground.minY, ground.maxY);
        findTouching(startX, startY, endX + 1, endY + 1, out);
        work += out.size() / 4;
    }

    /** Lists the cells that share a stretch of outline with one, and that one itself. */
    void findNeighbours(int cell, IntTable out) {
        findTouching(
                cells.get(cell, START_X),
                cells.get(cell, START_Y),
                cells.get(cell, END_X),
                cells.get(cell, END_Y),
                out);
    }

    private void findTouching(int startX, int startY, int endX, int endY, IntTable out) {
        out.clear();
        int lastColumn = (Math.min(endX >> 1, ground.maxX - cutter.width) - ground.minX) >> ground.columnBits;
        int lastRow = (Math.min(endY >> 1, ground.maxY - cutter.height) - ground.minY) >> ground.rowBits;
        int firstColumn = Math.max(0, ((startX - 1) >> 1) - ground.minX) >> ground.columnBits;
        int firstRow = Math.max(0, ((startY - 1) >> 1) - ground.minY) >> ground.rowBits;
        for (int row = firstRow; row <= lastRow; row++) {
            for (int column = firstColumn; column <= lastColumn; column++) {
                int sector = row * ground.sectorColumns + column;
                if (cutInSearch[sector] != search) {
                    cut(sector, ground.minX + (column << ground.columnBits), ground.minY + (row << ground.rowBits));
                }
                for (int cell = firstCells[sector], end = endCells[sector]; cell < end; cell++) {
                    // Each is negative if the two are apart along that axis. Few are not, so one branch tests all.
                    int acrossX = (endX - cells.get(cell, START_X)) | (cells.get(cell, END_X) - startX);
                    int acrossY = (endY - cells.get(cell, START_Y)) | (cells.get(cell, END_Y) - startY);
                    if ((acrossX | acrossY) >= 0 && !isAtCorner(cell, startX, startY, endX, endY)) {
                        out.add(cell);
                    }
                }
            }
        }
    }

    private boolean isAtCorner(int cell, int startX, int startY, int endX, int endY) {
        return (cells.get(cell, START_X) == endX || cells.get(cell, END_X) == startX)
                && (cells.get(cell, START_Y) == endY || cells.get(cell, END_Y) == startY);
    }

    private void cut(int sector, int left, int top) {
        int endX = Math.min(2 * (left + (1 << ground.columnBits)), 2 * (ground.maxX - cutter.width) + 1);
        int endY = Math.min(2 * (top + (1 << ground.rowBits)), 2 * (ground.maxY - cutter.height) + 1);
        firstCells[sector] = cells.size();
        work += cutter.cut(ground, 2 * left, 2 * top, endX, endY, cells);
        endCells[sector] = cells.size();
        cutInSearch[sector] = search;
        for (int cell = firstCells[sector]; cell < cells.size(); cell++) {
            cells.set(cell, FIRST_START, NONE);
            cells.set(cell, BEST_SOURCE, NONE);
            cells.set(cell, BEST_KEY, Integer.MAX_VALUE);
        }
        if (cells.size() > MAX_CELLS) {
            throw Require.failure("the open rectangles that one route looks at", "at most " + MAX_CELLS, "more");
        }
    }
}
