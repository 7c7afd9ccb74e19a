package io.github.tilebits.sight.internal;

/**
 * Symmetric shadowcasting on hexagons, a sixth of the circle at a time. In a sextant, the tiles that are {@code ring}
 * steps from the eye form a straight line, numbered from 0 to {@code ring}. The centre of tile {@code i} has the slope
 * {@code i / ring}.
 *
 * <p>A slope is one division of integers below 2<sup>26</sup>. Equal fractions then round to the same {@code double}
 * and unequal ones never do, so every comparison is exact.
 */
public final strictfp class HexShadowcaster {
    /** The six steps in turn, as places and rows. */
    private static final int[] PLACE_STEPS = {2, 1, -1, -2, -1, 1};

    private static final int[] ROW_STEPS = {0, 1, 1, 0, -1, -1};

    private final HexLattice lattice;
    private final BitWindow lit;
    private final Beams beams = new Beams();

    private int ring;

    /** Tile 0 of the ring, and the step to each next one. */
    private int firstPlace;

    private int firstRow;
    private int placeStep;
    private int rowStep;

    /** The ring's tiles in the window. The others are outside the grid, so they are neither lit nor solid. */
    private int firstInside;

    private int lastInside;

    public HexShadowcaster(HexLattice lattice, BitWindow lit) {
        this.lattice = lattice;
        this.lit = lit;
    }

    /** Lights the window, which has been placed around the eye, up to so many steps from the eye. */
    public void cast(int eyeX, int eyeY, int radius) {
        lit.clear();
        if (lit.containsTile(eyeX, eyeY)) {
            light(eyeX, eyeY);
        }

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
            beams.push(0, 1, firstRing);
            while (beams.pop()) {
                ring = beams.depth;
                firstPlace = eyePlace + ring * PLACE_STEPS[sextant];
                firstRow = eyeRow + ring * ROW_STEPS[sextant];
                if (ring <= lastRing) {
                    clipRing();
                    castBeam(beams.low, beams.high);
                }
            }
        }
    }

    private void clipRing() {
        firstInside = 0;
        lastInside = ring;
        int right = lit.left + lit.width - 1;
        int bottom = lit.top + lit.height - 1;
        // Either corner's row may be the shifted one.
        clip(firstPlace, placeStep, lattice.place(lit.left, lit.top) & ~1, lattice.place(right, bottom) | 1);
        clip(firstRow, rowStep, lattice.row(lit.left, lit.top), lattice.row(right, bottom));
    }

    /** Leaves out tiles for which {@code start + i * step} is not from {@code least} to {@code most}. */
    private void clip(int start, int step, int least, int most) {
        if (step < 0) {
            clip(-start, -step, -most, -least);
        } else if (step > 0) {
            // A step is 1 or 2, so these shifts divide by it and round down.
            firstInside = Math.max(firstInside, -((start - least) >> (step - 1)));
            lastInside = Math.min(lastInside, (most - start) >> (step - 1));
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
                    beams.push(unshadedFrom, Math.min(high, shadowFrom), ring + 1);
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
        beams.push(unshadedFrom, high, ring + 1);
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

    private void light(int tileX, int tileY) {
        lit.fill(tileY - lit.top, tileX - lit.left, tileX - lit.left);
    }
}
