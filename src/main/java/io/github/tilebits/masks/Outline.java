package io.github.tilebits.masks;

import io.github.tilebits.internal.util.Require;
import io.github.tilebits.masks.internal.ContourSimplifier;
import io.github.tilebits.terrain.BitmapMask;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * One island of a mask as a polygon with holes. With y up, the outer ring runs anticlockwise and the holes clockwise,
 * so that the solid side is on the left of every edge. No two rings cross, though they share a point where two solid
 * pixels touch diagonally. An outline cannot be changed.
 */
public final strictfp class Outline {
    private final Ring outer;
    private final List<Ring> holes;

    private Outline(List<Ring> rings) {
        outer = rings.get(0);
        holes = Collections.unmodifiableList(rings.subList(1, rings.size()));
    }

    /** The exact outlines, with a point at each corner. See {@link #trace(BitmapMask, double)}. */
    public static List<Outline> trace(BitmapMask mask) {
        return trace(mask, 0);
    }

    /**
     * A new list with an outline for each island, in the order of {@link Islands#of}. Douglas-Peucker simplification
     * drops points, but never a ring, and never moves one ring across another.
     *
     * @param tolerance how far a dropped corner may lie from the outline, in pixels: 1 turns stairs into slopes
     * @throws IllegalArgumentException if the exact outlines have more than 1,048,576 corners, or the mask is past the
     *     limit of {@link Islands}
     */
    public static List<Outline> trace(BitmapMask mask, double tolerance) {
        Require.notNegative("tolerance", tolerance);
        List<List<int[]>> islands = new ContourTracer(mask).traceAll();
        ContourSimplifier simplifier = tolerance > 0 ? new ContourSimplifier(islands, tolerance) : null;
        List<Outline> outlines = new ArrayList<>(islands.size());
        for (List<int[]> contours : islands) {
            List<Ring> rings = new ArrayList<>(contours.size());
            for (int[] contour : contours) {
                rings.add(new Ring(simplifier == null ? contour : simplifier.simplify(contour)));
            }
            outlines.add(new Outline(rings));
        }
        return outlines;
    }

    /** The ring around the island. */
    public Ring outer() {
        return outer;
    }

    /** The rings around its holes. An island within a hole has an outline of its own. */
    public List<Ring> holes() {
        return holes;
    }
}
