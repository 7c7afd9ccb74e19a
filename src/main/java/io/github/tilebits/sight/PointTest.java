package io.github.tilebits.sight;

/** A game's own test of whether a point blocks the view. */
public interface PointTest {
    /** Whether a world point, given in pixels, is solid. */
    boolean isSolidAt(double x, double y);
}
