package io.github.tilebits.nav.internal.jump;

/** One frame of a route in an {@code int}: its move along x in fixed point, above some flags. */
public final class Buttons {
    /** The jump button is down. */
    public static final int JUMP = 1;

    public static final int DROP = 2;

    /** The move is up a ladder, or down if negative, and not along x. */
    public static final int CLIMB = 4;

    /** The frame ends on a floor or a ladder. */
    public static final int LANDS = 8;

    /** It ends on a ladder. */
    public static final int HANGS = 16;

    /** It leaves the body no speed along x, whatever the move was. */
    public static final int HALTS = 32;

    private static final int FLAG_BITS = 6;

    private Buttons() {}

    public static int of(int move, int flags) {
        return move << FLAG_BITS | flags;
    }

    public static int move(int buttons) {
        return buttons >> FLAG_BITS;
    }

    /** The speed along x that the frame leaves the body with. */
    public static int speed(int buttons) {
        return has(buttons, HALTS) ? 0 : move(buttons);
    }

    public static boolean has(int buttons, int flag) {
        return (buttons & flag) != 0;
    }
}
