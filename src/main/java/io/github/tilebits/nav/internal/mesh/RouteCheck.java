package io.github.tilebits.nav.internal.mesh;

import io.github.tilebits.internal.util.Fixed8;
import io.github.tilebits.internal.util.Scalars;
import io.github.tilebits.nav.internal.Polyline;

/**
 * Tests whether a body can walk a route. A leg passes by either of the tests that planners use: on the mesh with its
 * ends rounded, or else as a {@link ShapeCast} between the exact ends. Coordinates are in pixels.
 */
public final strictfp class RouteCheck {
    private static final double UNIT = 1.0 / Fixed8.PER_PIXEL;

    private final NavMesh mesh;
    private final ShapeCast shapeCast;

    public RouteCheck(NavMesh mesh) {
        this.mesh = mesh;
        shapeCast = new ShapeCast(mesh.open, mesh.body);
    }

    public boolean isClear(Polyline route) {
        int first = route.startedInside() ? 1 : 0;
        return first < route.size()
                && canStand(route.x(first), route.y(first), first == 0)
                && isClearAfter(route, first);
    }

    /**
     * For a walker at (x, y) that is heading for a point, or has arrived if there is no such point.
     *
     * @param leeway how far beside its leg it may be, and still count as on it
     */
    public boolean isClearAhead(Polyline route, int next, double x, double y, double leeway) {
        if (route.size() == 0 || (route.startedInside() && next <= 1)) {
            return isClear(route);
        }
        int point = Math.min(next, route.size() - 1);
        return (canGoOn(route, point, x, y) || canGoOnFromLeg(route, point, x, y, leeway))
                && isClearAfter(route, point);
    }

    /** Whether a body stands in the open, but cannot go straight to the point that it is heading for. */
    public boolean isCutOff(Polyline route, int next, double x, double y) {
        int point = Math.min(Math.max(next, route.startedInside() ? 1 : 0), route.size() - 1);
        return point >= 0 && canStand(x, y, true) && !canGoOn(route, point, x, y);
    }

    private boolean canGoOnFromLeg(Polyline route, int next, double x, double y, double leeway) {
        double legX = route.xOnLeg(next, route.shareOfLeg(next, x, y));
        double legY = route.yOnLeg(next, route.shareOfLeg(next, x, y));
        return Scalars.length(legX - x, legY - y) < leeway && canGoOn(route, next, legX, legY);
    }

    private boolean isClearAfter(Polyline route, int first) {
        for (int point = first + 1; point < route.size(); point++) {
            if (!isLegClear(route, point) || !canStand(route.x(point), route.y(point), point == route.size() - 1)) {
                return false;
            }
        }
        return true;
    }

    /** A walker stands between whole units, and rounding may put it behind a corner that its leg only grazes. */
    private boolean canGoOn(Polyline route, int next, double x, double y) {
        if (next > 0 && route.distanceToLeg(next, x, y) < UNIT && isLegClear(route, next)) {
            return true;
        }
        if (canSlide(x, y, route.x(next), route.y(next))) {
            return true;
        }
        for (int around = 0; around < 9; around++) {
            int nearX = Fixed8.of(x) + around % 3 - 1;
            int nearY = Fixed8.of(y) + around / 3 - 1;
            if (mesh.canStand(nearX, nearY)
                    && mesh.canWalk(nearX, nearY, Fixed8.of(route.x(next)), Fixed8.of(route.y(next)))) {
                return true;
            }
        }
        return false;
    }

    private boolean isLegClear(Polyline route, int end) {
        int x0 = Fixed8.of(route.x(end - 1));
        int y0 = Fixed8.of(route.y(end - 1));
        int x1 = Fixed8.of(route.x(end));
        int y1 = Fixed8.of(route.y(end));
        // A pinch is in two rects, and only the other end tells which is meant.
        return mesh.canWalk(x0, y0, x1, y1)
                || (!mesh.canStand(x0, y0) && mesh.canWalk(x1, y1, x0, y0))
                || canSlide(route.x(end - 1), route.y(end - 1), route.x(end), route.y(end));
    }

    /** A route may start or end on a pinch, but not go through it. */
    private boolean canStand(double x, double y, boolean isEnd) {
        int rect = mesh.rectAt(Fixed8.of(x), Fixed8.of(y));
        return (rect != RectMesh.NONE && (isEnd || !mesh.isPinch(rect, Fixed8.of(x), Fixed8.of(y))))
                || canSlide(x, y, x, y);
    }

    private boolean canSlide(double x0, double y0, double x1, double y1) {
        return shapeCast.canSlide(x0 / UNIT, y0 / UNIT, x1 / UNIT, y1 / UNIT);
    }
}
