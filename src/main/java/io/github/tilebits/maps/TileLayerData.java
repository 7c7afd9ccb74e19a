package io.github.tilebits.maps;

import io.github.tilebits.internal.util.World;
import io.github.tilebits.maps.internal.Node;
import io.github.tilebits.terrain.TileGrid;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** A Tiled tile layer. Its methods take and give the game's coordinates. */
final strictfp class TileLayerData extends LayerData {
    final LayerCells cells;

    TileLayerData(Node node, @Nullable LayerData group, MapHeader map, TiledFiles files) throws IOException {
        super(node, group, map, files);
        cells = new LayerCells(node, map, files);
    }

    /** In cells, with y down and without the offset. */
    Box editorBounds() {
        return new Box(cells.minX, cells.minY, cells.width, cells.height);
    }

    TileGrid toGrid() {
        int columns = offsetInCells(editorOffsetX, map.tileWidth);
        int rows = offsetInCells(editorOffsetY, map.tileHeight);
        int minY = map.frame.firstRow(cells.minY + rows, cells.height, map.tileHeight);
        TileGrid grid =
                new TileGrid(cells.minX + columns, minY, cells.width, cells.height, map.tileWidth, map.tileHeight);
        cells.forEach((x, y, gid) ->
                grid.set(x + columns, map.frame.firstRow(y + rows, 1, map.tileHeight), gid & Tileset.ID_BITS));
        return grid;
    }

    int gidWithFlips(int tileX, int tileY) {
        long editorY = map.frame.flipped ? map.height - 1L - tileY : tileY;
        return cells.get(
                (long) tileX - offsetInCells(editorOffsetX, map.tileWidth),
                editorY - offsetInCells(editorOffsetY, map.tileHeight));
    }

    private int offsetInCells(double pixels, int cellSize) {
        if (!World.contains(pixels)) {
            DeferredFault.check(
                    map.file + ": " + this + ": its offset must be a number within the world, but is " + pixels);
        }
        return (int) Math.floor(pixels / cellSize + 0.5);
    }
}
