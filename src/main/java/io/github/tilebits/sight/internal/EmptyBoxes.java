package io.github.tilebits.sight.internal;

import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.Terrain;
import io.github.tilebits.terrain.internal.Backing;

/** Tells where it pays to skip empty space with {@link Terrain#anySolidIn}. */
public final class EmptyBoxes {
    private EmptyBoxes() {}

    /** Only a mask tells that a box is empty without reading all of it, and only a mask can be huge yet cheap. */
    public static boolean areQuickToFindIn(Terrain terrain) {
        for (Terrain part : Backing.partsOf(terrain)) {
            if (part instanceof BitmapMask) {
                return true;
            }
        }
        return false;
    }
}
