package io.github.tilebits.sight;

import io.github.tilebits.internal.util.CellAxis;
import io.github.tilebits.internal.util.Fixed8;
import io.github.tilebits.internal.util.Ints;

/** A ray's travel along one axis. Positions and distances are in units of 1/256 pixel. */
final strictfp class RayAxis {
    static final int UNIT_BITS = 8;

    /** The width of the world. Distances are capped at it, so that the product of two fits a {@code long}. */
    private static final long MAX_DISTANCE = 1L << 31;

    final long cellSize;
    final double cellsPerUnit;
    private final CellAxis cells;

    /** The first cell within the bounds. */
    int origin;

    int start;
    int end;
    long length;

    /** -1 if the ray runs towards smaller cells, else 0: a condition for {@link Ints#select}. */
    int backwards;

    /** The range of cells left to search, clipped to the ray and to the bounds; none if min > max. */
    int minCell;

    int maxCell;

    RayAxis(int cellPixels) {
        cellSize = (long) cellPixels << UNIT_BITS;
        cellsPerUnit = 1.0 / cellSize;
        cells = new CellAxis(cellPixels);
    }

    /** A ray along a border between cells counts as being in the cell with the larger index. */
    void aim(double fromPixels, double toPixels, int firstInBounds, int cellsInBounds) {
        origin = firstInBounds;
        start = Fixed8.of(fromPixels);
        end = Fixed8.of(toPixels);
        long delta = (long) end - start;
        length = Math.abs(delta);
        backwards = (int) (delta >> 63);
        int low = Math.min(start, end);
        int high = Math.max(low, Math.max(start, end) - 1);
        minCell = Math.max(cellAt(low), firstInBounds);
        maxCell = Math.min(cellAt(high), firstInBounds + cellsInBounds - 1);
    }

    /** Leaves the cells that come before this one out of the search. */
    void skipTo(int cell) {
        if (backwards == 0) {
            minCell = Math.max(minCell, cell);
        } else {
            maxCell = Math.min(maxCell, cell);
        }
    }

    /** Negative if a cell is not among those left to search. */
    int outside(int cell) {
        return (cell - minCell) | (maxCell - cell);
    }

    /** 1 or -1: what to add to a cell to get the next. */
    int step() {
        return backwards | 1;
    }

    /** The end of a range that the ray comes to first. */
    int firstOf(int low, int high) {
        return Ints.select(backwards, high, low);
    }

    /** The set bit of a word that the ray comes to first. */
    int firstBitOf(long bits) {
        return firstOf(Long.numberOfTrailingZeros(bits), 63 - Long.numberOfLeadingZeros(bits));
    }

    int cellAt(int position) {
        return cellSize == 1 << UNIT_BITS ? position >> UNIT_BITS : cells.cellAt(Fixed8.toPixels(position));
    }

    boolean startsOnBorder() {
        return cellAt(start) * cellSize == start;
    }

    /** How far the ray goes before it comes to a cell; negative if it starts past the cell's near border. */
    long distanceTo(int cell) {
        return Math.max(-MAX_DISTANCE, signedDistanceTo(cell - backwards));
    }

    /** How far the ray goes before it leaves a cell. */
    long distancePast(int cell) {
        return Math.min(MAX_DISTANCE, signedDistanceTo(cell + 1 + backwards));
    }

    /** The coordinate in pixels after the ray has gone some distance. */
    double pixelsAfter(double distance) {
        return (start + step() * distance) / Fixed8.PER_PIXEL;
    }

    private long signedDistanceTo(int border) {
        return ((border * cellSize - start) ^ backwards) - backwards;
    }
}
