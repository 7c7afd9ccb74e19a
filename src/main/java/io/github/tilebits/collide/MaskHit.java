package io.github.tilebits.collide;

/**
 * What a {@link MaskIndex#cast} hit. Keep one for each thread and reuse it, since it also holds the working memory of a
 * cast. A cast that hits nothing leaves its answers alone.
 *
 * @param <T> the caller's objects that are attached to the masks
 */
public final strictfp class MaskHit<T> {
    final SceneCast<T> caster = new SceneCast<>(null, null);
    final SweepHit point = new SweepHit();

    /** A result with no mask, and every number 0. */
    public MaskHit() {}

    /**
     * The mask that was hit. Of several that were struck together, it is the earliest added.
     *
     * @throws IllegalStateException if no cast has hit anything yet
     */
    public PlacedMask<T> mask() {
        if (caster.struck == null) {
            throw new IllegalStateException("this MaskHit has no mask until a cast with it returns true");
        }
        return caster.struck;
    }

    /** With {@link #y}, the world point on the mask's outline, or the start of a ray that started inside. */
    public double x() {
        return point.x;
    }

    /** See {@link #x}. */
    public double y() {
        return point.y;
    }

    /**
     * With {@link #normalY}, the unit vector out of the pixel's face. A slanted ray that meets a corner exactly gets a
     * diagonal. For a ray that started inside it points back along the ray, or is (0, 0) if that has no length.
     */
    public double normalX() {
        return point.normalX;
    }

    /** See {@link #normalX}. */
    public double normalY() {
        return point.normalY;
    }

    /** How much of the ray lies before the hit, from 0 to 1. */
    public double fraction() {
        return point.fraction;
    }

    /** Whether the ray began inside solid pixels, and so hit at fraction 0. An outline is not inside. */
    public boolean startedInside() {
        return point.startedInside;
    }

    @Override
    public String toString() {
        return "MaskHit[" + caster.struck + ", point (" + x() + ", " + y() + "), fraction " + fraction() + ", normal ("
                + normalX() + ", " + normalY() + ")" + (startedInside() ? ", started inside]" : "]");
    }
}
