package io.github.tilebits.nav.internal.mesh;

import io.github.tilebits.internal.util.Fixed8;
import io.github.tilebits.internal.util.IntTable;

/**
 * Raycasts along a {@link NavMesh} that tolerate rounding, in {@link Fixed8} units.
 *
 * <p>A walker on a leg that grazes a corner stands between whole units, and rounding may put it on the blocked side. It
 * would then lose sight of its target and turn back, so {@link #reaches} bends round a corner within 1.5 units of the
 * line.
 */
public final strictfp class MeshRaycast {
    /** More than rounding moves a point, which is up to 0.71 units. */
    private static final double GRAZE_DISTANCE = 1.5;

    /** The x and y of each corner that the last successful {@link #reaches} bent round. */
    public final IntTable bends = new IntTable(2);

    private final NavMesh mesh;
    private int startRect;
    private int startX;
    private int startY;
    private double exactX;
    private double exactY;

    /** The portal that the last {@link #trace} narrowly missed, and the x of the end that it missed. */
    private int grazedPortal;

    private int grazedX;

    public MeshRaycast(NavMesh mesh) {
        this.mesh = mesh;
    }

    /** A corner's distance from the line is measured from the unrounded start, so it only shrinks along a walk. */
    public void startAt(int x, int y, double unroundedX, double unroundedY) {
        startRect = mesh.rectAt(x, y);
        startX = x;
        startY = y;
        boolean isSame = Math.abs(unroundedX - x) <= 0.5 && Math.abs(unroundedY - y) <= 0.5;
        exactX = isSame ? unroundedX : x;
        exactY = isSame ? unroundedY : y;
    }

    /** Whether the start can walk to a point in a line that is straight but for its {@link #bends}. */
    public boolean reaches(int toX, int toY) {
        bends.clear();
        int way = toY > startY ? RectMesh.DOWN : RectMesh.UP;
        int rect = startRect;
        int x = startX;
        int y = startY;
        while (!trace(rect, x, y, toX, toY)) {
            if (grazedPortal == RectMesh.NONE) {
                return false;
            }
            int cornerY = mesh.top(mesh.neighbour(grazedPortal, RectMesh.DOWN));
            if (!mesh.canWalk(rect, x, y, grazedX, cornerY)) {
                return false;
            }
            rect = mesh.neighbour(grazedPortal, way);
            x = grazedX;
            y = cornerY;
            bends.add(x, y);
        }
        return true;
    }

    /** {@link NavMesh#canWalk}, which also notes a portal that the line only just misses. */
    private boolean trace(int firstRect, int x0, int y0, int x1, int y1) {
        grazedPortal = RectMesh.NONE;
        if (y0 == y1) {
            return mesh.canWalk(firstRect, x0, y0, x1, y1);
        }
        int rect = mesh.blockingRect(firstRect, x0, y0, x1, y1);
        if (rect == RectMesh.NONE) {
            return true;
        }
        int way = y1 > y0 ? RectMesh.DOWN : RectMesh.UP;
        int line = mesh.line(rect, way);
        long toLine = Math.abs((long) line - y0);
        long depth = Math.abs((long) y1 - y0);
        if (toLine < depth) {
            int first = mesh.firstPortal(rect, way);
            int end = mesh.endPortal(rect, way);
            int portal = mesh.firstPortalNotLeftOf(first, end, x0, ((long) x1 - x0) * toLine, depth);
            if (portal > first) {
                noteIfGrazed(portal - 1, RectMesh.RIGHT, line, x1, y1);
            }
            if (portal < end) {
                noteIfGrazed(portal, RectMesh.LEFT, line, x1, y1);
            }
        }
        return false;
    }

    private void noteIfGrazed(int portal, int end, int cornerY, int toX, int toY) {
        int last = bends.size() - 1;
        double fromX = last < 0 ? exactX : bends.get(last, 0);
        double fromY = last < 0 ? exactY : bends.get(last, 1);
        int cornerX = mesh.portalX(portal, end);
        double dx = toX - fromX;
        double dy = toY - fromY;
        double cross = dx * (cornerY - fromY) - dy * (cornerX - fromX);
        if (cross * cross <= GRAZE_DISTANCE * GRAZE_DISTANCE * (dx * dx + dy * dy)
                && cornerX >= Math.min(fromX, toX) - GRAZE_DISTANCE
                && cornerX <= Math.max(fromX, toX) + GRAZE_DISTANCE) {
            grazedPortal = portal;
            grazedX = cornerX;
        }
    }
}
