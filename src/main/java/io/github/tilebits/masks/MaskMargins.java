package io.github.tilebits.masks;

import io.github.tilebits.internal.bits.Chunks;
import io.github.tilebits.internal.util.IntBox;
import io.github.tilebits.internal.util.Require;
import io.github.tilebits.internal.util.World;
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
        IntBox old = source.bounds;
        IntBox grown = World.clip(old.left - radius, old.top - radius, old.right + radius, old.bottom + radius);
        return new Canvas(grown).coverSolid(source, old, radius).paint(new DiscMorphology(source, radius, false));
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
        Canvas canvas = new Canvas(source.bounds).coverSolid(source, source.bounds, 0);
        return canvas.paint(new DiscMorphology(source, radius, true));
    }
}
