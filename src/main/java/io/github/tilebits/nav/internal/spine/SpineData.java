package io.github.tilebits.nav.internal.spine;

import io.github.tilebits.internal.util.Fixed8;
import java.util.Arrays;

/**
 * A spine's nodes, in pixels, and its links, with no regard to walls. It is immutable, and the public {@code Spine}
 * wraps it.
 *
 * <p>A strand is a link, with the link's number, or leads from a node that has no link to itself, so that whatever
 * looks for links finds that node too. Strand s has the ends 2s and 2s + 1.
 */
public final strictfp class SpineData implements GraphSearch.Graph {
    private final double[] xy;
    private final int linkCount;

    /** Per end, its node. */
    private final int[] endNodes;

    /** Each node's ends in falling order, and per node where they start. A last entry marks where the last stop. */
    private final int[] endsByNode;

    private final int[] starts;

    /** Takes an x and a y per node, which it keeps, and two node numbers per link. Neither is checked. */
    public SpineData(double[] xy, int[] links) {
        this.xy = xy;
        linkCount = links.length / 2;
        starts = new int[size() + 1];
        for (int node : links) {
            starts[node]++;
        }
        int[] nodes = Arrays.copyOf(links, links.length + 2 * size());
        int endCount = links.length;
        for (int node = 0; node < size(); node++) {
            if (starts[node] == 0) {
                starts[node] = 2;
                nodes[endCount++] = node;
                nodes[endCount++] = node;
            }
        }
        endNodes = Arrays.copyOf(nodes, endCount);
        for (int node = 1; node < starts.length; node++) {
            starts[node] += starts[node - 1];
        }
        endsByNode = new int[endCount];
        for (int end = 0; end < endCount; end++) {
            endsByNode[--starts[endNodes[end]]] = end;
        }
    }

    /** With one node elsewhere. */
    public SpineData withNodeAt(int node, double x, double y) {
        double[] moved = nodes();
        moved[2 * node] = x;
        moved[2 * node + 1] = y;
        return new SpineData(moved, links());
    }

    /** A copy. */
    public double[] nodes() {
        return Arrays.copyOf(xy, xy.length);
    }

    /** A copy. */
    public int[] links() {
        return Arrays.copyOf(endNodes, 2 * linkCount);
    }

    /** Whether another spine differs at most in where its nodes are. */
    boolean isLinkedLike(SpineData other) {
        return size() == other.size() && Arrays.equals(endNodes, other.endNodes);
    }

    @Override
    public int size() {
        return xy.length / 2;
    }

    public double x(int node) {
        return xy[2 * node];
    }

    public double y(int node) {
        return xy[2 * node + 1];
    }

    public int linkCount() {
        return linkCount;
    }

    public int linkFrom(int link) {
        return endNodes[2 * link];
    }

    public int linkTo(int link) {
        return endNodes[2 * link + 1];
    }

    int strandCount() {
        return endNodes.length / 2;
    }

    int nodeAt(int end) {
        return endNodes[end];
    }

    /** One of the {@link #degree} ends at a node. */
    int end(int node, int index) {
        return endsByNode[starts[node] + index];
    }

    @Override
    public int degree(int node) {
        return starts[node + 1] - starts[node];
    }

    @Override
    public int neighbour(int node, int index) {
        return endNodes[end(node, index) ^ 1];
    }

    @Override
    public double length(int node, int neighbour) {
        return Fixed8.distance(x(neighbour) - x(node), y(neighbour) - y(node));
    }

    /** A better bound would change which of two equally long routes the classic technique takes. */
    @Override
    public double lowerBound(int node, int goal) {
        return 0;
    }
}
