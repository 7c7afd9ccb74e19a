package io.github.tilebits.collide;

import io.github.tilebits.internal.util.Fixed16;
import io.github.tilebits.internal.util.Require;

/**
 * A body's place in a {@link Crowd}. The game may move or resize the body between steps. Once the member is removed,
 * its settings have no effect.
 */
public final strictfp class CrowdMember {
    private static final int MAX_SPEED = 65_536;

    final Agent agent;

    private final Crowd crowd;
    private final Body body;

    CrowdMember(Crowd crowd, Body body, double topSpeed) {
        this.crowd = crowd;
        this.body = body;
        agent = new Agent(body, topSpeed);
    }

    /** The body that the crowd moves. */
    public Body body() {
        return body;
    }

    /**
     * Sets the move that it would like to make in each step, in pixels, until the next call. One longer than the top
     * speed is shortened, so the whole way to a goal will do. With (0, 0) it stands, and gives way.
     */
    public void want(double dx, double dy) {
        double scale = Fixed16.moveScale(dx, dy);
        agent.wantX = dx * scale;
        agent.wantY = dy * scale;
    }

    /** In pixels a step. It also limits how fast others can push this member. */
    public double topSpeed() {
        return agent.topSpeed;
    }

    /** Changes the {@link #topSpeed}, to from 0 to 65,536. */
    public void setTopSpeed(double topSpeed) {
        requireSpeed(topSpeed);
        agent.topSpeed = topSpeed;
    }

    /** Whether the crowd leaves it where it is, whatever it wants, so that others must go round; false at first. */
    public boolean isPinned() {
        return agent.pinned;
    }

    /** See {@link #isPinned}. */
    public void setPinned(boolean pinned) {
        agent.pinned = pinned;
    }

    /** Whether the last step left it exactly where it was, as for choosing an idle animation. */
    public boolean isAtRest() {
        return agent.isAtRest();
    }

    /** Takes it out of the crowd, and leaves its body where it is. Doing so again has no effect. */
    public void remove() {
        crowd.remove(this);
    }

    /** Whether it is out of its crowd, by {@link #remove} or by a rollback. */
    public boolean isRemoved() {
        return !crowd.has(this);
    }

    static void requireSpeed(double topSpeed) {
        Require.within("topSpeed", topSpeed, 0, MAX_SPEED);
    }
}
