package io.github.tilebits.collide.internal;

/**
 * A search of a {@link SpatialHash} outwards from a pixel, whose range shrinks with each thing that it finds.
 *
 * @param <T> what the hash reports
 */
public abstract strictfp class NearestSearch<T> {
    protected int pixelX;
    protected int pixelY;

    /** The square of the widest gap that still counts, in pixels. */
    protected double squaredRange;

    /** Is called once for each thing whose bounds are in range, the nearer ones mostly first. */
    protected abstract void consider(T thing);

    final void offer(Proxy<T> proxy) {
        if (reaches(proxy.minX, proxy.minY, proxy.maxX, proxy.maxY)) {
            consider(proxy.value());
        }
    }

    /** Whether a rectangle, corners included, is in range of some point of the pixel. */
    final boolean reaches(long x0, long y0, long x1, long y1) {
        long gapX = positivePart(x0 - pixelX - 1) + positivePart(pixelX - x1 - 1);
        long gapY = positivePart(y0 - pixelY - 1) + positivePart(pixelY - y1 - 1);
        return (double) (gapX * gapX + gapY * gapY) <= squaredRange;
    }

    /** {@link Math#max} of longs would branch, and in a crowd mostly the wrong way. */
    private static long positivePart(long value) {
        return value & ~(value >> 63);
    }
}
