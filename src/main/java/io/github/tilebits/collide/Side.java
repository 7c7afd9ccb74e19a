package io.github.tilebits.collide;

/** A side of a body. In a top-down game, the head faces the smaller y and the feet the larger. */
public enum Side {
    /** Towards the smaller x. */
    LEFT(0, -1, 0),

    /** Towards the larger x. */
    RIGHT(1, 1, 0),

    /** Up. */
    HEAD(2, 0, -1),

    /** Down. */
    FEET(3, 0, 1);

    final int index;

    /** The direction that it faces, with y down. */
    final int dx;

    final int dy;

    Side(int index, int dx, int dy) {
        this.index = index;
        this.dx = dx;
        this.dy = dy;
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
