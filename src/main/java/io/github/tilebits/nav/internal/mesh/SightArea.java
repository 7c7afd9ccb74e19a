package io.github.tilebits.nav.internal.mesh;

import static io.github.tilebits.nav.internal.mesh.RectMesh.DOWN;
import static io.github.tilebits.nav.internal.mesh.RectMesh.LEFT;
import static io.github.tilebits.nav.internal.mesh.RectMesh.RIGHT;
import static io.github.tilebits.nav.internal.mesh.RectMesh.UP;

import io.github.tilebits.internal.util.Doubles;
import io.github.tilebits.internal.util.Fixed8;
import io.github.tilebits.internal.util.Scalars;
import io.github.tilebits.internal.util.World;
import io.github.tilebits.nav.internal.Segments;
import io.github.tilebits.sight.RayCaster;
import io.github.tilebits.sight.VisibilityPolygon;
import io.github.tilebits.terrain.Terrain;
import java.util.Arrays;

/**
 * The part of a disc from which its centre, the target, is seen. Besides the rim, it can be entered by its windows: the
 * edges of the shadows that corners throw. Those come from a {@link VisibilityPolygon} and only suggest points. An
 * exact ray decides on each.
 */
final strictfp class SightArea extends GoalArea {
    /** In units. It keeps a window that runs along a wall from being lost to rounding. */
    private static final double HAIR = 1.0 / 64;

    /** A window's x and y at one end, and how far it is to the other each way. */
    private static final int WINDOW_FIELDS = 4;

    private final TargetView view;
    private final RayCaster rays;
    private final VisibilityPolygon polygon;
    private double[] windows = new double[16 * WINDOW_FIELDS];
    private int windowsEnd;
    private boolean hasWindows;

    /** The current window, and the part of it, from 0 to 1, that clipping has left. */
    private double startX;

    private double startY;
    private double spanX;
    private double spanY;
    private double first;
    private double last;

    /** The result of {@link #roundIntoSight}. */
    private int seenX;

    private int seenY;

    SightArea(NavMesh mesh, Terrain terrain) {
        super(mesh);
        view = new TargetView(terrain);
        rays = new RayCaster(view);
        polygon = new VisibilityPolygon(view);
    }

    @Override
    void setDisc(double x, double y, double range) {
        super.setDisc(x, y, range);
        view.setTarget(x, y);
        hasWindows = false;
    }

    @Override
    boolean contains(double x, double y) {
        return super.contains(x, y) && rays.canSee(pixels(centerX()), pixels(centerY()), pixels(x), pixels(y));
    }

    @Override
    boolean findEntry(int fromX, int fromY, double limit) {
        if (super.findEntry(fromX, fromY, limit)) {
            return true;
        }
        findWindows();
        int fromRect = mesh.rectAt(fromX, fromY);
        double least = limit;
        boolean isFound = false;
        for (int window = 0; window < windowsEnd; window += WINDOW_FIELDS) {
            useWindow(window);
            double along = Segments.nearestFraction(spanX, spanY, fromX - startX, fromY - startY);
            double length = Scalars.length(xAt(along) - fromX, yAt(along) - fromY);
            // A window's ends are among the wall points.
            if (along > 0 && along < 1 && length < least && canWalkIntoSight(fromRect, fromX, fromY, along)) {
                least = length;
                entryX = seenX;
                entryY = seenY;
                isFound = true;
            }
        }
        return isFound;
    }

    private boolean canWalkIntoSight(int fromRect, int fromX, int fromY, double along) {
        return World.contains(pixels(xAt(along)))
                && World.contains(pixels(yAt(along)))
                && mesh.canWalk(fromRect, fromX, fromY, round(xAt(along)), round(yAt(along)))
                && roundIntoSight(along, RectMesh.NONE)
                && mesh.canWalk(fromRect, fromX, fromY, seenX, seenY);
    }

    @Override
    void findWallPoints(int component) {
        super.findWallPoints(component);
        findWindows();
        for (int window = 0; window < windowsEnd; window += WINDOW_FIELDS) {
            useWindow(window);
            crossBands(component);
        }
    }

    @Override
    void sampleOutline() {
        super.sampleOutline();
        findWindows();
        for (int window = 0; window < windowsEnd; window += WINDOW_FIELDS) {
            useWindow(window);
            sampleWindow(0, startX, spanX, startY, spanY);
            sampleWindow(1, startY, spanY, startX, spanX);
        }
    }

    private void sampleWindow(int axis, double start, double span, double acrossStart, double acrossSpan) {
        double end = lastLine(axis, Math.max(start, start + span));
        int step = sampleStep(axis);
        for (double line = firstLine(axis, Math.min(start, start + span)); line <= end && span != 0; line += step) {
            double across = acrossStart + acrossSpan * (line - start) / span;
            addSample(axis, line, Math.floor(across));
            addSample(axis, line, Math.ceil(across));
        }
    }

    /** Most queries that start in sight, or that only have to close in, never need them. */
    private void findWindows() {
        if (hasWindows) {
            return;
        }
        hasWindows = true;
        windowsEnd = 0;
        double furthest = Scalars.length(furthestBound(0, centerX()), furthestBound(1, centerY()));
        double reach = Math.min(radius, furthest);
        // A pixel more, since the polygon cuts the corners of its arc.
        polygon.compute(pixels(centerX()), pixels(centerY()), Math.min(pixels(reach) + 1, 2.0 * World.LIMIT));
        for (int vertex = 0; vertex < polygon.size(); vertex++) {
            int next = (vertex + 1) % polygon.size();
            startX = polygon.x(vertex) * Fixed8.PER_PIXEL;
            startY = polygon.y(vertex) * Fixed8.PER_PIXEL;
            spanX = polygon.x(next) * Fixed8.PER_PIXEL - startX;
            spanY = polygon.y(next) * Fixed8.PER_PIXEL - startY;
            addIfWindow(reach);
        }
    }

    private double furthestBound(int axis, double from) {
        return Math.max(from - mesh.open.start(axis), mesh.open.end(axis) - from);
    }

    /** Keeps the part within reach of an edge that is in line with the target. */
    private void addIfWindow(double reach) {
        double length = Scalars.length(spanX, spanY);
        double toTargetX = centerX() - startX;
        double toTargetY = centerY() - startY;
        double beside = Math.abs(toTargetX * spanY - toTargetY * spanX);
        if (length == 0 || beside > ROUNDING * length) {
            return;
        }
        double target = (toTargetX * spanX + toTargetY * spanY) / length;
        first = Math.max(0, (target - reach) / length);
        last = Math.min(1, (target + reach) / length);
        if (first < last) {
            if (windowsEnd == windows.length) {
                windows = Arrays.copyOf(windows, 2 * windowsEnd);
            }
            windows[windowsEnd++] = xAt(first);
            windows[windowsEnd++] = yAt(first);
            windows[windowsEnd++] = spanX * (last - first);
            windows[windowsEnd++] = spanY * (last - first);
        }
    }

    private void useWindow(int window) {
        startX = windows[window];
        startY = windows[window + 1];
        spanX = windows[window + 2];
        spanY = windows[window + 3];
    }

    /** Crosses each rect of a component that the window may touch. */
    private void crossBands(int component) {
        BandIndex bands = mesh.bands;
        int lastBand = bands.at(round(Math.max(startY, startY + spanY) + 1));
        for (int band = bands.at(round(Math.min(startY, startY + spanY) - 1)); band <= lastBand; band++) {
            clipToHeights(bands.top(band), bands.bottom(band));
            if (first > last) {
                continue;
            }
            double right = Math.max(xAt(first), xAt(last)) + 1;
            int entry = bands.firstReaching(band, round(Math.min(xAt(first), xAt(last)) - 1));
            for (; entry < bands.size(band) && bands.left(band, bands.rect(band, entry)) <= right; entry++) {
                if (mesh.componentOf(bands.rect(band, entry)) == component) {
                    crossRect(bands.rect(band, entry), bands.top(band), bands.bottom(band));
                }
            }
        }
    }

    /** A tall rect comes up in each band that it crosses, and gives the ends that lie in that band. */
    private void crossRect(int rect, int bandTop, int bandBottom) {
        clipToHeights(mesh.top(rect), mesh.bottom(rect));
        double height = Math.max(1, (double) mesh.bottom(rect) - mesh.top(rect));
        for (int side = LEFT; side <= RIGHT; side++) {
            double topX = mesh.vertexX(rect, UP, side);
            double slope = (mesh.vertexX(rect, DOWN, side) - topX) / height;
            int inwards = side == LEFT ? 1 : -1;
            clip(inwards * (startX - topX - slope * (startY - mesh.top(rect))), inwards * (spanX - slope * spanY));
        }
        for (int end = 0; end < 2 && first <= last; end++) {
            double along = end == 0 ? first : last;
            int y = round(yAt(along));
            boolean goesOn = along > 0 && along < 1 && isOnPortal(rect, round(xAt(along)), y);
            if (y >= bandTop && y <= bandBottom && !goesOn) {
                addNearestInSight(rect, along, end == 0 ? 1 : -1);
            }
        }
    }

    /** A slit is its own top and bottom, and may have a wall on either side. */
    private boolean isOnPortal(int rect, int x, int y) {
        boolean isOnTop = y == mesh.top(rect);
        boolean isOnBottom = y == mesh.bottom(rect);
        return (isOnTop || isOnBottom)
                && (!isOnTop || isWithinPortal(rect, UP, x, 2))
                && (!isOnBottom || isWithinPortal(rect, DOWN, x, 2));
    }

    /** Where a window meets a wall at a sharp angle, the first whole point between the two is some way along. */
    private void addNearestInSight(int rect, double end, int direction) {
        double unit = 1 / Scalars.length(spanX, spanY);
        for (double step = 0; step <= last - first; step = 2 * step + unit) {
            if (roundIntoSight(end + direction * step, rect)) {
                addExit(seenX, seenY, rect, seenX, seenY);
                return;
            }
        }
    }

    private void clipToHeights(int top, int bottom) {
        first = 0;
        last = 1;
        clip(startY - top, spanY);
        clip(bottom - startY, -spanY);
    }

    /** Keeps the part of the window in which a value, which changes evenly along it, is not negative. */
    private void clip(double atStart, double change) {
        if (change > 0) {
            first = Math.max(first, -(atStart + HAIR) / change);
        } else if (change < 0) {
            last = Math.min(last, -(atStart + HAIR) / change);
        } else if (atStart + HAIR < 0) {
            last = -1;
        }
    }

    /** Finds a whole point of the area beside a point of the window, in a rect or, with {@code NONE}, in any. */
    private boolean roundIntoSight(double along, int rect) {
        for (int around = 0; around < 9; around++) {
            // Each way, the order is 0, 1, -1.
            seenX = round(xAt(along)) + (around + 1) % 3 - 1;
            seenY = round(yAt(along)) + (around / 3 + 1) % 3 - 1;
            boolean isInRect = rect == RectMesh.NONE
                    || (seenY >= mesh.top(rect) && seenY <= mesh.bottom(rect) && mesh.holds(rect, seenX, seenY));
            if (isInRect && mesh.canStand(seenX, seenY) && contains(seenX, seenY)) {
                return true;
            }
        }
        return false;
    }

    private double xAt(double along) {
        return startX + spanX * along;
    }

    private double yAt(double along) {
        return startY + spanY * along;
    }

    /** A window can reach far beyond the world. */
    private static int round(double units) {
        double limit = (World.LIMIT + 1.0) * Fixed8.PER_PIXEL;
        return (int) Doubles.round(Math.max(-limit, Math.min(limit, units)));
    }

    private static double pixels(double units) {
        return units / Fixed8.PER_PIXEL;
    }
}
