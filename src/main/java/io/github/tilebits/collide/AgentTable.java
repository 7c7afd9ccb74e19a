package io.github.tilebits.collide;

import java.util.Arrays;

/**
 * What each step reads of every member, in flat arrays by order of turns. A row is a copy of an {@link Agent}, so the
 * table only saves time: most steps of a member that cruises touch no more than its row and its body.
 */
final strictfp class AgentTable {
    int count;
    Agent[] agents = new Agent[0];
    Body[] bodies = new Body[0];

    // These change as soon as a member has moved.
    double[] x = new double[0];
    double[] y = new double[0];
    double[] velocityX = new double[0];
    double[] velocityY = new double[0];
    double[] headingX = new double[0];
    double[] headingY = new double[0];
    double[] veer = new double[0];

    // These hold for a step.
    double[] radius = new double[0];
    double[] speedLimit = new double[0];
    int[] team = new int[0];
    int[] serial = new int[0];
    boolean[] isStanding = new boolean[0];

    boolean[] isCalm = new boolean[0];

    /** Whether others must never pass through it. */
    boolean[] isSolid = new boolean[0];

    /** Whether it is cruising through open space, and nothing has happened to it that its row does not show. */
    boolean[] isGliding = new boolean[0];

    /** Takes the first of some members as the rows, none of which has been filled. */
    void reset(Agent[] members, int newCount) {
        agents = members;
        count = newCount;
        if (x.length < members.length) {
            int length = members.length;
            bodies = new Body[length];
            x = new double[length];
            y = new double[length];
            velocityX = new double[length];
            velocityY = new double[length];
            radius = new double[length];
            speedLimit = new double[length];
            headingX = new double[length];
            headingY = new double[length];
            veer = new double[length];
            team = new int[length];
            serial = new int[length];
            isStanding = new boolean[length];
            isCalm = new boolean[length];
            isSolid = new boolean[length];
            isGliding = new boolean[length];
        }
        Arrays.fill(bodies, count, bodies.length, null);
        for (int row = 0; row < count; row++) {
            bodies[row] = agents[row].body;
            agents[row].row = row;
            isGliding[row] = false;
        }
    }

    /** For any change that does not come from the member's own turn. */
    void touch(Agent agent) {
        if (agent.row < isGliding.length) {
            isGliding[agent.row] = false;
        }
    }

    void fill(int row, boolean hasTeams) {
        Agent agent = agents[row];
        agent.speedLimit = speedLimitOf(agent);
        radius[row] = agent.radius;
        speedLimit[row] = agent.speedLimit;
        serial[row] = agent.serial;
        isStanding[row] = agent.isStanding();
        isSolid[row] = agent.isFixed() || (hasTeams && !agent.isAwake && isStanding[row]);
        noteMove(row, agent);
    }

    void noteMove(int row, Agent agent) {
        x[row] = agent.x;
        y[row] = agent.y;
        velocityX[row] = agent.velocityX;
        velocityY[row] = agent.velocityY;
        headingX[row] = agent.headingX;
        headingY[row] = agent.headingY;
        veer[row] = agent.veer;
        isCalm[row] = agent.isCalm;
    }

    /** It is less than the top speed of one that would not use that, or its neighbours would be sought too far off. */
    private static double speedLimitOf(Agent agent) {
        if (agent.isFixed() || agent.topSpeed <= agent.radius) {
            return agent.isFixed() ? 0 : agent.topSpeed;
        }
        double wish = agent.isStanding() ? 0 : agent.topSpeed;
        if (agent.hasWant()) {
            wish = Math.abs(agent.wantX) + Math.abs(agent.wantY);
        }
        double coasting = Math.abs(agent.velocityX) + Math.abs(agent.velocityY) - agent.acceleration;
        return Math.min(agent.topSpeed, Math.max(agent.radius, Math.max(wish, coasting)));
    }
}
