package io.github.tilebits.collide.internal.route;

import org.jspecify.annotations.Nullable;

/**
 * How a search has entered a cell: in a straight line from a bend, through a window in the cell's outline. A point of
 * the cell that cannot see the bend through that window goes by the window's nearer end.
 */
final strictfp class Beam {
    Cell cell;
    Bend source;

    /** False if the source is in the cell, so that all of it sees the source. */
    boolean hasWindow;

    // The window's ends, in the order of rising angle as seen from the source.
    double firstX;
    double firstY;
    double lastX;
    double lastY;

    // The bends at those ends, once they are needed.
    @Nullable
    Bend atFirst;

    @Nullable
    Bend atLast;

    Beam(Cell cell, Bend source) {
        this.cell = cell;
        this.source = source;
    }

    /** Negative for a point that the window's first end hides the source from. */
    double insideFirst(double x, double y) {
        return (firstX - source.x) * (y - source.y) - (firstY - source.y) * (x - source.x);
    }

    double insideLast(double x, double y) {
        return (x - source.x) * (lastY - source.y) - (y - source.y) * (lastX - source.x);
    }

    void setWindow(double x0, double y0, double x1, double y1) {
        firstX = x0;
        firstY = y0;
        boolean isInOrder = insideFirst(x1, y1) > 0;
        firstX = isInOrder ? x0 : x1;
        firstY = isInOrder ? y0 : y1;
        lastX = isInOrder ? x1 : x0;
        lastY = isInOrder ? y1 : y0;
        hasWindow = true;
    }
}
