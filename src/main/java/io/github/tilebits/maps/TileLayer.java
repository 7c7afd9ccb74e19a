package io.github.tilebits.maps;

import io.github.tilebits.internal.bits.ChangeLog;
import io.github.tilebits.internal.bits.Chunks;
import io.github.tilebits.internal.bits.MaskEditor;
import io.github.tilebits.internal.util.Doubles;
import io.github.tilebits.internal.util.Require;
import io.github.tilebits.internal.util.World;
import io.github.tilebits.maps.Tileset.Tile;
import io.github.tilebits.maps.internal.Node;
import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.TileGrid;
import io.github.tilebits.terrain.TileRule;
import io.github.tilebits.terrain.internal.Backing;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A Tiled layer of tiles. In an infinite map, its bounds are the smallest around its chunks. */
public final strictfp class TileLayer extends MapLayer {

    private final LayerCells cells;

    TileLayer(Node node, @Nullable MapLayer group, MapHeader map, TiledFiles files) throws IOException {
        super(node, group, map, files);
        cells = new LayerCells(node, map, files);
    }

    /**
     * A new grid of the layer's gids without their flip bits, in which every tile is solid. No image is read. For some
     * tiles only, add {@code .solidWhere(map.tilesWith("solid"))}.
     *
     * <p>On an orthogonal map, the layer's offset is rounded to tiles. On any other, tiles keep the editor's numbers
     * whatever the offset and the direction of y, and {@link TiledFile#layout} says where they are drawn. An isometric
     * map's tiles become squares of its tile height.
     */
    public TileGrid toGrid() {
        int columns = offsetInCells(editorOffsetX, map.tileWidth);
        int rows = offsetInCells(editorOffsetY, map.tileHeight);
        int minY = map.firstRow(cells.minY + rows, cells.height);
        int cellWidth = map.projection.isIsometric() ? map.tileHeight : map.tileWidth;
        TileGrid grid = new TileGrid(cells.minX + columns, minY, cells.width, cells.height, cellWidth, map.tileHeight);
        cells.forEach((x, y, gid) -> grid.set(x + columns, map.firstRow(y + rows, 1), gid & Tileset.ID_BITS));
        return grid;
    }

    /**
     * The gid at a tile of {@link #toGrid}, with Tiled's flip bits in its top four, for drawing. 0 where there is none.
     */
    public int gidWithFlips(int tileX, int tileY) {
        long editorY = map.flipsRows() ? map.height - 1L - tileY : tileY;
        return cells.get(
                (long) tileX - offsetInCells(editorOffsetX, map.tileWidth),
                editorY - offsetInCells(editorOffsetY, map.tileHeight));
    }

    /** {@link #toMask(MaskOptions)} with {@link MaskOptions#shapesOrArt}. */
    public BitmapMask toMask() throws IOException {
        return toMask(MaskOptions.shapesOrArt());
    }

    /**
     * A new mask of the tiles as Tiled draws them, with their flips and the layer's offset rounded to pixels. Its
     * bounds are the layer's, widened for any solid pixel that overhangs them.
     *
     * @throws IOException if an image or tileset that it needs cannot be read, or a gid is in no tileset
     */
    public BitmapMask toMask(MaskOptions options) throws IOException {
        return inGameFrame(() -> drawTiles(options));
    }

    /** In cells, with y down and without the offset. */
    LevelRect editorBounds() {
        return new LevelRect(cells.minX, cells.minY, cells.width, cells.height);
    }

    private int offsetInCells(double pixels, int cellSize) {
        // On other maps an offset mostly shows height: a roof still belongs to the tile below it.
        if (!map.projection.isOrthogonal()) {
            return 0;
        }
        if (!World.contains(pixels)) {
            DeferredFault.check(
                    map.file + ": " + this + ": its offset must be a number within the world, but is " + pixels);
        }
        return (int) Math.floor(pixels / cellSize + 0.5);
    }

    private BitmapMask drawTiles(MaskOptions options) throws IOException {
        TileMaskCache tileMasks = new TileMaskCache(options, map.decoder, map.projection);
        Require.inWorld("the offset's x", editorOffsetX);
        Require.inWorld("the offset's y", editorOffsetY);
        int offsetX = (int) Doubles.round(editorOffsetX);
        int offsetY = (int) Doubles.round(editorOffsetY);
        MapProjection projection = map.projection;
        LevelRect own = projection.pixelsOf(editorBounds()).requireInWorld();
        int[] box = {(int) own.left, (int) own.top, (int) own.left + own.width(), (int) own.top + own.height()};
        Map<Integer, PlacedTile> placedByGid = new HashMap<>();
        cells.forEach((x, y, gid) -> {
            PlacedTile placed = placedByGid.get(gid);
            if (placed == null) {
                placed = placeInCell(gid, options.tiles, tileMasks);
                placedByGid.put(gid, placed);
            }
            if (placed.area() == 0) {
                return;
            }
            box[0] = Math.min(box[0], projection.tileLeft(x, y) + placed.left);
            box[1] = Math.min(box[1], projection.tileTop(x, y) + placed.top);
            box[2] = Math.max(box[2], projection.tileLeft(x, y) + placed.right);
            box[3] = Math.max(box[3], projection.tileTop(x, y) + placed.bottom);
        });
        BitmapMask mask = new BitmapMask(box[0] + offsetX, box[1] + offsetY, box[2] - box[0], box[3] - box[1]);
        requireMaskSize(mask);
        Map<Integer, Chunks> shapes = new HashMap<>();
        for (Map.Entry<Integer, PlacedTile> placed : placedByGid.entrySet()) {
            shapes.put(placed.getKey(), placed.getValue().draw());
        }
        MaskEditor editor = new MaskEditor(Backing.of(mask), new ChangeLog());
        cells.forEach((x, y, gid) -> editor.shape(
                Objects.requireNonNull(shapes.get(gid)),
                projection.tileLeft(x, y) + offsetX,
                projection.tileTop(x, y) + offsetY,
                true));
        return mask;
    }

    private PlacedTile placeInCell(int gid, TileRule picked, TileMaskCache tileMasks) throws IOException {
        if (!picked.test(gid & Tileset.ID_BITS)) {
            return new PlacedTile(new BitmapMask(0, 0), AffineTransform.IDENTITY, 0);
        }
        Tile tile = map.tilesets.tile(gid);
        if (tile == null) {
            throw new IOException("gid " + (gid & Tileset.ID_BITS) + " is in no tileset");
        }
        return tileMasks.inCell(tile, gid, map.tileWidth, map.tileHeight);
    }
}
