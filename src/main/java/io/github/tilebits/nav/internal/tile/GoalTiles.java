package io.github.tilebits.nav.internal.tile;

import io.github.tilebits.internal.util.IntMap;

/** Places at any of which a route may end. They can be very many, so they are told by a test and a box around them. */
abstract class GoalTiles extends TileBox {
    GoalTiles(TileGraph graph) {
        super(graph);
    }

    /** For any place where the body fits, inside the box or not. */
    abstract boolean contains(int tile);

    final void addPlacesTo(IntMap out) {
        for (int row = top; row <= bottom; row++) {
            for (int tile = frame.at(left, row); tile <= frame.at(right, row); tile++) {
                if (graph.isOpen(tile) && contains(tile)) {
                    out.put(tile, 0);
                }
            }
        }
    }
}
