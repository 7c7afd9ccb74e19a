package io.github.tilebits.maps;

import io.github.tilebits.maps.internal.Node;
import io.github.tilebits.maps.internal.SourceFiles;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What every kind of Tiled layer has, combined with the settings of the groups that contain it. */
strictfp class LayerData {
    final MapHeader map;

    /** The group that holds it. */
    final @Nullable LayerData group;

    /** With y down; NaN if the file has no number there. */
    final double editorOffsetX;

    final double editorOffsetY;

    final String name;
    final String type;
    final boolean visible;
    final double parallaxX;
    final double parallaxY;
    final MapProperties properties;

    LayerData(Node node, @Nullable LayerData group, MapHeader map, TiledFiles files) throws IOException {
        this.map = map;
        this.group = group;
        name = node.string("name", "");
        type = node.string("class", "");
        properties = files.properties.withDefaults(files.properties.of(node), type);
        // Before Tiled 0.15, x and y held an image layer's offset.
        boolean old = node.name.equals("imagelayer") && !node.has("offsetx") && !node.has("offsety");
        editorOffsetX =
                offset(node, "offsetx") + (old ? offset(node, "x") : 0) + (group == null ? 0 : group.editorOffsetX);
        editorOffsetY =
                offset(node, "offsety") + (old ? offset(node, "y") : 0) + (group == null ? 0 : group.editorOffsetY);
        parallaxX = node.looseNumber("parallaxx", 1) * (group == null ? 1 : group.parallaxX);
        parallaxY = node.looseNumber("parallaxy", 1) * (group == null ? 1 : group.parallaxY);
        visible = node.looseFlag("visible", true) && (group == null || group.visible);
    }

    static double offset(Node layer, String key) {
        return layer.has(key) || layer.isNull(key) ? layer.looseNumber(key, Double.NaN) : 0;
    }

    /** The groups that hold it, the outermost first. */
    final List<LayerData> groups() {
        List<LayerData> groups = new ArrayList<>();
        for (LayerData outer = group; outer != null; outer = outer.group) {
            groups.add(0, outer);
        }
        return groups;
    }

    /** Its name after those of its groups, with slashes between. */
    final String path() {
        return group == null ? name : group.path() + "/" + name;
    }

    @Override
    public final String toString() {
        return "layer " + SourceFiles.quote(name);
    }
}
