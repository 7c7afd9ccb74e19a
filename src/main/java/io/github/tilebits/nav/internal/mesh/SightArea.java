package io.github.tilebits.nav.internal.mesh;

import io.github.tilebits.internal.util.Fixed8;
import io.github.tilebits.internal.util.Scalars;
import io.github.tilebits.internal.util.World;
import io.github.tilebits.sight.RayCaster;
import io.github.tilebits.sight.VisibilityPolygon;
import io.github.tilebits.terrain.Terrain;

/**
 * The part of a disc from which its centre, the target, is seen. Besides the rim, it can be entered by its windows: the
 * edges of the shadows that corners throw. Those come from a {@link VisibilityPolygon} and only suggest points. An
 * exact ray decides on each.
 */
final strictfp class SightArea extends GoalArea implements SegmentView.Viewer {
    private final TargetView view;
    private final RayCaster rays;
    private final VisibilityPolygon polygon;

    /** The windows, and after them all edges of the polygon. */
    private final SegmentView outline;

    /** Negative until the outline has been found. */
    private int windowCount;

    /** Where an entry is sought from, and how far it is to the best so far. */
    private int fromX;

    private int fromY;
    private double least;

    SightArea(NavMesh mesh, Terrain terrain) {
        super(mesh);
        view = new TargetView(terrain);
        rays = new RayCaster(view);
        polygon = new VisibilityPolygon(view);
        outline = new SegmentView(mesh, this);
    }

    @Override
    void setDisc(double x, double y, double range) {
        super.setDisc(x, y, range);
        view.setTarget(x, y);
        windowCount = -1;
    }

    @Override
    boolean contains(double x, double y) {
        return super.contains(x, y) && rays.canSee(pixels(center(0)), pixels(center(1)), pixels(x), pixels(y));
    }

    /** Without this a search would spread in all directions, as far as the nearest window. */
    @Override
    double lowerBound(int x, int y) {
        double gap = gap(x, y);
        // The polygon reaches up to a pixel beyond the rim.
        return gap > 0 && gap <= Fixed8.PER_PIXEL
                ? gap
                : Math.max(gap, outline().distanceToNearest(x, y) - ROUNDING);
    }

    @Override
    boolean hasWindowIn(int rect) {
        return outline().isAnyIn(rect);
    }

    @Override
    boolean findEntry(int rect, int x, int y, double limit) {
        if (super.findEntry(rect, x, y, limit)) {
            return true;
        }
        fromX = x;
        fromY = y;
        least = limit;
        outline().lookFrom(rect, x, y);
        return least < limit;
    }

    @Override
    public void see(int window, double first, double last) {
        double nearest = Scalars.clamp(outline.footOf(window, fromX, fromY), first, last);
        if (window < windowCount
                && outline.distance(window, nearest, fromX, fromY) < least
                && outline.findPoint(window, nearest, nearest - first < last - nearest ? last : first)
                && Scalars.length(outline.x - fromX, outline.y - fromY) < least) {
            entryX = outline.x;
            entryY = outline.y;
            least = Scalars.length(entryX - fromX, entryY - fromY);
        }
    }

    @Override
    public boolean accepts(int x, int y) {
        return contains(x, y);
    }

    @Override
    void sampleOutline() {
        super.sampleOutline();
        outline();
        for (int window = 0; window < windowCount; window++) {
            sampleWindow(window, 0);
            sampleWindow(window, 1);
        }
    }

    private void sampleWindow(int window, int axis) {
        double start = outline.at(window, axis, 0);
        double span = outline.span(window, axis);
        double end = Math.min(Math.max(start, start + span), mesh.open.end(axis));
        for (double line = firstLine(axis, Math.min(start, start + span));
                line <= end && span != 0;
                line += sampleStep(axis)) {
            double across = outline.at(window, 1 - axis, (line - start) / span);
            addSample(axis, line, Math.floor(across));
            addSample(axis, line, Math.ceil(across));
        }
    }

    /** Most queries that start in sight, or that only have to close in, never need them. */
    private SegmentView outline() {
        if (windowCount < 0) {
            outline.clear();
            double reach = Math.min(radius, Scalars.length(furthestBound(0), furthestBound(1)));
            // A pixel more, since the polygon cuts the corners of its arc.
            polygon.compute(pixels(center(0)), pixels(center(1)), Math.min(pixels(reach) + 1, 2.0 * World.LIMIT));
            for (int vertex = 0; vertex < polygon.size(); vertex++) {
                addIfWindow(vertex, (vertex + 1) % polygon.size(), reach);
            }
            windowCount = outline.size();
            for (int vertex = 0; vertex < polygon.size(); vertex++) {
                int next = (vertex + 1) % polygon.size();
                outline.add(x(vertex), y(vertex), x(next), y(next));
            }
        }
        return outline;
    }

    private double furthestBound(int axis) {
        return Math.max(center(axis) - mesh.open.start(axis), mesh.open.end(axis) - center(axis));
    }

    /** Keeps the part within reach of an edge that is in line with the target. */
    private void addIfWindow(int vertex, int next, double reach) {
        double x = x(vertex);
        double y = y(vertex);
        double spanX = x(next) - x;
        double spanY = y(next) - y;
        double length = Scalars.length(spanX, spanY);
        double beside = ((center(0) - x) * spanY - (center(1) - y) * spanX) / length;
        double target = ((center(0) - x) * spanX + (center(1) - y) * spanY) / length;
        double first = Math.max(0, (target - reach) / length);
        double last = Math.min(1, (target + reach) / length);
        if (Math.abs(beside) <= ROUNDING && first < last) {
            outline.add(x + spanX * first, y + spanY * first, x + spanX * last, y + spanY * last);
        }
    }

    private double x(int vertex) {
        return polygon.x(vertex) * Fixed8.PER_PIXEL;
    }

    private double y(int vertex) {
        return polygon.y(vertex) * Fixed8.PER_PIXEL;
    }

    private static double pixels(double units) {
        return units / Fixed8.PER_PIXEL;
    }
}
