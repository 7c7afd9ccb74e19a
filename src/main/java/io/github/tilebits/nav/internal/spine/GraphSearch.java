package io.github.tilebits.nav.internal.spine;

import io.github.tilebits.internal.util.IntTable;
import io.github.tilebits.internal.util.MinHeap;
import java.util.Arrays;

/**
 * A* (Hart, Nilsson and Raphael, 1968) between two nodes of a small graph. A query costs only the nodes that it
 * touches, and allocates nothing once warm. The graph may change between queries.
 */
public final strictfp class GraphSearch {
    /** The parent of the node that a search starts from. */
    public static final int NONE = -1;

    /** A graph whose nodes are numbered from 0. */
    public interface Graph {
        int size();

        int degree(int node);

        int neighbour(int node, int index);

        /** The length of the link between two neighbours. */
        double length(int node, int neighbour);

        /** At most the length of any path from a node to the goal. With 0, the search is Dijkstra's algorithm. */
        double lowerBound(int node, int goal);
    }

    private static final double UNREACHED = Double.POSITIVE_INFINITY;

    private final Graph graph;
    private final MinHeap queue = new MinHeap();
    private final IntTable touched = new IntTable(1);
    private double[] costs = new double[0];
    private int[] parents = new int[0];

    public GraphSearch(Graph graph) {
        this.graph = graph;
    }

    /** Whether a path of at most {@code maxLength} exists. If so, {@link #parent} leads back along the shortest. */
    public boolean find(int start, int goal, double maxLength) {
        reset();
        reach(start, NONE, 0, 0);
        while (!queue.isEmpty()) {
            int node = queue.removeSmallest();
            if (node == goal) {
                return true;
            }
            for (int i = 0, degree = graph.degree(node); i < degree; i++) {
                int next = graph.neighbour(node, i);
                double cost = costs[node] + graph.length(node, next);
                if (cost < costs[next]) {
                    double estimate = cost + graph.lowerBound(next, goal);
                    if (estimate <= maxLength) {
                        reach(next, node, cost, estimate);
                    }
                }
            }
        }
        return false;
    }

    /** The node before one on the path that was last found. */
    public int parent(int node) {
        return parents[node];
    }

    private void reset() {
        for (int i = 0; i < touched.size(); i++) {
            costs[touched.get(i)] = UNREACHED;
        }
        touched.clear();
        queue.clear();
        if (costs.length < graph.size()) {
            costs = new double[Math.max(graph.size(), 2 * costs.length)];
            parents = new int[costs.length];
            Arrays.fill(costs, UNREACHED);
        }
    }

    private void reach(int node, int parent, double cost, double estimate) {
        if (costs[node] == UNREACHED) {
            touched.add(node);
        }
        costs[node] = cost;
        parents[node] = parent;
        queue.add(node, estimate);
    }
}
