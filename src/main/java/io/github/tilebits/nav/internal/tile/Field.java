package io.github.tilebits.nav.internal.tile;

import static io.github.tilebits.nav.internal.tile.Steps.MAX_SUM;
import static io.github.tilebits.nav.internal.tile.Steps.UNREACHED;

import io.github.tilebits.internal.util.IntTable;
import io.github.tilebits.internal.util.Require;
import io.github.tilebits.internal.util.Scalars;
import io.github.tilebits.nav.internal.Polyline;
import java.util.Objects;

/**
 * Goals, and every tile's distance to them, kept true through changes as in Ramalingam and Reps (1996). A change first
 * takes the distance from each tile that has no step left that gives it that distance, and from those that relied on
 * these. They then get the best that their neighbours offer, and the {@link FieldSearch} goes on from there when it is
 * asked to.
 */
public strictfp class Field {
    /** After this many changes of goals with no query, starting anew is likely to be cheaper. */
    private static final int MAX_CHANGED_GOALS = 1024;

    /**
     * Taking a tile's distance away costs many times as much as finding it. So a repair gives way to a new search after
     * this many, and one for each page of distances.
     */
    private static final int FREE_DROPS = 256;

    /** Repairs leave outdated entries in a part of the queue that the search may never get to. A restart drops them. */
    private static final int FREE_ENTRIES = 4096;

    private static final int ENTRIES_PER_PAGE_OR_GOAL = 8;

    public final TileGraph graph;
    final FieldSearch search;

    /** Rises whenever an answer may have changed. */
    long version;

    private final TileFrame frame;
    private final FieldGoals goals;
    private final NearestOpenTiles starts;
    private final Legs legs;
    private final int[] distances;

    /** The tiles whose own goal or steps have changed, and then also those that have lost their distance. */
    private final IntTable affected = new IntTable(1);

    /** The tiles whose distances may have relied on one of those. */
    private final IntTable toCheck = new IntTable(1);

    private boolean mustRestart = true;

    /** No goal's own distance is above this, which saves looking most tiles up. */
    private int highestGoal = Integer.MIN_VALUE;

    /** The last answer of {@link #nextOf}, since its y is asked for straight after its x. */
    private int lastNext;

    private int lastTile;
    private long lastVersion = -1;

    public Field(TileGraph graph) {
        this.graph = graph;
        goals = new FieldGoals(graph);
        search = new FieldSearch(graph);
        distances = search.distances;
        frame = graph.frame;
        legs = new Legs(graph);
        starts = new NearestOpenTiles(graph);
    }

    /** Adds a goal, or changes its own distance. */
    public void setGoal(int tile, int distance) {
        graph.refuseCallFromCost();
        if (goals.given.get(tile, UNREACHED) != distance) {
            goals.given.put(tile, distance);
            highestGoal = Math.max(highestGoal, distance);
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
            try {
                repair();
            } catch (RuntimeException badCost) {
                // A repair reads around edits, where the query may never come. A new search meets only what it must.
                restart();
            }
        }
    }

    /** In {@link Steps} units, also for {@link TileFrame#NONE}. It throws if the distance is too large to hold. */
    public int distance(int tile) {
        return graph.isOpen(tile) ? graph.requireAffordable("from", tile, search.settle(tile)) : UNREACHED;
    }

    /** Whether a unit stays on a tile that has a {@link #distance}. */
    boolean isEnd(int tile) {
        return distances[tile] <= highestGoal && goals.ownDistance(tile) == distances[tile];
    }

    public final int nextX(int tileX, int tileY) {
        int next = nextOf(tileX, tileY);
        return next == TileFrame.NONE ? tileX : frame.tileX(next);
    }

    public final int nextY(int tileX, int tileY) {
        int next = nextOf(tileX, tileY);
        return next == TileFrame.NONE ? tileY : frame.tileY(next);
    }

    /** Adds the way from a point to an empty line, which stays empty if there is none. */
    public final void writeRoute(double x, double y, Polyline line) {
        int tile = startAt(x, y);
        if (distance(tile) == UNREACHED) {
            return;
        }
        line.add(x, y);
        if (tile != frame.tileAt(x, y)) {
            line.markStartedInside();
        }
        if (line.startedInside() || isEnd(tile) || bestSteps(tile) == 0) {
            line.add(frame.centerXOf(tile), frame.centerYOf(tile));
        } else {
            legs.lineUpIfBlocked(tile, x, y, frame.centerXOf(next(tile)), frame.centerYOf(next(tile)), line);
        }
        while (!isEnd(tile)) {
            tile = next(tile);
            line.add(frame.centerXOf(tile), frame.centerYOf(tile));
        }
        int goal = goals.goalServedAt(tile);
        if (goal != tile) {
            line.markPartial(Scalars.length(
                    frame.centerXOf(goal) - frame.centerXOf(tile), frame.centerYOf(goal) - frame.centerYOf(tile)));
        }
    }

    /**
     * Catches up, and returns the tile of a point or, if the body does not fit there, the nearest one where it does. Of
     * several, it is the one with the cheapest way. It is {@link TileFrame#NONE} if the body fits nowhere.
     */
    final int startAt(double x, double y) {
        Require.pointInWorld(x, y);
        catchUp();
        int own = frame.tileAt(x, y);
        if (graph.isOpen(own)) {
            return own;
        }
        starts.findStarts(x, y);
        int best = TileFrame.NONE;
        for (int i = 0; i < starts.found.size(); i++) {
            int tile = starts.found.key(i);
            best = i == 0 || distance(tile) < distance(best) ? tile : best;
        }
        return best;
    }

    private int nextOf(int tileX, int tileY) {
        catchUp();
        int tile = frame.tile(tileX, tileY);
        if (tile != lastTile || version != lastVersion) {
            lastNext = distance(tile) == UNREACHED || isEnd(tile) ? TileFrame.NONE : next(tile);
            lastTile = tile;
            lastVersion = version;
        }
        return lastNext;
    }

    /** A bit for each step that begins a cheapest way from a tile with a {@link #distance}. */
    int bestSteps(int tile) {
        int best = 0;
        for (int steps = graph.stepsFrom(tile); steps != 0; steps &= steps - 1) {
            int step = Integer.numberOfTrailingZeros(steps);
            best |= byStep(tile, step) == distances[tile] ? 1 << step : 0;
        }
        return best;
    }

    /**
     * Where a cheapest way leads first from a tile at which it does not end. Straight steps win ties, and links lose.
     */
    private int next(int tile) {
        for (int steps = graph.stepsFrom(tile); steps != 0; steps &= steps - 1) {
            int step = Integer.numberOfTrailingZeros(steps);
            if (byStep(tile, step) == distances[tile]) {
                return tile + graph.offset(step);
            }
        }
        TileLinks.Link link = graph.links.leaving(tile);
        while (byLink(Objects.requireNonNull(link)) != distances[tile]) {
            link = link.nextLeaving;
        }
        return link.to;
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
        toCheck.clear();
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
        int mostQueued = FREE_ENTRIES + ENTRIES_PER_PAGE_OR_GOAL * (search.usedPages.size() + goals.given.size());
        if (search.hasOverflowed || search.queue.peakSize() > mostQueued) {
            restart();
            return;
        }
        version++;
        search.prepareForRepair();
        for (int i = 0; i < graph.changed.size(); i++) {
            // A step that is new or gone has changed the nodes at both its ends, but a cost only the node that has it.
            int tile = graph.changed.get(i);
            affected.add(tile);
            if (graph.costOf(tile) != graph.changed.get(i, 1)) {
                addPredecessors(tile, Integer.MIN_VALUE, UNREACHED, affected);
            }
        }
        goals.update(affected);
        int limit = affected.size() + FREE_DROPS + search.usedPages.size();
        for (int i = 0, count = affected.size(); i < count; i++) {
            toCheck.add(affected.get(i));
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
    }

    private void dropUnsupported(int limit) {
        while (toCheck.size() > 0 && affected.size() <= limit) {
            int tile = toCheck.removeLast();
            int distance = distances[tile];
            if (distance != UNREACHED && bestOffer(tile) > distance) {
                distances[tile] = UNREACHED;
                affected.add(tile);
                addPredecessors(tile, distance, UNREACHED - 1, toCheck);
            }
        }
    }

    /** Lists the tiles that can step to one, if their distances are above one bound and at most another. */
    private void addPredecessors(int tile, int above, int atMost, IntTable out) {
        IntTable before = graph.predecessors(tile);
        for (int i = 0; i < before.size(); i++) {
            if (distances[before.get(i)] > above && distances[before.get(i)] <= atMost) {
                out.add(before.get(i));
            }
        }
    }

    /** The least distance that a tile's goal, steps and links give it. */
    private int bestOffer(int tile) {
        if (!graph.isOpen(tile)) {
            return UNREACHED;
        }
        int best = goals.ownDistance(tile);
        for (int steps = graph.stepsFrom(tile); steps != 0; steps &= steps - 1) {
            best = Math.min(best, byStep(tile, Integer.numberOfTrailingZeros(steps)));
        }
        for (TileLinks.Link link = graph.links.leaving(tile); link != null; link = link.nextLeaving) {
            best = Math.min(best, byLink(link));
        }
        return best;
    }

    private int byStep(int tile, int step) {
        int to = tile + graph.offset(step);
        return distances[to] > MAX_SUM ? UNREACHED : distances[to] + graph.stepCost(step, to);
    }

    private int byLink(TileLinks.Link link) {
        int distance = distances[link.to];
        return distance > MAX_SUM ? UNREACHED : Steps.add(distance, link.units);
    }
}
