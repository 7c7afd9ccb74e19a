package io.github.tilebits.collide;

import io.github.tilebits.internal.util.Scalars;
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
    boolean startedInside;

    /** A platform, a body or neither. */
    @Nullable
    Object struck;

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
        return struck instanceof Platform ? (Platform) struck : null;
    }

    /** The body that was hit, or null. */
    public @Nullable Body body() {
        return struck instanceof Body ? (Body) struck : null;
    }

    /** Whether it began inside something solid, and so hit at fraction 0. */
    public boolean startedInside() {
        return startedInside;
    }

    void copyFrom(SweepHit saved) {
        set(saved.x, saved.y, saved.fraction, saved.struck, saved.startedInside);
        normalX = saved.normalX;
        normalY = saved.normalY;
    }

    /** Makes the normal a unit vector in a direction, or (0, 0) if there is none. */
    void setNormal(double dx, double dy) {
        double length = Scalars.length(dx, dy);
        normalX = dx == 0 ? 0 : dx / length;
        normalY = dy == 0 ? 0 : dy / length;
    }

    void set(double newX, double newY, double newFraction, @Nullable Object newStruck, boolean inside) {
        x = newX;
        y = newY;
        fraction = newFraction;
        struck = newStruck;
        startedInside = inside;
    }
}
