package io.github.tilebits.masks.internal;

import io.github.tilebits.internal.bits.Bits;
import io.github.tilebits.internal.bits.Chunks;
import java.util.Arrays;

/** A mask's run-length encoding: its solid pixels as maximal runs along the rows, numbered in reading order. */
public final class MaskRuns {
    /** Keeps the runs, and the tables that islands and outlines build on them, to about 128 MB. */
    private static final int MAX_RUNS = 1 << 22;

    public final int size;
    private final int[] ys;
    private final int[] starts;
    private final int[] ends;
    private int added;

    public MaskRuns(Chunks source) {
        size = count(source);
        ys = new int[size];
        starts = new int[size];
        ends = new int[size];
        long[] keys = source.keysInReadingOrder();
        for (int from = 0, to = 0; from < keys.length; from = to) {
            while (to < keys.length && keys[to] >> Integer.SIZE == keys[from] >> Integer.SIZE) {
                to++;
            }
            readBand(source, Arrays.copyOfRange(keys, from, to));
        }
    }

    public int y(int run) {
        return ys[run];
    }

    /** The x of a run's first pixel. */
    public int start(int run) {
        return starts[run];
    }

    /** The x just past a run's last pixel. */
    public int end(int run) {
        return ends[run];
    }

    /** The first run that holds the pixel or comes after it, else {@link #size}. */
    public int firstFrom(int x, int y) {
        int low = 0;
        int high = size;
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
        for (int lower = 0; lower < size; lower++) {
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

    private static int count(Chunks source) {
        int count = 0;
        for (int slot = source.firstSlot(); slot >= 0; slot = source.nextSlot(slot)) {
            long[] rows = source.rows(slot);
            long[] before = source.chunk(source.column(slot) - 1, source.row(slot));
            for (int row = 0; row < Chunks.SIZE; row++) {
                count += Long.bitCount(rows[row] & ~Bits.window(before[row], rows[row], Chunks.LAST));
            }
            if (count > MAX_RUNS) {
                throw new IllegalArgumentException("mask must have at most " + MAX_RUNS
                        + " runs of solid pixels along its rows, but has more: crop it");
            }
        }
        return count;
    }

    /** Adds the runs of one row of chunks. */
    private void readBand(Chunks source, long[] band) {
        int chunkRow = (int) (band[0] >> Integer.SIZE);
        long[][] chunks = new long[band.length][];
        for (int i = 0; i < band.length; i++) {
            chunks[i] = source.chunk((int) band[i], chunkRow);
        }
        for (int row = 0; row < Chunks.SIZE; row++) {
            int y = source.minY + chunkRow * Chunks.SIZE + row;
            for (int i = 0; i < band.length; i++) {
                addWord(chunks[i][row], source.minX + (int) band[i] * Chunks.SIZE, y);
            }
        }
    }

    private void addWord(long word, int x, int y) {
        for (long rest = word; rest != 0; ) {
            // The carry clears the lowest run and sets the bit just past it.
            long carried = rest + Long.lowestOneBit(rest);
            int start = x + Long.numberOfTrailingZeros(rest);
            if (added == 0 || ends[added - 1] != start || ys[added - 1] != y) {
                starts[added] = start;
                ys[added++] = y;
            }
            ends[added - 1] = x + Long.numberOfTrailingZeros(carried);
            rest &= carried;
        }
    }

    /** Takes the numbers of two runs in neighbouring rows. */
    public interface TouchVisitor {
        void visit(int upper, int lower);
    }
}
