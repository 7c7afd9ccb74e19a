package io.github.tilebits.terrain;

import io.github.tilebits.internal.util.Scalars;

/** A plain grid that is drawn straight or askew, so that its tiles are parallelograms. Its arrays go by axis. */
final strictfp class AffineTiling extends Tiling {
    /** The size of a tile in the plain grid's pixels. */
    final int[] cellSize;

    private final double[] origin;

    // How far the next column and the next row lie in the picture.
    private final double[] toColumn;
    private final double[] toRow;

    private AffineTiling(int[] cellSize, double[] origin, double[] toColumn, double[] toRow) {
        this.cellSize = cellSize;
        this.origin = origin;
        this.toColumn = toColumn;
        this.toRow = toRow;
        for (int axis = X; axis <= Y; axis++) {
            double sum = (toColumn[axis] + toRow[axis]) / 2;
            double difference = (toColumn[axis] - toRow[axis]) / 2;
            corners[axis] = new double[] {-sum, difference, sum, -difference};
        }
    }

    static AffineTiling skewed(int width, int height, int skewX, int skewY) {
        double[] toColumn = {width, skewY};
        return new AffineTiling(new int[] {width, height}, new double[2], toColumn, new double[] {skewX, height});
    }

    /** Diamonds, of which tile (0, 0) has its top corner at the point given. */
    static AffineTiling diamonds(int width, int height, double topX, double topY) {
        double[] toColumn = {width / 2.0, height / 2.0};
        double[] toRow = {-width / 2.0, height / 2.0};
        return new AffineTiling(new int[] {height, height}, new double[] {topX, topY}, toColumn, toRow);
    }

    double inPicture(int axis, double column, double row) {
        return column * toColumn[axis] + row * toRow[axis] + origin[axis];
    }

    /** How many tiles a move in the picture crosses. Dividing last keeps a point on an edge exactly on it. */
    double tilesIn(int axis, double dx, double dy) {
        double area = axis == X ? dx * toRow[Y] - dy * toRow[X] : dy * toColumn[X] - dx * toColumn[Y];
        return area / (toColumn[X] * toRow[Y] - toColumn[Y] * toRow[X]);
    }

    double tilesTo(int axis, double x, double y) {
        return tilesIn(axis, x - origin[X], y - origin[Y]);
    }

    @Override
    double center(int axis, int tileX, int tileY) {
        return inPicture(axis, tileX + 0.5, tileY + 0.5);
    }

    @Override
    int tileAt(int axis, double x, double y) {
        // Tiles that are skewed almost flat can have numbers beyond an int.
        return (int) Scalars.clamp(Math.floor(tilesTo(axis, x, y)), Integer.MIN_VALUE, Integer.MAX_VALUE);
    }

    @Override
    long distance(int tileX0, int tileY0, int tileX1, int tileY1) {
        return Math.abs((long) tileX1 - tileX0) + Math.abs((long) tileY1 - tileY0);
    }
}
