package io.github.tilebits.sight;

/** Says whether one world point can be seen from another. */
public interface LineOfSight {
    /**
     * Whether nothing blocks the view between two points, given in pixels.
     *
     * @throws IllegalArgumentException if a coordinate is NaN or beyond ±4,194,304
     */
    boolean canSee(double x0, double y0, double x1, double y1);
}
