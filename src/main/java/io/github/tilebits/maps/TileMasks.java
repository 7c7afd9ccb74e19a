package io.github.tilebits.maps;

import io.github.tilebits.internal.Backing;
import io.github.tilebits.internal.Chunks;
import io.github.tilebits.masks.MaskDrawing;
import io.github.tilebits.masks.MaskParts;
import io.github.tilebits.masks.MaskTransforms;
import io.github.tilebits.terrain.BitmapMask;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;

/** Makes the masks of tiles for one layer, reading each image once. */
final strictfp class TileMasks {
    /** The most pixels that flipping, scaling and turning tiles may take for one layer. */
    private static final long MOST_DRAWN_PIXELS = 1 << 28;

    /**
     * An object at a half pixel has pixel centres on its edges. Sampling just past them gives each to the same side
     * whatever the flips, so that no crack opens between neighbours.
     */
    private static final double JUST_PAST_CENTRE = 0.5 + 0x1p-20;

    private final MaskOptions options;
    private final ImageDecoder decoder;
    private final Map<TileImage, BitmapMask> images = new HashMap<>();
    private long drawnPixels;

    TileMasks(MaskOptions options, ImageDecoder decoder) {
        this.options = options;
        this.decoder = decoder;
    }

    /** The mask of a tile in a layer, with (0, 0) at the top left of its cell. */
    BitmapMask inCell(Tile tile, int flips, int cellWidth, int cellHeight) throws IOException {
        int width = pictureWidth(tile);
        int height = pictureHeight(tile);
        boolean stretched = tile.tileset.drawnAtGridSize;
        Affine toCell = tile.tileset.drawInBox(
                width, height, stretched ? cellWidth : width, stretched ? cellHeight : height, flips);
        return draw(picture(tile), toCell.move(0, cellHeight), 0.5);
    }

    /** The mask of a tile object, in its place. */
    BitmapMask ofObject(MapObject object, Tile tile) throws IOException {
        // In old files, only the image may know the size.
        double width = object.boxWidth == 0 ? pictureWidth(tile) : object.boxWidth;
        double height = object.boxHeight == 0 ? pictureHeight(tile) : object.boxHeight;
        Tileset set = tile.tileset;
        Affine toAnchor = set.drawInBox(pictureWidth(tile), pictureHeight(tile), width, height, object.flips)
                .move(-set.anchorX * width, (1 - set.anchorY) * height);
        return draw(picture(tile), toAnchor.then(object.toEditor), JUST_PAST_CENTRE);
    }

    /** Shapes are filled before any flip, so that a flipped tile is the exact mirror image. */
    private BitmapMask picture(Tile tile) throws IOException {
        if (options.usesShapes && !tile.shapes.isEmpty()) {
            double[] box = tile.shapes.get(0);
            for (double[] shape : tile.shapes) {
                box = Outlines.around(box, shape);
            }
            BitmapMask filled = count(Outlines.maskAround(box));
            for (double[] shape : tile.shapes) {
                MaskDrawing.fillPolygon(filled, shape);
            }
            return filled;
        }
        return options.usesArt ? art(tile) : new BitmapMask(0, 0);
    }

    private BitmapMask art(Tile tile) throws IOException {
        Tileset set = tile.tileset;
        TileImage image = tile.image == null ? set.sheet : tile.image;
        if (image == null) {
            throw new IOException("tile " + tile.id + " of the tileset " + Sources.quote(set.name) + " has no image");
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
            throw new IOException("tile " + tile.id + " of the tileset " + Sources.quote(set.name) + " lies outside "
                    + image.name + ", which is " + pixels.width() + "x" + pixels.height());
        }
        return MaskTransforms.moveTo(
                MaskParts.crop(pixels, (int) x, (int) y, pictureWidth(tile), pictureHeight(tile)), 0, 0);
    }

    private int pictureWidth(Tile tile) throws IOException {
        return tile.width == 0 && tile.image != null ? read(tile.image).width() : tile.width;
    }

    private int pictureHeight(Tile tile) throws IOException {
        return tile.height == 0 && tile.image != null ? read(tile.image).height() : tile.height;
    }

    private BitmapMask read(TileImage image) throws IOException {
        BitmapMask pixels = images.get(image);
        if (pixels == null) {
            pixels = image.read(decoder, options.art);
            images.put(image, pixels);
        }
        return pixels;
    }

    /** Each pixel takes the one of the picture that its centre comes from. */
    private BitmapMask draw(BitmapMask picture, Affine toPlace, double centre) throws IOException {
        BitmapMask trimmed = MaskParts.trim(picture);
        double[] corners = toPlace.apply(Outlines.boundsOf(trimmed));
        if (trimmed.width() == 0 || Double.isNaN(corners[0])) {
            return new BitmapMask(0, 0);
        }
        BitmapMask drawn = count(Outlines.maskAround(corners));
        Chunks chunks = Backing.of(drawn);
        Affine back = toPlace.inverse();
        for (int y = chunks.minY; y <= chunks.maxY(); y++) {
            for (int left = chunks.minX; left <= chunks.maxX(); left += Long.SIZE) {
                long bits = 0;
                for (int x = Math.min(left + 63, chunks.maxX()); x >= left; x--) {
                    double fromX = back.x(x + centre, y + centre);
                    double fromY = back.y(x + centre, y + centre);
                    bits = (bits << 1) | (!Double.isNaN(fromX + fromY) && trimmed.isSolidAt(fromX, fromY) ? 1 : 0);
                }
                chunks.orWord(left, y, bits);
            }
        }
        chunks.settleAll();
        return drawn;
    }

    private BitmapMask count(BitmapMask empty) throws IOException {
        drawnPixels += (long) empty.width() * empty.height();
        if (drawnPixels > MOST_DRAWN_PIXELS) {
            throw new IOException("its kinds of tile and its tile objects cover more than the limit of "
                    + MOST_DRAWN_PIXELS + " pixels");
        }
        return empty;
    }
}
