package io.github.tilebits.terrain;

/**
 * The geometry behind a {@link GridLayout}, with y down and arguments already checked. A method that takes an axis
 * gives that coordinate of its answer.
 */
abstract strictfp class Tiling {
    static final int X = 0;
    static final int Y = 1;

    /**
     * By axis, the offsets of a tile's corners from its centre. Side {@code i} runs from corner {@code i} to the next.
     */
    final double[][] corners = new double[2][];

    abstract double center(int axis, int tileX, int tileY);

    abstract int tileAt(int axis, double x, double y);

    abstract long distance(int tileX0, int tileY0, int tileX1, int tileY1);

    final int sides() {
        return corners[X].length;
    }

    /** Its centre is this tile's, mirrored in the middle of their common side. */
    final int neighbour(int axis, int tileX, int tileY, int side) {
        // Every tiling repeats after two tiles, and the sums are exact near the origin.
        double x = center(X, tileX & 1, tileY & 1) + corners[X][side] + corners[X][(side + 1) % sides()];
        double y = center(Y, tileX & 1, tileY & 1) + corners[Y][side] + corners[Y][(side + 1) % sides()];
        return ((axis == X ? tileX : tileY) & ~1) + tileAt(axis, x, y);
    }

    /** The number here of another tiling's tile. */
    final int renumber(int axis, Tiling other, int tileX, int tileY) {
        return tileAt(axis, other.center(X, tileX, tileY), other.center(Y, tileX, tileY));
    }
}
