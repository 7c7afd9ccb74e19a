package io.github.tilebits.nav.internal.tile;

import io.github.tilebits.internal.util.Doubles;
import io.github.tilebits.terrain.GridLayout;
import org.jspecify.annotations.Nullable;

/**
 * Which steps there are between neighbouring tiles, and what they measure. Steps are numbered from +x towards +y: first
 * the four straight ones, and then the diagonal ones. A set of steps has a bit for each.
 *
 * <p>A hexagon's six steps are the four straight ones and the two diagonals on the side to which its row or column is
 * shifted. So one search serves squares and hexagons.
 *
 * <p>Lengths and costs are summed in whole units, 70 to a tile. 99/70 is √2 to within 0.0052%.
 */
public final strictfp class Steps {
    public static final Steps FOUR_WAY = new Steps(false, null, 0);
    public static final Steps EIGHT_WAY = new Steps(true, null, 0);

    static final int COUNT = 8;
    static final int FIRST_DIAGONAL = 4;

    /** The bit in which a step and its opposite differ. */
    static final int OPPOSITE = 2;

    public static final int STRAIGHT = 70;
    static final int DIAGONAL = 99;

    /** The largest sum that is answered, in costs and in units. A step on top of it still fits in an {@code int}. */
    public static final int MAX_COST = 30_000_000;

    static final int MAX_SUM = MAX_COST * STRAIGHT;

    public static final int UNREACHED = Integer.MAX_VALUE;

    private static final int[] X = {1, 0, -1, 0, 1, -1, -1, 1};
    private static final int[] Y = {0, 1, 0, -1, 1, 1, -1, -1};

    /** Null on squares. */
    final @Nullable GridLayout hexagons;

    /** Whether these are the eight steps of squares. */
    final boolean hasDiagonals;

    /** The length of the steps from {@link #FIRST_DIAGONAL} on. */
    final int diagonalLength;

    /** Whether hexagons lie in shifted rows, and not in shifted columns. */
    final boolean shiftsRows;

    /** 1 if the grid's first line of hexagons is shifted towards +x or +y, and otherwise 0. */
    private final int firstShift;

    /** What a diagonal step saves on two straight ones. */
    private final int diagonalSaving;

    private Steps(boolean hasDiagonals, @Nullable GridLayout hexagons, int firstShift) {
        this.firstShift = firstShift;
        this.hasDiagonals = hasDiagonals;
        this.hexagons = hexagons;
        diagonalLength = hexagons == null ? DIAGONAL : STRAIGHT;
        shiftsRows = hexagons != null && hexagons.staggerAxis() == GridLayout.StaggerAxis.Y;
        diagonalSaving = hasDiagonals ? 2 * STRAIGHT - DIAGONAL : 0;
    }

    public static Steps sixWay(GridLayout hexagons) {
        return new Steps(false, hexagons, 0);
    }

    public boolean isHexagonal() {
        return hexagons != null;
    }

    /** Call it before use: which hexagons are shifted depends on the tile from which columns and rows are counted. */
    Steps countedFrom(int minX, int minY) {
        boolean isShifted = hexagons != null && hexagons.distance(minX, minY, minX + 1, minY + 1) == 1;
        return new Steps(hasDiagonals, hexagons, isShifted ? 1 : 0);
    }

    /** Of the steps that end on an open tile, those that may be taken. Diagonal i lies between straight i and i + 1. */
    int allowed(int open, int column, int row) {
        if (hexagons != null) {
            int shiftedDiagonals = shiftsRows ? 0b1001_0000 : 0b0011_0000;
            return open & (0xF | (shift(column, row) == 1 ? shiftedDiagonals : ~shiftedDiagonals));
        }
        int straight = open & 0xF;
        int uncutCorners = hasDiagonals ? straight & (straight >> 1 | straight << 3) : 0;
        return straight | (open & uncutCorners << FIRST_DIAGONAL);
    }

    /** The length of the steps over open ground to a box of tiles, ends included. On hexagons it may be a bit short. */
    int lengthToBox(int column, int row, int left, int top, int right, int bottom) {
        int columns = gap(column, left, right);
        int rows = gap(row, top, bottom);
        if (hexagons == null) {
            return STRAIGHT * (columns + rows) - diagonalSaving * Math.min(columns, rows);
        }
        // Along a shifted line, places count in half tiles. A step to the next line gains one of those for nothing.
        int lines = shiftsRows ? rows : columns;
        int place = 2 * (shiftsRows ? column : row) + shift(column, row);
        boolean isOneLine = shiftsRows ? top == bottom : left == right;
        int first = 2 * (shiftsRows ? left : top) + (isOneLine ? shift(left, top) : 0);
        int last = 2 * (shiftsRows ? right : bottom) + (isOneLine ? shift(left, top) : 1);
        return STRAIGHT * Math.max(lines, (lines + gap(place, first, last) + 1) >> 1);
    }

    /** 1 for a hexagon that is shifted towards +x or +y, and otherwise 0. */
    private int shift(int column, int row) {
        return ((shiftsRows ? row : column) & 1) ^ firstShift;
    }

    private static int gap(int at, int first, int last) {
        return Math.max(0, Math.max(first - at, at - last));
    }

    static int x(int step) {
        return X[step];
    }

    static int y(int step) {
        return Y[step];
    }

    static boolean has(int steps, int step) {
        return (steps >> step & 1) != 0;
    }

    public static double toCost(int units) {
        return units == UNREACHED ? Double.POSITIVE_INFINITY : (double) units / STRAIGHT;
    }

    /** Rounds a cost of at most {@link #MAX_COST} either way to the nearest unit. */
    public static int toUnits(double cost) {
        return (int) Doubles.round(cost * STRAIGHT);
    }

    /** Any sum past {@link #MAX_SUM} counts only as too large, and is cut off. */
    static int add(int sum, int step) {
        return (int) Math.min((long) sum + step, MAX_SUM + 1);
    }
}
