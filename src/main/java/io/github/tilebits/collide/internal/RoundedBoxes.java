package io.github.tilebits.collide.internal;

import io.github.tilebits.internal.util.Fixed16;
import io.github.tilebits.internal.util.Ints;
import io.github.tilebits.internal.util.Require;
import io.github.tilebits.terrain.Terrain;

/**
 * Exact tests between boxes with rounded corners, in {@link Fixed16} units. Such a shape is a core grown by a radius: a
 * disc's core is its centre, and a plain box is all core. Two overlap if their cores are nearer than their radii add up
 * to. Distances between cores are doubled, so that a centre is whole, and so that sum is the sum of the diameters,
 * which is called the pair's rounding.
 */
public final strictfp class RoundedBoxes {
    /** In pixels. The square of a pair's rounding must fit in a long. */
    private static final int MAX_DIAMETER = 4096;

    private RoundedBoxes() {}

    /** Checks a diameter in pixels. */
    public static long diameter(double pixels) {
        Require.within("diameter", pixels, 0, MAX_DIAMETER);
        return Fixed16.size("diameter", pixels);
    }

    /** Between two spans; negative if they overlap. */
    public static long gap(long start, long length, long otherStart, long otherLength) {
        return Math.max(otherStart - start - length, start - otherStart - otherLength);
    }

    /** How far apart two cores are along an axis, given the gap between their boxes; at most the rounding. */
    public static long coreGap(long rounding, long gap) {
        return Math.max(0, rounding + 2 * Math.min(0, gap));
    }

    /** Whether two shapes overlap, given the gaps between their boxes. */
    public static boolean overlap(long rounding, long gapX, long gapY) {
        return gapX < 0 && gapY < 0 && (rounding == 0 || squaredReach(rounding, gapX, gapY) < rounding * rounding);
    }

    /** The square of how near two cores may come: the rounding, or their distance if they are nearer already. */
    public static long squaredReach(long rounding, long gapX, long gapY) {
        long x = coreGap(rounding, gapX);
        long y = coreGap(rounding, gapY);
        return Math.min(rounding * rounding, x * x + y * y);
    }

    /** Whether two shapes would meet if one went along an axis, given the gap between their boxes across that. */
    public static boolean isInLine(long rounding, long squaredReach, long gapAcross) {
        long across = coreGap(rounding, gapAcross);
        return across * across < squaredReach;
    }

    /** How deep the boxes of two shapes that are in line can go into each other, before the shapes do. */
    public static long recess(long rounding, long squaredReach, long gapAcross) {
        long across = coreGap(rounding, gapAcross);
        long squared = Math.max(0, squaredReach - across * across);
        // The root of the nearest double is off by far less than 1.
        long along = (long) Math.sqrt((double) squared);
        return (rounding - (along * along < squared ? along + 1 : along)) >> 1;
    }

    /** Whether a shape overlaps a solid cell. Each row of cells is read as wide as the shape gets in it. */
    public static boolean overlaps(Terrain terrain, long x, long y, long width, long height, long rounding) {
        boolean inBox = anySolidIn(terrain, x, y, width, height);
        if (!inBox || rounding == 0) {
            return inBox;
        }
        long rowHeight = Fixed16.ofWhole(terrain.cellHeight());
        int firstRow = Ints.floorDiv(Fixed16.first(y), terrain.cellHeight());
        for (long top = firstRow * rowHeight; top < y + height; top += rowHeight) {
            long inset = recess(rounding, rounding * rounding, gap(y, height, top, rowHeight));
            if (anySolidIn(terrain, x + inset, top, width - 2 * inset, rowHeight)) {
                return true;
            }
        }
        return false;
    }

    /**
     * After how many times (dx, dy) a ray is inside a disc, which has its centre at (x, y) from the ray's start;
     * infinite if it never is. These are in pixels.
     */
    public static double entry(double x, double y, double radius, double dx, double dy) {
        double outside = x * x + y * y - radius * radius;
        if (outside < 0) {
            return 0;
        }
        double ahead = x * dx + y * dy;
        double aside = x * dy - y * dx;
        double squaredChord = radius * radius * (dx * dx + dy * dy) - aside * aside;
        return ahead > 0 && squaredChord > 0 ? outside / (ahead + Math.sqrt(squaredChord)) : Double.POSITIVE_INFINITY;
    }

    private static boolean anySolidIn(Terrain terrain, long x, long y, long width, long height) {
        return terrain.anySolidIn(
                Fixed16.toPixels(x), Fixed16.toPixels(y), Fixed16.toPixels(width), Fixed16.toPixels(height));
    }
}
