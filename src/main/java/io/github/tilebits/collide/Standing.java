package io.github.tilebits.collide;

import io.github.tilebits.internal.bits.Bits;
import io.github.tilebits.internal.util.Angles;
import io.github.tilebits.internal.util.Scalars;

/**
 * The turn of a member that has nowhere to go. It gets off any that it lies on, makes room for its own team, and goes
 * back to its place. Otherwise it stands exactly still.
 */
final strictfp class Standing {
    /** It stays aside while one of its team is coming towards it within this many of its radii. */
    private static final double STAY_ASIDE = 2;

    /** How many steps apart one that was crowded out of its place looks whether there is room. A power of two. */
    private static final int LOOK_FOR_ROOM = 16;

    private final Neighbourhood near;
    private final AgentMover mover;

    Standing(Neighbourhood near, AgentMover mover) {
        this.near = near;
        this.mover = mover;
    }

    void takeTurn(Agent agent, int self, int tick) {
        double pushX = agent.pushX;
        double pushY = agent.pushY;
        agent.clearPush();
        boolean isPushed = pushX != 0 || pushY != 0;
        agent.isCoasting &= Scalars.length(agent.velocityX, agent.velocityY) > agent.acceleration;
        boolean looksForRoom = agent.journey.isCrowdedOut && (tick & (LOOK_FOR_ROOM - 1)) == 0;
        if (!agent.isAwake && !isPushed && !agent.isCoasting && !looksForRoom && agent.isAtHome()) {
            mover.stay(agent);
            return;
        }
        double gap = looksForRoom ? (2 * Agent.LEASH + 2) * agent.radius : STAY_ASIDE * agent.radius;
        near.gather(self, Math.max(gap, agent.speedLimit), tick);
        agent.isAwake = false;
        boolean wasParting = agent.isParting;
        agent.isParting = mustPart(agent);
        if (agent.isParting) {
            part(agent, tick);
        } else if (wasParting) {
            agent.isSqueezing = false;
            agent.stall = 0;
            agent.isAwake = true;
            mover.stay(agent);
        } else if (agent.isCoasting && agent.isAtHome()) {
            mover.move(agent, 0, 0);
            agent.adoptPlace();
        } else if (isPushed && !agent.isSqueezing) {
            mover.move(agent, pushX, pushY);
        } else if (!agent.isAtHome()) {
            goHome(agent);
        } else {
            agent.stall = agent.isAwake ? agent.stall : 0;
            agent.isSqueezing = false;
            mover.stay(agent);
            if (looksForRoom && !Gatherings.isStillCrowdedOut(agent, near)) {
                agent.journey.resume();
            }
        }
    }

    /** Whether it lies on one that will not leave by itself. */
    private boolean mustPart(Agent agent) {
        boolean mustPart = false;
        double allowed = agent.isParting && !agent.isSqueezing ? Agent.LOOSE_OVERLAP : Agent.MAX_OVERLAP;
        for (int i = 0; i < near.count; i++) {
            Agent other = near.agent(i);
            if (near.overlaps(i, agent.radius, allowed)) {
                agent.isAwake = true;
                other.isAwake |= !other.isFixed();
                boolean staysThere = other.isStanding() && !other.isSqueezing;
                boolean isTaken =
                        staysThere && (agent.isParting || other.team != agent.team || sharesHome(agent, other));
                // One that was sent here keeps the place from one that only stood here.
                boolean keepsPlace = agent.journey.goal != null && other.journey.goal == null;
                // Of two that walk off side by side, one must stop.
                boolean walksOn = agent.isParting && agent.isSqueezing && (staysThere || other.serial < agent.serial);
                mustPart |= walksOn || (isTaken && !(keepsPlace && RightOfWay.makesRoom(agent, other)));
            }
        }
        return mustPart;
    }

    /**
     * At first it backs off those that it overlaps. If that does not free it, as in the middle of a heap, it walks
     * straight on through its own team until there is room, and turns at random where it is stopped.
     */
    private void part(Agent agent, int tick) {
        agent.stall += 1 / agent.patience();
        agent.isSqueezing = agent.stall >= 1;
        double dx = 0;
        double dy = 0;
        double speed = Scalars.length(agent.velocityX, agent.velocityY);
        double wanted = Math.min(agent.topSpeed, agent.radius);
        if (!agent.isSqueezing) {
            for (int i = 0; i < near.count; i++) {
                double depth = Math.max(0, agent.radius + near.agent(i).radius - near.findNormal(i, agent));
                dx -= depth * near.normalX / 2;
                dy -= depth * near.normalY / 2;
            }
        } else if (!agent.isBumped && speed >= Math.min(wanted, agent.acceleration) / 2) {
            dx = agent.velocityX * wanted / speed;
            dy = agent.velocityY * wanted / speed;
        } else {
            double degrees = (Bits.mix(Bits.join(tick, agent.serial)) >>> 48) * (360.0 / 65_536);
            dx = Angles.cos(degrees) * wanted;
            dy = Angles.sin(degrees) * wanted;
        }
        mover.move(agent, dx, dy);
        if (agent.isAtHome()) {
            // It is wedged, so there is no use in backing off any longer.
            agent.stall = Math.max(agent.stall, 1);
        }
        agent.adoptPlace();
    }

    private void goHome(Agent agent) {
        boolean isPassing = false;
        for (int i = 0; i < near.count; i++) {
            Agent other = near.agent(i);
            boolean isDeep = near.isDeep(i, agent.radius);
            isPassing |= isDeep;
            if (other.isStanding() && !isDeep && sharesHome(agent, other)) {
                agent.adoptPlace();
            }
            boolean isComing = !other.isStanding() && other.headingX * near.dx[i] + other.headingY * near.dy[i] < 0;
            boolean isBeside = Scalars.length(near.dx[i], near.dy[i]) < (1 + STAY_ASIDE) * agent.radius + other.radius;
            if (agent.isAtHome() || (isComing && isBeside && other.team == agent.team && !other.isSqueezing)) {
                mover.stay(agent);
                return;
            }
        }
        agent.isSqueezing |= isPassing;
        agent.aimAt(agent.homeX, agent.homeY, 0);
        double before = agent.distance;
        double wished = Scalars.length(agent.wishX, agent.wishY);
        mover.move(agent, agent.wishX, agent.wishY);
        double after = Scalars.length(agent.homeX - agent.x, agent.homeY - agent.y);
        agent.isAwake = true;
        if (after == before) {
            // Those that wedge it are standing too, so waiting would not help.
            agent.stall = Math.max(agent.stall, 1);
        }
        if (after <= RouteFollower.ROUNDING || Progress.count(agent, (before - after) / wished, false, isPassing)) {
            agent.adoptPlace();
            agent.isSqueezing = false;
            agent.stall = 0;
        }
    }

    private static boolean sharesHome(Agent agent, Agent other) {
        double least = Agent.leastDistance(agent.radius, other.radius, Agent.MAX_OVERLAP);
        return Scalars.length(other.homeX - agent.homeX, other.homeY - agent.homeY) < least;
    }
}
