package io.github.tilebits.collide;

/** Fits one member's move among neighbours that stay where they are. */
final strictfp class Clearance {
    private static final int SLIDES = 2;

    private Clearance() {}

    /**
     * Slides the move along the neighbours in its way, and then shortens it, until nowhere on its way does it overlap
     * one by more than a share of their width, or more than it does already.
     */
    static void fit(Agent[] agents, NeighbourLists near, int i, double overlap) {
        Agent agent = agents[i];
        boolean changed = true;
        for (int pass = 0; changed && pass <= SLIDES; pass++) {
            changed = false;
            double length = Agent.length(agent.moveX, agent.moveY);
            for (int k = near.start[i]; k < near.start[i + 1]; k++) {
                changed |= fit(agent, agents[near.list[k]], overlap, length, pass < SLIDES);
            }
        }
    }

    private static boolean fit(Agent agent, Agent other, double overlap, double length, boolean slide) {
        double dx = other.x - agent.x;
        double dy = other.y - agent.y;
        double least = agent.distanceAtOverlap(other, overlap);
        double squared = dx * dx + dy * dy;
        if (squared >= (least + length) * (least + length)) {
            return false;
        }
        // The approach and the room are both multiplied by the distance.
        double approach = agent.moveX * dx + agent.moveY * dy;
        double room = squared > least * least ? squared - least * Math.sqrt(squared) : 0;
        if (approach <= room + 1e-9 * squared) {
            return false;
        }
        if (slide) {
            double excess = (approach - room) / squared;
            agent.moveX -= excess * dx;
            agent.moveY -= excess * dy;
            agent.stopAtWalls();
        } else {
            double share = room / approach;
            agent.moveX *= share;
            agent.moveY *= share;
        }
        return true;
    }
}
