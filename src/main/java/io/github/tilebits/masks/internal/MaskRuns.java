package io.github.tilebits.masks.internal;

import io.github.tilebits.internal.bits.Chunks;
import io.github.tilebits.internal.util.IntTable;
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
                for (int slot : slots.subList(from, to)) {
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

    /** Whether run {@code lower} lies in the row after run {@code upper}, and meets it. */
    boolean touch(int upper, int lower, boolean diagonalsJoin) {
        int overlap = Math.min(end(upper), end(lower)) - Math.max(start(upper), start(lower));
        return y(upper) + 1 == y(lower) && overlap >= (diagonalsJoin ? 0 : 1);
    }

    /** Visits the pairs of runs that {@link #touch}, in reading order. */
    public void forEachTouch(boolean diagonalsJoin, TouchVisitor visitor) {
        int firstAbove = 0;
        for (int lower = 0; lower < size(); lower++) {
            int above = y(lower) - 1;
            while (y(firstAbove) < above || (y(firstAbove) == above && end(firstAbove) < start(lower))) {
                firstAbove++;
            }
            for (int upper = firstAbove; y(upper) == above && start(upper) <= end(lower); upper++) {
                if (touch(upper, lower, diagonalsJoin)) {
                    visitor.visit(upper, lower);
                }
            }
        }
    }

    private void addWord(long word, int x, int y) {
        for (long rest = word; rest != 0; ) {
            // The carry clears the lowest run and sets the bit just past it.
            long carried = rest + Long.lowestOneBit(rest);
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

    /** Takes the numbers of two runs in neighbouring rows. */
    public interface TouchVisitor {
        void visit(int upper, int lower);
    }
}
