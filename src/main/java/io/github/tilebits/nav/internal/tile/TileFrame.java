package io.github.tilebits.nav.internal.tile;

import io.github.tilebits.internal.util.Require;
import io.github.tilebits.internal.util.Spans;
import io.github.tilebits.terrain.TileGrid;

/**
 * Numbers a grid's tiles row by row, and places a square body on them. A tile's number is its place in arrays that have
 * a spare row before and after the grid, so all eight neighbours of any tile can be read.
 */
public final strictfp class TileFrame {
    public static final int NONE = -1;

    final int minX;
    final int minY;
    final int width;
    final int height;
    public final int tileWidth;
    public final int tileHeight;
    final int bodyTiles;

    private final double rowsPerTile;

    TileFrame(TileGrid grid, int bodyTiles) {
        minX = grid.minX();
        minY = grid.minY();
        width = grid.width();
        rowsPerTile = 1.0 / width;
        height = grid.height();
        tileWidth = grid.cellWidth();
        tileHeight = grid.cellHeight();
        this.bodyTiles = bodyTiles;
    }

    /** The length of an array by tile. */
    int arrayLength() {
        return at(0, height + 1) + 1;
    }

    /** Columns and rows are counted from 0. */
    int at(int column, int row) {
        return (row + 1) * width + column + 1;
    }

    /** {@link #NONE} off the grid. */
    public int tile(int tileX, int tileY) {
        long column = (long) tileX - minX;
        long row = (long) tileY - minY;
        return column >= 0 && column < width && row >= 0 && row < height ? at((int) column, (int) row) : NONE;
    }

    /** Refuses a tile off the grid, calling its coordinates by a name and X or Y. */
    public int requireTile(String name, int tileX, int tileY) {
        int tile = tile(tileX, tileY);
        if (tile == NONE) {
            Require.between(name + "X", tileX, minX, minX + width - 1L);
            Require.between(name + "Y", tileY, minY, minY + height - 1L);
        }
        return tile;
    }

    int column(int tile) {
        return tile - at(0, row(tile));
    }

    /** Quicker than a division. The half keeps the product well clear of whole numbers, so rounding cannot matter. */
    int row(int tile) {
        return (int) ((tile - 0.5) * rowsPerTile) - 1;
    }

    public int tileX(int tile) {
        return minX + column(tile);
    }

    public int tileY(int tile) {
        return minY + row(tile);
    }

    /** The x of the centre of a body that is placed on a tile, in pixels. */
    public double centerX(int tileX) {
        return (tileX + 0.5 * bodyTiles) * tileWidth;
    }

    public double centerY(int tileY) {
        return (tileY + 0.5 * bodyTiles) * tileHeight;
    }

    double centerXOf(int tile) {
        return centerX(tileX(tile));
    }

    double centerYOf(int tile) {
        return centerY(tileY(tile));
    }

    /** The place of a body whose centre is at a point, or {@link #NONE} off the grid. */
    int tileAt(double x, double y) {
        return tile(tileXAt(x), tileYAt(y));
    }

    /** The place of a body whose centre is nearest to an x in the world. It may be off the grid. */
    int tileXAt(double x) {
        return Spans.cellAt(x - 0.5 * (bodyTiles - 1) * tileWidth, tileWidth);
    }

    int tileYAt(double y) {
        return Spans.cellAt(y - 0.5 * (bodyTiles - 1) * tileHeight, tileHeight);
    }
}
