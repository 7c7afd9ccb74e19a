package io.github.tilebits.nav.internal.mesh;

import static io.github.tilebits.nav.internal.mesh.RectMesh.CORNER;
import static io.github.tilebits.nav.internal.mesh.RectMesh.DOWN;
import static io.github.tilebits.nav.internal.mesh.RectMesh.LEFT;
import static io.github.tilebits.nav.internal.mesh.RectMesh.LINE;
import static io.github.tilebits.nav.internal.mesh.RectMesh.NONE;
import static io.github.tilebits.nav.internal.mesh.RectMesh.PORTAL_FIELDS;
import static io.github.tilebits.nav.internal.mesh.RectMesh.RECT;
import static io.github.tilebits.nav.internal.mesh.RectMesh.RIGHT;
import static io.github.tilebits.nav.internal.mesh.RectMesh.UP;

import io.github.tilebits.internal.util.IntTable;

/** Finds the portals and corners of new rects, and finds again those of the sides that face a new or a removed rect. */
final strictfp class PortalLinker {
    /** The first and end portal of a side that waits to be linked. */
    private static final int WAITING = -2;

    /** More portals than most repairs write. */
    private static final int HEADROOM = 256;

    /** The corners that a repair removes still count while it links. */
    private static final int MAX_CORNERS_IN_REPAIR = Corners.MAX_CORNERS + (Corners.MAX_CORNERS >> 3);

    private final RectMesh mesh;
    private final BandIndex bands;
    private final IntTable portals;
    private final int minWidth;

    /** The rect and way of each side that faces a new or a removed rect. They may repeat. */
    private final IntTable neighbours = new IntTable(2);

    private int abandonedPortals;

    PortalLinker(RectMesh mesh, boolean linksPoints) {
        this.mesh = mesh;
        bands = mesh.bands;
        portals = mesh.portals;
        minWidth = linksPoints ? 0 : 1;
    }

    void reset() {
        neighbours.clear();
        abandonedPortals = 0;
    }

    /** Takes rects out of use. Their neighbours still point at them until {@link #link}. */
    void remove(IntTable rects) {
        if (portals.size() + HEADROOM > portals.capacity() && abandonedPortals > portals.size() / 16) {
            closeGaps();
        }
        for (int i = 0; i < rects.size(); i++) {
            int rect = rects.get(i);
            for (int way = UP; way <= DOWN; way++) {
                for (int portal = mesh.firstPortal(rect, way); portal < mesh.endPortal(rect, way); portal++) {
                    neighbours.add(portals.get(portal, RECT + way), 1 - way);
                }
                unlink(rect, way);
            }
            mesh.removeRect(rect);
        }
    }

    /** The new rects must be in the bands, and have no component yet. False if there are too many corners. */
    boolean link(IntTable made) {
        for (int i = 0; i < made.size(); i++) {
            if (mesh.corners.count() > MAX_CORNERS_IN_REPAIR) {
                return false;
            }
            for (int way = UP; way <= DOWN; way++) {
                linkNewSide(made.get(i), way);
            }
        }
        for (int i = 0; i < neighbours.size(); i++) {
            if (mesh.isInUse(neighbours.get(i, 0))) {
                unlink(neighbours.get(i, 0), neighbours.get(i, 1));
            }
        }
        for (int i = 0; i < neighbours.size(); i++) {
            if (mesh.firstPortal(neighbours.get(i, 0), neighbours.get(i, 1)) == WAITING) {
                linkSide(neighbours.get(i, 0), neighbours.get(i, 1));
            }
        }
        neighbours.clear();
        mesh.corners.removeReleased();
        return mesh.corners.count() <= Corners.MAX_CORNERS;
    }

    private void linkNewSide(int rect, int way) {
        linkSide(rect, way);
        for (int portal = mesh.firstPortal(rect, way); portal < mesh.endPortal(rect, way); portal++) {
            int neighbour = portals.get(portal, RECT + way);
            if (mesh.components.isLabelled(neighbour)) {
                neighbours.add(neighbour, 1 - way);
            }
        }
    }

    private void unlink(int rect, int way) {
        for (int portal = mesh.firstPortal(rect, way); portal < mesh.endPortal(rect, way); portal++) {
            mesh.corners.release(portals.get(portal, CORNER + LEFT));
            mesh.corners.release(portals.get(portal, CORNER + RIGHT));
            abandonedPortals++;
        }
        mesh.setPortals(rect, way, WAITING, WAITING);
    }

    private void linkSide(int rect, int way) {
        int first = portals.size();
        int band = bands.beyond(mesh.rects.get(rect, LINE + way), way);
        if (band != NONE) {
            int slits = way == UP ? band + 1 : band - 1;
            if (mesh.top(rect) < mesh.bottom(rect) && bands.hasNoHeight(slits)) {
                addPortals(rect, way, slits);
            }
            if (portals.size() == first) {
                addPortals(rect, way, band);
            }
        }
        mesh.setPortals(rect, way, first, portals.size());
    }

    private void addPortals(int rect, int way, int band) {
        int left = mesh.vertexX(rect, way, LEFT);
        int right = mesh.vertexX(rect, way, RIGHT);
        int y = mesh.rects.get(rect, LINE + way);
        for (int entry = bands.firstReaching(band, left); entry < bands.size(band); entry++) {
            int other = bands.rect(band, entry);
            if (mesh.sideX(other, LEFT, y) > right) {
                return;
            }
            int from = Math.max(left, mesh.innerX(other, LEFT, y));
            int to = Math.min(right, mesh.innerX(other, RIGHT, y));
            if (from + minWidth <= to) {
                addPortal(from, to, way == UP ? other : rect, way == UP ? rect : other);
            }
        }
    }

    private void addPortal(int left, int right, int upper, int lower) {
        int portal = portals.add(left, right);
        portals.set(portal, RECT + UP, upper);
        portals.set(portal, RECT + DOWN, lower);
        portals.set(portal, CORNER + LEFT, mesh.corners.acquire(upper, lower, LEFT));
        portals.set(portal, CORNER + RIGHT, mesh.corners.acquire(upper, lower, RIGHT));
    }

    /** A row of portals is in use if one of the two rects that its first portal names points back at it. */
    private void closeGaps() {
        int[] values = portals.values();
        int kept = 0;
        for (int portal = 0; portal < portals.size(); ) {
            int way = ownsRowAt(portal, UP) ? UP : DOWN;
            int count = 1;
            if (ownsRowAt(portal, way)) {
                int rect = portals.get(portal, RECT + 1 - way);
                count = mesh.endPortal(rect, way) - portal;
                System.arraycopy(values, portal * PORTAL_FIELDS, values, kept * PORTAL_FIELDS, count * PORTAL_FIELDS);
                mesh.setPortals(rect, way, kept, kept + count);
                kept += count;
            }
            portal += count;
        }
        portals.truncate(kept);
        abandonedPortals = 0;
    }

    private boolean ownsRowAt(int portal, int way) {
        int rect = portals.get(portal, RECT + 1 - way);
        return mesh.firstPortal(rect, way) == portal && mesh.endPortal(rect, way) > portal;
    }
}
