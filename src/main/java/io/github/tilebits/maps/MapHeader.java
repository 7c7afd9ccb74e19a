package io.github.tilebits.maps;

import io.github.tilebits.internal.util.World;
import io.github.tilebits.maps.internal.Node;
import io.github.tilebits.maps.internal.ReadLimits;
import io.github.tilebits.terrain.GridLayout;
import java.io.IOException;

/** What all the layers of a Tiled map share. */
final strictfp class MapHeader {
    final String file;
    final int width;
    final int height;
    final int tileWidth;
    final int tileHeight;
    final boolean infinite;
    final MapProjection projection;
    final MapFrame frame;
    final GridLayout gameLayout;
    final TilesetTable tilesets;
    final ImageDecoder decoder;

    /** With y down, the box around the cells that the file states. */
    final LevelRect statedPixels;

    /** With y down: the stated cells, or for an infinite map the smallest block around its chunks. */
    LevelRect editorCells;

    MapHeader(Node map, String file, TiledFiles files, ObjectReader objects) throws IOException {
        this.file = file;
        decoder = files.decoder;
        tileWidth = map.integer("tilewidth", 1, World.LIMIT);
        tileHeight = map.integer("tileheight", 1, World.LIMIT);
        width = map.integer("width", 0, World.LIMIT / tileWidth);
        height = map.integer("height", 0, World.LIMIT / tileHeight);
        infinite = map.looseFlag("infinite", false);
        projection = new MapProjection(map, tileWidth, tileHeight, height);
        editorCells = new LevelRect(0, 0, width, height);
        statedPixels = projection.pixelsOf(editorCells);
        if (!statedPixels.isInWorld()) {
            throw map.failure("its picture reaches " + ReadLimits.OUTSIDE_THE_WORLD);
        }
        frame = new MapFrame(files.down, (int) statedPixels.top + statedPixels.height());
        gameLayout = frame.flipped && !flipsRows() ? projection.layout.yUp(frame.height) : projection.layout;
        tilesets = objects.tilesetsOf(map, file);
    }

    /**
     * With y up, an orthogonal grid is flipped, as its pixels are the picture's. Any other leaves that to its layout.
     */
    boolean flipsRows() {
        return frame.flipped && projection.isOrthogonal();
    }

    /** The game's smallest row of a span of the editor's rows. */
    int firstRow(int first, int rows) {
        return flipsRows() ? frame.firstRow(first, rows, tileHeight) : first;
    }

    /** The box around {@link #editorCells}. */
    LevelRect editorExtent() {
        return projection.pixelsOf(editorCells);
    }

    /** Whether a point in the game's pixels lies on one of {@link #editorCells}. Not for a map that flips its rows. */
    boolean covers(double x, double y) {
        return editorCells.contains(gameLayout.tileXAt(x, y), gameLayout.tileYAt(x, y));
    }
}
