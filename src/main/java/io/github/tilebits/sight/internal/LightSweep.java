package io.github.tilebits.sight.internal;

import io.github.tilebits.internal.util.Fixed8;
import io.github.tilebits.terrain.Terrain;
import java.util.Arrays;

/**
 * Recursive shadowcasting (Björn Bergström, 2001) a quadrant at a time, from any point, that reports faces and not
 * cells.
 *
 * <p>A beam is a range of directions. It goes from row to row until it touches a wall, and there splits into the part
 * that passes the wall, the parts on the wall's side and front, and the rest. They are taken in that order, so faces
 * come out sorted by angle, and what is hidden is never read. Directions run from the v axis to the u axis, as in
 * {@link FaceTracer}. They are whole numbers below 2³¹, so they compare exactly.
 */
public final strictfp class LightSweep {
    /** In cells, and far more than any rounding error. */
    private static final double MARGIN = 1e-6;

    /** A beam looks for empty boxes to skip each time that it has crossed this many empty rows, or words of a row. */
    private static final int READS_BETWEEN_SKIPS = 64;

    /** The fewest rows, or words of a row, that are worth skipping. */
    private static final int MIN_SKIP = 16;

    private static final int NONE = Integer.MAX_VALUE;
    private static final int BEAM_FIELDS = 3;

    /** By quadrant, the x of the axis with which it begins. Its y is the x of the one before. */
    private static final int[] AXIS_X = {1, 0, -1, 0};

    private final Terrain terrain;
    private final EyeAxis columns;
    private final EyeAxis rows;
    private final Vertices vertices;
    private final FaceTracer tracer;
    private final boolean skipsEmptyBoxes;

    /** A stack of beams: the u and v of each one's end, and its row. The top one starts where the faces end. */
    private long[] beams = new long[32 * BEAM_FIELDS];

    private int top;
    private double range;

    public LightSweep(Terrain terrain, Vertices vertices) {
        this.terrain = terrain;
        this.vertices = vertices;
        tracer = new FaceTracer(vertices);
        skipsEmptyBoxes = EmptyBoxes.areQuickToFindIn(terrain);
        columns = new EyeAxis(terrain.cellWidth(), terrain.minX(), terrain.width());
        rows = new EyeAxis(terrain.cellHeight(), terrain.minY(), terrain.height());
    }

    /** Places the eye for one {@link #sweep}, in pixels. */
    public void aim(double x, double y, double rangePixels) {
        columns.eye = Fixed8.of(x);
        rows.eye = Fixed8.of(y);
        range = rangePixels * Fixed8.PER_PIXEL;
        tracer.startLight(range);
    }

    /** Adds the vertices from one direction to another, turning from +x towards +y. */
    public void sweep(long fromX, long fromY, long toX, long toY, boolean isOverHalfATurn) {
        int first = quadrantOf(fromX, fromY);
        int further = (quadrantOf(toX, toY) - first) & 3;
        int last = first + (further == 0 && isOverHalfATurn ? 4 : further);
        for (int quadrant = first; quadrant <= last; quadrant++) {
            sweepQuadrant(
                    quadrant & 3,
                    quadrant == first ? fromX : AXIS_X[quadrant & 3],
                    quadrant == first ? fromY : AXIS_X[(quadrant - 1) & 3],
                    quadrant == last ? toX : AXIS_X[(quadrant + 1) & 3],
                    quadrant == last ? toY : AXIS_X[quadrant & 3]);
        }
    }

    /** An axis belongs to the quadrant that begins with it. */
    private static int quadrantOf(long x, long y) {
        if (y > 0 || (y == 0 && x > 0)) {
            return x > 0 ? 0 : 1;
        }
        return x < 0 ? 2 : 3;
    }

    private void sweepQuadrant(int quadrant, long fromX, long fromY, long toX, long toY) {
        if (fromX * toY <= fromY * toX) {
            return;
        }
        columns.look(quadrant == 0 || quadrant == 3 ? 1 : -1, range);
        rows.look(quadrant < 2 ? 1 : -1, range);
        if (range == 0 || terrain.isSolid(columns.cell(0), rows.cell(0))) {
            vertices.add(0, 0);
            return;
        }
        // Beams run from the y axis to the x axis, which in even quadrants is backwards.
        boolean isBackwards = (quadrant & 1) == 0;
        int firstVertex = vertices.added;
        tracer.startQuadrant(Math.abs(isBackwards ? toX : fromX), Math.abs(isBackwards ? toY : fromY));
        top = -BEAM_FIELDS;
        push(Math.abs(isBackwards ? fromX : toX), Math.abs(isBackwards ? fromY : toY), rows.first);
        while (top >= 0) {
            advance(tracer.endU, tracer.endV, beams[top], beams[top + 1]);
        }
        tracer.endQuadrant();
        vertices.mirror(firstVertex, columns.sign, rows.sign);
    }

    /** Takes the top beam as far as its first wall. */
    private void advance(long startU, long startV, long endU, long endV) {
        double startSlope = (double) startU / startV;
        double columnsAtStart = startSlope * columns.cellsPerUnit;
        double columnsAtEnd = (double) endU / endV * columns.cellsPerUnit;
        double eyeColumn = columns.eyeDepth * columns.cellsPerUnit;
        double reach = range / Math.sqrt(1 + (startSlope * startSlope));
        int lastRow = Math.min(rows.last, (int) ((reach + rows.eyeDepth) * rows.cellsPerUnit));
        int emptyRows = 0;
        for (int row = (int) beams[top + 2]; row <= lastRow; row++) {
            long near = rows.distanceTo(row);
            long far = rows.distanceTo(row + 1);
            int first = Math.max(columns.first, (int) (eyeColumn + (near * columnsAtStart) - MARGIN));
            int last = (int) Math.min(columns.last, eyeColumn + (far * columnsAtEnd) + MARGIN);
            int wall = find(true, row, first, last);
            // The margins may have let in a cell that the beam only touches.
            if (wall != NONE && columns.distanceTo(wall + 1) * startV <= startU * near) {
                wall = find(true, row, wall + 1, last);
            }
            if (wall != NONE && columns.distanceTo(wall) * endV < endU * far) {
                beams[top + 2] = row;
                meet(row, wall, last, startU, startV);
                return;
            }
            if (skipsEmptyBoxes && ++emptyRows % READS_BETWEEN_SKIPS == 0) {
                row = lastEmptyRow(row, lastRow, eyeColumn, columnsAtStart, columnsAtEnd);
            }
        }
        addFace(true, FaceTracer.NO_WALL, endU, endV);
    }

    /** Gallops on from an empty row: the box around the beam doubles while it is empty, and halves when it is not. */
    private int lastEmptyRow(int emptyRow, int lastRow, double eyeColumn, double columnsAtStart, double columnsAtEnd) {
        int row = emptyRow;
        for (int skip = MIN_SKIP; skip >= MIN_SKIP && row < lastRow; ) {
            int end = Math.min(lastRow, row + skip);
            int first = (int) (eyeColumn + (rows.distanceTo(row + 1) * columnsAtStart) - MARGIN);
            int last = (int) Math.min(columns.last, eyeColumn + (rows.distanceTo(end + 1) * columnsAtEnd) + MARGIN);
            boolean isEmpty = isEmpty(first, last, row + 1, end);
            row = isEmpty ? end : row;
            skip = isEmpty ? 2 * skip : skip / 2;
        }
        return row;
    }

    /** As {@link #lastEmptyRow}, along a row. */
    private int lastEmptyColumn(int emptyColumn, int lastColumn, int row) {
        int column = emptyColumn;
        for (int skip = MIN_SKIP; skip >= MIN_SKIP && column < lastColumn; ) {
            int end = Math.min(lastColumn, column + (skip * Long.SIZE));
            boolean isEmpty = isEmpty(column + 1, end, row, row);
            column = isEmpty ? end : column;
            skip = isEmpty ? 2 * skip : skip / 2;
        }
        return column;
    }

    private boolean isEmpty(int firstColumn, int lastColumn, int firstRow, int lastRow) {
        double width = terrain.cellWidth();
        double height = terrain.cellHeight();
        return firstColumn > lastColumn
                || !terrain.anySolidIn(
                        width * Math.min(columns.cell(firstColumn), columns.cell(lastColumn)),
                        height * Math.min(rows.cell(firstRow), rows.cell(lastRow)),
                        width * (lastColumn - firstColumn + 1),
                        height * (lastRow - firstRow + 1));
    }

    private void meet(int row, int wall, int lastColumn, long startU, long startV) {
        long near = rows.distanceTo(row);
        long far = rows.distanceTo(row + 1);
        long side = columns.distanceTo(wall);
        if (startU * far < side * startV) {
            push(side, far, row + 1);
        } else if (startU * near < side * startV) {
            addFace(false, side, side, near);
        } else {
            int wallEnd = Math.min(find(false, row, wall, lastColumn), lastColumn + 1);
            addFace(true, near, columns.distanceTo(wallEnd), near);
        }
    }

    /** Adds a face that ends at a direction, or where the top beam does if that is sooner. */
    private void addFace(boolean isFront, long distance, long endU, long endV) {
        boolean endsBeam = endU * beams[top + 1] >= beams[top] * endV;
        tracer.addFace(isFront, distance, endsBeam ? beams[top] : endU, endsBeam ? beams[top + 1] : endV);
        top -= endsBeam ? BEAM_FIELDS : 0;
    }

    private void push(long endU, long endV, int row) {
        top += BEAM_FIELDS;
        if (top == beams.length) {
            // Each beam on the stack is beside a wall's corner, and so stands for about one face.
            FaceTracer.requireRoomFor(top / BEAM_FIELDS / 2);
            beams = Arrays.copyOf(beams, 2 * top);
        }
        beams[top] = endU;
        beams[top + 1] = endV;
        beams[top + 2] = row;
    }

    /** The first solid or open cell among some columns of a row, or {@link #NONE}. */
    private int find(boolean solid, int row, int first, int last) {
        long flip = solid ? 0 : -1;
        int y = rows.cell(row);
        int emptyWords = 0;
        for (int column = first; column <= last; column += Long.SIZE) {
            int x = columns.cell(column);
            int skipped = columns.sign > 0
                    ? Long.numberOfTrailingZeros(terrain.rowBits(x, y) ^ flip)
                    : Long.numberOfLeadingZeros(terrain.rowBits(x - (Long.SIZE - 1), y) ^ flip);
            if (skipped < Long.SIZE) {
                return column + skipped <= last ? column + skipped : NONE;
            }
            if (solid && skipsEmptyBoxes && ++emptyWords % READS_BETWEEN_SKIPS == 0) {
                column = lastEmptyColumn(column + Long.SIZE - 1, last, row) + 1 - Long.SIZE;
            }
        }
        return NONE;
    }
}
