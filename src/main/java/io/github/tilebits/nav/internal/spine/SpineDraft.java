package io.github.tilebits.nav.internal.spine;

import io.github.tilebits.internal.util.IntTable;
import io.github.tilebits.nav.internal.NodePool;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.TreeMap;

/** A spine that is being generated. A node is named by its sample, and has a dense id for the search. */
final strictfp class SpineDraft {
    private final SampleGrid grid;
    private final TreeMap<Integer, DraftNode> bySample = new TreeMap<>();

    /** The id of a removed node is not used again. */
    private final List<DraftNode> byId = new ArrayList<>();

    private final NodePool search = new NodePool();

    SpineDraft(SampleGrid grid) {
        this.grid = grid;
    }

    /** A copy, in rising order. */
    List<Integer> nodes() {
        return new ArrayList<>(bySample.keySet());
    }

    boolean has(int sample) {
        return bySample.containsKey(sample);
    }

    /** The live list of the nodes linked to a sample. */
    List<Integer> neighboursOf(int sample) {
        DraftNode node = bySample.get(sample);
        return node == null ? Collections.<Integer>emptyList() : node.neighbours;
    }

    void link(int from, int to) {
        if (from != to && !neighboursOf(from).contains(to)) {
            nodeAt(from).neighbours.add(to);
            nodeAt(to).neighbours.add(from);
        }
    }

    void remove(int node) {
        for (int other : neighboursOf(node)) {
            neighboursOf(other).remove(Integer.valueOf(node));
        }
        bySample.remove(node);
    }

    /**
     * The shortest path between two nodes by A*, from its end back to its start. Empty if it is longer than the limit.
     */
    List<Integer> findPath(int from, int to, double limit) {
        int goal = nodeAt(to).id;
        int id = nodeAt(from).id;
        search.restart(byId.size());
        search.open(id, NodePool.NONE, 0);
        for (; id != goal && id != NodePool.NONE; id = search.next(limit)) {
            DraftNode node = byId.get(id);
            for (int sample : node.neighbours) {
                int next = nodeAt(sample).id;
                double cost = search.cost(id) + grid.distance(node.sample, sample);
                double estimate = cost + grid.distance(sample, to);
                if (cost < search.cost(next) && estimate <= limit) {
                    search.open(next, id, cost);
                    search.enqueue(next, estimate);
                }
            }
        }
        List<Integer> path = new ArrayList<>();
        for (; id != NodePool.NONE; id = search.parent(id)) {
            path.add(byId.get(id).sample);
        }
        return path;
    }

    /** Adds each node's x and y to one table, and each link's node numbers to another. */
    void writeTo(IntTable points, IntTable links) {
        List<Integer> nodes = nodes();
        for (int sample : nodes) {
            int node = points.add(grid.x(sample), grid.y(sample));
            for (int other : neighboursOf(sample)) {
                if (other > sample) {
                    links.add(node, Collections.binarySearch(nodes, other));
                }
            }
        }
    }

    /** Adds the node if there is none. */
    DraftNode nodeAt(int sample) {
        DraftNode node = bySample.get(sample);
        if (node == null) {
            node = new DraftNode(byId.size(), sample);
            bySample.put(sample, node);
            byId.add(node);
        }
        return node;
    }

    static final class DraftNode {
        final int id;
        final int sample;
        final List<Integer> neighbours = new ArrayList<>();

        DraftNode(int id, int sample) {
            this.id = id;
            this.sample = sample;
        }
    }
}
