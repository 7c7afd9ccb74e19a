package io.github.tilebits.sight.internal;

import io.github.tilebits.internal.bits.BitPlane;
import io.github.tilebits.internal.bits.Bits;
import io.github.tilebits.internal.util.Discs;

/**
 * The sweep of {@link Shadowcaster}, for the usual window: one that holds the eye and reaches at most {@value #REACH}
 * tiles from it. A row is then one word, with the eye's column at bit {@value #REACH}, and slopes come from a table.
 * All beams advance together, so each row is read once and written once.
 */
final strictfp class NarrowSweep {
    static final int REACH = 31;

    /** Slopes are truncated to this many fraction bits. Equal ones stay equal, and others differ by at least 2⁻¹². */
    private static final int FRACTION_BITS = 20;

    private static final int ONE = 1 << FRACTION_BITS;

    /** More than truncation can move a position, and less than a position that is not whole lies from one that is. */
    private static final int GUARD = 1 << 8;

    private static final long EYE = 1L << REACH;
    private static final long WHOLE_ROW = Long.MAX_VALUE;

    /** By {@code 64 * depth + bit}: the lowest slope that passes a gap whose first tile is there. */
    private static final int[] LOWEST_SLOPES = new int[(REACH + 1) * Long.SIZE];

    /** Likewise, the bit of the first centre that a ray through that gap can reach, which may be a wall's. */
    private static final byte[] FIRST_CENTRES = new byte[LOWEST_SLOPES.length];

    /** Room for the beams of one row. A shadow at least a tile wide lies between any two, so there are at most 64. */
    private static final int HALF = 256;

    static {
        for (int depth = 1; depth <= REACH; depth++) {
            for (int column = -REACH; column <= REACH; column++) {
                // A shadow's edge passes a far corner on the side that faces the middle, and else a near one.
                int rows = 2 * depth + (column > 0 ? -1 : 1);
                int centre = column > 0 ? ((2 * column - 1) * depth + rows - 1) / rows : column - 1;
                LOWEST_SLOPES[depth * Long.SIZE + REACH + column] = (2 * column - 1) * ONE / rows;
                FIRST_CENTRES[depth * Long.SIZE + REACH + column] = (byte) Math.max(0, Math.min(63, REACH + centre));
            }
        }
    }

    private final BitPlane plane;
    private final boolean lightsWallFaces;
    private final BitWindow lit;

    /** The lowest and the highest slope of each beam. Rows of even and of odd depth take turns in its two halves. */
    private final int[] beams = new int[2 * HALF];

    private int beamsEnd;

    NarrowSweep(BitPlane plane, boolean lightsWallFaces, BitWindow lit) {
        this.plane = plane;
        this.lightsWallFaces = lightsWallFaces;
        this.lit = lit;
    }

    /** Lights the tiles of a window inside the plane that are within a radius of the eye. */
    void cast(int column, int row, int left, int top, int radius) {
        int firstBit = left - column + REACH;
        long window = Bits.upTo(lit.width - 1) << firstBit;
        long eyeRowWalls = plane.word(column - REACH, row) & ~EYE;
        int first = Long.SIZE - Long.numberOfLeadingZeros((eyeRowWalls | ~window) & (EYE - 1));
        int last = Long.numberOfTrailingZeros((eyeRowWalls | ~window) & -EYE) - 1;
        lit.set(row - top, (Bits.span(first - 1, last + 1) & window) >>> firstBit);
        for (int step = -1; step <= 1; step += 2) {
            beams[HALF] = (2 * (first - REACH) - 1) * ONE;
            beams[HALF + 1] = (2 * (last - REACH) + 1) * ONE;
            beamsEnd = HALF + 2;
            long wallsBefore = eyeRowWalls;
            int lastDepth = step < 0 ? row - top : top + lit.height - 1 - row;
            for (int depth = 1; depth <= lastDepth && beamsEnd != startOf(depth); depth++) {
                long walls = plane.word(column - REACH, row + depth * step);
                int reach = Math.min(REACH, Discs.reach(radius, depth));
                long inRange = window & Bits.from(REACH - reach) & Bits.upTo(REACH + reach);
                lit.set(row + depth * step - top, crossRow(depth, walls, wallsBefore, inRange) >>> firstBit);
                wallsBefore = walls;
            }
        }
    }

    /** Takes the beams through a row, and returns the tiles that they light. */
    private long crossRow(int depth, long walls, long wallsBefore, long inRange) {
        // No ray enters a tile whose two neighbours towards the eye are walls, not even through the corner.
        long pinched = wallsBefore & (((walls << 1) & (-EYE << 1)) | ((walls >>> 1) & (EYE - 1)));
        long open = inRange & ~(walls | pinched);
        long straightIn = Bits.from(REACH - depth) & Bits.upTo(REACH + depth);
        int end = startOf(depth + 1);
        long centres = 0;
        long faces = 0;
        for (int beam = startOf(depth); beam != beamsEnd; beam += 2) {
            int low = beams[beam];
            int high = beams[beam + 1];
            int left = low * depth;
            int right = high * depth;
            long touched = touching(left - ((Math.abs(low) + ONE) >> 1), right + ((Math.abs(high) + ONE) >> 1));
            long reached = straightIn;
            for (long gaps = open & touched; gaps != 0; ) {
                long carried = Bits.carried(gaps);
                int firstAt = depth * Long.SIZE + Long.numberOfTrailingZeros(gaps);
                // The tables serve a gap's last tile too, by symmetry.
                int mirroredLastAt = depth * Long.SIZE + (2 * REACH + 1) - Long.numberOfTrailingZeros(carried);
                gaps &= carried;
                reached |= Bits.from(FIRST_CENTRES[firstAt]) & (WHOLE_ROW >>> FIRST_CENTRES[mirroredLastAt]);
                int nextLow = Math.max(low, LOWEST_SLOPES[firstAt]);
                int nextHigh = Math.min(high, -LOWEST_SLOPES[mirroredLastAt]);
                beams[end] = nextLow;
                beams[end + 1] = nextHigh;
                // The beam is kept only if it is not empty, without a branch.
                end += ((nextLow - nextHigh - 1) >> 31) & 2;
            }
            centres |= reached & between(left, right);
            if (lightsWallFaces) {
                faces |= touched & facesFrom(touching(left - ((low + ONE) >> 1), right - ((high - ONE) >> 1)), open);
            }
        }
        beamsEnd = end;
        return ((centres & ~pinched) | (faces & walls)) & inRange;
    }

    private static int startOf(int depth) {
        return (depth & 1) * HALF;
    }

    /** The tiles that a beam touches on a row's near border, and on each side the first beyond that is not open. */
    private static long facesFrom(long near, long open) {
        long entered = near & open;
        long toTheRight = open + entered;
        long toTheLeft = Long.MIN_VALUE >>> Long.numberOfLeadingZeros(~open & (near ^ (near - 1)));
        return near | toTheRight | toTheLeft;
    }

    /** As {@link #between}, for a range that is known to overlap the window. */
    private static long touching(int left, int right) {
        return Bits.from(Math.max(0, firstBitFrom(left))) & Bits.upTo(Math.min(2 * REACH, lastBitUpTo(right)));
    }

    /** The tiles whose centres lie from one position to another, both counted from the eye in fixed point. */
    private static long between(int left, int right) {
        int skippedLeft = Math.max(0, Math.min(63, firstBitFrom(left)));
        int skippedRight = Math.max(0, Math.min(63, 2 * REACH - lastBitUpTo(right)));
        return Bits.from(skippedLeft) & (WHOLE_ROW >>> skippedRight);
    }

    private static int firstBitFrom(int position) {
        return (position + ((REACH + 1) * ONE - GUARD)) >> FRACTION_BITS;
    }

    private static int lastBitUpTo(int position) {
        return (position + (REACH * ONE + GUARD)) >> FRACTION_BITS;
    }
}
