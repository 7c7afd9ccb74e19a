package io.github.tilebits.collide.internal.route;

import io.github.tilebits.internal.bits.Bits;
import io.github.tilebits.internal.util.IntTable;
import io.github.tilebits.internal.util.Ints;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Cuts a sector into rectangles of one cost. All that is in the way is grown by the box's size (a Minkowski sum) and
 * painted on a grid that has a line only where one of those has an edge. Squares of one cost are then merged greedily.
 *
 * <p>Rectangles hold places of the box's smallest corner. A passage that fits the box exactly leaves one with no width.
 * So that those need no special care, sides are in doubled pixels: 2k stands for the coordinate k, and 2k + 1 for all
 * between k and k + 1.
 */
final strictfp class SectorCutter extends AreaScan {
    /** The fields of a rectangle. Its ends are just past it. */
    static final int START_X = 0;

    static final int START_Y = 1;
    static final int END_X = 2;
    static final int END_Y = 3;
    static final int COST = 4;

    /** The half widths of four rectangles that cover a disc of radius 1. Backwards they are their half heights. */
    private static final double[] DISC_STEPS = {1, 0.925, 0.708, 0.383};

    // What cutting a sector takes, in the time of a search's visit to one cell.
    private static final int LEAST_WORK = 3;
    private static final int STROKES_PER_WORK = 8;

    /** Strokes enough for a sector whose every tile is one. */
    private static final int ROOM = 512;

    // The box, in whole pixels.
    int width;
    int height;

    /** The rectangles to paint. */
    private final IntTable strokes = new IntTable(5);

    /** The bodies that the traveller has been asked about. */
    final List<Object> asked = new ArrayList<>();

    private final Axis columns = new Axis();
    private final Axis rows = new Axis();
    private Traveller traveller;

    // By row of the grid, for a strip of 64 columns: the squares of the present cost, and those of all higher ones.
    private long[] painted = new long[0];
    private long[] taken = new long[0];

    @SuppressWarnings("NullAway.Init") // by begin
    SectorCutter(Obstacles obstacles) {
        super(obstacles);
        strokes.reserve(ROOM);
    }

    /** Terrain lies on whole pixels, so a body passes the same gaps as one whose size is rounded up. */
    void begin(Traveller newTraveller) {
        traveller = newTraveller;
        width = (int) Math.ceil(2 * traveller.halfWidth);
        height = (int) Math.ceil(2 * traveller.halfHeight);
        asked.clear();
    }

    /** Appends the rectangles of a sector, which is in doubled pixels, and returns the work. */
    int cut(Ground ground, int startX, int startY, int endX, int endY, IntTable out) {
        strokes.clear();
        add(strokes, startX, startY, endX, endY, 1);
        scan(ground, startX >> 1, startY >> 1, (endX >> 1) + width, (endY >> 1) + height);
        columns.layOut(strokes, START_X, END_X);
        rows.layOut(strokes, START_Y, END_Y);
        if (taken.length < rows.indices.length) {
            taken = new long[rows.indices.length];
            painted = new long[taken.length];
        }
        for (int strip = 0; strip < columns.count; strip += Long.SIZE) {
            Arrays.fill(taken, 0, rows.count, 0);
            for (int cost = paint(strip, BLOCKED, taken); cost > 0; ) {
                int lower = paint(strip, cost, painted);
                merge(strip, cost, out);
                cost = lower;
            }
        }
        return LEAST_WORK + strokes.size() / STROKES_PER_WORK;
    }

    @Override
    boolean isBlockedBy(Object source) {
        if (!(source instanceof Traveller)) {
            asked.add(source);
        }
        return traveller.isBlockedBy(source);
    }

    /** The outline is not part of what it grows to. */
    @Override
    void meetBox(double left, double top, double right, double bottom, int cost) {
        int startX = 2 * ((int) Math.floor(left) - width) + 1;
        int startY = 2 * ((int) Math.floor(top) - height) + 1;
        add(strokes, startX, startY, 2 * (int) Math.ceil(right), 2 * (int) Math.ceil(bottom), cost);
    }

    /** The box meets it as a disc, so it stands for the boxes that grow to cover the two radii. */
    @Override
    void meetDisc(double x, double y, double radius) {
        double apart = radius + 0.5 * Math.min(width, height);
        for (int i = 0; i < DISC_STEPS.length; i++) {
            double halfWidth = apart * DISC_STEPS[i] - 0.5 * width;
            double halfHeight = apart * DISC_STEPS[DISC_STEPS.length - 1 - i] - 0.5 * height;
            meetBox(x - halfWidth, y - halfHeight, x + halfWidth, y + halfHeight, BLOCKED);
        }
    }

    /** Paints the strokes of one cost, and returns the next lower cost, or 0. */
    private int paint(int strip, int cost, long[] squares) {
        int lower = 0;
        for (int i = 0; i < strokes.size(); i++) {
            if (strokes.get(i, COST) == cost) {
                long span = Bits.span(strokes.get(i, START_X) - strip, strokes.get(i, END_X) - strip - 1);
                for (int row = strokes.get(i, START_Y), end = strokes.get(i, END_Y); row < end; row++) {
                    squares[row] |= span;
                }
            } else if (strokes.get(i, COST) < cost) {
                lower = Math.max(lower, strokes.get(i, COST));
            }
        }
        return lower;
    }

    private void merge(int strip, int cost, IntTable out) {
        for (int top = 0; top < rows.count; top++) {
            for (long open = painted[top] & ~taken[top]; open != 0; open &= ~taken[top]) {
                long run = open & ~Bits.carried(open);
                int bottom = top;
                while (bottom < rows.count && (painted[bottom] & ~taken[bottom] & run) == run) {
                    taken[bottom++] |= run;
                }
                int left = strip + Long.numberOfTrailingZeros(run);
                int right = left + Long.bitCount(run);
                add(out, columns.lines[left], rows.lines[top], columns.lines[right], rows.lines[bottom], cost);
            }
            painted[top] = 0;
        }
    }

    private static void add(IntTable table, int startX, int startY, int endX, int endY, int cost) {
        int rectangle = table.add(startX, startY);
        table.set(rectangle, END_X, endX);
        table.set(rectangle, END_Y, endY);
        table.set(rectangle, COST, cost);
    }

    /** The grid's lines across one axis. */
    private static final class Axis {
        /** In rising order, and one more than {@link #count}. */
        int[] lines = new int[0];

        int count;

        /** By distance from the sector's start: the index of the line there. */
        int[] indices = new int[0];

        /** Replaces the strokes' sides by the indices of their lines. The first stroke is the sector. */
        void layOut(IntTable strokes, int startField, int endField) {
            int origin = strokes.get(0, startField);
            int length = strokes.get(0, endField) - origin;
            if (indices.length <= length) {
                indices = new int[length + 1];
                lines = new int[length + 1];
            }
            Arrays.fill(indices, 0);
            for (int i = 0; i < strokes.size(); i++) {
                indices[Ints.clamp(strokes.get(i, startField) - origin, 0, length)] = 1;
                indices[Ints.clamp(strokes.get(i, endField) - origin, 0, length)] = 1;
            }
            count = -1;
            for (int at = 0; at <= length; at++) {
                if (indices[at] != 0) {
                    indices[at] = ++count;
                    lines[count] = origin + at;
                }
            }
            for (int i = 0; i < strokes.size(); i++) {
                strokes.set(i, startField, indices[Ints.clamp(strokes.get(i, startField) - origin, 0, length)]);
                strokes.set(i, endField, indices[Ints.clamp(strokes.get(i, endField) - origin, 0, length)]);
            }
        }
    }
}
