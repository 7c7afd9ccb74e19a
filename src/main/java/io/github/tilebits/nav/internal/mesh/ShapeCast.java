package io.github.tilebits.nav.internal.mesh;

import io.github.tilebits.internal.util.Fixed8;
import io.github.tilebits.internal.util.Scalars;

/**
 * Tests a box or circle of its exact size against the walls, at rest or swept along a line. Coordinates are in
 * {@link Fixed8} units and need not be whole. It reads every row of cells that the body covers, so it is far slower
 * than a {@link NavMesh}.
 */
final strictfp class ShapeCast {
    /** A body that rests against a wall is placed only to 1/65536 pixel, and must still count as clear of it. */
    private static final double TOLERANCE = Fixed8.PER_PIXEL / 65536.0;

    /** Most blocked moves are blocked in many rows, so a coarse pass over a few rows rejects them early. */
    private static final int COARSE_STRIDE = 16;

    private final OpenRuns open;
    private final boolean round;
    private final double halfWidth;
    private final double halfHeight;

    /** The move, from its upper end to its lower. */
    private double upperX;

    private double upperY;
    private double lowerX;
    private double lowerY;

    /** From the centre of a circle to the point of its rim that traces one side of the move. */
    private double rimX;

    private double rimY;

    /** The span of x that the body sweeps in the current row. */
    private double left;

    private double right;

    ShapeCast(OpenRuns open, BodyShape body) {
        this.open = open;
        round = body.round;
        halfWidth = body.trueHalfWidth - TOLERANCE;
        halfHeight = body.trueHalfHeight - TOLERANCE;
    }

    boolean fits(double x, double y) {
        return canSlide(x, y, x, y);
    }

    /** Always false for a point or a line, which could slip along the seam between two solid cells. */
    boolean canSlide(double x0, double y0, double x1, double y1) {
        upperX = y0 <= y1 ? x0 : x1;
        lowerX = y0 <= y1 ? x1 : x0;
        upperY = Math.min(y0, y1);
        lowerY = Math.max(y0, y1);
        double firstRow = Math.floor((upperY - halfHeight - open.start(1)) / open.rowHeight);
        double endRow = Math.ceil((lowerY + halfHeight - open.start(1)) / open.rowHeight);
        if (halfWidth <= 0 || halfHeight <= 0 || firstRow < 0 || endRow > open.rowCount) {
            return false;
        }
        double length = Scalars.length(lowerX - upperX, lowerY - upperY);
        rimX = length == 0 ? 0 : halfWidth * (lowerY - upperY) / length;
        rimY = length == 0 ? 0 : halfWidth * (upperX - lowerX) / length;
        return isClear((int) firstRow, (int) endRow, COARSE_STRIDE) && isClear((int) firstRow, (int) endRow, 1);
    }

    private boolean isClear(int firstRow, int endRow, int stride) {
        for (int row = firstRow + stride / 2; row < endRow; row += stride) {
            sweepRow(open.rowTop(row), open.rowTop(row + 1));
            if (left <= right && !open.isOpen(row, left, right)) {
                return false;
            }
        }
        return true;
    }

    private void sweepRow(double top, double bottom) {
        left = Double.POSITIVE_INFINITY;
        right = Double.NEGATIVE_INFINITY;
        if (round) {
            addDisc(upperX, upperY, top, bottom);
            addDisc(lowerX, lowerY, top, bottom);
            addPath(top - rimY, bottom - rimY, rimX);
            addPath(top + rimY, bottom + rimY, -rimX);
        } else {
            addPath(top - halfHeight, bottom + halfHeight, -halfWidth);
            addPath(top - halfHeight, bottom + halfHeight, halfWidth);
        }
    }

    private void addDisc(double x, double y, double top, double bottom) {
        double gap = Math.max(0, Math.max(top - y, y - bottom));
        if (gap < halfHeight) {
            double reach = Math.sqrt((halfHeight - gap) * (halfHeight + gap));
            add(x - reach);
            add(x + reach);
        }
    }

    /** Adds the part of the centre's path that lies between two heights, moved sideways. */
    private void addPath(double top, double bottom, double sideways) {
        if (upperY < bottom && lowerY > top) {
            add(sideways + (upperY >= top ? upperX : xAt(top)));
            add(sideways + (lowerY <= bottom ? lowerX : xAt(bottom)));
        }
    }

    private double xAt(double y) {
        return upperX + (lowerX - upperX) * (y - upperY) / (lowerY - upperY);
    }

    private void add(double x) {
        left = Math.min(left, x);
        right = Math.max(right, x);
    }
}
