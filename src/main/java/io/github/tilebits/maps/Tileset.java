package io.github.tilebits.maps;

import io.github.tilebits.internal.util.World;
import io.github.tilebits.maps.internal.Messages;
import io.github.tilebits.maps.internal.Node;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A tileset: one sheet of equal tiles, or a collection of images. */
final strictfp class Tileset {
    static final int FLIP_X = 0x80000000;
    static final int FLIP_Y = 0x40000000;
    static final int FLIP_DIAGONALLY = 0x20000000;

    /** On a hexagonal map, the third flag and a fourth turn a tile clockwise. Other maps ignore the fourth. */
    private static final int TURN_60_DEGREES = FLIP_DIAGONALLY;

    private static final int TURN_120_DEGREES = 0x10000000;

    static final int ID_BITS = 0x0FFFFFFF;

    final String name;
    int tileWidth;
    int tileHeight;
    int margin;
    int spacing;

    @Nullable
    TileImage sheet;

    boolean isCollection;

    /** Whether a layer draws its tiles at the size of the map's cells. */
    boolean drawnAtGridSize;

    /** A tile object's anchor, as fractions of its box from the top left. */
    double anchorY;

    private double anchorX;
    private boolean statesAnchor;

    /** The properties of a tile that has none. */
    final MapProperties noProperties;

    /** Why nothing is known of it. */
    final @Nullable String missing;

    /** Why its tiles cannot be placed: it is missing, or a value is bad. */
    @Nullable
    String geometryFault;

    private boolean keepsAspect;
    private double offsetX;
    private double offsetY;

    /** The grid on which its collision shapes are drawn, if that is isometric; else 0. */
    private int isometricWidth;

    private int isometricHeight;
    private final Map<Integer, Tile> tilesById = new HashMap<>();

    /** One tile of a tileset. */
    static final class Tile {
        final Tileset tileset;
        final int id;
        String type = "";

        /** With the defaults of its class. */
        MapProperties properties;

        MapProperties ownProperties;

        /** Those of the group that holds its shapes. */
        MapProperties shapeProperties;

        /** Its collision shapes, in the pixels of its picture. */
        List<MapObject> shapes = Collections.emptyList();

        /**
         * In an image collection, its own image. The rectangle below is the part that it shows; a size of 0 means all.
         */
        @Nullable
        TileImage image;

        /** Why it cannot be placed. */
        @Nullable
        String geometryFault;

        /** The tile whose art it shows: itself, unless it is animated. */
        int firstFrameId;

        boolean showsWholeImage;
        int x;
        int y;
        int width;
        int height;

        Tile(Tileset tileset, int id) {
            this.tileset = tileset;
            this.id = id;
            firstFrameId = id;
            properties = tileset.noProperties;
            ownProperties = properties;
            shapeProperties = properties;
            geometryFault = tileset.geometryFault;
            width = tileset.tileWidth;
            height = tileset.tileHeight;
        }

        Tile firstFrame() {
            return tileset.tile(firstFrameId);
        }

        /** Fails if its tileset is missing. */
        Tile known() {
            DeferredFault.check(tileset.missing);
            return this;
        }
    }

    /** Stands for one whose file cannot be opened. */
    Tileset(String fault) {
        name = "";
        missing = fault;
        geometryFault = fault;
        noProperties = MapProperties.unknown(fault);
    }

    Tileset(Node node, String file, TiledFiles files) throws IOException {
        noProperties = MapProperties.NONE;
        name = node.string("name", "");
        missing = null;
        try {
            readGeometry(node);
        } catch (IOException e) {
            geometryFault = file + ": " + files.limits.defer(e);
        }
        Node image = node.child("image");
        sheet = image == null ? null : new TileImage(image, file, files);
        for (Node tile : node.children("tile")) {
            readTile(tile, file, files);
        }
    }

    private void readGeometry(Node node) throws IOException {
        tileWidth = node.integer("tilewidth", 0, World.LIMIT);
        tileHeight = node.integer("tileheight", 0, World.LIMIT);
        margin = node.integer("margin", 0, 0, World.LIMIT);
        spacing = node.integer("spacing", 0, 0, World.LIMIT);
        drawnAtGridSize = node.string("tilerendersize", "").equals("grid");
        keepsAspect = node.string("fillmode", "").equals("preserve-aspect-fit");
        String alignment = node.string("objectalignment", "unspecified");
        statesAnchor = !alignment.equals("unspecified");
        alignment = statesAnchor ? alignment : "bottomleft";
        if (!alignment.matches("(top|bottom)(left|right)?|left|center|right")) {
            throw node.failure(
                    "objectalignment must name a side, a corner or center, but is " + Messages.quote(alignment));
        }
        anchorX = alignment.endsWith("left") ? 0 : alignment.endsWith("right") ? 1 : 0.5;
        anchorY = alignment.startsWith("top") ? 0 : alignment.startsWith("bottom") ? 1 : 0.5;
        Node offset = node.child("tileoffset");
        offsetX = offset == null ? 0 : offset.number("x", 0);
        offsetY = offset == null ? 0 : offset.number("y", 0);
        Node grid = node.child("grid");
        if (grid != null && grid.string("orientation", "").equals("isometric")) {
            isometricWidth = grid.integer("width", 1, World.LIMIT);
            isometricHeight = grid.integer("height", 1, World.LIMIT);
        }
    }

    /** Unless the tileset says otherwise, an isometric map holds a tile object by the middle of its bottom edge. */
    double anchorX(MapProjection projection) {
        return projection.isIsometric() && !statesAnchor ? 0.5 : anchorX;
    }

    /** The tile with a local id. One without an entry in the file has only its part of the sheet. */
    Tile tile(int id) {
        Tile tile = tilesById.get(id);
        return tile == null ? new Tile(this, id) : tile;
    }

    /** The transform from a tile's pixels to a box whose bottom left is at (0, 0), as Tiled draws a tile. */
    AffineTransform transformToBox(
            double pictureWidth,
            double pictureHeight,
            double boxWidth,
            double boxHeight,
            int flips,
            MapProjection projection) {
        double scaleX = boxWidth / pictureWidth;
        double scaleY = boxHeight / pictureHeight;
        if (keepsAspect) {
            scaleX = Math.min(scaleX, scaleY);
            scaleY = scaleX;
        }
        boolean hexagonal = projection.orientation.equals("hexagonal");
        boolean diagonal = !hexagonal && (flips & FLIP_DIAGONALLY) != 0;
        int degrees = ((flips & TURN_60_DEGREES) == 0 ? 0 : 60) + ((flips & TURN_120_DEGREES) == 0 ? 0 : 120);
        AffineTransform centred = AffineTransform.IDENTITY
                .translate(-pictureWidth / 2, -pictureHeight / 2)
                .scale(scaleX, scaleY);
        return (diagonal ? centred.swapAxes() : centred)
                .scale((flips & FLIP_X) == 0 ? 1 : -1, (flips & FLIP_Y) == 0 ? 1 : -1)
                .rotate(hexagonal ? degrees : 0)
                .translate((diagonal ? boxHeight : boxWidth) / 2, -(diagonal ? boxWidth : boxHeight) / 2)
                .translate(offsetX * scaleX, offsetY * scaleY);
    }

    private void readTile(Node node, String file, TiledFiles files) throws IOException {
        Tile tile = tile(node.integer("id", 0, ID_BITS));
        tilesById.put(tile.id, tile);
        tile.type = ObjectParser.typeOf(node, tile.type);
        MapProperties properties = files.properties.of(node);
        // Older JSON describes a tile in two places, of which one has its properties.
        tile.ownProperties = properties == noProperties ? tile.ownProperties : properties;
        tile.properties = files.properties.withDefaults(tile.ownProperties, tile.type);
        files.tileProperties.add(tile.properties);
        Node animation = node.child("animation");
        if (animation != null) {
            // JSON has no element around the frames.
            Node frame = animation.inArray() ? animation : animation.child("frame");
            tile.firstFrameId = frame == null ? tile.id : frame.looseCount("tileid", ID_BITS);
        }
        Node image = node.child("image");
        if (image != null) {
            isCollection = true;
            tile.image = new TileImage(image, file, files);
            try {
                readImagePart(node, tile, tile.image);
            } catch (IOException e) {
                tile.geometryFault = file + ": " + files.limits.defer(e);
            }
        }
        for (Node group : node.children("objectgroup")) {
            tile.shapeProperties = files.properties.withDefaults(files.properties.of(group), group.string("class", ""));
            files.tileProperties.add(tile.shapeProperties);
            MapFrame frame = new MapFrame(files.down, tile.height);
            AffineTransform toPicture =
                    shapesToPicture(tile).translate(group.numberOrNaN("offsetx"), group.numberOrNaN("offsety"));
            tile.shapes = tile.shapes.isEmpty() ? new ArrayList<>(1) : tile.shapes;
            for (Node child : group.children("object")) {
                MapObject shape = ObjectParser.readShape(child, toPicture, file, files);
                frame.applyTo(shape);
                tile.shapes.add(shape);
            }
        }
    }

    /** Shapes on an isometric grid are stored as on a map of one cell, in the bottom left corner of the picture. */
    private AffineTransform shapesToPicture(Tile tile) {
        return isometricHeight == 0
                ? AffineTransform.IDENTITY
                : AffineTransform.isometric(isometricWidth, isometricHeight)
                        .translate(isometricWidth / 2.0, tile.height - isometricHeight);
    }

    private static void readImagePart(Node node, Tile tile, TileImage image) throws IOException {
        tile.showsWholeImage = !node.has("width") && !node.has("height");
        tile.x = node.integer("x", 0, 0, World.LIMIT);
        tile.y = node.integer("y", 0, 0, World.LIMIT);
        tile.width = node.integer("width", image.width, 0, World.LIMIT);
        tile.height = node.integer("height", image.height, 0, World.LIMIT);
    }
}
