package io.github.tilebits.collide;

import io.github.tilebits.collide.internal.route.Ground;
import io.github.tilebits.collide.internal.route.Place;
import io.github.tilebits.collide.internal.route.Waypoints;
import io.github.tilebits.internal.util.Angles;
import io.github.tilebits.internal.util.IntMap;
import java.util.List;

/**
 * Settles many members round one place. If each stopped at the first that had, they would grow branches towards where
 * they came from. So one that is further out than their number needs walks on round them.
 */
final strictfp class Gatherings {
    /** The share of the floor that discs cover when they stop wherever they touch. */
    private static final double PACKING = 0.7;

    /** The share up to which more of them still find gaps between the others. */
    private static final double LOOSE_PACKING = 0.45;

    /** The cosine of the angle by which one that walks round turns from its place. It still leans inwards. */
    private static final double LEAN = 0.1;

    /** The sine of the largest angle by which one that approaches aims wide. */
    private static final double WIDEST = 0.95;

    /** In radii; see {@link #isHeldAtPlace}. */
    private static final double AT_PLACE = 3;

    /**
     * For each pixel that it has walked round, a member settles for this much further out. So none circles for ever.
     */
    private static final double RELENTING = 0.05;

    // The stalls at which it stops: near enough, against a wall, and wedged among those that have stopped.
    private static final double SETTLED = 0.25;
    private static final double WALLED_IN = 0.5;
    private static final double WEDGED = Agent.PAST_ALL;

    private static final int SAMPLES = 32;

    /** By the hash of a place: the sum of the squared radii of those that have stopped round it. */
    private final IntMap areas = new IntMap();

    /** Likewise: how many members have it. */
    private final IntMap sharers = new IntMap();

    private final AgentTable table;
    private boolean areSharersCounted;

    Gatherings(AgentTable table) {
        this.table = table;
    }

    /** The members given must include all that have stopped. */
    void beginStep(List<Agent> agents) {
        areas.clear();
        areSharersCounted = false;
        for (int i = 0; i < agents.size(); i++) {
            Agent agent = agents.get(i);
            Journey journey = agent.journey;
            Place place = journey.place;
            if (place != null && journey.isOver && (journey.isCrowdedOut || !place.isPoint)) {
                int hash = place.hashOfPosition();
                double area = Math.ceil(agent.radius * agent.radius) + areas.get(hash, 0);
                areas.put(hash, (int) Math.min(area, Integer.MAX_VALUE));
            }
        }
    }

    /** Whether a member has been slowed so near its point that one more ahead of it leaves it no room there. */
    static boolean isHeldAtPlace(Agent agent) {
        return agent.journey.place != null
                && agent.journey.place.isPoint
                && agent.stall > 0
                && agent.journey.remaining <= AT_PLACE * agent.radius
                && agent.journey.need == Journey.Need.NOTHING;
    }

    /** For a member that has met one that has stopped at its place. Returns true if it should stop too. */
    boolean settles(Agent agent, Place place) {
        Journey journey = agent.journey;
        double depth = depthRound(agent, place);
        // While there should be room at the place itself, it looks at least half way round for that.
        double searched = depth > 0 ? journey.circled : journey.circled - outlineOf(agent, place) / 2;
        if (searched >= 0 && journey.remaining <= depth + agent.radius + RELENTING * searched) {
            return agent.stall >= SETTLED;
        }
        double sine = sideOf(agent) * Math.sqrt(1 - LEAN * LEAN);
        double x = agent.headingX * LEAN - agent.headingY * sine;
        agent.headingY = agent.headingY * LEAN + agent.headingX * sine;
        agent.headingX = x;
        double speed = Math.min(agent.pace(), Math.sqrt(agent.acceleration * (depth + agent.radius)));
        agent.wishX = agent.headingX * speed;
        agent.wishY = agent.headingY * speed;
        agent.distance = Double.POSITIVE_INFINITY;
        journey.circled += speed;
        boolean isAtWall = searched < 0 ? agent.body.blockedX() != 0 || agent.body.blockedY() != 0 : agent.isBumped;
        return agent.stall >= (isAtWall ? WALLED_IN : WEDGED);
    }

    /** Sends one that has found no room at the edge of a range on through that row, if there should be room beyond. */
    boolean tryNextRow(Agent agent, Place place) {
        double inset = agent.journey.inset + 2 * agent.radius;
        if (inset > place.range || (agent.journey.inset == 0 && !hasRoomWithin(agent, place))) {
            return false;
        }
        agent.journey.inset = inset;
        agent.journey.circled = 0;
        return true;
    }

    /** Turns one that is held up on its way to a gathering towards its rim, or it would wedge those that walk round. */
    void approach(Agent agent, Place place) {
        Journey journey = agent.journey;
        if (areas.size() > 0 && agent.lane > 0 && journey.waypoint == Waypoints.NONE) {
            double depth = depthRound(agent, place);
            if (depth > 0 && journey.remaining > depth + agent.radius) {
                double sine = Math.min(WIDEST, (depth + agent.lane) / journey.remaining);
                agent.turnWish(Math.sqrt(1 - sine * sine), sideOf(agent) * sine);
            }
        }
    }

    /** The way that it is drifting already, which it keeps to once it walks round. */
    private static int sideOf(Agent agent) {
        if (agent.journey.circled == 0) {
            double turning = agent.headingX * agent.velocityY - agent.headingY * agent.velocityX;
            agent.journey.side = turning > 0 || (turning == 0 && agent.serial % 2 == 0) ? 1 : -1;
        }
        return agent.journey.side;
    }

    /** Whether one that was crowded out still stands against one that is nearer to their place. */
    static boolean isStillCrowdedOut(Agent agent, Neighbourhood near) {
        for (int i = 0; i < near.count; i++) {
            Agent other = near.agent(i);
            double dx = other.homeX - agent.homeX;
            double dy = other.homeY - agent.homeY;
            double touch = 2 * agent.radius + other.radius + Math.min(agent.topSpeed, agent.radius);
            if (dx * dx + dy * dy < touch * touch && RightOfWay.hasTakenPlace(agent, other)) {
                other.journey.isSurrounded = true;
                return true;
            }
        }
        return false;
    }

    /** Whether more than one member is bound for a rectangle, or its middle. */
    boolean isShared(Place place) {
        if (!areSharersCounted) {
            areSharersCounted = true;
            sharers.clear();
            for (int row = 0; row < table.count; row++) {
                Place other = table.agents[row].journey.place;
                if (other != null) {
                    sharers.put(other.hashOfPosition(), sharers.get(other.hashOfPosition(), 0) + 1);
                }
            }
        }
        return sharers.get(place.hashOfPosition(), 0) > 1;
    }

    /** Whether a range has room beside those that are in it or on their way in. Walls are judged by a few points. */
    private boolean hasRoomWithin(Agent agent, Place place) {
        Ground ground = agent.ground();
        double taken = 0;
        for (int row = 0; row < table.count; row++) {
            Agent other = table.agents[row];
            boolean isIn = other.journey.inset > 0 || (other.journey.isOver && !other.journey.isCrowdedOut);
            taken += isIn && agent.journey.sharesPlaceWith(other.journey) ? other.radius * other.radius : 0;
        }
        double half = outlineOf(agent, place) / (2 * Math.PI);
        double middle = half - place.range / 3;
        int open = 0;
        for (int i = 0; i < SAMPLES; i++) {
            double degrees = i * 360.0 / SAMPLES;
            double x = place.x() + middle * Angles.cos(degrees);
            double y = place.y() + middle * Angles.sin(degrees);
            open += ground.holds(agent, x, y) && !ground.terrain.isSolidAt(x, y) ? 1 : 0;
        }
        // In a corridor, those that they displace would have nowhere to go.
        return 3 * open > SAMPLES && taken < LOOSE_PACKING * place.range * (2 * half - place.range) * open / SAMPLES;
    }

    /** How thick a band round the place holds all that have stopped, less the row that fits on its outline. */
    private double depthRound(Agent agent, Place place) {
        // The band's area is its depth times the outline, and a circle of that depth at the corners.
        double half = outlineOf(agent, place) / (2 * Math.PI);
        double atPlace = PACKING * Math.PI * half * agent.radius;
        return Math.sqrt(half * half + Math.max(0, areas.get(place.hashOfPosition(), 0) - atPlace) / PACKING) - half;
    }

    private static double outlineOf(Agent agent, Place place) {
        return 4 * (place.touchX(agent) + place.touchY(agent)) + 2 * Math.PI * place.range;
    }
}
