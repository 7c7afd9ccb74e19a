package io.github.tilebits.collide;

import io.github.tilebits.collide.Journey.Need;
import io.github.tilebits.collide.internal.route.CellSearch;
import io.github.tilebits.collide.internal.route.Destination;
import io.github.tilebits.collide.internal.route.Obstacles;
import io.github.tilebits.collide.internal.route.Start;
import io.github.tilebits.collide.internal.route.Waypoints;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * Gives members their routes. One search serves all that have the same goal, size and team.
 *
 * <p>Members take turns in three queues, each with a budget of work for a step. A search always runs to its end, and
 * what it overspends is paid back in the next steps. Nothing here asks whether the level has changed, because after a
 * rollback the answer would differ. Instead, routes are compared with new ones in turn, on a small budget.
 */
final strictfp class CrowdPlanner {
    private enum Queue {
        /** Those with a new goal, or whose way is blocked. */
        WAITING(0, 6000, 0),

        /** Those that have found no way. */
        CUT_OFF(1, 1000, 20),

        /** Those for whom a shorter way may have opened. */
        UNDER_WAY(2, 200, 60);

        final int index;

        /** In {@link CellSearch#work}, for each step. */
        final int budget;

        /** How many steps must have passed since a member's last plan. */
        final int pause;

        Queue(int index, int budget, int pause) {
            this.index = index;
            this.budget = budget;
            this.pause = pause;
        }
    }

    /** A detour that takes more is left to a whole route, which may well go another way. */
    private static final int DETOUR_WORK = 200;

    /** How many members can be looked at for the work of one cell of a search. */
    private static final int MEMBERS_PER_WORK = 8;

    /** Memory is set aside for so many, since detours add to them long after the first routes. */
    private static final int WAYPOINTS_PER_MEMBER = 4;

    /** Unused waypoints are dropped once there may be this many more of them than of the others. */
    private static final int MIN_GARBAGE = 1024;

    /** A route is given up only for one that is clearly better, or a member could waver between two for ever. */
    private static final double BETTER = 0.9;

    private final PlanningState state;
    private final AgentTable table;
    private final Waypoints waypoints;
    private final RouteFollower follower;
    private final CellSearch search;
    private final List<Agent> queued = new ArrayList<>();
    private final List<Agent> party = new ArrayList<>();

    CrowdPlanner(PlanningState state, AgentTable table, RouteFollower follower, Obstacles obstacles) {
        this.table = table;
        this.state = state;
        this.follower = follower;
        waypoints = state.waypoints;
        search = new CellSearch(obstacles);
    }

    /** @param active all but the members that glide, which have good routes */
    void plan(List<Agent> active) {
        waypoints.reserve(WAYPOINTS_PER_MEMBER * table.count + 2 * MIN_GARBAGE);
        if (waypoints.size() >= 2 * state.keptWaypoints + MIN_GARBAGE) {
            dropUnusedWaypoints();
        }
        try {
            serve(Queue.WAITING, active);
            serve(Queue.CUT_OFF, active);
            serve(Queue.UNDER_WAY, active);
        } finally {
            queued.clear();
            party.clear();
        }
    }

    private void dropUnusedWaypoints() {
        search.bends.copyFrom(waypoints);
        waypoints.clear();
        for (int row = 0; row < table.count; row++) {
            Journey journey = table.agents[row].journey;
            journey.waypoint = waypoints.take(search.bends, journey.waypoint);
        }
        state.keptWaypoints = waypoints.size();
    }

    private void serve(Queue queue, List<Agent> active) {
        int count = queue == Queue.UNDER_WAY ? table.count : active.size();
        int debt = state.debts[queue.index] - queue.budget;
        queued.clear();
        for (int i = 0; debt < 0 && i < count; i++) {
            Agent agent = queue == Queue.UNDER_WAY ? table.agents[i] : active.get(i);
            if (isIn(queue, agent)) {
                queued.add(agent);
            }
        }
        debt += queue == Queue.UNDER_WAY && debt < 0 && queued.isEmpty() ? count / MEMBERS_PER_WORK : 0;
        int first = 0;
        while (first < queued.size() && queued.get(first).serial < state.turns[queue.index]) {
            first++;
        }
        for (int i = 0; i < queued.size() && debt < 0; i++) {
            Agent leader = queued.get((first + i) % queued.size());
            if (isIn(queue, leader)) {
                debt += planFor(queue, leader, Objects.requireNonNull(leader.journey.goal));
                state.turns[queue.index] = leader.serial + 1;
            }
        }
        state.debts[queue.index] = Math.max(0, debt);
    }

    private boolean isIn(Queue queue, Agent agent) {
        Journey journey = agent.journey;
        if (journey.goal == null || agent.isFixed() || agent.hasWant()) {
            return false;
        }
        if (queue == Queue.WAITING || journey.need != Need.NOTHING) {
            return queue == Queue.WAITING && journey.need != Need.NOTHING;
        }
        boolean isCutOff = journey.shortfall > 0;
        boolean mayDoBetter = !journey.isOver && (journey.waypoint != Waypoints.NONE || !journey.goal.isPlain());
        return state.step - journey.plannedAt >= queue.pause
                && (queue == Queue.CUT_OFF ? isCutOff : !isCutOff && mayDoBetter);
    }

    /** Returns the work. */
    private int planFor(Queue queue, Agent leader, Destination goal) {
        boolean isDetour = leader.journey.need == Need.DETOUR;
        if (!isDetour && follower.tryStraight(leader, goal)) {
            leader.journey.plannedAt = state.step;
            table.touch(leader);
            return 1;
        }
        party.clear();
        search.begin(leader, goal);
        for (int i = 0; i < queued.size(); i++) {
            Agent agent = queued.get(i);
            if (isLike(agent, leader, goal) && isIn(queue, agent)) {
                party.add(agent);
                search.addStart(agent);
            }
        }
        if (isDetour) {
            search.toWaypoint(waypoints, leader.journey.waypoint, DETOUR_WORK);
        } else {
            search.toGoal();
        }
        for (int i = 0; i < party.size(); i++) {
            Agent agent = party.get(i);
            if (agent == leader || search.holdsFor(agent)) {
                agent.journey.isCruising = false;
                table.touch(agent);
                if (isDetour) {
                    takeDetour(agent, search.result(i));
                } else {
                    offerRoute(agent, goal, search.result(i));
                }
            }
        }
        return search.work() + queued.size() / MEMBERS_PER_WORK;
    }

    private static boolean isLike(Agent agent, Agent leader, Destination goal) {
        Journey journey = agent.journey;
        boolean hasSameWay = leader.journey.need == Need.DETOUR
                ? journey.need == Need.DETOUR && journey.waypoint == leader.journey.waypoint
                : journey.goal != null && journey.goal.isSameAs(goal);
        return hasSameWay
                && agent.team == leader.team
                && Math.ceil(2 * agent.halfWidth) == Math.ceil(2 * leader.halfWidth)
                && Math.ceil(2 * agent.halfHeight) == Math.ceil(2 * leader.halfHeight);
    }

    private void takeDetour(Agent agent, Start found) {
        agent.journey.need = Need.ROUTE;
        if (found.hasWay()) {
            setOut(agent, found);
        }
    }

    private void setOut(Agent agent, Start found) {
        agent.journey.need = Need.NOTHING;
        agent.journey.waypoint = search.store(found, agent, waypoints);
        agent.journey.legCost = found.legCost;
    }

    private void offerRoute(Agent agent, Destination goal, Start found) {
        Journey journey = agent.journey;
        journey.plannedAt = state.step;
        if (!found.hasWay()) {
            follower.giveUp(agent);
            return;
        }
        if (journey.need == Need.NOTHING && !isBetter(agent, found)) {
            return;
        }
        if (agent.stall >= Agent.PAST_ALL) {
            // What held it up may move off just enough to tempt it back, so it keeps to this way for half of it.
            journey.plannedAt += (long) (found.cost / agent.topSpeed / 2);
        }
        setOut(agent, found);
        int end = journey.waypoint;
        while (waypoints.next(end) != Waypoints.NONE) {
            end = waypoints.next(end);
        }
        journey.isOver = false;
        journey.isCrowdedOut = false;
        journey.place = goal.nearest(agent, waypoints.x(end), waypoints.y(end));
        journey.shortfall = found.shortfall;
        agent.noteEnd(waypoints.x(end), waypoints.y(end));
    }

    private boolean isBetter(Agent agent, Start found) {
        Journey journey = agent.journey;
        if (journey.shortfall > 0 && (found.shortfall == 0 || found.shortfall < journey.shortfall - 1)) {
            return true;
        }
        if (journey.isOver || found.shortfall > journey.shortfall) {
            return false;
        }
        int next = journey.waypoint;
        double cost = next == Waypoints.NONE
                ? agent.gapAt(agent.x, agent.y) * journey.legCost
                : waypoints.costFrom(agent.x, agent.y, next, journey.legCost);
        return found.cost < BETTER * cost - 4 * agent.radius;
    }
}
