package io.github.tilebits.nav.internal.spine;

import io.github.tilebits.internal.util.Fixed8;
import io.github.tilebits.internal.util.Scalars;
import java.util.ArrayList;
import java.util.List;

/** A point, in {@link Fixed8} units, that is or may become a node of a generated spine. */
final strictfp class SpineNode {
    private static final int MAX_LATEST = 16;

    final int x;
    final int y;
    final List<SpineNode> neighbours = new ArrayList<>();

    /** Negative until it is part of the spine. */
    int number = -1;

    SpineNode(int x, int y) {
        this.x = x;
        this.y = y;
    }

    static double lengthOf(List<SpineNode> way) {
        double length = 0;
        for (int i = 1; i < way.size(); i++) {
            length += way.get(i - 1).distanceTo(way.get(i));
        }
        return length;
    }

    /** Only a few, since a node that faces many alcoves has hundreds. */
    List<SpineNode> latestNeighbours() {
        return new ArrayList<>(neighbours.subList(Math.max(0, neighbours.size() - MAX_LATEST), neighbours.size()));
    }

    double distanceTo(SpineNode other) {
        return Scalars.length(other.x - x, other.y - y);
    }
}
