package io.github.tilebits.nav;

import io.github.tilebits.collide.Body;
import io.github.tilebits.internal.util.Fixed16;
import io.github.tilebits.internal.util.Spans;
import io.github.tilebits.terrain.Terrain;

/** Where a body is among ladders. It holds one with its middle, and stands on one with any part of its feet. */
final strictfp class Ladders {
    private static final double HAIR = Fixed16.toPixels(1);

    private final Terrain cells;
    private final Body body;
    private final int down;

    Ladders(Terrain cells, Body body, int down) {
        this.cells = cells;
        this.body = body;
        this.down = down;
    }

    boolean isInReach() {
        return cells.anySolidIn(body.centerX(), body.y(), HAIR / 2, body.height());
    }

    /** Whether there is ladder under the feet, once they have gone down so far. */
    boolean goesOnBelow(double fall) {
        return cells.isSolidAt(body.centerX(), feet() + down * fall + down * HAIR / 2);
    }

    boolean isOnTop() {
        return toTop(body.x(), body.width(), 0) == 0;
    }

    /** Shortens a move downwards, or upwards if negative, so that the feet stop level with the first top on its way. */
    double stopAtTop(double dx, double fall) {
        double toTop = fall < 0
                ? toTop(body.centerX(), HAIR / 2, fall)
                : toTop(body.x() + Math.min(dx, 0), body.width() + Math.abs(dx), fall);
        return Double.isNaN(toTop) ? fall : toTop;
    }

    /** The move along x that takes an overhanging side of the body a cell further onto the ladder; 0 if none does. */
    double toLineUp() {
        double y = goesOnBelow(0) ? feet() + down * HAIR / 2 : body.y() + (down > 0 ? 0 : body.height() - HAIR);
        double left = body.x();
        double right = left + body.width();
        boolean isLeftOn = cells.isSolidAt(left, y);
        if (isLeftOn == cells.isSolidAt(right - HAIR, y)) {
            return 0;
        }
        double width = cells.cellWidth();
        return isLeftOn
                ? (Math.ceil(right / width) - 1) * width - right
                : (Math.floor(left / width) + 1) * width - left;
    }

    /** How far down the first top is that the feet meet in a move, or NaN. A move upwards leaves the one it is on. */
    private double toTop(double x, double width, double fall) {
        double height = cells.cellHeight();
        double feet = down * feet();
        int way = fall < 0 ? -1 : 1;
        // Borders between rows are counted downwards.
        int border = (int) Math.ceil(feet / height) + Math.min(way, 0);
        int lastX = Spans.lastCell(x, width, cells.cellWidth());
        for (; Math.abs(border * height - feet) <= Math.abs(fall); border += way) {
            int rowBelow = down > 0 ? border : -border - 1;
            for (int cellX = Spans.cellAt(x, cells.cellWidth()); cellX <= lastX; cellX++) {
                if (cells.isSolid(cellX, rowBelow) && !cells.isSolid(cellX, rowBelow - down)) {
                    return border * height - feet;
                }
            }
        }
        return Double.NaN;
    }

    private double feet() {
        return down > 0 ? body.y() + body.height() : body.y();
    }
}
