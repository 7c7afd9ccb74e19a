package io.github.tilebits.nav.internal.jump;

import io.github.tilebits.internal.util.Fixed16;

/** What is pressed in one frame, in an {@code int}: the speed along x in fixed point, above some flags. */
public final strictfp class Buttons {
    /** The jump button is down. */
    public static final int JUMP = 1;

    public static final int DROP = 2;

    /** The speed is up a ladder, or down if negative, and not along x. */
    public static final int CLIMB = 4;

    /** Nothing is pressed, and in the place of the speed is the number of a link. */
    public static final int LINK = 8;

    private static final int FLAG_BITS = 4;

    private Buttons() {}

    public static int of(int speed, int flags) {
        return speed << FLAG_BITS | flags;
    }

    /** The speed along x that it asks for. */
    public static int run(int buttons) {
        return has(buttons, CLIMB | LINK) ? 0 : buttons >> FLAG_BITS;
    }

    /** How far it leans the stick up, for a character that climbs so many pixels in a frame. */
    public static double climbing(int buttons, double climbSpeed) {
        if (!has(buttons, CLIMB)) {
            return has(buttons, DROP) ? -1 : 0;
        }
        int up = buttons >> FLAG_BITS;
        return Math.abs(up) == Fixed16.of(climbSpeed) ? Integer.signum(up) : Fixed16.toPixels(up) / climbSpeed;
    }

    /** The number of its link, or -1. */
    public static int link(int buttons) {
        return has(buttons, LINK) ? buttons >> FLAG_BITS : -1;
    }

    public static boolean has(int buttons, int flag) {
        return (buttons & flag) != 0;
    }
}
