package io.github.tilebits.collide;

import io.github.tilebits.internal.util.Fixed16;
import io.github.tilebits.internal.util.Scalars;

/**
 * Makes one member's move, among neighbours that stand still meanwhile. A move that the collider ends too near another,
 * too far away or on dear ground is taken back. So the crowd's limits hold after every move, whatever the steering did.
 */
final strictfp class AgentMover {
    /** What moves aim for, so that rounding them does not break the limit. */
    private static final double AIMED_OVERLAP = 0.24;

    /** A member may be jostled onto ground so many times as dear as its way, such as a verge, but not into a pit. */
    private static final int JOSTLED_COST = 3;

    private static final int SLIDES = 2;

    private final PointProbeCollider collider;
    private final AgentTable table;
    private final Neighbourhood near;
    private final RouteFollower follower;

    private double moveX;
    private double moveY;

    AgentMover(PointProbeCollider collider, AgentTable table, Neighbourhood near, RouteFollower follower) {
        this.collider = collider;
        this.table = table;
        this.near = near;
        this.follower = follower;
    }

    /** The neighbourhood must reach as far as {@link Agent#speedLimit}. */
    void move(Agent agent, double dx, double dy) {
        double limit = agent.speedLimit;
        moveX = dx;
        moveY = dy;
        shorten(limit);
        if (agent.isThreading) {
            double along = agent.velocityX * agent.headingX + agent.velocityY * agent.headingY;
            shorten(Math.max(0, along) + agent.acceleration);
        } else if (agent.acceleration < 2 * agent.topSpeed) {
            moveX -= agent.velocityX;
            moveY -= agent.velocityY;
            shorten(agent.acceleration);
            moveX += agent.velocityX;
            moveY += agent.velocityY;
            shorten(limit);
        }
        boolean changed = near.count > 0;
        for (int pass = 0; changed && pass <= SLIDES; pass++) {
            changed = false;
            for (int i = 0; i < near.count; i++) {
                changed |= keepOff(agent, i, limit, pass < SLIDES && !agent.isThreading);
            }
        }
        double x = moveX;
        double y = moveY;
        agent.isBumped = false;
        boolean isAlongX = Math.abs(x) > Math.abs(y);
        if (!tryMove(agent, x, y, limit)
                && !tryMove(agent, isAlongX ? x : 0, isAlongX ? 0 : y, limit)
                && !tryMove(agent, isAlongX ? 0 : x, isAlongX ? y : 0, limit)
                && !tryMove(agent, x / 2, y / 2, limit)) {
            stay(agent);
        }
    }

    /** Repeats a member's chosen move if nothing at all is in its way, and says whether it did. */
    boolean tryCruise(Agent agent, int self) {
        if (!near.allows(self, agent.chosenX, agent.chosenY)
                || !collider.moveIfOpen(agent.body, Fixed16.of(agent.chosenX), Fixed16.of(agent.chosenY))) {
            return false;
        }
        agent.x += agent.chosenX;
        agent.y += agent.chosenY;
        agent.velocityX = agent.chosenX;
        agent.velocityY = agent.chosenY;
        return true;
    }

    /** Even a move of nothing frees a member that a wall was built on. */
    void stay(Agent agent) {
        tryMove(agent, 0, 0, 0);
    }

    private void shorten(double most) {
        double squared = moveX * moveX + moveY * moveY;
        if (squared > most * most) {
            double share = most / Math.sqrt(squared);
            moveX *= share;
            moveY *= share;
        }
    }

    /**
     * Slides or shortens the move, so that nowhere on its way it overlaps a neighbour by too much, or more than now.
     */
    private boolean keepOff(Agent agent, int i, double limit, boolean slide) {
        double dx = near.dx[i];
        double dy = near.dy[i];
        double radius = table.radius[near.at[i]];
        double squared = dx * dx + dy * dy;
        double within = agent.radius + radius + limit;
        if (squared >= within * within) {
            return false;
        }
        boolean isQueueing = agent.stall > 0 && RightOfWay.queuesBehind(agent, near.agent(i));
        double least = Agent.leastDistance(agent.radius, radius, isQueueing ? Agent.LOOSE_OVERLAP : AIMED_OVERLAP);
        // The approach and the room are both multiplied by the distance.
        double approach = moveX * dx + moveY * dy;
        double room = squared > least * least ? squared - least * Math.sqrt(squared) : 0;
        if (approach <= room + 1e-9 * squared || mayOverlap(agent, i)) {
            return false;
        }
        if (slide) {
            double excess = (approach - room) / squared;
            moveX -= excess * dx;
            moveY -= excess * dy;
        } else {
            double share = room / approach;
            moveX *= share;
            moveY *= share;
        }
        return true;
    }

    /** In a heap, one that could come nearer to none could not get out. */
    private boolean mayOverlap(Agent agent, int i) {
        Agent other = near.agent(i);
        boolean isHeaped = other.team == agent.team
                && !other.isFixed()
                && near.isDeep(i, agent.radius)
                && near.countDeep(agent.radius) > 1;
        return isHeaped || RightOfWay.squeezesPast(agent, other);
    }

    private boolean tryMove(Agent agent, double dx, double dy, double limit) {
        Body body = agent.body;
        double startX = body.x();
        double startY = body.y();
        collider.moveMember(body, towardsZero(dx), towardsZero(dy));
        double movedX = body.x() - startX;
        double movedY = body.y() - startY;
        if (body.wasFreed()) {
            // Getting out of a wall comes before all else.
            agent.displace();
            movedX = 0;
            movedY = 0;
        }
        agent.isBumped |= body.blockedX() != 0 || body.blockedY() != 0;
        if ((movedX != 0 || movedY != 0) && !isAllowed(agent, movedX, movedY, limit)) {
            body.setPosition(startX, startY);
            agent.isBumped = true;
            return false;
        }
        agent.x += movedX;
        agent.y += movedY;
        agent.velocityX = movedX;
        agent.velocityY = movedY;
        return true;
    }

    private boolean isAllowed(Agent agent, double movedX, double movedY, double limit) {
        for (int i = 0; i < near.count; i++) {
            if (near.isEncroached(i, agent.radius, movedX, movedY) && !mayOverlap(agent, i)) {
                return false;
            }
        }
        if (agent.isStanding() && !agent.isParting && !staysOnLeash(agent, agent.x + movedX, agent.y + movedY)) {
            return false;
        }
        Journey journey = agent.journey;
        if (journey.ground != null && journey.ground.hasCosts() && !agent.hasWant()) {
            int cost = follower.costAt(agent, agent.x + movedX, agent.y + movedY);
            if (cost > JOSTLED_COST * journey.legCost && cost > follower.costAt(agent, agent.x, agent.y)) {
                return false;
            }
        }
        return movedX * movedX + movedY * movedY <= limit * limit;
    }

    /** One that makes room never goes far, nor where it could not come straight back from. */
    private boolean staysOnLeash(Agent agent, double x, double y) {
        double awayX = Math.abs(x - agent.homeX);
        double awayY = Math.abs(y - agent.homeY);
        return (agent.isAtHome() || Scalars.length(awayX, awayY) <= 2 * Agent.LEASH * agent.radius)
                && !collider.terrain()
                        .anySolidIn(
                                Math.min(x, agent.homeX) - agent.halfWidth,
                                Math.min(y, agent.homeY) - agent.halfHeight,
                                awayX + 2 * agent.halfWidth,
                                awayY + 2 * agent.halfHeight);
    }

    /** The collider would round to the nearest unit, which can exceed the top speed. */
    private static double towardsZero(double pixels) {
        return Fixed16.toPixels((long) (pixels * Fixed16.ONE * (1 + 1e-12)));
    }
}
