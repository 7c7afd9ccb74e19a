package io.github.tilebits.nav.internal.spine;

import static io.github.tilebits.nav.internal.mesh.RectMesh.LEFT;
import static io.github.tilebits.nav.internal.mesh.RectMesh.RIGHT;

import io.github.tilebits.internal.util.Fixed8;
import io.github.tilebits.internal.util.Ints;
import io.github.tilebits.nav.internal.mesh.RectMesh;
import io.github.tilebits.terrain.Terrain;

/** Evenly spaced points over a terrain, called samples and numbered row by row. Lengths are in {@link Fixed8} units. */
public final class SampleGrid {
    /** Receives the samples of one row from one column to another, both included. */
    public interface SpanVisitor {
        void visit(int row, int firstColumn, int lastColumn);
    }

    final int columns;
    final int rows;
    final int stepX;
    final int stepY;
    private final int firstX;
    private final int firstY;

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
    }

    public int x(int column) {
        return firstX + column * stepX;
    }

    public int y(int row) {
        return firstY + row * stepY;
    }

    /** The last column that is not right of x, or -1. */
    int columnUpTo(long x) {
        return Ints.clamp(Ints.floorDiv(x - firstX, stepX), -1, columns - 1);
    }

    int rowUpTo(long y) {
        return Ints.clamp(Ints.floorDiv(y - firstY, stepY), -1, rows - 1);
    }

    /** Visits the samples of a row from one x to another, if there are any. */
    void visitSpan(int row, long left, long right, SpanVisitor visitor) {
        int first = columnUpTo(left - 1) + 1;
        int last = columnUpTo(right);
        if (first <= last) {
            visitor.visit(row, first, last);
        }
    }

    /** Visits the samples in all rects. One on the line between two rects comes twice. */
    public void forEachOpenSpan(RectMesh mesh, SpanVisitor visitor) {
        for (int rect = 0; rect < mesh.rectLimit(); rect++) {
            int lastRow = mesh.isInUse(rect) ? rowUpTo(mesh.bottom(rect)) : -1;
            for (int row = rowUpTo(mesh.top(rect) - 1L) + 1; row <= lastRow; row++) {
                visitSpan(row, mesh.innerX(rect, LEFT, y(row)), mesh.innerX(rect, RIGHT, y(row)), visitor);
            }
        }
    }
}
