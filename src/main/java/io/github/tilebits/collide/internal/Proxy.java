package io.github.tilebits.collide.internal;

import org.jspecify.annotations.Nullable;

/**
 * What a {@link SpatialHash} knows of one thing: its bounds, and where it is listed.
 *
 * @param <T> what a query reports for it
 */
public abstract class Proxy<T> {
    /** The level of one that is in no hash. */
    static final int NO_LEVEL = -1;

    /** Rises with each thing that is added, and is the order of results. */
    public long order;

    // In pixels, corners included.
    protected int minX;
    protected int minY;
    protected int maxX;
    protected int maxY;

    int level = NO_LEVEL;
    int bucket;
    int region;

    /** Its index in the list of all on its level. */
    int member;

    @Nullable
    Proxy<T> previous;

    @Nullable
    Proxy<T> next;

    protected abstract T value();

    public final boolean isRemoved() {
        return level == NO_LEVEL;
    }

    /** The rectangle has its corners included. Bounds with no area meet nothing. */
    final boolean boundsMeet(int x0, int y0, int x1, int y1) {
        return Math.max(x0, minX) <= Math.min(x1, maxX) && Math.max(y0, minY) <= Math.min(y1, maxY);
    }
}
