package io.github.tilebits.collide;

import io.github.tilebits.collide.internal.Proxy;
import io.github.tilebits.collide.internal.SpatialHash;
import io.github.tilebits.internal.util.Fixed16;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The bodies that can meet, found by place, and the rule by which they do. */
public abstract class BodyIndex {
    /** In the world's coordinates. A body's bounds may be a pixel larger than the body. */
    public final SpatialHash<BodyState> hash = new SpatialHash<>();

    /** Whether the game's own code is running in the middle of a query, which a change would spoil. */
    public boolean locked;

    /** The game's rule. */
    protected abstract Response ask(BodyState mover, BodyState other);

    final Response between(BodyState mover, BodyState other) {
        locked = true;
        try {
            return ask(mover, other);
        } finally {
            locked = false;
        }
    }

    public final void requireUnlocked() {
        if (locked) {
            throw new IllegalStateException(
                    "a BodyRule or BodyFilter must not move a body, change its BodySet or use a collider");
        }
    }

    /** Lists a body after all others. */
    public final void insert(BodyState body) {
        if (body.entry == null) {
            body.entry = new Entry();
        }
        body.entry.body = body;
        body.index = this;
        body.order = hash.nextOrder();
        body.entry.fitBounds(body);
        hash.insert(body.entry);
    }

    public final void remove(BodyState body) {
        if (body.entry != null) {
            hash.remove(body.entry);
            body.entry.body = null;
        }
        body.index = null;
        // The game may still read this body's list, but it must not lead on through all that were removed before.
        for (int i = 0; i < body.crossedCount(); i++) {
            if (body.crossed(i).index == null) {
                body.crossed(i).keepCrossed(0);
            }
        }
    }

    /** Follows a change of a body's place or size. */
    final void update(Entry entry, BodyState body) {
        if (entry.isResized(body)) {
            hash.remove(entry);
            entry.fitBounds(body);
            hash.insert(entry);
        } else {
            entry.fitBounds(body);
            hash.moved(entry);
        }
    }

    /**
     * A body's bounds. Their size does not depend on the body's fraction of a pixel, so a move never changes it.
     * Contacts name a body by its entry, so that they keep none alive that has been removed.
     */
    static final class Entry extends Proxy<BodyState> {
        /** Null while it is in no set. */
        @Nullable
        BodyState body;

        @Override
        protected BodyState value() {
            return Objects.requireNonNull(body);
        }

        private boolean isResized(BodyState state) {
            return maxX - minX != Fixed16.last(state.width) + 1 || maxY - minY != Fixed16.last(state.height) + 1;
        }

        private void fitBounds(BodyState state) {
            minX = Fixed16.first(state.x);
            minY = Fixed16.first(state.y);
            maxX = minX + Fixed16.last(state.width) + 1;
            maxY = minY + Fixed16.last(state.height) + 1;
        }
    }
}
