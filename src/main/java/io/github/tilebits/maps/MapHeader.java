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
        editorExtent = new LevelRect(0, 0, width, height).inPixels(tileWidth, tileHeight);
        tilesets = objects.tilesetsOf(map, file);
    }
}
