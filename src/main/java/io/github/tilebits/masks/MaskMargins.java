package io.github.tilebits.masks;

import io.github.tilebits.internal.bits.Chunks;
import io.github.tilebits.internal.util.Require;
import io.github.tilebits.masks.internal.Canvas;
import io.github.tilebits.masks.internal.DiscMorphology;
import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.internal.Backing;

/**
 * Dilation and erosion: grows and shrinks the solid area by a disc, the pixels with dx² + dy² ≤ radius². Each method
 * gives a new mask.
 */
public final class MaskMargins {
    private static final int MAX_RADIUS = 1024;

    private MaskMargins() {}

    /**
     * Makes solid every pixel within the radius of a solid one. The bounds grow by the radius on each side, up to the
     * edge of the world, and the pixels keep their coordinates.
     *
     * @param radius from 0 to 1024 pixels
     */
    public static BitmapMask grow(BitmapMask mask, int radius) {
        Require.between("radius", radius, 0, MAX_RADIUS);
        Chunks source = Backing.of(mask);
        long margin = radius;
        Canvas canvas = Canvas.clippedToWorld(
                source.minX - margin,
                source.minY - margin,
                source.minX + margin + source.width,
                source.minY + margin + source.height);
        source.forEachSolidBox((x0, y0, x1, y1) -> canvas.cover(x0 - margin, y0 - margin, x1 + margin, y1 + margin));
        return canvas.paint(new DiscMorphology(source, radius, false));
    }

    /**
     * Keeps the pixels that have only solid ones within the radius, in the same bounds. Outside the bounds is empty, so
     * the solid area also shrinks from their edge.
     *
     * @param radius from 0 to 1024 pixels
     */
    public static BitmapMask shrink(BitmapMask mask, int radius) {
        Require.between("radius", radius, 0, MAX_RADIUS);
        Chunks source = Backing.of(mask);
        Canvas canvas = Canvas.withBoundsOf(mask);
        canvas.coverSolidOf(source);
        return canvas.paint(new DiscMorphology(source, radius, true));
    }
}
