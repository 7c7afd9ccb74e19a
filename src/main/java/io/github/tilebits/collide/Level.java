package io.github.tilebits.collide;

/** What a crowd asks of its collider. Lengths are pixels. */
interface Level {
    void move(Body body, double dx, double dy);

    /** Whether nothing solid is within a pixel of a body. May give false negatives. */
    boolean isInTheOpen(Body body);

    boolean isTouching(Body body, Side side);

    /** Whether a body would overlap nothing solid if it were shifted. */
    boolean fitsShifted(Body body, double dx, double dy);
}
