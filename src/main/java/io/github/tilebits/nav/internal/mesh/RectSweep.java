package io.github.tilebits.nav.internal.mesh;

import static io.github.tilebits.nav.internal.mesh.RectMesh.DOWN;
import static io.github.tilebits.nav.internal.mesh.RectMesh.LEFT;
import static io.github.tilebits.nav.internal.mesh.RectMesh.NONE;
import static io.github.tilebits.nav.internal.mesh.RectMesh.RIGHT;

import io.github.tilebits.internal.util.IntBox;
import io.github.tilebits.internal.util.IntTable;
import io.github.tilebits.nav.internal.mesh.RectMesh.Trapezoid;
import org.jspecify.annotations.Nullable;

/**
 * Makes the rects of a window in one sweep from top to bottom. The walls are grown by the body, their Minkowski sum, so
 * that the body can be treated as a point (Lozano-Perez, 1983). The sum is exact for a box. For a circle it is a
 * staircase or a polygon that holds the true sum.
 *
 * <p>The rects keep their whole width, and are cut off at the window's top and bottom.
 */
final class RectSweep {
    /** The rects of the last sweep. */
    final IntTable made = new IntTable(1);

    private final RectMesh mesh;
    private final OpenRuns open;
    private final BodyShape body;
    private final FreeSpans spans;
    private final @Nullable TrapezoidCutter cutter;
    private final Trapezoid piece = new Trapezoid();

    /** The rects that reach the top of the current band, and those that reach its bottom, in order of x. */
    private IntTable above = new IntTable(1);

    private IntTable below = new IntTable(1);

    /** The first of those above that a piece may still continue. */
    private int nextAbove;

    RectSweep(RectMesh mesh, OpenRuns open, BodyShape body) {
        this.mesh = mesh;
        this.open = open;
        this.body = body;
        spans = new FreeSpans(open, body.passesExactGaps());
        cutter = body.polygon == null
                ? null
                : new TrapezoidCutter(open, body.polygon, body.halfWidth, body.passesExactGaps());
    }

    /** False if it gave up because there were too many rects. */
    boolean sweep(IntBox window) {
        made.clear();
        above.clear();
        int lastY = Math.min(window.bottom, open.end(1) - body.halfHeight);
        int y = Math.max(window.top, open.start(1) + body.halfHeight);
        while (y < lastY && made.size() <= RectMesh.MAX_RECTS) {
            int next = Math.min(body.nextChange(y, open.rowHeight), lastY);
            below.clear();
            nextAbove = 0;
            if (mayHaveSlit(y, window)) {
                addSlits(y, window);
            }
            spans.start(window.left - body.slack(), window.right + body.slack());
            if (cutter != null) {
                addTrapezoids(cutter, y, next, window);
            } else {
                addRectangles(y, next);
            }
            IntTable emptied = above;
            above = below;
            below = emptied;
            y = next;
        }
        if (y == lastY && mayHaveSlit(y, window)) {
            addSlits(y, window);
        }
        return made.size() <= RectMesh.MAX_RECTS;
    }

    private void addRectangles(int top, int bottom) {
        narrow(top, bottom);
        for (int span = 0; span < spans.size(); span++) {
            piece.setRectangle(spans.left(span), top, spans.right(span), bottom);
            addPiece(top, bottom);
        }
    }

    private void narrow(int top, int bottom) {
        int lastRow = open.rowAt(bottom + body.halfHeight - 1);
        for (int row = open.rowAt(top - body.halfHeight); row <= lastRow && spans.size() > 0; row++) {
            int gap = Math.max(0, Math.max(open.rowTop(row) - bottom, top - open.rowTop(row + 1)));
            spans.narrowBy(row, body.reachAt(gap));
        }
    }

    /** Whether the body at this height just touches a row above it and a row below it. */
    private boolean mayHaveSlit(int y, IntBox window) {
        return body.passesExactGaps()
                && y > window.top
                && y < window.bottom
                && open.rowTop(open.rowAt(y - body.halfHeight)) == y - body.halfHeight
                && open.rowTop(open.rowAt(y + body.halfHeight)) == y + body.halfHeight;
    }

    /** Makes a slit of each span in part of which the body can move neither up nor down. It ends the rects above it. */
    private void addSlits(int y, IntBox window) {
        spans.start(window.left - body.slack(), window.right + body.slack());
        narrow(y, y);
        int rowAbove = open.rowAt(y - body.halfHeight) - 1;
        int rowBelow = open.rowAt(y + body.halfHeight);
        int kept = 0;
        int next = 0;
        for (int span = 0; span < spans.size(); span++) {
            boolean isSlit = !spans.isCoveredBy(span, rowAbove, rowBelow, body.halfTopWidth());
            if (isSlit) {
                piece.setRectangle(spans.left(span), y, spans.right(span), y);
                piece.wallX[LEFT] = spans.left(span) - body.slack();
                piece.wallX[RIGHT] = spans.right(span) + body.slack();
                made.add(mesh.addRect(piece));
            }
            for (; next < above.size() && mesh.vertexX(above.get(next), DOWN, LEFT) <= spans.right(span); next++) {
                if (!isSlit) {
                    above.set(kept++, 0, above.get(next));
                }
            }
        }
        above.truncate(kept);
    }

    private void addTrapezoids(TrapezoidCutter from, int top, int bottom, IntBox window) {
        from.startBand(top, bottom, spans);
        for (int span = 0; span < spans.size(); span++) {
            from.startSpan(spans.left(span));
            while (from.next(piece)) {
                if (piece.wallX[LEFT] <= window.right && piece.wallX[RIGHT] >= window.left) {
                    addPiece(top, bottom);
                }
            }
        }
    }

    private void addPiece(int bandTop, int bandBottom) {
        int rect = piece.top == bandTop ? continuedRect() : NONE;
        if (rect == NONE) {
            rect = mesh.addRect(piece);
            made.add(rect);
        } else {
            mesh.moveLine(rect, DOWN, piece.bottom, piece.bottomX[LEFT], piece.bottomX[RIGHT]);
        }
        if (piece.bottom == bandBottom) {
            below.add(rect);
        }
    }

    private int continuedRect() {
        while (nextAbove < above.size() && mesh.vertexX(above.get(nextAbove), DOWN, LEFT) < piece.topX[LEFT]) {
            nextAbove++;
        }
        return nextAbove < above.size() && mesh.hasSidesOf(above.get(nextAbove), piece) ? above.get(nextAbove) : NONE;
    }
}
