package io.github.tilebits.collide;

import io.github.tilebits.internal.util.Require;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Top-down bodies that take orders. Give a member a {@linkplain CrowdMember#setGoal goal} and call {@link #step} in
 * each frame: the crowd finds the way, mends it after edits and gets round others. Every member that can get to its
 * goal does.
 *
 * <p>Members keep apart as discs as wide as their bodies' shorter sides, and overlap by at most a quarter of the
 * narrower one's width, except while two stalled members of one team squeeze past each other. None enters a wall or
 * exceeds its top speed. The same calls give the same bits everywhere. A crowd allocates nothing once warm, and serves
 * one thread.
 */
public final strictfp class Crowd {
    private final PointProbeCollider collider;
    private final Membership members = new Membership();
    private final CrowdStepper stepper;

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
        collider = topDown;
        stepper = new CrowdStepper(topDown, members.table);
    }

    /** The collider that makes its moves. */
    public PointProbeCollider collider() {
        return collider;
    }

    /**
     * Adds a body where it is, with no goal. If it overlaps other members, they move apart.
     *
     * @param topSpeed in pixels a step, from 0 to 65,536
     * @throws IllegalArgumentException if the body is a member already
     */
    public CrowdMember add(Body body, double topSpeed) {
        Agent agent = new Agent(Objects.requireNonNull(body, "body"), collider.bodies);
        CrowdMember member = new CrowdMember(this, members, agent);
        member.setTopSpeed(topSpeed);
        members.add(agent);
        return member;
    }

    /** How many members there are. */
    public int size() {
        return members.roster.size();
    }

    /** A member by its place in the order of adding, from 0. */
    public CrowdMember get(int index) {
        return CrowdMember.of(members.roster.get(index));
    }

    /** The member with a body, such as one that a search has found; null if there is none. */
    public @Nullable CrowdMember memberOf(Body body) {
        Agent agent = members.agentOf(body);
        return agent == null ? null : CrowdMember.of(agent);
    }

    /** Plans for, steers and moves every member. If the game's own terrain or rule throws, only some may have moved. */
    public void step() {
        members.requireUnlocked();
        members.listInTable();
        setStepping(true);
        try {
            stepper.step();
        } finally {
            setStepping(false);
        }
    }

    /** As {@link BodySet#findIn}, among the members. */
    public int findIn(double x, double y, double width, double height, List<Body> out) {
        return members.finder().inRect(x, y, width, height, out);
    }

    /** As {@link BodySet#findAt}, among the members. */
    public int findAt(double x, double y, List<Body> out) {
        return members.finder().at(x, y, out);
    }

    /** As {@link BodySet#findInCircle}, among the members. */
    public int findInCircle(double x, double y, double radius, List<Body> out) {
        return members.finder().inCircle(x, y, radius, out);
    }

    /** As {@link BodySet#findInCone}, among the members. */
    public int findInCone(
            double x,
            double y,
            double range,
            double directionX,
            double directionY,
            double coneDegrees,
            List<Body> out) {
        return members.finder().inCone(x, y, range, directionX, directionY, coneDegrees, out);
    }

    /** As {@link BodySet#findNearest}, among the members. */
    public @Nullable Body findNearest(double x, double y, double range, BodyFilter filter) {
        return members.finder().nearest(x, y, range, filter);
    }

    /** Overwrites a snapshot with which members there are, and the whole state of each, its route and its body. */
    public void saveTo(CrowdSnapshot snapshot) {
        members.requireUnlocked();
        members.roster.saveTo(snapshot.members, members);
        snapshot.added = members.added;
        snapshot.planning.copyFrom(stepper.state);
    }

    /**
     * Goes back, or forward, to a snapshot. Members that it has are the same objects as before, even if they were
     * removed since, and all others are removed.
     *
     * @throws IllegalArgumentException if the snapshot was not last saved from this crowd
     */
    public void restoreFrom(CrowdSnapshot snapshot) {
        members.requireUnlocked();
        members.roster.restoreFrom(snapshot.members, members);
        members.added = snapshot.added;
        stepper.state.copyFrom(snapshot.planning);
    }

    private void setStepping(boolean isStepping) {
        members.isStepping = isStepping;
        for (int i = 0; collider.bodies != null && i < size(); i++) {
            members.table.bodies[i].isStepping = isStepping;
        }
    }
}
