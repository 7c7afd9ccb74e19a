package io.github.tilebits.sight.internal;

import io.github.tilebits.internal.bits.Bits;
import io.github.tilebits.internal.bits.TileBits;
import io.github.tilebits.internal.util.CellAxis;
import io.github.tilebits.internal.util.Require;
import io.github.tilebits.internal.util.World;
import java.util.Arrays;

/**
 * Sight from one observer to many targets. It either tests a line to each, or shadowcasts once and reads a bit for
 * each, whichever a cost estimate says is faster. The two give the same answers.
 *
 * <p>A shadowcast is kept for as long as the observer stays on its tile and the grid is not edited, which is called a
 * stay here. The longer recent stays were, the fewer targets it takes to pay for one.
 */
public final strictfp class OneToManySight {
    /** The sampling stride for estimating the crowd's extent. Targets beyond the estimate get a line test. */
    private static final int TARGETS_PER_SAMPLE = 64;

    private static final int MIN_SAMPLES = 12;

    /** Fewer line tests than this pay neither for a shadowcast nor for measuring the clear boxes. */
    private static final int FEW_LINES = 8;

    /** The further cost of a shadowcast, in line tests: a term for its width plus height, and one for its words. */
    private static final double LINES_PER_SIDE_TILE = 1.2;

    private static final double LINES_PER_FAST_SIDE_TILE = 0.4;
    private static final double LINES_PER_WORD = 0.05;

    /** A window may take this many words and one per buffered answer, so the largest crowd fixes its memory. */
    private static final int BASE_WORDS = 1024;

    /** A longer stay counts as this many calls, so that it is soon forgotten when the observer starts to jump. */
    private static final int LONGEST_STAY = 32;

    private final TileBits tiles;
    private final TileLine line;
    private final Shadowcaster shadowcaster;
    private final WindowIndexer indexer;
    private final LineBatch batch;

    private int eyeX;
    private int eyeY;
    private long revision = -1;
    private int callsInStay;
    private double usualStay;

    /** How many more targets may miss the kept window before a new one is tried. Not positive if none is kept. */
    private int missesLeft;

    /** Answers are buffered, so that an invalid target leaves the caller's array unchanged. */
    private boolean[] answers = new boolean[0];

    private int seen;

    public OneToManySight(TileBits tiles, TileLine line) {
        this.tiles = tiles;
        this.line = line;
        shadowcaster = new Shadowcaster(tiles, false);
        indexer = new WindowIndexer(tiles);
        batch = new LineBatch(tiles, line);
    }

    /** Grows the buffers to twice {@code count} if they are too small. */
    void reserve(int count) {
        if (answers.length < count) {
            answers = new boolean[2 * count];
            indexer.reserve(answers.length);
            shadowcaster.lit.reserve(BASE_WORDS + answers.length);
        }
    }

    public int find(double x, double y, double[] xs, double[] ys, int count, boolean[] visible) {
        reserve(count);
        moveEye(tiles.xAxis.cellAt(x), tiles.yAxis.cellAt(y));
        seen = 0;
        if (missesLeft > 0) {
            answerFromWindow(xs, ys, count);
        } else {
            double linesAtStake = count * Math.max(usualStay, callsInStay);
            int reachY = linesAtStake < FEW_LINES ? 0 : estimateReach(y, ys, count, tiles.yAxis);
            boolean mayCast = linesAtStake >= FEW_LINES && line instanceof ExactLine;
            if (mayCast && castIfCheaper(estimateReach(x, xs, count, tiles.xAxis), reachY, linesAtStake)) {
                answerFromWindow(xs, ys, count);
            } else {
                batch.setEye(eyeX, eyeY, count < FEW_LINES ? 0 : reachY);
                answerByLines(xs, ys, count);
            }
        }
        System.arraycopy(answers, 0, visible, 0, count);
        return seen;
    }

    private void moveEye(int tileX, int tileY) {
        if (tileX != eyeX || tileY != eyeY || revision != tiles.idLog.revision()) {
            eyeX = tileX;
            eyeY = tileY;
            revision = tiles.idLog.revision();
            usualStay += (callsInStay - usualStay) / 4;
            callsInStay = 0;
            missesLeft = 0;
        }
        callsInStay = Math.min(callsInStay + 1, LONGEST_STAY);
    }

    /** Casts and keeps a window if that costs less than so many line tests, and says whether it did. */
    private boolean castIfCheaper(int reachX, int reachY, double lines) {
        shadowcaster.aim(eyeX, eyeY, reachX, reachY);
        int words = BitWindow.wordsFor(shadowcaster.width, shadowcaster.height);
        double perSideTile = shadowcaster.isFast() ? LINES_PER_FAST_SIDE_TILE : LINES_PER_SIDE_TILE;
        double cost = FEW_LINES + perSideTile * (shadowcaster.width + shadowcaster.height) + LINES_PER_WORD * words;
        if (words == 0 || words > BASE_WORDS + answers.length || cost >= lines) {
            return false;
        }
        shadowcaster.cast(Shadowcaster.NO_RADIUS);
        missesLeft = (int) cost;
        return true;
    }

    private static int estimateReach(double eye, double[] positions, int count, CellAxis axis) {
        int stride = Math.min(TARGETS_PER_SAMPLE, count / MIN_SAMPLES + 1);
        int pixels = 0;
        for (int i = 0; i < count; i += stride) {
            pixels = Math.max(pixels, (int) Math.abs(positions[i] - eye));
        }
        int reach = Math.min(pixels, 2 * World.LIMIT) / axis.cellSize;
        int withMargin = reach + reach / 4 + 3;
        return reach < Shadowcaster.FAST_REACH ? Math.min(withMargin, Shadowcaster.FAST_REACH) : withMargin;
    }

    private void answerFromWindow(double[] xs, double[] ys, int count) {
        indexer.locate(xs, ys, count, shadowcaster);
        for (int i = readWhileInWindow(0, count); i < count; i = readWhileInWindow(i + 1, count)) {
            Require.targetInWorld(xs, ys, i);
            answers[i] = line.isClear(eyeX, eyeY, tiles.xAxis.cellAt(xs[i]), tiles.yAxis.cellAt(ys[i]));
            seen += answers[i] ? 1 : 0;
            missesLeft--;
        }
    }

    /** Returns the first target that it could not answer. */
    private int readWhileInWindow(int first, int count) {
        BitWindow lit = shadowcaster.lit;
        boolean[] results = answers;
        int visible = 0;
        int i = first;
        for (; i < count; i++) {
            long index = indexer.indexOf(i);
            if (index >>> 31 != 0) {
                break;
            }
            int bit = lit.bit((int) index);
            results[i] = bit != 0;
            visible += bit;
        }
        seen += visible;
        return i;
    }

    private void answerByLines(double[] xs, double[] ys, int count) {
        Arrays.fill(answers, 0, count, true);
        for (int first = 0; first < count; first += LineBatch.CAPACITY) {
            int size = Math.min(LineBatch.CAPACITY, count - first);
            batch.setTargets(xs, ys, first, size);
            long visible = batch.findVisible(size);
            for (long hidden = ~visible & Bits.upTo(size - 1); hidden != 0; hidden &= hidden - 1) {
                answers[first + Long.numberOfTrailingZeros(hidden)] = false;
            }
            seen += Long.bitCount(visible);
        }
    }
}
