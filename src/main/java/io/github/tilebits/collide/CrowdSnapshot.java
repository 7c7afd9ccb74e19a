package io.github.tilebits.collide;

/**
 * A saved state of a {@link Crowd}, for rollback. It can be restored any number of times, and saving to it again
 * allocates nothing unless there is more to save than it has held before.
 */
public final class CrowdSnapshot {
    final Roster.Snapshot<Agent, Agent> members = new Roster.Snapshot<>();
    final PlanningState planning = new PlanningState();
    int added;

    /** An empty snapshot, for {@link Crowd#saveTo} to fill. */
    public CrowdSnapshot() {}
}
