package io.github.tilebits.nav.internal.spine;

import io.github.tilebits.internal.util.Fixed8;
import io.github.tilebits.internal.util.IntTable;
import io.github.tilebits.nav.internal.mesh.SampleGrid;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.TreeMap;

/** A spine that is being generated. Its users know a node by its sample, and only the search by a dense id. */
final strictfp class SpineDraft implements GraphSearch.Graph {
    private final SampleGrid grid;
    private final TreeMap<Integer, Node> bySample = new TreeMap<>();

    /** The id of a removed node is not used again. */
    private final List<Node> byId = new ArrayList<>();

    private final GraphSearch search = new GraphSearch(this);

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

    /** Makes a sample a node, unless it is one. */
    void add(int sample) {
        nodeAt(sample);
    }

    /** The live list of the nodes linked to a sample. */
    List<Integer> neighboursOf(int sample) {
        Node node = bySample.get(sample);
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

    /** The shortest path between two nodes, from its end back to its start. Empty if it is longer than the limit. */
    List<Integer> findPath(int from, int to, double limit) {
        List<Integer> path = new ArrayList<>();
        int goal = nodeAt(to).id;
        if (search.find(nodeAt(from).id, goal, limit)) {
            for (int id = goal; id != GraphSearch.NONE; id = search.parent(id)) {
                path.add(byId.get(id).sample);
            }
        }
        return path;
    }

    SpineData toSpine() {
        List<Integer> nodes = nodes();
        double[] xy = new double[2 * nodes.size()];
        IntTable links = new IntTable(2);
        for (int node = 0; node < nodes.size(); node++) {
            int sample = nodes.get(node);
            xy[2 * node] = Fixed8.toPixels(grid.x(sample));
            xy[2 * node + 1] = Fixed8.toPixels(grid.y(sample));
            for (int other : neighboursOf(sample)) {
                if (other > sample) {
                    links.add(node, Collections.binarySearch(nodes, other));
                }
            }
        }
        return new SpineData(xy, Arrays.copyOf(links.values(), 2 * links.size()));
    }

    @Override
    public int size() {
        return byId.size();
    }

    @Override
    public int degree(int id) {
        return byId.get(id).neighbours.size();
    }

    @Override
    public int neighbour(int id, int index) {
        return nodeAt(byId.get(id).neighbours.get(index)).id;
    }

    @Override
    public double length(int id, int otherId) {
        return grid.distance(byId.get(id).sample, byId.get(otherId).sample);
    }

    @Override
    public double lowerBound(int id, int goalId) {
        return length(id, goalId);
    }

    /** Adds the node if there is none. */
    private Node nodeAt(int sample) {
        Node node = bySample.get(sample);
        if (node == null) {
            node = new Node(byId.size(), sample);
            bySample.put(sample, node);
            byId.add(node);
        }
        return node;
    }

    private static final class Node {
        final int id;
        final int sample;
        final List<Integer> neighbours = new ArrayList<>();

        Node(int id, int sample) {
            this.id = id;
            this.sample = sample;
        }
    }
}
