package io.github.tilebits.collide;

import io.github.tilebits.internal.bits.Bits;

/**
 * The smoothed normal at a contact. It points to the middle of the open space in a disc there. Only what is open to the
 * body's side counts, so a wall drawn as a thin line has the normal of a thick one.
 */
final strictfp class ContactNormal {
    private static final int RADIUS = 6;
    private static final int ROWS = 2 * RADIUS + 1;

    private final MovingBox box;

    /** By row of the disc's square, the open pixels that are still to be counted. */
    private final long[] open = new long[ROWS];

    // From the disc's centre to the middle of the square's first pixel, and the sum over those counted, in half pixels.
    private int firstX;
    private int firstY;
    private long awayX;
    private long awayY;

    ContactNormal(MovingBox box) {
        this.box = box;
    }

    /** Gives the hit the normal at a contact, unless that would not oppose the move. */
    void find(ContactSpan contact, Side stopped, long dx, long dy, SweepHit hit) {
        int along = contact.first + contact.last + 1;
        int border = contact.firstLine + contact.lastLine + 1 - stopped.sign;
        int centerX = stopped.isSideways() ? border : along;
        int centerY = stopped.isSideways() ? along : border;
        int left = (centerX >> 1) - RADIUS;
        int top = (centerY >> 1) - RADIUS;
        firstX = 2 * left + 1 - centerX;
        firstY = 2 * top + 1 - centerY;
        int kinds = CollisionScene.SOLID | (stopped == Side.FEET && box.onLedges ? CollisionScene.ONE_WAY : 0);
        for (int row = 0; row < ROWS; row++) {
            int squaredReach = 4 * RADIUS * RADIUS - (firstY + 2 * row) * (firstY + 2 * row);
            int reach = squaredReach < 0 ? -1 : (int) Math.sqrt(squaredReach);
            long disc = Bits.span((1 - reach - firstX) >> 1, (reach - firstX) >> 1);
            open[row] = disc & ~box.scene.word(left, top + row, ROWS, kinds);
        }
        awayX = 0;
        awayY = 0;
        // It starts at the pixels from which the side met the two ends.
        for (int end = -1; end <= 1; end += 2) {
            int line = contact.lineOfEnd(end) - stopped.sign;
            int column = (stopped.isSideways() ? line : contact.end(end)) - left;
            flood((stopped.isSideways() ? contact.end(end) : line) - top, Bits.span(column, column));
        }
        if (awayX * dx + awayY * dy < 0 && awayX * stopped.dx + awayY * stopped.dy < 0) {
            hit.setNormal((double) awayX, (double) awayY * box.scene.down);
        }
    }

    /** Spreads across edges only, so a diagonal line of pixels holds it back. */
    private void flood(int row, long seeds) {
        if (row >= 0 && row < ROWS && (seeds & open[row]) != 0) {
            long filled = Bits.runsHolding(seeds, open[row]);
            open[row] &= ~filled;
            awayX += 2L * Bits.sumOfPositions(filled) + (long) firstX * Long.bitCount(filled);
            awayY += (firstY + 2L * row) * Long.bitCount(filled);
            flood(row - 1, filled);
            flood(row + 1, filled);
        }
    }
}
