package io.github.tilebits.terrain;

import io.github.tilebits.internal.util.Scalars;

/** A plain grid that is drawn straight or askew, so that its tiles are parallelograms. */
final strictfp class AffineTiling implements Tiling {
    private static final int[] CORNER_COLUMN = {0, 1, 1, 0};
    private static final int[] CORNER_ROW = {0, 0, 1, 1};
    private static final int[] NEIGHBOUR_COLUMN = {0, 1, 0, -1};
    private static final int[] NEIGHBOUR_ROW = {-1, 0, 1, 0};

    /** The size of a tile in the plain grid's pixels. */
    final int cellWidth;

    final int cellHeight;

    private final double originX;
    private final double originY;

    // How far the next column and the next row lie in the picture.
    private final double columnDx;
    private final double columnDy;
    private final double rowDx;
    private final double rowDy;

    private final double tileArea;

    private AffineTiling(
            int cellWidth,
            int cellHeight,
            double originX,
            double originY,
            double columnDx,
            double columnDy,
            double rowDx,
            double rowDy) {
        this.cellWidth = cellWidth;
        this.cellHeight = cellHeight;
        this.originX = originX;
        this.originY = originY;
        this.columnDx = columnDx;
        this.columnDy = columnDy;
        this.rowDx = rowDx;
        this.rowDy = rowDy;
        tileArea = columnDx * rowDy - columnDy * rowDx;
    }

    static AffineTiling skewed(int width, int height, int skewX, int skewY) {
        return new AffineTiling(width, height, 0, 0, width, skewY, skewX, height);
    }

    /** Diamonds, of which tile (0, 0) has its top corner at the point given. */
    static AffineTiling diamonds(int width, int height, double topX, double topY) {
        return new AffineTiling(height, height, topX, topY, width / 2.0, height / 2.0, -width / 2.0, height / 2.0);
    }

    double x(double column, double row) {
        return column * columnDx + row * rowDx + originX;
    }

    double y(double column, double row) {
        return column * columnDy + row * rowDy + originY;
    }

    /** How many columns a move in the picture crosses. Dividing last keeps a point on an edge exactly on it. */
    double columnsIn(double dx, double dy) {
        return (dx * rowDy - dy * rowDx) / tileArea;
    }

    double rowsIn(double dx, double dy) {
        return (dy * columnDx - dx * columnDy) / tileArea;
    }

    double columnAt(double x, double y) {
        return columnsIn(x - originX, y - originY);
    }

    double rowAt(double x, double y) {
        return rowsIn(x - originX, y - originY);
    }

    @Override
    public int sides() {
        return 4;
    }

    @Override
    public double centerX(int tileX, int tileY) {
        return x(tileX + 0.5, tileY + 0.5);
    }

    @Override
    public double centerY(int tileX, int tileY) {
        return y(tileX + 0.5, tileY + 0.5);
    }

    @Override
    public double cornerX(int tileX, int tileY, int corner) {
        return x((double) tileX + CORNER_COLUMN[corner], (double) tileY + CORNER_ROW[corner]);
    }

    @Override
    public double cornerY(int tileX, int tileY, int corner) {
        return y((double) tileX + CORNER_COLUMN[corner], (double) tileY + CORNER_ROW[corner]);
    }

    @Override
    public int tileXAt(double x, double y) {
        return floor(columnAt(x, y));
    }

    @Override
    public int tileYAt(double x, double y) {
        return floor(rowAt(x, y));
    }

    @Override
    public int neighbourX(int tileX, int tileY, int side) {
        return tileX + NEIGHBOUR_COLUMN[side];
    }

    @Override
    public int neighbourY(int tileX, int tileY, int side) {
        return tileY + NEIGHBOUR_ROW[side];
    }

    @Override
    public long distance(int tileX0, int tileY0, int tileX1, int tileY1) {
        return Math.abs((long) tileX1 - tileX0) + Math.abs((long) tileY1 - tileY0);
    }

    /** Tiles that are skewed almost flat can have numbers beyond an {@code int}. */
    private static int floor(double tiles) {
        return (int) Scalars.clamp(Math.floor(tiles), Integer.MIN_VALUE, Integer.MAX_VALUE);
    }
}
