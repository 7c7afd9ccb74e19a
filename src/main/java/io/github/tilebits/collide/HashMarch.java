package io.github.tilebits.collide;

import io.github.tilebits.collide.internal.SpatialHash;
import java.util.ArrayList;
import java.util.List;

/**
 * Walks a ray through a spatial hash in short stretches, nearest first, until it is past a stop. The ray is halved
 * again and again, so a long part with nothing near is dismissed at once.
 *
 * @param <T> what the hash reports
 */
abstract strictfp class HashMarch<T> {
    /** In pixels along the longer axis. */
    private static final int MAX_STRETCH = 128;

    final Segment ray;

    /** What meets the present stretch. */
    final List<T> near = new ArrayList<>();

    /** What {@link #collectAround} found. */
    final List<T> around = new ArrayList<>();

    HashMarch(Segment ray) {
        this.ray = ray;
    }

    /** Looks for stops among {@link #near}. The rectangle holds every pixel that the stretch touches. */
    abstract void searchStretch(int left, int top, int right, int bottom);

    final void march(SpatialHash<T> hash) {
        if (hash.size() > 0) {
            march(hash, 0, 1);
        }
    }

    final void collectAround(SpatialHash<T> hash, double x, double y) {
        int left = Quadrants.pixelBefore(x);
        int top = Quadrants.pixelBefore(y);
        hash.collect(left, top, Quadrants.pixelAfter(x), Quadrants.pixelAfter(y), around);
    }

    /** Lets go of the game's objects. */
    void release() {
        near.clear();
        around.clear();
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
