package io.github.tilebits.sight.internal;

import io.github.tilebits.internal.util.Ints;
import java.util.Arrays;

/**
 * Symmetric shadowcasting on hexagons, a sixth of the circle at a time. In a sextant, the tiles that are {@code ring}
 * steps from the eye form a straight line, numbered from 0 to {@code ring}. The centre of tile {@code i} has the slope
 * {@code i / ring}. A beam is a range of slopes with both ends, so that light grazes walls, and may have no width.
 *
 * <p>A slope is one division of integers below 2<sup>26</sup>. Equal fractions then round to the same {@code double}
 * and unequal ones never do, so every comparison is exact.
 */
public final strictfp class HexShadowcaster {
    /** The six steps in turn, as places and rows. */
    private static final int[] PLACE_STEPS = {2, 1, -1, -2, -1, 1};

    private static final int[] ROW_STEPS = {0, 1, 1, 0, -1, -1};

    /** The tiles that the last {@link #cast} lit. */
    public final BitWindow lit = new BitWindow();

    private final HexLattice lattice;

    /** The beams that reach the current ring, and those that pass it, as pairs of a low and a high slope. */
    private double[] beams = new double[128];

    private double[] passing = new double[128];
    private int passingSize;

    private int ring;

    /** Tile 0 of the ring, and the step to each next one. */
    private int firstPlace;

    private int firstRow;
    private int placeStep;
    private int rowStep;

    /** The ring's tiles in the window. The others are outside the grid, so they are neither lit nor solid. */
    private int firstInside;

    private int lastInside;

    public HexShadowcaster(HexLattice lattice) {
        this.lattice = lattice;
    }

    /** Lights the grid's tiles up to so many steps from the eye. */
    public void cast(int eyeX, int eyeY, int radius) {
        lit.place(lattice.tiles, eyeX, eyeY, radius, radius);
        lit.clear();
        light(eyeX, eyeY);

        // Only rings that can cross the window count, however large the radius and however far off the eye.
        int eyePlace = lattice.place(eyeX, eyeY);
        int eyeRow = lattice.row(eyeX, eyeY);
        int places = Math.abs(lattice.place(lit.left, lit.top) - eyePlace);
        int rows = Math.abs(lattice.row(lit.left, lit.top) - eyeRow);
        int stepsToCorner = Math.max(rows, (places + rows) / 2);
        int firstRing = Math.max(1, stepsToCorner - lit.width - lit.height);
        int lastRing = Math.min(radius, stepsToCorner + lit.width + lit.height);
        for (int sextant = 0; sextant < 6; sextant++) {
            placeStep = PLACE_STEPS[(sextant + 2) % 6];
            rowStep = ROW_STEPS[(sextant + 2) % 6];
            passingSize = 0;
            pass(0, 1);
            for (ring = firstRing; ring <= lastRing && passingSize > 0; ring++) {
                firstPlace = eyePlace + ring * PLACE_STEPS[sextant];
                firstRow = eyeRow + ring * ROW_STEPS[sextant];
                castRing();
            }
        }
    }

    private void castRing() {
        firstInside = 0;
        lastInside = ring;
        int right = lit.left + lit.width - 1;
        int bottom = lit.top + lit.height - 1;
        // Either corner's row may be the shifted one.
        clip(firstPlace, placeStep, lattice.place(lit.left, lit.top) & ~1, lattice.place(right, bottom) | 1);
        clip(firstRow, rowStep, lattice.row(lit.left, lit.top), lattice.row(right, bottom));

        double[] arriving = passing;
        int size = passingSize;
        passing = beams;
        passingSize = 0;
        beams = arriving;
        for (int at = 0; at < size; at += 2) {
            castBeam(beams[at], beams[at + 1]);
        }
    }

    /** Leaves out tiles for which {@code start + i * step} is not from {@code least} to {@code most}. */
    private void clip(int start, int step, int least, int most) {
        if (step < 0) {
            clip(-start, -step, -most, -least);
        } else if (step > 0) {
            firstInside = Math.max(firstInside, -Ints.floorDiv(start - least, step));
            lastInside = Math.min(lastInside, Ints.floorDiv(most - start, step));
        } else if (start < least || start > most) {
            lastInside = -1;
        }
    }

    private void castBeam(double low, double high) {
        double unshadedFrom = low;
        int last = Math.min(lastInside, (int) Math.ceil(high * ring));
        for (int i = Math.max(firstInside, (int) (low * ring)); i <= last; i++) {
            double from;
            double to;
            if (isWall(i)) {
                // A wall's outline is widest at a near or a far corner. A wall beside it hides the far one.
                boolean joinsPrevious = isWall(i - 1);
                double shadowFrom = Math.min(nearCorner(i - 1), farCorner(i - 1));
                double shadowTo = Math.max(nearCorner(i), farCorner(i));
                from = joinsPrevious ? nearCorner(i - 1) : shadowFrom;
                to = isWall(i + 1) ? nearCorner(i) : shadowTo;
                if (!joinsPrevious) {
                    pass(unshadedFrom, Math.min(high, shadowFrom));
                }
                unshadedFrom = Math.max(unshadedFrom, shadowTo);
            } else {
                from = (double) i / ring;
                to = from;
            }
            if (from <= high && to >= low) {
                int place = firstPlace + i * placeStep;
                int row = firstRow + i * rowStep;
                light(lattice.tileX(place, row), lattice.tileY(place, row));
            }
        }
        pass(unshadedFrom, high);
    }

    /** The slope of the nearer end of the edge between tile {@code i} and the next. */
    private double nearCorner(int i) {
        return (3.0 * i + 1) / (3 * ring - 1);
    }

    private double farCorner(int i) {
        return (3.0 * i + 2) / (3 * ring + 1);
    }

    private boolean isWall(int i) {
        return lattice.isSolid(firstPlace + i * placeStep, firstRow + i * rowStep);
    }

    private void pass(double low, double high) {
        if (low <= high) {
            if (passingSize == passing.length) {
                passing = Arrays.copyOf(passing, 2 * passingSize);
            }
            passing[passingSize++] = low;
            passing[passingSize++] = high;
        }
    }

    private void light(int tileX, int tileY) {
        if (lit.containsTile(tileX, tileY)) {
            lit.fill(tileY - lit.top, tileX - lit.left, tileX - lit.left);
        }
    }
}
