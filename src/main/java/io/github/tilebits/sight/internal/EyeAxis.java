package io.github.tilebits.sight.internal;

import io.github.tilebits.internal.util.Fixed8;
import io.github.tilebits.internal.util.Ints;

/** A terrain's columns or rows, numbered away from an eye, whose own is 0. Distances are in {@link Fixed8} units. */
final strictfp class EyeAxis {
    long eye;

    /** 1 if the numbers rise with the world's, else -1. */
    int sign;

    /** The numbers of those that are within the bounds and the range; none if first is above last. */
    int first;

    int last;

    final double cellsPerUnit;

    /** How far into its own cell the eye is. */
    long eyeDepth;

    private final long cellSize;
    private final int minCell;
    private final int maxCell;
    private int eyeCell;

    EyeAxis(int cellPixels, int minCell, int cells) {
        cellSize = (long) cellPixels * Fixed8.PER_PIXEL;
        cellsPerUnit = 1.0 / cellSize;
        this.minCell = minCell;
        maxCell = minCell + cells - 1;
    }

    /** An eye on a border is in the cell that it looks into. */
    void look(int newSign, double range) {
        sign = newSign;
        eyeCell = (int) Ints.floorDiv(sign > 0 ? eye : eye - 1, cellSize);
        eyeDepth = sign > 0 ? eye - (eyeCell * cellSize) : ((eyeCell + 1) * cellSize) - eye;
        first = Math.max(0, sign > 0 ? minCell - eyeCell : eyeCell - maxCell);
        last = Math.min((int) ((range + eyeDepth) * cellsPerUnit), sign > 0 ? maxCell - eyeCell : eyeCell - minCell);
    }

    int cell(int number) {
        return eyeCell + (sign * number);
    }

    /** The distance to where a cell begins, which is 0 for the eye's own. */
    long distanceTo(int number) {
        return Math.max(0, (number * cellSize) - eyeDepth);
    }
}
