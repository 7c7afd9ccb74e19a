package io.github.tilebits.maps;

import io.github.tilebits.internal.util.World;
import io.github.tilebits.maps.internal.Node;
import io.github.tilebits.maps.internal.ReadLimits;
import io.github.tilebits.terrain.BitmapMask;

/** What IntGrid and tile layers share: their definition, and where their cells lie. It takes the editor's y. */
final strictfp class LdtkLayer {
    final Node node;
    final Node definitions;
    final int cellSize;
    final int columns;
    final int rows;
    final int offsetX;
    final int offsetY;
    final MapFrame frame;

    /** The level's pixels in the game. LDtk shows nothing outside them. */
    final LevelRect level;

    /** As {@link #frame}, in cells. A level need not be a whole number of a tile layer's rows. */
    final MapFrame cellFrame;

    LdtkLayer(Node node, Node definitions, LevelRect level, MapFrame frame) {
        this.node = node;
        this.definitions = definitions;
        this.level = level;
        this.frame = frame;
        cellSize = node.integer("__gridSize", 1, World.LIMIT);
        columns = node.integer("__cWid", 0, World.LIMIT / cellSize);
        rows = node.integer("__cHei", 0, World.LIMIT / cellSize);
        ReadLimits.requireLayerSize(node, columns, rows);
        offsetX = node.integer("__pxTotalOffsetX", 0, -World.LIMIT, World.LIMIT);
        offsetY = node.integer("__pxTotalOffsetY", 0, -World.LIMIT, World.LIMIT);
        cellFrame = new MapFrame(frame.down, nearestLine(frame.height));
    }

    Node definition() {
        return definitions.childWith("layers", "identifier", node.string("__identifier", ""));
    }

    /** The line between cells that is nearest to a pixel coordinate. */
    int nearestLine(double pixels) {
        return (int) Math.floor(pixels / cellSize + 0.5);
    }

    /** Makes a square solid, as far as it lies in the level. It takes the position without the layer's offset. */
    void fillSquare(BitmapMask mask, int left, int top, int size) {
        mask.fillRect(offsetX + left, (int) frame.firstRow(offsetY + top, size), size, size);
    }
}
