package io.github.tilebits.nav.internal.spine;

import java.util.Arrays;

/**
 * Which of a spine's nodes are linked, as adjacency lists. It is immutable.
 *
 * <p>A strand is a link, with the link's number, or leads from a node that has no link to itself, so that whatever
 * looks for links finds that node too. Strand s has the ends 2s and 2s + 1.
 */
public final class SpineLinks {
    public final int nodeCount;
    public final int linkCount;

    /** Per end, its node. */
    private final int[] endNodes;

    /** Each node's ends in falling order, and per node where they start. A last entry marks where the last stop. */
    private final int[] endsByNode;

    private final int[] starts;

    /** Takes two node numbers per link, which are not checked. */
    public SpineLinks(int nodeCount, int[] links) {
        this.nodeCount = nodeCount;
        linkCount = links.length / 2;
        starts = new int[nodeCount + 1];
        for (int node : links) {
            starts[node]++;
        }
        int[] nodes = Arrays.copyOf(links, links.length + 2 * nodeCount);
        int endCount = links.length;
        for (int node = 0; node < nodeCount; node++) {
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

    public int[] toArray() {
        return Arrays.copyOf(endNodes, 2 * linkCount);
    }

    boolean isSameAs(SpineLinks other) {
        return nodeCount == other.nodeCount && Arrays.equals(endNodes, other.endNodes);
    }

    int strandCount() {
        return endNodes.length / 2;
    }

    public int nodeAt(int end) {
        return endNodes[end];
    }

    /** One of the {@link #degree} ends at a node. */
    int end(int node, int index) {
        return endsByNode[starts[node] + index];
    }

    public int degree(int node) {
        return starts[node + 1] - starts[node];
    }

    public int neighbour(int node, int index) {
        return endNodes[end(node, index) ^ 1];
    }
}
