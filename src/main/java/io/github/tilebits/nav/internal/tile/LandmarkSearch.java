package io.github.tilebits.nav.internal.tile;

import io.github.tilebits.internal.util.IntTable;

/**
 * A* that {@link TileLandmarks} can guide. It then takes tiles a bucket at a time, which is much quicker than in exact
 * order. So a tile may come up again with a smaller distance, and is final only once {@link #lastKey} has passed it.
 */
final class LandmarkSearch extends TileAStar {
    final TileLandmarks landmarks;

    private final BucketQueue buckets = new BucketQueue();

    /** A bit for each tile that has not come up since its distance fell. */
    private final int[] waiting;

    private int nextTaken;
    private boolean isGuided;

    LandmarkSearch(TileGraph graph) {
        super(graph);
        landmarks = new TileLandmarks(graph);
        waiting = new int[distances.length / Integer.SIZE + 1];
    }

    /** Call it once the estimate is aimed, and before any offer. It uses the landmarks if they know better. */
    void guideFrom(int start) {
        isGuided = landmarks.aimAt(estimate.goals)
                && landmarks.boundFrom(start) > estimate.from(frame.column(start), frame.row(start));
    }

    @Override
    void reset(boolean settlesEveryTile) {
        super.reset(settlesEveryTile);
        forgetTaken();
        buckets.takeAll();
        forgetTaken();
        isGuided = false;
    }

    @Override
    void offer(int tile, int distance) {
        if (isGuided) {
            lower(tile, distance);
        } else {
            super.offer(tile, distance);
        }
    }

    @Override
    int settleNext() {
        if (!isGuided) {
            return super.settleNext();
        }
        while (nextTaken < buckets.taken.size() || buckets.chunkCount() > 0) {
            if (nextTaken == buckets.taken.size()) {
                buckets.takeNearest();
                nextTaken = 0;
            }
            int tile = buckets.taken.get(nextTaken++);
            if ((waiting[tile >> 5] >> tile & 1) != 0) {
                waiting[tile >> 5] ^= 1 << tile;
                settled.add(tile);
                return tile;
            }
        }
        return TileFrame.NONE;
    }

    @Override
    long lastKey() {
        return isGuided ? BucketQueue.startOfBucket(buckets.taken.get(0, 1)) : super.lastKey();
    }

    @Override
    void expand(int tile) {
        if (!isGuided) {
            super.expand(tile);
            return;
        }
        int distance = distances[tile];
        for (int steps = improvingSteps(tile); steps != 0; steps &= steps - 1) {
            int step = Integer.numberOfTrailingZeros(steps);
            int next = tile + graph.offset(step);
            lower(next, Math.min(distance + graph.steps.length(step) * graph.costOf(next), Steps.MAX_SUM + 1));
        }
    }

    private void lower(int tile, int distance) {
        distances[tile] = distance;
        waiting[tile >> 5] |= 1 << tile;
        buckets.add(tile, distance + landmarks.boundFrom(tile));
    }

    private void forgetTaken() {
        IntTable taken = buckets.taken;
        for (int i = 0; i < taken.size(); i++) {
            distances[taken.get(i)] = Steps.UNREACHED;
            waiting[taken.get(i) >> 5] = 0;
        }
        taken.clear();
        nextTaken = 0;
    }
}
