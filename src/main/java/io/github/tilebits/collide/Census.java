package io.github.tilebits.collide;

/**
 * Counts points by district, so that a search far from all of them can end at once. The districts repeat across the
 * world, which can make an empty one look inhabited but never the other way round.
 */
final class Census {
    private static final int COLUMNS = 256;
    private static final int ROWS = 16;

    private final int[] counts = new int[COLUMNS * ROWS];
    private final int columnBits;
    private final int rowBits;

    /** A district is 2 to the power of these wide and high. */
    Census(int columnBits, int rowBits) {
        this.columnBits = columnBits;
        this.rowBits = rowBits;
    }

    int districtOf(int x, int y) {
        return ((y >> rowBits) & (ROWS - 1)) * COLUMNS + ((x >> columnBits) & (COLUMNS - 1));
    }

    void enter(int district) {
        counts[district]++;
    }

    void leave(int district) {
        counts[district]--;
    }

    /** True only if a rectangle, corners included, holds no point. One larger than a district is not looked into. */
    boolean isDeserted(int x0, int y0, int x1, int y1) {
        int tooLarge = (x1 - x0) >> columnBits | (y1 - y0) >> rowBits;
        return (tooLarge | countAt(x0, y0) | countAt(x1, y0) | countAt(x0, y1) | countAt(x1, y1)) == 0;
    }

    private int countAt(int x, int y) {
        return counts[districtOf(x, y)];
    }
}
