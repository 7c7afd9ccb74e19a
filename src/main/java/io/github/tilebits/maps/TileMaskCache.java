package io.github.tilebits.maps;

import io.github.tilebits.maps.Tileset.Tile;
import io.github.tilebits.maps.internal.Messages;
import io.github.tilebits.masks.MaskParts;
import io.github.tilebits.masks.MaskTransforms;
import io.github.tilebits.terrain.BitmapMask;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Builds and places the masks of the tiles in one layer. Each image is decoded once, and each tile is masked once. */
final strictfp class TileMaskCache {
    /** The limit on the total area of one layer's tile masks, both before and after they are transformed. */
    private static final long MAX_PIXELS = 1 << 28;

    /**
     * An object at a half pixel has pixel centres on its edges. Sampling just past them gives each to the same side
     * whatever the flips, so that no crack opens between neighbours.
     */
    private static final double JUST_PAST_CENTRE = 0.5 + 0x1p-20;

    private final MaskOptions options;
    private final ImageDecoder decoder;
    private final MapProjection projection;
    private final Map<TileImage, BitmapMask> images = new HashMap<>();

    /** By tileset and id. */
    private final Map<List<?>, BitmapMask> tileMasks = new HashMap<>();

    private long picturePixels;
    private long placedPixels;

    TileMaskCache(MaskOptions options, ImageDecoder decoder, MapProjection projection) {
        this.options = options;
        this.decoder = decoder;
        this.projection = projection;
    }

    /** A tile in a layer, with (0, 0) at the top left of its cell. */
    PlacedTile inCell(Tile tile, int flips, int cellWidth, int cellHeight) throws IOException {
        DeferredFault.check(tile.geometryFault);
        int width = pictureWidth(tile);
        int height = pictureHeight(tile);
        boolean stretched = tile.tileset.drawnAtGridSize;
        AffineTransform toCell = toBox(tile, stretched ? cellWidth : width, stretched ? cellHeight : height, flips);
        return place(tile, toCell.translate(0, cellHeight), 0.5);
    }

    /** A tile object, in its place. */
    PlacedTile ofObject(MapObject object, Tile tile) throws IOException {
        // In old files, only the image may know the size.
        double width = object.boxWidth == 0 ? pictureWidth(tile) : object.boxWidth;
        double height = object.boxHeight == 0 ? pictureHeight(tile) : object.boxHeight;
        Tileset set = tile.tileset;
        AffineTransform toAnchor = toBox(tile, width, height, object.flips)
                .translate(-set.anchorX(projection) * width, (1 - set.anchorY) * height);
        return place(tile, toAnchor.then(object.toEditor), JUST_PAST_CENTRE);
    }

    /** Tiled stretches the frame of an animation to the size of its tile. */
    private AffineTransform toBox(Tile tile, double width, double height, int flips) throws IOException {
        Tile shown = showsArt(tile) ? tile.firstFrame() : tile;
        DeferredFault.check(shown.geometryFault);
        return tile.tileset.transformToBox(pictureWidth(shown), pictureHeight(shown), width, height, flips, projection);
    }

    private PlacedTile place(Tile tile, AffineTransform transform, double sampleOffset) throws IOException {
        List<?> key = Arrays.<Object>asList(tile.tileset, tile.id);
        BitmapMask tileMask = tileMasks.get(key);
        if (tileMask == null) {
            tileMask = MaskParts.trim(showsArt(tile) ? art(tile.firstFrame()) : shapes(tile));
            tileMasks.put(key, tileMask);
        }
        PlacedTile placed = new PlacedTile(tileMask, transform, sampleOffset);
        placedPixels = withinLimit(placedPixels + placed.area());
        return placed;
    }

    private boolean showsArt(Tile tile) {
        if (options.usesArt && options.usesShapes) {
            for (MapObject shape : tile.shapes) {
                if (shape.extent(options.lineThickness).length > 0) {
                    return false;
                }
            }
        }
        return options.usesArt;
    }

    /** Shapes are filled before any flip, so that a flipped tile is the exact mirror image. */
    private BitmapMask shapes(Tile tile) throws IOException {
        List<MapObject> picked = new ArrayList<>();
        double[] box = {};
        for (MapObject shape : tile.shapes) {
            double[] extent = options.shapes.test(shape) ? shape.extent(options.lineThickness) : new double[0];
            if (extent.length > 0) {
                picked.add(shape);
                box = Polygons.unionBounds(box, extent);
            }
        }
        if (picked.isEmpty()) {
            return new BitmapMask(0, 0);
        }
        BitmapMask filled = Polygons.boundingMask(box);
        countPicture(filled.width(), filled.height());
        for (MapObject shape : picked) {
            shape.draw(options.lineThickness, filled);
        }
        return filled;
    }

    /** A tile that is gone from its sheet or collection has no pixels. Tiled keeps such gids in its maps. */
    private BitmapMask art(Tile tile) throws IOException {
        Tileset set = tile.tileset;
        TileImage image = tile.image == null ? set.sheet : tile.image;
        if (image == null && set.isCollection) {
            return new BitmapMask(0, 0);
        }
        if (image == null) {
            throw new IOException("tile " + tile.id + " of the tileset " + Messages.quote(set.name) + " has no image");
        }
        BitmapMask pixels = read(image);
        long x = tile.x;
        long y = tile.y;
        if (tile.image == null) {
            int columns =
                    Math.max(1, (pixels.width() - set.margin + set.spacing) / Math.max(1, set.tileWidth + set.spacing));
            x = set.margin + (long) (tile.id % columns) * (set.tileWidth + set.spacing);
            y = set.margin + (long) (tile.id / columns) * (set.tileHeight + set.spacing);
        }
        if (x >= pixels.width() || y >= pixels.height()) {
            return new BitmapMask(0, 0);
        }
        int width = (int) Math.min(pictureWidth(tile), pixels.width() - x);
        int height = (int) Math.min(pictureHeight(tile), pixels.height() - y);
        countPicture(width, height);
        return MaskTransforms.moveTo(MaskParts.crop(pixels, (int) x, (int) y, width, height), 0, 0);
    }

    private int pictureWidth(Tile tile) throws IOException {
        return tile.image != null && takesSizeFromImage(tile, tile.width)
                ? read(tile.image).width()
                : tile.width;
    }

    private int pictureHeight(Tile tile) throws IOException {
        return tile.image != null && takesSizeFromImage(tile, tile.height)
                ? read(tile.image).height()
                : tile.height;
    }

    /** A tileset keeps the old size of an image that has since been resized, and Tiled goes by the image. */
    private boolean takesSizeFromImage(Tile tile, int statedSize) {
        return statedSize == 0 || (tile.showsWholeImage && showsArt(tile));
    }

    private BitmapMask read(TileImage image) throws IOException {
        BitmapMask pixels = images.get(image);
        if (pixels == null) {
            pixels = image.read(decoder, options.art);
            images.put(image, pixels);
        }
        return pixels;
    }

    private void countPicture(long width, long height) throws IOException {
        picturePixels = withinLimit(picturePixels + width * height);
    }

    private static long withinLimit(long pixels) throws IOException {
        if (pixels > MAX_PIXELS) {
            throw new IOException(
                    "its kinds of tile and its tile objects cover more than the limit of " + MAX_PIXELS + " pixels");
        }
        return pixels;
    }
}
