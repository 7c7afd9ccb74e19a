package io.github.tilebits.maps;

import io.github.tilebits.internal.util.World;
import io.github.tilebits.maps.internal.Node;
import io.github.tilebits.maps.internal.ReadLimits;
import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.TileGrid;

/** Where the cells of an LDtk layer lie in its level. It takes the editor's coordinates, with y down. */
final strictfp class LdtkLayerGeometry {
    final int cellSize;
    final int columns;
    final int rows;
    final int offsetX;
    final int offsetY;

    /** The level's pixels in the game. LDtk shows nothing outside them. */
    final LevelRect level;

    final MapFrame frame;

    LdtkLayerGeometry(Node layer, LevelRect level, MapFrame frame) {
        this.level = level;
        this.frame = frame;
        cellSize = layer.integer("__gridSize", 1, World.LIMIT);
        columns = layer.integer("__cWid", 0, World.LIMIT / cellSize);
        rows = layer.integer("__cHei", 0, World.LIMIT / cellSize);
        ReadLimits.requireLayerSize(layer, columns, rows);
        offsetX = layer.integer("__pxTotalOffsetX", 0, -World.LIMIT, World.LIMIT);
        offsetY = layer.integer("__pxTotalOffsetY", 0, -World.LIMIT, World.LIMIT);
    }

    /** The line between cells that is nearest to a pixel coordinate. */
    int nearestLine(double pixels) {
        return (int) Math.floor(pixels / cellSize + 0.5);
    }

    TileGrid newGrid(int left, int top, int width, int height) {
        return new TileGrid(left, firstRow(top, height), width, height, cellSize, cellSize);
    }

    /** The game's smallest row of a span of the editor's. A level need not be a whole number of a tile layer's rows. */
    int firstRow(int top, int height) {
        return frame.flipped ? nearestLine(frame.height) - top - height : top;
    }

    /** Makes a square solid, as far as it lies in the level. */
    void fillSquare(BitmapMask mask, int left, int top, int size) {
        mask.fillRect(left, frame.flipped ? frame.height - top - size : top, size, size);
    }
}
