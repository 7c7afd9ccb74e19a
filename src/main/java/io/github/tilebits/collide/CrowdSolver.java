package io.github.tilebits.collide;

import io.github.tilebits.internal.util.Fixed16;

/**
 * One step of a position-based crowd (Weiss, Litteneker, Jiang and Terzopoulos, 2017). {@link MovePlanner} gives each
 * member a move, and {@link Separation} bends the moves apart. {@link Progress} says who is tired. Tired members only
 * lean towards their goals, so they sink into a balance, and static friction makes that an exact rest.
 *
 * <p>Unlike in the paper, that is only advice. The members then move one at a time, each among others that stand still,
 * and a move that the collider ends too near another, or too far away, is taken back. So the limits on overlap and
 * speed hold after every single move, however badly the passes converged.
 */
final strictfp class CrowdSolver {
    /** The promised limit, as a share of the narrower one's width, less a margin for the game's own rounding. */
    private static final double MAX_OVERLAP = 0.249;

    /** What moves aim for, so that rounding them does not break the limit. */
    private static final double AIMED_OVERLAP = 0.24;

    /** A push below this share of a member's own thrust does not move it. */
    private static final double FRICTION = 0.05;

    /** What that share grows by in each spell that it is tired. */
    private static final double FRICTION_GROWTH = 0.25;

    /** Each costs a pass over the crowd, so beyond this many in a step all members start over instead. */
    private static final int MAX_VACATED = 16;

    /** How far away members notice that a door has opened, in radii. */
    private static final double EARSHOT = 40;

    /** In radii: how far ahead a tired member looks for room, and how much of that a wall must leave. */
    private static final double ROOM_AHEAD = 0.6;

    private static final double MIN_SLIDE = 0.15;

    private final Level level;
    private final NeighbourLists near = new NeighbourLists();
    private final MovePlanner planner;
    private final Separation separation;

    CrowdSolver(Level level) {
        this.level = level;
        planner = new MovePlanner(level, near);
        separation = new Separation(level, near);
    }

    /** Moves the first {@code count} agents. */
    void step(Agent[] inOrderOfAdding, int count) {
        for (int i = 0; i < count; i++) {
            inOrderOfAdding[i].beginStep(i);
        }
        noticeVacated(inOrderOfAdding, count);
        near.build(inOrderOfAdding, count);
        Agent[] agents = near.sorted;
        for (int i = 0; i < count; i++) {
            lookAround(agents, count, i);
            planner.plan(agents, i);
        }
        separation.solve(agents);
        for (int i = 0; i < count; i++) {
            Agent agent = agents[i];
            double startX = agent.x;
            double startY = agent.y;
            if (!agent.pinned) {
                move(agents, i);
            }
            agent.progress.endStep(agent, agent.x - startX, agent.y - startY);
        }
    }

    /** Tells the members that a place is free, as when the one there is removed. */
    static void vacate(Agent[] agents, int count, Agent left) {
        for (int i = 0; i < count; i++) {
            agents[i].progress.seeVacated(agents[i], left);
        }
    }

    /** Those that the game has put elsewhere or unpinned also make room. */
    private static void noticeVacated(Agent[] agents, int count) {
        int vacated = 0;
        for (int i = 0; i < count; i++) {
            if (agents[i].progress.hasVacated(agents[i]) && ++vacated <= MAX_VACATED) {
                vacate(agents, count, agents[i]);
            }
        }
        for (int i = 0; vacated > MAX_VACATED && i < count; i++) {
            agents[i].progress.startOver();
        }
    }

    /** Freshens a member if a neighbour gets on, or a wall or member that it leant on has gone. */
    private void lookAround(Agent[] agents, int count, int i) {
        Progress progress = agents[i].progress;
        if (progress.lastWalls != 0 && !progress.moved()) {
            agents[i].findWalls(level);
            if ((progress.lastWalls & ~agents[i].walls) != 0) {
                freshenAround(agents, count, agents[i]);
            }
        }
        for (int k = near.start[i]; progress.fatigue > 1 && k < near.start[i + 1]; k++) {
            progress.takeHeartFrom(agents[near.list[k]].progress);
        }
        if (progress.fatigue > Progress.TIRED && !progress.hasHome && hasRoomAhead(agents, i)) {
            // Those ahead may have crept off too slowly to set a record. Without friction, it follows.
            progress.fatigue = Progress.TIRED;
        }
    }

    /** Whether it could walk on, or slide along a wall, without touching another. */
    private boolean hasRoomAhead(Agent[] agents, int i) {
        Agent agent = agents[i];
        if (agent.progress.lastWalls != 0) {
            agent.findWalls(level);
        }
        double dx = agent.isWalledX(agent.headingX) ? 0 : ROOM_AHEAD * agent.radius * agent.headingX;
        double dy = agent.isWalledY(agent.headingY) ? 0 : ROOM_AHEAD * agent.radius * agent.headingY;
        if (Agent.length(dx, dy) < MIN_SLIDE * agent.radius) {
            return false;
        }
        for (int k = near.start[i]; k < near.start[i + 1]; k++) {
            Agent other = agents[near.list[k]];
            double toX = other.x - agent.x;
            double toY = other.y - agent.y;
            if (toX * dx + toY * dy > 0 && Agent.length(toX - dx, toY - dy) < agent.distanceAtOverlap(other, 0.05)) {
                return false;
            }
        }
        return level.fitsShifted(agent.body, dx, dy);
    }

    /** A crowd that rests at a door is spread along the wall, further than word of a record would get. */
    private static void freshenAround(Agent[] agents, int count, Agent witness) {
        boolean wasTired = witness.progress.fatigue >= Progress.TIRED;
        witness.progress.freshen();
        for (int i = 0; wasTired && i < count; i++) {
            if (Agent.length(agents[i].x - witness.x, agents[i].y - witness.y) < EARSHOT * witness.radius) {
                agents[i].progress.freshen();
            }
        }
    }

    private static boolean sticks(Agent agent) {
        double tiredFor = agent.progress.fatigue - Progress.TIRED;
        double friction = FRICTION;
        if (tiredFor > 0 && agent.pace > 0 && !agent.isHeaped) {
            friction = FRICTION + FRICTION_GROWTH * tiredFor;
        }
        double least = friction * agent.agilityInContact() * agent.speed;
        return agent.moveX * agent.moveX + agent.moveY * agent.moveY < least * least;
    }

    private void move(Agent[] agents, int i) {
        Agent agent = agents[i];
        agent.keepToTopSpeed();
        if (agent.moveX != 0 || agent.moveY != 0) {
            Clearance.fit(agents, near, i, AIMED_OVERLAP);
        }
        if (agent.isTouched && !agent.isLiningUp() && sticks(agent)) {
            // Even a move of nothing frees a buried body.
            tryMove(agents, i, 0, 0);
            return;
        }
        double dx = agent.moveX;
        double dy = agent.moveY;
        // A slanted wall feels like a flat one until the collider slides a body along it.
        boolean leansX = dx == 0 && agent.planX != 0 && agent.isWalledX(agent.planX);
        boolean leansY = dy == 0 && agent.planY != 0 && agent.isWalledY(agent.planY);
        if (leansX || leansY) {
            double spare = Math.sqrt(Math.max(0, agent.speed * agent.speed - dx * dx - dy * dy));
            double leanX = leansX ? Math.max(-spare, Math.min(spare, agent.planX)) : dx;
            double leanY = leansY ? Math.max(-spare, Math.min(spare, agent.planY)) : dy;
            if (tryMove(agents, i, leanX, leanY)) {
                return;
            }
        }
        if (!tryMove(agents, i, dx, dy) && !tryMove(agents, i, dx / 2, dy / 2) && !tryMove(agents, i, dx, 0)) {
            tryMove(agents, i, 0, dy);
        }
    }

    private boolean tryMove(Agent[] agents, int i, double dx, double dy) {
        Agent agent = agents[i];
        Body body = agent.body;
        long startX = body.x;
        long startY = body.y;
        level.move(body, towardsZero(dx), towardsZero(dy));
        double movedX = Fixed16.toPixels(body.x - startX);
        double movedY = Fixed16.toPixels(body.y - startY);
        // Getting out of a wall that was built on it comes before all else.
        if ((movedX != 0 || movedY != 0) && !body.wasFreed() && !isAllowed(agents, i, movedX, movedY)) {
            body.setPosition(Fixed16.toPixels(startX), Fixed16.toPixels(startY));
            return false;
        }
        agent.locate();
        return true;
    }

    private boolean isAllowed(Agent[] agents, int i, double movedX, double movedY) {
        Agent agent = agents[i];
        for (int k = near.start[i]; k < near.start[i + 1]; k++) {
            Agent other = agents[near.list[k]];
            double dx = other.x - agent.x;
            double dy = other.y - agent.y;
            double after = (dx - movedX) * (dx - movedX) + (dy - movedY) * (dy - movedY);
            double least = agent.distanceAtOverlap(other, MAX_OVERLAP);
            if (after < least * least && after < dx * dx + dy * dy) {
                return false;
            }
        }
        return movedX * movedX + movedY * movedY <= agent.speed * agent.speed;
    }

    /** The collider would round to the nearest unit, which can exceed the top speed. */
    private static double towardsZero(double pixels) {
        return Fixed16.toPixels((long) (pixels * Fixed16.ONE * (1 + 1e-12)));
    }
}
