package io.github.tilebits.nav.internal.jump;

import java.util.Arrays;

/**
 * A start, and then frames: the {@link Buttons} of each, and the place where it leaves a body. A place is the body's
 * smallest corner and its speed along x, in fixed point. Place {@code n} is that after {@code n} frames.
 */
public class Track {
    /** As a speed: the body holds on to a ladder. */
    public static final int HANGING = Integer.MIN_VALUE;

    /** As a speed: it is in the air, where no move starts or ends. */
    public static final int FLYING = Integer.MAX_VALUE;

    private static final int FIELDS = 4;

    /** For each place its x, y and speed, and the buttons that led there. */
    private long[] values = new long[64 * FIELDS];

    private int frames;

    public final int frames() {
        return frames;
    }

    /** The buttons of a frame, counted from 0. */
    public final int buttons(int frame) {
        return (int) values[FIELDS * (frame + 1) + 3];
    }

    public final long x(int place) {
        return values[FIELDS * place];
    }

    public final long y(int place) {
        return values[FIELDS * place + 1];
    }

    public final int speed(int place) {
        return (int) values[FIELDS * place + 2];
    }

    /** Whether a place is on a floor or a ladder. */
    public final boolean hasFooting(int place) {
        return speed(place) != FLYING;
    }

    public final boolean isAt(int place, long x, long y, int speed) {
        return x(place) == x && y(place) == y && speed(place) == speed;
    }

    public final boolean isSameAs(Track other) {
        boolean isSame = frames == other.frames;
        for (int i = 0; isSame && i < FIELDS * (frames + 1); i++) {
            isSame = values[i] == other.values[i];
        }
        return isSame;
    }

    public final void setPlace(int place, long x, long y, int speed) {
        values[FIELDS * place] = x;
        values[FIELDS * place + 1] = y;
        values[FIELDS * place + 2] = speed;
    }

    /** Drops all frames, and starts at a place of another track. */
    public final void startFrom(Track other, int place) {
        frames = 0;
        setPlace(0, other.x(place), other.y(place), other.speed(place));
    }

    public final void truncate(int count) {
        frames = count;
    }

    public final void add(int buttons, long x, long y, int speed) {
        extend(1);
        setPlace(frames, x, y, speed);
        values[FIELDS * frames + 3] = buttons;
    }

    /** Adds another's frames, from one up to another. */
    public final void addAll(Track other, int from, int to) {
        int end = FIELDS * (frames + 1);
        extend(to - from);
        System.arraycopy(other.values, FIELDS * (from + 1), values, end, FIELDS * (to - from));
    }

    private void extend(int count) {
        frames += count;
        if (FIELDS * frames >= values.length) {
            values = Arrays.copyOf(values, FIELDS * (frames + frames / 2));
        }
    }
}
