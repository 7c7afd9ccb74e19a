package io.github.tilebits.collide;

import io.github.tilebits.collide.internal.MaskCast;
import io.github.tilebits.collide.internal.MaskProxy;
import io.github.tilebits.collide.internal.Segment;
import io.github.tilebits.collide.internal.SpatialHash;
import org.jspecify.annotations.Nullable;

/**
 * What a {@link MaskIndex#cast} hit. Keep one for each thread and reuse it, since it also holds the working memory of a
 * cast. A cast that hits nothing leaves its answers alone.
 *
 * @param <T> the caller's objects that are attached to the masks
 */
public final strictfp class MaskHit<T> {
    private final Segment segment = new Segment();
    private final MaskCast<PlacedMask<T>> caster = new MaskCast<PlacedMask<T>>(segment, null) {
        @Override
        protected @Nullable MaskProxy<PlacedMask<T>> solidPart(PlacedMask<T> placed) {
            return placed.equals(ignored) ? null : placed.proxy;
        }
    };

    private @Nullable PlacedMask<T> ignored;
    private @Nullable PlacedMask<T> mask;
    private double x;
    private double y;
    private double normalX;
    private double normalY;
    private double fraction;
    private boolean startedInside;

    /** A result with no mask, and every number 0. */
    public MaskHit() {}

    boolean cast(
            SpatialHash<PlacedMask<T>> hash,
            double x0,
            double y0,
            double x1,
            double y1,
            @Nullable PlacedMask<T> passedThrough) {
        segment.aim(x0, y0, x1, y1);
        ignored = passedThrough;
        caster.march(hash);
        if (segment.stopped) {
            takeHit(caster.firstIn(hash, segment.describeStop(caster.solidAround(hash, segment.x, segment.y))));
        }
        ignored = null;
        caster.release();
        return segment.stopped;
    }

    private void takeHit(@Nullable PlacedMask<T> struck) {
        mask = struck;
        x = segment.x;
        y = segment.y;
        normalX = segment.normalX;
        normalY = segment.normalY;
        fraction = segment.fraction;
        startedInside = segment.startedInside;
    }

    /**
     * The mask that was hit. Of several that were struck together, it is the earliest added.
     *
     * @throws IllegalStateException if no cast has hit anything yet
     */
    public PlacedMask<T> mask() {
        if (mask == null) {
            throw new IllegalStateException("this MaskHit has no mask until a cast with it returns true");
        }
        return mask;
    }

    /** With {@link #y}, the world point on the mask's outline, or the start of a ray that started inside. */
    public double x() {
        return x;
    }

    /** See {@link #x}. */
    public double y() {
        return y;
    }

    /**
     * With {@link #normalY}, the unit vector out of the pixel's face. A slanted ray that meets a corner exactly gets a
     * diagonal. For a ray that started inside it points back along the ray, or is (0, 0) if that has no length.
     */
    public double normalX() {
        return normalX;
    }

    /** See {@link #normalX}. */
    public double normalY() {
        return normalY;
    }

    /** How much of the ray lies before the hit, from 0 to 1. */
    public double fraction() {
        return fraction;
    }

    /** Whether the ray began inside solid pixels, and so hit at fraction 0. An outline is not inside. */
    public boolean startedInside() {
        return startedInside;
    }

    @Override
    public String toString() {
        return "MaskHit[" + mask + ", point (" + x + ", " + y + "), fraction " + fraction + ", normal (" + normalX
                + ", " + normalY + ")" + (startedInside ? ", started inside]" : "]");
    }
}
