package io.github.tilebits.sight.internal;

import io.github.tilebits.internal.tiles.Layered;
import io.github.tilebits.internal.tiles.ScaledTerrain;
import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.Terrain;

/** Tells where it pays to skip empty space with {@link Terrain#anySolidIn}. */
final class EmptyBoxes {
    private EmptyBoxes() {}

    /** Only a mask tells that a box is empty without reading all of it, and only a mask can be huge yet cheap. */
    static boolean areQuickToFindIn(Terrain terrain) {
        if (terrain instanceof Layered) {
            for (ScaledTerrain layer : ((Layered) terrain).layers()) {
                if (layer.source instanceof BitmapMask) {
                    return true;
                }
            }
        }
        return terrain instanceof BitmapMask;
    }
}
