package io.github.tilebits.masks;

import io.github.tilebits.internal.bits.Bits;
import io.github.tilebits.internal.bits.Chunks;
import io.github.tilebits.internal.util.Require;
import io.github.tilebits.internal.util.UnionFind;
import io.github.tilebits.masks.internal.Canvas;
import io.github.tilebits.masks.internal.MaskRuns;
import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.internal.Backing;
import java.util.Arrays;

/**
 * The connected components of a mask's solid area, numbered from 0 by their first pixel: least y, then least x. This is
 * a snapshot: later edits do not change it, and any number of threads may read it.
 *
 * <p>A mask with more than 4,194,304 runs of solid pixels along its rows is refused.
 */
public final class Islands {
    private static final int NONE = -1;

    final MaskRuns runs;
    final int[] islandOfRun;

    /** With {@link #nextRun}, a linked list of each island's runs. */
    private final int[] firstRun;

    private final int[] nextRun;
    private final long[] areas;

    private Islands(BitmapMask mask, boolean diagonalsJoin) {
        runs = new MaskRuns(Backing.of(mask));
        islandOfRun = new int[runs.size];
        // Two-pass connected-component labelling of the runs.
        UnionFind.reset(islandOfRun, runs.size);
        runs.forEachTouch(diagonalsJoin, (upper, lower) -> UnionFind.union(islandOfRun, upper, lower));
        int count = UnionFind.numberSets(islandOfRun, runs.size);
        firstRun = new int[count];
        nextRun = new int[runs.size];
        areas = new long[count];
        Arrays.fill(firstRun, NONE);
        for (int run = runs.size - 1; run >= 0; run--) {
            int island = islandOfRun[run];
            nextRun[run] = firstRun[island];
            firstRun[island] = run;
            areas[island] += runs.end(run) - runs.start(run);
        }
    }

    /** The islands whose pixels are joined by their sides. */
    public static Islands of(BitmapMask mask) {
        return new Islands(mask, false);
    }

    /** The islands whose pixels are joined by their sides or their corners. */
    public static Islands joiningDiagonals(BitmapMask mask) {
        return new Islands(mask, true);
    }

    /** The number of islands. */
    public int size() {
        return areas.length;
    }

    /** The number of the island that holds a pixel, or -1 if the pixel is empty. */
    public int indexAt(int x, int y) {
        int run = runs.firstFrom(x, y);
        return run < runs.size && runs.y(run) == y && runs.start(run) <= x ? islandOfRun[run] : NONE;
    }

    /** The number of pixels in an island. */
    public long area(int index) {
        Require.index(index, size(), "islands");
        return areas[index];
    }

    /** A new mask of one island, in tight bounds. Its pixels keep their coordinates, so it fits back at (0, 0). */
    public BitmapMask toMask(int index) {
        Require.index(index, size(), "islands");
        int minY = runs.y(firstRun[index]);
        int minX = Integer.MAX_VALUE;
        int endX = Integer.MIN_VALUE;
        int endY = minY;
        for (int run = firstRun[index]; run != NONE; run = nextRun[run]) {
            minX = Math.min(minX, runs.start(run));
            endX = Math.max(endX, runs.end(run));
            endY = runs.y(run) + 1;
        }
        Canvas canvas = new Canvas(minX, minY, endX - minX, endY - minY);
        for (int run = firstRun[index]; run != NONE; run = nextRun[run]) {
            canvas.cover(runs.start(run), runs.y(run), runs.end(run), runs.y(run) + 1L);
        }
        int rowsEnd = endY;
        return canvas.paint((left, top, rows) -> {
            for (int y = top; y < Math.min(top + Chunks.SIZE, rowsEnd); y++) {
                rows[y - top] = word(index, left, y);
            }
        });
    }

    private long word(int island, int left, int y) {
        long word = 0;
        int run = runs.firstFrom(left, y);
        for (; run < runs.size && runs.y(run) == y && runs.start(run) < left + Chunks.SIZE; run++) {
            if (islandOfRun[run] == island) {
                word |= Bits.span(runs.start(run) - left, runs.end(run) - 1 - left);
            }
        }
        return word;
    }
}
