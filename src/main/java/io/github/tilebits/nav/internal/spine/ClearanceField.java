package io.github.tilebits.nav.internal.spine;

import io.github.tilebits.internal.util.Fixed8;
import io.github.tilebits.internal.util.Scalars;
import io.github.tilebits.nav.internal.Segments;
import io.github.tilebits.nav.internal.mesh.NavMesh;

/**
 * How far each sample of a {@link SampleGrid} is from a wall, by a two-pass chamfer distance transform (Rosenfeld and
 * Pfaltz, 1966). Lengths are in {@link Fixed8} units.
 */
final strictfp class ClearanceField {
    final SampleGrid grid;
    final NavMesh mesh;

    /** Per sample, about the distance to the nearest at which no node may stand. */
    final int[] clearances;

    ClearanceField(NavMesh mesh, SampleGrid grid) {
        this.mesh = mesh;
        this.grid = grid;
        clearances = new int[grid.columns * grid.rows];
        grid.forEachOpenSpan(mesh, this::open);
        for (int sample = 0; sample < clearances.length; sample++) {
            spreadTo(sample, -1);
        }
        for (int sample = clearances.length - 1; sample >= 0; sample--) {
            spreadTo(sample, 1);
        }
    }

    /** That of the nearest sample. Between samples a body can pass where none is open, so it is never 0. */
    double at(double x, double y) {
        int clearance = atSample(grid.columnUpTo((long) x + grid.stepX / 2), grid.rowUpTo((long) y + grid.stepY / 2));
        return Math.max(clearance, Math.min(grid.stepX, grid.stepY) / 2.0);
    }

    /** The length of a line, with each part divided by its clearance. Infinite if it is blocked. */
    double cost(int x0, int y0, int x1, int y1) {
        if (!mesh.canWalk(x0, y0, x1, y1)) {
            return Double.POSITIVE_INFINITY;
        }
        double length = Scalars.length(x1 - x0, y1 - y0);
        double cost = 0;
        for (double along = 0; along < length; ) {
            double clearance = at(Segments.along(x0, x1, along / length), Segments.along(y0, y1, along / length));
            cost += Math.min(clearance / 2, length - along) / clearance;
            along += clearance / 2;
        }
        return cost;
    }

    private void open(int row, int first, int last) {
        for (int column = first; column <= last; column++) {
            // A pinch is a corner of a rect, so it can only be at the end of a span.
            boolean isOpen = (column > first && column < last) || mesh.canStand(grid.x(column), grid.y(row));
            clearances[row * grid.columns + column] = isOpen ? Integer.MAX_VALUE : 0;
        }
    }

    /** From the four neighbours that come before it, or after it. */
    private void spreadTo(int sample, int side) {
        int column = sample % grid.columns;
        int row = sample / grid.columns;
        int diagonal = Math.min(atSample(column - 1, row + side), atSample(column + 1, row + side));
        int straight = Math.min(atSample(column + side, row) + grid.stepX, atSample(column, row + side) + grid.stepY);
        double least = Math.min(straight, diagonal + Scalars.length(grid.stepX, grid.stepY));
        clearances[sample] = (int) Math.min(clearances[sample], least);
    }

    private int atSample(int column, int row) {
        boolean isInside = column >= 0 && column < grid.columns && row >= 0 && row < grid.rows;
        return isInside ? clearances[row * grid.columns + column] : 0;
    }
}
