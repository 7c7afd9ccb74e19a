package io.github.tilebits.collide.internal.route;

/** One for whom a route is found or checked. */
public interface Traveller {
    double halfWidth();

    double halfHeight();

    /** Whether a body of the collider's set is in this one's way. */
    boolean isBlockedBy(Object body);
}
