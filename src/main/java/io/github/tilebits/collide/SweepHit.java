package io.github.tilebits.collide;

import org.jspecify.annotations.Nullable;

/**
 * What a {@link PointProbeCollider#sweep} ran into. Keep one and reuse it; a sweep that hits nothing leaves it alone.
 */
public final strictfp class SweepHit {
    double x;
    double y;
    double normalX;
    double normalY;
    double fraction;

    @Nullable
    Platform platform;

    /** A result with every number 0. */
    public SweepHit() {}

    /** With {@link #y}, a world point inside the solid pixel that was hit. */
    public double x() {
        return x;
    }

    /** See {@link #x}. */
    public double y() {
        return y;
    }

    /**
     * With {@link #normalY}, the unit vector out of the surface, smoothed over about 6 pixels around the point. It
     * always opposes the move, so a velocity reflected in it leads away.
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

    /** The platform that was hit, or null for terrain. */
    public @Nullable Platform platform() {
        return platform;
    }

    void setCrushed(Body body, double dx, double dy) {
        double length = Math.sqrt(dx * dx + dy * dy);
        x = body.centerX();
        y = body.centerY();
        normalX = length == 0 ? 0 : -dx / length;
        normalY = length == 0 ? 0 : -dy / length;
        fraction = 0;
        platform = null;
    }
}
