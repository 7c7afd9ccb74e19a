package io.github.tilebits.masks;

import io.github.tilebits.internal.bits.ChangeLog;
import io.github.tilebits.internal.bits.MaskEditor;
import io.github.tilebits.internal.util.IntBox;
import io.github.tilebits.internal.util.Require;
import io.github.tilebits.internal.util.UnionFind;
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
        islandOfRun = runs.joinTouching(diagonalsJoin);
        int count = UnionFind.numberSets(islandOfRun, runs.size());
        firstRun = new int[count];
        nextRun = new int[runs.size()];
        areas = new long[count];
        Arrays.fill(firstRun, NONE);
        for (int run = runs.size() - 1; run >= 0; run--) {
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
        return run < runs.size() && runs.y(run) == y && runs.start(run) <= x ? islandOfRun[run] : NONE;
    }

    /** The number of pixels in an island. */
    public long area(int index) {
        Require.index(index, size(), "islands");
        return areas[index];
    }

    /** A new mask of one island, in tight bounds. Its pixels keep their coordinates, so it fits back at (0, 0). */
    public BitmapMask toMask(int index) {
        Require.index(index, size(), "islands");
        IntBox box = new IntBox();
        for (int run = firstRun[index]; run != NONE; run = nextRun[run]) {
            box.include(runs.start(run), runs.y(run), runs.end(run), runs.y(run) + 1);
        }
        BitmapMask mask = new BitmapMask(box.left, box.top, box.width(), box.height());
        MaskEditor editor = new MaskEditor(Backing.of(mask), new ChangeLog());
        for (int run = firstRun[index]; run != NONE; run = nextRun[run]) {
            editor.rectangle(runs.start(run), runs.y(run), runs.end(run) - runs.start(run), 1, true);
        }
        return mask;
    }
}
