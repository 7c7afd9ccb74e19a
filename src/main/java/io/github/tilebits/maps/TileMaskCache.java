package io.github.tilebits.maps;

import io.github.tilebits.internal.util.World;
import io.github.tilebits.maps.Tileset.Tile;
import io.github.tilebits.maps.internal.LevelFault;
import io.github.tilebits.maps.internal.Node;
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

    private static final int FLIP_X = 0x80000000;
    private static final int FLIP_Y = 0x40000000;

    /** On a hexagonal map it turns a tile clockwise by 60 degrees instead. */
    private static final int FLIP_DIAGONALLY = 0x20000000;

    /** Only on a hexagonal map. */
    private static final int TURN_120_DEGREES = 0x10000000;

    private final MaskOptions options;
    private final MapHeader map;
    private final Map<Node, BitmapMask> images = new HashMap<>();

    /** By tileset and id. */
    private final Map<List<?>, BitmapMask> tileMasks = new HashMap<>();

    private long picturePixels;
    private long placedPixels;

    TileMaskCache(MaskOptions options, MapHeader map) {
        this.options = options;
        this.map = map;
    }

    /** A tile in a layer, with (0, 0) at the top left of its cell. */
    PlacedTile inCell(int gid) throws IOException {
        if (!options.tiles.test(gid & MapObject.ID_BITS)) {
            return new PlacedTile(LevelRect.EMPTY.toMask(), AffineTransform.IDENTITY, 0);
        }
        Tile tile = map.tilesets.tile(gid);
        if (tile == null) {
            throw new IOException("gid " + (gid & MapObject.ID_BITS) + " is in no tileset");
        }
        boolean stretched = tile.tileset.node.string("tilerendersize", "").equals("grid");
        LevelRect box = stretched ? new LevelRect(0, 0, map.tileWidth, map.tileHeight) : picture(tile);
        return place(tile, toBox(tile, box.width(), box.height(), gid).translate(0, map.tileHeight), 0.5);
    }

    /** A tile object, in its place. */
    PlacedTile ofObject(MapObject object, Tile tile) throws IOException {
        // In old files, only the image may know the size.
        double width = object.boxWidth == 0 ? picture(tile).width() : object.boxWidth;
        double height = object.boxHeight == 0 ? picture(tile).height() : object.boxHeight;
        AffineTransform toAnchor = toBox(tile, width, height, object.gid)
                .translate(-tile.tileset.anchorX(map.isIsometric) * width, (1 - tile.tileset.anchorY()) * height);
        return place(tile, toAnchor.then(object.toEditor()), JUST_PAST_CENTRE);
    }

    /** From a tile's pixels to a box whose bottom left is at (0, 0), as Tiled draws a tile. */
    private AffineTransform toBox(Tile tile, double width, double height, int flips) throws IOException {
        // Tiled stretches the frame of an animation to the size of its tile.
        LevelRect picture = picture(showsArt(tile) ? tile.firstFrame() : tile);
        double scaleX = width / picture.width();
        double scaleY = height / picture.height();
        if (tile.tileset.node.string("fillmode", "").equals("preserve-aspect-fit")) {
            scaleX = Math.min(scaleX, scaleY);
            scaleY = scaleX;
        }
        boolean hexagonal = map.orientation.equals("hexagonal");
        boolean diagonal = !hexagonal && (flips & FLIP_DIAGONALLY) != 0;
        int degrees = ((flips & FLIP_DIAGONALLY) == 0 ? 0 : 60) + ((flips & TURN_120_DEGREES) == 0 ? 0 : 120);
        AffineTransform centred = AffineTransform.IDENTITY
                .translate(-picture.width() / 2.0, -picture.height() / 2.0)
                .scale(scaleX, scaleY);
        return (diagonal ? centred.swapAxes() : centred)
                .scale((flips & FLIP_X) == 0 ? 1 : -1, (flips & FLIP_Y) == 0 ? 1 : -1)
                .rotate(hexagonal ? degrees : 0)
                .translate((diagonal ? height : width) / 2, -(diagonal ? width : height) / 2)
                .translate(tile.tileset.offsetX * scaleX, tile.tileset.offsetY * scaleY);
    }

    private PlacedTile place(Tile tile, AffineTransform transform, double sampleOffset) throws IOException {
        List<?> key = Arrays.<Object>asList(tile.tileset, tile.id);
        BitmapMask tileMask = tileMasks.get(key);
        if (tileMask == null) {
            tileMask = MaskParts.trim(showsArt(tile) ? art(tile.firstFrame()) : shapes(tile));
            tileMasks.put(key, tileMask);
        }
        PlacedTile placed = new PlacedTile(tileMask, transform, sampleOffset);
        placedPixels = addArea(placedPixels, placed.bounds);
        return placed;
    }

    private boolean showsArt(Tile tile) {
        for (MapObject shape : tile.shapes) {
            if (options.usesArt && options.usesShapes && !new ObjectDrawing(shape, 1).bounds.isEmpty()) {
                return false;
            }
        }
        return options.usesArt;
    }

    /** Shapes are filled before any flip, so that a flipped tile is the exact mirror image. */
    private BitmapMask shapes(Tile tile) throws IOException {
        List<ObjectDrawing> drawings = new ArrayList<>();
        LevelRect box = LevelRect.EMPTY;
        for (MapObject shape : tile.shapes) {
            if (options.shapes.test(shape)) {
                ObjectDrawing drawing = new ObjectDrawing(shape, options.lineThickness);
                drawings.add(drawing);
                box = box.union(drawing.bounds.requireInWorld("a tile's shape"));
            }
        }
        picturePixels = addArea(picturePixels, box);
        BitmapMask mask = box.toMask();
        for (ObjectDrawing drawing : drawings) {
            drawing.drawInto(mask);
        }
        return mask;
    }

    /** A tile that is gone from its sheet or collection has no pixels. Tiled keeps such gids in its maps. */
    private BitmapMask art(Tile tile) throws IOException {
        Tileset set = tile.tileset;
        Node image = tile.node.hasChild("image") ? tile.node.child("image") : set.sheet;
        if (image == null && set.isCollection) {
            return LevelRect.EMPTY.toMask();
        }
        if (image == null) {
            throw set.node.failure("tile " + tile.id + " has no image");
        }
        BitmapMask pixels = read(image);
        long x = tile.node.integer("x", 0, 0, World.LIMIT);
        long y = tile.node.integer("y", 0, 0, World.LIMIT);
        if (image == set.sheet) {
            int columns =
                    Math.max(1, (pixels.width() - set.margin + set.spacing) / Math.max(1, tile.width + set.spacing));
            x = set.margin + (long) (tile.id % columns) * (tile.width + set.spacing);
            y = set.margin + (long) (tile.id / columns) * (tile.height + set.spacing);
        }
        LevelRect part = picture(tile).moved(x, y).within(new LevelRect(0, 0, pixels.width(), pixels.height()));
        picturePixels = addArea(picturePixels, part);
        return part.isEmpty()
                ? LevelRect.EMPTY.toMask()
                : MaskTransforms.moveTo(MaskParts.crop(pixels, (int) x, (int) y, part.width(), part.height()), 0, 0);
    }

    /** The size of a tile's picture, at (0, 0). */
    private LevelRect picture(Tile tile) throws IOException {
        LevelFault.check(tile.fault);
        // A tileset keeps the old size of an image that has since been resized, and Tiled goes by the image.
        boolean whole = !tile.node.has("width") && !tile.node.has("height") && showsArt(tile);
        if (!tile.node.hasChild("image") || (!whole && tile.width > 0 && tile.height > 0)) {
            return new LevelRect(0, 0, tile.width, tile.height);
        }
        BitmapMask image = read(tile.node.child("image"));
        int width = whole || tile.width == 0 ? image.width() : tile.width;
        return new LevelRect(0, 0, width, whole || tile.height == 0 ? image.height() : tile.height);
    }

    private BitmapMask read(Node image) throws IOException {
        BitmapMask pixels = images.get(image);
        if (pixels == null) {
            pixels = map.files.readImage(image, options.art);
            images.put(image, pixels);
        }
        return pixels;
    }

    private static long addArea(long pixels, LevelRect box) throws IOException {
        long sum = pixels + (long) box.width() * box.height();
        if (sum > MAX_PIXELS) {
            throw new IOException(
                    "its kinds of tile and its tile objects cover more than the limit of " + MAX_PIXELS + " pixels");
        }
        return sum;
    }
}
