package io.github.tilebits.sight;

import io.github.tilebits.internal.bits.TileBits;
import io.github.tilebits.internal.util.CellAxis;
import io.github.tilebits.internal.util.Require;
import io.github.tilebits.internal.util.World;
import io.github.tilebits.sight.internal.BitWindow;
import io.github.tilebits.sight.internal.Shadowcaster;

/**
 * Sight from one observer to many targets. It tests a line to each, or shadowcasts once and reads a bit for each. The
 * two give the same answers.
 *
 * <p>A shadowcast holds until the observer changes tile or the grid is edited, and how soon that will be is unknown.
 * This is the ski rental problem, with its usual rule: cast once the lines from this tile cost as much as a cast.
 */
final strictfp class OneToManySight {
    /** The sampling stride for estimating the crowd's extent. Targets beyond the estimate get a line test. */
    private static final int TARGETS_PER_SAMPLE = 64;

    private static final int MIN_SAMPLES = 12;

    /** A window may take this many words and one per buffered answer, so the largest crowd fixes its memory. */
    private static final int BASE_WORDS = 1024;

    private final TileBits tiles;
    private final TileLine line;
    private final BitWindow lit = new BitWindow();
    private final Shadowcaster shadowcaster;
    private final WindowIndexer indexer;
    private final ClearBoxes boxes = new ClearBoxes();

    private int eyeX;
    private int eyeY;
    private long revision = -1;
    private int reachY;
    private boolean hasWindow;

    /** The targets that no window has answered since the last cast from this tile. */
    private long lines;

    /** Answers are buffered, so that an invalid target leaves the caller's array unchanged. */
    private boolean[] answers = new boolean[0];

    /** The number and the offset in tiles of each target that needs a line test. */
    private int[] undecided = new int[0];

    private int seen;

    OneToManySight(TileBits tiles, TileLine line) {
        this.tiles = tiles;
        this.line = line;
        shadowcaster = new Shadowcaster(tiles, false, lit);
        indexer = new WindowIndexer(tiles);
    }

    /** Grows the buffers to twice {@code count} if they are too small. */
    void reserve(int count) {
        if (answers.length < count) {
            answers = new boolean[2 * count];
            undecided = new int[3 * answers.length];
            indexer.reserve(answers.length);
            lit.reserve(BASE_WORDS + answers.length);
        }
    }

    int find(double x, double y, double[] xs, double[] ys, int count, boolean[] visible) {
        reserve(count);
        moveEye(tiles.xAxis.cellAt(x), tiles.yAxis.cellAt(y));
        if (line instanceof ExactLine && (!hasWindow || lines > costInLines())) {
            castIfCheaper(x, y, xs, ys, count);
            // A few targets do not pay for measuring many rows.
            boxes.measure(tiles.rows, eyeX - tiles.minX, eyeY - tiles.minY, hasWindow ? 0 : Math.min(reachY, count));
        }
        if (hasWindow) {
            indexer.locate(xs, ys, count, lit);
        }
        seen = 0;
        int end = findUndecided(xs, ys, count);
        for (int i = 0; i < end; i += 3) {
            boolean isClear = line.isClear(eyeX, eyeY, eyeX + undecided[i + 1], eyeY + undecided[i + 2]);
            answers[undecided[i]] = isClear;
            seen += isClear ? 1 : 0;
        }
        System.arraycopy(answers, 0, visible, 0, count);
        return seen;
    }

    private void moveEye(int tileX, int tileY) {
        if (tileX != eyeX || tileY != eyeY || revision != tiles.idLog.revision()) {
            eyeX = tileX;
            eyeY = tileY;
            revision = tiles.idLog.revision();
            hasWindow = false;
            lines = 0;
        }
    }

    private void castIfCheaper(double x, double y, double[] xs, double[] ys, int count) {
        reachY = estimateReach(y, ys, count, tiles.yAxis);
        lit.place(tiles, eyeX, eyeY, estimateReach(x, xs, count, tiles.xAxis), reachY);
        int words = lit.wordCount();
        hasWindow = words > 0 && words <= BASE_WORDS + answers.length && lines + count > costInLines();
        if (hasWindow) {
            shadowcaster.cast(eyeX, eyeY, Shadowcaster.MAX_RADIUS);
            lines = 0;
        }
    }

    /** About how many line tests take as long as a cast of the window. */
    private int costInLines() {
        return (lit.width + lit.height) / (lit.isWithin(eyeX, eyeY, Shadowcaster.FAST_REACH) ? 2 : 1);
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

    /** Answers from the window and the clear boxes, with no unpredictable branch. Returns where the rest end. */
    private int findUndecided(double[] xs, double[] ys, int count) {
        int end = 0;
        for (int i = readWhileInWindow(0, count); i < count; i = readWhileInWindow(i + 1, count)) {
            Require.targetInWorld(xs, ys, i);
            int dx = tiles.xAxis.cellAt(xs[i]) - eyeX;
            int dy = tiles.yAxis.cellAt(ys[i]) - eyeY;
            undecided[end] = i;
            undecided[end + 1] = dx;
            undecided[end + 2] = dy;
            int inBox = boxes.covers(dx, dy);
            end += 3 * (1 - inBox);
            answers[i] = true;
            seen += inBox;
            lines++;
        }
        return end;
    }

    /** Returns the first target that it could not answer. */
    private int readWhileInWindow(int first, int count) {
        if (!hasWindow) {
            return first;
        }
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
}
