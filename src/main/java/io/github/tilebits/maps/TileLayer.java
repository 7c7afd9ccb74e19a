package io.github.tilebits.maps;

import io.github.tilebits.internal.bits.Chunks;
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
     * A new grid of the layer's gids without their flip bits, in which every tile is solid. The layer's offset is
     * rounded to tiles, and no image is read. For some tiles only, add {@code .solidWhere(map.tilesWith("solid"))}.
     */
    public TileGrid toGrid() {
        int columns = offsetInCells(editorOffsetX, map.tileWidth);
        int rows = offsetInCells(editorOffsetY, map.tileHeight);
        int minY = map.frame.firstRow(cells.minY + rows, cells.height, map.tileHeight);
        TileGrid grid =
                new TileGrid(cells.minX + columns, minY, cells.width, cells.height, map.tileWidth, map.tileHeight);
        cells.forEach((x, y, gid) ->
                grid.set(x + columns, map.frame.firstRow(y + rows, 1, map.tileHeight), gid & Tileset.ID_BITS));
        return grid;
    }

    /**
     * The gid at a tile of {@link #toGrid}, with Tiled's flip bits in its top four, for drawing. 0 where there is none.
     */
    public int gidWithFlips(int tileX, int tileY) {
        long editorY = map.frame.flipped ? map.height - 1L - tileY : tileY;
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
        if (!World.contains(pixels)) {
            DeferredFault.check(
                    map.file + ": " + this + ": its offset must be a number within the world, but is " + pixels);
        }
        return (int) Math.floor(pixels / cellSize + 0.5);
    }

    private BitmapMask drawTiles(MaskOptions options) throws IOException {
        TileMaskCache tileMasks = new TileMaskCache(options, map.decoder);
        Require.inWorld("the offset's x", editorOffsetX);
        Require.inWorld("the offset's y", editorOffsetY);
        int offsetX = (int) Doubles.round(editorOffsetX);
        int offsetY = (int) Doubles.round(editorOffsetY);
        LevelRect own = map.pixelsOf(editorBounds());
        int[] box = {(int) own.left, (int) own.top, (int) own.left + own.width(), (int) own.top + own.height()};
        Map<Integer, PlacedTile> placedByGid = new HashMap<>();
        cells.forEach((x, y, gid) -> {
            PlacedTile placed = placedByGid.get(gid);
            if (placed == null) {
                placed = placeInCell(gid, options.tiles, tileMasks);
                placedByGid.put(gid, placed);
            }
            box[0] = Math.min(box[0], map.cellLeft(x) + placed.left);
            box[1] = Math.min(box[1], map.cellTop(y) + placed.top);
            box[2] = Math.max(box[2], map.cellLeft(x) + placed.right);
            box[3] = Math.max(box[3], map.cellTop(y) + placed.bottom);
        });
        BitmapMask mask = new BitmapMask(box[0] + offsetX, box[1] + offsetY, box[2] - box[0], box[3] - box[1]);
        requireMaskSize(mask);
        Map<Integer, Chunks> shapes = new HashMap<>();
        for (Map.Entry<Integer, PlacedTile> placed : placedByGid.entrySet()) {
            shapes.put(placed.getKey(), placed.getValue().draw());
        }
        Chunks chunks = Backing.of(mask);
        cells.forEach((x, y, gid) -> chunks.orShape(
                Objects.requireNonNull(shapes.get(gid)), map.cellLeft(x) + offsetX, map.cellTop(y) + offsetY));
        chunks.settleAll();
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
