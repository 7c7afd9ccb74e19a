package io.github.tilebits.terrain;

/**
 * Lines of hexagons or diamonds, of which every other is shifted by half a tile. A line is a row or a column, and the
 * names here are those for rows. A tile's <i>slot</i> is its place in its line in half tiles, shift included, which
 * makes the steps to its neighbours the same in every line.
 */
final strictfp class StaggeredTiling implements Tiling {
    // A hexagon from its top corner. The corners' offsets from the centre are in half widths, half sides and tips.
    private static final int[] CORNER_SLOT = {0, 1, 1, 0, -1, -1};
    private static final int[] CORNER_SIDE = {-1, -1, 1, 1, 1, -1};
    private static final int[] CORNER_TIP = {-1, 0, 0, 1, 0, 0};
    private static final int[] NEIGHBOUR_SLOT = {1, 2, 1, -1, -2, -1};
    private static final int[] NEIGHBOUR_LINE = {-1, 0, 1, 1, 0, -1};

    private static final int[] HEXAGON_SIDES = {0, 1, 2, 3, 4, 5};

    /** A diamond is a hexagon without the two sides that it would share within its line. */
    private static final int[] DIAMOND_SIDES = {0, 2, 3, 5};

    final boolean inColumns;
    final boolean shiftsEven;
    private final int[] sides;
    private final int halfWidth;
    private final int sideLength;

    /** The height of a tile's pointed end, by which lines reach into each other. */
    private final int tip;

    private final int lineSpacing;

    StaggeredTiling(int width, int height, boolean hexagons, int sideLength, boolean inColumns, boolean shiftsEven) {
        this.inColumns = inColumns;
        this.shiftsEven = shiftsEven;
        this.sideLength = sideLength;
        sides = hexagons ? HEXAGON_SIDES : DIAMOND_SIDES;
        // Tiled rounds both down, which puts every corner on a whole pixel.
        halfWidth = (inColumns ? height : width) / 2;
        tip = ((inColumns ? width : height) - sideLength) / 2;
        lineSpacing = tip + sideLength;
    }

    /** The same diamonds, numbered along their sides from the same tile (0, 0). */
    AffineTiling unstaggered() {
        int halfX = inColumns ? tip : halfWidth;
        int halfY = inColumns ? halfWidth : tip;
        return AffineTiling.diamonds(2 * halfX, 2 * halfY, centerX(0, 0), centerY(0, 0) - halfY);
    }

    @Override
    public int sides() {
        return sides.length;
    }

    @Override
    public double centerX(int tileX, int tileY) {
        return inColumns ? middleOfLine(tileX) : middleOfSlot(slot(tileX, tileY));
    }

    @Override
    public double centerY(int tileX, int tileY) {
        return inColumns ? middleOfSlot(slot(tileX, tileY)) : middleOfLine(tileY);
    }

    @Override
    public double cornerX(int tileX, int tileY, int corner) {
        return centerX(tileX, tileY) + cornerOffset(sides[corner], inColumns);
    }

    @Override
    public double cornerY(int tileX, int tileY, int corner) {
        return centerY(tileX, tileY) + cornerOffset(sides[corner], !inColumns);
    }

    @Override
    public int tileXAt(double x, double y) {
        return inColumns ? lineAt(y, x) : placeAt(x, lineAt(x, y));
    }

    @Override
    public int tileYAt(double x, double y) {
        return inColumns ? placeAt(y, lineAt(y, x)) : lineAt(x, y);
    }

    @Override
    public int neighbourX(int tileX, int tileY, int side) {
        return inColumns ? tileX + NEIGHBOUR_LINE[sides[side]] : neighbourPlace(tileX, tileY, sides[side]);
    }

    @Override
    public int neighbourY(int tileX, int tileY, int side) {
        return inColumns ? neighbourPlace(tileY, tileX, sides[side]) : tileY + NEIGHBOUR_LINE[sides[side]];
    }

    @Override
    public long distance(int tileX0, int tileY0, int tileX1, int tileY1) {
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

    private double middleOfLine(int line) {
        return (double) line * lineSpacing + tip + sideLength / 2.0;
    }

    private double cornerOffset(int corner, boolean acrossLines) {
        return acrossLines
                ? CORNER_SIDE[corner] * sideLength / 2.0 + CORNER_TIP[corner] * tip
                : CORNER_SLOT[corner] * halfWidth;
    }

    private int neighbourPlace(int place, int line, int side) {
        return place + ((shift(line) + NEIGHBOUR_SLOT[side]) >> 1);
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
