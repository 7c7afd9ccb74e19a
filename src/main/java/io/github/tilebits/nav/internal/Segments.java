package io.github.tilebits.nav.internal;

import io.github.tilebits.internal.util.Scalars;

/** Points along straight lines. */
public final strictfp class Segments {
    private Segments() {}

    /** How far from 0 to 1 along the line from the origin to (dx, dy) it comes nearest to (x, y). */
    public static double nearestFraction(double dx, double dy, double x, double y) {
        double lengthSquared = dx * dx + dy * dy;
        return lengthSquared == 0 ? 0 : Math.max(0, Math.min(1, (x * dx + y * dy) / lengthSquared));
    }

    /** From a point to the nearest point of the line between two others. */
    public static double distance(double x, double y, double x0, double y0, double x1, double y1) {
        double along = nearestFraction(x1 - x0, y1 - y0, x - x0, y - y0);
        return along == 1
                ? Scalars.length(x1 - x, y1 - y)
                : Scalars.length(x0 + along * (x1 - x0) - x, y0 + along * (y1 - y0) - y);
    }

    /** One coordinate of the point a fraction of the way along a line. */
    public static double along(int from, int to, double fraction) {
        return from + ((double) to - from) * fraction;
    }
}
