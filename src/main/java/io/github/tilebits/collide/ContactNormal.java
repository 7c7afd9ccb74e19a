package io.github.tilebits.collide;

/**
 * The smoothed normal at a contact. It points to the middle of the open space in a disc there. Only what is open to the
 * body's side counts, so a wall drawn as a thin line has the normal of a thick one.
 */
final strictfp class ContactNormal {
    private static final int RADIUS = 6;
    private static final int ROWS = 2 * RADIUS + 1;

    private final MovingBox box;

    // A word per row of the disc's square, between two empty rows.
    private final long[] open = new long[ROWS + 2];
    private final long[] reached = new long[ROWS + 2];

    // The disc's centre, in half pixels.
    private int centerX;
    private int centerY;

    // The pixel of bit 0 of word 0.
    private int left;
    private int top;

    ContactNormal(MovingBox box) {
        this.box = box;
    }

    /** Gives the hit the normal at a contact, unless that would not oppose the move. */
    void find(ContactSpan contact, Side stopped, long dx, long dy, SweepHit hit) {
        int along = contact.first + contact.last + 1;
        int border = contact.firstLine + contact.lastLine + 1 - stopped.dx - stopped.dy;
        centerX = stopped.isSideways() ? border : along;
        centerY = stopped.isSideways() ? along : border;
        left = (centerX >> 1) - RADIUS;
        top = (centerY >> 1) - RADIUS - 1;
        readDisc(CollisionScene.SOLID | (stopped == Side.FEET && box.onLedges ? CollisionScene.ONE_WAY : 0));
        startBefore(stopped, contact.first, contact.firstLine);
        startBefore(stopped, contact.last, contact.lastLine);
        flood();
        long awayX = 0;
        long awayY = 0;
        for (int row = 1; row <= ROWS; row++) {
            for (long bits = reached[row]; bits != 0; bits &= bits - 1) {
                awayX += offsetX(Long.numberOfTrailingZeros(bits));
                awayY += offsetY(row);
            }
        }
        if (awayX * dx + awayY * dy < 0 && awayX * stopped.dx + awayY * stopped.dy < 0) {
            hit.setNormal((double) awayX, (double) awayY * box.scene.down);
        }
    }

    private void readDisc(int kinds) {
        for (int row = 1; row <= ROWS; row++) {
            long disc = 0;
            for (int column = 0; column < ROWS; column++) {
                if (offsetX(column) * offsetX(column) + offsetY(row) * offsetY(row) <= 4 * RADIUS * RADIUS) {
                    disc |= 1L << column;
                }
            }
            open[row] = disc & ~box.scene.word(left, top + row, ROWS, kinds);
            reached[row] = 0;
        }
    }

    /** Marks the pixel from which a side met a blocking one. */
    private void startBefore(Side side, int along, int line) {
        int column = (side.isSideways() ? line - side.dx : along) - left;
        int row = (side.isSideways() ? along : line - side.dy) - top;
        if (column >= 0 && column < ROWS && row >= 1 && row <= ROWS) {
            reached[row] |= open[row] & (1L << column);
        }
    }

    /** Spreads across edges only, so a diagonal line of pixels holds it back. */
    private void flood() {
        for (boolean grew = true; grew; ) {
            grew = false;
            for (int row = 1; row <= ROWS; row++) {
                long before = reached[row];
                reached[row] |= open[row] & (before << 1 | before >>> 1 | reached[row - 1] | reached[row + 1]);
                grew |= reached[row] != before;
            }
        }
    }

    private int offsetX(int column) {
        return 2 * (left + column) + 1 - centerX;
    }

    private int offsetY(int row) {
        return 2 * (top + row) + 1 - centerY;
    }
}
