package io.github.tilebits.collide;

import io.github.tilebits.collide.internal.Proxy;
import io.github.tilebits.collide.internal.SpatialHash;
import io.github.tilebits.internal.util.Fixed16;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Boxes that move and change size, found by place. They are given in the world's coordinates and {@link Fixed16} units.
 *
 * @param <T> what a query reports for a box
 */
class BoxIndex<T> {
    /** A box's bounds may be a pixel larger than the box. */
    final SpatialHash<T> hash = new SpatialHash<>();

    /** Whether the game's own code is running in the middle of a query, which a change would spoil. */
    boolean locked;

    final void requireUnlocked() {
        if (locked) {
            throw new IllegalStateException(
                    "a BodyRule or BodyFilter must not move a body, change or search a set, or use a collider");
        }
    }

    /** Lists a box, or follows a change of its place or size. */
    final void put(BoxProxy<T> entry, long x, long y, long width, long height) {
        if (!entry.isRemoved() && entry.isResized(width, height)) {
            hash.remove(entry);
        }
        entry.fitBounds(x, y, width, height);
        if (entry.isRemoved()) {
            hash.insert(entry);
        } else {
            hash.moved(entry);
        }
    }

    /** A box's bounds. Their size does not depend on the box's fraction of a pixel, so a move never changes it. */
    static final class BoxProxy<T> extends Proxy<T> {
        /** Null once it has left its set. */
        @Nullable
        T listed;

        @Override
        protected T value() {
            return Objects.requireNonNull(listed);
        }

        private boolean isResized(long width, long height) {
            return maxX - minX != Fixed16.last(width) + 1 || maxY - minY != Fixed16.last(height) + 1;
        }

        private void fitBounds(long x, long y, long width, long height) {
            minX = Fixed16.first(x);
            minY = Fixed16.first(y);
            maxX = minX + Fixed16.last(width) + 1;
            maxY = minY + Fixed16.last(height) + 1;
        }
    }
}
