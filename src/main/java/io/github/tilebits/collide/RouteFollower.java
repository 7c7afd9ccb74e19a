package io.github.tilebits.collide;

import io.github.tilebits.collide.Journey.Need;
import io.github.tilebits.collide.internal.route.Destination;
import io.github.tilebits.collide.internal.route.LineCheck;
import io.github.tilebits.collide.internal.route.Obstacles;
import io.github.tilebits.collide.internal.route.Place;
import io.github.tilebits.collide.internal.route.Waypoints;
import io.github.tilebits.internal.util.Scalars;

/**
 * Turns a member's route into its wish for a step. The member aims past a bend as soon as its way beyond is clear, so
 * none has to touch one. Lines are checked every few steps, and at once when the level has stopped a move.
 */
final strictfp class RouteFollower {
    // How many steps apart a member looks past its next bend, along its leg, and along its whole route. Powers of two.
    private static final int LOOK_PAST = 4;
    private static final int LOOK_ALONG = 16;
    private static final int LOOK_FAR = 64;

    // In radii: within what distance of a bend it looks past it in every step, and at all often.
    private static final int AT_BEND = 4;
    private static final int NEAR_BEND = 24;

    /** In steps: how near a bend a member may be {@linkplain Agent#isThreading threading}. */
    private static final double THREADING = 2;

    /** The most bends that it skips in one step. */
    private static final int MAX_SKIPS = 4;

    /** In pixels. A line that grazes a corner by less is left to the collider, unless that has just stopped a move. */
    private static final double GRAZE = 0.5;

    /** The sine of the largest angle by which a member aims wide of a bend. */
    private static final double WIDEST = 0.7;

    /** Bodies are placed to 1/65536 pixel, and a centre lies on half of that. */
    static final double ROUNDING = 2.0 / 65_536;

    private final PlanningState state;
    private final Waypoints waypoints;
    private final LineCheck lines;

    // The result of findAim.
    private double aimX;
    private double aimY;

    RouteFollower(PlanningState state, Obstacles obstacles) {
        this.state = state;
        lines = new LineCheck(obstacles);
        waypoints = state.waypoints;
    }

    /** The dearest ground under a member if its centre were at a point. */
    int costAt(Agent agent, double x, double y) {
        return lines.costAt(agent.ground(), agent, x, y);
    }

    /** Sets the wish of a member that has a goal, or ends or resumes its journey. */
    void follow(Agent agent, Place place) {
        Journey journey = agent.journey;
        if (place.followed != null) {
            agent.noticeMoveOfPlace();
        }
        if (journey.isOver || tryArrive(agent, place)) {
            return;
        }
        if (journey.waypoint != Waypoints.NONE) {
            followWaypoints(agent, place);
        } else {
            boolean isDue = agent.isBumped || isDue(agent, LOOK_ALONG);
            if (journey.need == Need.NOTHING && isDue && !isStraight(agent, place, journey.legCost)) {
                Progress.noteSetback(agent, Need.ROUTE);
            }
            goStraight(agent, place);
        }
    }

    /** Ends the journey of a member that is at its place, and says whether it is. */
    static boolean tryArrive(Agent agent, Place place) {
        if (place.distance(agent, agent.x, agent.y) > (place.isPoint ? ROUNDING : place.range - agent.journey.inset)) {
            return false;
        }
        agent.journey.shortfall = 0;
        agent.journey.remaining = 0;
        agent.stop();
        return true;
    }

    /** Sends a member straight to its goal if no route could be better, and says whether it did. */
    boolean tryStraight(Agent agent, Destination goal) {
        Place nearest = goal.nearest(agent, agent.x, agent.y);
        if (goal.ground.links.size() > 0 || !isStraight(agent, nearest, 1)) {
            return false;
        }
        agent.journey.clearRoute();
        agent.journey.place = nearest;
        agent.journey.need = Need.NOTHING;
        return true;
    }

    /**
     * Turns a member that has a rectangle in view towards its middle, if that is open. Otherwise a group would stop at
     * the edge, and keep the rest out. Returns the place that it now has.
     */
    Place tryMiddle(Agent agent, Place rectangle, Place middle) {
        Journey journey = agent.journey;
        boolean isInView = !journey.isOver && journey.need == Need.NOTHING && journey.waypoint == Waypoints.NONE;
        if (isInView && isDue(agent, LOOK_PAST) && isStraight(agent, middle, journey.legCost)) {
            journey.place = middle;
            return middle;
        }
        return rectangle;
    }

    /** Stops a member where it is, with no way. The planner will try again. */
    void giveUp(Agent agent) {
        agent.stop();
        agent.journey.shortfall = Math.max(agent.journey.endGap, 2);
        agent.journey.plannedAt = state.step;
    }

    boolean isAtBend(Agent agent) {
        int point = agent.journey.waypoint;
        return point != Waypoints.NONE && distanceTo(agent, point) <= THREADING * agent.pace();
    }

    /** Puts a member that covers the start of its route's link at the far end, if there is room. */
    void tryLink(Agent agent, AgentTable table) {
        int point = agent.journey.waypoint;
        boolean isLink = point != Waypoints.NONE && waypoints.legCost(point) == Waypoints.LINK;
        if (!isLink || distanceTo(agent, point) > agent.radius || !agent.isTravelling()) {
            return;
        }
        int exit = waypoints.next(point);
        double x = waypoints.x(exit);
        double y = waypoints.y(exit);
        int cost = lines.dearest(agent.ground(), agent, x, y, x, y, LineCheck.EXACT);
        if (cost == LineCheck.BLOCKED) {
            agent.journey.need = Need.ROUTE;
            return;
        }
        for (int i = 0; i < table.count; i++) {
            Agent other = table.agents[i];
            double least = Agent.leastDistance(agent.radius, other.radius, Agent.MAX_OVERLAP);
            boolean isThere = Math.abs(other.x - x) < least && Scalars.length(other.x - x, other.y - y) < least;
            if (isThere && other != agent && (!agent.isSqueezing || other.team != agent.team || other.isFixed())) {
                return;
            }
        }
        agent.body.setCenter(x, y);
        agent.displace();
        agent.stall = 0;
        agent.journey.waypoint = exit;
        agent.journey.legCost = cost;
    }

    private void goStraight(Agent agent, Place place) {
        findAim(agent, place);
        agent.aimAt(aimX, aimY, 0);
        agent.journey.remaining = agent.distance;
    }

    private void followWaypoints(Agent agent, Place place) {
        Journey journey = agent.journey;
        double distance = distanceTo(agent, journey.waypoint);
        int interval = distance <= AT_BEND * agent.radius + agent.topSpeed
                ? 1
                : distance < NEAR_BEND * agent.radius ? LOOK_PAST : LOOK_ALONG;
        int skips = 0;
        while ((skips > 0 || isDue(agent, interval)) && skips < MAX_SKIPS && trySkip(agent, place)) {
            skips++;
        }
        if (skips > 0 && journey.need == Need.DETOUR) {
            // It has found a clear line by itself while it waited.
            journey.need = Need.NOTHING;
        }
        int point = journey.waypoint;
        if (point == Waypoints.NONE) {
            goStraight(agent, place);
            return;
        }
        if (journey.need == Need.NOTHING) {
            if (skips == 0 && (agent.isBumped || isDue(agent, LOOK_ALONG)) && !isLegClear(agent, point)) {
                Progress.noteSetback(agent, Need.DETOUR);
            } else if (isDue(agent, LOOK_FAR) && !isRestClear(agent, point)) {
                journey.need = Need.ROUTE;
            }
        }
        agent.aimAt(waypoints.x(point), waypoints.y(point), brakingRoom(agent, point));
        journey.remaining = agent.distance + waypoints.length(point);
        keepLane(agent, point);
        if (journey.remaining <= ROUNDING && waypoints.next(point) == Waypoints.NONE) {
            endAtLastPoint(agent);
        }
    }

    /** How far beyond a bend a member could stop. The sharper the bend, the less, or it would be carried far out. */
    private double brakingRoom(Agent agent, int point) {
        int next = waypoints.next(point);
        if (next == Waypoints.NONE || agent.acceleration >= agent.topSpeed) {
            return waypoints.length(point);
        }
        double legX = waypoints.x(next) - waypoints.x(point);
        double legY = waypoints.y(next) - waypoints.y(point);
        double leg = Scalars.length(legX, legY);
        double lengths = leg * distanceTo(agent, point);
        double straight = (waypoints.x(point) - agent.x) * legX + (waypoints.y(point) - agent.y) * legY;
        double swing = lengths > straight ? agent.radius * lengths / (lengths - straight) : leg;
        return Math.min(waypoints.length(point), Math.min(swing, leg + 2 * agent.radius));
    }

    /** Turns the wish outwards, to the tangent of a circle round the bend. If all aimed at the bend, they would jam. */
    private void keepLane(Agent agent, int point) {
        int next = waypoints.next(point);
        if (agent.lane == 0
                || agent.isThreading
                || next == Waypoints.NONE
                || waypoints.legCost(point) == Waypoints.LINK) {
            return;
        }
        double turn = agent.headingX * (waypoints.y(next) - agent.y) - agent.headingY * (waypoints.x(next) - agent.x);
        double sine = agent.lane < WIDEST * agent.distance ? agent.lane / agent.distance : WIDEST;
        agent.turnWish(Math.sqrt(1 - sine * sine), turn > 0 ? -sine : sine);
    }

    private void endAtLastPoint(Agent agent) {
        Journey journey = agent.journey;
        if (journey.need == Need.NOTHING && agent.gapAt(agent.x, agent.y) <= journey.endGap + 2 * ROUNDING) {
            agent.stop();
        } else {
            journey.need = Need.ROUTE;
        }
    }

    private boolean trySkip(Agent agent, Place place) {
        Journey journey = agent.journey;
        int point = journey.waypoint;
        if (point == Waypoints.NONE || waypoints.legCost(point) == Waypoints.LINK) {
            return false;
        }
        int next = waypoints.next(point);
        double distance = distanceTo(agent, point);
        if (next == Waypoints.NONE) {
            boolean isStraight = journey.shortfall == 0 && isStraight(agent, place, journey.legCost);
            journey.waypoint = isStraight ? Waypoints.NONE : point;
            return isStraight;
        }
        // From afar, a short cut must not trade cheap ground for dear.
        int nextCost = waypoints.legCost(point);
        boolean isClose = distance <= AT_BEND * agent.radius;
        int allowed = isClose ? Math.max(journey.legCost, nextCost) : Math.min(journey.legCost, nextCost);
        int cost = agent.isAt(waypoints.x(point), waypoints.y(point))
                ? nextCost
                : dearestTo(agent, waypoints.x(next), waypoints.y(next), LineCheck.EXACT);
        if (cost > allowed) {
            return false;
        }
        journey.waypoint = next;
        journey.legCost = cost;
        return true;
    }

    private boolean isLegClear(Agent agent, int point) {
        int cost = dearestTo(agent, waypoints.x(point), waypoints.y(point), agent.isBumped ? LineCheck.EXACT : GRAZE);
        boolean isClear = cost <= agent.journey.legCost;
        agent.journey.legCost = Math.min(agent.journey.legCost, cost);
        return isClear;
    }

    /** Members that share the rest of a route check it once between them. */
    private boolean isRestClear(Agent agent, int first) {
        int point = first;
        for (;
                !waypoints.isClearIn(state.step, point) && waypoints.next(point) != Waypoints.NONE;
                point = waypoints.next(point)) {
            int next = waypoints.next(point);
            boolean isLink = waypoints.legCost(point) == Waypoints.LINK;
            int from = isLink ? next : point;
            int cost = lines.dearest(
                    agent.ground(),
                    agent,
                    waypoints.x(from),
                    waypoints.y(from),
                    waypoints.x(next),
                    waypoints.y(next),
                    GRAZE);
            if (cost > (isLink ? LineCheck.BLOCKED - 1 : waypoints.legCost(point))) {
                return false;
            }
        }
        for (int checked = first; checked != point; checked = waypoints.next(checked)) {
            waypoints.noteClearIn(state.step, checked);
        }
        return true;
    }

    private boolean isStraight(Agent agent, Place place, int allowedCost) {
        findAim(agent, place);
        double x = aimX;
        double y = aimY;
        if (!place.isPoint) {
            // The last of the way may well lead into what it is to touch.
            double length = Scalars.length(x - agent.x, y - agent.y);
            double share = length <= 4 * ROUNDING ? 0 : 1 - 4 * ROUNDING / length;
            x = (x - agent.x) * share + agent.x;
            y = (y - agent.y) * share + agent.y;
        }
        return agent.ground().holds(agent, x, y) && dearestTo(agent, x, y, LineCheck.EXACT) <= allowedCost;
    }

    /** The nearest point at which a member is at a place. For a box it lies a hair inside, against rounding. */
    private void findAim(Agent agent, Place place) {
        aimX = place.touchingX(agent, agent.x);
        aimY = place.touchingY(agent, agent.y);
        if (!place.isPoint) {
            double length = Scalars.length(aimX - agent.x, aimY - agent.y);
            double range = place.range - agent.journey.inset;
            double share = length <= range ? 0 : (length - range + 2 * ROUNDING) / length;
            aimX = (aimX - agent.x) * share + agent.x;
            aimY = (aimY - agent.y) * share + agent.y;
        }
    }

    private int dearestTo(Agent agent, double x, double y, double slack) {
        return lines.dearest(agent.ground(), agent, agent.x, agent.y, x, y, slack);
    }

    private double distanceTo(Agent agent, int point) {
        return waypoints.distanceFrom(agent.x, agent.y, point);
    }

    private boolean isDue(Agent agent, int interval) {
        return (((int) state.step + agent.serial) & (interval - 1)) == 0;
    }
}
