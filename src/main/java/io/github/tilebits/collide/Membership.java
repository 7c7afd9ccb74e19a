package io.github.tilebits.collide;

import io.github.tilebits.internal.util.Require;
import java.util.Arrays;
import java.util.IdentityHashMap;
import org.jspecify.annotations.Nullable;

/** Which members a crowd has, in order of adding and by place. */
final class Membership implements Roster.Keeper<Agent, Agent> {
    final Roster<Agent> roster = new Roster<>();

    final AgentTable table = new AgentTable();

    /** How many have been added, as far as no rollback has undone that. */
    int added;

    boolean isStepping;

    private final IdentityHashMap<Body, Agent> byBody = new IdentityHashMap<>();

    /** It is filled by the first search, so that a game that makes none does not pay for its upkeep. */
    private final BoxIndex<Body> index = new BoxIndex<>();

    private final BodyFinder finder = new BodyFinder(index, body -> body.crowdOrder);

    private boolean isListed;

    void add(Agent agent) {
        requireUnlocked();
        if (byBody.containsKey(agent.body)) {
            throw Require.failure("body", "added to a crowd once", agent.body + ", a member already");
        }
        agent.serial = added++;
        enlist(agent, roster.add(agent));
    }

    void remove(Agent agent) {
        requireUnlocked();
        if (agent.isMember) {
            roster.remove(agent.order);
            evict(agent);
        }
    }

    /** Brings the {@link #table} up to date with who the members are. */
    void listInTable() {
        if (!isListed) {
            Agent[] agents = table.agents.length < roster.size() ? new Agent[roster.size() * 3 / 2] : table.agents;
            roster.copyTo(agents);
            Arrays.fill(agents, roster.size(), agents.length, null);
            table.reset(agents, roster.size());
            isListed = true;
        }
    }

    BodyFinder finder() {
        requireUnlocked();
        if (index.size() < roster.size()) {
            listInTable();
            for (int i = 0; i < roster.size(); i++) {
                table.bodies[i].enterCrowdIndex(index, table.agents[i].order);
            }
        }
        return finder;
    }

    @Nullable
    Agent agentOf(Body body) {
        return byBody.get(body);
    }

    void requireUnlocked() {
        if (isStepping || index.locked) {
            throw new IllegalStateException("a BodyRule, BodyFilter or Terrain must not change or search a crowd");
        }
    }

    @Override
    public Agent save(Agent agent, @Nullable Agent spare) {
        Agent copy = spare == null ? new Agent(new Body(0, 0, 1, 1), null) : spare;
        copy.copyFrom(agent);
        return copy;
    }

    @Override
    public void release(Agent spare) {
        spare.journey.begin(null);
        spare.body.dropReferences();
    }

    @Override
    public void evict(Agent agent) {
        agent.isMember = false;
        byBody.remove(agent.body);
        isListed = false;
        if (agent.body.crowdIndex == index) {
            agent.body.leaveCrowdIndex();
        }
    }

    @Override
    public void restore(Agent agent, Agent saved, long order) {
        agent.copyFrom(saved);
        table.touch(agent);
        if (!agent.isMember) {
            enlist(agent, order);
        }
    }

    private void enlist(Agent agent, long order) {
        agent.isMember = true;
        agent.order = order;
        byBody.put(agent.body, agent);
        isListed = false;
        if (index.size() > 0) {
            agent.body.enterCrowdIndex(index, order);
        }
    }
}
