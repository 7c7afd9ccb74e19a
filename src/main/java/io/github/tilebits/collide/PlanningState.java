package io.github.tilebits.collide;

import io.github.tilebits.collide.internal.route.Waypoints;

/** The part of a crowd's planning that belongs to no one member, and that rollback covers. */
final class PlanningState {
    private static final int QUEUES = 3;

    final Waypoints waypoints = new Waypoints();
    long step;

    /** How many waypoints were in use when the others were last dropped. */
    int keptWaypoints;

    // By the planner's queue: the member whose turn is next, and the work that has been overspent.
    final int[] turns = new int[QUEUES];
    final int[] debts = new int[QUEUES];

    void copyFrom(PlanningState saved) {
        waypoints.copyFrom(saved.waypoints);
        step = saved.step;
        keptWaypoints = saved.keptWaypoints;
        System.arraycopy(saved.turns, 0, turns, 0, QUEUES);
        System.arraycopy(saved.debts, 0, debts, 0, QUEUES);
    }
}
