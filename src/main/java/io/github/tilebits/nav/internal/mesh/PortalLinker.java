package io.github.tilebits.nav.internal.mesh;

import static io.github.tilebits.nav.internal.mesh.RectMesh.DOWN;
import static io.github.tilebits.nav.internal.mesh.RectMesh.LEFT;
import static io.github.tilebits.nav.internal.mesh.RectMesh.NONE;
import static io.github.tilebits.nav.internal.mesh.RectMesh.PORTAL_FIELDS;
import static io.github.tilebits.nav.internal.mesh.RectMesh.RIGHT;
import static io.github.tilebits.nav.internal.mesh.RectMesh.UP;

import io.github.tilebits.internal.util.IntTable;

/** Finds the portals and corners of new rects, and finds again those of the sides that face a new or a removed rect. */
final strictfp class PortalLinker {
    /** More portals than most repairs write. */
    private static final int HEADROOM = 256;

    /** The old rects whose portals the last call changed. They may repeat. */
    final IntTable relinked = new IntTable(1);

    private final RectMesh mesh;
    private final BandIndex bands;
    private final Corners corners;
    private final int minWidth;

    /** The rect and way of each side that faces a removed rect. */
    private final IntTable facing = new IntTable(2);

    /** The portals from this one on were found by the current call. */
    private int firstNew;

    private int abandonedPortals;

    PortalLinker(RectMesh mesh, BandIndex bands, Corners corners, boolean linksPoints) {
        this.mesh = mesh;
        this.bands = bands;
        this.corners = corners;
        minWidth = linksPoints ? 0 : 1;
    }

    /**
     * Takes rects out of use, and links new ones. The bands must be up to date. False if there are too many corners.
     */
    boolean relink(IntTable removed, IntTable made) {
        if (mesh.portals.size() + HEADROOM > mesh.portals.capacity() && abandonedPortals > mesh.portals.size() / 16) {
            closeGaps();
        }
        firstNew = mesh.portals.size();
        relinked.clear();
        facing.clear();
        for (int i = 0; i < removed.size(); i++) {
            remove(removed.get(i));
        }
        for (int i = 0; i < made.size(); i++) {
            linkSide(made.get(i), UP);
            linkSide(made.get(i), DOWN);
        }
        for (int portal = mesh.portals.size() - 1; portal >= firstNew; portal--) {
            relinkIfOld(mesh.neighbour(portal, UP), DOWN);
            relinkIfOld(mesh.neighbour(portal, DOWN), UP);
        }
        for (int i = 0; i < facing.size(); i++) {
            relinkIfOld(facing.get(i, 0), facing.get(i, 1));
        }
        return corners.findFrom(firstNew);
    }

    private void remove(int rect) {
        for (int way = UP; way <= DOWN; way++) {
            for (int portal = mesh.firstPortal(rect, way); portal < mesh.endPortal(rect, way); portal++) {
                facing.add(mesh.neighbour(portal, way), 1 - way);
            }
            unlink(rect, way);
        }
        mesh.removeRect(rect);
    }

    private void relinkIfOld(int rect, int way) {
        if (mesh.isInUse(rect) && mesh.endPortal(rect, way) <= firstNew) {
            unlink(rect, way);
            linkSide(rect, way);
            relinked.add(rect);
        }
    }

    private void unlink(int rect, int way) {
        for (int portal = mesh.firstPortal(rect, way); portal < mesh.endPortal(rect, way); portal++) {
            corners.release(mesh.corner(portal, LEFT));
            corners.release(mesh.corner(portal, RIGHT));
            abandonedPortals++;
        }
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
                mesh.portals.add(from, to, way == UP ? other : rect, way == UP ? rect : other);
            }
        }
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
