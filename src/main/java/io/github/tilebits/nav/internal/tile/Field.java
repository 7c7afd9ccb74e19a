package io.github.tilebits.nav.internal.tile;

import static io.github.tilebits.nav.internal.tile.StepUnits.MAX_SUM;
import static io.github.tilebits.nav.internal.tile.StepUnits.UNREACHED;

import io.github.tilebits.internal.util.IntTable;

/**
 * Goals, and every tile's distance to them, kept true through changes as in Ramalingam and Reps (1996). A change first
 * takes the distance from each tile that has no step left to bear it out, and from those that relied on these. They
 * then get the best that their neighbours offer, and the {@link FieldSearch} goes on from there when it is asked to.
 */
public final class Field {
    /** After this many changes of goals with no query, starting anew is likely to be cheaper. */
    private static final int MAX_CHANGED_GOALS = 1024;

    /**
     * Taking a tile's distance away costs many times as much as finding it, so a wide repair gives way to a new search.
     */
    private static final int DROPS_PER_PAGE = 1;

    private static final int FREE_DROPS = 256;

    /** A tile that the search for an overflow has passed. No sum is this small. */
    private static final int VISITED = Integer.MIN_VALUE;

    public final TileGraph graph;
    final FieldSearch search;

    /** Rises whenever an answer may have changed. */
    long version;

    final FieldGoals goals;

    private final int[] distances;
    private final TileLinks links;

    /** The tiles whose own goal or steps have changed, and then also those that have lost their distance. */
    private final IntTable affected = new IntTable(1);

    private final IntTable doubted = new IntTable(1);
    private boolean mustRestart;

    public Field(TileGraph graph) {
        this.graph = graph;
        goals = new FieldGoals(graph);
        search = new FieldSearch(graph);
        distances = search.distances;
        links = graph.links;
    }

    /** Adds a goal, or changes its own distance. */
    public void setGoal(int tile, int distance) {
        graph.refuseCallFromCost();
        if (goals.given.get(tile, UNREACHED) != distance) {
            goals.given.put(tile, distance);
            noteGoalChanged(tile);
        }
    }

    public void removeGoal(int tile) {
        graph.refuseCallFromCost();
        if (goals.given.remove(tile)) {
            mustRestart |= goals.given.size() == 0;
            noteGoalChanged(tile);
        }
    }

    public void clearGoals() {
        graph.refuseCallFromCost();
        goals.given.clear();
        mustRestart = true;
    }

    /** Call it before each query. */
    public void catchUp() {
        graph.refresh();
        if (mustRestart || graph.hasFailed) {
            restart();
        } else if (affected.size() > 0 || graph.changed.size() > 0 || goals.mayHaveMoved()) {
            repair();
        }
    }

    /** In {@link StepUnits}, also for {@link TileFrame#NONE}. It throws if the distance is too large to hold. */
    public int distance(int tile) {
        if (!graph.isOpen(tile)) {
            return UNREACHED;
        }
        int distance = search.settle(tile, UNREACHED);
        if (distance > MAX_SUM && (distance != UNREACHED || (search.hasOverflowed && leadsToAnyDistance(tile)))) {
            throw StepUnits.tooLarge("from", graph.frame.tileX(tile), graph.frame.tileY(tile));
        }
        return distance;
    }

    /** A bit for each step that begins a cheapest way from a tile with a {@link #distance}. */
    int bestSteps(int tile) {
        int best = 0;
        for (int steps = TileGraph.steps(graph.node(tile)); steps != 0; steps &= steps - 1) {
            int step = Integer.numberOfTrailingZeros(steps);
            best |= byStep(tile, step) == distances[tile] ? 1 << step : 0;
        }
        return best;
    }

    /**
     * Where a cheapest way leads first from a tile at which it does not end. Straight steps win ties, and links lose.
     */
    int next(int tile) {
        for (int steps = TileGraph.steps(graph.node(tile)); steps != 0; steps &= steps - 1) {
            int step = Integer.numberOfTrailingZeros(steps);
            if (byStep(tile, step) == distances[tile]) {
                return tile + graph.offset(step);
            }
        }
        int link = links.first(tile, TileLinks.FROM);
        while (byLink(link) != distances[tile]) {
            link = links.next(link, TileLinks.FROM);
        }
        return links.tile(link, TileLinks.TO);
    }

    private void noteGoalChanged(int tile) {
        mustRestart |= affected.size() >= MAX_CHANGED_GOALS;
        if (!mustRestart) {
            affected.add(tile);
        }
    }

    private void restart() {
        version++;
        search.reset();
        affected.clear();
        doubted.clear();
        mustRestart = false;
        graph.hasFailed = false;
        goals.listAll(affected);
        for (int i = 0; i < affected.size(); i++) {
            if (graph.isOpen(affected.get(i))) {
                search.offer(affected.get(i), goals.ownDistance(affected.get(i)));
            }
        }
        affected.clear();
    }

    private void repair() {
        version++;
        search.prepareForRepair();
        for (int i = 0; i < graph.changed.size(); i++) {
            // A step that is new or gone has changed the nodes at both its ends, but a cost only the node that has it.
            int tile = graph.changed.get(i);
            affected.add(tile);
            if (TileGraph.cost(graph.node(tile)) != graph.changed.get(i, 1)) {
                addPredecessors(tile, Integer.MIN_VALUE, UNREACHED, affected);
            }
        }
        goals.update(affected);
        int limit = affected.size() + FREE_DROPS + DROPS_PER_PAGE * search.usedPages.size();
        for (int i = 0, count = affected.size(); i < count; i++) {
            doubted.add(affected.get(i));
            dropUnsupported(limit);
        }
        if (affected.size() > limit) {
            restart();
            return;
        }
        while (affected.size() > 0) {
            int tile = affected.removeLast();
            search.offer(tile, bestOffer(tile));
        }
        search.sweepQueue();
    }

    private void dropUnsupported(int limit) {
        while (doubted.size() > 0 && affected.size() <= limit) {
            int tile = doubted.removeLast();
            int distance = distances[tile];
            if (distance != UNREACHED && bestOffer(tile) > distance) {
                distances[tile] = UNREACHED;
                affected.add(tile);
                addPredecessors(tile, distance, UNREACHED - 1, doubted);
            }
        }
    }

    /** Lists the tiles that can step to one, if their distances are above one bound and at most another. */
    private void addPredecessors(int tile, int above, int atMost, IntTable out) {
        for (int steps = TileGraph.steps(graph.node(tile)); steps != 0; steps &= steps - 1) {
            addIfBetween(tile + graph.offset(Integer.numberOfTrailingZeros(steps)), above, atMost, out);
        }
        for (int link = links.first(tile, TileLinks.TO);
                link != TileLinks.NONE;
                link = links.next(link, TileLinks.TO)) {
            addIfBetween(links.tile(link, TileLinks.FROM), above, atMost, out);
        }
    }

    private void addIfBetween(int tile, int above, int atMost, IntTable out) {
        if (distances[tile] > above && distances[tile] <= atMost) {
            out.add(tile);
        }
    }

    /** The least distance that a tile's goal, steps and links give it. */
    private int bestOffer(int tile) {
        int node = graph.node(tile);
        if (node == 0) {
            return UNREACHED;
        }
        int best = goals.ownDistance(tile);
        for (int steps = TileGraph.steps(node); steps != 0; steps &= steps - 1) {
            best = Math.min(best, byStep(tile, Integer.numberOfTrailingZeros(steps)));
        }
        for (int link = links.first(tile, TileLinks.FROM);
                link != TileLinks.NONE;
                link = links.next(link, TileLinks.FROM)) {
            best = Math.min(best, byLink(link));
        }
        return best;
    }

    private int byStep(int tile, int step) {
        int to = tile + graph.offset(step);
        return distances[to] > MAX_SUM
                ? UNREACHED
                : distances[to] + TileGraph.length(step) * TileGraph.cost(graph.node(to));
    }

    private int byLink(int link) {
        int distance = distances[links.tile(link, TileLinks.TO)];
        return distance > MAX_SUM ? UNREACHED : StepUnits.add(distance, links.units(link));
    }

    /** Tells a tile that is cut off from one whose way was given up as too dear. The search must have ended. */
    private boolean leadsToAnyDistance(int start) {
        IntTable flood = doubted;
        boolean found = visit(start, flood);
        try {
            for (int i = 0; i < flood.size() && !found; i++) {
                int tile = flood.get(i);
                for (int steps = TileGraph.steps(graph.node(tile)); steps != 0; steps &= steps - 1) {
                    found |= visit(tile + graph.offset(Integer.numberOfTrailingZeros(steps)), flood);
                }
                for (int link = links.first(tile, TileLinks.FROM);
                        link != TileLinks.NONE;
                        link = links.next(link, TileLinks.FROM)) {
                    int to = links.tile(link, TileLinks.TO);
                    found |= graph.isOpen(to) && visit(to, flood);
                }
            }
        } finally {
            while (flood.size() > 0) {
                distances[flood.removeLast()] = UNREACHED;
            }
        }
        return found;
    }

    private boolean visit(int tile, IntTable flood) {
        if (distances[tile] == UNREACHED) {
            distances[tile] = VISITED;
            flood.add(tile);
        }
        return distances[tile] != VISITED;
    }
}
