package io.github.tilebits.masks;

import io.github.tilebits.internal.bits.Chunks;
import io.github.tilebits.internal.util.IntBox;
import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.internal.Backing;

/**
 * The smallest rectangle around a mask's solid pixels. Keep one and reuse it: it allocates nothing, and serves one
 * thread.
 */
public final class SolidBounds {
    private final IntBox box = new IntBox().set(0, 0, 0, 0);

    /** A result with no area. */
    public SolidBounds() {}

    /** Measures a mask. With no solid pixel it returns false, and the rectangle is the mask's corner with no area. */
    public boolean find(BitmapMask mask) {
        Chunks chunks = Backing.of(mask);
        box.clear();
        for (int slot = chunks.nextSlot(-1); slot >= 0; slot = chunks.nextSlot(slot)) {
            chunks.includeDifference(slot, Chunks.uniform(false), box);
        }
        if (box.isEmpty()) {
            box.set(mask.minX(), mask.minY(), mask.minX(), mask.minY());
        }
        return !box.isEmpty();
    }

    /** The smallest x of a solid pixel. */
    public int minX() {
        return box.left;
    }

    /** The smallest y of a solid pixel. */
    public int minY() {
        return box.top;
    }

    /** The width in pixels. */
    public int width() {
        return box.width();
    }

    /** The height in pixels. */
    public int height() {
        return box.height();
    }
}
