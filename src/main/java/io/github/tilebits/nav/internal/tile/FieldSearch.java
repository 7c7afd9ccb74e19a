package io.github.tilebits.nav.internal.tile;

import static io.github.tilebits.nav.internal.tile.BucketQueue.TILE_BITS;
import static io.github.tilebits.nav.internal.tile.Steps.MAX_SUM;
import static io.github.tilebits.nav.internal.tile.Steps.UNREACHED;

import io.github.tilebits.internal.util.IntTable;
import io.github.tilebits.internal.util.Ints;
import java.util.Arrays;

/**
 * Dijkstra's algorithm backwards from the goals. It pauses as soon as the distance that was asked for is final, and
 * goes on from there for the next.
 *
 * <p>There are two invariants. Each distance is that of a real way to a goal, or more. And each tile with a distance
 * either waits in the queue, or has offered it to all tiles that can step there.
 *
 * <p>Until the first repair, a search without costs relaxes the second by its {@link RunRules}. A run of tiles needs no
 * queue. There, the bits above a tile's number are 0, or 1 more than a step that led to it and may begin a run.
 */
final class FieldSearch {
    /** Distances are reset in pages of 64 tiles. */
    static final int PAGE_BITS = 6;

    /** By tile, in {@link Steps} units. Only those that {@link #settle} has returned, and smaller ones, are final. */
    final int[] distances;

    /** The pages of the tiles that have a distance and are not in the queue. */
    final IntTable usedPages = new IntTable(1);

    final BucketQueue queue;

    /** Whether it has come to the largest sum. Distances past that tell only that there is a way. */
    boolean hasOverflowed;

    private final TileGraph graph;
    private final RunRules runs;

    /** Longer runs save little more, and waste more when a nearer way overtakes them. */
    private final int longestRun;

    private final boolean[] isPageUsed;
    private boolean makesRuns;

    FieldSearch(TileGraph graph) {
        this.graph = graph;
        runs = new RunRules(graph.steps);
        longestRun = graph.steps.isHexagonal() ? 24 : 8;
        queue = new BucketQueue(graph.frame);
        distances = queue.distances;
        isPageUsed = new boolean[(distances.length >> PAGE_BITS) + 1];
    }

    /** Forgets all distances, at a cost that follows how many there were. */
    void reset() {
        queue.clear(false);
        while (usedPages.size() > 0) {
            int page = usedPages.removeLast();
            isPageUsed[page] = false;
            Arrays.fill(distances, page << PAGE_BITS, pageEnd(page), UNREACHED);
        }
        hasOverflowed = false;
        makesRuns = !graph.hasCosts && (graph.steps.hasDiagonals || graph.steps.isHexagonal());
    }

    /** Queues the recent tiles of runs again. They left their sides to other tiles, which a repair could remove. */
    void prepareForRepair() {
        long nearest = queue.lowerBound() - Steps.DIAGONAL;
        for (int i = 0; makesRuns && i < usedPages.size(); i++) {
            for (int tile = usedPages.get(i) << PAGE_BITS; tile < pageEnd(usedPages.get(i)); tile++) {
                if (distances[tile] != UNREACHED && distances[tile] >= nearest) {
                    put(tile, distances[tile], 0);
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
            put(tile, distance, 0);
        }
    }

    /** Returns a tile's final distance. */
    int settle(int tile) {
        while (queue.takeBefore(distances[tile])) {
            expandBatch();
        }
        return distances[tile];
    }

    /** Makes sure that all tiles nearer than a bound have left the queue. */
    void expandUpTo(int bound) {
        while (queue.takeBefore(bound + Steps.STRAIGHT)) {
            expandBatch();
        }
    }

    private void expandBatch() {
        hasOverflowed |= queue.lowerBound() >= MAX_SUM;
        for (int i = queue.takenCount - 1; i >= 0; i--) {
            int tile = queue.taken[i] & BucketQueue.TILE_MASK;
            markUsed(tile);
            expand(tile, Math.min(distances[tile], MAX_SUM + 1), (queue.taken[i] >>> TILE_BITS) - 1);
        }
    }

    private void expand(int tile, int distance, int arrival) {
        boolean mayRun = makesRuns && distance <= MAX_SUM;
        if (mayRun && arrival >= 0 && canRunThrough(tile, arrival)) {
            run(tile, distance, runs.onward[arrival]);
            return;
        }
        if (mayRun && graph.steps.isHexagonal()) {
            // Hexagons have more ties. A run that starts at once wins them, and so spares more tiles the queue.
            int offered = distance + Steps.STRAIGHT;
            for (int steps = improvingSteps(tile, offered, offered); steps != 0; steps &= steps - 1) {
                run(tile, distance, Integer.numberOfTrailingZeros(steps));
            }
        } else {
            offerBySteps(tile, distance);
        }
        for (TileLinks.Link link = graph.links.entering(tile); link != null; link = link.nextEntering) {
            if (graph.isOpen(link.from)) {
                offer(link.from, Steps.add(distance, link.units));
            }
        }
    }

    private void offerBySteps(int tile, int distance) {
        int cost = graph.costOf(tile);
        int straight = distance + Steps.STRAIGHT * cost;
        int diagonal = distance + graph.steps.diagonalLength * cost;
        for (int steps = improvingSteps(tile, straight, diagonal); steps != 0; steps &= steps - 1) {
            int step = Integer.numberOfTrailingZeros(steps);
            int isStraight = Ints.isLess(step, Steps.FIRST_DIAGONAL);
            put(tile + graph.offset(step), Ints.select(isStraight, straight, diagonal), (step + 1) & isStraight);
        }
    }

    private void run(int from, int fromDistance, int firstStep) {
        int step = firstStep;
        int offset = graph.offset(step);
        // These switch between two steps that take turns. A run ends before it would switch to none.
        int stepSwap = step ^ runs.onward[step];
        int offsetSwap = offset ^ graph.offset(runs.onward[step] % Steps.COUNT);
        int tile = from;
        int distance = fromDistance + Steps.STRAIGHT;
        for (int length = 1; Steps.has(graph.stepsFrom(tile), step) && distance < distances[tile + offset]; length++) {
            tile += offset;
            distances[tile] = distance;
            markUsed(tile);
            if (length == longestRun || !canRunThrough(tile, step)) {
                // The last step begins no run, and overflows to 0.
                put(tile, distance, step + 1);
                return;
            }
            step ^= stepSwap;
            offset ^= offsetSwap;
            distance += Steps.STRAIGHT;
        }
    }

    private boolean canRunThrough(int tile, int arrival) {
        return !Steps.has(runs.forced[graph.stepsFrom(tile)], arrival) && graph.links.entering(tile) == null;
    }

    private void put(int tile, int distance, int highBits) {
        queue.put(tile | highBits << TILE_BITS, distance, distance);
    }

    private void markUsed(int tile) {
        if (!isPageUsed[tile >> PAGE_BITS]) {
            isPageUsed[tile >> PAGE_BITS] = true;
            usedPages.add(tile >> PAGE_BITS);
        }
    }

    /** A bit for each step from a tile to one whose distance is above what such a step offers. */
    private int improvingSteps(int tile, int straight, int diagonal) {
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

    private int improves(int tile, int distance) {
        return (int) (((long) distance - distances[tile]) >>> 63);
    }
}
