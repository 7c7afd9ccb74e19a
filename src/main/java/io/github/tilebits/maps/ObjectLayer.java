package io.github.tilebits.maps;

import io.github.tilebits.internal.bits.Chunks;
import io.github.tilebits.maps.Tileset.Tile;
import io.github.tilebits.maps.internal.Messages;
import io.github.tilebits.maps.internal.Node;
import io.github.tilebits.maps.internal.ReadLimits;
import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.internal.Backing;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A Tiled layer of objects: walls drawn by hand, spawn points and paths. */
public final strictfp class ObjectLayer extends MapLayer {

    private final List<MapObject> objects = new ArrayList<>();

    ObjectLayer(Node node, @Nullable MapLayer group, MapHeader map, TiledFiles files, ObjectReader reader)
            throws IOException {
        super(node, group, map, files);
        AffineTransform offset = AffineTransform.IDENTITY.translate(editorOffsetX, editorOffsetY);
        for (Node child : node.children("object")) {
            MapObject object = reader.read(child, map.file, map.projection, offset, map.tilesets);
            map.frame.applyTo(object);
            objects.add(object);
        }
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

    private BitmapMask drawObjects(MaskOptions options, ObjectRule picked) throws IOException {
        TileMaskCache tileMasks = new TileMaskCache(options, map.decoder, map.projection);
        List<MapObject> shapes = new ArrayList<>();

        List<PlacedTile> tiles = new ArrayList<>();
        LevelRect stated = map.statedPixels;
        double[] box = Polygons.rectangle((double) stated.left, (double) stated.top, stated.width(), stated.height());
        for (MapObject object : objects) {
            Tile shown = map.tilesets.tile(object.gid);
            if (!picked.test(object) || (shown != null && !TilesWithProperty.picks(options.tiles, object))) {
                continue;
            }
            double[] extent = object.extent(options.lineThickness);
            if (!Polygons.areInWorld(extent)) {
                throw new IOException("object " + object.id + " " + Messages.quote(object.name) + " reaches "
                        + ReadLimits.OUTSIDE_THE_WORLD);
            }
            box = Polygons.unionBounds(box, extent);
            if (shown == null) {
                shapes.add(object);
            } else {
                PlacedTile tile = tileMasks.ofObject(object, shown);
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
        for (MapObject shape : shapes) {
            shape.draw(options.lineThickness, mask);
        }
        return mask;
    }
}
