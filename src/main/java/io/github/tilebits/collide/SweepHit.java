package io.github.tilebits.collide;

import org.jspecify.annotations.Nullable;

/**
 * What a {@link PointProbeCollider#sweep} or {@link PointProbeCollider#cast} ran into. Keep one and reuse it; one that
 * hits nothing leaves it alone.
 */
public final strictfp class SweepHit {
    double x;
    double y;
    double normalX;
    double normalY;
    double fraction;

    @Nullable
    Platform platform;

    @Nullable
    Body body;

    boolean startedInside;

    /** A result with every number 0. */
    public SweepHit() {}

    /**
     * With {@link #y}, a world point inside the solid pixel or body that a sweep hit, or on the surface that a cast
     * did.
     */
    public double x() {
        return x;
    }

    /** See {@link #x}. */
    public double y() {
        return y;
    }

    /**
     * With {@link #normalY}, the unit vector out of the surface, which a sweep smooths over about 6 pixels around the
     * point. It always opposes the move, so a velocity reflected in it leads away.
     */
    public double normalX() {
        return normalX;
    }

    /** See {@link #normalX}. */
    public double normalY() {
        return normalY;
    }

    /** How much of the move was made, from 0 to 1. */
    public double fraction() {
        return fraction;
    }

    /** The platform that was hit, or null. */
    public @Nullable Platform platform() {
        return platform;
    }

    /** The body that was hit, or null. */
    public @Nullable Body body() {
        return body;
    }

    /** Whether it began inside something solid, and so hit at fraction 0. */
    public boolean startedInside() {
        return startedInside;
    }

    void copyFrom(SweepHit saved) {
        x = saved.x;
        y = saved.y;
        normalX = saved.normalX;
        normalY = saved.normalY;
        fraction = saved.fraction;
        platform = saved.platform;
        body = saved.body;
        startedInside = saved.startedInside;
    }

    void setStartedInside(Body buried, double dx, double dy) {
        double length = Math.sqrt(dx * dx + dy * dy);
        x = buried.centerX();
        y = buried.centerY();
        normalX = length == 0 ? 0 : -dx / length;
        normalY = length == 0 ? 0 : -dy / length;
        fraction = 0;
        platform = null;
        body = null;
        startedInside = true;
    }
}
