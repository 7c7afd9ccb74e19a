package io.github.tilebits.nav.internal.mesh;

import static io.github.tilebits.nav.internal.mesh.RectMesh.DOWN;
import static io.github.tilebits.nav.internal.mesh.RectMesh.LEFT;
import static io.github.tilebits.nav.internal.mesh.RectMesh.NONE;
import static io.github.tilebits.nav.internal.mesh.RectMesh.RIGHT;
import static io.github.tilebits.nav.internal.mesh.RectMesh.UP;

import io.github.tilebits.internal.util.IntBox;
import io.github.tilebits.internal.util.IntTable;

/**
 * Finds the corners in sight of a point, which are the ends of portals that lie inside its {@link PortalBeams}.
 *
 * <p>Straight sideways, only the nearer corners are found. Those further on are in sight of them.
 */
final class CornerScan {
    /** The result of the last scan. A corner may be listed twice. */
    final IntTable seen = new IntTable(1);

    /** Holds all that the last {@link #wedge} looked at, so only an edit there can change its result. */
    final IntBox scanned = new IntBox();

    /** How many rects all scans have crossed. */
    long work;

    private final NavMesh mesh;
    private final PortalBeams beams;

    CornerScan(NavMesh mesh) {
        this.mesh = mesh;
        beams = new PortalBeams(mesh);
    }

    void allAround(int x, int y) {
        int rect = mesh.rectAt(x, y);
        seen.clear();
        for (int way = UP; way <= DOWN; way++) {
            addLevelCorners(rect, way, x, y);
            beams.start(rect, x, y, way);
            while (beams.next()) {
                work++;
                beams.crossPortals(seen);
            }
        }
    }

    /** Looks from a corner into the upper or lower of the two wedges in which a line grazes it. */
    void wedge(int corner, int way) {
        Corners corners = mesh.corners;
        seen.clear();
        scanned.set(corners.x(corner), corners.y(corner), corners.x(corner), corners.y(corner));
        if (corners.wallY(corner) != 0) {
            addNextLevelCorners(corner, corners.isLevel(corner, way) ? corners.wallX(corner) : -corners.wallX(corner));
        }
        beams.startBeside(corner, way);
        while (beams.next()) {
            work++;
            beams.include(scanned);
            beams.crossPortals(seen);
        }
    }

    /** If a point is on a rect's top or bottom, adds the corners on that line of each rect that holds the point. */
    private void addLevelCorners(int firstRect, int way, int x, int y) {
        for (int rect = firstRect; y == mesh.line(rect, way); ) {
            addCornersOnSide(rect, way);
            int portal = mesh.portalAt(rect, way, x);
            if (portal == NONE) {
                return;
            }
            rect = mesh.neighbour(portal, way);
            addCornersOnSide(rect, 1 - way);
        }
    }

    private void addCornersOnSide(int rect, int way) {
        for (int portal = mesh.firstPortal(rect, way); portal < mesh.endPortal(rect, way); portal++) {
            PortalBeams.addCorner(seen, mesh.corner(portal, LEFT));
            PortalBeams.addCorner(seen, mesh.corner(portal, RIGHT));
        }
    }

    /** Adds the corners at the nearest place to one side that has any. There can be several only in an exact gap. */
    private void addNextLevelCorners(int corner, int sideways) {
        int x = mesh.corners.x(corner);
        int y = mesh.corners.y(corner);
        int nearest = Integer.MAX_VALUE;
        int wall = 0;
        for (int across = UP; across <= DOWN; across++) {
            int rect = mesh.corners.rect(corner, across);
            for (int way = UP; way <= DOWN; way++) {
                if (mesh.line(rect, way) == y) {
                    nearest = addIfNearest(rect, way, x, sideways, nearest);
                    wall = Math.max(wall, sideways * (mesh.vertexX(rect, way, sideways < 0 ? LEFT : RIGHT) - x));
                }
            }
        }
        int end = x + sideways * Math.min(nearest, wall);
        scanned.include(end, y, end, y);
    }

    /** Keeps only the nearest corners to one side of x, of those seen so far and those on a side of a rect. */
    private int addIfNearest(int rect, int way, int x, int sideways, int nearestSoFar) {
        int nearest = nearestSoFar;
        for (int end = 2 * mesh.firstPortal(rect, way); end < 2 * mesh.endPortal(rect, way); end++) {
            int distance = sideways * (mesh.portalX(end >> 1, end & 1) - x);
            int corner = mesh.corner(end >> 1, end & 1);
            if (corner != NONE && distance > 0 && distance <= nearest) {
                seen.truncate(distance < nearest ? 0 : seen.size());
                seen.add(corner);
                nearest = distance;
            }
        }
        return nearest;
    }
}
