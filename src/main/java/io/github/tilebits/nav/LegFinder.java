package io.github.tilebits.nav;

import io.github.tilebits.internal.util.Scalars;
import io.github.tilebits.nav.internal.Polyline;

/** Tells which leg of its route a body should take, when it is not where a {@link Walker} sent it. */
final strictfp class LegFinder {
    /** In pixels. A body that is this near a bend or a leg counts as having got there. */
    static final double NEAR = 1;

    /** In pixels. A step of up to this length may cut any corner, so a body may be this far beside its leg. */
    static final double MAX_CUT = 4;

    private final Polyline path;
    private double x;
    private double y;

    LegFinder(Polyline path) {
        this.path = path;
    }

    void lookFrom(double bodyX, double bodyY) {
        x = bodyX;
        y = bodyY;
    }

    /** A later leg may lie behind a wall, so it counts only if the body is past the bends before it, or on it. */
    int endOfNearestLeg(int first, int last) {
        int nearest = first;
        boolean isPast = true;
        for (int point = first + 1; point <= last; point++) {
            isPast &= isPast(point - 1, 0);
            double distance = path.distanceToLeg(point, x, y);
            if (distance < path.distanceToLeg(nearest, x, y) && (isPast || distance < NEAR)) {
                nearest = point;
            }
        }
        return nearest;
    }

    /**
     * The point to head for. A route bends round walls, so a body takes a leg only from beside it, or from outside the
     * bends at both its ends. Each bend that it is past is nearer to it than the one before, so no loop is left out.
     */
    int pointAfterPush(int next) {
        int point = next;
        while (point > 1 && isKnockedBackRound(point - 1)) {
            point--;
        }
        for (int bend = point; bend > 0 && bend < path.size() - 1 && isPast(bend, NEAR); bend++) {
            boolean isOutside = !isInside(bend, bend + 1) && !isInside(bend + 1, bend + 1);
            if (isOutside || path.distanceToLeg(bend + 1, x, y) <= MAX_CUT) {
                point = bend + 1;
            }
        }
        return point;
    }

    /** Where a route doubles back, a body that is nearer to the leg before may only have been pushed aside. */
    private boolean isKnockedBackRound(int bend) {
        boolean doublesBack = path.legX(bend) * path.legX(bend + 1) + path.legY(bend) * path.legY(bend + 1) < 0;
        return !doublesBack
                && isInside(bend, bend + 1)
                && path.distanceToLeg(bend, x, y) + MAX_CUT < path.distanceToLeg(bend + 1, x, y);
    }

    /** Whether it is on that side of the leg to a point to which the route turns at a bend. */
    private boolean isInside(int bend, int end) {
        double turn = bend == path.size() - 1
                ? 0
                : path.legX(bend) * path.legY(bend + 1) - path.legY(bend) * path.legX(bend + 1);
        return turn * (path.legX(end) * (y - path.y(end)) - path.legY(end) * (x - path.x(end))) > 0;
    }

    /** Whether it is at least a margin beyond a point, along the leg to it. */
    private boolean isPast(int point, double margin) {
        double beyond = (x - path.x(point)) * path.legX(point) + (y - path.y(point)) * path.legY(point);
        return beyond >= margin * Scalars.length(path.legX(point), path.legY(point));
    }
}
