package io.github.tilebits.collide;

import io.github.tilebits.internal.util.Scalars;

/** Bends a member's wish into a move that keeps it off its neighbours. It is advice: {@link AgentMover} has the say. */
final strictfp class Avoidance {
    /** In radii: the gap within which it notices those that it would meet. */
    private static final double LOOK_AHEAD = 2;

    /** The share of its swerve that a member keeps from step to step. It stops trembling. */
    private static final double SWERVE_KEPT = 0.6;

    /** The share of a needed turn that it makes in one step. */
    private static final double SWERVE_GAIN = 0.8;

    /** The share of an overlap that it undoes in one step. */
    private static final double SPRING = 0.2;

    /** The share of a collision that each of two equals avoids. */
    private static final double EQUAL_SHARE = 0.6;
    /** The same for one that another waits behind. That one avoids all of it. */
    private static final double LEADING_SHARE = 0.3;

    /** The share of their two radii by which two mean to miss each other. They may brush. */
    private static final double MISS = 0.9;

    /** The most by which a move is lengthened to make up for swerving or sliding. More makes members tremble. */
    private static final double MOST_HASTE = 1.4;

    /** Above this share of its top speed, a member is not held up. */
    private static final double UNHINDERED = 0.9;

    /** The share of its lane that it loses in a step. */
    private static final double LANE_LOST = 0.01;

    // The veer of one that a stream holds up, and the shares that it keeps and that those behind it take.
    private static final double FULL_VEER = 0.8;
    private static final double VEER_KEPT = 0.9;
    private static final double VEER_PASSED_ON = 0.95;

    // A stream is so many more coming against it, within the angle with this cosine, than go its way.
    private static final int STREAM = 3;
    private static final double HEAD_ON = -0.8;

    // The move.
    double moveX;
    double moveY;

    /** As of the last look ahead: whether there were members there, and all went its way. */
    boolean isInPack;

    private final AgentTable table;
    private final Neighbourhood near;

    Avoidance(AgentTable table, Neighbourhood near) {
        this.table = table;
        this.near = near;
    }

    /**
     * Finds a member's neighbours. In every few steps it also looks further, and turns aside from those it would meet.
     */
    void look(Agent agent, int self, int tick) {
        double reach = agent.speedLimit;
        isInPack = false;
        if (Agent.isDueToThink(tick)) {
            double ahead = 0.5 * LOOK_AHEAD * agent.radius;
            near.gatherAround(self, ahead * agent.headingX, ahead * agent.headingY, ahead + reach, tick);
            swerve(agent, Scalars.length(agent.wishX, agent.wishY));
            if (near.count == 0 && agent.hasWant()) {
                // A player would feel what is left of a swerve round someone who has gone.
                agent.swerveX = 0;
                agent.swerveY = 0;
            }
            updateVeer(agent);
            near.narrow(agent.radius, reach);
        } else {
            near.gather(self, reach, tick);
        }
    }

    /** Whether a member touches one squarely ahead that stands, or goes the same way. */
    boolean touchesOneAhead(Agent agent) {
        for (int i = 0; i < near.count; i++) {
            Agent other = near.agent(i);
            if (RightOfWay.isSquarelyAhead(agent, other) && (other.isStanding() || RightOfWay.follows(agent, other))) {
                return true;
            }
        }
        return false;
    }

    /** Whether any of the neighbours stands. */
    boolean touchesStanding() {
        boolean any = false;
        for (int i = 0; i < near.count; i++) {
            any |= table.isStanding[near.at[i]];
        }
        return any;
    }

    /** Whether a member touches one that is ahead of it on the way to the same place, and tells that one. */
    boolean trailsSharer(Agent agent) {
        for (int i = 0; i < near.count; i++) {
            if (agent.journey.sharesPlaceWith(near.agent(i).journey) && RightOfWay.follows(agent, near.agent(i))) {
                near.agent(i).journey.isSurrounded = true;
                return true;
            }
        }
        return false;
    }

    /** Whether a member touches one that has stopped at its place. */
    boolean meetsSharer(Agent agent) {
        for (int i = 0; i < near.count; i++) {
            if (table.isStanding[near.at[i]] && RightOfWay.hasTakenPlace(agent, near.agent(i))) {
                return true;
            }
        }
        return false;
    }

    void steer(Agent agent, int self) {
        double speed = Scalars.length(agent.wishX, agent.wishY);
        if (agent.isSqueezing || (agent.distance <= speed && agent.isTravelling())) {
            agent.swerveX = 0;
            agent.swerveY = 0;
        }
        double veer = agent.isSqueezing || !agent.isTravelling() ? 0 : agent.veer;
        moveX = agent.wishX + agent.swerveX - veer * agent.wishY;
        moveY = agent.wishY + agent.swerveY + veer * agent.wishX;
        if (agent.swerveX != 0 || agent.swerveY != 0 || veer != 0) {
            hasten(speed);
        }
        if (near.count > 0) {
            slide(agent, self);
            hasten(speed);
        }
        if (agent.isThreading) {
            moveX = agent.wishX;
            moveY = agent.wishY;
        }
    }

    /** Widens the lane of a member that others have slowed, and narrows it otherwise. Call it after the move. */
    static void adjustLane(Agent agent, boolean hasNeighbours) {
        if (agent.isSqueezing || agent.isThreading || (!hasNeighbours && agent.lane < 0.5)) {
            agent.lane = 0;
        } else if (agent.isBumped) {
            agent.lane /= 2;
        } else {
            double lost = UNHINDERED * Scalars.length(agent.wishX, agent.wishY)
                    - Scalars.length(agent.velocityX, agent.velocityY);
            agent.lane = (2 * Math.max(0, lost) - LANE_LOST * agent.lane) * (agent.cruised + 1) + agent.lane;
        }
    }

    /**
     * Those that a stream holds up keep to one side, and so do those behind them. Two armies then pass as traffic does.
     */
    private void updateVeer(Agent agent) {
        double veer = VEER_KEPT * agent.veer;
        int oncoming = 0;
        int ahead = 0;
        int leading = 0;
        for (int i = 0; i < near.count; i++) {
            int other = near.at[i];
            boolean isAhead = near.dx[i] * agent.headingX + near.dy[i] * agent.headingY > 0;
            int counts = (isAhead ? 1 : 0) & (table.isStanding[other] ? 0 : 1);
            double alignment = agent.headingX * table.headingX[other] + agent.headingY * table.headingY[other];
            int isWith = counts & (alignment > RightOfWay.SAME_WAY ? 1 : 0);
            oncoming += counts & (alignment < HEAD_ON ? 1 : 0);
            ahead += isAhead ? 1 : 0;
            leading += isWith;
            double passed = VEER_PASSED_ON * isWith * table.veer[other];
            veer = passed > veer ? passed : veer;
        }
        isInPack = leading > 0 && leading == ahead;
        veer = oncoming - leading >= STREAM && agent.stall > 0 && isOpposed(agent) ? FULL_VEER : veer;
        agent.veer = veer < 0.05 * FULL_VEER ? 0 : veer;
    }

    /** Those that converge on one door meet head-on too, but are no stream. */
    private boolean isOpposed(Agent agent) {
        for (int i = 0; i < near.count; i++) {
            if (RightOfWay.comesAgainst(agent, near.agent(i))) {
                return true;
            }
        }
        return false;
    }

    private void hasten(double speed) {
        double length = Scalars.length(moveX, moveY);
        double scale = length * MOST_HASTE <= speed ? MOST_HASTE : speed / length;
        moveX *= scale;
        moveY *= scale;
    }

    /** Turns aside from those that it would meet, by as much as misses each, as velocity obstacles do. */
    private void swerve(Agent agent, double speed) {
        double ownX = agent.wishX + agent.swerveX;
        double ownY = agent.wishY + agent.swerveY;
        double stepsLeft = agent.isTravelling() ? agent.journey.remaining / speed : Double.POSITIVE_INFINITY;
        double turnX = 0;
        double turnY = 0;
        for (int i = 0; i < near.count; i++) {
            int other = near.at[i];
            double closingX = ownX - table.velocityX[other];
            double closingY = ownY - table.velocityY[other];
            double approach = near.dx[i] * closingX + near.dy[i] * closingY;
            double squared = closingX * closingX + closingY * closingY;
            double aside = closingX * near.dy[i] - closingY * near.dx[i];
            double apart = MISS * (agent.radius + table.radius[other]);
            if (approach > 0 && aside * aside < apart * apart * squared && approach < stepsLeft * squared) {
                if (table.isStanding[other] && RightOfWay.hasTakenPlace(agent, near.agent(i))) {
                    continue;
                }
                double closing = Math.sqrt(squared);
                // The miss that it lacks, over the steps until they are nearest, at right angles to their closing.
                double turn = (apart - Math.abs(aside) / closing) * closing / Math.max(approach, apart * closing);
                turn = aside > 0 ? -turn : turn;
                turnX -= turn * closingY;
                turnY += turn * closingX;
            }
        }
        agent.swerveX = SWERVE_KEPT * agent.swerveX + SWERVE_GAIN * turnX;
        agent.swerveY = SWERVE_KEPT * agent.swerveY + SWERVE_GAIN * turnY;
        if (Math.abs(agent.swerveX) + Math.abs(agent.swerveY) < 0.01 * speed) {
            agent.swerveX = 0;
            agent.swerveY = 0;
        }
    }

    /** Takes out of the move what would press it into those that it touches, and asks those that stand for room. */
    private void slide(Agent agent, int self) {
        for (int i = 0; i < near.count; i++) {
            int at = near.at[i];
            double gap = near.findNormal(i, agent) - agent.radius - table.radius[at];
            // One that has yet to move in this step is likely to go on as it went.
            double retreat = table.velocityX[at] * near.normalX + table.velocityY[at] * near.normalY;
            double room = Math.max(gap, SPRING * gap) + Math.max(0, retreat) * (at > self ? 1 : 0);
            double excess = Math.max(0, moveX * near.normalX + moveY * near.normalY - room);
            double share = EQUAL_SHARE;
            if (table.isStanding[at] || agent.stall > 0 || agent.isSqueezing) {
                share = excess > 0 ? meet(agent, table.agents[at], excess) : 0;
            }
            moveX -= share * excess * near.normalX;
            moveY -= share * excess * near.normalY;
        }
    }

    /**
     * For the meetings in which it matters who the other is. Returns the share of the collision that is left to avoid.
     */
    private double meet(Agent agent, Agent other, double excess) {
        boolean isAsked = RightOfWay.makesRoom(agent, other) && !RightOfWay.hasTakenPlace(agent, other);
        if (isAsked) {
            askForRoom(agent, other, excess);
        }
        if (RightOfWay.squeezesPast(agent, other)) {
            // It goes by the other's side if there is room, at no cost to its progress.
            double aside =
                    agent.stall >= Agent.PAST_ALL ? 0 : agent.headingX * near.normalY - agent.headingY * near.normalX;
            moveX += EQUAL_SHARE * excess * aside * agent.headingY;
            moveY -= EQUAL_SHARE * excess * aside * agent.headingX;
            return 0;
        }
        if (other.isStanding()) {
            return isAsked ? EQUAL_SHARE : 1;
        }
        return RightOfWay.follows(agent, other) ? 1 : RightOfWay.follows(other, agent) ? LEADING_SHARE : EQUAL_SHARE;
    }

    /** The other is asked to step out of the way, and not along it. */
    private void askForRoom(Agent agent, Agent other, double excess) {
        double side = agent.headingX * near.normalY - agent.headingY * near.normalX > 0 ? 1 : -1;
        other.push((near.normalX - side * agent.headingY) * excess, (near.normalY + side * agent.headingX) * excess);
    }
}
