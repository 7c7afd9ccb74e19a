package io.github.tilebits.terrain;

import io.github.tilebits.internal.bits.TileBits;
import io.github.tilebits.internal.util.Require;
import io.github.tilebits.internal.util.Spans;
import io.github.tilebits.internal.util.World;
import java.util.ArrayList;
import java.util.List;

/**
 * A level made of tiles: an id per cell, of which every id but 0 is solid unless {@link #solidWhere} says otherwise.
 *
 * <p>A grid holds at most 2<sup>28</sup> tiles, and lies within the world of ±4,194,304 pixels. It takes 4 bytes a tile
 * for the ids, and about 1.3 bytes a tile for each view. A wrong argument throws {@link IllegalArgumentException} and
 * changes nothing.
 */
public final strictfp class TileGrid implements Terrain {
    final TileBits bits;
    final TileIds ids;
    final TileView view;

    /** An empty grid from tile (0, 0), of {@code width} by {@code height} square tiles of {@code tileSize} pixels. */
    public TileGrid(int width, int height, int tileSize) {
        this(squareTiles(width, height, tileSize));
    }

    /** An empty grid whose smallest tile is ({@code minX}, {@code minY}). The size of a tile is in pixels. */
    public TileGrid(int minX, int minY, int width, int height, int tileWidth, int tileHeight) {
        this(emptyBits(minX, minY, width, height, tileWidth, tileHeight));
    }

    private TileGrid(TileBits empty) {
        this(empty, new TileIds(empty.rows.width, empty.rows.height), TileIds.NOT_ZERO);
    }

    private TileGrid(TileBits empty, TileIds ids, TileRule rule) {
        this.ids = ids;
        view = new TileView(ids, rule, empty);
        bits = empty;
    }

    /**
     * Reads a grid from text, with the first row at y = 0. {@code .} or a space is id 0, {@code #} is id 1, a digit is
     * that id, and any id can stand in braces, as in <code>{42}</code>. A string may hold several rows, a line each.
     *
     * <p>Blank lines around the rows, their common indent and trailing blanks are ignored. Where only spaces stand for
     * id 0, short rows are filled up with it, and rows that are equally long strings of their own keep every space.
     */
    public static TileGrid parse(int tileSize, String... rows) {
        return parse(tileSize, Down.POSITIVE_Y, rows);
    }

    /** As {@link #parse(int, String...)}, with the first row at the top according to {@code down}. */
    public static TileGrid parse(int tileSize, Down down, String... rows) {
        return ofRows(TileText.parse(rows, down), tileSize);
    }

    /** A grid with a copy of {@code ids[y][x]}. All rows must be equally long. */
    public static TileGrid ofRows(int[][] ids, int tileSize) {
        return of(commonLength(ids), ids.length, tileSize, ids, false);
    }

    /** A grid with a copy of {@code ids[x][y]}. All columns must be equally long. */
    public static TileGrid ofColumns(int[][] ids, int tileSize) {
        return of(ids.length, commonLength(ids), tileSize, ids, true);
    }

    /**
     * Several layers as one grid that follows their edits, for whatever takes no {@link Terrain#union}. A tile is solid
     * if it is solid in any layer, by that layer's rule. It has the id of the last such layer (1 in place of a solid
     * 0), and id 0 if there is none. The bounds are the smallest around all layers.
     *
     * <p>Making it reads every tile, so make it once and keep it. Edit the layers: an edit of the union or a view of it
     * throws {@link UnsupportedOperationException}. Its {@link #copy} is an ordinary grid.
     *
     * @throws IllegalArgumentException if there are no layers, their tile sizes differ, or the bounds hold too many
     *     tiles
     */
    public static TileGrid union(TileGrid... layers) {
        Require.atLeast("layers.length", layers.length, 1);
        int tileWidth = layers[0].cellWidth();
        int tileHeight = layers[0].cellHeight();
        List<TileView> parts = new ArrayList<>();
        for (TileGrid layer : layers) {
            if (layer.cellWidth() != tileWidth || layer.cellHeight() != tileHeight) {
                String allowed = "in tiles of " + tileWidth + "x" + tileHeight + " pixels like layers[0]";
                throw Require.failure("layers[" + parts.size() + "]", allowed, layer.describeShape());
            }
            parts.add(layer.view);
        }
        Terrain all = Terrain.union(layers);
        TileBits empty = emptyBits(all.minX(), all.minY(), all.width(), all.height(), tileWidth, tileHeight);
        TileIds ids = new UnionIds(parts, all.minX(), all.minY(), all.width(), all.height());
        return new TileGrid(empty, ids, TileIds.NOT_ZERO);
    }

    /** The id of a tile, or 0 outside the bounds. */
    public int get(int tileX, int tileY) {
        int column = tileX - bits.minX;
        int row = tileY - bits.minY;
        return bits.rows.contains(column, row) ? ids.get(column, row) : 0;
    }

    /** Sets the id of a tile inside the bounds, in this grid and every view of it. */
    public void set(int tileX, int tileY, int id) {
        requireTile(tileX, tileY);
        ids.fill(tileX - minX(), tileY - minY(), 1, 1, id);
    }

    /** Sets the id of every tile in a rectangle of tiles, which must lie inside the bounds. */
    public void fillRect(int tileX, int tileY, int width, int height, int id) {
        Require.between("tileX", tileX, minX(), (long) minX() + width());
        Require.between("tileY", tileY, minY(), (long) minY() + height());
        Require.between("width", width, 0, (long) minX() + width() - tileX);
        Require.between("height", height, 0, (long) minY() + height() - tileY);
        ids.fill(tileX - minX(), tileY - minY(), width, height, id);
    }

    /**
     * A live view of the same ids, in which a tile is solid when the rule picks its id: a window can block movement in
     * one view and not block sight in another. An edit through any view shows in all. Making a view reads every tile,
     * so make it once and keep it.
     *
     * <p>The rule must answer for every id that the grid will hold. If it throws, the edit fails and changes nothing. A
     * dropped view goes to the garbage collector, rule and all.
     */
    public TileGrid solidWhere(TileRule rule) {
        return new TileGrid(emptyTwin(), ids, rule);
    }

    /** An independent grid with the same bounds, ids and rule. */
    public TileGrid copy() {
        return new TileGrid(emptyTwin(), ids.copy(), view.rule);
    }

    /**
     * Takes the ids of a grid with the same bounds and tile size. Each view keeps its rule, and only tiles that differ
     * count as edited.
     */
    public void copyFrom(TileGrid saved) {
        boolean sameOrigin = saved.minX() == minX() && saved.minY() == minY();
        boolean sameSize = saved.width() == width() && saved.height() == height();
        if (!sameOrigin || !sameSize || saved.cellWidth() != cellWidth() || saved.cellHeight() != cellHeight()) {
            throw Require.failure("saved", describeShape(), saved.describeShape());
        }
        ids.copyFrom(saved.ids);
    }

    /** The column of tiles that holds a world x, which may be outside the bounds but not outside the world. */
    public int tileXAt(double x) {
        Require.inWorld("x", x);
        return bits.xAxis.cellAt(x);
    }

    /** The row of tiles that holds a world y, which may be outside the bounds but not outside the world. */
    public int tileYAt(double y) {
        Require.inWorld("y", y);
        return bits.yAxis.cellAt(y);
    }

    /** The world x of the middle of a column of tiles. */
    public double centerX(int tileX) {
        return (tileX + 0.5) * cellWidth();
    }

    /** The world y of the middle of a row of tiles. */
    public double centerY(int tileY) {
        return (tileY + 0.5) * cellHeight();
    }

    /**
     * Visits every tile inside the bounds, solid or not, that a rectangle in pixels overlaps, row by row. Touching is
     * not overlapping.
     */
    public void forEachTileIn(double x, double y, double width, double height, CellVisitor visitor) {
        if (!Spans.hasArea(x, y, width, height)) {
            return;
        }
        int firstX = Math.max(Spans.cellAt(x, cellWidth()), minX());
        int lastX = Math.min(Spans.lastCell(x, width, cellWidth()), minX() + width() - 1);
        int lastY = Math.min(Spans.lastCell(y, height, cellHeight()), minY() + height() - 1);
        for (int tileY = Math.max(Spans.cellAt(y, cellHeight()), minY()); tileY <= lastY; tileY++) {
            for (int tileX = firstX; tileX <= lastX; tileX++) {
                visitor.visit(tileX, tileY);
            }
        }
    }

    @Override
    public int minX() {
        return bits.minX;
    }

    @Override
    public int minY() {
        return bits.minY;
    }

    @Override
    public int width() {
        return bits.rows.width;
    }

    @Override
    public int height() {
        return bits.rows.height;
    }

    @Override
    public int cellWidth() {
        return bits.xAxis.cellSize;
    }

    @Override
    public int cellHeight() {
        return bits.yAxis.cellSize;
    }

    @Override
    public boolean isSolid(int cellX, int cellY) {
        return bits.isSolid(cellX, cellY);
    }

    @Override
    public boolean isSolidAt(double x, double y) {
        if (World.contains(x) && World.contains(y)) {
            return bits.isSolid(bits.xAxis.cellAt(x), bits.yAxis.cellAt(y));
        }
        return Terrain.super.isSolidAt(x, y);
    }

    @Override
    public long rowBits(int cellX, int cellY) {
        return bits.rows.word(cellX - bits.minX, cellY - bits.minY);
    }

    @Override
    public long revision() {
        return view.log.revision();
    }

    /** {@inheritDoc} A grid reports its last 256 edits one by one, and older ones merged with their neighbours. */
    @Override
    public void forEachChangeSince(long revision, AreaVisitor visitor) {
        view.log.replay(this, revision, 1, 1, visitor);
    }

    /** The ids as {@link #parse(int, String...)} reads them. The origin and the tile size are not part of the text. */
    @Override
    public String toString() {
        return toString(Down.POSITIVE_Y);
    }

    /** The ids as {@link #parse(int, Down, String...)} reads them. */
    public String toString(Down down) {
        return TileText.format(ids, down);
    }

    void requireTile(int tileX, int tileY) {
        Require.between("tileX", tileX, minX(), minX() + width() - 1L);
        Require.between("tileY", tileY, minY(), minY() + height() - 1L);
    }

    private String describeShape() {
        return width() + "x" + height() + " tiles of " + cellWidth() + "x" + cellHeight() + " pixels from (" + minX()
                + ", " + minY() + ")";
    }

    private TileBits emptyTwin() {
        return new TileBits(minX(), minY(), width(), height(), cellWidth(), cellHeight());
    }

    private static TileGrid of(int width, int height, int tileSize, int[][] given, boolean byColumns) {
        TileBits empty = squareTiles(width, height, tileSize);
        TileIds ids = new TileIds(width, height);
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                ids.ids[y * width + x] = byColumns ? given[x][y] : given[y][x];
            }
        }
        return new TileGrid(empty, ids, TileIds.NOT_ZERO);
    }

    private static TileBits squareTiles(int width, int height, int tileSize) {
        Require.between("tileSize", tileSize, 1, World.LIMIT);
        return emptyBits(0, 0, width, height, tileSize, tileSize);
    }

    private static TileBits emptyBits(int minX, int minY, int width, int height, int tileWidth, int tileHeight) {
        Require.cells("width", minX, width, "tileWidth", tileWidth);
        Require.cells("height", minY, height, "tileHeight", tileHeight);
        if ((long) width * height > TileBits.MAX_TILES) {
            throw Require.failure("width * height", "at most " + TileBits.MAX_TILES + " tiles", width + " * " + height);
        }
        return new TileBits(minX, minY, width, height, tileWidth, tileHeight);
    }

    private static int commonLength(int[][] ids) {
        int length = ids.length == 0 ? 0 : ids[0].length;
        for (int i = 1; i < ids.length; i++) {
            if (ids[i].length != length) {
                throw Require.failure("ids[" + i + "].length", length + " like that of ids[0]", ids[i].length);
            }
        }
        return length;
    }
}
