package io.github.tilebits.collide;

/**
 * What a member remembers of its walk, and from that how hard it still tries.
 *
 * <p>A crowd is told directions, not goals. But a member's moves, summed along its wants, are how much nearer its goal
 * it has come. It is fresh while that sum, or a neighbour's, sets records, and tires after. A goal that stays put
 * allows only so many records, so in the end all are tired. Time is counted in spells: see {@link Agent#spellsPerStep}.
 */
final strictfp class Progress {
    /** After so many spells with no record, a member stops looking for a way round. */
    static final double TIRED = 8;

    /** A record freshens neighbours too, less by so many spells for each member between. */
    private static final double PER_NEIGHBOUR = 2;

    /** A want below this share of the top speed counts as standing. */
    private static final double CONTENT = 0.02;

    /** In radii: how far from where it stood a member still gives way, and how far back its record follows it. */
    private static final double LEASH = 6;

    /** How many times as long as the others one at the head of a jam keeps trying. */
    private static final double STAMINA = 4;

    /** The share of a loss that goes into {@link #slack}. With more, two groups that meet in a corridor may give up. */
    private static final double SLACK_GROWTH = 0.125;

    private static final int MAX_OVERSHOOTS = 7;

    /** With {@link #lastMoveY}, its move in the last step. */
    double lastMoveX;

    double lastMoveY;

    /** The share of the way from its last move to its want that it goes in a step; 1 unless it was touched lately. */
    double agility = 1;

    /** Spells since its own last record. */
    double stalled;

    /** Spells since the last record nearby. */
    double fatigue;

    /** Whether it has stood at ({@link #homeX}, {@link #homeY}), and has not been sent elsewhere or swept away. */
    boolean hasHome;

    /** For how many more spells it claims right of way. */
    double claim;

    /** Its own claim, or one less than a neighbour's. Of two in contact, the one with less gives way. */
    double rightOfWay;

    boolean wasLiningUp;
    boolean linedUpAlongX;
    boolean sawCorner;

    /** With {@link #reachedY}, a goal that it or another has reached, and that it seems to want; NaN if none. */
    double reachedX = Double.NaN;

    double reachedY;

    /** The walls that it touched in the last step, if they were looked for; otherwise 0. */
    int lastWalls;

    private boolean wasFixed;
    private double homeX;
    private double homeY;

    /** How often it has stepped over its goal, as it does if the game always wants the top speed. */
    private int overshoots;

    /** How far it is beyond its record; negative if behind. */
    private double gain;

    /**
     * How much further back than {@link #LEASH} it can be swept before its record follows. It grows with each such
     * loss, or a gathering could turn over for ever, with those thrown out setting records on their way back in.
     */
    private double slack;

    private double lastHeadingX;
    private double lastHeadingY;

    /** With {@link #stillWantY}, what it wanted when it came to stand where it is. */
    private double stillWantX;

    private double stillWantY;

    /** With {@link #endY}, where its last step left it. */
    private double endX = Double.NaN;

    private double endY;

    void copyFrom(Progress other) {
        lastMoveX = other.lastMoveX;
        lastMoveY = other.lastMoveY;
        agility = other.agility;
        stalled = other.stalled;
        fatigue = other.fatigue;
        hasHome = other.hasHome;
        claim = other.claim;
        rightOfWay = other.rightOfWay;
        wasLiningUp = other.wasLiningUp;
        linedUpAlongX = other.linedUpAlongX;
        reachedX = other.reachedX;
        reachedY = other.reachedY;
        sawCorner = other.sawCorner;
        wasFixed = other.wasFixed;
        lastWalls = other.lastWalls;
        homeX = other.homeX;
        homeY = other.homeY;
        overshoots = other.overshoots;
        gain = other.gain;
        slack = other.slack;
        lastHeadingX = other.lastHeadingX;
        lastHeadingY = other.lastHeadingY;
        stillWantX = other.stillWantX;
        stillWantY = other.stillWantY;
        endX = other.endX;
        endY = other.endY;
    }

    boolean moved() {
        return lastMoveX != 0 || lastMoveY != 0;
    }

    /** Judges the last step by what the member wants now, and may lower its pace. */
    void update(Agent agent) {
        stalled += agent.spellsPerStep;
        fatigue += claim > 0 || wasLiningUp ? agent.spellsPerStep / STAMINA : agent.spellsPerStep;
        claim = claim > agent.spellsPerStep && !hasHome ? claim - agent.spellsPerStep : 0;
        boolean wasPlaced = agent.x != endX || agent.y != endY;
        boolean isSent = wasPlaced || (!moved() && hasNewWant(agent));
        if (isSent) {
            startOver();
        } else if (moved()) {
            judgeMove(agent);
        }
        if (wasPlaced) {
            lastMoveX = 0;
            lastMoveY = 0;
            agility = 1;
        }
        if (isSent || moved()) {
            stillWantX = agent.wantX;
            stillWantY = agent.wantY;
        }
        if (agent.pace <= CONTENT * agent.speed) {
            settleAt(agent);
        }
        if (overshoots > 1) {
            // A bisection, which ends on the goal. The first turn back may just be a new order.
            agent.pace = overshoots == MAX_OVERSHOOTS ? 0 : agent.pace / (1 << (overshoots - 1));
        }
        lastHeadingX = agent.headingX;
        lastHeadingY = agent.headingY;
    }

    void takeHeartFrom(Progress neighbour) {
        double theirs = neighbour.fatigue + PER_NEIGHBOUR;
        fatigue = theirs < fatigue ? theirs : fatigue;
    }

    /** Whether it has been put elsewhere, or unpinned, since its last step. */
    boolean hasVacated(Agent agent) {
        return !Double.isNaN(endX) && (agent.x != endX || agent.y != endY || (wasFixed && agent.speed > 0));
    }

    /** Starts over if it is near where another's last step ended, or thinks that place taken. */
    void seeVacated(Agent agent, Agent left) {
        double range = agent.width() + left.width();
        if (left.progress.endedWithin(range, endX, endY)) {
            startOver();
        } else if (left.progress.endedWithin(range, reachedX, reachedY)) {
            reachedX = Double.NaN;
        }
    }

    void startOver() {
        freshen();
        slack = 0;
        hasHome = false;
        overshoots = 0;
        reachedX = Double.NaN;
    }

    void freshen() {
        stalled = 0;
        fatigue = 0;
        gain = 0;
    }

    void endStep(Agent agent, double dx, double dy) {
        lastMoveX = dx;
        lastMoveY = dy;
        agility = agent.isTouched ? agent.agilityInContact() : agility < 0.5 ? 2 * agility : 1;
        wasLiningUp = agent.lineUp > 0 && agent.isLiningUp();
        lastWalls = agent.walls < 0 ? 0 : agent.walls;
        wasFixed = agent.speed == 0;
        endX = agent.x;
        endY = agent.y;
    }

    private void judgeMove(Agent agent) {
        double before = lastMoveX * lastHeadingX + lastMoveY * lastHeadingY;
        double after = lastMoveX * agent.headingX + lastMoveY * agent.headingY;
        // The lesser of the two, so that no round trip counts as a gain.
        gain += before < after ? before : after;
        double lost = -(LEASH * agent.radius) - slack - gain;
        if (gain > agent.radius / 2) {
            slack = Math.max(0, slack - SLACK_GROWTH * gain / 4);
            freshen();
            overshoots = 0;
        } else if (lost > 0) {
            gain += (1 - SLACK_GROWTH) * lost;
            slack += SLACK_GROWTH * lost;
        }
        if (before > 0 && agent.headingX * lastHeadingX + agent.headingY * lastHeadingY < -0.5) {
            overshoots = Math.min(overshoots + 1, MAX_OVERSHOOTS);
            settleAt(agent);
        } else if (hasHome) {
            double dx = homeX - agent.x;
            double dy = homeY - agent.y;
            double away = Agent.length(dx, dy);
            if (away > agent.radius / 2) {
                overshoots = 0;
                hasHome = away < LEASH * agent.radius && dx * agent.headingX + dy * agent.headingY >= 0;
            }
        }
    }

    private boolean endedWithin(double range, double x, double y) {
        return (x - endX) * (x - endX) + (y - endY) * (y - endY) < range * range;
    }

    private void settleAt(Agent agent) {
        hasHome = true;
        homeX = agent.x;
        homeY = agent.y;
        reachedX = agent.x;
        reachedY = agent.y;
    }

    /** A want that changes while the member stands still means that its goal has moved. */
    private boolean hasNewWant(Agent agent) {
        return Agent.length(agent.wantX - stillWantX, agent.wantY - stillWantY) > agent.wantLength / 16;
    }
}
