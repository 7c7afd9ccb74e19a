package io.github.tilebits.nav.internal.mesh;

import static io.github.tilebits.nav.internal.mesh.RectMesh.CORNER;
import static io.github.tilebits.nav.internal.mesh.RectMesh.DOWN;
import static io.github.tilebits.nav.internal.mesh.RectMesh.LEFT;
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
    private final Corners corners;
    private final Components components;
    private final int minWidth;

    /** The rect and way of each side that faces a new or a removed rect. They may repeat. */
    final IntTable neighbours = new IntTable(2);

    private int abandonedPortals;

    PortalLinker(RectMesh mesh, BandIndex bands, Corners corners, Components components, boolean linksPoints) {
        this.mesh = mesh;
        this.bands = bands;
        this.corners = corners;
        this.components = components;

        minWidth = linksPoints ? 0 : 1;
    }

    void reset() {
        neighbours.clear();
        abandonedPortals = 0;
    }

    /** Takes rects out of use. Their neighbours still point at them until {@link #link}. */
    void remove(IntTable rects) {
        neighbours.clear();
        if (mesh.portals.size() + HEADROOM > mesh.portals.capacity() && abandonedPortals > mesh.portals.size() / 16) {
            closeGaps();
        }
        for (int i = 0; i < rects.size(); i++) {
            int rect = rects.get(i);
            for (int way = UP; way <= DOWN; way++) {
                for (int portal = mesh.firstPortal(rect, way); portal < mesh.endPortal(rect, way); portal++) {
                    neighbours.add(mesh.neighbour(portal, way), 1 - way);
                }
                unlink(rect, way);
            }
            mesh.removeRect(rect);
        }
    }

    /** The new rects must be in the bands, and have no component yet. False if there are too many corners. */
    boolean link(IntTable made) {
        for (int i = 0; i < made.size(); i++) {
            if (corners.count() > MAX_CORNERS_IN_REPAIR) {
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
        corners.removeReleased();
        return corners.count() <= Corners.MAX_CORNERS;
    }

    private void linkNewSide(int rect, int way) {
        linkSide(rect, way);
        for (int portal = mesh.firstPortal(rect, way); portal < mesh.endPortal(rect, way); portal++) {
            int neighbour = mesh.neighbour(portal, way);
            if (components.isLabelled(neighbour)) {
                neighbours.add(neighbour, 1 - way);
            }
        }
    }

    private void unlink(int rect, int way) {
        for (int portal = mesh.firstPortal(rect, way); portal < mesh.endPortal(rect, way); portal++) {
            corners.release(mesh.corner(portal, LEFT));
            corners.release(mesh.corner(portal, RIGHT));
            abandonedPortals++;
        }
        mesh.setPortals(rect, way, WAITING, WAITING);
    }

    private void linkSide(int rect, int way) {
        int first = mesh.portals.size();
        int band = bands.beyond(mesh.line(rect, way), way);
        if (band != NONE) {
            int slits = way == UP ? band + 1 : band - 1;
            if (mesh.top(rect) < mesh.bottom(rect) && bands.hasNoHeight(slits)) {
                addPortals(rect, way, slits);
            }
            if (mesh.portals.size() == first) {
                addPortals(rect, way, band);
            }
        }
        mesh.setPortals(rect, way, first, mesh.portals.size());
    }

    private void addPortals(int rect, int way, int band) {
        int left = mesh.vertexX(rect, way, LEFT);
        int right = mesh.vertexX(rect, way, RIGHT);
        int y = mesh.line(rect, way);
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
        int portal = mesh.portals.add(left, right);
        mesh.portals.set(portal, RECT + UP, upper);
        mesh.portals.set(portal, RECT + DOWN, lower);
        mesh.portals.set(portal, CORNER + LEFT, corners.acquire(upper, lower, LEFT));
        mesh.portals.set(portal, CORNER + RIGHT, corners.acquire(upper, lower, RIGHT));
    }

    /** A row of portals is in use if one of the two rects that its first portal names points back at it. */
    private void closeGaps() {
        int[] values = mesh.portals.values();
        int kept = 0;
        for (int portal = 0; portal < mesh.portals.size(); ) {
            int way = ownsRowAt(portal, UP) ? UP : DOWN;
            int count = 1;
            if (ownsRowAt(portal, way)) {
                int rect = mesh.neighbour(portal, 1 - way);
                count = mesh.endPortal(rect, way) - portal;
                System.arraycopy(values, portal * PORTAL_FIELDS, values, kept * PORTAL_FIELDS, count * PORTAL_FIELDS);
                mesh.setPortals(rect, way, kept, kept + count);
                kept += count;
            }
            portal += count;
        }
        mesh.portals.truncate(kept);
        abandonedPortals = 0;
    }

    private boolean ownsRowAt(int portal, int way) {
        int rect = mesh.neighbour(portal, 1 - way);
        return mesh.firstPortal(rect, way) == portal && mesh.endPortal(rect, way) > portal;
    }
}
