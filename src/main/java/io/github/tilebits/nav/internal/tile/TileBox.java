package io.github.tilebits.nav.internal.tile;

import io.github.tilebits.internal.util.Ints;

/** Some columns and rows of a grid, with both ends included. */
class TileBox {
    final TileGraph graph;
    final TileFrame frame;

    int left;
    int top;
    int right;
    int bottom;

    /** At first it is the whole grid. */
    TileBox(TileGraph graph) {
        this.graph = graph;
        frame = graph.frame;
        right = frame.width - 1;
        bottom = frame.height - 1;
    }

    /** Becomes the part of the grid that is nearest to some tiles. */
    final void setBox(int firstTileX, int firstTileY, int lastTileX, int lastTileY) {
        left = Ints.clamp((long) firstTileX - frame.minX, 0, frame.width - 1);
        top = Ints.clamp((long) firstTileY - frame.minY, 0, frame.height - 1);
        right = Ints.clamp((long) lastTileX - frame.minX, 0, frame.width - 1);
        bottom = Ints.clamp((long) lastTileY - frame.minY, 0, frame.height - 1);
    }

    final void include(int tile, boolean isFirst) {
        left = Math.min(isFirst ? frame.width : left, frame.column(tile));
        top = Math.min(isFirst ? frame.height : top, frame.row(tile));
        right = Math.max(isFirst ? 0 : right, frame.column(tile));
        bottom = Math.max(isFirst ? 0 : bottom, frame.row(tile));
    }

    /** Of the steps there over open ground. */
    final int lengthFrom(int column, int row) {
        return graph.steps.lengthToBox(column, row, left, top, right, bottom);
    }
}
