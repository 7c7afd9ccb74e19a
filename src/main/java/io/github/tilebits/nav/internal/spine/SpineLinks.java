package io.github.tilebits.nav.internal.spine;

import java.util.Arrays;

/** Which of a spine's nodes are linked, as adjacency lists. Link i has the ends 2i and 2i + 1. It is immutable. */
public final class SpineLinks {
    public final int nodeCount;

    /** Per end, its node. */
    public final int[] nodes;

    private final int[] firstEnds;
    private final int[] nextEnds;

    /** Keeps an array of two node numbers per link, which are not checked. */
    public SpineLinks(int nodeCount, int[] nodes) {
        this.nodeCount = nodeCount;
        this.nodes = nodes;
        firstEnds = new int[nodeCount];
        nextEnds = new int[nodes.length];
        Arrays.fill(firstEnds, -1);
        for (int end = 0; end < nodes.length; end++) {
            nextEnds[end] = firstEnds[nodes[end]];
            firstEnds[nodes[end]] = end;
        }
    }

    /** One of the ends at a node, or -1. */
    public int firstEnd(int node) {
        return firstEnds[node];
    }

    /** Another end at the same node, or -1 after the last. */
    public int nextEnd(int end) {
        return nextEnds[end];
    }
}
