package io.github.tilebits.nav.internal.tile;

import static io.github.tilebits.nav.internal.tile.Steps.MAX_SUM;
import static io.github.tilebits.nav.internal.tile.Steps.UNREACHED;

import io.github.tilebits.internal.util.IntTable;
import io.github.tilebits.internal.util.Ints;
import java.util.Arrays;

/**
 * Dijkstra's algorithm backwards from the goals, on a {@link BucketQueue}. It pauses as soon as the distance that was
 * asked for is final, and goes on from there for the next.
 *
 * <p>There are two invariants. Each distance is that of a real way to a goal, or more. And each tile with a distance
 * either waits in the queue, or has offered it to all tiles that can step there.
 *
 * <p>Until the first repair, a search without costs relaxes the second, as canonical Dijkstra does (Sturtevant and
 * Rabin, 2016). A tile that got its distance by a straight step offers it only straight on, if its other neighbours get
 * as good an offer from the tiles behind and beside it. Such a run of tiles needs no queue.
 */
class FieldSearch {
    /** Distances are reset in pages of 64 tiles. */
    static final int PAGE_BITS = 6;

    /** Longer runs save little more, and waste more when a nearer way overtakes them. */
    private static final int RUN_TILES = 8;

    /** A run on hexagons is dearer to begin. */
    static final int HEXAGON_RUN_TILES = 24;

    /** No run may pass the largest sum, where the tiles beside it would stop. */
    static final int LAST_RUN_START = MAX_SUM - HEXAGON_RUN_TILES * Steps.DIAGONAL;

    /** In the queue, the bits above a tile's number are 0, or 1 more than a step that led to it and may begin a run. */
    static final int TILE_BITS = 29;

    private static final int TILE_MASK = (1 << TILE_BITS) - 1;

    final TileGraph graph;

    /** By tile, in {@link Steps} units. Only those that {@link #settle} has returned, and smaller ones, are final. */
    final int[] distances;

    /** The pages of the tiles that have a distance and are not in the queue. */
    final IntTable usedPages = new IntTable(1);

    /** Whether a way may have been given up as too dear. */
    boolean hasOverflowed;

    final BucketQueue queue = new BucketQueue();
    boolean makesRuns;

    private final boolean[] isPageUsed;
    private int chunksAfterSweep;

    FieldSearch(TileGraph graph) {
        this.graph = graph;
        distances = new int[graph.frame.arrayLength()];
        Arrays.fill(distances, UNREACHED);
        isPageUsed = new boolean[(distances.length >> PAGE_BITS) + 1];
    }

    /** Forgets all distances, at a cost that follows how many there were. */
    void reset() {
        // A search that an exception has cut short leaves tiles that were taken and not yet expanded.
        forgetTaken();
        queue.takeAll();
        forgetTaken();
        while (usedPages.size() > 0) {
            int page = usedPages.removeLast();
            isPageUsed[page] = false;
            Arrays.fill(distances, page << PAGE_BITS, pageEnd(page), UNREACHED);
        }
        hasOverflowed = false;
        chunksAfterSweep = 0;
        makesRuns = graph.isUniform;
    }

    /** Queues the recent tiles of runs again. They left their sides to other tiles, which a repair could remove. */
    void prepareForRepair() {
        if (makesRuns && queue.chunkCount() > 0) {
            int nearest = queue.lowerBound() - Steps.DIAGONAL;
            for (int i = 0; i < usedPages.size(); i++) {
                int end = pageEnd(usedPages.get(i));
                for (int tile = usedPages.get(i) << PAGE_BITS; tile < end; tile++) {
                    if (distances[tile] != UNREACHED && distances[tile] >= nearest) {
                        queue.add(tile, distances[tile]);
                    }
                }
            }
        }
        makesRuns = false;
    }

    int pageEnd(int page) {
        return Math.min(distances.length, (page + 1) << PAGE_BITS);
    }

    void offer(int tile, int distance) {
        if (distance < distances[tile]) {
            distances[tile] = distance;
            queue.add(tile, distance);
        }
    }

    /** A tile's final distance if that is less than a bound, and otherwise any that is not. */
    int settle(int tile, int bound) {
        while (queue.mayImprove(Math.min(distances[tile], bound))) {
            expandNearestBefore(Math.min(distances[tile], bound));
        }
        return distances[tile];
    }

    /** Makes sure that all tiles nearer than a bound have left the queue. */
    void expandUpTo(int bound) {
        while (queue.mayImprove(bound + Steps.STRAIGHT)) {
            expandNearestBefore(bound + Steps.STRAIGHT);
        }
    }

    /** Repairs leave outdated entries in a part of the queue that the search may never get to. */
    void sweepQueue() {
        if (queue.chunkCount() < 2 * chunksAfterSweep + 16) {
            return;
        }
        queue.takeAll();
        IntTable taken = queue.taken;
        for (int i = 0; i < taken.size(); i++) {
            int tile = taken.get(i, 0) & TILE_MASK;
            boolean isCurrent = distances[tile] == taken.get(i, 1);
            // The distance is put back below. Until then, its absence marks any second entry as outdated.
            distances[tile] = isCurrent ? UNREACHED : distances[tile];
            taken.set(i, 1, isCurrent ? taken.get(i, 1) : UNREACHED);
        }
        for (int i = 0; i < taken.size(); i++) {
            offer(taken.get(i, 0) & TILE_MASK, taken.get(i, 1));
        }
        chunksAfterSweep = queue.chunkCount();
    }

    private void forgetTaken() {
        for (int i = 0; i < queue.taken.size(); i++) {
            distances[queue.taken.get(i) & TILE_MASK] = UNREACHED;
        }
    }

    /** After a repair the next entries may be far off, and a bad cost there is none of this query's business. */
    private void expandNearestBefore(int bound) {
        queue.takeNearestBefore(bound);
        int[] taken = queue.taken.values();
        for (int i = 0, end = 2 * queue.taken.size(); i < end; i += 2) {
            int tile = taken[i] & TILE_MASK;
            int distance = taken[i + 1];
            if (distances[tile] != distance) {
                continue;
            }
            markUsed(tile);
            int step = (taken[i] >>> TILE_BITS) - 1;
            if (distance > MAX_SUM) {
                hasOverflowed = true;
            } else if (makesRuns && step >= 0 && distance <= LAST_RUN_START && canRunThrough(tile, step)) {
                run(tile, distance, step);
            } else {
                offerBySteps(tile, distance);
                offerByLinks(tile, distance);
            }
        }
    }

    final void markUsed(int tile) {
        if (!isPageUsed[tile >> PAGE_BITS]) {
            isPageUsed[tile >> PAGE_BITS] = true;
            usedPages.add(tile >> PAGE_BITS);
        }
    }

    boolean canRunThrough(int tile, int step) {
        return Steps.hasNoForcedNeighbour(graph.stepsFrom(tile), step) && graph.links.entering(tile) == null;
    }

    void run(int from, int fromDistance, int step) {
        int offset = graph.offset(step);
        int tile = from + offset;
        int distance = fromDistance + Steps.STRAIGHT;
        for (int length = 1; distance < distances[tile]; length++) {
            distances[tile] = distance;
            if (length == RUN_TILES || !canRunThrough(tile, step)) {
                queue.addAhead(tile | (step + 1) << TILE_BITS, distance);
                return;
            }
            markUsed(tile);
            tile += offset;
            distance += Steps.STRAIGHT;
        }
    }

    void offerBySteps(int tile, int distance) {
        int cost = graph.costOf(tile);
        int straight = distance + Steps.STRAIGHT * cost;
        int diagonal = distance + graph.steps.diagonalLength * cost;
        for (int steps = improvingSteps(tile, straight, diagonal); steps != 0; steps &= steps - 1) {
            int step = Integer.numberOfTrailingZeros(steps);
            int neighbour = tile + graph.offset(step);
            int isStraight = Ints.isLess(step, Steps.FIRST_DIAGONAL);
            int offered = Ints.select(isStraight, straight, diagonal);
            distances[neighbour] = offered;
            queue.addAhead(neighbour | ((step + 1) & isStraight) << TILE_BITS, offered);
        }
    }

    /** A bit for each step from a tile to one whose distance is above what such a step offers. */
    final int improvingSteps(int tile, int straight, int diagonal) {
        int above = tile - graph.frame.width;
        int below = tile + graph.frame.width;
        // Which neighbours improve cannot be predicted, so they are found without a branch.
        int improved = improves(tile + 1, straight)
                | improves(below, straight) << 1
                | improves(tile - 1, straight) << 2
                | improves(above, straight) << 3
                | improves(below + 1, diagonal) << 4
                | improves(below - 1, diagonal) << 5
                | improves(above - 1, diagonal) << 6
                | improves(above + 1, diagonal) << 7;
        return improved & graph.stepsFrom(tile);
    }

    private void offerByLinks(int tile, int distance) {
        for (TileLinks.Link link = graph.links.entering(tile); link != null; link = link.nextEntering) {
            int from = link.from;
            if (graph.isOpen(from)) {
                offer(from, Steps.add(distance, link.units));
            }
        }
    }

    private int improves(int tile, int distance) {
        return (int) (((long) distance - distances[tile]) >>> 63);
    }
}
