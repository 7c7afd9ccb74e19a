package io.github.tilebits.sight.internal;

import io.github.tilebits.internal.bits.BitPlane;
import io.github.tilebits.internal.bits.TileBits;
import io.github.tilebits.internal.util.Discs;
import io.github.tilebits.internal.util.Doubles;
import io.github.tilebits.internal.util.Ints;

/**
 * Symmetric shadowcasting: finds the tiles of a window that are visible from one tile's centre. Adam Milazzo's
 * "Roguelike Vision Algorithms" (2014) describes shadowcasting and its symmetric variants. Here walls are full squares,
 * an open tile is visible when its centre is, and light does not pass between walls that touch diagonally, so the
 * result agrees with the exact tile line.
 *
 * <p>It has no octants, so that every read and write runs along a row and covers up to 64 tiles. A beam goes on through
 * each gap between the walls of a row, narrowed to that gap. Columns are counted from the eye, rows as a depth away
 * from it, and slopes in columns per row.
 *
 * <p>Slopes are {@code double}s and still exact. Each is one division of whole numbers below 2²⁵, so equal fractions
 * give equal values and unequal ones keep their order.
 */
public final strictfp class Shadowcaster {
    /** A window that reaches no further than this from the eye is cast at least twice as fast. */
    public static final int FAST_REACH = NarrowSweep.REACH;

    /** No two tiles of the world are further apart, and its square is exact as a {@code double}. */
    public static final int MAX_RADIUS = 1 << 24;

    /**
     * A ray's position on a row's middle or border is a whole number or at least 2⁻²⁶ from one, and within the world is
     * computed to within 2⁻²⁸. Adding this before rounding therefore always gives the true floor.
     */
    private static final double ROUNDING_GUARD = 0x1p-27;

    private final TileBits tiles;
    private final BitPlane plane;
    private final boolean lightsWallFaces;
    private final BitWindow lit;
    private final NarrowSweep narrowSweep;
    private final Beams beams = new Beams();

    /** In the plane. */
    private int eyeColumn;

    private int eyeRow;
    private int topRow;
    private int rowStep;
    private int radius;

    /** The window's columns. */
    private int left;

    private int right;

    /** Those of the row in hand that are in the window and the circle, stretched to the eye's. */
    private int leftLimit;

    private int rightLimit;

    /**
     * Walls count as lit when light touches them if {@code lightsWallFaces}, and else when it would reach the centre.
     */
    public Shadowcaster(TileBits tiles, boolean lightsWallFaces, BitWindow lit) {
        this.tiles = tiles;
        this.lightsWallFaces = lightsWallFaces;
        this.lit = lit;
        plane = tiles.rows;
        narrowSweep = new NarrowSweep(plane, lightsWallFaces, lit);
    }

    /** Lights the window, which has been placed around the eye, as far as a radius that is at least its reach. */
    public void cast(int eyeX, int eyeY, int radiusTiles) {
        eyeColumn = eyeX - tiles.minX;
        eyeRow = eyeY - tiles.minY;
        topRow = lit.top - tiles.minY;
        radius = radiusTiles;
        left = lit.left - eyeX;
        right = left + lit.width - 1;
        lit.clear();
        if (lit.isWithin(eyeX, eyeY, FAST_REACH)) {
            narrowSweep.cast(eyeColumn, eyeRow, eyeColumn + left, topRow, radius);
        } else if (lit.wordCount() > 0) {
            sweep(topRow - eyeRow, topRow - eyeRow + lit.height - 1);
        }
    }

    /** The window's rows are counted from the eye. If that is outside the grid, no wall lies on its way there. */
    private void sweep(int top, int bottom) {
        int leftWall = Math.min(left, 0) - 1;
        int rightWall = Math.max(right, 0) + 1;
        if (top <= 0 && bottom >= 0) {
            leftWall = wallLeftOfEye(leftWall);
            rightWall = nextWall(eyeRow, 1, rightWall - 1);
            light(eyeRow, leftWall, rightWall);
        }
        for (rowStep = -1; rowStep <= 1; rowStep += 2) {
            int firstDepth = rowStep > 0 ? top : -bottom;
            beams.push(2 * leftWall + 1, 2 * rightWall - 1, Math.max(1, firstDepth));
            while (beams.pop()) {
                follow(beams.low, beams.high, beams.depth, firstDepth + lit.height);
            }
        }
    }

    /** Follows a beam outwards until it touches a wall, or leaves the window or the circle, never to come back. */
    private void follow(double low, double high, int firstDepth, int endDepth) {
        double halfLow = Math.abs(low) / 2 + 0.5;
        double halfHigh = Math.abs(high) / 2 + 0.5;
        for (int depth = firstDepth; depth < endDepth; depth++) {
            int reach = Discs.reach(radius, depth);
            leftLimit = Math.max(Math.min(left, 0), -reach);
            rightLimit = Math.min(Math.max(right, 0), reach);
            int row = eyeRow + depth * rowStep;
            int from = ceil(low * depth - halfLow);
            int to = floor(high * depth + halfHigh);
            if (from > to) {
                return;
            }
            int wall = nextWall(row, from, to);
            if (wall <= to) {
                split(low, high, depth, from, wall, to);
                return;
            }
            light(row, ceil(low * depth), floor(high * depth));
        }
    }

    /** Passes a beam through the gaps of a row, in which it touches the columns {@code from} to {@code to}. */
    private void split(double low, double high, int depth, int from, int firstWall, int to) {
        int row = eyeRow + depth * rowStep;
        int firstLitWall;
        int lastLitWall;
        if (lightsWallFaces) {
            firstLitWall = ceil(low * (depth - 0.5) - 0.5);
            lastLitWall = floor(high * (depth - 0.5) + 0.5);
        } else {
            // A line of up to 45 degrees enters its last tile straight from the row before.
            firstLitWall = Math.max(ceil(low * depth), low == -1 && isPinched(-depth, row) ? 1 - depth : -depth);
            lastLitWall = Math.min(floor(high * depth), high == 1 && isPinched(depth, row) ? depth - 1 : depth);
        }
        int gap = from;
        int wall = firstWall;
        while (gap <= to) {
            if (gap < wall && passGap(low, high, depth, gap, wall - 1) && lightsWallFaces) {
                firstLitWall = Math.min(firstLitWall, Math.max(gap - 1, from));
                lastLitWall = Math.max(lastLitWall, Math.min(wall, to));
            }
            gap = wall > to ? wall : nextOpen(row, wall);
            wall = nextWall(row, gap, to);
        }
        lit.fillWalls(tiles, row - topRow, firstLitWall - left, lastLitWall - left);
    }

    /** Lights the centres in a run of open tiles, and pushes the light that passes it. Says whether any gets in. */
    private boolean passGap(double low, double high, int depth, int first, int last) {
        int row = eyeRow + depth * rowStep;
        // A shadow's edge passes a far corner on the side that faces the middle, and else a near one.
        double gapLow = (2.0 * first - 1) / (2 * depth + Ints.select(Ints.isLess(0, first), -1, 1));
        double gapHigh = (2.0 * last + 1) / (2 * depth + Ints.select(Ints.isLess(last, 0), -1, 1));
        if ((gapLow >= high && first > 0 && (gapLow > high || isPinched(first, row)))
                || (gapHigh <= low && last < 0 && (gapHigh < low || isPinched(last, row)))) {
            return false;
        }
        double nextLow = gapLow > low ? gapLow : low;
        double nextHigh = gapHigh < high ? gapHigh : high;
        // A far corner lies beyond the row's centres, and so hides none of them.
        light(
                row,
                Math.max(first - 1, ceil((first > 0 ? nextLow : low) * depth)),
                Math.min(last + 1, floor((last < 0 ? nextHigh : high) * depth)));
        beams.push(nextLow, nextHigh, depth + 1);
        return true;
    }

    /** No ray enters a tile whose two neighbours towards the eye are walls, not even through the corner. */
    private boolean isPinched(int column, int row) {
        return plane.get(eyeColumn + column, row - rowStep)
                && plane.get(eyeColumn + column - Integer.signum(column), row);
    }

    /** The first wall of a row from one column to another, or {@code to + 1}. */
    private int nextWall(int row, int from, int to) {
        for (int column = Math.max(from, left); column <= Math.min(to, right); column += Long.SIZE) {
            long walls = plane.wordInside(eyeColumn + column, row);
            if (walls != 0) {
                return Math.min(column + Long.numberOfTrailingZeros(walls), to + 1);
            }
        }
        return to + 1;
    }

    private int nextOpen(int row, int wall) {
        int column = wall;
        for (int walls = Long.SIZE; walls == Long.SIZE && column <= right; column += walls) {
            walls = Long.numberOfTrailingZeros(~plane.wordInside(eyeColumn + column, row));
        }
        return column;
    }

    private int wallLeftOfEye(int limit) {
        for (int column = Math.min(-1, right); column >= left; column -= Long.SIZE) {
            long walls = plane.word(eyeColumn + column - (Long.SIZE - 1), eyeRow);
            if (walls != 0) {
                return Math.max(column - Long.numberOfLeadingZeros(walls), limit);
            }
        }
        return limit;
    }

    private void light(int row, int first, int last) {
        lit.fill(row - topRow, first - left, last - left);
    }

    /** The last column at or before the position of a beam's right edge, up to {@link #rightLimit}. */
    private int floor(double position) {
        return (int) Math.min(Doubles.round(position + (ROUNDING_GUARD - 0.5)), rightLimit);
    }

    /** The first column at or after the position of a beam's left edge, from {@link #leftLimit} on. */
    private int ceil(double position) {
        return (int) Math.max(Doubles.round(position - (ROUNDING_GUARD - 0.5)), leftLimit);
    }
}
