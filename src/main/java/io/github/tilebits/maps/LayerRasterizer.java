package io.github.tilebits.maps;

import io.github.tilebits.internal.bits.Chunks;
import io.github.tilebits.internal.util.Doubles;
import io.github.tilebits.internal.util.Ints;
import io.github.tilebits.internal.util.Require;
import io.github.tilebits.maps.internal.ReadLimits;
import io.github.tilebits.maps.internal.SourceFiles;
import io.github.tilebits.masks.MaskTransforms;
import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.internal.Backing;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Draws one Tiled layer into a new mask. It draws with y down, and flips the finished mask if the game has y up. */
final strictfp class LayerRasterizer {
    private final LayerData layer;
    private final MapHeader map;
    private final RasterOptions options;
    private final TileMaskCache tileMasks;

    private interface Drawing {
        BitmapMask draw() throws IOException;
    }

    private LayerRasterizer(LayerData layer, RasterOptions options) {
        this.layer = layer;
        this.options = options;
        map = layer.map;
        tileMasks = new TileMaskCache(options, map.decoder);
    }

    static BitmapMask rasterize(TileLayerData layer, RasterOptions options) throws IOException {
        return inGameFrame(layer, () -> new LayerRasterizer(layer, options).drawTiles(layer.cells));
    }

    /** Draws only {@code chosen} of the layer's objects. */
    static BitmapMask rasterize(ObjectLayerData layer, List<TiledObject> chosen, RasterOptions options)
            throws IOException {
        return inGameFrame(layer, () -> new LayerRasterizer(layer, options).drawObjects(chosen));
    }

    static BitmapMask rasterize(ImageLayerData layer, RasterOptions options) throws IOException {
        return inGameFrame(layer, () -> {
            TileImage image = layer.image;
            if (image == null) {
                throw new IOException("it has no image");
            }
            Require.inWorld("the image's x", layer.editorOffsetX);
            Require.inWorld("the image's y", layer.editorOffsetY);
            int left = (int) Doubles.round(layer.editorOffsetX);
            int top = (int) Doubles.round(layer.editorOffsetY);
            BitmapMask mask = MaskTransforms.moveTo(image.read(layer.map.decoder, options.art), left, top);
            Box extent = layer.map.editorExtent;
            if (layer.repeatsX) {
                mask = repeat(mask, new Box(extent.left, top, extent.width(), mask.height()), mask.width(), 0);
            }
            if (layer.repeatsY) {
                mask = repeat(mask, new Box(mask.minX(), extent.top, mask.width(), extent.height()), 0, mask.height());
            }
            return mask;
        });
    }

    /** Fills a box with copies of a picture, a step apart along one axis. The other step is 0. */
    private static BitmapMask repeat(BitmapMask picture, Box box, int stepX, int stepY) throws IOException {
        BitmapMask mask = box.toMask();
        requireMaskSize(mask);
        int period = Math.max(1, stepX + stepY);
        int first = (int) Ints.floorDiv(stepX > 0 ? box.left - picture.minX() : box.top - picture.minY(), period);
        mask.stamp(picture, first * stepX, first * stepY);
        mask.stamp(picture, (first + 1) * stepX, (first + 1) * stepY);
        // Doubling what is there keeps a tiny picture from costing a stamp per pixel.
        for (int copies = 1; copies * period < (stepX > 0 ? box.width() : box.height()); copies *= 2) {
            mask.stamp(mask.copy(), copies * stepX, copies * stepY);
        }
        return mask;
    }

    /** Converts a drawing to the game's coordinates, and adds the names of the file and the layer to any error. */
    private static BitmapMask inGameFrame(LayerData layer, Drawing drawing) throws IOException {
        try {
            return layer.map.frame.toGame(drawing.draw());
        } catch (IOException | IllegalArgumentException | DeferredFault e) {
            // A mask throws IllegalArgumentException past its limits, but here the file is at fault, not the caller.
            throw new IOException(layer.map.file + ": " + layer + ": " + e.getMessage(), e);
        }
    }

    private BitmapMask drawTiles(LayerCells cells) throws IOException {
        Require.inWorld("the offset's x", layer.editorOffsetX);
        Require.inWorld("the offset's y", layer.editorOffsetY);
        int offsetX = (int) Doubles.round(layer.editorOffsetX);
        int offsetY = (int) Doubles.round(layer.editorOffsetY);
        int width = map.tileWidth;
        int height = map.tileHeight;
        int[] box = {
            cells.minX * width,
            cells.minY * height,
            (cells.minX + cells.width) * width,
            (cells.minY + cells.height) * height
        };
        Map<Integer, PlacedTile> placedByGid = new HashMap<>();
        cells.forEach((x, y, gid) -> {
            PlacedTile placed = placedByGid.get(gid);
            if (placed == null) {
                placed = placeInCell(gid);
                placedByGid.put(gid, placed);
            }
            box[0] = Math.min(box[0], x * width + placed.left);
            box[1] = Math.min(box[1], y * height + placed.top);
            box[2] = Math.max(box[2], x * width + placed.right);
            box[3] = Math.max(box[3], y * height + placed.bottom);
        });
        BitmapMask mask = new BitmapMask(box[0] + offsetX, box[1] + offsetY, box[2] - box[0], box[3] - box[1]);
        requireMaskSize(mask);
        Map<Integer, Chunks> shapes = new HashMap<>();
        for (Map.Entry<Integer, PlacedTile> placed : placedByGid.entrySet()) {
            shapes.put(placed.getKey(), placed.getValue().draw());
        }
        Chunks chunks = Backing.of(mask);
        cells.forEach((x, y, gid) ->
                chunks.orShape(Objects.requireNonNull(shapes.get(gid)), x * width + offsetX, y * height + offsetY));
        chunks.settleAll();
        return mask;
    }

    private PlacedTile placeInCell(int gid) throws IOException {
        if (!options.tiles.test(gid & Tileset.ID_BITS, null)) {
            return new PlacedTile(new BitmapMask(0, 0), AffineTransform.IDENTITY, 0);
        }
        Tile tile = map.tilesets.tile(gid);
        if (tile == null) {
            throw new IOException("gid " + (gid & Tileset.ID_BITS) + " is in no tileset");
        }
        return tileMasks.inCell(tile, gid, map.tileWidth, map.tileHeight);
    }

    private BitmapMask drawObjects(List<TiledObject> chosen) throws IOException {
        ShapePainter painter = new ShapePainter(options.lineThickness);
        List<PlacedTile> tiles = new ArrayList<>();
        double[] box = {0, 0, (double) map.width * map.tileWidth, map.frame.height};
        for (TiledObject object : chosen) {
            if (object.tile != null && !options.tiles.test(object.gid, object)) {
                continue;
            }
            double[] extent = painter.extent(object);
            if (!Polygons.areInWorld(extent)) {
                throw new IOException("object " + object.id + " " + SourceFiles.quote(object.name) + " reaches "
                        + ReadLimits.OUTSIDE_THE_WORLD);
            }
            box = Polygons.unionBounds(box, extent);
            if (object.tile != null) {
                PlacedTile tile = tileMasks.ofObject(object, object.tile);
                tiles.add(tile);
                box = Polygons.unionBounds(box, new double[] {tile.left, tile.top, tile.right, tile.bottom});
            }
        }
        BitmapMask mask = Polygons.boundingMask(box);
        requireMaskSize(mask);
        Chunks chunks = Backing.of(mask);
        for (PlacedTile tile : tiles) {
            tile.drawInto(chunks);
        }
        chunks.settleAll();
        for (TiledObject object : chosen) {
            if (object.tile == null) {
                painter.draw(object, mask);
            }
        }
        return mask;
    }

    /** Refuses bounds that a mask could not fill. */
    private static void requireMaskSize(BitmapMask empty) throws IOException {
        if (Backing.of(empty).canOverflow()) {
            throw new IOException(
                    "a " + empty + " is more than the limit of " + Chunks.MAX_CHUNKS + " chunks of 64x64");
        }
    }
}
