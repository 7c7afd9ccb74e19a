package io.github.tilebits.nav.internal.spine;

import static io.github.tilebits.nav.internal.mesh.RectMesh.NONE;

import io.github.tilebits.internal.util.IntMap;
import io.github.tilebits.internal.util.IntTable;
import io.github.tilebits.internal.util.Ints;
import io.github.tilebits.internal.util.Require;
import java.util.Arrays;

/**
 * A greedy heuristic for the art gallery problem: chooses a few samples, the guards, that together see every open
 * sample. It prefers those far from walls, and does not promise the fewest.
 */
final strictfp class GuardPlacement {
    private interface SampleAction {
        void visit(int sample);
    }

    private static final int MAX_GUARDS = 1 << 17;

    /** How many samples away a guard is sought and scored, which bounds the work of choosing one. */
    private static final int REACH_SAMPLES = 160;

    /** Among many specks, a view splits into ever more beams that cover next to nothing. So many lead out of reach. */
    private static final int MAX_BEAMS = 1 << 13;

    private static final int SECTORS = 8;

    /** The x and y of each guard. */
    final IntTable guards = new IntTable(2);

    /** Pairs of guards that see each other. */
    final IntTable pairs = new IntTable(2);

    private final SampleGrid grid;
    private final int[] clearances;
    private final SampleVisibility sight;
    private final int reach;

    /** Per sample, how many guards see it. */
    private final int[] coverCounts;

    /** Of the guards that it has chosen, it drops those that later ones have made needless. */
    GuardPlacement(ClearanceField field) {
        grid = field.grid;
        clearances = field.clearances;
        sight = new SampleVisibility(field.mesh, grid);
        reach = Ints.saturate((long) REACH_SAMPLES * Math.max(grid.stepX, grid.stepY));
        coverCounts = new int[clearances.length];
        IntTable chosen = coverAll();
        IntMap numbers = new IntMap();
        for (int i = chosen.size() - 1; i >= 0; i--) {
            int sample = chosen.get(i);
            cover(sample, -1);
            if (countUnseenFrom(sample, true) > 0) {
                cover(sample, 1);
                keep(sample, numbers);
            }
        }
    }

    /** Covers the widest places first, because their guards see into most of the narrow ones. */
    private IntTable coverAll() {
        long[] widestFirst = new long[clearances.length];
        for (int sample = 0; sample < clearances.length; sample++) {
            widestFirst[sample] = (long) -clearances[sample] << Integer.SIZE | sample;
        }
        Arrays.sort(widestFirst);
        IntTable chosen = new IntTable(1);
        for (long key : widestFirst) {
            if (isUnseen((int) key)) {
                cover(chosen.get(chosen.add(bestGuardOn((int) key))), 1);
            }
            if (chosen.size() > MAX_GUARDS) {
                throw Require.failure(
                        "the terrain of a generated spine", "in sight of " + MAX_GUARDS + " nodes", "more intricate");
            }
        }
        return chosen;
    }

    private boolean isUnseen(int sample) {
        return coverCounts[sample] == 0 && clearances[sample] > 0;
    }

    private void cover(int guard, int change) {
        sweep(guard, true, sample -> coverCounts[sample] += change);
    }

    /** @param numbers by sample, the guards that have been kept so far */
    private void keep(int sample, IntMap numbers) {
        int guard = guards.add(grid.x(sample % grid.columns), grid.y(sample / grid.columns));
        sweep(sample, true, seen -> {
            if (numbers.get(seen, NONE) != NONE) {
                pairs.add(numbers.get(seen, NONE), guard);
            }
        });
        numbers.put(sample, guard);
    }

    private int bestGuardOn(int target) {
        int best = target;
        double bestScore = 0;
        for (int candidate : widestPlacesAround(target)) {
            double score = (double) countUnseenFrom(candidate, false) * clearances[candidate];
            if (score > bestScore) {
                best = candidate;
                bestScore = score;
            }
        }
        return best;
    }

    /** Per sector of a sample's view, the sample with the most clearance. */
    private int[] widestPlacesAround(int target) {
        int[] widest = new int[SECTORS];
        Arrays.fill(widest, target);
        sweep(target, false, sample -> {
            int dx = sample % grid.columns - target % grid.columns;
            int dy = sample / grid.columns - target / grid.columns;
            int sector = (dx < 0 ? 4 : 0) + (dy < 0 ? 2 : 0) + (Math.abs(dx) < Math.abs(dy) ? 1 : 0);
            widest[sector] = clearances[sample] >= clearances[widest[sector]] ? sample : widest[sector];
        });
        return widest;
    }

    private int countUnseenFrom(int eye, boolean looksFar) {
        int[] count = {0};
        sweep(eye, looksFar, sample -> count[0] += isUnseen(sample) ? 1 : 0);
        return count[0];
    }

    /** Visits all that is in sight within reach. If it looks far, it visits some of that again, and more. */
    private void sweep(int eye, boolean looksFar, SampleAction visitor) {
        int x = grid.x(eye % grid.columns);
        int y = grid.y(eye / grid.columns);
        SampleGrid.SpanVisitor spans = (row, first, last) -> {
            for (int column = first; column <= last; column++) {
                visitor.visit(row * grid.columns + column);
            }
        };
        sight.sweep(x, y, reach, SampleVisibility.UNLIMITED, spans);
        if (looksFar) {
            sight.sweep(x, y, SampleVisibility.UNLIMITED, MAX_BEAMS, spans);
        }
    }
}
