package io.github.tilebits.collide.internal.route;

/**
 * A rectangle of places, all of one cost, where a box's smallest corner can be. Neighbours share a stretch of outline.
 *
 * <p>A passage that fits the box exactly leaves a rectangle with no width. So that those need no special care, the
 * sides are kept in doubled pixels: 2k stands for the coordinate k, and 2k + 1 for all between k and k + 1.
 */
final strictfp class Cell {
    final int sector;

    // In doubled pixels. The ends are just past it.
    int startX;
    int startY;
    int endX;
    int endY;

    int cost;

    /** Whether a body lies on it, which may or may not block a traveller. */
    boolean isUnderBody;

    /** Known while its sector is linked. */
    Cell[] neighbours = new Cell[4];

    int neighbourCount;

    // The rest belongs to the search with this number.
    long search;
    boolean isBlocked;
    boolean isClosed;
    double bestKey;
    int firstStart;
    int firstLink;

    Cell(int sector) {
        this.sector = sector;
    }

    int left() {
        return startX >> 1;
    }

    int top() {
        return startY >> 1;
    }

    int right() {
        return endX >> 1;
    }

    int bottom() {
        return endY >> 1;
    }

    double clampX(double x) {
        return x < left() ? left() : x > right() ? right() : x;
    }

    double clampY(double y) {
        return y < top() ? top() : y > bottom() ? bottom() : y;
    }

    boolean borders(Cell other) {
        int sharedX = Math.min(endX, other.endX) - Math.max(startX, other.startX);
        int sharedY = Math.min(endY, other.endY) - Math.max(startY, other.startY);
        return (sharedX | sharedY) > 0 && (sharedX == 0 || sharedY == 0);
    }
}
