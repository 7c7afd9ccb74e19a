package io.github.tilebits.nav.internal.tile;

import io.github.tilebits.internal.util.IntTable;
import java.util.Arrays;

/**
 * Lower bounds for A* from each tile's distance to a few landmarks (Goldberg and Harrelson, 2005).
 *
 * <p>The distances serve both ways, because a step is weighed as half of each of its tiles. Over a whole way, that
 * differs from the real cost by half of the first tile and half of the last. The bounds hold as long as no two
 * neighbours' distances differ by more than the step between them, so an edit need only lower some.
 *
 * <p>Long searches earn the credit that measuring and repairing spend. So a navigator that is seldom asked, or whose
 * level changes too much, does without.
 */
final class TileLandmarks {
    private static final int COUNT = 8;
    private static final int MAX_TILES = 1 << 20;

    /** Distances count in so many {@link Steps} units, to fit a {@code char}. All that do not fit are {@link #FAR}. */
    private static final int UNIT = 7;

    private static final char FAR = Character.MAX_VALUE;
    private static final int HALF_STEP = Steps.STRAIGHT / 2 / UNIT;

    /** A landmark that edits have only blunted is replaced this much less eagerly than a missing one is added. */
    private static final int REPLACEMENT_PRICE = 8;

    private final TileGraph graph;
    private final int diagonalExtra;

    /** It is borrowed between searches. */
    private final BucketQueue queue;

    /** By landmark, the span of distances that the goals have, less what the last half step costs. */
    private final int[] nearestGoal = new int[COUNT];

    private final int[] farthestGoal = new int[COUNT];

    /** By tile, and then by landmark. */
    private char[] distances = {};

    /** How many were measured since all were dropped. They take turns in the {@link #COUNT} places. */
    private int measured;

    private int outdated;

    /** In tiles searched. */
    private long credit;

    TileLandmarks(TileGraph graph, BucketQueue queue) {
        this.queue = queue;
        this.graph = graph;
        diagonalExtra = (graph.steps.diagonalLength - Steps.STRAIGHT) / UNIT;
    }

    static boolean suits(TileGraph graph) {
        return graph.hasCosts && graph.links.all.isEmpty() && graph.frame.width * graph.frame.height <= MAX_TILES;
    }

    /** Call it after each {@link TileGraph#refresh}. */
    void followEdits() {
        measured = graph.hasFailed ? 0 : measured;
        graph.hasFailed = false;
        if (graph.changed.size() > 0) {
            outdated = COUNT;
            for (int landmark = 0; landmark < Math.min(measured, COUNT); landmark++) {
                spread(landmark, TileFrame.NONE);
                measured = credit < -graph.frame.arrayLength() ? 0 : measured;
            }
        }
    }

    /** Takes the credit for a search from a tile, and measures one landmark if that is due. */
    void earn(int tilesSearched, int start) {
        int tiles = graph.frame.arrayLength();
        int price = tiles / 4 * (measured <= COUNT ? 1 : REPLACEMENT_PRICE);
        credit = Math.min(credit + tilesSearched, price);
        if (credit < price || (measured > COUNT && outdated == 0)) {
            return;
        }
        if (measured == 0) {
            distances = distances.length == 0 ? new char[tiles * COUNT] : distances;
            Arrays.fill(distances, FAR);
        }
        int landmark = measured % COUNT;
        for (int at = landmark; at < distances.length; at += COUNT) {
            distances[at] = FAR;
        }
        // The first is only a place from which to find the far ends of the map, and its turn comes again.
        measured = measured == 2 * COUNT ? COUNT + 1 : measured + 1;
        outdated = Math.max(0, outdated - 1);
        spread(landmark, farthestFromAll(start));
        credit = 0;
    }

    /** At the tiles in a box that may be open. Returns whether there are any bounds. */
    boolean aimAt(TileBox box) {
        Arrays.fill(nearestGoal, FAR);
        Arrays.fill(farthestGoal, 0);
        for (int row = box.top; row <= box.bottom && measured > 0; row++) {
            for (int tile = graph.frame.at(box.left, row); tile <= graph.frame.at(box.right, row); tile++) {
                int half = HALF_STEP * graph.costIfRead(tile);
                for (int i = 0; i < COUNT && (half > 0 || !graph.isRead(tile)); i++) {
                    nearestGoal[i] = Math.min(nearestGoal[i], distances[tile * COUNT + i] + half);
                    farthestGoal[i] = Math.max(farthestGoal[i], distances[tile * COUNT + i] - half);
                }
            }
        }
        return measured > 0;
    }

    /** In {@link Steps} units, for a tile that has been read. */
    int boundFrom(int tile) {
        int outwards = 0;
        int inwards = 0;
        for (int i = 0; i < COUNT; i++) {
            int distance = distances[tile * COUNT + i];
            outwards = Math.max(outwards, nearestGoal[i] - distance);
            inwards = Math.max(inwards, distance - farthestGoal[i]);
        }
        return UNIT * Math.max(0, Math.max(outwards, inwards) - HALF_STEP * graph.costIfRead(tile));
    }

    /** Of the tiles that some landmark reaches, unless none reaches the start. */
    private int farthestFromAll(int start) {
        int best = start;
        int most = toNearestLandmark(start);
        for (int tile = 0; tile < graph.frame.arrayLength(); tile++) {
            int distance = graph.costIfRead(tile) == 0 ? FAR : toNearestLandmark(tile);
            if (distance > most && distance < FAR) {
                best = tile;
                most = distance;
            }
        }
        return best;
    }

    private int toNearestLandmark(int tile) {
        int least = FAR;
        for (int i = 0; i < COUNT; i++) {
            least = Math.min(least, distances[tile * COUNT + i]);
        }
        return least;
    }

    /** Dijkstra's search from a new landmark's tile or, with none, from the last edits. */
    private void spread(int landmark, int source) {
        queue.clear(false);
        try {
            if (source == TileFrame.NONE) {
                queueEdits(landmark);
            } else {
                put(landmark, source, 0);
            }
            while (queue.takeBefore(Long.MAX_VALUE)) {
                credit -= queue.takenCount;
                for (int i = queue.takenCount - 1; i >= 0; i--) {
                    lowerNeighbours(landmark, queue.taken[i]);
                }
            }
        } catch (RuntimeException badCost) {
            // That is for a query that comes near the tile to report, and this one may be far from it.
            measured = 0;
        }
    }

    private void queueEdits(int landmark) {
        for (int i = 0; i < graph.changed.size(); i++) {
            IntTable around = graph.predecessors(graph.changed.get(i));
            around.add(graph.changed.get(i));
            for (int j = 0; j < around.size(); j++) {
                put(landmark, around.get(j), distances[around.get(j) * COUNT + landmark]);
            }
        }
    }

    private void lowerNeighbours(int landmark, int tile) {
        queue.distances[tile] = Steps.UNREACHED;
        int distance = distances[tile * COUNT + landmark];
        int cost = graph.costOf(tile);
        for (int steps = graph.stepsFrom(tile); steps != 0; steps &= steps - 1) {
            int step = Integer.numberOfTrailingZeros(steps);
            int next = tile + graph.offset(step);
            int nextCost = graph.costOf(next);
            int extra = step / Steps.FIRST_DIAGONAL * diagonalExtra * Math.min(cost, nextCost);
            int offered = distance + HALF_STEP * (cost + nextCost) + extra;
            if (offered < distances[next * COUNT + landmark]) {
                put(landmark, next, offered);
            }
        }
    }

    private void put(int landmark, int tile, int distance) {
        distances[tile * COUNT + landmark] = (char) distance;
        queue.put(tile, distance, (long) UNIT * distance);
    }
}
