package io.github.tilebits.internal.util;

/** The extent of the world, which is what keeps the library's integer arithmetic from overflowing. */
public final strictfp class World {
    /** The largest distance from the origin along an axis, in pixels. */
    public static final int LIMIT = 1 << 22;

    private World() {}

    /** False for NaN too. */
    public static boolean contains(double pixels) {
        return Math.abs(pixels) <= LIMIT;
    }

    /** As much of a half-open box of pixels as lies in the world. */
    public static IntBox clip(long left, long top, long right, long bottom) {
        return new IntBox().setWithin(new IntBox().set(-LIMIT, -LIMIT, LIMIT, LIMIT), left, top, right, bottom);
    }

    /** Refuses bounds that have a negative size or reach out of the world, along one axis. */
    public static void requireSpan(String sizeName, int firstCell, int cells, int cellSize) {
        if (cells < 0) {
            throw new IllegalArgumentException(sizeName + " must be at least 0, but is " + cells);
        }
        long start = (long) firstCell * cellSize;
        long end = start + (long) cells * cellSize;
        if (start < -LIMIT || end > LIMIT) {
            throw new IllegalArgumentException(sizeName + " " + cells + " from cell " + firstCell + " spans pixels "
                    + start + " to " + end + ", but must stay within the world, from " + -LIMIT + " to " + LIMIT);
        }
    }
}
