package io.github.tilebits.maps;

import io.github.tilebits.maps.internal.Node;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** A Tiled image layer. */
final strictfp class ImageLayerData extends LayerData {
    final @Nullable TileImage image;

    final boolean repeatsX;
    final boolean repeatsY;

    ImageLayerData(Node node, @Nullable LayerData group, MapHeader map, TiledFiles files) throws IOException {
        super(node, group, map, files);
        Node source = node.child("image");
        boolean hasImage = source != null && (!source.string("source", "").isEmpty() || source.child("data") != null);
        image = source != null && hasImage ? new TileImage(source, map.file, files) : null;
        repeatsX = node.looseFlag("repeatx", false);
        repeatsY = node.looseFlag("repeaty", false);
    }

    String imageName() {
        return image == null || image.embedded ? "" : image.name;
    }
}
