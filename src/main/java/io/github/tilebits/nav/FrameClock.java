package io.github.tilebits.nav;

import io.github.tilebits.internal.util.Require;

/** Turns a varying frame time into whole fixed frames, so that a game plays the same on every display. */
public final strictfp class FrameClock {
    /** Time beyond this is dropped, so that a game does not race to catch up after a pause. */
    private static final double LONGEST_SECONDS = 0.25;

    /** Frame times that only rounding keeps from a whole frame must not give none and then two. */
    private static final double ROUNDING = 1e-4;

    private final double framesPerSecond;
    private double fraction;

    /** A clock for a game that takes from 4 to 1,000 fixed frames a second. */
    public FrameClock(double framesPerSecond) {
        Require.within("framesPerSecond", framesPerSecond, 4, 1000);
        this.framesPerSecond = framesPerSecond;
    }

    /**
     * Lets time pass, a quarter of a second at most, and says how many fixed frames are due.
     *
     * @throws IllegalArgumentException if the time is negative or NaN
     */
    public int advance(double seconds) {
        Require.notNegative("seconds", seconds);
        double due = fraction + Math.min(seconds, LONGEST_SECONDS) * framesPerSecond;
        int frames = (int) (due + ROUNDING);
        fraction = Math.max(0, due - frames);
        return frames;
    }

    /** Where to draw a coordinate that the last fixed frame took from one value to another. */
    public double between(double before, double now) {
        double change = now - before;
        return before + fraction * change;
    }
}
