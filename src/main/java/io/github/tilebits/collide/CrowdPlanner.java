package io.github.tilebits.collide;

import io.github.tilebits.collide.Journey.Need;
import io.github.tilebits.collide.internal.route.CellSearch;
import io.github.tilebits.collide.internal.route.Destination;
import io.github.tilebits.collide.internal.route.FreeSpace;
import io.github.tilebits.collide.internal.route.Start;
import io.github.tilebits.collide.internal.route.Waypoints;
import io.github.tilebits.internal.util.Scalars;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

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
        WAITING(0, 12_000, 0),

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

    /** A route is given up only for one that is clearly better, or a member could waver between two for ever. */
    private static final double BETTER = 0.9;

    private final PlanningState state;
    private final AgentTable table;
    private final Waypoints waypoints;
    private final RouteFollower follower;
    private final CellSearch search;
    private final List<Agent> queued = new ArrayList<>();
    private final List<Agent> party = new ArrayList<>();

    /**
     * The one space in which a queue seeks whole routes in this step. The first search for a size has to read the
     * level, which on pixels costs far more than its work shows.
     */
    private @Nullable FreeSpace searched;

    CrowdPlanner(PlanningState state, AgentTable table, RouteFollower follower) {
        this.table = table;
        this.state = state;
        this.follower = follower;
        waypoints = state.waypoints;
        search = new CellSearch(waypoints);
    }

    /** @param active all but the members that glide, which have good routes */
    void plan(Agent[] active, int activeCount) {
        Agent[] agents = table.agents;
        int count = table.count;
        if (waypoints.beginSweep()) {
            for (int i = 0; i < count; i++) {
                agents[i].journey.waypoint = waypoints.keep(agents[i].journey.waypoint);
            }
        }
        try {
            serve(Queue.WAITING, active, activeCount);
            serve(Queue.CUT_OFF, active, activeCount);
            serve(Queue.UNDER_WAY, agents, count);
        } finally {
            queued.clear();
            party.clear();
        }
    }

    private void serve(Queue queue, Agent[] agents, int count) {
        int debt = state.debts[queue.index] - queue.budget;
        queued.clear();
        for (int i = 0; debt < 0 && i < count; i++) {
            if (isIn(queue, agents[i])) {
                queued.add(agents[i]);
            }
        }
        debt += queue == Queue.UNDER_WAY && debt < 0 && queued.isEmpty() ? count / MEMBERS_PER_WORK : 0;
        int first = 0;
        while (first < queued.size() && queued.get(first).serial < state.turns[queue.index]) {
            first++;
        }
        searched = null;
        boolean hasSkipped = false;
        for (int i = 0; i < queued.size() && debt < 0; i++) {
            Agent leader = queued.get((first + i) % queued.size());
            if (isIn(queue, leader)) {
                int work = planFor(queue, leader);
                debt += work;
                hasSkipped |= work == 0;
                state.turns[queue.index] = hasSkipped ? state.turns[queue.index] : leader.serial + 1;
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

    /** Returns the work, or 0 if the member must wait for another step. */
    private int planFor(Queue queue, Agent leader) {
        Destination goal = leader.journey.goal;
        if (goal == null) {
            return 0;
        }
        boolean isDetour = leader.journey.need == Need.DETOUR;
        if (!isDetour && follower.tryStraight(leader, goal)) {
            leader.journey.plannedAt = state.step;
            table.touch(leader);
            return 1;
        }
        FreeSpace space = follower.spaceOf(leader);
        if (!isDetour) {
            if (searched != null && searched != space) {
                return 0;
            }
            searched = space;
        }
        party.clear();
        search.begin(space, leader);
        for (int i = 0; i < queued.size(); i++) {
            Agent agent = queued.get(i);
            if (isLike(agent, leader, goal) && isIn(queue, agent) && follower.spaceOf(agent) == space) {
                party.add(agent);
                search.addStart(agent.x, agent.y);
            }
        }
        if (isDetour) {
            search.toWaypoint(leader.journey.waypoint, DETOUR_WORK);
        } else {
            search.toPlaces(goal.places);
        }
        for (int i = 0; i < party.size(); i++) {
            Agent agent = party.get(i);
            if (agent == leader || search.holdsFor(agent)) {
                agent.journey.isCruising = false;
                table.touch(agent);
                if (isDetour) {
                    takeDetour(agent.journey, search.result(i));
                } else {
                    offerRoute(agent, goal, search.result(i));
                }
            }
        }
        return search.work() + queued.size() / MEMBERS_PER_WORK;
    }

    private static boolean isLike(Agent agent, Agent leader, Destination goal) {
        Journey journey = agent.journey;
        if (leader.journey.need == Need.DETOUR) {
            return journey.need == Need.DETOUR && journey.waypoint == leader.journey.waypoint;
        }
        return journey.goal != null && journey.goal.isSameAs(goal);
    }

    private static void takeDetour(Journey journey, Start found) {
        if (found.waypoint == Waypoints.NONE) {
            journey.need = Need.ROUTE;
        } else {
            journey.need = Need.NOTHING;
            journey.waypoint = found.waypoint;
            journey.legCost = found.legCost;
        }
    }

    private void offerRoute(Agent agent, Destination goal, Start found) {
        Journey journey = agent.journey;
        journey.plannedAt = state.step;
        if (found.waypoint == Waypoints.NONE) {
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
        journey.need = Need.NOTHING;
        journey.isOver = false;
        journey.isCrowdedOut = false;
        journey.place = goal.places[found.place];
        journey.waypoint = found.waypoint;
        journey.legCost = found.legCost;
        journey.shortfall = found.shortfall;
        agent.noteEnd(found.endX, found.endY);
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
                : Scalars.length(waypoints.x(next) - agent.x, waypoints.y(next) - agent.y) * journey.legCost
                        + waypoints.cost(next);
        return found.cost < BETTER * cost - 4 * agent.radius;
    }
}
