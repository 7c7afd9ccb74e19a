package io.github.tilebits.maps;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * A layer of a Tiled map: a {@link TileLayer}, an {@link ObjectLayer}, an {@link ImageLayer}, or else a group. It is
 * immutable, and its settings include those of the groups that hold it.
 */
public strictfp class MapLayer {
    final LayerData data;

    MapLayer(LayerData data) {
        this.data = data;
    }

    /** Its own name, which other layers may share. */
    public final String name() {
        return data.name;
    }

    /** Its class, which may be empty. */
    public final String type() {
        return data.type;
    }

    /** The names of the groups that hold it, the outermost first. */
    public final List<String> groups() {
        List<String> names = new ArrayList<>();
        for (LayerData group : data.groups()) {
            names.add(group.name);
        }
        return Collections.unmodifiableList(names);
    }

    /** The same groups as layers, which have their classes and properties. */
    public final List<MapLayer> groupLayers() {
        List<MapLayer> groups = new ArrayList<>();
        for (LayerData group : data.groups()) {
            groups.add(new MapLayer(group));
        }
        return Collections.unmodifiableList(groups);
    }

    /** Whether it and all its groups are shown. */
    public final boolean isVisible() {
        return data.visible;
    }

    /** Its offset in pixels, with those of its groups added. */
    public final double offsetX() {
        return data.editorOffsetX;
    }

    /** See {@link #offsetX}. With y up, it is negated. */
    public final double offsetY() {
        return data.map.frame.signed(data.editorOffsetY);
    }

    /**
     * How fast it scrolls with the camera, multiplied by the factors of its groups. It moves no grid, mask or object.
     */
    public final double parallaxX() {
        return data.parallaxX;
    }

    /** See {@link #parallaxX}. */
    public final double parallaxY() {
        return data.parallaxY;
    }

    /** Its own properties, without those of its groups. */
    public final MapProperties properties() {
        return data.properties;
    }

    @Override
    public final String toString() {
        return data.toString();
    }
}
