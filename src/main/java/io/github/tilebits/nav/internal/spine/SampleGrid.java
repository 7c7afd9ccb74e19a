package io.github.tilebits.nav.internal.spine;

import io.github.tilebits.internal.util.Fixed8;
import io.github.tilebits.internal.util.Ints;
import io.github.tilebits.internal.util.Scalars;
import io.github.tilebits.nav.internal.mesh.RectMesh;
import io.github.tilebits.terrain.Terrain;

/** Evenly spaced points over a terrain, called samples and numbered row by row. Lengths are in {@link Fixed8} units. */
public final strictfp class SampleGrid {
    /** Receives the samples of one row from one column to another, both included. */
    public interface SpanVisitor {
        void visit(int row, int firstColumn, int lastColumn);
    }

    public static final int DIRECTIONS = 8;

    /** The first four directions lead to later samples, and the last four are their opposites. */
    private static final int[] COLUMN_STEPS = {1, -1, 0, 1, -1, 1, 0, -1};

    private static final int[] ROW_STEPS = {0, 1, 1, 1, 0, -1, -1, -1};

    public final int columns;
    final int rows;
    final int stepX;
    final int stepY;
    private final int firstX;
    private final int firstY;
    private final double[] stepLengths = new double[DIRECTIONS];

    /** The centres of the cells, and with {@code samplesPerSide} 2 also the points half way between them. */
    public SampleGrid(Terrain terrain, int samplesPerSide) {
        int cellWidth = terrain.cellWidth() * Fixed8.PER_PIXEL;
        int cellHeight = terrain.cellHeight() * Fixed8.PER_PIXEL;
        columns = Math.max(0, (terrain.width() - 1) * samplesPerSide + 1);
        rows = Math.max(0, (terrain.height() - 1) * samplesPerSide + 1);
        stepX = cellWidth / samplesPerSide;
        stepY = cellHeight / samplesPerSide;
        firstX = terrain.minX() * cellWidth + cellWidth / 2;
        firstY = terrain.minY() * cellHeight + cellHeight / 2;
        for (int way = 0; way < DIRECTIONS; way++) {
            stepLengths[way] = Scalars.length(COLUMN_STEPS[way] * stepX, ROW_STEPS[way] * stepY);
        }
    }

    int size() {
        return columns * rows;
    }

    public int sample(int column, int row) {
        return row * columns + column;
    }

    public int x(int sample) {
        return columnX(sample % columns);
    }

    public int y(int sample) {
        return rowY(sample / columns);
    }

    int columnX(int column) {
        return firstX + column * stepX;
    }

    int rowY(int row) {
        return firstY + row * stepY;
    }

    double distance(int sample, int other) {
        return Scalars.length(x(other) - x(sample), y(other) - y(sample));
    }

    /** The next sample in a direction, or -1 beyond the bounds. */
    public int neighbour(int sample, int direction) {
        int column = sample % columns + COLUMN_STEPS[direction];
        int row = sample / columns + ROW_STEPS[direction];
        return column < 0 || column >= columns || row < 0 || row >= rows ? -1 : sample(column, row);
    }

    double stepLength(int direction) {
        return stepLengths[direction];
    }

    /** The sample nearest to a point part of the way from one sample to another. */
    int between(int from, int to, double fraction) {
        int column = from % columns + (int) Math.floor(fraction * (to % columns - from % columns) + 0.5);
        int row = from / columns + (int) Math.floor(fraction * (to / columns - from / columns) + 0.5);
        return sample(column, row);
    }

    int firstRowFrom(long y) {
        return Ints.clamp(Ints.ceilDiv(y - firstY, stepY), 0, rows);
    }

    int lastRowUpTo(long y) {
        return Ints.clamp(Ints.floorDiv(y - firstY, stepY), -1, rows - 1);
    }

    int firstColumnFrom(long x) {
        return Ints.clamp(Ints.ceilDiv(x - firstX, stepX), 0, columns);
    }

    int lastColumnUpTo(long x) {
        return Ints.clamp(Ints.floorDiv(x - firstX, stepX), -1, columns - 1);
    }

    /** Visits the samples of a row from one x to another, if there are any. */
    void visitSpan(int row, long left, long right, SpanVisitor visitor) {
        int first = firstColumnFrom(left);
        int last = lastColumnUpTo(right);
        if (first <= last) {
            visitor.visit(row, first, last);
        }
    }

    /** Visits the samples in all rects. One on the line between two rects comes twice. */
    public void forEachOpenSpan(RectMesh rects, SpanVisitor visitor) {
        for (int rect = 0; rect < rects.rectLimit(); rect++) {
            if (!rects.isInUse(rect)) {
                continue;
            }
            int lastRow = lastRowUpTo(rects.bottom(rect));
            for (int row = firstRowFrom(rects.top(rect)); row <= lastRow; row++) {
                visitSpan(row, rects.left(rect), rects.right(rect), visitor);
            }
        }
    }
}
