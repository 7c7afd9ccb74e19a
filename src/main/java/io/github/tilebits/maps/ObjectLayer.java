package io.github.tilebits.maps;

import io.github.tilebits.maps.MapObject.Shape;
import io.github.tilebits.maps.Tileset.Tile;
import io.github.tilebits.maps.internal.Messages;
import io.github.tilebits.maps.internal.Node;
import io.github.tilebits.maps.internal.ReadLimits;
import io.github.tilebits.terrain.BitmapMask;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A Tiled layer of objects: walls drawn by hand, spawn points and paths. */
public final strictfp class ObjectLayer extends MapLayer {
    private final List<MapObject> objects = new ArrayList<>();

    ObjectLayer(Node node, @Nullable MapLayer group, MapHeader map) {
        super(node, group, map);
        AffineTransform toPicture = map.objectsToPicture.translate(editorOffsetX, editorOffsetY);
        for (Node child : node.children("object")) {
            MapObject object = map.files.objects.read(child);
            if (object.gidSource != null) {
                showTile(object, object.gidSource);
            }
            objects.add(map.files.objects.place(child, object, toPicture, map.frame));
            if (object.shape == Shape.TILE) {
                map.files.properties.ofTiles.add(object.properties);
            }
        }
        node.dropChildren();
    }

    /** All its objects in the file's order, hidden ones too. */
    public List<MapObject> objects() {
        return Collections.unmodifiableList(objects);
    }

    /**
     * The first object with a name.
     *
     * @throws IllegalArgumentException if there is none; the message lists the names that there are
     */
    public MapObject object(String name) {
        for (MapObject object : objects) {
            if (object.name.equals(name)) {
                return object;
            }
        }
        // The name may be in a missing template, which MapObject.name reports.
        return NameLookup.find("object", name, objects, MapObject::name);
    }

    /** {@link #toMask(MaskOptions)} with {@link MaskOptions#shapesOrArt}. */
    public BitmapMask toMask() throws IOException {
        return toMask(MaskOptions.shapesOrArt());
    }

    /** {@link #toMask(MaskOptions, ObjectRule)} of all objects, hidden ones too. */
    public BitmapMask toMask(MaskOptions options) throws IOException {
        return toMask(options, object -> true);
    }

    /**
     * A new mask of the picked objects, with lines as walls and without points and text. A pixel is solid if its centre
     * is inside one. The bounds are the map's, widened for any object that overhangs them.
     *
     * @param options how lines and tile objects become pixels
     * @throws IOException if an image, tileset or template that it needs cannot be read
     */
    public BitmapMask toMask(MaskOptions options, ObjectRule picked) throws IOException {
        return inGameFrame(() -> drawObjects(options, picked));
    }

    private void showTile(MapObject object, Node source) {
        int gid = source.integer("gid", 0, 0, ReadLimits.MAX_GID);
        // A template numbers its tiles by its own tilesets.
        Tile tile = (source.parent == node ? map.tilesets : map.files.tilesetsOf(source.parent)).tile(gid);
        if (tile == null) {
            throw source.failure("its gid " + (gid & MapObject.ID_BITS) + " is in no tileset");
        }
        object.gidSource = null;
        object.shape = Shape.TILE;
        object.gid = map.tilesets.gidOf(tile) | (gid & ~MapObject.ID_BITS);
        if (object.type.isEmpty() && object.typeFault == null) {
            object.type = ObjectReader.typeOf(tile.node);
            object.typeFault = tile.tileset.node.missing;
        }
        object.outlineFault = object.outlineFault == null ? tile.fault : object.outlineFault;
        object.properties = object.properties.over(tile.ownProperties);
        object.boxWidth = object.boxWidth == 0 ? tile.width : object.boxWidth;
        object.boxHeight = object.boxHeight == 0 ? tile.height : object.boxHeight;
        object.boxX = -tile.tileset.anchorX(map.isIsometric) * object.boxWidth;
        object.boxY = -tile.tileset.anchorY() * object.boxHeight;
    }

    private BitmapMask drawObjects(MaskOptions options, ObjectRule picked) throws IOException {
        TileMaskCache tileMasks = new TileMaskCache(options, map);
        List<MapObject> shapes = new ArrayList<>();
        List<PlacedTile> tiles = new ArrayList<>();
        LevelRect box = map.statedPixels;
        for (MapObject object : objects) {
            Tile shown = map.tilesets.tile(object.gid);
            if (!picked.test(object) || (shown != null && !TilesWithProperty.picks(options.tiles, object))) {
                continue;
            }
            LevelRect bounds = new ObjectDrawing(object, options.lineThickness).bounds;
            if (shown == null) {
                shapes.add(object);
            } else {
                PlacedTile tile = tileMasks.ofObject(object, shown);
                tiles.add(tile);
                bounds = tile.bounds;
            }
            box = box.union(bounds.requireInWorld("object " + object.id + " " + Messages.quote(object.name)));
        }
        BitmapMask mask = newMask(box);
        for (PlacedTile tile : tiles) {
            mask.stamp(tile.draw(), 0, 0);
        }
        for (MapObject shape : shapes) {
            new ObjectDrawing(shape, options.lineThickness).drawInto(mask);
        }
        return mask;
    }
}
