package io.github.tilebits.terrain;

import io.github.tilebits.internal.bits.Bits;

/**
 * A 64-bit hash of a mask or grid, for checking that the players of a lockstep game have the same level. It depends on
 * the bounds, the cell size and the content alone: not on the platform, nor on the edits that led there. It detects
 * accidents, and is no defence against forgery.
 *
 * <p>Keep one, since only its first {@link #value} reads the whole terrain. Later ones read around the edits made
 * since. It costs the edits themselves nothing, and serves one thread.
 */
public final class ContentHash {
    private final BlockHashes blocks;
    private final long ofShape;

    /** Follows a mask's pixels. */
    public ContentHash(BitmapMask mask) {
        this(mask, BlockHashes.ofPixels(mask.chunks, mask.log));
    }

    /**
     * Follows a grid's ids, solid or not, so all views of a grid have one hash. After more than 256 edits it reads them
     * all again.
     */
    public ContentHash(TileGrid grid) {
        this(grid, BlockHashes.ofIds(grid, grid.bits.idLog));
    }

    private ContentHash(Terrain terrain, BlockHashes blocks) {
        this.blocks = blocks;
        int[] shape = {
            terrain.minX(), terrain.minY(), terrain.width(), terrain.height(), terrain.cellWidth(), terrain.cellHeight()
        };
        long hash = shape.length;
        for (int number : shape) {
            hash = Bits.mix(hash) + number;
        }
        ofShape = Bits.mix(hash);
    }

    /** The hash of the terrain as it is now. */
    public long value() {
        return ofShape + blocks.sum();
    }
}
