package io.github.tilebits.collide;

/** Who goes first, who makes room and who may squeeze past, between two members that meet. */
final strictfp class RightOfWay {
    /**
     * Members with different goals go the same way if their headings differ by less than the angle with this cosine.
     */
    static final double SAME_WAY = 0.5;

    /** In widths: how much shorter the route of one that touches it can be, if no wall lies between them. */
    private static final double BESIDE = 3;

    private RightOfWay() {}

    /** Whether a member should wait behind another. For those with one place this is an order, so it has no circles. */
    static boolean follows(Agent agent, Agent other) {
        double alignment = agent.headingX * other.headingX + agent.headingY * other.headingY;
        if (other.isStanding() || other.team != agent.team) {
            return false;
        }
        if (agent.journey.sharesPlaceWith(other.journey) && agent.isTravelling() && other.isTravelling()) {
            return isJustAhead(agent, other);
        }
        double ahead = (other.x - agent.x) * (agent.headingX + other.headingX)
                + (other.y - agent.y) * (agent.headingY + other.headingY);
        return alignment > SAME_WAY && ahead > 0;
    }

    /** Whether a member that is held up should leave another room to move. */
    static boolean queuesBehind(Agent agent, Agent other) {
        return !agent.isSqueezing && !agent.isThreading && (follows(agent, other) || hasTakenPlace(agent, other));
    }

    /** Whether another is ahead of a member, and coming against it on the way to somewhere else. */
    static boolean comesAgainst(Agent agent, Agent other) {
        return !other.isStanding()
                && agent.headingX * other.headingX + agent.headingY * other.headingY < -SAME_WAY
                && (other.x - agent.x) * agent.headingX + (other.y - agent.y) * agent.headingY > 0
                && !agent.journey.sharesPlaceWith(other.journey);
    }

    /** Whether another has stopped for the same place, and nearer to it. */
    static boolean hasTakenPlace(Agent agent, Agent other) {
        return other.journey.isOver
                && other.team == agent.team
                && other.isStanding()
                && other.journey.inset >= agent.journey.inset
                && (other.journey.shortfall > 0) == (agent.journey.shortfall > 0)
                && agent.journey.sharesPlaceWith(other.journey)
                && isJustAhead(agent, other);
    }

    /** Whether a member may ask another that stands to step aside. */
    static boolean makesRoom(Agent agent, Agent other) {
        boolean isItsGoal = agent.journey.place != null && agent.journey.place.followed == other.body;
        return other.team == agent.team && other.isStanding() && !other.isFixed() && !isItsGoal;
    }

    /** Whether a member is free of the limit on overlap with another. */
    static boolean squeezesPast(Agent agent, Agent other) {
        if (!agent.isSqueezing || other.team != agent.team || other.isFixed()) {
            return false;
        }
        if (!agent.isTravelling()) {
            return agent.isStanding()
                    || (agent.isThreading && !(follows(agent, other) && isSquarelyAhead(agent, other)));
        }
        boolean seeksRoomToo = agent.journey.circled > 0 && agent.journey.sharesPlaceWith(other.journey);
        return !hasTakenPlace(agent, other)
                && (agent.stall >= Agent.PAST_ALL || !(seeksRoomToo || follows(agent, other)));
    }

    /** Within 45 degrees of a member's heading. */
    static boolean isSquarelyAhead(Agent agent, Agent other) {
        double dx = other.x - agent.x;
        double dy = other.y - agent.y;
        return dx * agent.headingX + dy * agent.headingY > Math.abs(dx * agent.headingY - dy * agent.headingX);
    }

    private static boolean isJustAhead(Agent agent, Agent other) {
        double lead = agent.journey.remaining - other.journey.remaining;
        boolean isAhead = lead > 0 || (lead == 0 && other.serial < agent.serial);
        return isAhead && lead < BESIDE * (agent.radius + other.radius) + agent.topSpeed;
    }
}
