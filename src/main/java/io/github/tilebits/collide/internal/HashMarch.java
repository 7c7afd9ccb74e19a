package io.github.tilebits.collide.internal;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Walks a ray through a spatial hash in short stretches, nearest first, until it is past a stop. The ray is halved
 * again and again, so a long part with nothing near is dismissed at once.
 *
 * @param <T> what the hash reports
 */
public abstract strictfp class HashMarch<T> {
    /** In pixels along the longer axis. */
    private static final int MAX_STRETCH = 128;

    protected final Segment ray;

    /** What meets the present stretch. */
    protected final List<T> near = new ArrayList<>();

    private final List<T> around = new ArrayList<>();

    protected HashMarch(Segment ray) {
        this.ray = ray;
    }

    /** Looks for stops among {@link #near}. The rectangle holds every pixel that the stretch touches. */
    protected abstract void searchStretch(int left, int top, int right, int bottom);

    /** The {@link Quadrants} that a thing fills around a point; none if the ray passes through it. */
    protected abstract int filledBy(T thing, double x, double y);

    protected abstract long orderOf(T thing);

    public final void march(SpatialHash<T> hash) {
        if (hash.size() > 0) {
            march(hash, 0, 1);
        }
    }

    /** The quadrants that are filled around a point. */
    public final int solidAround(SpatialHash<T> hash, double x, double y) {
        collectAround(hash, x, y);
        int solid = 0;
        for (int i = 0; i < around.size() && solid != Quadrants.ALL; i++) {
            solid |= filledBy(around.get(i), x, y);
        }
        return solid;
    }

    /** The earliest added that fills one of some quadrants around the stop. */
    public final @Nullable T firstIn(SpatialHash<T> hash, int quadrants) {
        collectAround(hash, ray.x, ray.y);
        T first = null;
        for (int i = 0; i < around.size(); i++) {
            T thing = around.get(i);
            boolean earlier = first == null || orderOf(thing) < orderOf(first);
            if (earlier && (filledBy(thing, ray.x, ray.y) & quadrants) != 0) {
                first = thing;
            }
        }
        return first;
    }

    /** Lets go of the game's objects. */
    public void release() {
        near.clear();
        around.clear();
    }

    private void collectAround(SpatialHash<T> hash, double x, double y) {
        int left = Quadrants.pixelBefore(x);
        int top = Quadrants.pixelBefore(y);
        hash.collect(left, top, Quadrants.pixelAfter(x), Quadrants.pixelAfter(y), around);
    }

    private void march(SpatialHash<T> hash, double from, double to) {
        if (from > ray.fraction) {
            return;
        }
        double end = Math.min(to, ray.fraction);
        int left = Quadrants.pixelAfter(ray.x0 + Math.min(from * ray.dx, end * ray.dx)) - 1;
        int top = Quadrants.pixelAfter(ray.y0 + Math.min(from * ray.dy, end * ray.dy)) - 1;
        int right = Quadrants.pixelAfter(ray.x0 + Math.max(from * ray.dx, end * ray.dx)) + 1;
        int bottom = Quadrants.pixelAfter(ray.y0 + Math.max(from * ray.dy, end * ray.dy)) + 1;
        if (hash.isFarFrom(left, top, right, bottom)) {
            return;
        }
        if ((end - from) * ray.longerSide() > MAX_STRETCH) {
            double middle = (from + end) / 2;
            march(hash, from, middle);
            march(hash, middle, end);
            return;
        }
        hash.collect(left, top, right, bottom, near);
        if (!near.isEmpty()) {
            searchStretch(left, top, right, bottom);
        }
    }
}
