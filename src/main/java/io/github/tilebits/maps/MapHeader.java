package io.github.tilebits.maps;

import io.github.tilebits.internal.util.World;
import io.github.tilebits.maps.internal.Messages;
import io.github.tilebits.maps.internal.Node;
import java.io.IOException;

/** What all the layers of a Tiled map share. */
final class MapHeader {
    final String file;
    final int width;
    final int height;
    final int tileWidth;
    final int tileHeight;
    final boolean infinite;
    final MapFrame frame;
    final TilesetTable tilesets;
    final ImageDecoder decoder;

    /** In pixels, with y down: the stated rectangle, or for an infinite map the smallest around its chunks. */
    LevelRect editorExtent;

    MapHeader(Node map, String file, TiledFiles files, ObjectReader objects) throws IOException {
        String orientation = map.string("orientation", "orthogonal");
        if (!orientation.equals("orthogonal")) {
            throw map.failure("only orthogonal maps can be read, but this one is " + Messages.quote(orientation));
        }
        this.file = file;
        decoder = files.decoder;
        tileWidth = map.integer("tilewidth", 1, World.LIMIT);
        tileHeight = map.integer("tileheight", 1, World.LIMIT);
        width = map.integer("width", 0, World.LIMIT / tileWidth);
        height = map.integer("height", 0, World.LIMIT / tileHeight);
        infinite = map.looseFlag("infinite", false);
        frame = new MapFrame(files.down, height * tileHeight);
        editorExtent = pixelsOf(new LevelRect(0, 0, width, height));
        tilesets = objects.tilesetsOf(map, file);
    }

    /**
     * The left edge of a cell in the editor's pixels. With {@link #cellTop}, the one place where a cell becomes a
     * position.
     */
    int cellLeft(int column) {
        return column * tileWidth;
    }

    int cellTop(int row) {
        return row * tileHeight;
    }

    /** The editor's pixels that a block of cells covers. */
    LevelRect pixelsOf(LevelRect cells) {
        int left = cellLeft((int) cells.left);
        int top = cellTop((int) cells.top);
        return new LevelRect(
                left,
                top,
                cellLeft((int) cells.left + cells.width()) - left,
                cellTop((int) cells.top + cells.height()) - top);
    }
}
