package io.github.tilebits.collide.internal.route;

/** A box for which a route is found or checked, by its centre. */
public abstract class Traveller {
    public double x;
    public double y;
    public double halfWidth;
    public double halfHeight;

    /** Whether a member or a body that was {@linkplain Obstacles counted} is in this one's way. */
    protected abstract boolean isBlockedBy(Object source);
}
