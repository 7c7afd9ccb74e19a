package io.github.tilebits.nav.internal.spine;

import io.github.tilebits.internal.util.IntTable;
import io.github.tilebits.internal.util.MinHeap;
import java.util.Arrays;

/**
 * The geodesic Voronoi diagram of the guards, by Dijkstra's algorithm from all of them at once. Each open sample goes
 * to the guard that is cheapest to walk to. Steps near a wall cost more, so wherever two regions meet, the path from
 * one guard to the other follows the middle of the floor, close to its medial axis.
 */
final strictfp class GeodesicVoronoi {
    /** Receives the samples of a path in order, and the one at which it crosses the border. */
    interface PathVisitor {
        void visit(int[] path, int crossing);
    }

    private static final int FORWARD_DIRECTIONS = SampleGrid.DIRECTIONS / 2;

    /**
     * The samples are settled in strips of two to this power, each with its own queue. One queue for a large level
     * jumps all over it, and misses the processor's cache at every step.
     */
    private static final int STRIP_BITS = 19;

    private final ClearanceField field;
    private final SampleGrid grid;
    private final double[] costs;

    /** Per sample, its guard's sample, and the direction of the first step there. */
    private final int[] owners;

    private final byte[] stepsToGuard;

    GeodesicVoronoi(ClearanceField field, IntTable guards) {
        this.field = field;
        grid = field.grid;
        costs = new double[grid.size()];
        owners = new int[grid.size()];
        stepsToGuard = new byte[grid.size()];
        Arrays.fill(costs, Double.MAX_VALUE);
        MinHeap[] queues = new MinHeap[(grid.size() >> STRIP_BITS) + 1];
        for (int strip = 0; strip < queues.length; strip++) {
            queues[strip] = new MinHeap();
        }
        for (int i = 0; i < guards.size(); i++) {
            int sample = guards.get(i);
            costs[sample] = 0;
            owners[sample] = sample;
            queues[sample >> STRIP_BITS].add(sample, 0);
        }
        // A strip can lower costs in one that was settled, which then takes another turn.
        for (boolean isSettled = false; !isSettled; ) {
            isSettled = true;
            for (MinHeap queue : queues) {
                isSettled &= queue.isEmpty();
                settle(queue, queues);
            }
        }
    }

    /** Visits the best path across each stretch of border, cheapest first. */
    void forEachPath(PathVisitor visitor) {
        int[] metOwners = new int[grid.size()];
        Arrays.fill(metOwners, -1);
        for (long key : crossingsByCost()) {
            int sample = (int) key / FORWARD_DIRECTIONS;
            int across = grid.neighbour(sample, (int) key % FORWARD_DIRECTIONS);
            if (!hasMetNearby(sample, owners[across], metOwners) && !hasMetNearby(across, owners[sample], metOwners)) {
                visitor.visit(path(sample, across), sample);
            }
            metOwners[sample] = owners[across];
            metOwners[across] = owners[sample];
        }
    }

    private void settle(MinHeap queue, MinHeap[] queues) {
        while (!queue.isEmpty()) {
            double cost = queue.smallestKey();
            int sample = queue.removeSmallest();
            if (cost <= costs[sample]) {
                spreadFrom(sample, queues);
            }
        }
    }

    private void spreadFrom(int sample, MinHeap[] queues) {
        for (int way = 0; way < SampleGrid.DIRECTIONS; way++) {
            int next = grid.neighbour(sample, way);
            if (field.isOpen(next) && costs[next] >= costs[sample]) {
                double cost = costs[sample] + stepCost(sample, next, way);
                byte back = (byte) (way ^ FORWARD_DIRECTIONS);
                // Rounding can swallow what a new owner saves, but the samples that step here must change owner too.
                boolean follows = cost == costs[next] && stepsToGuard[next] == back && owners[next] != owners[sample];
                if (follows || (cost < costs[next] && field.canStep(sample, next))) {
                    costs[next] = cost;
                    owners[next] = owners[sample];
                    stepsToGuard[next] = back;
                    queues[next >> STRIP_BITS].add(next, cost);
                }
            }
        }
    }

    /** A step that cuts a corner costs double, since going round it takes one bend instead of two. */
    private double stepCost(int from, int to, int direction) {
        return (field.cutsCorner(from, to) ? 2 : 1) * grid.stepLength(direction) / field.clearance(to);
    }

    private long[] crossingsByCost() {
        IntTable steps = new IntTable(1);
        for (int sample = 0; sample < owners.length; sample++) {
            for (int way = 0; way < FORWARD_DIRECTIONS && isOwned(sample); way++) {
                int next = grid.neighbour(sample, way);
                if (isOwned(next) && owners[next] != owners[sample] && field.canStep(sample, next)) {
                    steps.add(sample * FORWARD_DIRECTIONS + way);
                }
            }
        }
        long[] keys = new long[steps.size()];
        for (int i = 0; i < keys.length; i++) {
            int sample = steps.get(i) / FORWARD_DIRECTIONS;
            int way = steps.get(i) % FORWARD_DIRECTIONS;
            int next = grid.neighbour(sample, way);
            keys[i] = ClearanceField.sortKey(costs[sample] + stepCost(sample, next, way) + costs[next], steps.get(i));
        }
        Arrays.sort(keys);
        return keys;
    }

    /** A body may have open samples that it reaches along a slanted line, but by no steps from sample to sample. */
    private boolean isOwned(int sample) {
        return sample >= 0 && costs[sample] < Double.MAX_VALUE;
    }

    private boolean hasMetNearby(int sample, int otherOwner, int[] metOwners) {
        boolean met = metOwners[sample] == otherOwner;
        for (int way = 0; way < SampleGrid.DIRECTIONS && !met; way++) {
            int next = grid.neighbour(sample, way);
            met = next >= 0 && owners[next] == owners[sample] && metOwners[next] == otherOwner;
        }
        return met;
    }

    private int[] path(int sample, int across) {
        IntTable back = pathToGuard(sample);
        IntTable onward = pathToGuard(across);
        int[] path = new int[back.size() + onward.size()];
        for (int i = 0; i < path.length; i++) {
            path[i] = i < back.size() ? back.get(back.size() - 1 - i) : onward.get(i - back.size());
        }
        return path;
    }

    private IntTable pathToGuard(int from) {
        IntTable samples = new IntTable(1);
        for (int sample = from; sample != owners[from]; sample = grid.neighbour(sample, stepsToGuard[sample])) {
            samples.add(sample);
        }
        samples.add(owners[from]);
        return samples;
    }
}
