package io.github.tilebits.nav.internal.spine;

import io.github.tilebits.internal.util.IntTable;
import io.github.tilebits.internal.util.Ints;
import io.github.tilebits.internal.util.Require;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/**
 * A greedy heuristic for the art gallery problem: chooses a few samples, the guards, that together see every open
 * sample. It prefers those far from walls, and does not promise the fewest.
 */
final strictfp class GuardPlacement {
    /** How many samples away a guard is sought and scored, which bounds the work of choosing one. */
    private static final int REACH_SAMPLES = 160;

    /**
     * Among many specks, a view splits into ever more beams that cover next to nothing. A guard covers only as far as
     * this many beams lead, so that its cost does not grow with the level.
     */
    private static final int MAX_BEAMS = 1 << 14;

    private static final int SECTORS = 8;

    private final ClearanceField field;
    private final SampleGrid grid;
    private final SampleVisibility sight;
    private final int reach;

    /** Per sample, how many guards see it. */
    private final int[] coverCounts;

    /** Per guard, how far it covers. */
    private final Map<Integer, Integer> ranges = new HashMap<>();

    private int count;

    GuardPlacement(ClearanceField field) {
        this.field = field;
        grid = field.grid;
        sight = new SampleVisibility(field.mesh, grid);
        reach = Ints.clamp((long) REACH_SAMPLES * Math.max(grid.stepX, grid.stepY), 0, SampleVisibility.UNLIMITED);
        coverCounts = new int[grid.size()];
    }

    /** Covers the widest places first, because their guards see into most of the narrow ones. */
    IntTable choose(int maxGuards) {
        IntTable chosen = new IntTable(1);
        long[] samples = field.samplesByClearance();
        for (int i = samples.length - 1; i >= 0; i--) {
            int sample = (int) samples[i];
            if (coverCounts[sample] == 0) {
                if (chosen.size() == maxGuards) {
                    throw Require.failure(
                            "the terrain of a generated spine",
                            "in sight of " + maxGuards + " nodes",
                            "more intricate");
                }
                int guard = bestGuardOn(sample);
                changeCoverCounts(guard, 1);
                chosen.add(guard);
            }
        }
        IntTable needed = new IntTable(1);
        for (int i = chosen.size() - 1; i >= 0; i--) {
            if (!removeIfRedundant(chosen.get(i))) {
                needed.add(chosen.get(i));
            }
        }
        return needed;
    }

    /** Adds a node that is there for its links. Its view can make a guard redundant, but is not worth many beams. */
    void addBend(int sample) {
        if (!ranges.containsKey(sample)) {
            ranges.put(sample, isViewCheap(sample, SampleVisibility.UNLIMITED) ? SampleVisibility.UNLIMITED : 0);
        }
        changeCoverCounts(sample, 1);
    }

    /** Removes a guard if others see all that it sees, and says whether it did. */
    boolean removeIfRedundant(int guard) {
        int range = rangeOf(guard);
        if (coverCounts[guard] == 1 || (range > reach && coversAlone(guard, reach)) || coversAlone(guard, range)) {
            return false;
        }
        changeCoverCounts(guard, -1);
        return true;
    }

    private boolean coversAlone(int guard, int within) {
        return countInSight(guard, within, 1) > 0;
    }

    private int rangeOf(int guard) {
        Integer known = ranges.get(guard);
        if (known != null) {
            return known;
        }
        int range = SampleVisibility.UNLIMITED;
        if (!isViewCheap(guard, range)) {
            range = reach;
            while (range < SampleVisibility.UNLIMITED / 2 && isViewCheap(guard, 2 * range)) {
                range *= 2;
            }
        }
        ranges.put(guard, range);
        return range;
    }

    private boolean isViewCheap(int eye, int range) {
        return sight.takesAtMost(MAX_BEAMS, grid.x(eye), grid.y(eye), range);
    }

    private int bestGuardOn(int target) {
        int best = target;
        double bestScore = 0;
        for (int candidate : widestPlacesAround(target)) {
            double score = candidate < 0 ? 0 : countInSight(candidate, reach, 0) * field.clearance(candidate);
            if (score > bestScore) {
                best = candidate;
                bestScore = score;
            }
        }
        return best;
    }

    /** Per sector of a sample's view, the sample with the most clearance, or -1. */
    private int[] widestPlacesAround(int target) {
        int[] widest = new int[SECTORS];
        Arrays.fill(widest, -1);
        int targetColumn = target % grid.columns;
        int targetRow = target / grid.columns;
        sweep(target, reach, (row, first, last) -> {
            for (int column = first; column <= last; column++) {
                int sample = grid.sample(column, row);
                int sector = sectorOf(column - targetColumn, row - targetRow);
                if (widest[sector] < 0 || field.clearance(sample) > field.clearance(widest[sector])) {
                    widest[sector] = sample;
                }
            }
        });
        return widest;
    }

    private void sweep(int sample, int reach, SampleGrid.SpanVisitor visitor) {
        sight.sweep(grid.x(sample), grid.y(sample), reach, visitor);
    }

    private static int sectorOf(int dx, int dy) {
        return (dx < 0 ? 4 : 0) + (dy < 0 ? 2 : 0) + (Math.abs(dx) < Math.abs(dy) ? 1 : 0);
    }

    /** How many open samples in sight are seen by exactly {@code coverCount} guards. */
    private int countInSight(int eye, int within, int coverCount) {
        count = 0;
        sweep(eye, within, (row, first, last) -> {
            for (int sample = grid.sample(first, row), end = grid.sample(last, row); sample <= end; sample++) {
                count += coverCounts[sample] == coverCount && field.isOpen(sample) ? 1 : 0;
            }
        });
        return count;
    }

    private void changeCoverCounts(int eye, int change) {
        sweep(eye, rangeOf(eye), (row, first, last) -> {
            for (int sample = grid.sample(first, row), end = grid.sample(last, row); sample <= end; sample++) {
                coverCounts[sample] += change;
            }
        });
    }
}
