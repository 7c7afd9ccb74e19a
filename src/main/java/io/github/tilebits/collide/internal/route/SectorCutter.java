package io.github.tilebits.collide.internal.route;

import io.github.tilebits.internal.bits.Bits;
import io.github.tilebits.internal.util.IntTable;
import java.util.Arrays;

/**
 * Cuts a sector into {@link Cell}s. All that is in the way is grown by the box's size (a Minkowski sum) and painted on
 * a grid that has a line only where one of those has an edge. Squares of one paint are then merged greedily.
 */
final strictfp class SectorCutter {
    /** The half widths of four rectangles that cover a disc of radius 1. Backwards they are their half heights. */
    private static final double[] DISC_STEPS = {1, 0.925, 0.708, 0.383};

    /** A paint has a cost below these bits. In them it has the sum of a hash of each body that lies there. */
    private static final int BODY_SHIFT = 9;

    private static final int COST_MASK = (1 << BODY_SHIFT) - 1;

    /** Rectangles in doubled pixels, with the fields of a patch. */
    private final IntTable strokes = new IntTable(Sector.FIELDS);

    private final Axis columns = new Axis();
    private final Axis rows = new Axis();
    private long[] paints = new long[0];

    /** Walls are painted as bits first, since on pixel terrain a hundred of them may cover one square. */
    private long[] solid = new long[0];

    void cut(Sector sector, int boxWidth, int boxHeight) {
        strokes.clear();
        columns.begin(sector.startX, sector.endX);
        rows.begin(sector.startY, sector.endY);
        IntTable patches = sector.patches;
        for (int i = 0; i < patches.size(); i++) {
            addStroke(
                    patches.get(i, Sector.LEFT) - boxWidth,
                    patches.get(i, Sector.TOP) - boxHeight,
                    patches.get(i, Sector.RIGHT),
                    patches.get(i, Sector.BOTTOM),
                    patches.get(i, Sector.COST));
        }
        for (int i = 0; i < sector.obstacles.size(); i++) {
            addObstacle(sector.obstacles.get(i), boxWidth, boxHeight);
        }
        paint(columns.count, rows.count);
        merge(sector);
    }

    private void addObstacle(Obstacle obstacle, int boxWidth, int boxHeight) {
        if (obstacle.kind == Obstacle.Kind.BODY) {
            long place = Bits.join(obstacle.left(), obstacle.top());
            int hash = (int) (Bits.mix(Bits.mix(place) + Bits.join(obstacle.right(), obstacle.bottom())) >>> 43) + 1;
            addStroke(
                    obstacle.left() - boxWidth,
                    obstacle.top() - boxHeight,
                    obstacle.right(),
                    obstacle.bottom(),
                    hash << BODY_SHIFT);
            return;
        }
        double radius = obstacle.halfWidth + 0.5 * Math.min(boxWidth, boxHeight);
        double x = obstacle.x - 0.5 * boxWidth;
        double y = obstacle.y - 0.5 * boxHeight;
        for (int i = 0; i < DISC_STEPS.length; i++) {
            double halfWidth = radius * DISC_STEPS[i];
            double halfHeight = radius * DISC_STEPS[DISC_STEPS.length - 1 - i];
            addStroke(
                    (int) Math.floor(x - halfWidth),
                    (int) Math.floor(y - halfHeight),
                    (int) Math.ceil(x + halfWidth),
                    (int) Math.ceil(y + halfHeight),
                    Sector.SOLID);
        }
    }

    /** The rectangle is in pixels, and its outline is not part of it. */
    private void addStroke(int left, int top, int right, int bottom, int paint) {
        int stroke = strokes.add(columns.mark(2 * left + 1), rows.mark(2 * top + 1));
        strokes.set(stroke, Sector.RIGHT, columns.mark(2 * right));
        strokes.set(stroke, Sector.BOTTOM, rows.mark(2 * bottom));
        strokes.set(stroke, Sector.COST, paint);
    }

    private void paint(int width, int height) {
        if (paints.length < width * height) {
            paints = new long[2 * width * height];
        }
        Arrays.fill(paints, 0, width * height, 1);
        int words = (width + Long.SIZE - 1) / Long.SIZE;
        if (solid.length < words * height) {
            solid = new long[2 * words * height];
        }
        Arrays.fill(solid, 0, words * height, 0);
        for (int i = 0; i < strokes.size(); i++) {
            int left = columns.indexOf(strokes.get(i, Sector.LEFT));
            int right = columns.indexOf(strokes.get(i, Sector.RIGHT));
            int bottom = rows.indexOf(strokes.get(i, Sector.BOTTOM));
            int paint = strokes.get(i, Sector.COST);
            for (int row = rows.indexOf(strokes.get(i, Sector.TOP)); row < bottom && left < right; row++) {
                for (int word = left >> 6; paint == Sector.SOLID && word <= (right - 1) >> 6; word++) {
                    solid[row * words + word] |= Bits.span(left - word * Long.SIZE, right - 1 - word * Long.SIZE);
                }
                for (int at = row * width + left; paint != Sector.SOLID && at < row * width + right; at++) {
                    paints[at] += paint > COST_MASK ? paint : Math.max(0, paint - (int) (paints[at] & COST_MASK));
                }
            }
        }
        for (int row = 0; row < height; row++) {
            for (int word = 0; word < words; word++) {
                for (long bits = solid[row * words + word]; bits != 0; bits &= bits - 1) {
                    paints[row * width + word * Long.SIZE + Long.numberOfTrailingZeros(bits)] = Sector.SOLID;
                }
            }
        }
    }

    private void merge(Sector sector) {
        int width = columns.count;
        sector.cellCount = 0;
        for (int top = 0; top < rows.count; top++) {
            for (int left = 0; left < width; left++) {
                long paint = paints[top * width + left];
                if ((paint & COST_MASK) == Sector.SOLID) {
                    continue;
                }
                int right = left + runLength(top * width + left, width - left, paint);
                int bottom = top + 1;
                while (bottom < rows.count && runLength(bottom * width + left, right - left, paint) == right - left) {
                    Arrays.fill(paints, bottom * width + left, bottom * width + right, Sector.SOLID);
                    bottom++;
                }
                Cell cell = sector.addCell();
                cell.startX = columns.lines[left];
                cell.endX = columns.lines[right];
                cell.startY = rows.lines[top];
                cell.endY = rows.lines[bottom];
                cell.cost = (int) (paint & COST_MASK);
                cell.isUnderBody = paint > COST_MASK;
                left = right - 1;
            }
        }
    }

    private int runLength(int from, int most, long paint) {
        int length = 0;
        while (length < most && paints[from + length] == paint) {
            length++;
        }
        return length;
    }

    /** The grid's lines across one axis. */
    private static final class Axis {
        /** In rising order, and one more than {@link #count}. */
        int[] lines = new int[64];

        int count;

        void begin(int start, int end) {
            lines[0] = start;
            lines[1] = end;
            count = 1;
        }

        /** Adds a line, or takes the sector's edge for one beyond it, and returns which. */
        int mark(int wanted) {
            int line = Math.max(lines[0], Math.min(lines[count], wanted));
            int index = indexOf(line);
            if (index < 0) {
                if (++count == lines.length) {
                    lines = Arrays.copyOf(lines, 2 * count);
                }
                System.arraycopy(lines, ~index, lines, ~index + 1, count - ~index);
                lines[~index] = line;
            }
            return line;
        }

        int indexOf(int line) {
            return Arrays.binarySearch(lines, 0, count + 1, line);
        }
    }
}
