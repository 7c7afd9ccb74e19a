package io.github.tilebits.maps;

import io.github.tilebits.terrain.BitmapMask;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** A Tiled layer of objects: walls drawn by hand, spawn points and paths. */
public final strictfp class ObjectLayer extends MapLayer {
    private final ObjectLayerData layer;

    /** In the same order as those of {@link #layer}. */
    private final List<MapObject> objects = new ArrayList<>();

    ObjectLayer(ObjectLayerData layer) {
        super(layer);
        this.layer = layer;
        for (TiledObject object : layer.objects) {
            objects.add(new MapObject(object));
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
            if (object.data.name.equals(name)) {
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
        List<TiledObject> chosen = new ArrayList<>();
        try {
            for (int i = 0; i < objects.size(); i++) {
                if (picked.test(objects.get(i))) {
                    chosen.add(layer.objects.get(i));
                }
            }
        } catch (DeferredFault e) {
            throw new IOException(layer.map.file + ": " + layer + ": " + e.getMessage(), e);
        }
        return LayerRasterizer.rasterize(layer, chosen, options.raster);
    }
}
