package io.github.tilebits.sight;

import io.github.tilebits.internal.bits.Bits;
import io.github.tilebits.internal.bits.TileBits;
import io.github.tilebits.internal.util.Require;
import java.util.Arrays;

/**
 * Tests lines from one eye to up to 64 tiles at a time. {@link ClearBoxes} accepts most of the visible ones first, in a
 * pass without unpredictable branches. The undecided targets are the bits of one word.
 */
final strictfp class LineBatch {
    private static final int CAPACITY = Long.SIZE;

    /** Fewer targets than this do not pay for measuring the clear boxes beyond the eye's row. */
    private static final int FEW_TARGETS = 8;

    private final TileBits tiles;
    private final TileLine line;
    private final ClearBoxes boxes;
    private final int[] dxs = new int[CAPACITY];
    private final int[] dys = new int[CAPACITY];

    private int eyeX;
    private int eyeY;

    LineBatch(TileBits tiles, TileLine line) {
        this.tiles = tiles;
        this.line = line;
        boxes = new ClearBoxes(tiles.rows);
    }

    /** Returns how many targets are visible. Those within {@code reachY} rows of the eye are answered faster. */
    int find(int tileX, int tileY, int reachY, double[] xs, double[] ys, int count, boolean[] answers) {
        eyeX = tileX;
        eyeY = tileY;
        boxes.measure(tileX - tiles.minX, tileY - tiles.minY, count < FEW_TARGETS ? 0 : reachY);
        Arrays.fill(answers, 0, count, true);
        int seen = count;
        for (int first = 0; first < count; first += CAPACITY) {
            int size = Math.min(CAPACITY, count - first);
            setTargets(xs, ys, first, size);
            for (long hidden = findHidden(size); hidden != 0; hidden &= hidden - 1) {
                answers[first + Long.numberOfTrailingZeros(hidden)] = false;
                seen--;
            }
        }
        return seen;
    }

    /** Takes a range of a crowd's positions as the targets, or refuses one that is outside the world. */
    private void setTargets(double[] xs, double[] ys, int first, int count) {
        boolean xsInWorld = tiles.xAxis.offsetsOf(xs, first, count, eyeX, dxs);
        boolean ysInWorld = tiles.yAxis.offsetsOf(ys, first, count, eyeY, dys);
        if (!xsInWorld || !ysInWorld) {
            for (int i = first; i < first + count; i++) {
                Require.targetInWorld(xs, ys, i);
            }
        }
    }

    /** A bit for each of the first {@code count} targets, at least one, that is set if the eye does not see it. */
    private long findHidden(int count) {
        long undecided = Bits.upTo(count - 1);
        if (line instanceof ExactLine) {
            undecided &= ~inClearBoxes(count);
        }
        long hidden = 0;
        for (long rest = undecided; rest != 0; rest &= rest - 1) {
            int slot = Long.numberOfTrailingZeros(rest);
            hidden |= (line.isClear(eyeX, eyeY, eyeX + dxs[slot], eyeY + dys[slot]) ? 0L : 1L) << slot;
        }
        return hidden;
    }

    private long inClearBoxes(int count) {
        long found = 0;
        for (int slot = count - 1; slot >= 0; slot--) {
            found = (found << 1) | boxes.covers(dxs[slot], dys[slot]);
        }
        return found;
    }
}
