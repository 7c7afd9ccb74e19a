package io.github.tilebits.nav.internal.spine;

import io.github.tilebits.internal.util.Fixed8;
import io.github.tilebits.nav.internal.mesh.NavMesh;
import java.util.Arrays;

/**
 * A two-pass chamfer distance transform (Rosenfeld and Pfaltz, 1966; Borgefors, 1986) over a {@link SampleGrid}: the
 * samples at which a spine's nodes may stand, and how far each is from a wall.
 */
final strictfp class ClearanceField {
    final SampleGrid grid;
    final NavMesh mesh;

    /** About the distance to the nearest sample that is not open, in {@link Fixed8} units. */
    private final int[] clearances;

    ClearanceField(NavMesh mesh, SampleGrid grid) {
        this.mesh = mesh;
        this.grid = grid;
        int[] open = new int[grid.size()];
        grid.forEachOpenSpan(
                mesh,
                (row, first, last) ->
                        Arrays.fill(open, grid.sample(first, row), grid.sample(last, row) + 1, Integer.MAX_VALUE));
        clearances = open;
        // A pinch is a corner of a rect, so it can only be at the end of a span.
        grid.forEachOpenSpan(mesh, (row, first, last) -> {
            closeIfPinch(grid.sample(first, row));
            closeIfPinch(grid.sample(last, row));
        });
        for (int sample = 0; sample < open.length; sample++) {
            spreadClearance(sample, SampleGrid.DIRECTIONS / 2);
        }
        for (int sample = open.length - 1; sample >= 0; sample--) {
            spreadClearance(sample, 0);
        }
    }

    /**
     * A key that sorts by the 21 leading bits of a value of at least 0, and then by an index, which a cast to
     * {@code int} gives back.
     */
    static long sortKey(double value, int index) {
        return (Double.doubleToLongBits(value) & (-1L << Integer.SIZE)) | index;
    }

    boolean isOpen(int sample) {
        return sample >= 0 && clearances[sample] > 0;
    }

    double clearance(int sample) {
        return clearances[sample];
    }

    boolean canWalk(int from, int to) {
        return mesh.canWalk(grid.x(from), grid.y(from), grid.x(to), grid.y(to));
    }

    /** For two open neighbours. Only the rounded walls of a circle's mesh can poke in between open samples. */
    boolean canStep(int from, int to) {
        return (!mesh.body.round && !cutsCorner(from, to)) || canWalk(from, to);
    }

    /** Whether a line can be walked, and keeps at least half the smaller clearance of its ends. */
    boolean keepsClearance(int from, int to) {
        // Callers try many ends from one start, which may be in a rect with many portals to look through.
        if (!canWalk(to, from) || cutsCorner(from, to)) {
            return false;
        }
        int step = Math.min(grid.stepX, grid.stepY);
        double wanted = Math.min(clearances[from], clearances[to]) / 2.0;
        double length = grid.distance(from, to);
        for (double along = 0; along < length && wanted > step; ) {
            double spare = clearances[grid.between(from, to, along / length)] - wanted;
            if (spare < 0) {
                return false;
            }
            along += Math.max(step, spare);
        }
        return true;
    }

    /** Whether two open samples are diagonal neighbours with a wall beside the step between them. */
    boolean cutsCorner(int from, int to) {
        int sideways = to % grid.columns - from % grid.columns;
        boolean diagonal = Math.abs(sideways) == 1 && Math.abs(to - from - sideways) == grid.columns;
        return diagonal && !(isOpen(from + sideways) && isOpen(to - sideways));
    }

    /** The open samples by rising clearance, as sort keys. */
    long[] samplesByClearance() {
        int count = 0;
        for (int clearance : clearances) {
            count += clearance > 0 ? 1 : 0;
        }
        long[] keys = new long[count];
        for (int sample = 0; sample < clearances.length; sample++) {
            if (isOpen(sample)) {
                keys[--count] = sortKey(clearances[sample], sample);
            }
        }
        Arrays.sort(keys);
        return keys;
    }

    private void closeIfPinch(int sample) {
        if (!mesh.canStand(grid.x(sample), grid.y(sample))) {
            clearances[sample] = 0;
        }
    }

    private void spreadClearance(int sample, int firstDirection) {
        for (int way = firstDirection; way < firstDirection + SampleGrid.DIRECTIONS / 2 && isOpen(sample); way++) {
            int next = grid.neighbour(sample, way);
            double viaNext = (next < 0 ? 0 : clearances[next]) + grid.stepLength(way);
            clearances[sample] = (int) Math.min(clearances[sample], viaNext);
        }
    }
}
