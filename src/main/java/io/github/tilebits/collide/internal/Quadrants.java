package io.github.tilebits.collide.internal;

/**
 * The four quarters of the plane right around a point, as a set of bits. Pixels and boxes have only level and upright
 * faces, so which quarters are solid says all about what a ray does at that point, whatever things fill them.
 */
public final strictfp class Quadrants {
    public static final int ALL = 0b1111;

    private static final int LOW_X = 0b0101;
    private static final int HIGH_X = 0b1010;
    private static final int LOW_Y = 0b0011;
    private static final int HIGH_Y = 0b1100;

    private Quadrants() {}

    /** The one that a slanted ray goes into, the two that a ray along an axis goes between, or all for no direction. */
    public static int ahead(int stepX, int stepY) {
        return half(stepX, LOW_X, HIGH_X) & half(stepY, LOW_Y, HIGH_Y);
    }

    /** Whether a ray goes into solid, or has solid on both sides. */
    static boolean block(int solid, int stepX, int stepY) {
        boolean intoSolid = (ahead(stepX, stepY) & ~solid) == 0;
        return intoSolid || ((solid & ahead(stepY, -stepX)) != 0 && (solid & ahead(-stepY, stepX)) != 0);
    }

    /** Those that stop a blocked ray. A floor that the ray merely runs along, up to a crate, is not among them. */
    public static int struck(int solid, int stepX, int stepY, boolean atStart) {
        int struck = solid & ahead(stepX, stepY);
        if (stepX != 0 && stepY != 0) {
            int sides = ahead(stepY, -stepX) | ahead(-stepY, stepX);
            struck |= !atStart && (solid & sides) == sides ? sides : 0;
        } else {
            int shift = stepX != 0 ? 1 : 2;
            int behind = solid & ~ahead(stepX, stepY);
            struck &= ~(stepX + stepY > 0 ? behind << shift : behind >> shift);
        }
        // On a very long ray, rounding can move a point near a corner onto it.
        return struck == 0 ? solid : struck;
    }

    /** Those that a box fills. */
    public static int ofBox(double x, double y, double minX, double minY, double maxX, double maxY) {
        int columns = (minX < x && x <= maxX ? LOW_X : 0) | (minX <= x && x < maxX ? HIGH_X : 0);
        int rows = (minY < y && y <= maxY ? LOW_Y : 0) | (minY <= y && y < maxY ? HIGH_Y : 0);
        return columns & rows;
    }

    public static int pixelBefore(double position) {
        return (int) Math.ceil(position) - 1;
    }

    public static int pixelAfter(double position) {
        return (int) Math.floor(position);
    }

    private static int half(int step, int low, int high) {
        return (step <= 0 ? low : 0) | (step >= 0 ? high : 0);
    }
}
