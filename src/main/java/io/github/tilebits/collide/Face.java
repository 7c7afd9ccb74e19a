package io.github.tilebits.collide;

/** A face of a moving box, and the direction in which it looks, with y down. */
public enum Face {
    LEFT(0, -1, 0),
    RIGHT(1, 1, 0),
    HEAD(2, 0, -1),
    FEET(3, 0, 1);

    /** Its place in a table with an entry per face. */
    final int index;

    final int dx;
    final int dy;

    /** 1 if it looks towards larger coordinates, and -1 if towards smaller. */
    final int sign;

    /** All bits if it is at the far end of the box, so that a side is found without a branch. */
    final long far;

    Face(int index, int dx, int dy) {
        this.index = index;
        this.dx = dx;
        this.dy = dy;
        sign = dx + dy;
        far = sign > 0 ? -1 : 0;
    }

    static Face alongX(long direction) {
        return direction < 0 ? LEFT : RIGHT;
    }

    static Face alongY(long direction) {
        return direction < 0 ? HEAD : FEET;
    }

    boolean isSideways() {
        return dx != 0;
    }

    Face opposite() {
        return isSideways() ? alongX(-dx) : alongY(-dy);
    }

    /** One of the two faces at right angles to this one. */
    Face across(long direction) {
        return isSideways() ? alongY(direction) : alongX(direction);
    }
}
