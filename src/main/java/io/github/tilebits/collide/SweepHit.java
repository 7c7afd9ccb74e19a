package io.github.tilebits.collide;

import org.jspecify.annotations.Nullable;

/**
 * What a {@link PointProbeCollider#sweep} or {@link PointProbeCollider#cast} ran into. Keep one and reuse it; one that
 * hits nothing leaves it alone.
 */
public final strictfp class SweepHit {
    final Impact impact = new Impact();

    /** A result with every number 0. */
    public SweepHit() {}

    /**
     * With {@link #y}, a world point inside the solid pixel or body that a sweep hit, or on the surface that a cast
     * did.
     */
    public double x() {
        return impact.x;
    }

    /** See {@link #x}. */
    public double y() {
        return impact.y;
    }

    /**
     * With {@link #normalY}, the unit vector out of the surface, which a sweep smooths over about 6 pixels around the
     * point. It always opposes the move, so a velocity reflected in it leads away.
     */
    public double normalX() {
        return impact.normalX;
    }

    /** See {@link #normalX}. */
    public double normalY() {
        return impact.normalY;
    }

    /** How much of the move was made, from 0 to 1. */
    public double fraction() {
        return impact.fraction;
    }

    /** The platform that was hit, or null. */
    public @Nullable Platform platform() {
        return Platform.of(impact.platform);
    }

    /** The body that was hit, or null. */
    public @Nullable Body body() {
        return impact.body == null ? null : Body.of(impact.body);
    }

    /** Whether it began inside something solid, and so hit at fraction 0. */
    public boolean startedInside() {
        return impact.startedInside;
    }
}
