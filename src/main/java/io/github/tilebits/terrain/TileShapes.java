package io.github.tilebits.terrain;

import org.jspecify.annotations.Nullable;

/** Gives each kind of tile its solid pixels. */
public interface TileShapes {
    /**
     * The shape of the tiles with an id, 0 included, or null if they have none. The shape's pixel (0, 0) goes on the
     * tile's smallest corner, and it may reach beyond the tile. The answer must depend on the id alone.
     */
    @Nullable
    BitmapMask shapeOf(int id);
}
