package io.github.tilebits.masks.internal;

import io.github.tilebits.internal.bits.Bits;
import io.github.tilebits.internal.bits.Chunks;
import io.github.tilebits.internal.util.IntTable;
import io.github.tilebits.internal.util.UnionFind;
import java.util.List;

/** A mask's run-length encoding: its solid pixels as maximal runs along the rows, numbered in reading order. */
public final class MaskRuns {
    /** Keeps the runs, and the tables that islands and outlines build on them, to about 128 MB. */
    private static final int MAX_RUNS = 1 << 22;

    /** A run's y, the x of its first pixel, and the x just past its last. */
    private final IntTable runs = new IntTable(3);

    public MaskRuns(Chunks source) {
        List<Integer> slots = source.slotsInReadingOrder();
        for (int from = 0, to = 0; from < slots.size(); from = to) {
            while (to < slots.size() && source.row(slots.get(to)) == source.row(slots.get(from))) {
                to++;
            }
            for (int line = 0; line < Chunks.SIZE; line++) {
                for (int i = from; i < to; i++) {
                    int slot = slots.get(i);
                    addWord(source.rows(slot)[line], source.left(slot), source.top(slot) + line);
                }
            }
        }
    }

    public int size() {
        return runs.size();
    }

    public int y(int run) {
        return runs.get(run);
    }

    public int start(int run) {
        return runs.get(run, 1);
    }

    public int end(int run) {
        return runs.get(run, 2);
    }

    /** The first run that holds the pixel or comes after it, else {@link #size}. */
    public int firstFrom(int x, int y) {
        int low = 0;
        int high = size();
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (y(middle) < y || (y(middle) == y && end(middle) <= x)) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    /** Two-pass connected-component labelling: for {@link UnionFind}, the sets of runs that meet from row to row. */
    public int[] joinTouching(boolean diagonalsJoin) {
        int[] parents = new int[size()];
        UnionFind.reset(parents, size());
        int reach = diagonalsJoin ? 1 : 0;
        int firstAbove = 0;
        for (int lower = 0; lower < size(); lower++) {
            int above = y(lower) - 1;
            while (y(firstAbove) < above || (y(firstAbove) == above && end(firstAbove) + reach <= start(lower))) {
                firstAbove++;
            }
            for (int upper = firstAbove; y(upper) == above && start(upper) < end(lower) + reach; upper++) {
                UnionFind.union(parents, upper, lower);
            }
        }
        return parents;
    }

    private void addWord(long word, int x, int y) {
        for (long rest = word; rest != 0; ) {
            long carried = Bits.carried(rest);
            int start = x + Long.numberOfTrailingZeros(rest);
            if (size() == 0 || end(size() - 1) != start || y(size() - 1) != y) {
                if (runs.add(y, start) == MAX_RUNS) {
                    throw new IllegalArgumentException("mask must have at most " + MAX_RUNS
                            + " runs of solid pixels along its rows, but has more: crop it");
                }
            }
            runs.set(size() - 1, 2, x + Long.numberOfTrailingZeros(carried));
            rest &= carried;
        }
    }
}
