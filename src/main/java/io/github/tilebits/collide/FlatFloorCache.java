package io.github.tilebits.collide;

import io.github.tilebits.internal.bits.Bits;
import org.jspecify.annotations.Nullable;

/**
 * The stretch of solid, flat floor with open air above it on which a body last walked, so that its next moves there
 * read no terrain. It holds only facts about one revision of one layer, so no answer depends on it.
 */
final class FlatFloorCache {
    private @Nullable MaskLayer layer;
    private long revision;
    private int top;
    private int floorRow;
    private int left;

    /** The columns from {@link #left} on that are open from {@link #top} down to a solid floor. */
    private long columns;

    /** Whether a box, corners included, is known to be open, with solid floor under all of it. */
    boolean holds(MaskLayer present, int x0, int y0, int x1, int y1) {
        return ((y0 ^ top) | ((y1 + 1) ^ floorRow) | (((x0 - left) | (x1 - left)) >> 6)) == 0
                && (~columns & Bits.from(x0 - left) & Bits.upTo(x1 - left)) == 0
                && present.equals(layer)
                && revision == present.shape.revision();
    }

    /** Reads 64 columns of fewer than 64 rows, and the floor under them. */
    void survey(CollisionScene scene, MaskLayer present, int x0, int y0, int y1) {
        layer = present;
        revision = present.shape.revision();
        left = x0;
        top = y0;
        floorRow = y1 + 1;
        columns = scene.flatColumns(present, x0, y0, y1);
    }
}
