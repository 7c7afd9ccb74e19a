package io.github.tilebits.collide;

import io.github.tilebits.internal.util.Require;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Top-down bodies that sidestep each other: a position-based crowd (Weiss and others, 2017). The game says where each
 * member wants to go, and a collider makes the moves, so none enters a wall.
 *
 * <p>Members keep apart as discs as wide as their bodies' shorter sides. None moves faster than its top speed, and no
 * step makes two overlap by more than a quarter of the narrower one's width. The only exception is a member that the
 * collider frees from a wall. Members that can get no nearer their goals come to rest. The same calls give the same
 * bits everywhere. A crowd allocates nothing once warm, and serves one thread.
 */
public final strictfp class Crowd {
    private final CrowdSolver solver;

    /** In order of adding. */
    private final List<CrowdMember> members = new ArrayList<>();

    private final IdentityHashMap<Body, CrowdMember> byBody = new IdentityHashMap<>();

    /** During a step, the set that each member has been taken out of. */
    private final List<Body.@Nullable Index> sets = new ArrayList<>();

    /** Those of the members. */
    private Agent[] agents = new Agent[0];

    private boolean stepping;

    /**
     * A crowd with no members yet. If the collider has a {@link BodySet}, members meet its other bodies by its rule,
     * but during a step the rule is not asked about two members.
     *
     * @throws IllegalArgumentException if the collider is a platformer's
     */
    public Crowd(PointProbeCollider topDown) {
        if (topDown.isPlatformer()) {
            throw Require.failure("the collider", "top-down", "a platformer's");
        }
        solver = new CrowdSolver(new CrowdLevel(topDown));
    }

    /**
     * Adds a body where it is, wanting to stand still. If it overlaps other members, they move apart.
     *
     * @param topSpeed in pixels a step, from 0 to 65,536
     * @throws IllegalArgumentException if the body is a member already
     */
    public CrowdMember add(Body body, double topSpeed) {
        Objects.requireNonNull(body, "body");
        requireNotStepping();
        CrowdMember.requireSpeed(topSpeed);
        if (byBody.containsKey(body)) {
            throw Require.failure("body", "added to a crowd once", body + ", a member already");
        }
        CrowdMember member = new CrowdMember(this, body, topSpeed);
        enlist(member);
        return member;
    }

    /** How many members there are. */
    public int size() {
        return members.size();
    }

    /** A member by its place in the order of adding, from 0. */
    public CrowdMember get(int index) {
        Require.between("index", index, 0, members.size() - 1L);
        return members.get(index);
    }

    /** Steers and moves every member. If the game's own terrain or rule throws, only some may have moved. */
    public void step() {
        requireNotStepping();
        stepping = true;
        try {
            leaveSets();
            solver.step(agents, members.size());
        } finally {
            rejoinSets();
            stepping = false;
        }
    }

    /** Overwrites a snapshot with which members there are, and the whole state of each and of its body. */
    public void saveTo(CrowdSnapshot snapshot) {
        requireNotStepping();
        snapshot.record(this, members);
    }

    /**
     * Goes back, or forward, to a snapshot. Members that it has are the same objects as before, even if they were
     * removed since, and all others are removed.
     *
     * @throws IllegalArgumentException if the snapshot was not last saved from this crowd
     */
    public void restoreFrom(CrowdSnapshot snapshot) {
        requireNotStepping();
        if (!snapshot.isOf(this)) {
            throw Require.failure("snapshot", "one that this crowd was saved to", "empty or of another crowd");
        }
        members.clear();
        byBody.clear();
        for (int i = 0; i < snapshot.size(); i++) {
            enlist(snapshot.restore(i));
        }
    }

    boolean has(CrowdMember member) {
        return member.equals(byBody.get(member.body()));
    }

    void remove(CrowdMember member) {
        requireNotStepping();
        if (has(member)) {
            int index = members.indexOf(member);
            members.remove(index);
            byBody.remove(member.body());
            System.arraycopy(agents, index + 1, agents, index, members.size() - index);
            CrowdSolver.vacate(agents, members.size(), member.agent);
        }
    }

    private void enlist(CrowdMember member) {
        if (members.size() == agents.length) {
            agents = Arrays.copyOf(agents, 2 * agents.length + 8);
        }
        agents[members.size()] = member.agent;
        members.add(member);
        byBody.put(member.body(), member);
    }

    /** As boxes that block, members would jam, and as boxes that push, they would exceed their top speeds. */
    private void leaveSets() {
        for (int i = 0; i < members.size(); i++) {
            Body body = agents[i].body;
            Body.Index set = body.index;
            if (set != null) {
                set.requireUnlocked();
                while (sets.size() < i) {
                    sets.add(null);
                }
                sets.add(set);
                set.remove(body);
            }
        }
    }

    private void rejoinSets() {
        for (int i = 0; i < sets.size(); i++) {
            Body.Index set = sets.get(i);
            if (set != null) {
                Body body = agents[i].body;
                set.insert(body, body.order);
            }
        }
        sets.clear();
    }

    private void requireNotStepping() {
        if (stepping) {
            throw new IllegalStateException("a BodyRule or Terrain must not change a crowd during its step");
        }
    }
}
