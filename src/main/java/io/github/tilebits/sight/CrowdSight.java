package io.github.tilebits.sight;

import io.github.tilebits.internal.CellAxis;
import io.github.tilebits.internal.Require;
import io.github.tilebits.internal.TileBits;
import io.github.tilebits.internal.World;
import java.util.Arrays;

/**
 * Sight from one observer to many targets: a line to each, or one shadow sweep and a look-up each, whichever promises
 * to be quicker. The two give the same answers.
 */
final strictfp class CrowdSight {
    /** How many targets are looked at to guess how far the crowd spreads. Any beyond the guess get a line. */
    private static final int SAMPLES = 24;

    /** What a sweep costs, in lines: so many for each tile of its radius, and one for so many tiles of its window. */
    private static final int LINES_PER_RADIUS = 4;

    private static final int WINDOW_TILES_PER_LINE = 256;

    /** Adding this to a whole number below 2⁵¹ leaves that number in the low bits of the sum. */
    private static final double INTEGER_BIAS = 0x1.8p52;

    private final CellAxis xAxis;
    private final CellAxis yAxis;
    private final TileLine line;
    private final ShadowSweep sweep;

    /** Answers wait here, so that a bad target leaves the caller's array as it was. */
    private boolean[] answers = new boolean[0];

    private int[] indicesInRange = new int[0];
    private double[] xsInRange = new double[0];
    private double[] ysInRange = new double[0];

    CrowdSight(TileBits tiles, TileLine line) {
        xAxis = tiles.xAxis;
        yAxis = tiles.yAxis;
        this.line = line;
        sweep = new ShadowSweep(tiles, false);
    }

    int find(double x, double y, double[] xs, double[] ys, int count, boolean[] visible) {
        int seen = answer(x, y, xs, ys, count);
        System.arraycopy(answers, 0, visible, 0, count);
        return seen;
    }

    int findWithin(double x, double y, double range, double[] xs, double[] ys, int count, boolean[] visible) {
        if (indicesInRange.length < count) {
            indicesInRange = new int[2 * count];
            xsInRange = new double[2 * count];
            ysInRange = new double[2 * count];
        }
        int inRange = 0;
        for (int i = 0; i < count; i++) {
            requireTarget(xs, ys, i);
            double dx = xs[i] - x;
            double dy = ys[i] - y;
            indicesInRange[inRange] = i;
            xsInRange[inRange] = xs[i];
            ysInRange[inRange] = ys[i];
            inRange += dx * dx + dy * dy <= range * range ? 1 : 0;
        }
        int seen = answer(x, y, xsInRange, ysInRange, inRange);
        Arrays.fill(visible, 0, count, false);
        for (int i = 0; i < inRange; i++) {
            visible[indicesInRange[i]] = answers[i];
        }
        return seen;
    }

    private int answer(double x, double y, double[] xs, double[] ys, int count) {
        if (answers.length < count) {
            answers = new boolean[Math.max(2 * count, indicesInRange.length)];
        }
        int eyeX = xAxis.cellAt(x);
        int eyeY = yAxis.cellAt(y);
        if (line instanceof ExactLine && count > 4 * SAMPLES) {
            int radius = guessRadius(x, y, xs, ys, count);
            sweep.aim(eyeX, eyeY, radius);
            long reach = Math.max(sweep.width, sweep.height) / 2;
            if (count > LINES_PER_RADIUS * reach + sweep.width * sweep.height / WINDOW_TILES_PER_LINE) {
                return answerBySweep(eyeX, eyeY, xs, ys, count);
            }
        }
        int seen = 0;
        for (int i = 0; i < count; i++) {
            seen += answerByLine(eyeX, eyeY, xs, ys, i);
        }
        return seen;
    }

    private int guessRadius(double x, double y, double[] xs, double[] ys, int count) {
        int reachX = 0;
        int reachY = 0;
        for (int sample = 0; sample < SAMPLES; sample++) {
            int i = sample * (count / SAMPLES);
            reachX = Math.max(reachX, (int) Math.abs(xs[i] - x));
            reachY = Math.max(reachY, (int) Math.abs(ys[i] - y));
        }
        int radius = Math.min(Math.max(reachX / xAxis.cellSize, reachY / yAxis.cellSize), 2 * World.LIMIT);
        return radius + radius / 4 + 1;
    }

    private int answerBySweep(int eyeX, int eyeY, double[] xs, double[] ys, int count) {
        BitWindow lit = sweep.cast();
        int seen = 0;
        int next = lookUpWhileInWindow(lit, xs, ys, 0, count);
        while (next < count) {
            answerByLine(eyeX, eyeY, xs, ys, next);
            next = lookUpWhileInWindow(lit, xs, ys, next + 1, count);
        }
        for (int i = 0; i < count; i++) {
            seen += answers[i] ? 1 : 0;
        }
        return seen;
    }

    /**
     * Returns the first target that it could not answer. A loop with no call in it keeps all its values in registers.
     */
    private int lookUpWhileInWindow(BitWindow lit, double[] xs, double[] ys, int first, int count) {
        boolean[] results = answers;
        double left = (double) sweep.left * xAxis.cellSize;
        double top = (double) sweep.top * yAxis.cellSize;
        double right = left + (double) sweep.width * xAxis.cellSize;
        double bottom = top + (double) sweep.height * yAxis.cellSize;
        for (int i = first; i < count; i++) {
            double x = xs[i];
            double y = ys[i];
            if (!(x >= left && x < right && y >= top && y < bottom)) {
                return i;
            }
            results[i] = lit.bit(xAxis.cellsIn(wholePixels(left, x)), yAxis.cellsIn(wholePixels(top, y))) != 0;
        }
        return count;
    }

    /** {@code (int) (floor(to) - from)}, without the range checks that make a cast slow. */
    private static int wholePixels(double from, double to) {
        return (int) Double.doubleToRawLongBits(Math.floor(to) + (INTEGER_BIAS - from));
    }

    private int answerByLine(int eyeX, int eyeY, double[] xs, double[] ys, int i) {
        requireTarget(xs, ys, i);
        boolean clear = line.isClear(eyeX, eyeY, xAxis.cellAt(xs[i]), yAxis.cellAt(ys[i]));
        answers[i] = clear;
        return clear ? 1 : 0;
    }

    private static void requireTarget(double[] xs, double[] ys, int i) {
        if (!World.contains(xs[i])) {
            throw Require.outsideWorld("xs[" + i + "]", xs[i]);
        }
        if (!World.contains(ys[i])) {
            throw Require.outsideWorld("ys[" + i + "]", ys[i]);
        }
    }
}
