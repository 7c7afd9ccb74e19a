package io.github.tilebits.collide;

import org.jspecify.annotations.Nullable;

/**
 * A saved state of a {@link BodySet}, for rollback. It can be restored any number of times, and saving to it again
 * allocates nothing unless there is more to save than it has held before.
 */
public final class BodySnapshot {
    /** A body's state is a copy of it. */
    final Roster.Snapshot<Body, Body> saved = new Roster.Snapshot<>();

    /** An empty snapshot, for {@link BodySet#saveTo} to fill. */
    public BodySnapshot() {}

    static final class BodyKeeper implements Roster.Keeper<Body, Body> {
        private final BoxIndex<Body> index;

        BodyKeeper(BoxIndex<Body> index) {
            this.index = index;
        }

        @Override
        public Body save(Body body, @Nullable Body spare) {
            Body copy = spare == null ? new Body(0, 0, 1, 1) : spare;
            copy.copyFrom(body);
            return copy;
        }

        /** Placing a body clears its contacts and what it crossed. */
        @Override
        public void release(Body spare) {
            spare.setOwner(null);
            spare.setPosition(0, 0);
        }

        @Override
        public void evict(Body body) {
            body.leaveSet();
        }

        @Override
        public void restore(Body body, Body copy, long order) {
            body.copyFrom(copy);
            body.enterSet(index, order);
        }
    }
}
