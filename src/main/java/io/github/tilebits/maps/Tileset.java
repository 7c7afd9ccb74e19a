package io.github.tilebits.maps;

import io.github.tilebits.internal.util.World;
import io.github.tilebits.maps.internal.LevelFault;
import io.github.tilebits.maps.internal.Node;
import io.github.tilebits.terrain.Down;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A tileset: one sheet of equal tiles, or a collection of images. */
final strictfp class Tileset {
    final Node node;

    /** Why its tiles cannot be placed: it is missing, or a value is bad. */
    private final @Nullable LevelFault fault;

    private final Map<Integer, Tile> tilesById = new HashMap<>();
    private final MapProperties noProperties;
    private int tileWidth;
    private int tileHeight;
    private String alignment = "";
    private AffineTransform shapesToGrid = AffineTransform.IDENTITY;
    private int isometricHeight;
    boolean isCollection;
    int margin;
    int spacing;
    double offsetX;
    double offsetY;

    @Nullable
    Node sheet;

    static final class Tile {
        final Tileset tileset;
        final int id;

        /** Its entry in the tileset, which may be empty. */
        final Node node;

        MapProperties ownProperties;

        /** With the defaults of its class. */
        MapProperties properties;

        /** Those of the group that holds its shapes. */
        MapProperties shapeProperties;

        /** Its collision shapes, in the pixels of its picture. */
        final List<MapObject> shapes = new ArrayList<>(0);

        /** Why it cannot be placed. */
        @Nullable
        LevelFault fault;

        /** As the tileset states them. In a collection, 0 leaves it to the image. */
        int width;

        int height;

        Tile(Tileset tileset, int id, Node node) {
            this.tileset = tileset;
            this.id = id;
            this.node = node;
            ownProperties = tileset.noProperties;
            properties = ownProperties;
            shapeProperties = ownProperties;
            fault = tileset.fault;
            width = tileset.tileWidth;
            height = tileset.tileHeight;
        }

        /** The tile whose art it shows: itself, unless it is animated. */
        Tile firstFrame() {
            Node animation = node.child("animation");
            // JSON has no element around the frames.
            Node frame = animation.position > 0 ? animation : animation.child("frame");
            return frame.has("tileid") ? tileset.tile(frame.looseCount("tileid", MapObject.ID_BITS)) : this;
        }

        /** Fails if its tileset is missing. */
        Tile known() {
            LevelFault.check(tileset.node.missing);
            return this;
        }
    }

    Tileset(Node node, ObjectReader objects, Down down) {
        this.node = node;
        noProperties = node.missing == null ? MapProperties.NONE : MapProperties.unknown(node.missing);
        fault = objects.files.limits.defer(this::readGeometry);
        if (node.missing == null) {
            for (Node entry : node.children("tile")) {
                Tile tile = new Tile(this, entry.integer("id", 0, MapObject.ID_BITS), entry);
                tilesById.put(tile.id, tile);
                readTile(tile, objects, down);
                Collections.addAll(objects.properties.ofTiles, tile.properties, tile.shapeProperties);
            }
        }
    }

    /** The tile with a local id. One without an entry in the file has only its part of the sheet. */
    Tile tile(int id) {
        Tile tile = tilesById.get(id);
        return tile == null ? new Tile(this, id, new Node("tile", node, 0)) : tile;
    }

    /** A tile object's anchor, as a fraction of its box from the left. An isometric map has its own default. */
    double anchorX(boolean isometric) {
        boolean left = alignment.endsWith("left") || (alignment.equals("unspecified") && !isometric);
        return left ? 0 : alignment.endsWith("right") ? 1 : 0.5;
    }

    double anchorY() {
        return alignment.startsWith("top") ? 0 : alignment.matches("left|center|right") ? 0.5 : 1;
    }

    private void readGeometry() {
        tileWidth = node.integer("tilewidth", 0, World.LIMIT);
        tileHeight = node.integer("tileheight", 0, World.LIMIT);
        margin = node.integer("margin", 0, 0, World.LIMIT);
        spacing = node.integer("spacing", 0, 0, World.LIMIT);
        offsetX = node.child("tileoffset").number("x", 0);
        offsetY = node.child("tileoffset").number("y", 0);
        sheet = node.hasChild("image") ? node.child("image") : null;
        alignment = node.choice(
                "objectalignment",
                "unspecified",
                "topleft, top, topright, left, center, right, bottomleft, bottom or bottomright");
        Node grid = node.child("grid");
        if (grid.string("orientation", "").equals("isometric")) {
            // Shapes on an isometric grid are stored as on a map of one cell, at the bottom left of the picture.
            int width = grid.integer("width", 1, World.LIMIT);
            isometricHeight = grid.integer("height", 1, World.LIMIT);
            shapesToGrid = AffineTransform.isometric(width, isometricHeight).translate(width / 2.0, 0);
        }
    }

    private void readTile(Tile tile, ObjectReader objects, Down down) {
        tile.ownProperties = objects.properties.of(tile.node);
        tile.properties = objects.properties.withDefaults(tile.ownProperties, ObjectReader.typeOf(tile.node));
        if (tile.node.hasChild("image")) {
            isCollection = true;
            tile.fault = objects.files.limits.defer(() -> {
                Node image = tile.node.child("image");
                tile.width = tile.node.integer("width", image.looseCount("width", World.LIMIT), 0, World.LIMIT);
                tile.height = tile.node.integer("height", image.looseCount("height", World.LIMIT), 0, World.LIMIT);
                LevelFault.check(fault);
            });
        }
        for (Node group : tile.node.children("objectgroup")) {
            tile.shapeProperties = objects.properties.withClassOf(group);
            AffineTransform toPicture = shapesToGrid
                    .translate(0, isometricHeight == 0 ? 0 : tile.height - isometricHeight)
                    .translate(group.numberOrNaN("offsetx"), group.numberOrNaN("offsety"));
            MapFrame frame = new MapFrame(down, tile.height);
            for (Node shape : group.children("object")) {
                tile.shapes.add(objects.place(shape, objects.read(shape), toPicture, frame));
            }
        }
    }
}
