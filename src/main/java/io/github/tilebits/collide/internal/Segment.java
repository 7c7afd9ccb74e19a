package io.github.tilebits.collide.internal;

import io.github.tilebits.internal.util.Doubles;
import io.github.tilebits.internal.util.Fixed8;
import io.github.tilebits.internal.util.Ints;
import io.github.tilebits.internal.util.Require;
import io.github.tilebits.internal.util.Scalars;

/** A ray between two points, in pixels, and the nearest stop that has been found on it so far. */
public final strictfp class Segment {
    /** The least fraction of a pixel that a {@code double} keeps anywhere in the world. */
    private static final double LEAST_FRACTION = 1.0 / (1 << 29);

    // Rounded as RayCaster rounds them, so that both follow the same line.
    public double x0;
    public double y0;
    private double x1;
    private double y1;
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

    /** Takes a point of the ray as the stop, unless one as near is known, and says whether it did. */
    public boolean stopAt(double pointX, double pointY) {
        double along = Math.abs(dx) >= Math.abs(dy) ? pointX - x0 : pointY - y0;
        double share = along == 0 ? 0 : Math.abs(along) / longerSide();
        if (stopped && share >= fraction) {
            return false;
        }
        stopped = true;
        x = pointX;
        y = pointY;
        fraction = share;
        return true;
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

    /** Where the ray crosses a column's border, or else a row's, along that border. It is whole only at a corner. */
    public double crossing(boolean ofColumn, int border) {
        long run = units(ofColumn ? dx : dy);
        long scaled =
                units(border - (ofColumn ? x0 : y0)) * units(ofColumn ? dy : dx) + units(ofColumn ? y0 : x0) * run;
        long perPixel = Math.abs(run) * Fixed8.PER_PIXEL;
        long whole = Ints.floorDiv(Long.signum(run) * scaled, perPixel);
        long rest = Long.signum(run) * scaled - whole * perPixel;
        return whole + (rest == 0 ? 0 : Scalars.clamp((double) rest / perPixel, LEAST_FRACTION, 1 - LEAST_FRACTION));
    }

    /** Whether an end that was given on a face of a box, or outside it, has been rounded past that face. */
    public boolean isRoundedInto(double minX, double minY, double maxX, double maxY) {
        return isRoundedPast(minX, maxX, givenX0, x0, stepX)
                || isRoundedPast(minY, maxY, givenY0, y0, stepY)
                || isRoundedPast(minX, maxX, givenX1, x1, -stepX)
                || isRoundedPast(minY, maxY, givenY1, y1, -stepY);
    }

    /** @param inwards the direction from this end of the ray to its other end */
    private static boolean isRoundedPast(double min, double max, double given, double rounded, int inwards) {
        double face = inwards > 0 ? max : min;
        return (given - face) * inwards >= 0 && (rounded - face) * inwards < 0;
    }

    private static long units(double pixels) {
        return Doubles.round(pixels * Fixed8.PER_PIXEL);
    }

    public double longerSide() {
        return Math.max(Math.abs(dx), Math.abs(dy));
    }

    private static double rounded(double pixels) {
        return Fixed8.toPixels(Fixed8.of(pixels));
    }
}
