package io.github.tilebits.sight.internal;

import io.github.tilebits.internal.bits.TileBits;
import io.github.tilebits.internal.util.Doubles;
import java.util.Arrays;

/**
 * Shadowcasts each quadrant a row at a time. Unlike recursive shadowcasting, it has no octants, so that every read and
 * write runs along a row and covers up to 64 tiles.
 *
 * <p>Light is a set of beams, each a closed range of slopes in columns per row, since a grazing ray passes. A beam goes
 * on through each gap between the walls of a row, narrowed to that gap. Columns, and rows as a depth, are counted away
 * from the eye.
 *
 * <p>Slopes are {@code double}s and still exact. Each is one division of whole numbers below 2²⁵, so equal fractions
 * give equal values and unequal ones keep their order.
 */
final strictfp class ShadowSweep {
    /**
     * A ray's position on a row's middle or border is a whole number or at least 2⁻²⁶ from one, and within the world is
     * computed to within 2⁻²⁸. Adding this before rounding therefore always gives the true floor.
     */
    private static final double ROUNDING_GUARD = 0x1p-27;

    private static final int NUMBERS_PER_BEAM = 3;

    private final TileBits tiles;
    private final boolean lightsWallFaces;
    private final BitWindow lit;

    private double[] beamStack = new double[128 * NUMBERS_PER_BEAM];
    private int stackTop;

    private int eyeX;
    private int eyeY;
    private int signX;
    private int signY;

    /** The window's columns. A ray that has passed them never comes back. */
    private int firstColumn;

    private int lastColumn;

    /**
     * Walls count as lit when light touches them if {@code lightsWallFaces}, and else when it would reach the centre.
     */
    ShadowSweep(TileBits tiles, boolean lightsWallFaces, BitWindow lit) {
        this.tiles = tiles;
        this.lightsWallFaces = lightsWallFaces;
        this.lit = lit;
    }

    /** Lights one quadrant of a window that is not empty. No wall may lie between the window and the eye. */
    void cast(int tileX, int tileY, int towardsX, int towardsY) {
        eyeX = tileX;
        eyeY = tileY;
        signX = towardsX;
        signY = towardsY;
        firstColumn = signX > 0 ? lit.left - eyeX : eyeX - (lit.left + lit.width - 1);
        lastColumn = firstColumn + lit.width - 1;
        int firstDepth = signY > 0 ? lit.top - eyeY : eyeY - (lit.top + lit.height - 1);
        int wall = lastColumn + 1;
        if (lit.containsTile(lit.left, eyeY)) {
            wall = find(true, 0, 1, lastColumn);
            light(0, 0, wall);
        }
        push(0, 2 * wall - 1, Math.max(1, firstDepth));
        while (stackTop > 0) {
            stackTop -= NUMBERS_PER_BEAM;
            follow(
                    beamStack[stackTop],
                    beamStack[stackTop + 1],
                    (int) beamStack[stackTop + 2],
                    firstDepth + lit.height);
        }
    }

    /** Follows a beam outwards until it touches a wall or leaves the window. */
    private void follow(double low, double high, int firstDepth, int endDepth) {
        for (int depth = firstDepth; depth < endDepth; depth++) {
            int from = ceil(low * (depth - 0.5) - 0.5);
            int to = floor(high * (depth + 0.5) + 0.5);
            int wall = find(true, depth, from, to);
            if (from > to) {
                return;
            }
            if (wall <= to) {
                split(low, high, depth, from, wall, to);
                return;
            }
            light(depth, ceil(low * depth), floor(high * depth));
        }
    }

    /** Passes a beam through the gaps of a row, in which it touches the columns {@code from} to {@code to}. */
    private void split(double low, double high, int depth, int from, int firstWall, int to) {
        int lastInFront = floor(high * (depth - 0.5) + 0.5);
        // No ray enters a tile whose two neighbours towards the eye are walls, not even through the corner.
        boolean isPinched = lastInFront > firstWall && isWall(lastInFront, depth - 1) && isWall(lastInFront - 1, depth);
        int lastEntered = isPinched ? lastInFront - 1 : lastInFront;
        int lastCentre = floor(high * depth);
        // A line of up to 45 degrees enters its last tile straight from the row before.
        int firstLitWall = lightsWallFaces ? from : ceil(low * depth);
        int lastLitWall = lightsWallFaces ? to : Math.min(Math.min(lastCentre, lastEntered), depth);
        int gap = from;
        int wall = firstWall;
        while (gap <= lastEntered) {
            if (gap < wall) {
                double gapLow = (2.0 * gap - 1) / (2 * depth - 1);
                double gapHigh = (2.0 * wall - 1) / (2 * depth + 1);
                double nextLow = gapLow > low ? gapLow : low;
                light(depth, ceil(nextLow * depth), Math.min(lastCentre, wall));
                push(nextLow, gapHigh < high ? gapHigh : high, depth + 1);
            }
            if (wall > to) {
                return;
            }
            gap = Math.max(wall + 1, find(false, depth, wall, lastInFront));
            light(depth, Math.max(wall, firstLitWall), Math.min(gap - 1, lastLitWall));
            wall = gap > lastEntered ? gap : find(true, depth, gap, to);
        }
    }

    private boolean isWall(int column, int depth) {
        return tiles.isSolid(eyeX + signX * column, eyeY + signY * depth);
    }

    /** The first wall or open tile of a row from one column to another, or {@code to + 1}. */
    private int find(boolean isWall, int depth, int from, int to) {
        long flip = isWall ? 0 : -1;
        int row = eyeY + signY * depth - tiles.minY;
        int column = Math.max(from, firstColumn);
        // Only a word that is all skipped leads on to another.
        for (int skipped = Long.SIZE; skipped == Long.SIZE && column <= to; column += skipped) {
            int at = eyeX + signX * column - tiles.minX;
            if (signX > 0) {
                skipped = Long.numberOfTrailingZeros(tiles.rows.wordInside(at, row) ^ flip);
            } else {
                int start = Math.max(0, at - (Long.SIZE - 1));
                skipped = Long.numberOfLeadingZeros((tiles.rows.wordInside(start, row) << ~(at - start)) ^ flip);
            }
        }
        return Math.min(column, to + 1);
    }

    private void light(int depth, int from, int to) {
        int first = Math.max(from, firstColumn);
        int last = Math.min(to, lastColumn);
        if (first <= last) {
            int left = eyeX + (signX > 0 ? first : -last) - lit.left;
            lit.fill(eyeY + signY * depth - lit.top, left, left + last - first);
        }
    }

    private void push(double low, double high, int depth) {
        if (stackTop == beamStack.length) {
            beamStack = Arrays.copyOf(beamStack, 2 * stackTop);
        }
        beamStack[stackTop] = low;
        beamStack[stackTop + 1] = high;
        beamStack[stackTop + 2] = depth;
        stackTop += low <= high ? NUMBERS_PER_BEAM : 0;
    }

    /** The last column at or before a position, up to the window's last. */
    private int floor(double position) {
        return (int) Math.min(Doubles.round(position + (ROUNDING_GUARD - 0.5)), lastColumn);
    }

    /** The first column at or after a position, up to the one past the window. */
    private int ceil(double position) {
        return (int) Math.min(Doubles.round(position - (ROUNDING_GUARD - 0.5)), lastColumn + 1);
    }
}
