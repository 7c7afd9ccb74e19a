package io.github.tilebits.nav.internal.jump;

/** The arithmetic of a speed that changes by at most so much in a frame. All is in whole units, so it is exact. */
public final strictfp class Braking {
    private Braking() {}

    /** How far a body still goes, with the sign of its speed, if it brakes from the next frame on. */
    public static long distance(long speed, long acceleration) {
        long frames = Math.abs(speed) / acceleration;
        return frames * speed - Long.signum(speed) * acceleration * (frames * (frames + 1) / 2);
    }

    /** The highest speed for this frame, up to a limit, from which a body can stop after exactly a signed distance. */
    public static long speedFor(long distance, long acceleration, long limit) {
        long gap = Math.abs(distance);
        if (gap <= acceleration || gap >= limit + distance(limit, acceleration)) {
            return Long.signum(distance) * Math.min(gap, limit);
        }
        long frames = (long) Math.ceil((Math.sqrt(8.0 * gap / acceleration + 1) - 1) / 2);
        return Long.signum(distance) * ((gap + acceleration * (frames * (frames - 1) / 2)) / frames);
    }
}
