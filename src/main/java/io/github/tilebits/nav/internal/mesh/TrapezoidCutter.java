package io.github.tilebits.nav.internal.mesh;

import static io.github.tilebits.nav.internal.mesh.RectMesh.LEFT;
import static io.github.tilebits.nav.internal.mesh.RectMesh.NONE;
import static io.github.tilebits.nav.internal.mesh.RectMesh.RIGHT;

import io.github.tilebits.internal.util.IntTable;
import io.github.tilebits.nav.internal.mesh.RectMesh.Trapezoid;

/**
 * Cuts the open space of a {@link CirclePolygon} into trapezoids, within a band in which each row of cells is met by
 * one edge of the polygon. Each row then bounds a span with one line a side, and the innermost line is the boundary.
 *
 * <p>Vertices are rounded inwards to whole units. Where two lines cross between two units, a piece one unit high joins
 * them. What is cut at a height depends on that height alone, never on where the band began.
 */
final strictfp class TrapezoidCutter {
    /** In units. It leaves some width after rounding, and is no width that parallel lines often have exactly. */
    private static final double MIN_WIDTH = 2.3007;

    /** The fields of a row. Its walls come first, the right one negated so that on both sides larger is further in. */
    private static final int EDGE = 2;

    private final OpenRuns open;
    private final CirclePolygon polygon;
    private final int radius;
    private final boolean keepsExactGaps;
    private final IntTable rows = new IntTable(3);
    private int firstRow;
    private int bandTop;
    private int bandBottom;

    /** How far down the current span has been cut. */
    private int cutTo;

    TrapezoidCutter(OpenRuns open, CirclePolygon polygon, int radius, boolean keepsExactGaps) {
        this.open = open;
        this.polygon = polygon;
        this.radius = radius;
        this.keepsExactGaps = keepsExactGaps;
    }

    /** Starts a band, and narrows spans to ones that hold all its open space. */
    void startBand(int top, int bottom, FreeSpans spans) {
        bandTop = top;
        bandBottom = bottom;
        firstRow = open.rowAt(top - radius);
        rows.clear();
        for (int row = firstRow; row <= open.rowAt(bottom + radius - 1) && spans.size() > 0; row++) {
            int edge = polygon.edgeFrom(Math.min(gap(row, top), gap(row, bottom)));
            rows.set(rows.add(0), EDGE, edge);
            spans.narrowBy(row, (int) polygon.addReach(0, edge, Math.max(gap(row, top), gap(row, bottom))));
        }
    }

    /** Starts on the one of those spans that holds an x. */
    void startSpan(int x) {
        for (int i = 0; i < rows.size(); i++) {
            int run = open.firstRunReaching(firstRow + i, x);
            rows.set(i, LEFT, open.left(firstRow + i, run));
            rows.set(i, RIGHT, -open.right(firstRow + i, run));
        }
        cutTo = bandTop;
    }

    /** Gives the span's next piece downwards. False if there is none. */
    boolean next(Trapezoid piece) {
        while (cutTo < bandBottom) {
            int top = cutTo;
            boolean isWide = isWide(top);
            cutTo = endOfPiece(top, isWide);
            if (isWide && isWide(cutTo)) {
                piece.top = top;
                piece.bottom = cutTo;
                setSide(LEFT, 1, piece);
                setSide(RIGHT, -1, piece);
                return true;
            }
        }
        return false;
    }

    /** How far down both sides each follow one line, and the span stays wide or narrow, but at least a unit. */
    private int endOfPiece(int top, boolean isWide) {
        int low = top + 1;
        int high = bandBottom;
        for (int tried = high; low < high; tried = low + (high - low + 1) / 2) {
            if (innermostRow(LEFT, top, tried) != NONE
                    && innermostRow(RIGHT, top, tried) != NONE
                    && isWide(tried) == isWide) {
                low = tried;
            } else {
                high = tried - 1;
            }
        }
        return low;
    }

    private boolean isWide(int y) {
        return -boundary(RIGHT, y) - boundary(LEFT, y) >= MIN_WIDTH || (keepsExactGaps && leadsToExactGap(y));
    }

    /** Whether the walls on both sides are exactly a diameter apart. The line midway is then open, and whole. */
    private boolean leadsToExactGap(int y) {
        return -rows.get(innermostRow(RIGHT, y, y), RIGHT) - rows.get(innermostRow(LEFT, y, y), LEFT) == 2 * radius;
    }

    private void setSide(int side, int sign, Trapezoid piece) {
        piece.topX[side] = sign * (int) Math.ceil(boundary(side, piece.top));
        piece.bottomX[side] = sign * (int) Math.ceil(boundary(side, piece.bottom));
        int i = innermostRow(side, piece.top, piece.bottom);
        piece.wallX[side] = sign * rows.get(i == NONE ? innermostRow(side, piece.top, piece.top) : i, side);
        if (i == NONE) {
            piece.edge[side] = Trapezoid.MIXED_EDGES;
        } else {
            // The upright edges of all rows with this wall lie on one line. Names repeat only far apart.
            int edge = rows.get(i, EDGE);
            piece.edge[side] = edge == 0 ? 0 : ((firstRow + i) * polygon.vertexCount() + edge) & Integer.MAX_VALUE;
        }
    }

    /** The first row whose line is the boundary at two heights, and so between them, or {@link RectMesh#NONE}. */
    private int innermostRow(int side, int y0, int y1) {
        double at0 = boundary(side, y0);
        double at1 = boundary(side, y1);
        for (int i = 0; i < rows.size(); i++) {
            if (line(i, side, y0) == at0 && line(i, side, y1) == at1) {
                return i;
            }
        }
        return NONE;
    }

    private double boundary(int side, int y) {
        double innermost = line(0, side, y);
        for (int i = 1; i < rows.size(); i++) {
            double x = line(i, side, y);
            innermost = x > innermost ? x : innermost;
        }
        return innermost;
    }

    private double line(int i, int side, int y) {
        return polygon.addReach(rows.get(i, side), rows.get(i, EDGE), gap(firstRow + i, y));
    }

    private int gap(int row, int y) {
        return Math.max(0, Math.max(open.rowTop(row) - y, y - open.rowTop(row + 1)));
    }
}
