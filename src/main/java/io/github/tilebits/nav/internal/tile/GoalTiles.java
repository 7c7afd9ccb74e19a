package io.github.tilebits.nav.internal.tile;

import io.github.tilebits.internal.util.IntMap;
import io.github.tilebits.internal.util.Ints;

/** Places at any of which a route may end. They can be very many, so they are told by a test and a box around them. */
abstract class GoalTiles {
    final TileGraph graph;
    final TileFrame frame;

    /** The box, in columns and rows of the grid, with both ends included. */
    int left;

    int top;
    int right;
    int bottom;

    GoalTiles(TileGraph graph) {
        this.graph = graph;
        frame = graph.frame;
    }

    /** For any place where the body fits, inside the box or not. */
    abstract boolean contains(int tileX, int tileY);

    final void setBox(int firstTileX, int firstTileY, int lastTileX, int lastTileY) {
        left = Ints.clamp((long) firstTileX - frame.minX, 0, frame.width - 1);
        top = Ints.clamp((long) firstTileY - frame.minY, 0, frame.height - 1);
        right = Ints.clamp((long) lastTileX - frame.minX, 0, frame.width - 1);
        bottom = Ints.clamp((long) lastTileY - frame.minY, 0, frame.height - 1);
    }

    final int tilesInBox() {
        return (right - left + 1) * (bottom - top + 1);
    }

    final void addPlacesTo(IntMap out) {
        for (int row = top; row <= bottom; row++) {
            for (int column = left; column <= right; column++) {
                if (graph.isOpen(frame.at(column, row)) && contains(frame.minX + column, frame.minY + row)) {
                    out.put(frame.at(column, row), 0);
                }
            }
        }
    }
}
