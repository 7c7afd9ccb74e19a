package io.github.tilebits.nav.internal.jump;

/** One frame of a route in an {@code int}: its move along x in fixed point, above some flags. */
public final class Buttons {
    public static final int JUMP = 1;
    public static final int DROP = 2;

    /** The frame ends on a floor. */
    public static final int LANDS = 4;

    private static final int FLAG_BITS = 3;

    private Buttons() {}

    public static int of(int move, int flags) {
        return move << FLAG_BITS | flags;
    }

    public static int move(int buttons) {
        return buttons >> FLAG_BITS;
    }

    public static boolean has(int buttons, int flag) {
        return (buttons & flag) != 0;
    }
}
