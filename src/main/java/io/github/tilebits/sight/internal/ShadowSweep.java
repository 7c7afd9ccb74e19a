package io.github.tilebits.sight.internal;

import io.github.tilebits.internal.bits.BitPlane;
import io.github.tilebits.internal.util.Doubles;
import io.github.tilebits.internal.util.Ints;
import java.util.Arrays;

/**
 * Shadowcasts the two half planes above and below the eye, a row at a time. Unlike recursive shadowcasting, it has no
 * octants, so that every read and write runs along a row and covers up to 64 tiles.
 *
 * <p>Light is a set of beams, each a closed range of slopes in columns per row, since a grazing ray passes. A beam goes
 * on through each gap between the walls of a row, narrowed to that gap. Columns are counted from the eye here, and rows
 * as a depth away from it.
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

    private final BitPlane plane;
    private final boolean lightsWallFaces;
    private final BitWindow lit;

    private double[] beamStack = new double[128 * NUMBERS_PER_BEAM];
    private int stackTop;

    private int eyeColumn;
    private int eyeRow;
    private int rowStep;
    private int windowTop;
    private int firstColumn;
    private int lastColumn;

    /** The window's columns, stretched to the eye's. A ray that leaves them never comes back. */
    private int leftLimit;

    private int rightLimit;

    /**
     * Walls count as lit when light touches them if {@code lightsWallFaces}, and else when it would reach the centre.
     */
    ShadowSweep(BitPlane plane, boolean lightsWallFaces, BitWindow lit) {
        this.plane = plane;
        this.lightsWallFaces = lightsWallFaces;
        this.lit = lit;
    }

    /** Lights a window that lies inside the plane and is not empty. No wall may lie between it and the eye. */
    void cast(int column, int row, int left, int top) {
        eyeColumn = column;
        eyeRow = row;
        windowTop = top;
        firstColumn = left - column;
        lastColumn = firstColumn + lit.width - 1;
        leftLimit = Math.min(firstColumn, 0);
        rightLimit = Math.max(lastColumn, 0);
        int bottom = top + lit.height - 1;
        int leftWall = leftLimit - 1;
        int rightWall = rightLimit + 1;
        if (row >= top && row <= bottom) {
            leftWall = wallLeftOfEye();
            rightWall = nextWall(row, 1, rightLimit);
            light(row, leftWall, rightWall);
        }
        for (rowStep = -1; rowStep <= 1; rowStep += 2) {
            int firstDepth = rowStep > 0 ? top - row : row - bottom;
            pushBeam(2 * leftWall + 1, 2 * rightWall - 1, Math.max(1, firstDepth));
            followBeams(firstDepth + lit.height - 1);
        }
    }

    private void followBeams(int lastDepth) {
        while (stackTop > 0) {
            stackTop -= NUMBERS_PER_BEAM;
            follow(beamStack[stackTop], beamStack[stackTop + 1], (int) beamStack[stackTop + 2], lastDepth);
        }
    }

    /** Follows a beam outwards until it touches a wall or leaves the window. */
    private void follow(double low, double high, int firstDepth, int lastDepth) {
        double halfLow = Math.abs(low) / 2 + 0.5;
        double halfHigh = Math.abs(high) / 2 + 0.5;
        for (int depth = firstDepth; depth <= lastDepth; depth++) {
            int row = eyeRow + depth * rowStep;
            double left = low * depth;
            double right = high * depth;
            int from = ceil(left - halfLow);
            int to = floor(right + halfHigh);
            if (from > to) {
                return;
            }
            int wall = nextWall(row, from, to);
            if (wall <= to) {
                split(low, high, depth, from, wall, to);
                return;
            }
            light(row, ceil(left), floor(right));
        }
    }

    /** Passes a beam through the gaps of a row. It touches the columns {@code from} to {@code to}, and a wall. */
    private void split(double low, double high, int depth, int from, int firstWall, int to) {
        int row = eyeRow + depth * rowStep;
        int firstLitWall;
        int lastLitWall;
        if (lightsWallFaces) {
            firstLitWall = ceil(low * (depth - 0.5) - 0.5);
            lastLitWall = floor(high * (depth - 0.5) + 0.5);
        } else {
            // A line of up to 45 degrees enters its last tile straight from the row before.
            firstLitWall = Math.max(ceil(low * depth), low == -1 && isPinched(-depth, -1, row) ? 1 - depth : -depth);
            lastLitWall = Math.min(floor(high * depth), high == 1 && isPinched(depth, 1, row) ? depth - 1 : depth);
        }
        int gap = from;
        int wall = firstWall;
        while (true) {
            if (gap < wall && passGap(low, high, depth, gap, wall - 1) && lightsWallFaces) {
                firstLitWall = Math.min(firstLitWall, Math.max(gap - 1, from));
                lastLitWall = Math.max(lastLitWall, Math.min(wall, to));
            }
            gap = wall > to ? wall : nextOpen(row, wall, to);
            if (gap > to) {
                break;
            }
            wall = nextWall(row, gap, to);
        }
        lit.fillWhere(
                plane,
                eyeColumn + firstColumn,
                windowTop,
                row - windowTop,
                Math.max(firstLitWall, firstColumn) - firstColumn,
                Math.min(lastLitWall, lastColumn) - firstColumn);
    }

    /** Lights the centres in a run of open tiles, and pushes the light that passes it. Says whether any gets in. */
    private boolean passGap(double low, double high, int depth, int first, int last) {
        int row = eyeRow + depth * rowStep;
        // A shadow's edge passes a far corner on the side that faces the middle, and else a near one.
        double gapLow = (2.0 * first - 1) / (2 * depth + Ints.select(Ints.isLess(0, first), -1, 1));
        double gapHigh = (2.0 * last + 1) / (2 * depth + Ints.select(Ints.isLess(last, 0), -1, 1));
        if (gapLow >= high && first > 0 && (gapLow > high || isPinched(first, 1, row))) {
            return false;
        }
        if (gapHigh <= low && last < 0 && (gapHigh < low || isPinched(last, -1, row))) {
            return false;
        }
        double nextLow = gapLow > low ? gapLow : low;
        double nextHigh = gapHigh < high ? gapHigh : high;
        // A far corner lies beyond the row's centres, and so hides none of them.
        light(
                row,
                Math.max(first - 1, ceil((first > 0 ? nextLow : low) * depth)),
                Math.min(last + 1, floor((last < 0 ? nextHigh : high) * depth)));
        if (nextLow <= nextHigh) {
            pushBeam(nextLow, nextHigh, depth + 1);
        }
        return true;
    }

    /** Whether both tiles beside the corner are walls, where a ray towards one side enters a tile diagonally. */
    private boolean isPinched(int column, int side, int row) {
        return plane.get(eyeColumn + column, row - rowStep) && plane.get(eyeColumn + column - side, row);
    }

    /** The first wall of a row from one column to another, or {@code to + 1}. */
    private int nextWall(int row, int from, int to) {
        int last = Math.min(to, lastColumn);
        for (int column = Math.max(from, firstColumn); column <= last; column += Long.SIZE) {
            long walls = plane.wordInside(eyeColumn + column, row);
            int wall = column + Long.numberOfTrailingZeros(walls);
            if (wall > last) {
                break;
            }
            if (walls != 0) {
                return wall;
            }
        }
        return to + 1;
    }

    /** The first open tile after a wall, or any column past {@code to}. */
    private int nextOpen(int row, int wall, int to) {
        int column = wall;
        int walls;
        do {
            walls = Long.numberOfTrailingZeros(~plane.wordInside(eyeColumn + column, row));
            column += walls;
        } while (walls == Long.SIZE && column <= Math.min(to, lastColumn));
        return column;
    }

    /** The nearest wall to the left in the eye's own row, or the column before {@link #leftLimit}. */
    private int wallLeftOfEye() {
        for (int column = Math.min(-1, lastColumn); column >= firstColumn; column -= Long.SIZE) {
            long walls = plane.word(eyeColumn + column - (Long.SIZE - 1), eyeRow);
            if (walls != 0) {
                return Math.max(column - Long.numberOfLeadingZeros(walls), leftLimit - 1);
            }
        }
        return leftLimit - 1;
    }

    private void light(int row, int first, int last) {
        lit.fill(row - windowTop, Math.max(first, firstColumn) - firstColumn, Math.min(last, lastColumn) - firstColumn);
    }

    private void pushBeam(double low, double high, int depth) {
        if (stackTop == beamStack.length) {
            beamStack = Arrays.copyOf(beamStack, 2 * stackTop);
        }
        beamStack[stackTop] = low;
        beamStack[stackTop + 1] = high;
        beamStack[stackTop + 2] = depth;
        stackTop += NUMBERS_PER_BEAM;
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
