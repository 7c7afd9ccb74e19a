package io.github.tilebits.collide;

/** What a crowd asks of its collider. Lengths are pixels. */
interface Level {
    void move(BodyState body, double dx, double dy);

    /** Whether nothing solid is within a pixel of a body. May give false negatives. */
    boolean isInTheOpen(BodyState body);

    boolean isTouching(BodyState body, Face side);

    /** Whether a body would overlap nothing solid if it were shifted. */
    boolean fitsShifted(BodyState body, double dx, double dy);
}
