package io.github.tilebits.collide.internal;

import io.github.tilebits.sight.RayCaster;
import io.github.tilebits.sight.RayHit;
import io.github.tilebits.terrain.Terrain;
import org.jspecify.annotations.Nullable;

/**
 * Casts a ray at the pixels of placed masks. It only reads the hash, so each thread can bring its own.
 *
 * @param <T> what the hash reports
 */
public abstract strictfp class MaskCast<T> extends HashMarch<T> {
    private final PixelWindow window;
    private final RayCaster caster;
    private final RayHit found = new RayHit();

    /** @param ground what else can close a seam with a mask */
    protected MaskCast(Segment ray, @Nullable Terrain ground) {
        super(ray);
        window = new PixelWindow(ground);
        caster = new RayCaster(window);
    }

    /** A thing's mask, or null if the ray passes through it. */
    protected abstract @Nullable MaskProxy<T> solidPart(T thing);

    @Override
    protected final void searchStretch(int left, int top, int right, int bottom) {
        window.clear();
        for (int i = 0; i < near.size(); i++) {
            MaskProxy<T> mask = solidPart(near.get(i));
            if (mask != null) {
                window.add(mask);
            }
        }
        // The whole ray is cast, since the ends of a stretch would be rounded off its line.
        if (window.clip(left, top, right, bottom) && caster.cast(ray.x0, ray.y0, ray.x1, ray.y1, found)) {
            ray.stopAt(found.x(), found.y());
        }
    }

    @Override
    public final void release() {
        super.release();
        window.clear();
    }

    @Override
    protected final long orderOf(T thing) {
        MaskProxy<T> mask = solidPart(thing);
        return mask == null ? Long.MAX_VALUE : mask.order;
    }

    /** The {@link Quadrants} that the ground fills around a point. */
    public final int groundAround(double x, double y) {
        int solid = 0;
        for (int quadrant = 0; quadrant < 4; quadrant++) {
            if (window.isGround(Quadrants.column(x, quadrant), Quadrants.row(y, quadrant))) {
                solid |= 1 << quadrant;
            }
        }
        return solid;
    }

    @Override
    protected final int filledBy(T thing, double x, double y) {
        MaskProxy<T> mask = solidPart(thing);
        int solid = 0;
        for (int quadrant = 0; mask != null && quadrant < 4; quadrant++) {
            if (mask.chunks.get(Quadrants.column(x, quadrant) - mask.x, Quadrants.row(y, quadrant) - mask.y)) {
                solid |= 1 << quadrant;
            }
        }
        return solid;
    }
}
