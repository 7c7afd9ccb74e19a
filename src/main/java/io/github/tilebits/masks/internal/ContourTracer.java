package io.github.tilebits.masks.internal;

import io.github.tilebits.internal.util.IntTable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/**
 * Contour tracing along the edges of pixels (crack following). It works on the run-length encoding, so unlike marching
 * squares it never visits the inside of a run. Each run has two vertical sides: side {@code 2 * run} at its first
 * pixel, walked towards smaller y, and side {@code 2 * run + 1} past its last, walked towards larger y.
 *
 * <p>Where two pixels of one island touch diagonally, the walk crosses from one to the other. That separates the two
 * empty pixels there into different rings, so that no ring touches itself.
 */
public final class ContourTracer {
    private static final int MAX_CORNERS = 1 << 20;

    private static final int NONE = -1;

    private final MaskRuns runs;
    private final int[] islandOfRun;

    /** For each side, the joined run of the row that it leads to, nearest to that side. */
    private final int[] runAhead;

    private final BitSet walked = new BitSet();
    private final IntTable corners = new IntTable(2);
    private int totalCorners;

    public ContourTracer(MaskRuns runs, int[] islandOfRun) {
        this.runs = runs;
        this.islandOfRun = islandOfRun;
        runAhead = new int[2 * runs.size()];
        Arrays.fill(runAhead, NONE);
        runs.forEachTouch(true, this::link);
    }

    /** For each island, its outer ring and then its holes. A ring is the corners x0, y0, x1, y1, … */
    public List<List<int[]>> traceAll() {
        List<List<int[]>> islands = new ArrayList<>();
        for (int side = 0; side < runAhead.length; side = walked.nextClearBit(side)) {
            int island = islandOfRun[side / 2];
            if (island == islands.size()) {
                islands.add(new ArrayList<int[]>(1));
            }
            islands.get(island).add(trace(side));
        }
        return islands;
    }

    private void link(int upper, int lower) {
        if (islandOfRun[upper] == islandOfRun[lower]) {
            runAhead[2 * upper + 1] = lower;
            if (runAhead[2 * lower] == NONE) {
                runAhead[2 * lower] = upper;
            }
        }
    }

    private int[] trace(int start) {
        corners.clear();
        for (int side = start; !walked.get(side); ) {
            walked.set(side);
            int next = sideAfter(side);
            if (x(next) != x(side)) {
                int y = runs.y(side / 2) + side % 2;
                addCorner(x(side), y);
                addCorner(x(next), y);
            }
            side = next;
        }
        return Arrays.copyOf(corners.values(), 2 * corners.size());
    }

    private int sideAfter(int side) {
        int run = side / 2;
        int ahead = runAhead[side];
        if (ahead == NONE) {
            return side ^ 1;
        }
        // If the run ahead also meets this run's neighbour in its row, the gap between the two ends here.
        if (side % 2 == 0) {
            return run > 0 && joined(ahead, run - 1) ? side - 1 : 2 * ahead;
        }
        return run + 1 < runs.size() && joined(run + 1, ahead) ? side + 1 : 2 * ahead + 1;
    }

    private boolean joined(int upper, int lower) {
        return islandOfRun[upper] == islandOfRun[lower] && runs.touch(upper, lower, true);
    }

    private int x(int side) {
        return side % 2 == 0 ? runs.start(side / 2) : runs.end(side / 2);
    }

    private void addCorner(int x, int y) {
        if (++totalCorners > MAX_CORNERS) {
            throw new IllegalArgumentException(
                    "mask must have at most " + MAX_CORNERS + " corners in its outlines, but has more: crop it");
        }
        corners.add(x, y);
    }
}
