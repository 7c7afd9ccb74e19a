package io.github.tilebits.collide;

/**
 * A saved state of a {@link BodySet}, for rollback. It can be restored any number of times, and saving to it again
 * allocates nothing unless there is more to save than it has held before.
 */
public final class BodySnapshot {
    /** A body's state is a copy of it. */
    final Roster.Snapshot<Body, Body> saved = new Roster.Snapshot<>();

    /** An empty snapshot, for {@link BodySet#saveTo} to fill. */
    public BodySnapshot() {}
}
