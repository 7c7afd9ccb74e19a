package io.github.tilebits.masks.internal;

import io.github.tilebits.internal.bits.Bits;
import io.github.tilebits.internal.bits.ChunkOps;
import io.github.tilebits.internal.bits.Chunks;
import io.github.tilebits.internal.bits.RunTable;
import java.util.Arrays;

/** A mask's run-length encoding: its solid pixels as maximal runs along the rows, numbered in reading order. */
public final class MaskRuns {
    /** Keeps the runs, and the tables that islands and outlines build on them, to about 128 MB. */
    private static final int MAX_RUNS = 1 << 22;

    public final int size;
    private final int[] ys;
    private final RunTable table;

    public MaskRuns(Chunks source) {
        size = count(source);
        ys = new int[size];
        table = new RunTable(size);
        long[] keys = chunkKeysInReadingOrder(source);
        for (int from = 0, to = 0; from < keys.length; from = to) {
            while (to < keys.length && chunkRow(keys[to]) == chunkRow(keys[from])) {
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
        return table.start(run);
    }

    /** The x just past a run's last pixel. */
    public int end(int run) {
        return table.end(run);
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
                count += Long.bitCount(rows[row] & ~Bits.window(before[row], rows[row], ChunkOps.LAST));
            }
            if (count > MAX_RUNS) {
                throw new IllegalArgumentException("mask must have at most " + MAX_RUNS
                        + " runs of solid pixels along its rows, but has more: crop it");
            }
        }
        return count;
    }

    /** The stored chunks, each as its row in the high half and its column in the low half. */
    private static long[] chunkKeysInReadingOrder(Chunks source) {
        int count = 0;
        for (int slot = source.firstSlot(); slot >= 0; slot = source.nextSlot(slot)) {
            count++;
        }
        long[] keys = new long[count];
        for (int slot = source.firstSlot(); slot >= 0; slot = source.nextSlot(slot)) {
            keys[--count] = ((long) source.row(slot) << 32) | source.column(slot);
        }
        Arrays.sort(keys);
        return keys;
    }

    private static int chunkRow(long key) {
        return (int) (key >> 32);
    }

    /** Adds the runs of one row of chunks. */
    private void readBand(Chunks source, long[] band) {
        int chunkRow = chunkRow(band[0]);
        long[][] chunks = new long[band.length][];
        for (int i = 0; i < band.length; i++) {
            chunks[i] = source.chunk((int) band[i], chunkRow);
        }
        for (int row = 0; row < Chunks.SIZE; row++) {
            int firstRun = table.size();
            table.startRow();
            for (int i = 0; i < band.length; i++) {
                table.addWord(chunks[i][row], source.minX + (int) band[i] * Chunks.SIZE);
            }
            Arrays.fill(ys, firstRun, table.size(), source.minY + chunkRow * Chunks.SIZE + row);
        }
    }

    /** Takes the numbers of two runs in neighbouring rows. */
    public interface TouchVisitor {
        void visit(int upper, int lower);
    }
}
