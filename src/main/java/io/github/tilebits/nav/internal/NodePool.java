package io.github.tilebits.nav.internal;

import io.github.tilebits.internal.util.MinHeap;
import java.util.Arrays;

/**
 * The state of a best-first search, such as A* (Hart, Nilsson and Raphael, 1968): the open list, and the cost and
 * parent of each node, which are numbered from 0. Nodes carry a generation stamp, so a search costs only those that it
 * touches.
 */
public final strictfp class NodePool {
    /** No node. */
    public static final int NONE = -1;

    private final MinHeap queue = new MinHeap();
    private double[] costs = new double[0];
    private int[] parents = new int[0];

    /** Per node: {@link #generation} while it is open, one more once it is closed, and less if it is not reached. */
    private int[] stamps = new int[0];

    private int generation = 2;

    /** Begins a search, with no node reached. */
    public void restart(int nodeCount) {
        reserve(nodeCount);
        if (generation > Integer.MAX_VALUE - 4) {
            Arrays.fill(stamps, 0);
            generation = 0;
        }
        generation += 2;
        queue.clear();
    }

    /** Makes room for a graph that has grown, and keeps the search. */
    public void reserve(int nodeCount) {
        if (stamps.length < nodeCount) {
            int capacity = nodeCount + nodeCount / 8 + 64;
            costs = Arrays.copyOf(costs, capacity);
            parents = Arrays.copyOf(parents, capacity);
            stamps = Arrays.copyOf(stamps, capacity);
        }
    }

    public boolean isReached(int node) {
        return stamps[node] >= generation;
    }

    /** Whether a node has been reached, and not taken by {@link #next} since. */
    public boolean isOpen(int node) {
        return stamps[node] == generation;
    }

    /** Infinite for a node that is not reached. */
    public double cost(int node) {
        return isReached(node) ? costs[node] : Double.POSITIVE_INFINITY;
    }

    public int parent(int node) {
        return parents[node];
    }

    public void setParent(int node, int parent) {
        parents[node] = parent;
    }

    /** Records a way to a node, and opens it, even if it was closed. */
    public void open(int node, int parent, double cost) {
        costs[node] = cost;
        parents[node] = parent;
        stamps[node] = generation;
    }

    /** Opens and queues a node if this way to it is the cheapest so far, and says whether it is. */
    public boolean offer(int node, int parent, double cost, double estimate) {
        boolean isCheapest = cost < cost(node);
        if (isCheapest) {
            open(node, parent, cost);
            enqueue(node, cost + estimate);
        }
        return isCheapest;
    }

    /** Queues an open node. An earlier entry for it may stay. */
    public void enqueue(int node, double key) {
        queue.add(node, key);
    }

    /** Empties the queue, and leaves the nodes as they are. */
    public void clearQueue() {
        queue.clear();
    }

    /** Closes and returns the open node with the least key, or {@link #NONE} if no key is within a bound. */
    public int next(double bound) {
        while (!queue.isEmpty() && queue.smallestKey() <= bound) {
            int node = queue.removeSmallest();
            if (isOpen(node)) {
                stamps[node]++;
                return node;
            }
        }
        return NONE;
    }
}
