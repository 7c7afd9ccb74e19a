package io.github.tilebits.collide;

import io.github.tilebits.internal.util.Fixed16;

/** Chooses the move that each member would make if nobody pushed it. */
final strictfp class MovePlanner {
    /** Two that meet nearly head-on both keep to the same hand, which makes lanes. A share of their width. */
    private static final double HANDEDNESS = 0.3;

    /** How far it looks along a wall for the corner, in pixels. */
    private static final int MAX_LINE_UP = 32;

    /** The least right of way that a member claims, which is how many members away it is felt. */
    private static final double LEAST_CLAIM = 4;

    private static final double CLAIM_SPELLS = 2;

    /** One that has got no further in so many spells stops claiming, or it would stir those around it for ever. */
    private static final double LAST_CLAIM = 40;

    /** In spells: how long a stuck member tries one thing. */
    private static final double ROUND = 1.5;

    /** The share of rounds in which it makes room for others. */
    private static final double STAND_BACK = 0.5;

    private final Level level;
    private final NeighbourLists near;

    MovePlanner(Level level, NeighbourLists near) {
        this.level = level;
        this.near = near;
    }

    void plan(Agent[] agents, int i) {
        Agent agent = agents[i];
        Progress progress = agent.progress;
        agent.moveX = agent.headingX * agent.pace;
        agent.moveY = agent.headingY * agent.pace;
        boolean mayBeCaught = progress.stalled > 1.5 * agent.spellsPerStep || progress.wasLiningUp;
        boolean standsBack = progress.stalled > ROUND && progress.fatigue < Progress.TIRED && luck(agent) < STAND_BACK;
        if (standsBack && progress.claim > 0 && progress.lastWalls != 0 && progress.agility < 1) {
            // Two that are wedged in a bend get on only if one backs out, and it cannot tell which way that is.
            double side = luck(agent) < STAND_BACK / 2 ? 0.96 : -0.96;
            agent.moveX = (-0.28 * agent.headingX - side * agent.headingY) * agent.pace;
            agent.moveY = (-0.28 * agent.headingY + side * agent.headingX) * agent.pace;
            keepMomentum(agent);
        } else if (agent.pace == 0 || !mayBeCaught || !lineUp(agent)) {
            if (agent.pace > 0 && progress.fatigue < Progress.TIRED) {
                sidestep(agents, i);
            }
            keepMomentum(agent);
        }
        agent.planX = agent.moveX;
        agent.planY = agent.moveY;
        findRightOfWay(agents, i);
    }

    /**
     * Priority inheritance. A member that is stuck at the head of a queue claims right of way, and lends it to those
     * around, so that they make room however hard the crowd behind them presses.
     */
    private void findRightOfWay(Agent[] agents, int i) {
        Agent agent = agents[i];
        Progress progress = agent.progress;
        boolean isStuck = progress.stalled >= 1
                && progress.stalled < LAST_CLAIM
                && progress.fatigue < Progress.TIRED
                && !progress.hasHome;
        double lent = 0;
        for (int k = near.start[i]; k < near.start[i + 1]; k++) {
            Agent other = agents[near.list[k]];
            lent = other.progress.rightOfWay > lent ? other.progress.rightOfWay : lent;
            isStuck = isStuck && !follows(agent, other);
        }
        if (isGoalTaken(agents, i)) {
            progress.claim = 0;
        } else if (isStuck && agent.speed > 0 && !facesBlankWall(agent)) {
            progress.claim = CLAIM_SPELLS;
        }
        double own = progress.claim > 0 ? LEAST_CLAIM * (2 - luck(agent)) : 0;
        own = agent.isLiningUp() && progress.agility < 1 ? 2 * LEAST_CLAIM : own;
        progress.rightOfWay = lent - 1 > own && agent.speed > 0 ? lent - 1 : own;
    }

    /**
     * Whether it is heading for a place that it or another has been at and still wants. Those in the middle of a
     * gathering are stuck too, but must not take turns at their goal for ever. They pass the place on to each other.
     */
    private boolean isGoalTaken(Agent[] agents, int i) {
        Agent agent = agents[i];
        Progress own = agent.progress;
        if (own.stalled < 0.5 && !own.hasHome) {
            // Word must not travel up a stream to a jam.
            own.reachedX = Double.NaN;
            return false;
        }
        boolean isTaken = own.hasHome || headsFor(agent, own.reachedX, own.reachedY);
        for (int k = near.start[i]; !isTaken && k < near.start[i + 1]; k++) {
            Agent other = agents[near.list[k]];
            own.reachedX = other.speed == 0 ? other.x : other.progress.reachedX;
            own.reachedY = other.speed == 0 ? other.y : other.progress.reachedY;
            isTaken = (other.wantLength > 0 || other.speed == 0) && headsFor(agent, own.reachedX, own.reachedY);
        }
        own.reachedX = isTaken ? own.reachedX : Double.NaN;
        return isTaken;
    }

    private static boolean headsFor(Agent agent, double x, double y) {
        double dx = x - agent.x;
        double dy = y - agent.y;
        double ahead = dx * agent.headingX + dy * agent.headingY;
        double aside = dy * agent.headingX - dx * agent.headingY;
        return Math.abs(aside) < agent.radius / 2 + (ahead < 2 * agent.radius ? ahead / 2 : 2 * ahead);
    }

    /** As at a shut door, where right of way is no use. */
    private boolean facesBlankWall(Agent agent) {
        agent.findWalls(level);
        boolean isWalledX = Math.abs(agent.headingX) > 0.7 && agent.isWalledX(agent.headingX);
        boolean isWalledY = Math.abs(agent.headingY) > 0.7 && agent.isWalledY(agent.headingY);
        return (isWalledX || isWalledY) && !agent.progress.sawCorner;
    }

    /** From 0 up to 1. It changes with each round that a member stays stuck, as the wrong one may have gone first. */
    private static double luck(Agent agent) {
        return Scatter.of(agent.number, (int) (agent.progress.stalled / ROUND));
    }

    /** Whether one member is close behind another that goes on its way, perhaps round a bend. */
    static boolean follows(Agent back, Agent front) {
        double dx = front.x - back.x;
        double dy = front.y - back.y;
        double least = (back.radius + front.radius) / 2;
        double ahead = dx * back.headingX + dy * back.headingY;
        double leaving = dx * front.headingX + dy * front.headingY;
        return front.pace > 0
                && ahead > 0
                && leaving > -least / 2
                && ahead + leaving > least
                && dx * dx + dy * dy < 6 * least * least;
    }

    /**
     * In contact, a member changes its move only a little in a step. So it pushes gently, and a deep crowd stays loose
     * enough to flow. A tired one loses its momentum, which stills a crowd that sways.
     */
    private static void keepMomentum(Agent agent) {
        Progress progress = agent.progress;
        if (progress.agility < 1 && agent.speed > 0) {
            double kept = (1 - progress.agility) * (progress.fatigue < Progress.TIRED ? 1 : 0.6);
            agent.moveX = progress.agility * agent.moveX + kept * progress.lastMoveX;
            agent.moveY = progress.agility * agent.moveY + kept * progress.lastMoveY;
        }
    }

    /** Turns away from those ahead that it is catching up with, the more squarely they are in its way. */
    private void sidestep(Agent[] agents, int i) {
        Agent agent = agents[i];
        double turn = 0;
        boolean isOpposed = false;
        for (int k = near.start[i]; k < near.start[i + 1]; k++) {
            Agent other = agents[near.list[k]];
            double dx = other.x - agent.x;
            double dy = other.y - agent.y;
            double ahead = dx * agent.headingX + dy * agent.headingY;
            double aside = dy * agent.headingX - dx * agent.headingY;
            double both = agent.radius + other.radius;
            if (ahead > 0 && Math.abs(aside) < both) {
                double alike = other.headingX * agent.headingX + other.headingY * agent.headingY;
                boolean isQueue = alike > 0 && other.speed > 0 && !other.progress.hasHome;
                if (!isQueue || agent.progress.agility == 1) {
                    double away = other.progress.lastMoveX * agent.headingX + other.progress.lastMoveY * agent.headingY;
                    double side = aside - (alike < -0.5 ? HANDEDNESS * both : 0) > 0 ? -1 : 1;
                    turn += away < agent.pace ? side * (1 - away / agent.pace) * (1 - Math.abs(aside) / both) : 0;
                    isOpposed |= !isQueue;
                }
            }
        }
        turn = agent.pace < agent.speed && agent.wantLength < agent.radius / 8 ? 0 : Math.max(-1, Math.min(1, turn));
        int spell = (int) agent.progress.stalled;
        if (isOpposed && spell > 1 && !agent.progress.hasHome) {
            // What has failed would fail again.
            turn = (Scatter.of(agent.number, spell / 2) < 0.5 ? -1 : 1) * (spell % 2 == 0 ? 4 : 1);
        }
        if (turn != 0) {
            double scale = agent.pace / Math.sqrt(1 + turn * turn);
            agent.moveX = (agent.headingX - turn * agent.headingY) * scale;
            agent.moveY = (agent.headingY + turn * agent.headingX) * scale;
        }
    }

    /**
     * Steers a body that is caught on a corner exactly into line with it, and then on past it. A jostled box would
     * never hit a door of its own width by chance.
     */
    private boolean lineUp(Agent agent) {
        Progress progress = agent.progress;
        agent.findWalls(level);
        double shiftInY = shiftPastWall(agent, true);
        double shiftInX = shiftPastWall(agent, false);
        boolean isAlongX = Math.abs(shiftInY) <= Math.abs(shiftInX);
        double shift = isAlongX ? shiftInY : shiftInX;
        if (shift == Double.POSITIVE_INFINITY && progress.wasLiningUp) {
            isAlongX = progress.linedUpAlongX;
            shift = 0;
        }
        boolean seesCorner = shift < Double.POSITIVE_INFINITY;
        if (seesCorner && !progress.sawCorner && !progress.moved()) {
            // A door has opened.
            progress.fatigue = 0;
        }
        progress.sawCorner = seesCorner;
        if (!seesCorner || progress.fatigue >= Progress.TIRED) {
            return false;
        }
        double across = Math.max(-agent.pace, Math.min(agent.pace, shift));
        double along = shift == 0 ? Math.signum(isAlongX ? agent.headingX : agent.headingY) * agent.pace : 0;
        progress.linedUpAlongX = isAlongX;
        agent.moveX = isAlongX ? along : across;
        agent.moveY = isAlongX ? across : along;
        agent.lineUp = Math.abs(shift);
        return true;
    }

    /** The shift, either way, that gets it past a wall that it walks into along an axis; infinite if there is none. */
    private double shiftPastWall(Agent agent, boolean isAlongX) {
        double ahead = isAlongX ? agent.headingX : agent.headingY;
        if (Math.abs(ahead) < 0.5 || !(isAlongX ? agent.isWalledX(ahead) : agent.isWalledY(ahead))) {
            return Double.POSITIVE_INFINITY;
        }
        double forward = Math.signum(ahead);
        double leaning = isAlongX ? agent.headingY : agent.headingX;
        double back = leaning > 0.1 ? Double.POSITIVE_INFINITY : shiftToCorner(agent, isAlongX, forward, -1);
        double on = leaning < -0.1 ? Double.POSITIVE_INFINITY : shiftToCorner(agent, isAlongX, forward, 1);
        return back < on ? -back : on;
    }

    /** The least shift, up to the body's width, after which it can go forward; infinite if there is none. */
    private double shiftToCorner(Agent agent, boolean isAlongX, double forward, int direction) {
        long low = isAlongX ? agent.body.y : agent.body.x;
        long size = isAlongX ? agent.body.height : agent.body.width;
        double first = Fixed16.toPixels(Fixed16.toBorder(direction > 0 ? low : low + size, direction));
        double most = Math.min(MAX_LINE_UP, Fixed16.toPixels(size));
        double nudge = forward / Fixed16.ONE;
        for (double shift = first; shift <= most; shift++) {
            double across = direction * shift;
            if (level.fitsShifted(agent.body, isAlongX ? nudge : across, isAlongX ? across : nudge)) {
                return shift;
            }
        }
        return Double.POSITIVE_INFINITY;
    }
}
