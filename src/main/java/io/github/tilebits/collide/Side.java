package io.github.tilebits.collide;

/** A side of a body. In a top-down game, the head faces up the screen and the feet down. */
public enum Side {
    /** Towards the smaller x. */
    LEFT(0, -1, 0),

    /** Towards the larger x. */
    RIGHT(1, 1, 0),

    /** Up. */
    HEAD(2, 0, -1),

    /** Down. */
    FEET(3, 0, 1);

    /** Its place in a table with an entry per side. */
    final int index;

    // The direction in which it looks, with y down.
    final int dx;
    final int dy;

    /** 1 if it looks towards larger coordinates, and -1 if towards smaller. */
    final int sign;

    /** All bits if it is at the far end of the box, so that a side is found without a branch. */
    final long far;

    Side(int index, int dx, int dy) {
        this.index = index;
        this.dx = dx;
        this.dy = dy;
        sign = dx + dy;
        far = sign > 0 ? -1 : 0;
    }

    static Side alongX(long direction) {
        return direction < 0 ? LEFT : RIGHT;
    }

    static Side alongY(long direction) {
        return direction < 0 ? HEAD : FEET;
    }

    boolean isSideways() {
        return dx != 0;
    }

    Side opposite() {
        return isSideways() ? alongX(-dx) : alongY(-dy);
    }

    /** One of the two sides at right angles to this one. */
    Side across(long direction) {
        return isSideways() ? alongY(direction) : alongX(direction);
    }
}
