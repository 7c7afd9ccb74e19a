package io.github.tilebits.nav.internal.spine;

import io.github.tilebits.internal.util.Fixed8;
import io.github.tilebits.internal.util.Ints;
import io.github.tilebits.nav.internal.mesh.NavMesh;
import io.github.tilebits.nav.internal.mesh.PortalBeams;
import io.github.tilebits.nav.internal.mesh.RectMesh;
import io.github.tilebits.nav.internal.spine.SampleGrid.SpanVisitor;

/** Finds the samples that {@link NavMesh#canWalk} reaches from a point, by following {@link PortalBeams}. */
public final class SampleVisibility {
    /** Further than any two points of a terrain are apart, in {@link Fixed8} units. */
    public static final int UNLIMITED = 1 << 30;

    private final NavMesh mesh;
    private final SampleGrid grid;
    private final PortalBeams beams;
    private int eyeX;
    private int eyeY;
    private int reach;

    public SampleVisibility(NavMesh mesh, SampleGrid grid) {
        this.mesh = mesh;
        this.grid = grid;
        beams = new PortalBeams(mesh);
    }

    /**
     * Visits once each sample in sight that is at most {@code reach} away along both axes. An eye in a wall sees
     * nothing.
     */
    public void sweep(int x, int y, int reach, SpanVisitor visitor) {
        int rect = setEye(x, y, reach);
        if (rect == RectMesh.NONE) {
            return;
        }
        visitLevelRow(rect, visitor);
        for (int way = RectMesh.UP; way <= RectMesh.DOWN; way++) {
            beams.start(rect, x, y, way);
            while (beams.next()) {
                visitBeam(way, visitor);
                followBeam(way);
            }
        }
    }

    /** Whether a {@link #sweep} would follow at most so many beams. Finding that out costs no more than those. */
    boolean takesAtMost(int maxBeams, int x, int y, int reach) {
        int rect = setEye(x, y, reach);
        int left = maxBeams;
        for (int way = RectMesh.UP; way <= RectMesh.DOWN && rect != RectMesh.NONE; way++) {
            beams.start(rect, x, y, way);
            while (beams.next()) {
                if (--left < 0) {
                    return false;
                }
                followBeam(way);
            }
        }
        return true;
    }

    private int setEye(int x, int y, int newReach) {
        eyeX = x;
        eyeY = y;
        reach = newReach;
        return mesh.rectAt(x, y);
    }

    private void visitLevelRow(int rect, SpanVisitor visitor) {
        int row = grid.firstRowFrom(eyeY);
        if (row != grid.lastRowUpTo(eyeY)) {
            return;
        }
        int first = lastInSight(rect, grid.firstColumnFrom(mesh.left(rect)), -1);
        int last = lastInSight(rect, grid.lastColumnUpTo(mesh.right(rect)), grid.columns);
        visitWithinReach(row, grid.columnX(first), grid.columnX(last), visitor);
    }

    /** Along a rect's top or bottom, sight may carry on past its ends. This bisects between two columns. */
    private int lastInSight(int rect, int seenColumn, int unseenColumn) {
        int seen = seenColumn;
        int unseen = unseenColumn;
        while (Math.abs(unseen - seen) > 1) {
            int middle = (seen + unseen) / 2;
            if (mesh.canWalk(rect, eyeX, eyeY, grid.columnX(middle), eyeY)) {
                seen = middle;
            } else {
                unseen = middle;
            }
        }
        return seen;
    }

    private void visitBeam(int way, SpanVisitor visitor) {
        int rect = beams.rect();
        boolean down = way == RectMesh.DOWN;
        long entry = Math.max(0, down ? mesh.top(rect) - eyeY : eyeY - mesh.bottom(rect));
        long exit = exitDepth(way);
        int lastRow = grid.lastRowUpTo(down ? eyeY + exit : eyeY - entry - 1);
        for (int row = grid.firstRowFrom(down ? eyeY + entry + 1 : eyeY - exit); row <= lastRow; row++) {
            long depth = Math.abs(grid.rowY(row) - eyeY);
            long left = eyeX + Ints.ceilDiv(beams.leftX() * depth, (long) beams.leftDepth());
            long right = eyeX + Ints.floorDiv(beams.rightX() * depth, (long) beams.rightDepth());
            visitWithinReach(row, Math.max(left, mesh.left(rect)), Math.min(right, mesh.right(rect)), visitor);
        }
    }

    private void followBeam(int way) {
        long farSide = farSideDepth(way);
        if (farSide < reach && !leavesBefore(farSide)) {
            beams.crossPortals(null);
        }
    }

    private long farSideDepth(int way) {
        return way == RectMesh.DOWN ? mesh.bottom(beams.rect()) - eyeY : eyeY - mesh.top(beams.rect());
    }

    /** The last depth at which any of the beam is within its rect and the reach. */
    private long exitDepth(int way) {
        long depth = Math.min(farSideDepth(way), reach);
        if (!leavesBefore(depth)) {
            return depth;
        }
        return beams.leftX() > 0
                ? roomToRight() * beams.leftDepth() / beams.leftX()
                : roomToLeft() * beams.rightDepth() / -beams.rightX();
    }

    /** Whether all of the beam goes out sideways before a depth. */
    private boolean leavesBefore(long depth) {
        return beams.leftX() > 0
                ? beams.leftX() * depth > roomToRight() * beams.leftDepth()
                : beams.rightX() < 0 && -beams.rightX() * depth > roomToLeft() * beams.rightDepth();
    }

    private long roomToRight() {
        return Math.min(mesh.right(beams.rect()) - eyeX, reach);
    }

    private long roomToLeft() {
        return Math.min(eyeX - mesh.left(beams.rect()), reach);
    }

    private void visitWithinReach(int row, long left, long right, SpanVisitor visitor) {
        grid.visitSpan(row, Math.max(left, (long) eyeX - reach), Math.min(right, (long) eyeX + reach), visitor);
    }
}
