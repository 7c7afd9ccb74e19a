package io.github.tilebits.collide;

import io.github.tilebits.collide.internal.MaskProxy;
import io.github.tilebits.collide.internal.SpatialHash;
import io.github.tilebits.sight.RayCaster;
import io.github.tilebits.sight.RayHit;
import io.github.tilebits.terrain.Terrain;
import org.jspecify.annotations.Nullable;

/**
 * Casts a ray at the pixels of placed masks. It only reads the hash, so each thread can bring its own.
 *
 * @param <T> what the hash reports
 */
abstract strictfp class MaskCast<T> extends HashMarch<T> {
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

    /** Casts at masks alone. Returns the one that was hit, with the hit in the segment, or null. */
    final @Nullable T cast(SpatialHash<T> hash, double x0, double y0, double x1, double y1) {
        ray.aim(x0, y0, x1, y1);
        march(hash);
        T struck = null;
        if (ray.stopped) {
            struck = firstIn(hash, ray.describeStop(solidAround(hash, ray.x, ray.y)));
        }
        release();
        return struck;
    }

    @Override
    final void searchStretch(int left, int top, int right, int bottom) {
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
    final void release() {
        super.release();
        window.clear();
    }

    /** The {@link Quadrants} that masks fill around a point. */
    final int solidAround(SpatialHash<T> hash, double x, double y) {
        collectAround(hash, x, y);
        int solid = 0;
        for (int i = 0; i < around.size(); i++) {
            MaskProxy<T> mask = solidPart(around.get(i));
            solid |= mask == null ? 0 : filledBy(mask, x, y);
        }
        return solid;
    }

    /** The earliest added that fills one of some quadrants around the stop. */
    final @Nullable T firstIn(SpatialHash<T> hash, int quadrants) {
        collectAround(hash, ray.x, ray.y);
        T first = null;
        long order = Long.MAX_VALUE;
        for (int i = 0; i < around.size(); i++) {
            MaskProxy<T> mask = solidPart(around.get(i));
            if (mask != null && mask.order < order && (filledBy(mask, ray.x, ray.y) & quadrants) != 0) {
                first = around.get(i);
                order = mask.order;
            }
        }
        return first;
    }

    private static int filledBy(MaskProxy<?> mask, double x, double y) {
        int solid = 0;
        for (int quadrant = 0; quadrant < 4; quadrant++) {
            if (mask.chunks.get(Quadrants.column(x, quadrant) - mask.x, Quadrants.row(y, quadrant) - mask.y)) {
                solid |= 1 << quadrant;
            }
        }
        return solid;
    }
}
