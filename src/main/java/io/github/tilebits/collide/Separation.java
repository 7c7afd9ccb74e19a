package io.github.tilebits.collide;

import java.util.Arrays;

/**
 * Bends the planned moves so that the discs end apart, by a few Gauss-Seidel passes over the pairs that may touch. Each
 * pair is pushed along the line between its centres as they are now, so that two never swap sides.
 */
final strictfp class Separation {
    private static final int PASSES = 3;

    /** The share of an overlap that a step undoes. Undoing all of it would make members bounce. */
    private static final double STIFFNESS = 0.5;

    /** By how many times its own mass right of way makes a member heavier. */
    private static final double PRECEDENCE = 4;

    /** For each contact: the normal's x and y, the least speed of parting, and the first member's share of a push. */
    private static final int TERMS = 4;

    private final Level level;
    private final NeighbourLists near;

    /** Two members for each contact. */
    private int[] contacts = new int[0];

    private double[] terms = new double[0];
    private int contactCount;

    Separation(Level level, NeighbourLists near) {
        this.level = level;
        this.near = near;
    }

    void solve(Agent[] agents) {
        if (contacts.length < near.pairsEnd) {
            contacts = Arrays.copyOf(contacts, near.pairs.length);
            terms = Arrays.copyOf(terms, near.pairs.length / 2 * TERMS);
        }
        contactCount = 0;
        for (int k = 0; k < near.pairsEnd; k += 2) {
            gather(agents, Math.min(near.pairs[k], near.pairs[k + 1]), Math.max(near.pairs[k], near.pairs[k + 1]));
        }
        for (int pass = 0; pass < PASSES; pass++) {
            for (int k = 0; k < contactCount; k++) {
                separate(agents[contacts[2 * k]], agents[contacts[2 * k + 1]], TERMS * k);
            }
        }
    }

    private void gather(Agent[] agents, int i, int j) {
        Agent first = agents[i];
        Agent second = agents[j];
        double dx = second.x - first.x;
        double dy = second.y - first.y;
        double both = first.radius + second.radius;
        double speeds = first.speed + second.speed;
        if (dx * dx + dy * dy >= (both + speeds) * (both + speeds) || speeds == 0) {
            return;
        }
        double distance = Agent.length(dx, dy);
        double depth = both - distance;
        if (distance < first.distanceAtOverlap(second, 0.25)) {
            // A heap must spread out, even if its members are on one point or in one line.
            first.isHeaped = true;
            second.isHeaped = true;
            double spread = distance == 0 ? 1 : distance;
            dx += spread * (Scatter.of(first.number, second.number) - 0.5);
            dy += spread * (Scatter.of(second.number, first.number) - 0.5 + 1e-9);
            distance = Agent.length(dx, dy);
        }
        contacts[2 * contactCount] = i;
        contacts[2 * contactCount + 1] = j;
        int at = TERMS * contactCount++;
        double inverse = 1 / distance;
        terms[at] = dx * inverse;
        terms[at + 1] = dy * inverse;
        terms[at + 2] = depth > 0 ? STIFFNESS * depth : depth;
        terms[at + 3] = shareOfFirst(first, second);
    }

    /** Who gives way to whom. */
    private static double shareOfFirst(Agent first, Agent second) {
        if (first.speed == 0 || second.speed == 0) {
            return first.speed == 0 ? 0 : 1;
        }
        if (first.isLiningUp() || second.isLiningUp()) {
            return first.lineUp <= second.lineUp ? 0 : 1;
        }
        double lead = first.progress.rightOfWay - second.progress.rightOfWay;
        if (lead == 0 && (first.progress.lastWalls | second.progress.lastWalls) != 0) {
            // A queue that pressed on its head would wedge it between the walls.
            lead = MovePlanner.follows(second, first) ? 1 : MovePlanner.follows(first, second) ? -1 : 0;
        }
        double firstMass = lead > 0 ? first.mass * (1 + PRECEDENCE * (lead < 1 ? lead : 1)) : first.mass;
        double secondMass = lead < 0 ? second.mass * (1 - PRECEDENCE * (lead > -1 ? lead : -1)) : second.mass;
        return secondMass / (firstMass + secondMass);
    }

    private void separate(Agent first, Agent second, int at) {
        double normalX = terms[at];
        double normalY = terms[at + 1];
        double lack = terms[at + 2] - (second.moveX - first.moveX) * normalX - (second.moveY - first.moveY) * normalY;
        if (lack > 0) {
            double firstPart = terms[at + 3] * lack;
            first.push(level, -firstPart * normalX, -firstPart * normalY);
            second.push(level, (lack - firstPart) * normalX, (lack - firstPart) * normalY);
        }
    }
}
