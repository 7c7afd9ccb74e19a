package io.github.tilebits.sight;

import io.github.tilebits.internal.BitPlane;
import java.util.Arrays;

/**
 * Casts light from a tile's centre into the two quadrants above and below it in a plane, a row at a time.
 *
 * <p>Light is a set of beams, each a closed range of slopes in columns per row. A run of walls takes an open range out
 * of a beam, since a grazing ray passes. Columns are counted from the eye here, and rows as a depth away from it.
 *
 * <p>Slopes are {@code double}s and still exact. Each is one division of whole numbers below 2²⁵, so equal fractions
 * give equal values and unequal ones keep their order.
 */
final strictfp class QuadrantSweep {
    /**
     * A ray's position on a row's middle or border is a whole number or at least 2⁻²⁵ from one, and is computed to
     * within 2⁻²⁸. Adding this before rounding therefore always gives the true floor.
     */
    private static final double ROUNDING_GUARD = 0x1p-27;

    private static final int NUMBERS_PER_BEAM = 3;

    private final BitPlane plane;
    private final boolean lightsWallFaces;
    private final BitWindow lit = new BitWindow();

    private double[] waitingBeams = new double[64 * NUMBERS_PER_BEAM];
    private int waitingEnd;

    private int eyeColumn;
    private int eyeRow;
    private int rowStep;
    private int windowTop;
    private int firstColumn;
    private int lastColumn;

    /**
     * Walls count as lit when light touches them if {@code lightsWallFaces}, and else when it would reach the centre.
     */
    QuadrantSweep(BitPlane plane, boolean lightsWallFaces) {
        this.plane = plane;
        this.lightsWallFaces = lightsWallFaces;
    }

    /** Lights a window that lies inside the plane, and returns it. The eye's own row is left dark. */
    BitWindow cast(int column, int row, int left, int top, int width, int height) {
        lit.reset(width, height);
        eyeColumn = column;
        eyeRow = row;
        windowTop = top;
        firstColumn = left - column;
        lastColumn = firstColumn + width - 1;
        int bottom = top + height - 1;
        castQuadrant(1, top - row, bottom - row);
        castQuadrant(-1, row - bottom, row - top);
        return lit;
    }

    private void castQuadrant(int step, int firstDepth, int lastDepth) {
        rowStep = step;
        postpone(-1, 1, Math.max(1, firstDepth));
        while (waitingEnd > 0) {
            waitingEnd -= NUMBERS_PER_BEAM;
            int depth = (int) waitingBeams[waitingEnd + 2];
            follow(waitingBeams[waitingEnd], waitingBeams[waitingEnd + 1], depth, lastDepth);
        }
    }

    /** Carries a beam outwards until it meets a row with walls, which splits it. */
    private void follow(double low, double high, int firstDepth, int lastDepth) {
        for (int depth = firstDepth; depth <= lastDepth; depth++) {
            int row = eyeRow + depth * rowStep;
            int firstCentre = ceil(low * depth);
            int lastCentre = floor(high * depth);
            int from = Math.max(Math.max(firstCentre - 1, -depth), firstColumn);
            int to = Math.min(Math.min(lastCentre + 1, depth), lastColumn);
            int wall = nextWall(row, from, to);
            if (wall <= to) {
                // Only a diagonal ray meets a corner between a row's border and a centre in it.
                boolean firstPinched = firstCentre == -depth && isPinched(firstCentre + 1, -1, row);
                boolean lastPinched = lastCentre == depth && isPinched(lastCentre - 1, 1, row);
                light(row, firstPinched ? firstCentre + 1 : firstCentre, lastPinched ? lastCentre - 1 : lastCentre);
                split(low, high, depth, wall, to);
                return;
            }
            light(row, firstCentre, lastCentre);
        }
    }

    /** Takes the shadows of a row's walls out of a beam, and leaves what remains to go on from the next row. */
    private void split(double low, double high, int depth, int firstWall, int to) {
        int row = eyeRow + depth * rowStep;
        double near = 2 * depth - 1;
        double far = 2 * depth + 1;
        double rest = low;
        int first = firstWall;
        while (first <= to) {
            int last = plane.nextClear(row, eyeColumn + first, eyeColumn + to) - eyeColumn - 1;
            double shadowLow = (2 * first - 1) / (first > 0 ? far : near);
            double shadowHigh = (2 * last + 1) / (last < 0 ? far : near);
            if (lightsWallFaces) {
                lightFaces(low, high, depth, first, last);
            }
            if (shadowLow > rest || (shadowLow == rest && !(first <= 0 && isPinched(first, -1, row)))) {
                postpone(rest, shadowLow < high ? shadowLow : high, depth + 1);
            }
            if (shadowHigh > high || (shadowHigh == high && last >= 0 && isPinched(last, 1, row))) {
                return;
            }
            rest = shadowHigh > rest ? shadowHigh : rest;
            first = nextWall(row, last + 2, to);
        }
        postpone(rest, high, depth + 1);
    }

    /** Lights those walls of a run whose near face the beam touches, and the end whose side it reaches. */
    private void lightFaces(double low, double high, int depth, int first, int last) {
        int firstLit = ceil(low * (depth - 0.5) - 0.5);
        int lastLit = floor(high * (depth - 0.5) + 0.5);
        if (first > lastLit && first <= floor(high * (depth + 0.5) + 0.5)) {
            lastLit = first;
        }
        if (last < firstLit && last >= ceil(low * (depth + 0.5) - 0.5)) {
            firstLit = last;
        }
        light(eyeRow + depth * rowStep, Math.max(first, firstLit), Math.min(last, lastLit));
    }

    /** Whether a tile is a wall that touches another diagonally, one column to the given side and one row nearer. */
    private boolean isPinched(int column, int side, int row) {
        return plane.get(eyeColumn + column + side, row - rowStep) && plane.get(eyeColumn + column, row);
    }

    private int nextWall(int row, int from, int to) {
        return plane.nextSet(row, eyeColumn + from, eyeColumn + to) - eyeColumn;
    }

    private void light(int row, int first, int last) {
        lit.fill(row - windowTop, Math.max(first, firstColumn) - firstColumn, Math.min(last, lastColumn) - firstColumn);
    }

    private void postpone(double low, double high, int depth) {
        if (waitingEnd == waitingBeams.length) {
            waitingBeams = Arrays.copyOf(waitingBeams, 2 * waitingEnd);
        }
        waitingBeams[waitingEnd] = low;
        waitingBeams[waitingEnd + 1] = high;
        waitingBeams[waitingEnd + 2] = depth;
        waitingEnd += NUMBERS_PER_BEAM;
    }

    private static int floor(double position) {
        return (int) Math.floor(position + ROUNDING_GUARD);
    }

    private static int ceil(double position) {
        return (int) Math.ceil(position - ROUNDING_GUARD);
    }
}
