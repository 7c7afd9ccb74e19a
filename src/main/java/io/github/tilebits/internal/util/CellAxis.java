package io.github.tilebits.internal.util;

/** Converts pixels to cells along one axis, exactly and without a division. */
public final strictfp class CellAxis {
    /** The distance from the first cell to any pixel of the world fits in this many bits. */
    private static final int DISTANCE_BITS = 24;

    public final int cellSize;
    private final int firstCell;
    private final int firstPixel;
    private final int lastCell;
    private final long reciprocal;
    private final int reciprocalBits;

    public CellAxis(int cellSize) {
        this.cellSize = cellSize;
        firstCell = Ints.floorDiv(-World.LIMIT, cellSize);
        firstPixel = firstCell * cellSize;
        lastCell = World.LIMIT / cellSize;
        reciprocalBits = DISTANCE_BITS + 32 - Integer.numberOfLeadingZeros(cellSize);
        reciprocal = Ints.ceilDiv(1L << reciprocalBits, cellSize);
    }

    /** The cell that holds a coordinate within the world. */
    public int cellAt(double pixels) {
        long distance = Doubles.round(Math.floor(pixels)) - firstPixel;
        return firstCell + (int) ((distance * reciprocal) >>> reciprocalBits);
    }

    /** Refuses a cell that has no point in the world. */
    public void requireInWorld(String name, int cell) {
        if (cell < firstCell || cell > lastCell) {
            throw Require.failure(name, "within the world, from " + firstCell + " to " + lastCell, cell);
        }
    }
}
