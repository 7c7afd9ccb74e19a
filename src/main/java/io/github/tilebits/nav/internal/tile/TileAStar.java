package io.github.tilebits.nav.internal.tile;

import static io.github.tilebits.nav.internal.tile.Steps.MAX_SUM;
import static io.github.tilebits.nav.internal.tile.Steps.STRAIGHT;
import static io.github.tilebits.nav.internal.tile.Steps.UNREACHED;

import io.github.tilebits.internal.util.IntTable;
import java.util.Objects;

/**
 * A* (Hart, Nilsson and Raphael, 1968) forwards over a {@link TileGraph}, a tile at a time. It keeps no parents: the
 * way back is read from the distances. All distances that are too large count as one, so it still finds what can be
 * reached.
 *
 * <p>When landmarks guide it, it takes tiles a batch at a time, which is much quicker than in exact order. So a tile
 * may come up again with a smaller distance, and is final only once {@link #lastKey} has passed it.
 */
class TileAStar {
    /** By tile, in {@link Steps} units. */
    final int[] distances;

    /** The tiles that have a distance and have left the queue or passed it by, in that order. */
    final IntTable settled = new IntTable(1);

    final Estimate estimate;
    final TileLandmarks landmarks;
    final TileGraph graph;
    final TileFrame frame;

    /** Whether it may skip tiles that are not goals. */
    boolean maySkipTiles;

    private final BucketQueue queue;
    private boolean isGuided;

    TileAStar(TileGraph graph) {
        this.graph = graph;
        frame = graph.frame;
        estimate = new Estimate(graph);
        queue = new BucketQueue(frame);
        distances = queue.distances;
        landmarks = new TileLandmarks(graph, queue);
    }

    /**
     * Forgets the last search, at a cost that follows its size, and aims at a box.
     *
     * @param guideFrom {@link TileFrame#NONE}, or a start. If the landmarks know better there, they guide the search
     */
    final void reset(TileBox goals, int guideFrom) {
        estimate.aimAt(goals);
        isGuided = guideFrom != TileFrame.NONE
                && landmarks.aimAt(goals)
                && landmarks.boundFrom(guideFrom) > estimate.from(frame.column(guideFrom), frame.row(guideFrom));
        queue.clear(!isGuided);
        while (settled.size() > 0) {
            distances[settled.removeLast()] = UNREACHED;
        }
    }

    /** Returns whether the distance was an improvement. */
    final boolean offer(int tile, int distance) {
        if (distance >= distances[tile]) {
            return false;
        }
        put(tile, frame.column(tile), frame.row(tile), distance);
        return true;
    }

    /** The next tile whose distance is final, or {@link TileFrame#NONE}. To go on from it, {@link #expand} it. */
    final int settleNext() {
        while (queue.takenCount == 0) {
            if (!queue.takeBefore(Long.MAX_VALUE)) {
                return TileFrame.NONE;
            }
        }
        int tile = queue.taken[--queue.takenCount];
        settled.add(tile);
        return tile;
    }

    /** No tile that is still to come has a smaller sum of distance and estimate. */
    final long lastKey() {
        return queue.lowerBound();
    }

    void expand(int tile) {
        int distance = distances[tile];
        int row = frame.row(tile);
        int column = tile - frame.at(0, row);
        for (int steps = improvingSteps(tile); steps != 0; steps &= steps - 1) {
            int step = Integer.numberOfTrailingZeros(steps);
            int next = tile + graph.offset(step);
            int offered = Math.min(distance + graph.stepCost(step, next), MAX_SUM + 1);
            put(next, column + Steps.x(step), row + Steps.y(step), offered);
        }
        for (TileLinks.Link link = graph.links.leaving(tile); link != null; link = link.nextLeaving) {
            if (graph.isOpen(link.to)) {
                offer(link.to, Steps.add(distance, link.units));
            }
        }
    }

    private void put(int tile, int column, int row, int distance) {
        queue.put(tile, distance, distance + (isGuided ? landmarks.boundFrom(tile) : estimate.from(column, row)));
    }

    /** A bit for each step from a tile that lowers a distance. */
    private int improvingSteps(int tile) {
        int distance = distances[tile];
        int width = frame.width;
        int diagonal = graph.steps.diagonalLength;
        // Which neighbours improve cannot be predicted, so they are found without a branch.
        int improved = improves(tile + 1, distance, STRAIGHT)
                | improves(tile + width, distance, STRAIGHT) << 1
                | improves(tile - 1, distance, STRAIGHT) << 2
                | improves(tile - width, distance, STRAIGHT) << 3
                | improves(tile + width + 1, distance, diagonal) << 4
                | improves(tile + width - 1, distance, diagonal) << 5
                | improves(tile - width - 1, distance, diagonal) << 6
                | improves(tile - width + 1, distance, diagonal) << 7;
        return improved & graph.stepsFrom(tile);
    }

    /** Writes the way to a settled tile into an empty path. It throws if that costs too much to hold. */
    final void trace(int end, TilePath out) {
        int tile = end;
        int step = 0;
        for (int distance = graph.requireAffordable("to", end, distances[end]); distance > 0; ) {
            step = stepBack(tile, distance, Math.max(0, step));
            out.addBefore(tile, distance, step < 0);
            int before = step < 0 ? linkBack(tile) : tile + graph.offset(step);
            distance = step < 0 ? distances[before] : distance - graph.stepCost(step, tile);
            tile = before;
        }
        out.addBefore(tile, 0, false);
    }

    /** -1 if the tile was reached by a link. The preferred step wins ties, which saves bends. */
    int stepBack(int tile, int distance, int preferred) {
        for (int i = 0; i < Steps.COUNT; i++) {
            int step = preferred ^ i;
            int before = distance - graph.stepCost(step, tile);
            if (graph.hasStep(tile, step) && distances[tile + graph.offset(step)] == before) {
                return step;
            }
        }
        return -1;
    }

    private int linkBack(int tile) {
        TileLinks.Link link = graph.links.entering(tile);
        while (distances[Objects.requireNonNull(link).from] != distances[tile] - link.units) {
            link = link.nextEntering;
        }
        return link.from;
    }

    /** A tile that has not been read has no distance, so it improves whatever it costs. */
    private int improves(int tile, int distance, int length) {
        return (distance + length * graph.costIfRead(tile) - distances[tile]) >>> 31;
    }
}
