package io.github.tilebits.masks;

import io.github.tilebits.internal.bits.Chunks;
import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.internal.Backing;

/**
 * The smallest rectangle around a mask's solid pixels. Keep one and reuse it: it allocates nothing, and serves one
 * thread.
 */
public final class SolidBounds {
    private final Chunks.BoxVisitor includeBox = this::include;

    private int minX;
    private int minY;
    private int endX;
    private int endY;

    /** A result with no area. */
    public SolidBounds() {}

    /** Measures a mask. With no solid pixel it returns false, and the rectangle is the mask's corner with no area. */
    public boolean find(BitmapMask mask) {
        minX = mask.minX();
        minY = mask.minY();
        endX = minX;
        endY = minY;
        Backing.of(mask).forEachSolidBox(includeBox);
        return width() > 0;
    }

    /** The smallest x of a solid pixel. */
    public int minX() {
        return minX;
    }

    /** The smallest y of a solid pixel. */
    public int minY() {
        return minY;
    }

    /** The width in pixels. */
    public int width() {
        return endX - minX;
    }

    /** The height in pixels. */
    public int height() {
        return endY - minY;
    }

    private void include(int left, int top, int right, int bottom) {
        boolean isFirst = minX == endX;
        minX = isFirst ? left : Math.min(minX, left);
        minY = isFirst ? top : Math.min(minY, top);
        endX = Math.max(endX, right);
        endY = Math.max(endY, bottom);
    }
}
