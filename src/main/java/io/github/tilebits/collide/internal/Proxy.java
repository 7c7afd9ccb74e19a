package io.github.tilebits.collide.internal;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What a {@link SpatialHash} knows of one thing: its bounds, and where it is listed.
 *
 * @param <T> what a query reports for it
 */
public class Proxy<T> {
    /** Null while it is in no hash. */
    public @Nullable T listed;

    // In pixels, corners included.
    public int minX;
    public int minY;
    public int maxX;
    public int maxY;

    int level;

    @Nullable
    Proxy<T> previous;

    @Nullable
    Proxy<T> next;

    /** What it is to be listed as. */
    protected T value() {
        return Objects.requireNonNull(listed);
    }

    /** Bounds with no area meet nothing. */
    public final boolean meets(int x0, int y0, int x1, int y1) {
        return Math.max(x0, minX) <= Math.min(x1, maxX) && Math.max(y0, minY) <= Math.min(y1, maxY);
    }

    public final boolean isRemoved() {
        return listed == null;
    }
}
