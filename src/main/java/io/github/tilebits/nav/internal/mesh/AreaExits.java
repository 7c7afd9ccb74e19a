package io.github.tilebits.nav.internal.mesh;

import static io.github.tilebits.nav.internal.mesh.RectMesh.DOWN;
import static io.github.tilebits.nav.internal.mesh.RectMesh.LEFT;
import static io.github.tilebits.nav.internal.mesh.RectMesh.NONE;
import static io.github.tilebits.nav.internal.mesh.RectMesh.RIGHT;
import static io.github.tilebits.nav.internal.mesh.RectMesh.UP;

import io.github.tilebits.internal.util.IntMap;
import io.github.tilebits.internal.util.IntTable;

/**
 * Finds where the outline of a {@link GoalArea} leaves a component of the mesh: where it meets a wall, rounded along
 * the wall into the area, and where it crosses the {@link MeshMargin}. A shortest route meets the outline either there
 * or {@linkplain GoalArea#findEntry head on}, since any other end could slide along it to a nearer one.
 */
final strictfp class AreaExits implements MeshPoint.RectFilter {
    /** The fields of an exit: a point of the mesh, and the route's end. They differ for a place in the margin. */
    static final int X = 0;

    static final int Y = 1;
    static final int END_X = 2;
    static final int END_Y = 3;

    final IntTable points = new IntTable(4);

    private final GoalArea area;
    private final NavMesh mesh;
    private final MeshMargin margin;
    private final MeshPoint probe;
    private final IntMap visited = new IntMap();
    private boolean hasWindow;

    /** The least distance from the core of any edge that was visited. */
    private double leastDistance;

    /** The current edge: its rect, and whether it is a top or bottom or else a side, and which. */
    private int rect;

    private boolean isLevel;
    private int edge;

    AreaExits(GoalArea area, MeshMargin margin) {
        this.area = area;
        this.margin = margin;
        mesh = area.mesh;
        probe = new MeshPoint(mesh);
    }

    /** False if a component has no exit and no window, and so holds either all of the outline or none. */
    boolean find(int component) {
        visitRects(component, area.radius);
        if (margin.isWide) {
            area.sampleOutline();
            for (int sample = 0; sample < area.samples.size(); sample++) {
                addIfInMargin(area.samples.get(sample, 0), area.samples.get(sample, 1), component);
            }
        }
        return points.size() > 0 || hasWindow;
    }

    /** How far the core is from the component of a point, which is outside the area. */
    double distanceToComponentOf(MeshPoint point) {
        leastDistance = area.distanceToCore(point.x, point.y);
        visitRects(mesh.componentOf(point.rect), leastDistance);
        return leastDistance;
    }

    private void addIfInMargin(int x, int y, int component) {
        int found = mesh.rectAt(x, y);
        if ((found == NONE || (mesh.componentOf(found) != component && margin.isSliver(found)))
                && margin.shapeCast.fits(x, y)
                && area.contains(x, y)
                && margin.findAnchor(x, y, probe)
                && mesh.componentOf(probe.rect) == component
                && !area.contains(probe.x, probe.y)) {
            points.add(probe.x, probe.y, x, y);
        }
    }

    private void visitRects(int component, double fromCore) {
        points.clear();
        visited.clear();
        hasWindow = false;
        double reach = area.halfDiagonal() + fromCore + 2 * GoalArea.ROUNDING;
        probe.search((int) area.center(0), (int) area.center(1), component, reach, this);
    }

    @Override
    public boolean accepts(int newRect, int x, int y) {
        if (visited.get(newRect, 0) == 0) {
            visited.put(newRect, 1);
            rect = newRect;
            hasWindow = hasWindow || area.hasWindowIn(rect);
            isLevel = true;
            for (edge = UP; edge <= DOWN; edge++) {
                crossEdge(mesh.vertexX(rect, edge, LEFT), mesh.vertexX(rect, edge, RIGHT));
            }
            isLevel = false;
            for (edge = LEFT; edge <= RIGHT; edge++) {
                crossEdge(mesh.top(rect), mesh.bottom(rect));
            }
        }
        return false;
    }

    /** A place on an edge is an x on a level one, and else a y. */
    private void crossEdge(int first, int last) {
        if (isInside(first) && isInside(last)) {
            return;
        }
        // The distance from a box is convex along a line, so its slope says which way the least lies.
        int nearest = first;
        for (int high = last; nearest < high; ) {
            int middle = nearest + (high - nearest) / 2;
            if (distanceAt(middle + 1) < distanceAt(middle)) {
                nearest = middle + 1;
            } else {
                high = middle;
            }
        }
        if (!canEndAt(nearest)) {
            // It may be a pinch, at either end.
            nearest += nearest == first ? Integer.signum(last - first) : -1;
        }
        if (canEndAt(nearest)) {
            leastDistance = Math.min(leastDistance, area.distanceToCore(xAt(nearest), yAt(nearest)));
            addCrossing(nearest, first);
            addCrossing(nearest, last);
        }
    }

    private void addCrossing(int from, int end) {
        if (!isInside(from) || isInside(end)) {
            return;
        }
        int inside = from;
        for (int outside = end; Math.abs(outside - inside) > 1; ) {
            int middle = inside + (outside - inside) / 2;
            if (isInside(middle)) {
                inside = middle;
            } else {
                outside = middle;
            }
        }
        int portal = isLevel ? mesh.portalAt(rect, edge, inside) : NONE;
        boolean isAtWall =
                portal == NONE || inside == mesh.portalX(portal, LEFT) || inside == mesh.portalX(portal, RIGHT);
        if (isAtWall && area.contains(xAt(inside), yAt(inside))) {
            points.add(xAt(inside), yAt(inside), xAt(inside), yAt(inside));
        }
    }

    private double distanceAt(int place) {
        return area.distanceToCore(isLevel ? place : mesh.sideX(rect, edge, place), yAt(place));
    }

    private boolean isInside(int place) {
        return area.isInRange(xAt(place), yAt(place)) && canEndAt(place);
    }

    private boolean canEndAt(int place) {
        return mesh.holds(rect, xAt(place), yAt(place)) && !mesh.isPinch(rect, xAt(place), yAt(place));
    }

    private int xAt(int place) {
        return isLevel ? place : mesh.innerX(rect, edge, place);
    }

    private int yAt(int place) {
        return isLevel ? mesh.line(rect, edge) : place;
    }
}
