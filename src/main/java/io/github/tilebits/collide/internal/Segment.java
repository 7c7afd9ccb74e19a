package io.github.tilebits.collide.internal;

import io.github.tilebits.internal.util.Doubles;
import io.github.tilebits.internal.util.Require;

/** A ray between two points, in pixels, and the nearest stop that has been found on it so far. */
public final strictfp class Segment {
    /** The ends are rounded as {@code RayCaster} rounds them, so that both follow the same line. */
    private static final double UNITS_PER_PIXEL = 256;

    private static final double DIAGONAL = Math.sqrt(0.5);

    public double x0;
    public double y0;
    public double x1;
    public double y1;
    public double dx;
    public double dy;

    // The ends before rounding.
    public double givenX0;
    public double givenY0;
    public double givenX1;
    public double givenY1;

    // -1, 0 or 1.
    public int stepX;
    public int stepY;

    public boolean stopped;
    public double x;
    public double y;

    /** 1 while there is no stop. */
    public double fraction;

    // Set by describeStop.
    public double normalX;
    public double normalY;
    public boolean startedInside;

    public void aim(double fromX, double fromY, double toX, double toY) {
        Require.lineInWorld(fromX, fromY, toX, toY);
        givenX0 = fromX;
        givenY0 = fromY;
        givenX1 = toX;
        givenY1 = toY;
        x0 = rounded(fromX);
        y0 = rounded(fromY);
        x1 = rounded(toX);
        y1 = rounded(toY);
        dx = x1 - x0;
        dy = y1 - y0;
        stepX = (int) Math.signum(dx);
        stepY = (int) Math.signum(dy);
        stopped = false;
        fraction = 1;
    }

    /** Takes a point of the ray as the stop, unless one as near is known. */
    public void stopAt(double pointX, double pointY) {
        double along = Math.abs(dx) >= Math.abs(dy) ? pointX - x0 : pointY - y0;
        double share = along == 0 ? 0 : Math.abs(along) / longerSide();
        if (!stopped || share < fraction) {
            stopped = true;
            x = pointX;
            y = pointY;
            fraction = share;
        }
    }

    /** Stops at a point of the ray if the {@link Quadrants} that are solid around it leave no way through. */
    public void stopIfBlocked(double pointX, double pointY, int solid) {
        boolean blocked;
        if (stepX == 0 && stepY == 0) {
            blocked = solid == Quadrants.ALL;
        } else if (pointX == x1 && pointY == y1) {
            blocked = false;
        } else {
            boolean atStart = pointX == x0 && pointY == y0;
            blocked = Quadrants.block(atStart ? solid & Quadrants.ahead(stepX, stepY) : solid, stepX, stepY);
        }
        if (blocked) {
            stopAt(pointX, pointY);
        }
    }

    /** Sets the normal from the quadrants that are solid around the stop, and returns those that the ray struck. */
    public int describeStop(int solid) {
        startedInside = fraction == 0 && solid == Quadrants.ALL;
        if (startedInside) {
            double length = Math.sqrt(dx * dx + dy * dy);
            normalX = stepX == 0 ? 0 : -dx / length;
            normalY = stepY == 0 ? 0 : -dy / length;
            return Quadrants.ahead(stepX, stepY);
        }
        normalX = -stepX;
        normalY = -stepY;
        if (stepX != 0 && stepY != 0) {
            boolean wall = (solid & Quadrants.ahead(stepX, -stepY)) != 0;
            boolean floor = (solid & Quadrants.ahead(-stepX, stepY)) != 0;
            if (wall == floor) {
                normalX *= DIAGONAL;
                normalY *= DIAGONAL;
            } else if (wall) {
                normalY = 0;
            } else {
                normalX = 0;
            }
        }
        return Quadrants.struck(solid, stepX, stepY, fraction == 0);
    }

    double longerSide() {
        return Math.max(Math.abs(dx), Math.abs(dy));
    }

    private static double rounded(double pixels) {
        return Doubles.round(pixels * UNITS_PER_PIXEL) / UNITS_PER_PIXEL;
    }
}
