package io.github.tilebits.sight;

import io.github.tilebits.internal.bits.Bits8x8;

/**
 * Conservative rasterisation of a ray's line on an 8×8 square, by table look-up, laid out as in {@link Bits8x8}. It may
 * give false positives, never false negatives.
 *
 * <p>The line is where a·x + b·y + c is 0, scaled so that |a| + b = 1 with b ≥ 0. That sum is a point's <i>offset</i>,
 * and the line touches a square just when the offset of its centre is at most half its side. A table holds the answers
 * for each small range of a and of the offset. It serves for cells of any size.
 */
final strictfp class LineStencil {
    private static final int FRACTION_BITS = 31;
    private static final long ONE = 1L << FRACTION_BITS;

    /** The table has 2⁵ steps of a per unit, from -1 to 1. */
    private static final int TILT_BITS = 5;

    private static final int TILTS = 2 << TILT_BITS;

    /** The table has 2³ steps of the offset per cell, from -8 to 8 cells. */
    private static final int OFFSET_BITS = 3;

    private static final int OFFSETS = (2 * Bits8x8.SIZE) << OFFSET_BITS;

    /** In cells. Both a and b are off by less than 2⁻³¹, and the world is 2²³ pixels each way. */
    private static final double ROUNDING = 0x1p-7;

    private static final long[] TABLE = table();

    private long a;
    private long b;
    private long c;
    private int tiltStart;

    void setLine(RayAxis x, RayAxis y) {
        long rise = -y.length * x.step() * y.step();
        long manhattan = x.length + y.length;
        a = manhattan == 0 ? 0 : rise * ONE / manhattan;
        b = ONE - Math.abs(a);
        c = -(a * x.start + b * y.start) >> RayAxis.UNIT_BITS;
        tiltStart = OFFSETS * Math.min(TILTS - 1, (int) ((a + ONE) >> (FRACTION_BITS - TILT_BITS)));
    }

    /** The square has its smallest corner at a pixel, and cells that are {@code 1 << cellBits} pixels wide. */
    long cellsOf(int left, int top, int cellBits) {
        int half = (Bits8x8.SIZE / 2) << cellBits;
        long offset = a * (left + half) + b * (top + half) + c;
        // An offset beyond the table wraps round, which does no harm: the line misses such a square.
        int step = (int) (offset >> (FRACTION_BITS + cellBits - OFFSET_BITS)) & (OFFSETS - 1);
        return TABLE[(tiltStart + step) & (TILTS * OFFSETS - 1)];
    }

    private static long[] table() {
        long[] table = new long[TILTS * OFFSETS];
        for (int i = 0; i < table.length; i++) {
            int tilt = i / OFFSETS - TILTS / 2;
            int offset = (i + OFFSETS / 2) % OFFSETS - OFFSETS / 2;
            table[i] = cellsNear((tilt + 0.5) / (1 << TILT_BITS), (offset + 0.5) / (1 << OFFSET_BITS));
        }
        return table;
    }

    /** The cells that any line touches whose a and offset are within half a step of these. */
    private static long cellsNear(double a, double offset) {
        double b = 1 - Math.abs(a);
        long cells = 0;
        for (int cell = 0; cell < Long.SIZE; cell++) {
            double x = (cell & 7) - 3.5;
            double y = (cell >> 3) - 3.5;
            double tolerance = 0.5 / (1 << OFFSET_BITS) + Math.abs(x - Math.signum(a) * y) * 0.5 / (1 << TILT_BITS);
            if (Math.abs(a * x + b * y + offset) <= 0.5 + tolerance + ROUNDING) {
                cells |= 1L << cell;
            }
        }
        return cells;
    }
}
