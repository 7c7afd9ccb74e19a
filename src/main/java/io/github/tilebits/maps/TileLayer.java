package io.github.tilebits.maps;

import io.github.tilebits.internal.util.World;
import io.github.tilebits.maps.internal.Node;
import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.TileGrid;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A Tiled layer of tiles. In an infinite map, its bounds are the smallest around its chunks. */
public final strictfp class TileLayer extends MapLayer {
    final LayerCells cells;

    TileLayer(Node node, @Nullable MapLayer group, MapHeader map) {
        super(node, group, map);
        cells = new LayerCells(node, map);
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
        int cellWidth = map.isIsometric ? map.tileHeight : map.tileWidth;
        TileGrid grid = map.cellFrame.toGame(cells.bounds.moved(columns, rows)).toGrid(cellWidth, map.tileHeight);
        cells.forEach((x, y, gid) ->
                grid.set(x + columns, (int) map.cellFrame.firstRow(y + rows, 1), gid & MapObject.ID_BITS));
        return grid;
    }

    /**
     * The gid at a tile of {@link #toGrid}, with Tiled's flip bits in its top four, for drawing. 0 where there is none.
     */
    public int gidWithFlips(int tileX, int tileY) {
        return cells.get(
                (long) tileX - offsetInCells(editorOffsetX, map.tileWidth),
                map.cellFrame.firstRow(tileY, 1) - offsetInCells(editorOffsetY, map.tileHeight));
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

    private int offsetInCells(double pixels, int cellSize) {
        if (map.isOrthogonal && !World.contains(pixels)) {
            throw node.failure("its offset must be a number within the world, but is " + pixels);
        }
        // On other maps an offset mostly shows height: a roof still belongs to the tile below it.
        return map.isOrthogonal ? (int) Math.floor(pixels / cellSize + 0.5) : 0;
    }

    private BitmapMask drawTiles(MaskOptions options) throws IOException {
        TileMaskCache tileMasks = new TileMaskCache(options, map);
        int offsetX = inPixels(editorOffsetX);
        int offsetY = inPixels(editorOffsetY);
        LevelRect[] box = {map.pixelsOf(cells.bounds).requireInWorld("it")};
        Map<Integer, PlacedTile> placedByGid = new HashMap<>();
        cells.forEach((x, y, gid) -> {
            PlacedTile placed = placedByGid.get(gid);
            if (placed == null) {
                placed = tileMasks.inCell(gid);
                placedByGid.put(gid, placed);
            }
            box[0] = box[0].union(placed.bounds.moved(map.tileLeft(x, y), map.tileTop(x, y)));
        });
        BitmapMask mask = newMask(box[0].moved(offsetX, offsetY));
        Map<Integer, BitmapMask> shapes = new HashMap<>();
        for (Map.Entry<Integer, PlacedTile> placed : placedByGid.entrySet()) {
            shapes.put(placed.getKey(), placed.getValue().draw());
        }
        cells.forEach((x, y, gid) -> mask.stamp(
                Objects.requireNonNull(shapes.get(gid)), map.tileLeft(x, y) + offsetX, map.tileTop(x, y) + offsetY));
        return mask;
    }
}
