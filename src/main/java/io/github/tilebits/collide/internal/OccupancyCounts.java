package io.github.tilebits.collide.internal;

/**
 * Counts points by region, so that a search far from all of them can end at once. The regions repeat across the world,
 * so it may give false positives, never false negatives.
 */
final class OccupancyCounts {
    private static final int COLUMNS = 256;
    private static final int ROWS = 16;

    private final int[] counts = new int[COLUMNS * ROWS];
    private final int columnBits;
    private final int rowBits;

    /** A region is 2 to the power of these wide and high. */
    OccupancyCounts(int columnBits, int rowBits) {
        this.columnBits = columnBits;
        this.rowBits = rowBits;
    }

    int regionOf(int x, int y) {
        return ((y >> rowBits) & (ROWS - 1)) * COLUMNS + ((x >> columnBits) & (COLUMNS - 1));
    }

    void enter(int region) {
        counts[region]++;
    }

    void leave(int region) {
        counts[region]--;
    }

    /** True only if a rectangle, corners included, holds no point. One larger than a region is not looked into. */
    boolean isEmpty(int x0, int y0, int x1, int y1) {
        int tooLarge = (x1 - x0) >> columnBits | (y1 - y0) >> rowBits;
        return (tooLarge | countAt(x0, y0) | countAt(x1, y0) | countAt(x0, y1) | countAt(x1, y1)) == 0;
    }

    private int countAt(int x, int y) {
        return counts[regionOf(x, y)];
    }
}
