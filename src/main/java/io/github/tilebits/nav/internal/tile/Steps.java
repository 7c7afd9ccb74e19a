package io.github.tilebits.nav.internal.tile;

import io.github.tilebits.internal.util.Doubles;

/**
 * Which steps there are between neighbouring tiles, and what they measure. Steps are numbered from +x towards +y: first
 * the four straight ones, and then the diagonal ones. A set of steps has a bit for each.
 *
 * <p>Lengths and costs are summed in whole units, 70 to a tile. 99/70 is √2 to within 0.0052%.
 */
public final strictfp class Steps {
    public static final Steps FOUR_WAY = new Steps(false);
    public static final Steps EIGHT_WAY = new Steps(true);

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

    final boolean hasDiagonals;

    /** What a diagonal step saves on two straight ones. */
    private final int diagonalSaving;

    private Steps(boolean hasDiagonals) {
        this.hasDiagonals = hasDiagonals;
        diagonalSaving = hasDiagonals ? 2 * STRAIGHT - DIAGONAL : 0;
    }

    /** Of the steps that end on an open tile, those that may be taken. Diagonal i lies between straight i and i + 1. */
    int allowed(int open) {
        int straight = open & 0xF;
        int uncutCorners = hasDiagonals ? straight & (straight >> 1 | straight << 3) : 0;
        return straight | (open & uncutCorners << FIRST_DIAGONAL);
    }

    /** The length of the steps over some columns and rows of open ground. */
    int lengthOver(int columns, int rows) {
        return STRAIGHT * (columns + rows) - diagonalSaving * Math.min(columns, rows);
    }

    static int x(int step) {
        return X[step];
    }

    static int y(int step) {
        return Y[step];
    }

    static int length(int step) {
        return STRAIGHT + (step >> 2) * (DIAGONAL - STRAIGHT);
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
