package io.github.tilebits.collide;

import io.github.tilebits.internal.util.Scalars;

/**
 * Watches whether a member gets on, and decides what it does if not.
 *
 * <p><b>Why none stalls for ever.</b> A member's stall rises in each step in which it gains less than a quarter of the
 * way that it wished to, and falls only by what it gains beyond that. One that stays on one spot gains nothing. Waiting
 * behind another slows the rise, but never stops it. So a member that does not shorten its route at a fixed rate gets
 * to any stall, in a time that follows from its size and speed. Then:
 *
 * <ol>
 *   <li>At 1 it squeezes past those of its team that stand or come against it.
 *   <li>At 2 it squeezes past all of its team that are not pinned, and none of them can turn it. It then moves as it
 *       would alone, along a route that leads round all else that stands still. So it gains, until its stall falls. One
 *       that keeps being put off its line, and so walks without getting nearer, is held at this stage until it does.
 *   <li>At 4 something that routes do not know must be in its way: a crate that will not move, or another team that is
 *       stalled too. It plans round crates from then on, or stops with no way. That makes it an obstacle for the other
 *       team, and it tries again shortly.
 * </ol>
 *
 * <p>A route is finite, and is replaced only when it is blocked or by a clearly shorter one. The only members that it
 * never squeezes past are those that have stopped at its own place, and to be held up by them is to have arrived.
 */
final strictfp class Progress {
    static final double LEAST_GAIN = 0.25;

    /** How much more slowly the stall of one that waits rises, so that a queue at a door keeps its order. */
    private static final double WAITING_RATE = 1.0 / 32;

    /** The fastest that the stall of one that squeezes falls, so that it does not stop halfway through a jam. */
    private static final double LINGER = 0.5;

    // What a setback counts as unless a member is only jostled in a queue, and the sum at which it squeezes past all.
    private static final int SETBACK = 8;
    private static final int MAX_SETBACKS = 4 * SETBACK;

    private static final double GIVE_UP = 4;

    private Progress() {}

    /** What a member's last move gained, as a share of what it wished for. Call it once in each step. */
    static double gainOf(Agent agent) {
        double awayX = agent.x - agent.markX;
        double awayY = agent.y - agent.markY;
        agent.sinceMark += agent.cruised + 1;
        if (awayX * awayX + awayY * awayY > agent.radius * agent.radius || !agent.isTravelling()) {
            agent.markX = agent.x;
            agent.markY = agent.y;
            agent.sinceMark = 0;
        }
        double wished = Scalars.length(agent.wishX, agent.wishY);
        double gain = wished == 0 ? 0 : agent.lastAdvance() / wished;
        // Creeping up to a point, or going to and fro between two, looks like progress in every step.
        return agent.sinceMark > Agent.MIN_PATIENCE_STEPS && agent.sinceMark > agent.patience()
                ? Math.min(gain, 0)
                : gain;
    }

    /** For a member whose line is blocked. */
    static void noteSetback(Agent agent, Journey.Need remedy) {
        Journey journey = agent.journey;
        journey.need = remedy;
        if (journey.setbacks == 0) {
            journey.remainingAtSetback = journey.remaining;
        }
        journey.setbacks += agent.stall > 0 && !agent.isSqueezing ? 1 : SETBACK;
    }

    /** Whether it touches one that it should wait behind, and none that comes against it. */
    static boolean isWaiting(Agent agent, Neighbourhood near) {
        boolean isWaiting = false;
        for (int i = 0; i < near.count; i++) {
            Agent other = near.agent(i);
            if (RightOfWay.follows(agent, other)) {
                isWaiting = true;
            } else if (RightOfWay.comesAgainst(agent, other)) {
                return false;
            }
        }
        return isWaiting;
    }

    /** Whether it lies on one that it is squeezing past. */
    static boolean isPassing(Agent agent, Neighbourhood near) {
        for (int i = 0; i < near.count; i++) {
            if (near.isDeep(i, agent.radius) && RightOfWay.squeezesPast(agent, near.agent(i))) {
                return true;
            }
        }
        return false;
    }

    /**
     * Counts a step, and returns whether the member should give up.
     *
     * @param gain as a share of what it wished for
     */
    static boolean count(Agent agent, double gain, boolean isWaiting, boolean isPassing) {
        Journey journey = agent.journey;
        if (journey.setbacks > 0 && journey.remaining < journey.remainingAtSetback - 2 * agent.radius) {
            journey.setbacks = 0;
        }
        if (gain >= LEAST_GAIN && agent.stall == 0 && !isPassing && journey.setbacks < MAX_SETBACKS) {
            agent.isSqueezing = false;
            return false;
        }
        double fastestFall = agent.isSqueezing && agent.stall < 1 ? LINGER : 1 / LEAST_GAIN;
        // Overshooting a point that was very near is a vast loss by this measure, but no cause to give up.
        double loss = Math.max(1 - Math.max(gain, -1) / LEAST_GAIN, -fastestFall) / agent.patience();
        if (loss > 0 && isWaiting && agent.stall < Agent.PAST_ALL) {
            loss *= WAITING_RATE;
        }
        agent.stall = Math.max(
                journey.setbacks >= MAX_SETBACKS ? Agent.PAST_ALL : 0, loss * (agent.cruised + 1) + agent.stall);
        agent.isSqueezing = agent.stall >= 1 || (agent.isSqueezing && (agent.stall > 0 || isPassing));
        // Two teams that meet in a passage must not both give up in the same step, and then both set out again.
        if (agent.stall < GIVE_UP + (agent.team & 3) * 0.25) {
            return false;
        }
        agent.stall = agent.isTravelling() ? 0 : 1;
        return true;
    }
}
