package io.github.tilebits.sight;

import io.github.tilebits.internal.bits.BitPlane;
import io.github.tilebits.internal.util.Ints;

/**
 * An early reject for a line between tile centres: samples the tile at each fifth of the line. Walls on game maps are
 * thick, so this finds most blocked lines without a loop. A fraction with an odd denominator never lies on a tile's
 * border, so there are no false positives.
 *
 * <p>It pays only in a {@link LineBatch}. For a single line, the branch on its answer costs as much as it saves.
 */
final class LineProbes {
    private static final int FRACTION_BITS = 16;
    private static final int HALF = 1 << (FRACTION_BITS - 1);
    private static final int FIFTH = (1 << FRACTION_BITS) / 5;

    /** On a longer line, the error of {@link #FIFTH} could move a probe off its tile. */
    private static final int MAX_STEPS = 4096;

    /** A line with fewer steps along both axes together could have a probe on an end tile, which counts as open. */
    private static final int MIN_STEPS = 5;

    private LineProbes() {}

    /** 1 if the line is surely blocked, else 0. Both its ends must be inside the plane. */
    static int hitWall(BitPlane plane, int column, int row, int dx, int dy) {
        int steps = Math.abs(dx) + Math.abs(dy);
        if (steps > MAX_STEPS) {
            return 0;
        }
        long walls = probe(plane, column, row, dx * FIFTH, dy * FIFTH)
                | probe(plane, column, row, dx * (2 * FIFTH), dy * (2 * FIFTH))
                | probe(plane, column, row, dx * (3 * FIFTH), dy * (3 * FIFTH))
                | probe(plane, column, row, dx * (4 * FIFTH), dy * (4 * FIFTH));
        return (int) walls & 1 & ~Ints.isLess(steps, MIN_STEPS);
    }

    private static long probe(BitPlane plane, int column, int row, int offsetX, int offsetY) {
        return plane.run(column + ((offsetX + HALF) >> FRACTION_BITS), row + ((offsetY + HALF) >> FRACTION_BITS));
    }
}
