package io.github.tilebits.nav.internal.jump;

import io.github.tilebits.internal.util.Fixed16;

/** One frame of a route in an {@code int}: its move along x in fixed point, above some flags. */
public final strictfp class Buttons {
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

    /** In the place of a speed along x, for a body that holds on to a ladder. */
    public static final int HANGING = Integer.MIN_VALUE;

    private static final int FLAG_BITS = 6;

    private Buttons() {}

    public static int of(int move, int flags) {
        return move << FLAG_BITS | flags;
    }

    public static int move(int buttons) {
        return buttons >> FLAG_BITS;
    }

    /** The speed along x that a frame which lands leaves the body with, or {@link #HANGING}. */
    public static int speed(int buttons) {
        return has(buttons, HANGS) ? HANGING : has(buttons, HALTS) ? 0 : move(buttons);
    }

    /** The speed along x that it asks for. */
    public static int run(int buttons) {
        return has(buttons, CLIMB) ? 0 : move(buttons);
    }

    /** How far it leans the stick up, for a character that climbs so many pixels in a frame. */
    public static double climbing(int buttons, double climbSpeed) {
        if (!has(buttons, CLIMB)) {
            return has(buttons, DROP) ? -1 : 0;
        }
        int move = move(buttons);
        return Math.abs(move) == Fixed16.of(climbSpeed) ? Integer.signum(move) : Fixed16.toPixels(move) / climbSpeed;
    }

    public static boolean has(int buttons, int flag) {
        return (buttons & flag) != 0;
    }
}
