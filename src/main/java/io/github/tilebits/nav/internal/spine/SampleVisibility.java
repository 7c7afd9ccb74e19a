package io.github.tilebits.nav.internal.spine;

import static io.github.tilebits.nav.internal.mesh.RectMesh.DOWN;
import static io.github.tilebits.nav.internal.mesh.RectMesh.LEFT;
import static io.github.tilebits.nav.internal.mesh.RectMesh.NONE;
import static io.github.tilebits.nav.internal.mesh.RectMesh.RIGHT;
import static io.github.tilebits.nav.internal.mesh.RectMesh.UP;

import io.github.tilebits.internal.util.Fixed8;
import io.github.tilebits.internal.util.Ints;
import io.github.tilebits.nav.internal.mesh.NavMesh;
import io.github.tilebits.nav.internal.mesh.PortalBeams;

/** Finds the samples that {@link NavMesh#canWalk} reaches from a point, by following {@link PortalBeams}. */
public final class SampleVisibility {
    /** Further than any two points of a terrain are apart, in {@link Fixed8} units, and more beams than a view has. */
    public static final int UNLIMITED = Integer.MAX_VALUE;

    private final NavMesh mesh;
    private final SampleGrid grid;
    private final PortalBeams beams;
    private int eyeX;
    private int eyeY;
    private long reach;

    public SampleVisibility(NavMesh mesh, SampleGrid grid) {
        this.mesh = mesh;
        this.grid = grid;
        beams = new PortalBeams(mesh);
    }

    /**
     * Visits the samples in sight that are within reach along both axes, as far as so many beams lead upwards and
     * downwards. An eye in a wall sees nothing.
     */
    public void sweep(int x, int y, int newReach, int maxBeams, SampleGrid.SpanVisitor visitor) {
        eyeX = x;
        eyeY = y;
        reach = newReach;
        int rect = mesh.rectAt(x, y);
        int row = grid.rowUpTo(y);
        if (rect != NONE && row >= 0 && grid.y(row) == y) {
            int first = lastInSight(grid.columnUpTo(x) + 1, -1);
            int last = lastInSight(grid.columnUpTo(x), grid.columns);
            visitWithinReach(row, grid.x(first), grid.x(last), visitor);
        }
        for (int way = UP; way <= DOWN && rect != NONE; way++) {
            beams.start(rect, x, y, way);
            for (int left = maxBeams; left > 0 && beams.next(); left--) {
                if (visitBeam(way, visitor)) {
                    beams.crossPortals(null);
                }
            }
        }
    }

    /** No beam holds the eye's own row, so this bisects it between two columns. */
    private int lastInSight(int seenColumn, int unseenColumn) {
        int seen = seenColumn;
        for (int unseen = unseenColumn; Math.abs(unseen - seen) > 1; ) {
            int middle = (seen + unseen) / 2;
            if (mesh.canWalk(eyeX, eyeY, grid.x(middle), eyeY)) {
                seen = middle;
            } else {
                unseen = middle;
            }
        }
        return seen;
    }

    /** Returns whether the beam may lead to more. */
    private boolean visitBeam(int way, SampleGrid.SpanVisitor visitor) {
        int rect = beams.rect;
        int step = way == DOWN ? 1 : -1;
        long entry = Math.max(0, step * ((long) mesh.line(rect, 1 - way) - eyeY));
        long exit = Math.min(reach, step * ((long) mesh.line(rect, way) - eyeY));
        int firstRow = way == DOWN ? grid.rowUpTo(eyeY + entry) + 1 : grid.rowUpTo(eyeY - entry - 1);
        for (int row = firstRow; row >= 0 && row < grid.rows && Math.abs(grid.y(row) - eyeY) <= exit; row += step) {
            int y = grid.y(row);
            long depth = Math.abs(y - eyeY);
            long left = Ints.ceilDiv(beams.leftX * depth, beams.leftDepth);
            long right = Ints.floorDiv(beams.rightX * depth, beams.rightDepth);
            if (left > Math.min(reach, mesh.right(rect) - eyeX) || -right > Math.min(reach, eyeX - mesh.left(rect))) {
                return false;
            }
            left = Math.max(eyeX + left, mesh.innerX(rect, LEFT, y));
            visitWithinReach(row, left, Math.min(eyeX + right, mesh.innerX(rect, RIGHT, y)), visitor);
        }
        return exit < reach;
    }

    private void visitWithinReach(int row, long left, long right, SampleGrid.SpanVisitor visitor) {
        grid.visitSpan(row, Math.max(left, eyeX - reach), Math.min(right, eyeX + reach), visitor);
    }
}
