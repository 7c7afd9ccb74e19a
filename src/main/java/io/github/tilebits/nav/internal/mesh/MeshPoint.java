package io.github.tilebits.nav.internal.mesh;

import io.github.tilebits.internal.util.Discs;
import io.github.tilebits.internal.util.Doubles;
import io.github.tilebits.internal.util.Fixed8;
import io.github.tilebits.internal.util.Ints;
import io.github.tilebits.nav.internal.Segments;
import org.jspecify.annotations.Nullable;

/**
 * A point at which a route can start or end, in {@link Fixed8} units, with a rect that holds it. It is also the
 * nearest-point query that places it. A pinch is a point at which two walls touch diagonally.
 */
public final strictfp class MeshPoint {
    /** Accepts or rejects a rect, given its nearest point. */
    interface RectFilter {
        boolean accepts(int rect, int x, int y);
    }

    public int x;
    public int y;
    public int rect;

    /** Beside a pinch: the rect on its other side, and the step taken off it. */
    private int acrossPinch;

    private int stepX;
    private int stepY;
    private int wantedX;
    private int wantedY;
    private double distanceSquared;
    private @Nullable RectFilter filter;

    boolean isAt(int otherX, int otherY) {
        return x == otherX && y == otherY;
    }

    /**
     * Moves to the open point nearest to the given one, in a component or, with {@link RectMesh#NONE}, in any. False if
     * there is none.
     */
    public boolean findNearest(NavMesh mesh, int nearX, int nearY, int component) {
        x = nearX;
        y = nearY;
        rect = mesh.rectAt(nearX, nearY);
        if (rect == RectMesh.NONE || (component != RectMesh.NONE && mesh.componentOf(rect) != component)) {
            search(mesh, nearX, nearY, component, Double.POSITIVE_INFINITY, null);
        }
        return stepOffPinch(mesh);
    }

    /** Moves to the nearest point, within reach, of the rects that a filter accepts. False if there is none. */
    boolean findNearestAccepted(NavMesh mesh, int nearX, int nearY, double reach, RectFilter newFilter) {
        search(mesh, nearX, nearY, RectMesh.NONE, reach, newFilter);
        return stepOffPinch(mesh);
    }

    /** Shortens the reach of a search that is under way. */
    void narrowTo(double reach) {
        distanceSquared = squared(reach);
    }

    void moveTo(NavMesh mesh, int newX, int newY, int newRect) {
        x = newX;
        y = newY;
        rect = newRect;
        stepOffPinch(mesh);
    }

    /** False if it is in no rect. */
    private boolean stepOffPinch(NavMesh mesh) {
        acrossPinch = rect == RectMesh.NONE ? RectMesh.NONE : mesh.rectAcrossPinch(rect, x, y);
        stepX = 0;
        stepY = 0;
        if (acrossPinch != RectMesh.NONE) {
            // From the pinch itself, the next route could start on the far side.
            stepX = x == mesh.left(rect) ? 1 : -1;
            stepY = y == mesh.top(rect) ? 1 : -1;
            x += stepX;
            y += stepY;
        }
        return rect != RectMesh.NONE;
    }

    /** If it stands beside a pinch whose other side is in the same component, goes there and returns true. */
    public boolean crossPinch(NavMesh mesh) {
        if (acrossPinch == RectMesh.NONE || mesh.componentOf(acrossPinch) != mesh.componentOf(rect)) {
            return false;
        }
        int before = rect;
        rect = acrossPinch;
        acrossPinch = before;
        stepX = -stepX;
        stepY = -stepY;
        x += 2 * stepX;
        y += 2 * stepY;
        return true;
    }

    /** Whether it has stepped off a pinch to the side that faces away from another point. */
    boolean facesAwayFrom(MeshPoint other) {
        return ((long) other.x - x) * stepX + ((long) other.y - y) * stepY < 0;
    }

    /**
     * Goes through the bands from the nearest outwards, until the rest are too far above or below. A filter that
     * accepts nothing is shown all rects within reach, some of them more than once.
     */
    void search(NavMesh mesh, int nearX, int nearY, int component, double reach, @Nullable RectFilter newFilter) {
        wantedX = nearX;
        wantedY = nearY;
        filter = newFilter;
        rect = RectMesh.NONE;
        distanceSquared = squared(reach);
        BandIndex bands = mesh.bands;
        int first = component == RectMesh.NONE ? 0 : bands.at(mesh.components.top(component) - 1);
        int last = component == RectMesh.NONE ? bands.count() - 1 : bands.at(mesh.components.bottom(component));
        int below = Ints.clamp(bands.at(wantedY), first, last);
        int above = below - 1;
        while (above >= first || below <= last) {
            double up = above >= first ? gapSquared(mesh, above) : Double.POSITIVE_INFINITY;
            double down = below <= last ? gapSquared(mesh, below) : Double.POSITIVE_INFINITY;
            if (Math.min(up, down) >= distanceSquared) {
                return;
            }
            int band = down <= up ? below++ : above--;
            int entry = bands.firstReaching(band, wantedX);
            searchAlong(mesh, component, band, entry, 1);
            searchAlong(mesh, component, band, entry - 1, -1);
        }
    }

    private void searchAlong(NavMesh mesh, int component, int band, int from, int step) {
        BandIndex bands = mesh.bands;
        double rowGapSquared = gapSquared(mesh, band);
        for (int entry = from; entry >= 0 && entry < bands.size(band); entry += step) {
            int candidate = bands.rect(band, entry);
            double sideways = step > 0 ? bands.left(band, candidate) - wantedX : wantedX - bands.right(band, candidate);
            if (squared(Math.max(0, sideways)) + rowGapSquared >= distanceSquared) {
                return;
            }
            if (component == RectMesh.NONE || mesh.componentOf(candidate) == component) {
                tryRect(mesh, candidate);
            }
        }
    }

    private void tryRect(NavMesh mesh, int candidate) {
        int nearestY = nearestHeight(mesh, candidate);
        int nearestX = Ints.clamp(
                wantedX,
                mesh.innerX(candidate, RectMesh.LEFT, nearestY),
                mesh.innerX(candidate, RectMesh.RIGHT, nearestY));
        double gapSquared = squared((double) nearestX - wantedX) + squared((double) nearestY - wantedY);
        if (gapSquared < distanceSquared && (filter == null || filter.accepts(candidate, nearestX, nearestY))) {
            rect = candidate;
            x = nearestX;
            y = nearestY;
            distanceSquared = gapSquared;
        }
    }

    /** The y of a rect's nearest point. */
    private int nearestHeight(NavMesh mesh, int candidate) {
        int top = mesh.top(candidate);
        int bottom = mesh.bottom(candidate);
        int level = Ints.clamp(wantedY, top, bottom);
        if (!mesh.isSlanted || mesh.holds(candidate, wantedX, level)) {
            return level;
        }
        int side = wantedX < mesh.innerX(candidate, RectMesh.LEFT, level) ? RectMesh.LEFT : RectMesh.RIGHT;
        double topX = mesh.vertexX(candidate, RectMesh.UP, side);
        double lean = mesh.vertexX(candidate, RectMesh.DOWN, side) - topX;
        double along = Segments.nearestFraction(lean, (double) bottom - top, wantedX - topX, (double) wantedY - top);
        return (int) Doubles.round(Segments.along(top, bottom, along));
    }

    private double gapSquared(NavMesh mesh, int band) {
        return squared((double) Discs.gap(wantedY, mesh.bands.top(band), mesh.bands.bottom(band)));
    }

    private static double squared(double length) {
        return length * length;
    }
}
