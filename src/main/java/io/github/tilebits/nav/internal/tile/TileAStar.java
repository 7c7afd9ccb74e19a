package io.github.tilebits.nav.internal.tile;

import static io.github.tilebits.nav.internal.tile.Steps.MAX_SUM;
import static io.github.tilebits.nav.internal.tile.Steps.STRAIGHT;
import static io.github.tilebits.nav.internal.tile.Steps.UNREACHED;

import io.github.tilebits.internal.util.IntTable;
import java.util.Arrays;
import java.util.Objects;

/**
 * A* (Hart, Nilsson and Raphael, 1968) forwards over a {@link TileGraph}, a tile at a time. It keeps no parents: the
 * way back is read from the distances. All distances that are too large count as one, so it still finds what can be
 * reached.
 */
class TileAStar {
    /** By tile, in {@link Steps} units. */
    final int[] distances;

    /** The tiles whose distances are final, in the order in which they became so. */
    final IntTable settled = new IntTable(1);

    final Estimate estimate;
    final TileGraph graph;
    final TileFrame frame;

    private final DialQueue queue = new DialQueue();

    TileAStar(TileGraph graph) {
        this.graph = graph;
        frame = graph.frame;
        estimate = new Estimate(graph);
        distances = new int[frame.arrayLength()];
        Arrays.fill(distances, UNREACHED);
    }

    /**
     * Forgets the last search, at a cost that follows its size.
     *
     * @param settlesEveryTile false if the next search may skip tiles that are not goals
     */
    void reset(boolean settlesEveryTile) {
        queue.clear(distances);
        for (int i = 0; i < settled.size(); i++) {
            distances[settled.get(i)] = UNREACHED;
        }
        settled.clear();
    }

    /** Call it after the estimate has been aimed. */
    void offer(int tile, int distance) {
        offer(frame.column(tile), frame.row(tile), distance);
    }

    /** Returns whether the distance was an improvement. */
    boolean offer(int column, int row, int distance) {
        int tile = frame.at(column, row);
        if (distance >= distances[tile]) {
            return false;
        }
        distances[tile] = distance;
        queue.add(tile, distance, distance + estimate.from(column, row));
        return true;
    }

    /** The next tile whose distance is final, or {@link TileFrame#NONE}. To go on from it, {@link #expand} it. */
    int settleNext() {
        while (!queue.isEmpty()) {
            int tile = queue.take();
            if (distances[tile] == queue.takenDistance) {
                settled.add(tile);
                return tile;
            }
        }
        return TileFrame.NONE;
    }

    /** No tile that is still to come has a smaller sum of distance and estimate. */
    long lastKey() {
        return queue.cursor;
    }

    void expand(int tile) {
        int distance = distances[tile];
        int row = frame.row(tile);
        int column = tile - frame.at(0, row);
        for (int steps = improvingSteps(tile); steps != 0; steps &= steps - 1) {
            int step = Integer.numberOfTrailingZeros(steps);
            int next = tile + graph.offset(step);
            int offered = Math.min(distance + graph.steps.length(step) * graph.costOf(next), MAX_SUM + 1);
            distances[next] = offered;
            queue.add(next, offered, offered + estimate.from(column + Steps.x(step), row + Steps.y(step)));
        }
        for (TileLinks.Link link = graph.links.leaving(tile); link != null; link = link.nextLeaving) {
            if (graph.isOpen(link.to)) {
                offer(link.to, Math.min(Steps.add(distance, link.units), MAX_SUM + 1));
            }
        }
    }

    /** A bit for each step from a tile that lowers a distance. */
    final int improvingSteps(int tile) {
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

    /** Writes the way to a settled tile. It throws if that costs too much to hold. */
    void trace(int end, TilePath out) {
        requireWithinLimit(end);
        out.clear();
        int tile = end;
        int step = 0;
        while (distances[tile] > 0) {
            step = stepBack(tile, Math.max(0, step));
            out.addBefore(tile, distances[tile], step < 0);
            tile = step < 0 ? linkBack(tile) : tile + graph.offset(step);
        }
        out.addBefore(tile, 0, false);
    }

    void requireWithinLimit(int tile) {
        if (distances[tile] > MAX_SUM) {
            throw graph.tooDear("to", tile);
        }
    }

    /** -1 if the tile was reached by a link. The preferred step wins ties, which saves bends. */
    private int stepBack(int tile, int preferred) {
        for (int i = 0; i < Steps.COUNT; i++) {
            int step = preferred ^ i;
            int before = distances[tile] - graph.steps.length(step) * graph.costOf(tile);
            if ((graph.stepsFrom(tile) >> step & 1) != 0 && distances[tile + graph.offset(step)] == before) {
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
