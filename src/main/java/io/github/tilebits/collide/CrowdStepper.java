package io.github.tilebits.collide;

import io.github.tilebits.collide.internal.route.Ground;
import io.github.tilebits.collide.internal.route.Obstacles;
import io.github.tilebits.collide.internal.route.Place;
import java.util.ArrayList;
import java.util.List;

/**
 * One step of a crowd, in the phases of Detour's (Mononen): plan, follow routes, find neighbours, steer and move.
 * Unlike there, each member steers and moves in one turn, so that it sees where those before it have really gone. In
 * open country it thinks only every few steps, and cruises on its last move in between.
 */
final strictfp class CrowdStepper {
    /** In radii. Nearer to a bend, a member that cruised would be late to take a gap that opens. */
    private static final double CRUISE_MARGIN = 8;

    /** The share of its wish that a member must gain to be {@linkplain Agent#isCalm calm}. */
    private static final double CALM_GAIN = 0.8;

    final PlanningState state = new PlanningState();

    private final PointProbeCollider collider;
    private final Obstacles obstacles = new Obstacles();
    private final RouteFollower follower = new RouteFollower(state, obstacles);
    private final AgentTable table;
    private final CrowdPlanner planner;
    private final Gatherings gatherings;
    private final AgentGrid grid;
    private final Neighbourhood near;
    private final Avoidance avoidance;
    private final AgentMover mover;
    private final Glider glider;
    private final Standing standing;

    /** The members that are not gliding as a step begins. Only they can be obstacles, or wait for a route. */
    private final List<Agent> active = new ArrayList<>();

    private boolean hasTeams;
    private boolean usesRoutes;

    CrowdStepper(PointProbeCollider collider, AgentTable table) {
        this.collider = collider;
        this.table = table;
        planner = new CrowdPlanner(state, table, follower, obstacles);
        gatherings = new Gatherings(table);
        grid = new AgentGrid(table);
        near = new Neighbourhood(table, grid);
        avoidance = new Avoidance(table, near);
        mover = new AgentMover(collider, table, near, follower);
        glider = new Glider(collider, table, near);
        standing = new Standing(near, mover);
    }

    void step() {
        state.step++;
        glider.followEdits();
        locate();
        takeCensus();
        if (usesRoutes) {
            planner.plan(active);
        }
        gatherings.beginStep(active);
        for (int i = 0; i < active.size(); i++) {
            follower.tryLink(active.get(i), table);
        }
        active.clear();
        for (int row = 0; row < table.count; row++) {
            if (!table.isGliding[row]) {
                table.fill(row, hasTeams);
            }
        }
        grid.sort();
        for (int row = 0; row < table.count; row++) {
            takeTurn(row, (int) state.step + table.serial[row]);
            grid.noteMove(row);
        }
    }

    private void locate() {
        active.clear();
        hasTeams = false;
        usesRoutes = false;
        for (int row = 0; row < table.count; row++) {
            if (table.isGliding[row] && glider.isUndisturbed(row)) {
                usesRoutes = true;
            } else {
                Agent agent = table.agents[row];
                agent.locate();
                table.isGliding[row] = false;
                table.team[row] = agent.team;
                usesRoutes |= agent.journey.ground != null;
                active.add(agent);
            }
            hasTeams |= table.team[row] != table.team[0];
        }
    }

    private void takeCensus() {
        for (int i = 0; usesRoutes && i < active.size(); i++) {
            Agent agent = active.get(i);
            if (agent.isFixed() || (hasTeams && agent.staysPut())) {
                obstacles.countDisc(agent);
            }
        }
        BodySet bodies = collider.bodies;
        for (int i = 0; usesRoutes && bodies != null && i < bodies.size(); i++) {
            Body body = bodies.get(i);
            if (!body.isStepping) {
                obstacles.countBox(body, body.x(), body.y(), body.width(), body.height());
            }
        }
        Platforms platforms = collider.platforms;
        for (int i = 0; usesRoutes && platforms != null && i < platforms.size(); i++) {
            Platform platform = platforms.get(i);
            if (!platform.isOneWay()) {
                obstacles.countShape(platform.shape(), platform.pixelX(), platform.pixelY());
            }
        }
        obstacles.endCensus();
    }

    private void makeWish(Agent agent) {
        agent.wishX = 0;
        agent.wishY = 0;
        boolean hadTrouble = agent.isThreading || agent.isBumped || agent.stall > 0;
        agent.isThreading = false;
        Place place = agent.journey.place;
        if (agent.isFixed()) {
            return;
        }
        if (agent.hasWant()) {
            if (agent.journey.isOver) {
                agent.journey.resume();
            }
            agent.aimAt(agent.x + agent.wantX, agent.y + agent.wantY, Double.POSITIVE_INFINITY);
        } else if (place != null) {
            agent.isThreading = hadTrouble && follower.isAtBend(agent);
            if (place.middle != null && gatherings.isShared(place)) {
                place = follower.tryMiddle(agent, place, place.middle);
            }
            follower.follow(agent, place);
        }
    }

    private boolean isByWall(Agent agent) {
        double width = 2 * agent.halfWidth;
        double height = 2 * agent.halfHeight;
        return collider.terrain().anySolidIn(agent.x - width, agent.y - height, 2 * width, 2 * height);
    }

    private void takeTurn(int row, int tick) {
        boolean mustThink = Agent.isDueToThink(tick, table.isCalm[row]);
        boolean wasGliding = table.isGliding[row];
        if (wasGliding && !mustThink && glider.tryGlide(row)) {
            return;
        }
        table.isGliding[row] = false;
        Agent agent = table.agents[row];
        if (agent.journey.isCruising && !mustThink && agent.isTravelling()) {
            cruise(agent, row, tick, wasGliding);
        } else if (!mustThink && agent.isAwaitingFirstRoute()) {
            // So that a step with orders for thousands costs little more than any other.
            mover.stay(agent);
        } else {
            think(agent, row, tick);
        }
        table.noteMove(row, agent);
        glider.launch(agent);
    }

    private void cruise(Agent agent, int self, int tick, boolean isBlocked) {
        if (isBlocked || !mover.tryCruise(agent, self)) {
            near.gather(self, agent.speedLimit, tick);
            mover.move(agent, agent.chosenX, agent.chosenY);
            agent.journey.isCruising &= !agent.isBumped;
            agent.isCalm = false;
        }
    }

    private void think(Agent agent, int self, int tick) {
        // This step's gain will stand for those as well, but not for a long calm, in which all went well.
        agent.cruised = agent.cruisingSince == 0
                ? 0
                : (int) Math.min(state.step - agent.cruisingSince, Agent.THINK_INTERVAL - 1);
        agent.journey.isCruising = false;
        makeWish(agent);
        if (agent.isFixed()) {
            holdStill(agent, self, tick);
        } else if (agent.isStanding()) {
            standing.takeTurn(agent, self, tick);
        } else {
            travel(agent, self, tick);
        }
        agent.cruisingSince = agent.journey.isCruising ? state.step + 1 : 0;
    }

    /**
     * Only far from its next bend or in a queue for it, with nothing but moving members about, and when its moves need
     * no other check.
     */
    private boolean mayCruise(Agent agent, boolean isWaiting) {
        Ground ground = agent.journey.ground;
        boolean isFree = !agent.isBumped && hasRoomToCruise(agent, Agent.THINK_INTERVAL);
        boolean isQueued = isWaiting && agent.distance > Agent.THINK_INTERVAL * agent.topSpeed + agent.radius;
        return agent.isTravelling()
                && (isFree || isQueued)
                && agent.topSpeed <= agent.radius
                && ground != null
                && !ground.hasCosts()
                && !avoidance.touchesStanding();
    }

    private static boolean hasRoomToCruise(Agent agent, int steps) {
        return agent.distance > steps * agent.topSpeed + CRUISE_MARGIN * agent.radius;
    }

    /** One that has just been put somewhere wakes those that it lies on. */
    private void holdStill(Agent agent, int self, int tick) {
        agent.velocityX = 0;
        agent.velocityY = 0;
        agent.settleHere();
        agent.clearPush();
        if (agent.isAwake) {
            agent.isAwake = false;
            near.gather(self, 0, tick);
            for (int i = 0; i < near.count; i++) {
                near.agent(i).isAwake |= !near.agent(i).isFixed();
            }
        }
    }

    private void travel(Agent agent, int self, int tick) {
        avoidance.look(agent, self, tick);
        Journey journey = agent.journey;
        Place place = agent.hasWant() ? null : journey.place;
        boolean meetsSharer = place != null && avoidance.meetsSharer(agent);
        if (place == null) {
            // Many that want one spot would all end on it, so a want squeezes only between walls or out of an arch.
            agent.isThreading = agent.isSqueezing && (isByWall(agent) || !avoidance.touchesOneAhead(agent));
        } else if (isCrowdedOut(agent, place, meetsSharer)) {
            agent.stop();
            journey.isCrowdedOut = true;
            mover.stay(agent);
            return;
        }
        avoidance.steer(agent, self);
        double change = Math.abs(avoidance.moveX - agent.velocityX) + Math.abs(avoidance.moveY - agent.velocityY);
        boolean isAccelerating = change > agent.acceleration;
        mover.move(agent, avoidance.moveX, avoidance.moveY);
        agent.settleHere();
        agent.isAwake = true;
        agent.isCoasting = true;
        double gain = Progress.gainOf(agent);
        Avoidance.adjustLane(agent, near.count > 0);
        agent.isParting = false;
        agent.chosenX = agent.velocityX;
        agent.chosenY = agent.velocityY;
        boolean isWaiting = gain < Progress.LEAST_GAIN && !meetsSharer && Progress.isWaiting(agent, near);
        journey.isCruising = mayCruise(agent, isWaiting) && !isAccelerating;
        agent.isCalm = avoidance.isInPack && gain >= CALM_GAIN && hasRoomToCruise(agent, 2 * Agent.CALM_INTERVAL);
        if (place != null && agent.distance <= agent.speedLimit && RouteFollower.tryArrive(agent, place)) {
            return;
        }
        boolean isPassing = agent.isSqueezing && Progress.isPassing(agent, near);
        if (journey.need != Journey.Need.ROUTE && Progress.count(agent, gain, isWaiting, isPassing)) {
            giveUp(agent);
        }
    }

    /** If it is not, it may be turned to look for room. */
    private boolean isCrowdedOut(Agent agent, Place place, boolean meetsSharer) {
        if (meetsSharer) {
            return gatherings.settles(agent, place) && !gatherings.tryNextRow(agent, place);
        }
        gatherings.approach(agent, place);
        return Gatherings.isHeldAtPlace(agent) && avoidance.trailsSharer(agent);
    }

    private void giveUp(Agent agent) {
        if (!agent.isTravelling()) {
            return;
        }
        if (collider.bodies != null && !agent.journey.avoidsPushing) {
            agent.journey.avoidsPushing = true;
            agent.journey.need = Journey.Need.ROUTE;
        } else {
            follower.giveUp(agent);
        }
    }
}
