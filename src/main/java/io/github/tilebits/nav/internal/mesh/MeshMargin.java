package io.github.tilebits.nav.internal.mesh;

import io.github.tilebits.internal.util.Doubles;
import io.github.tilebits.internal.util.Fixed8;
import io.github.tilebits.internal.util.IntMap;
import io.github.tilebits.internal.util.Scalars;

/**
 * The places where a body fits although its {@link NavMesh} leaves them out. The mesh rounds a body's size up, and
 * follows a circle only to within a pixel. Coordinates are in {@link Fixed8} units.
 *
 * <p>Each such place has one anchor: a point of the mesh that the body can slide to. That does not depend on where a
 * route leads, so a body can always go back the way that it came.
 */
public final strictfp class MeshMargin implements MeshPoint.RectFilter {
    private static final int STEP = 2 * Fixed8.PER_PIXEL;

    private static final int MAX_SLIVER_RECTS = 64;

    final ShapeCast shapeCast;

    /** Whether the margin is wide enough to hide one point of the mesh from another. */
    public final boolean isWide;

    private final NavMesh mesh;
    private final MeshPoint passed;

    /** Its keys are the queue of a flood fill. */
    private final IntMap flood = new IntMap();

    /** How far away an anchor may be if the nearest point of the mesh is rejected. */
    private final double reach;

    private double offMeshX;
    private double offMeshY;
    private boolean isInSliver;

    MeshMargin(NavMesh mesh) {
        passed = new MeshPoint(mesh);
        this.mesh = mesh;
        shapeCast = new ShapeCast(mesh.open, mesh.body);
        isWide = mesh.body.round;
        reach = 2.0 * (mesh.body.halfWidth + mesh.body.halfHeight + STEP);
    }

    /** Moves a point to the anchor of a place where the body fits. False if it has none. */
    boolean findAnchor(double x, double y, MeshPoint anchor) {
        offMeshX = x;
        offMeshY = y;
        int nearX = (int) Doubles.round(x);
        int nearY = (int) Doubles.round(y);
        if (!anchor.findNearest(nearX, nearY)) {
            return false;
        }
        isInSliver = anchor.isAt(nearX, nearY) && isSliver(anchor.rect);
        if (accepts(anchor.rect, anchor.x, anchor.y) || anchor.findNearestAccepted(nearX, nearY, reach, this)) {
            return true;
        }
        anchor.findNearest(nearX, nearY);
        return shapeCast.canSlide(x, y, anchor.x, anchor.y);
    }

    @Override
    public boolean accepts(int rect, int x, int y) {
        return !isSliver(rect)
                && shapeCast.canSlide(offMeshX, offMeshY, x, y)
                && !(isInSliver && crossesExactGap(x, y));
    }

    /**
     * Whether the way to a point leads between two walls that the body touches at once. Only one line does, so the rest
     * of a sliver could not follow, and a body that left by it could not come back.
     */
    private boolean crossesExactGap(int x, int y) {
        int acrossX = Math.abs(x - offMeshX) < 1 ? 1 : 0;
        int acrossY = Math.abs(y - offMeshY) < 1 ? 1 : 0;
        return acrossX != acrossY
                && !shapeCast.canSlide(offMeshX + acrossX, offMeshY + acrossY, x + acrossX, y + acrossY)
                && !shapeCast.canSlide(offMeshX - acrossX, offMeshY - acrossY, x - acrossX, y - acrossY);
    }

    /**
     * Whether a rect is in a sliver. Where a slanted gap narrows, a circle's steps break up into tiny components
     * between which the real circle can move.
     */
    boolean isSliver(int rect) {
        if (!isWide) {
            return false;
        }
        flood.clear();
        flood.put(rect, 0);
        int first = rect;
        int bottom = mesh.bottom(rect);
        for (int i = 0; i < flood.size(); i++) {
            int next = flood.key(i);
            boolean isLevel = mesh.top(next) == mesh.top(first);
            first = (isLevel ? mesh.left(next) < mesh.left(first) : mesh.top(next) < mesh.top(first)) ? next : first;
            bottom = Math.max(bottom, mesh.bottom(next));
            if (bottom - mesh.top(first) > 2 * STEP || flood.size() > MAX_SLIVER_RECTS) {
                return false;
            }
            for (int way = RectMesh.UP; way <= RectMesh.DOWN; way++) {
                for (int portal = mesh.firstPortal(next, way); portal < mesh.endPortal(next, way); portal++) {
                    flood.put(mesh.neighbour(portal, way), 0);
                }
            }
        }
        return mesh.right(first) - mesh.left(first) <= STEP;
    }

    /**
     * Whether the body can go straight from one place to another, and stays anchored to a component. Otherwise a walker
     * that replanned half way could be trapped behind a tight gap.
     */
    boolean canCross(double x0, double y0, double x1, double y1, int component) {
        if (!shapeCast.canSlide(x0, y0, x1, y1)) {
            return false;
        }
        double length = Scalars.length(x1 - x0, y1 - y0);
        double step = Math.max(STEP, Math.min(mesh.body.halfWidth, mesh.body.halfHeight));
        // Counted from the far end, so that the same places are tried as the walker goes on.
        for (double back = step; back < length; back += step) {
            if (!isAnchoredTo(component, x1 + (x0 - x1) * back / length, y1 + (y0 - y1) * back / length)) {
                return false;
            }
        }
        return true;
    }

    private boolean isAnchoredTo(int component, double x, double y) {
        int rect = mesh.rectAt((int) Doubles.round(x), (int) Doubles.round(y));
        return (rect != RectMesh.NONE && mesh.componentOf(rect) == component)
                || (findAnchor(x, y, passed) && mesh.componentOf(passed.rect) == component);
    }
}
