package io.github.tilebits.maps;

import org.jspecify.annotations.Nullable;

/** An object of a Tiled map or template. */
final class TiledObject extends LevelObject {
    /** The tile that it shows, if any. Its tileset may be known only to a template. */
    @Nullable
    Tile tile;

    TiledObject(MapProperties properties) {
        super(properties);
    }
}
