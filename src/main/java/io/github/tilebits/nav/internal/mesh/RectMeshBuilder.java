package io.github.tilebits.nav.internal.mesh;

import static io.github.tilebits.nav.internal.mesh.RectMesh.DOWN;
import static io.github.tilebits.nav.internal.mesh.RectMesh.LEFT;
import static io.github.tilebits.nav.internal.mesh.RectMesh.RIGHT;
import static io.github.tilebits.nav.internal.mesh.RectMesh.UP;

import io.github.tilebits.internal.bits.ChangeLog;
import io.github.tilebits.internal.util.Fixed8;
import io.github.tilebits.internal.util.IntBox;
import io.github.tilebits.internal.util.IntTable;
import io.github.tilebits.internal.util.Require;
import io.github.tilebits.terrain.Terrain;
import io.github.tilebits.terrain.internal.ChangeTracker;

/**
 * Builds a {@link RectMesh} and its indexes, and repairs them after an edit. A repair replaces the rects that touch a
 * window around the changed cells, and gives the very shapes that a new build would. A build is a repair of the mesh of
 * a terrain that is all solid.
 */
final strictfp class RectMeshBuilder {
    /** A repair holds the old rects beside the new ones, so past this many a new build needs less memory. */
    private static final int MAX_REPLACED = 1 << 14;

    final BandIndex bands;
    final Corners corners;
    final Components components;
    final ChangeLog log = new ChangeLog();

    private final RectMesh mesh;
    private final OpenRuns open;
    private final BodyShape body;
    private final RectSweep sweep;
    private final PortalLinker linker;
    private final IntTable removed = new IntTable(1);
    private final IntBox changed = new IntBox();
    private final IntBox window = new IntBox();

    RectMeshBuilder(RectMesh mesh, OpenRuns open, BodyShape body) {
        this.mesh = mesh;
        this.open = open;
        this.body = body;
        bands = new BandIndex(mesh);
        corners = new Corners(mesh);
        components = new Components(mesh);
        sweep = new RectSweep(mesh, open, body);
        linker = new PortalLinker(mesh, bands, corners, body.passesExactGaps());
    }

    /** Replaces all that the mesh holds. */
    void build(Terrain terrain) {
        log.pending.set(open.start(0) - 1, open.start(1) - 1, open.end(0) + 1, open.end(1) + 1);
        log.commit();
        open.clear();
        mesh.clear();
        corners.clear();
        bands.clear(open.start(1), open.end(1));
        changed.clear();
        for (int row = 0; row < open.rowCount && !open.hasTooMany(); row++) {
            open.reread(terrain.minY() + row, terrain.minX(), terrain.minX() + terrain.width(), changed);
        }
        if (open.hasTooMany() || !repairChanged()) {
            throw Require.failure(
                    "a navigator's terrain",
                    "simple enough to have at most " + passedLimit(),
                    "more intricate (use a smaller part of it or larger cells, or clear its specks)");
        }
    }

    /** Follows the areas of a {@link ChangeTracker}. If it returns false, the mesh must be built anew. */
    boolean repair(IntTable areas) {
        changed.clear();
        for (int area = 0; area < areas.size(); area++) {
            int left = areas.get(area, ChangeTracker.LEFT);
            int right = areas.get(area, ChangeTracker.RIGHT);
            for (int y = areas.get(area, ChangeTracker.TOP); y < areas.get(area, ChangeTracker.BOTTOM); y++) {
                // An unchanged row ends a window, so that edits far apart in one large area stay apart.
                if (open.reread(y, left, right, changed) ? open.hasTooMany() : !repairChanged()) {
                    return false;
                }
            }
            if (!repairChanged()) {
                return false;
            }
        }
        return true;
    }

    private boolean repairChanged() {
        if (changed.isEmpty()) {
            return true;
        }
        // The window's top and bottom lie in unchanged space, and on whole pixels, where a circle's steps begin.
        int across = body.halfWidth + 1;
        int down = (body.halfHeight / Fixed8.PER_PIXEL + 1) * Fixed8.PER_PIXEL;
        window.set(changed.left - across, changed.top - down, changed.right + across, changed.bottom + down);
        changed.clear();
        findRemoved();
        if (removed.size() > MAX_REPLACED || !sweep.sweep(window)) {
            return false;
        }
        extendPastWindow(UP, window.top);
        extendPastWindow(DOWN, window.bottom);
        if (!replaceRemoved()) {
            return false;
        }
        components.repair(sweep.made, linker.relinked);
        log.pending.set(window.left, window.top, window.right, window.bottom);
        logSlanted(removed);
        logSlanted(sweep.made);
        log.commit();
        return true;
    }

    private void findRemoved() {
        removed.clear();
        int first = bands.at(window.top);
        for (int band = first; band < bands.count() && bands.top(band) < window.bottom; band++) {
            for (int entry = bands.firstReaching(band, window.left - body.slack()); entry < bands.size(band); entry++) {
                int rect = bands.rect(band, entry);
                if (bands.left(band, rect) > window.right + body.slack()) {
                    break;
                }
                if ((band == first || mesh.top(rect) == bands.top(band)) && isInWindow(rect)) {
                    removed.add(rect);
                }
            }
        }
    }

    private boolean isInWindow(int rect) {
        return mesh.wallX(rect, LEFT) <= window.right && mesh.wallX(rect, RIGHT) >= window.left;
    }

    /** Gives each new rect that the window has cut off the far end of the old rect in its place. */
    private void extendPastWindow(int way, int y) {
        int band = bands.at(way == UP ? y : y - 1);
        for (int i = 0; i < sweep.made.size(); i++) {
            int rect = sweep.made.get(i);
            if (mesh.line(rect, way) == y) {
                // Rounding moves a slanted side by less than a unit.
                int old = bands.rect(band, bands.firstReaching(band, mesh.vertexX(rect, way, LEFT) - 1, y));
                int end = mesh.line(old, way);
                mesh.moveLine(rect, way, end, mesh.vertexX(old, way, LEFT), mesh.vertexX(old, way, RIGHT));
            }
        }
    }

    /** Puts the new rects in place of the removed. False if the mesh is then past a limit. */
    private boolean replaceRemoved() {
        for (int i = 0; i < removed.size(); i++) {
            bands.remove(removed.get(i));
        }
        for (int i = 0; i < sweep.made.size() && !bands.hasTooMany(); i++) {
            bands.add(sweep.made.get(i));
        }
        bands.joinBetween(window.top, window.bottom);
        return !bands.hasTooMany()
                && mesh.rectCount() - removed.size() <= RectMesh.MAX_RECTS
                && linker.relink(removed, sweep.made);
    }

    /** A slanted side that is cut at another height is rounded differently, however far from the window it is. */
    private void logSlanted(IntTable rects) {
        for (int i = 0; i < rects.size(); i++) {
            int rect = rects.get(i);
            if (mesh.vertexX(rect, UP, LEFT) != mesh.vertexX(rect, DOWN, LEFT)
                    || mesh.vertexX(rect, UP, RIGHT) != mesh.vertexX(rect, DOWN, RIGHT)) {
                log.pending.include(mesh.left(rect), mesh.top(rect), mesh.right(rect), mesh.bottom(rect));
            }
        }
    }

    private String passedLimit() {
        if (open.hasTooMany()) {
            return OpenRuns.MAX_RUNS + " runs of open cells, over all its rows";
        }
        if (mesh.rectCount() > RectMesh.MAX_RECTS) {
            return RectMesh.MAX_RECTS + " rectangles of open space for this body";
        }
        return bands.hasTooMany()
                ? BandIndex.MAX_ENTRIES
                        + " runs of open space for this body, over all heights where a wall has a corner"
                : Corners.MAX_CORNERS + " corners of walls for this body";
    }
}
