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
    public static final Steps FOUR_WAY = new Steps(false, null);
    public static final Steps EIGHT_WAY = new Steps(true, null);

    static final int COUNT = 8;
    static final int FIRST_DIAGONAL = 4;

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

    /** The steps of a hexagon, by whether its column and its row are odd. */
    private final int[] hexagonSteps = new int[4];

    /** What a diagonal step saves on two straight ones. */
    private final int diagonalSaving;

    private Steps(boolean hasDiagonals, @Nullable GridLayout hexagons) {
        this.hasDiagonals = hasDiagonals;
        this.hexagons = hexagons;
        diagonalLength = hexagons == null ? DIAGONAL : STRAIGHT;
        shiftsRows = hexagons != null && hexagons.staggerAxis() == GridLayout.StaggerAxis.Y;
        diagonalSaving = hasDiagonals ? 2 * STRAIGHT - DIAGONAL : 0;
    }

    public static Steps sixWay(GridLayout hexagons) {
        return new Steps(false, hexagons);
    }

    public boolean isHexagonal() {
        return hexagons != null;
    }

    /** Call it before use: which hexagons are shifted depends on the tile from which columns and rows are counted. */
    Steps countedFrom(int minX, int minY) {
        Steps counted = new Steps(hasDiagonals, hexagons);
        for (int parity = 0; parity < hexagonSteps.length && hexagons != null; parity++) {
            int tileX = minX + (parity & 1);
            int tileY = minY + (parity >> 1);
            for (int step = 0; step < COUNT; step++) {
                if (hexagons.distance(tileX, tileY, tileX + X[step], tileY + Y[step]) == 1) {
                    counted.hexagonSteps[parity] |= 1 << step;
                }
            }
        }
        return counted;
    }

    /** Of the steps that end on an open tile, those that may be taken. Diagonal i lies between straight i and i + 1. */
    int allowed(int open, int column, int row) {
        if (hexagons != null) {
            return open & ofHexagon(column, row);
        }
        int straight = open & 0xF;
        int uncutCorners = hasDiagonals ? straight & (straight >> 1 | straight << 3) : 0;
        return straight | (open & uncutCorners << FIRST_DIAGONAL);
    }

    int ofHexagon(int column, int row) {
        return hexagonSteps[(column & 1) | (row & 1) << 1];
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
        return ofHexagon(column, row) >> FIRST_DIAGONAL & 1;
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

    int length(int step) {
        return STRAIGHT + (step >> 2) * (diagonalLength - STRAIGHT);
    }

    /**
     * As in jump point search: whether a tile's allowed steps let a straight step be repeated, and the tile behind has
     * a diagonal step to each open side.
     */
    static boolean hasNoForcedNeighbour(int allowed, int step) {
        int diagonals = allowed >> FIRST_DIAGONAL;
        int left = (step + 1) & 3;
        int forced = ((allowed & ~diagonals) >> left) | ((allowed >> (left ^ 2)) & ~(diagonals >> (step ^ 2)));
        return ((allowed >> step) & ~forced & 1) != 0;
    }

    public static double toCost(int units) {
        return units == UNREACHED ? Double.POSITIVE_INFINITY : (double) units / STRAIGHT;
    }

    /** Rounds a cost of at most {@link #MAX_COST} either way to the nearest unit. */
    public static int toUnits(double cost) {
        return (int) Doubles.round(cost * STRAIGHT);
    }

    /** Any sum past {@link #MAX_SUM} counts only as too large, so one that would overflow is cut off. */
    static int add(int sum, int step) {
        return (int) Math.min((long) sum + step, UNREACHED - 1);
    }
}
