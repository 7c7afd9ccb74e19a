package io.github.tilebits.collide;

import io.github.tilebits.internal.util.Doubles;

/** Measures the slope of the floor by following its surface a few columns each way from what the feet touch. */
final strictfp class FloorSlope {
    private static final int WINDOW = GroundRules.NORMAL_WINDOW;
    private static final int RUN_BITS = 4;
    private static final int RUN = (1 << RUN_BITS) - 1;

    private final MovingBox box;
    private final MoverConfig config;

    FloorSlope(MovingBox box, MoverConfig config) {
        this.box = box;
        this.config = config;
    }

    /** How far the floor falls per pixel to the right, around a support. */
    double measure(ContactSpan support) {
        int span = support.last - support.first;
        if (span + 1 >= WINDOW) {
            return 0;
        }
        int left = follow(support.first - WINDOW, support.firstLine, -1);
        int right = follow(support.last + 1, support.lastLine, 1);
        int run = span + (left & RUN) + (right & RUN);
        return run == 0 ? 0 : Doubles.roundToSingle((double) ((right >> RUN_BITS) - (left >> RUN_BITS)) / run);
    }

    /**
     * Follows the surface through the window from {@code left} on, up to any wall or drop. Returns the row reached,
     * above {@link #RUN_BITS} bits for the columns gone.
     */
    private int follow(int left, int startRow, int direction) {
        int row = startRow;
        long surface = read(left, row);
        long above = read(left, row - 1);
        for (int run = 0; run < WINDOW; run++) {
            long column = 1L << (direction > 0 ? run : WINDOW - 1 - run);
            int before = row;
            while ((above & column) != 0 || (surface & column) == 0) {
                if (Math.abs(row - before) == config.slopeRiser) {
                    return before << RUN_BITS | run;
                }
                if ((above & column) != 0) {
                    surface = above;
                    above = read(left, --row - 1);
                } else {
                    above = surface;
                    surface = read(left, ++row);
                }
            }
        }
        return row << RUN_BITS | WINDOW;
    }

    private long read(int left, int row) {
        return box.scene.filled(left, row, WINDOW, box.onLedges);
    }
}
