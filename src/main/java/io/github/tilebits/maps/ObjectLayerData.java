package io.github.tilebits.maps;

import io.github.tilebits.maps.internal.Node;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A Tiled object layer. */
final strictfp class ObjectLayerData extends LayerData {
    final List<TiledObject> objects = new ArrayList<>();

    ObjectLayerData(Node node, @Nullable LayerData group, MapHeader map, TiledFiles files, ObjectReader reader)
            throws IOException {
        super(node, group, map, files);
        AffineTransform offset = AffineTransform.IDENTITY.translate(editorOffsetX, editorOffsetY);
        for (Node child : node.children("object")) {
            TiledObject object = reader.read(child, map.file, offset);
            map.frame.applyTo(object);
            objects.add(object);
        }
    }
}
