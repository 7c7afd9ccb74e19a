package io.github.tilebits.nav.internal.tile;

import io.github.tilebits.internal.util.Spans;

/**
 * The places where the body is in or against a rectangle. Being against a solid tile that holds part of it counts too,
 * as no body gets nearer.
 */
final strictfp class RectArea extends GoalTiles {
    private double x;
    private double y;
    private double endX;
    private double endY;

    /** The tiles that hold part of the rectangle. */
    private int firstX;

    private int firstY;
    private int lastX;
    private int lastY;

    RectArea(TileGraph graph) {
        super(graph);
    }

    /** In pixels. */
    void set(double x, double y, double width, double height) {
        this.x = x;
        this.y = y;
        endX = x + width;
        endY = y + height;
        firstX = Spans.cellAt(x, frame.tileWidth);
        firstY = Spans.cellAt(y, frame.tileHeight);
        lastX = Spans.lastCell(x, width, frame.tileWidth);
        lastY = Spans.lastCell(y, height, frame.tileHeight);
        setBox(firstX - frame.bodyTiles, firstY - frame.bodyTiles, lastX + 1, lastY + 1);
    }

    void setTile(int tileX, int tileY) {
        set(tileX * frame.tileWidth, tileY * frame.tileHeight, frame.tileWidth, frame.tileHeight);
    }

    @Override
    boolean contains(int tile) {
        int tileX = frame.tileX(tile);
        int tileY = frame.tileY(tile);
        int pastX = tileX + frame.bodyTiles;
        int pastY = tileY + frame.bodyTiles;
        boolean touches = tileX * frame.tileWidth <= endX
                && tileY * frame.tileHeight <= endY
                && pastX * frame.tileWidth >= x
                && pastY * frame.tileHeight >= y;
        for (int heldY = Math.max(firstY, tileY - 1); heldY <= Math.min(lastY, pastY); heldY++) {
            for (int heldX = Math.max(firstX, tileX - 1); heldX <= Math.min(lastX, pastX); heldX++) {
                int bodyX = Math.max(tileX, Math.min(heldX, pastX - 1));
                int bodyY = Math.max(tileY, Math.min(heldY, pastY - 1));
                if ((touches || graph.grid.isSolid(heldX, heldY)) && isBeside(bodyX, bodyY, heldX, heldY)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** A corner counts if steps are diagonal too, but as in sight not between two walls that touch there. */
    private boolean isBeside(int bodyX, int bodyY, int heldX, int heldY) {
        return bodyX == heldX
                || bodyY == heldY
                || (graph.steps.hasDiagonals
                        && !(graph.grid.isSolid(bodyX, heldY) && graph.grid.isSolid(heldX, bodyY)));
    }
}
