package io.github.tilebits.collide.internal.route;

/**
 * How a search has entered a cell: in a straight line from a bend, through a window in the cell's outline. A point of
 * the cell that cannot see the bend through that window goes by the window's nearer end.
 */
final strictfp class Beam {
    final int number;
    int cell;
    int groundCost;
    int source;

    /** Whether the way ends in the cell. */
    boolean isEnd;

    private final Waypoints bends;

    // The window's ends, in the order of rising angle as seen from the source. With no window both are at the source,
    // which is then in the cell, so that nothing is hidden.
    private double firstX;
    private double firstY;
    private double lastX;
    private double lastY;

    // The bends at those ends, once they are needed.
    private int atFirst;
    private int atLast;

    Beam(int number, Waypoints bends) {
        this.number = number;
        this.bends = bends;
    }

    void aim(int newCell, int newGroundCost, int newSource, double x0, double y0, double x1, double y1) {
        cell = newCell;
        groundCost = newGroundCost;
        source = newSource;
        isEnd = bends.next(source) == Waypoints.NONE && x0 == x1 && y0 == y1;
        firstX = x0;
        firstY = y0;
        boolean isInOrder = insideFirst(x1, y1) > 0;
        firstX = isInOrder ? x0 : x1;
        firstY = isInOrder ? y0 : y1;
        lastX = isInOrder ? x1 : x0;
        lastY = isInOrder ? y1 : y0;
        atFirst = Waypoints.NONE;
        atLast = Waypoints.NONE;
    }

    double middleX() {
        return 0.5 * (firstX + lastX);
    }

    double middleY() {
        return 0.5 * (firstY + lastY);
    }

    /** Negative for a point that the window's first end hides the source from. */
    double insideFirst(double x, double y) {
        return turn(firstX, firstY, x, y);
    }

    double insideLast(double x, double y) {
        return turn(x, y, lastX, lastY);
    }

    /** The first bend of the way from a point in the cell. */
    int bendSeenFrom(double x, double y) {
        return insideFirst(x, y) < 0 ? bendAtFirst() : insideLast(x, y) < 0 ? bendAtLast() : source;
    }

    int bendAtFirst() {
        atFirst = atFirst == Waypoints.NONE ? bends.addBend(firstX, firstY, source, groundCost) : atFirst;
        return atFirst;
    }

    int bendAtLast() {
        atLast = atLast == Waypoints.NONE ? bends.addBend(lastX, lastY, source, groundCost) : atLast;
        return atLast;
    }

    private double turn(double x0, double y0, double x1, double y1) {
        double x = bends.x(source);
        double y = bends.y(source);
        return (x0 - x) * (y1 - y) - (y0 - y) * (x1 - x);
    }
}
