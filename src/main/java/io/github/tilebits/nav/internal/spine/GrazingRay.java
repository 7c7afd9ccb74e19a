package io.github.tilebits.nav.internal.spine;

import static io.github.tilebits.nav.internal.mesh.RectMesh.DOWN;
import static io.github.tilebits.nav.internal.mesh.RectMesh.NONE;
import static io.github.tilebits.nav.internal.mesh.RectMesh.UP;

import io.github.tilebits.internal.util.Fixed8;
import io.github.tilebits.internal.util.IntTable;
import io.github.tilebits.nav.internal.Segments;
import io.github.tilebits.nav.internal.mesh.NavMesh;
import io.github.tilebits.nav.internal.mesh.RectMesh;
import io.github.tilebits.nav.internal.mesh.RouteEnds;

/**
 * Raycasts along a {@link NavMesh} that tolerate rounding, in {@link Fixed8} units.
 *
 * <p>A walker on a leg that grazes a corner stands between whole units, and rounding may put it on the blocked side. It
 * would then lose sight of its target and turn back, so a ray bends round a corner that it only just meets.
 */
final strictfp class GrazingRay {
    /** More than rounding moves a point, which is up to 0.71 units. */
    private static final double GRAZE_DISTANCE = 1.5;

    /** The x and y of the start, and of each corner that the last ray bent round. */
    final IntTable points = new IntTable(2);

    private final NavMesh mesh;
    private final RouteEnds ends;

    /** Where the ray goes on from. At the start that is not rounded, so a corner only gets nearer along a walk. */
    private double fromX;

    private double fromY;

    GrazingRay(NavMesh mesh, RouteEnds ends) {
        this.mesh = mesh;
        this.ends = ends;
    }

    /** Whether the start can walk to a point in a line that is straight but for its bends. */
    boolean reaches(int toX, int toY) {
        int rect = ends.start.rect;
        int x = ends.start.x;
        int y = ends.start.y;
        boolean isRounded = Math.abs(ends.clearX - x) <= 0.5 && Math.abs(ends.clearY - y) <= 0.5;
        fromX = isRounded ? ends.clearX : x;
        fromY = isRounded ? ends.clearY : y;
        points.clear();
        points.add(x, y);
        if (y == toY) {
            return mesh.canWalk(rect, x, y, toX, toY);
        }
        int way = toY > y ? DOWN : UP;
        for (int blocking; (blocking = mesh.blockingRect(rect, x, y, toX, toY)) != NONE; ) {
            int line = mesh.line(blocking, way);
            int end = Math.abs(line - y) < Math.abs(toY - y) ? grazedEnd(blocking, way, toX, toY) : NONE;
            if (end == NONE || !mesh.canWalk(rect, x, y, mesh.portalX(end / 2, end % 2), line)) {
                return false;
            }
            rect = mesh.neighbour(end / 2, way);
            x = mesh.portalX(end / 2, end % 2);
            y = line;
            fromX = x;
            fromY = y;
            points.add(x, y);
        }
        return true;
    }

    /** Twice the portal of a rect that the ray misses most narrowly, plus the side, or {@link RectMesh#NONE}. */
    private int grazedEnd(int rect, int way, int toX, int toY) {
        double least = GRAZE_DISTANCE;
        int nearest = NONE;
        for (int end = 2 * mesh.firstPortal(rect, way); end < 2 * mesh.endPortal(rect, way); end++) {
            double gap =
                    Segments.distance(mesh.portalX(end / 2, end % 2), mesh.line(rect, way), fromX, fromY, toX, toY);
            nearest = gap <= least ? end : nearest;
            least = Math.min(least, gap);
        }
        return nearest;
    }
}
