package io.github.tilebits.collide;

import io.github.tilebits.collide.internal.HeapSort;
import io.github.tilebits.collide.internal.NearestSearch;
import io.github.tilebits.collide.internal.RoundedBoxes;
import io.github.tilebits.internal.util.Angles;
import io.github.tilebits.internal.util.Require;
import io.github.tilebits.internal.util.Scalars;
import io.github.tilebits.internal.util.Spans;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Finds the bodies of a set or a crowd by where they are. */
final strictfp class BodyFinder extends NearestSearch<Body> {
    private final BoxIndex<Body> index;
    private final HeapSort.Key<Body> order;

    /** Empty between calls, so that it keeps no body alive. */
    private final List<Body> near = new ArrayList<>();

    // The present search for the nearest.
    private double fromX;
    private double fromY;
    private @Nullable BodyFilter filter;
    private @Nullable Body nearest;

    BodyFinder(BoxIndex<Body> index, HeapSort.Key<Body> order) {
        this.index = index;
        this.order = order;
    }

    int inRect(double x, double y, double width, double height, List<Body> out) {
        boolean hasArea = Spans.hasArea(x, y, width, height);
        index.requireUnlocked();
        out.clear();
        if (hasArea) {
            int right = Spans.lastCell(x, width, 1);
            index.collect(Spans.cellAt(x, 1), Spans.cellAt(y, 1), right, Spans.lastCell(y, height, 1), near);
        }
        return keepInRect(x, y, x + width, y + height, out);
    }

    int at(double x, double y, List<Body> out) {
        begin(x, y, "radius", 0, out);
        return keepInRect(x, y, x, y, out);
    }

    /** A rectangle with no area stands for a point, which a box holds on its two smaller edges. */
    private int keepInRect(double left, double top, double right, double bottom, List<Body> out) {
        for (int i = 0; i < near.size(); i++) {
            Body body = near.get(i);
            boolean spansX = (body.x() < right || body.x() == left) && left < body.x() + body.width();
            boolean spansY = (body.y() < bottom || body.y() == top) && top < body.y() + body.height();
            double toX = Scalars.clamp(body.centerX(), left, right) - body.centerX();
            double toY = Scalars.clamp(body.centerY(), top, bottom) - body.centerY();
            if (body.isRound() ? Scalars.length(toX, toY) < radius(body) : spansX && spansY) {
                out.add(body);
            }
        }
        return finish(out);
    }

    int inCircle(double x, double y, double radius, List<Body> out) {
        begin(x, y, "radius", radius, out);
        for (int i = 0; i < near.size(); i++) {
            if (squaredGap(near.get(i), x, y) < radius * radius) {
                out.add(near.get(i));
            }
        }
        return finish(out);
    }

    /**
     * The part of a body that is within range is convex. So if that reaches into the cone, either its nearest point
     * lies there, or one of the cone's edges crosses it.
     */
    int inCone(double x, double y, double range, double dx, double dy, double degrees, List<Body> out) {
        Require.direction("directionX", dx, "directionY", dy);
        Require.within("coneDegrees", degrees, 0, 360);
        // Scaled first, so that neither a huge nor a tiny direction loses its length.
        double most = Math.max(Math.abs(dx), Math.abs(dy));
        double length = Scalars.length(dx / most, dy / most);
        double aheadX = dx / most / length;
        double aheadY = dy / most / length;
        double cos = Angles.cos(degrees / 2);
        double sin = Angles.sin(degrees / 2);
        begin(x, y, "range", range, out);
        for (int i = 0; i < near.size(); i++) {
            Body body = near.get(i);
            double toX = toCoreX(body, x);
            double toY = toCoreY(body, y);
            double toCore = Scalars.length(toX, toY);
            double gap = Math.max(0, toCore - radius(body));
            boolean isAhead = degrees == 360 || toX * aheadX + toY * aheadY > toCore * cos;
            if (gap < range
                    && (isAhead
                            || entry(body, x, y, aheadX * cos - aheadY * sin, aheadY * cos + aheadX * sin) < range
                            || entry(body, x, y, aheadX * cos + aheadY * sin, aheadY * cos - aheadX * sin) < range
                            || (gap == 0 && entry(body, x, y, aheadX, aheadY) < range))) {
                out.add(body);
            }
        }
        return finish(out);
    }

    @Nullable
    Body nearest(double x, double y, double range, BodyFilter accepted) {
        requireCircle(x, y, "range", range);
        filter = Objects.requireNonNull(accepted, "filter");
        fromX = x;
        fromY = y;
        pixelX = Spans.cellAt(x, 1);
        pixelY = Spans.cellAt(y, 1);
        squaredRange = range * range;
        index.locked = true;
        try {
            index.search(this);
            return nearest;
        } finally {
            index.locked = false;
            filter = null;
            nearest = null;
        }
    }

    /** The filter comes first: the bounds have ruled out nearly all that the exact gap would. */
    @Override
    protected void consider(Body body) {
        if (Objects.requireNonNull(filter).accepts(body)) {
            double squared = squaredGap(body, fromX, fromY);
            boolean winsTie = squared == squaredRange && (nearest == null || order.of(body) < order.of(nearest));
            if (squared < squaredRange || winsTie) {
                nearest = body;
                squaredRange = squared;
            }
        }
    }

    private void begin(double x, double y, String radiusName, double radius, List<Body> out) {
        requireCircle(x, y, radiusName, radius);
        out.clear();
        double reach = radius + 1;
        int left = Spans.cellAt(x - reach, 1);
        int top = Spans.cellAt(y - reach, 1);
        index.collect(left, top, Spans.cellAt(x + reach, 1), Spans.cellAt(y + reach, 1), near);
    }

    private int finish(List<Body> out) {
        near.clear();
        HeapSort.sort(out, order);
        return out.size();
    }

    private void requireCircle(double x, double y, String radiusName, double radius) {
        Require.pointInWorld(x, y);
        Require.notNegative(radiusName, radius);
        index.requireUnlocked();
    }

    private static double squaredGap(Body body, double x, double y) {
        double dx = toCoreX(body, x);
        double dy = toCoreY(body, y);
        if (!body.isRound()) {
            return dx * dx + dy * dy;
        }
        double gap = Math.max(0, Scalars.length(dx, dy) - radius(body));
        return gap * gap;
    }

    /** From a point to the nearest of a box, or to the centre of a disc. */
    private static double toCoreX(Body body, double x) {
        return (body.isRound() ? body.centerX() : Scalars.clamp(x, body.x(), body.x() + body.width())) - x;
    }

    private static double toCoreY(Body body, double y) {
        return (body.isRound() ? body.centerY() : Scalars.clamp(y, body.y(), body.y() + body.height())) - y;
    }

    private static double radius(Body body) {
        return body.isRound() ? body.width() / 2 : 0;
    }

    /** How far a ray with a unit direction goes before it is inside a body; infinite if it never is. */
    private static double entry(Body body, double x, double y, double dx, double dy) {
        if (body.isRound()) {
            return RoundedBoxes.entry(body.centerX() - x, body.centerY() - y, radius(body), dx, dy);
        }
        double left = (body.x() - x) / dx;
        double right = (body.x() + body.width() - x) / dx;
        double top = (body.y() - y) / dy;
        double bottom = (body.y() + body.height() - y) / dy;
        double entry = Math.max(0, Math.max(Math.min(left, right), Math.min(top, bottom)));
        // A ray along an edge gives NaN, and so misses.
        return entry < Math.min(Math.max(left, right), Math.max(top, bottom)) ? entry : Double.POSITIVE_INFINITY;
    }
}
