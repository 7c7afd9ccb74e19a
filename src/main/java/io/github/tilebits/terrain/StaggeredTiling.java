package io.github.tilebits.terrain;

/**
 * Lines of hexagons or diamonds, of which every other is shifted by half a tile. A line is a row or a column, and the
 * names here are those for rows. A tile's <i>slot</i> is its place in its line in half tiles, shift included, which
 * makes the steps to its neighbours the same in every line.
 */
final strictfp class StaggeredTiling extends Tiling {
    final boolean inColumns;
    final boolean shiftsEven;
    private final int halfWidth;
    private final int sideLength;

    /** The height of a tile's pointed end, by which lines reach into each other. */
    private final int tip;

    private final int lineSpacing;

    StaggeredTiling(int width, int height, boolean hexagons, int sideLength, boolean inColumns, boolean shiftsEven) {
        this.inColumns = inColumns;
        this.shiftsEven = shiftsEven;
        this.sideLength = sideLength;
        // Tiled rounds both down, which puts every corner on a whole pixel.
        halfWidth = (inColumns ? height : width) / 2;
        tip = ((inColumns ? width : height) - sideLength) / 2;
        lineSpacing = tip + sideLength;
        double half = halfWidth;
        double side = sideLength / 2.0;
        double end = side + tip;
        corners[inColumns ? Y : X] =
                hexagons ? new double[] {0, half, half, 0, -half, -half} : new double[] {0, half, 0, -half};
        corners[inColumns ? X : Y] =
                hexagons ? new double[] {-end, -side, side, end, side, -side} : new double[] {-end, 0, end, 0};
    }

    /** The same diamonds, numbered along their sides from the same tile (0, 0). */
    AffineTiling unstaggered() {
        int halfX = inColumns ? tip : halfWidth;
        int halfY = inColumns ? halfWidth : tip;
        return AffineTiling.diamonds(2 * halfX, 2 * halfY, center(X, 0, 0), center(Y, 0, 0) - halfY);
    }

    @Override
    double center(int axis, int tileX, int tileY) {
        if (inColumns == (axis == X)) {
            return (double) (inColumns ? tileX : tileY) * lineSpacing + tip + sideLength / 2.0;
        }
        return middleOfSlot(slot(tileX, tileY));
    }

    @Override
    int tileAt(int axis, double x, double y) {
        double along = inColumns ? y : x;
        int line = lineAt(along, inColumns ? x : y);
        return inColumns == (axis == X) ? line : placeAt(along, line);
    }

    @Override
    long distance(int tileX0, int tileY0, int tileX1, int tileY1) {
        long lines = Math.abs(inColumns ? (long) tileX1 - tileX0 : (long) tileY1 - tileY0);
        long slots = Math.abs(slot(tileX1, tileY1) - slot(tileX0, tileY0));
        // Each step to another line also gains a slot. For the rest, only hexagons have a step that gains two.
        long slotsLeft = Math.max(0, slots - lines);
        return lines + (sides() == 6 ? slotsLeft / 2 : slotsLeft);
    }

    private int shift(int line) {
        return (shiftsEven ? ~line : line) & 1;
    }

    private long slot(int tileX, int tileY) {
        return inColumns ? 2L * tileY + shift(tileX) : 2L * tileX + shift(tileY);
    }

    private double middleOfSlot(long slot) {
        return (double) (slot + 1) * halfWidth;
    }

    private int placeAt(double along, int line) {
        return ((int) Math.floor(along / halfWidth) - shift(line)) >> 1;
    }

    /** The last line that begins before the point, unless the point lies between that line's tips. */
    private int lineAt(double along, double across) {
        int line = (int) Math.floor(across / lineSpacing);
        double offCenter = along - middleOfSlot(2L * placeAt(along, line) + shift(line));
        double inside = (across - (double) line * lineSpacing) * halfWidth - Math.abs(offCenter) * tip;
        // A slanted edge belongs to the tile below it, as it does on an isometric map.
        boolean earlierLineIsBelow = inColumns && offCenter >= 0;
        return inside < 0 || (inside == 0 && earlierLineIsBelow) ? line - 1 : line;
    }
}
