package io.github.tilebits.collide;

import io.github.tilebits.collide.internal.Proxy;
import io.github.tilebits.collide.internal.SpatialHash;
import io.github.tilebits.internal.util.Fixed16;

/** The boxes of one set or crowd, found by place. They are in the world's coordinates and {@link Fixed16} units. */
final class BoxIndex<T> extends SpatialHash<T> {
    /** Whether the game's own code is running in the middle of a query, which a change would spoil. */
    boolean locked;

    void requireUnlocked() {
        if (locked) {
            throw new IllegalStateException(
                    "a BodyRule or BodyFilter must not move a body, change or search a set, or use a collider");
        }
    }

    /** The bounds may be a pixel larger than the box, so that a move never changes their size. */
    void putBox(Proxy<T> entry, T thing, long x, long y, long width, long height) {
        put(entry, thing, Fixed16.first(x), Fixed16.first(y), Fixed16.last(width) + 2, Fixed16.last(height) + 2);
    }
}
