package io.github.tilebits.nav.internal.tile;

import io.github.tilebits.internal.util.Require;
import io.github.tilebits.internal.util.Spans;
import io.github.tilebits.terrain.GridLayout;
import io.github.tilebits.terrain.TileGrid;
import org.jspecify.annotations.Nullable;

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
    final int bodyTiles;

    /** The pixels from one column to the next, and from one row to the next. */
    final int tileWidth;

    final int tileHeight;

    /** Null on squares. With it, pixels are the layout's, and the body is a point. */
    final @Nullable GridLayout hexagons;

    private final double rowsPerTile;

    TileFrame(TileGrid grid, @Nullable GridLayout hexagons, int bodyTiles) {
        minX = grid.minX();
        minY = grid.minY();
        width = grid.width();
        rowsPerTile = 1.0 / width;
        height = grid.height();
        this.hexagons = hexagons;
        this.bodyTiles = bodyTiles;
        tileWidth = hexagons == null ? grid.cellWidth() : (int) Math.abs(centerX(1, 0) - centerX(0, 0));
        tileHeight = hexagons == null ? grid.cellHeight() : (int) Math.abs(centerY(0, 1) - centerY(0, 0));
        // A grid is within the world by its own tile size, which the layout need not share. Every other line is
        // shifted.
        for (int line = 0; line < 2 && hexagons != null; line++) {
            requireInWorld(minX + line, minY + line);
            requireInWorld(minX + width - 1 - line, minY + height - 1 - line);
        }
    }

    public boolean isHexagonal() {
        return hexagons != null;
    }

    private void requireInWorld(int tileX, int tileY) {
        Require.inWorld("the x at which the layout puts the grid's edge", centerX(tileX, tileY));
        Require.inWorld("the y at which the layout puts the grid's edge", centerY(tileX, tileY));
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
    public double centerX(int tileX, int tileY) {
        return hexagons != null ? hexagons.centerX(tileX, tileY) : (tileX + 0.5 * bodyTiles) * tileWidth;
    }

    public double centerY(int tileX, int tileY) {
        return hexagons != null ? hexagons.centerY(tileX, tileY) : (tileY + 0.5 * bodyTiles) * tileHeight;
    }

    double centerXOf(int tile) {
        return centerX(tileX(tile), tileY(tile));
    }

    double centerYOf(int tile) {
        return centerY(tileX(tile), tileY(tile));
    }

    /** The place of a body whose centre is at a point, or {@link #NONE} off the grid. */
    int tileAt(double x, double y) {
        return tile(tileXAt(x, y), tileYAt(x, y));
    }

    /** The place of a body whose centre is at a point in the world. It may be off the grid. */
    int tileXAt(double x, double y) {
        return xOfTileUnder(x - 0.5 * (bodyTiles - 1) * tileWidth, y);
    }

    int tileYAt(double x, double y) {
        return yOfTileUnder(x, y - 0.5 * (bodyTiles - 1) * tileHeight);
    }

    /** Whatever the body's size. */
    public int xOfTileUnder(double x, double y) {
        return hexagons != null ? hexagons.tileXAt(x, y) : Spans.cellAt(x, tileWidth);
    }

    public int yOfTileUnder(double x, double y) {
        return hexagons != null ? hexagons.tileYAt(x, y) : Spans.cellAt(y, tileHeight);
    }
}
