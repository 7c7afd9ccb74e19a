package io.github.tilebits.nav.internal.jump;

/** One frame of a route in an {@code int}: its move along x in fixed point, above some flags. */
final class Buttons {
    static final int JUMP = 1;
    static final int DROP = 2;

    /** The frame ends on a floor. */
    static final int LANDS = 4;

    private static final int FLAG_BITS = 3;

    private Buttons() {}

    static int of(int move, int flags) {
        return move << FLAG_BITS | flags;
    }

    static int move(int buttons) {
        return buttons >> FLAG_BITS;
    }

    static boolean has(int buttons, int flag) {
        return (buttons & flag) != 0;
    }
}
