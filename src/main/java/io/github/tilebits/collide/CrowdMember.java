package io.github.tilebits.collide;

import io.github.tilebits.collide.internal.route.Destination;
import io.github.tilebits.internal.util.Fixed16;
import io.github.tilebits.internal.util.Require;
import org.jspecify.annotations.Nullable;

/**
 * A body's place in a {@link Crowd}. The game may move or resize the body between steps. Once the member is removed,
 * its settings have no effect.
 */
public final strictfp class CrowdMember {
    /** How a member is doing with its goal. */
    public enum Status {
        /** It has no goal. */
        IDLE,

        /** It is on its way. */
        MOVING,

        /** It is at its goal, or as near as those that share it leave room. It sets out again if the goal moves. */
        ARRIVED,

        /** It has gone as near as it can. It goes on by itself when a way opens. */
        NO_WAY
    }

    private static final int MAX_SPEED = 65_536;

    private final Agent agent;

    /** The agent's own. Games ask for it in every frame, and this spares them a read of the agent. */
    private final Body body;

    private final Object crowd;
    private final Membership members;

    CrowdMember(Object crowd, Membership members, Agent agent) {
        this.crowd = crowd;
        this.members = members;
        this.agent = agent;
        body = agent.body;
        agent.handle = this;
    }

    static CrowdMember of(Agent agent) {
        return (CrowdMember) agent.handle;
    }

    /** The body that the crowd moves. */
    public Body body() {
        return body;
    }

    /**
     * Sends it to a goal, or with null stops it where it is. This ends any {@link #want}. Giving it the goal that it
     * has, or an equal one, changes nothing else, so a game may do that in every frame.
     *
     * @throws IllegalArgumentException if the goal is not from a {@code CrowdNavigator} of its crowd
     */
    public void setGoal(@Nullable Goal goal) {
        Destination destination = goal instanceof Destination ? (Destination) goal : null;
        if (goal != null && (destination == null || destination.crowd != crowd)) {
            throw Require.failure("goal", "from a CrowdNavigator of this member's crowd", "from elsewhere");
        }
        want(0, 0);
        agent.setGoal(destination);
    }

    /** The goal that it was last given, or null. */
    public @Nullable Goal goal() {
        return (Goal) agent.journey.goal;
    }

    /**
     * How it is doing with its goal. It is {@code MOVING} from the moment that it is given one that it must walk to.
     */
    public Status status() {
        Journey journey = agent.journey;
        if (journey.goal == null) {
            return Status.IDLE;
        }
        return !journey.isOver ? Status.MOVING : journey.shortfall > 0 ? Status.NO_WAY : Status.ARRIVED;
    }

    /** Any number; 0 at first. Only members of one team make room for each other, or squeeze past each other. */
    public int team() {
        return agent.team;
    }

    /** See {@link #team}. */
    public void setTeam(int team) {
        agent.team = team;
        members.table.touch(agent);
    }

    /**
     * Limits by how many pixels a step its velocity changes in one step; by default there is no limit. It brakes in
     * time for its goal. Only a wall or another member stops it faster.
     *
     * @param acceleration at least 1/1024, or infinite
     */
    public void setAcceleration(double acceleration) {
        if (!(acceleration >= 1.0 / 1024)) {
            throw Require.failure("acceleration", "at least 1/1024", acceleration);
        }
        agent.acceleration = acceleration;
        members.table.touch(agent);
    }

    /**
     * Sets the move that it would like to make in each step, in pixels, as from a stick. It goes round no wall. A want
     * lasts until the next, and one longer than the top speed is shortened. It comes before any goal, until it is (0,
     * 0).
     */
    public void want(double dx, double dy) {
        double scale = Fixed16.moveScale(dx, dy);
        agent.wantX = dx * scale;
        agent.wantY = dy * scale;
        members.table.touch(agent);
    }

    /** In pixels a step. It also limits how fast others can push this member. */
    public double topSpeed() {
        return agent.topSpeed;
    }

    /** Changes the {@link #topSpeed}, to from 0 to 65,536. */
    public void setTopSpeed(double topSpeed) {
        Require.within("topSpeed", topSpeed, 0, MAX_SPEED);
        agent.topSpeed = topSpeed;
        members.table.touch(agent);
        agent.journey.isCruising = false;
    }

    /** Whether the crowd leaves it where it is, whatever it wants, so that others must go round; false at first. */
    public boolean isPinned() {
        return agent.pinned;
    }

    /** See {@link #isPinned}. */
    public void setPinned(boolean pinned) {
        agent.pinned = pinned;
        members.table.touch(agent);
    }

    /** Whether the last step left it exactly where it was, as for choosing an idle animation. */
    public boolean isAtRest() {
        return agent.velocityX == 0 && agent.velocityY == 0;
    }

    /** With {@link #moveY}, its move in the last step, as for choosing which way a sprite faces. */
    public double moveX() {
        return agent.velocityX;
    }

    /** See {@link #moveX}. */
    public double moveY() {
        return agent.velocityY;
    }

    /** Takes it out of the crowd, and leaves its body where it is. Doing so again has no effect. */
    public void remove() {
        members.remove(agent);
    }

    /** Whether it is out of its crowd, by {@link #remove} or by a rollback. */
    public boolean isRemoved() {
        return !agent.isMember;
    }
}
