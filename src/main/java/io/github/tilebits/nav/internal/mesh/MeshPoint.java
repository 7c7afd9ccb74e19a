package io.github.tilebits.nav.internal.mesh;

import static io.github.tilebits.nav.internal.mesh.RectMesh.DOWN;
import static io.github.tilebits.nav.internal.mesh.RectMesh.LEFT;
import static io.github.tilebits.nav.internal.mesh.RectMesh.NONE;
import static io.github.tilebits.nav.internal.mesh.RectMesh.RIGHT;
import static io.github.tilebits.nav.internal.mesh.RectMesh.UP;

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

    private final NavMesh mesh;
    private int wantedX;
    private int wantedY;
    private double distanceSquared;
    private @Nullable RectFilter filter;

    public MeshPoint(NavMesh mesh) {
        this.mesh = mesh;
    }

    boolean isAt(int otherX, int otherY) {
        return x == otherX && y == otherY;
    }

    /** Moves to the open point nearest to the given one. False if there is none. */
    public boolean findNearest(int nearX, int nearY) {
        int holder = mesh.rectAt(nearX, nearY);
        if (holder == NONE) {
            return findNearestAccepted(nearX, nearY, Double.POSITIVE_INFINITY, null);
        }
        moveTo(nearX, nearY, holder);
        return true;
    }

    /** Moves to the nearest point, within reach, of the rects that a filter accepts. False if there is none. */
    boolean findNearestAccepted(int nearX, int nearY, double reach, @Nullable RectFilter newFilter) {
        search(nearX, nearY, NONE, reach, newFilter);
        if (rect != NONE) {
            moveTo(x, y, rect);
        }
        return rect != NONE;
    }

    /** Shortens the reach of a search that is under way. */
    void narrowTo(double reach) {
        distanceSquared = squared(reach);
    }

    /** It steps off a pinch, from which the next route could start on the far side. */
    void moveTo(int newX, int newY, int newRect) {
        int step = mesh.isPinch(newRect, newX, newY) ? 1 : 0;
        rect = newRect;
        x = newX + (newX == mesh.left(rect) ? step : -step);
        y = newY + (newY == mesh.top(rect) ? step : -step);
    }

    /**
     * Goes through the bands from the nearest outwards, until the rest are too far above or below. A filter that
     * accepts nothing is shown all rects within reach, some of them more than once.
     */
    void search(int nearX, int nearY, int component, double reach, @Nullable RectFilter newFilter) {
        wantedX = nearX;
        wantedY = nearY;
        filter = newFilter;
        rect = NONE;
        distanceSquared = squared(reach);
        BandIndex bands = mesh.bands;
        int first = component == NONE ? 0 : bands.at(mesh.components.top(component) - 1);
        int last = component == NONE ? bands.count() - 1 : bands.at(mesh.components.bottom(component));
        int below = Ints.clamp(bands.at(wantedY), first, last);
        int above = below - 1;
        while (above >= first || below <= last) {
            double up = above >= first ? gapSquared(above) : Double.POSITIVE_INFINITY;
            double down = below <= last ? gapSquared(below) : Double.POSITIVE_INFINITY;
            if (Math.min(up, down) >= distanceSquared) {
                return;
            }
            int band = down <= up ? below++ : above--;
            int entry = bands.firstReaching(band, wantedX);
            searchAlong(component, band, entry, 1);
            searchAlong(component, band, entry - 1, -1);
        }
    }

    private void searchAlong(int component, int band, int from, int step) {
        BandIndex bands = mesh.bands;
        double rowGapSquared = gapSquared(band);
        for (int entry = from; entry >= 0 && entry < bands.size(band); entry += step) {
            int candidate = bands.rect(band, entry);
            double sideways = step > 0 ? bands.left(band, candidate) - wantedX : wantedX - bands.right(band, candidate);
            if (squared(Math.max(0, sideways)) + rowGapSquared >= distanceSquared) {
                return;
            }
            if (component == NONE || mesh.componentOf(candidate) == component) {
                tryRect(candidate);
            }
        }
    }

    private void tryRect(int candidate) {
        int nearestY = nearestHeight(candidate);
        int nearestX =
                Ints.clamp(wantedX, mesh.innerX(candidate, LEFT, nearestY), mesh.innerX(candidate, RIGHT, nearestY));
        double gapSquared = squared((double) nearestX - wantedX) + squared((double) nearestY - wantedY);
        if (gapSquared < distanceSquared && (filter == null || filter.accepts(candidate, nearestX, nearestY))) {
            rect = candidate;
            x = nearestX;
            y = nearestY;
            distanceSquared = gapSquared;
        }
    }

    /** The y of a rect's nearest point. */
    private int nearestHeight(int candidate) {
        int top = mesh.top(candidate);
        int bottom = mesh.bottom(candidate);
        int level = Ints.clamp(wantedY, top, bottom);
        if (!mesh.isSlanted || mesh.holds(candidate, wantedX, level)) {
            return level;
        }
        int side = wantedX < mesh.innerX(candidate, LEFT, level) ? LEFT : RIGHT;
        double topX = mesh.vertexX(candidate, UP, side);
        double lean = mesh.vertexX(candidate, DOWN, side) - topX;
        double along = Segments.nearestFraction(lean, (double) bottom - top, wantedX - topX, (double) wantedY - top);
        return (int) Doubles.round(Segments.along(top, bottom, along));
    }

    private double gapSquared(int band) {
        return squared((double) Discs.gap(wantedY, mesh.bands.top(band), mesh.bands.bottom(band)));
    }

    private static double squared(double length) {
        return length * length;
    }
}
