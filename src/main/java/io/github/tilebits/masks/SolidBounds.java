package io.github.tilebits.masks;

import io.github.tilebits.internal.Backing;
import io.github.tilebits.terrain.BitmapMask;

/**
 * The smallest rectangle around a mask's solid pixels. Keep one and reuse it: it allocates nothing, and serves one
 * thread.
 */
public final class SolidBounds {
    private final int[] rectangle = new int[4];

    /** A result with no area. */
    public SolidBounds() {}

    /** Measures a mask. With no solid pixel it returns false, and the rectangle is the mask's corner with no area. */
    public boolean find(BitmapMask mask) {
        Backing.of(mask).solidBounds(rectangle);
        return width() > 0;
    }

    /** The smallest x of a solid pixel. */
    public int minX() {
        return rectangle[0];
    }

    /** The smallest y of a solid pixel. */
    public int minY() {
        return rectangle[1];
    }

    /** The width in pixels. */
    public int width() {
        return rectangle[2];
    }

    /** The height in pixels. */
    public int height() {
        return rectangle[3];
    }
}
