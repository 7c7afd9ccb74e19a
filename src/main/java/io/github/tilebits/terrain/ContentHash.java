package io.github.tilebits.terrain;

import io.github.tilebits.internal.bits.Bits;
import io.github.tilebits.internal.bits.ChangeLog;
import io.github.tilebits.internal.bits.Chunks;
import io.github.tilebits.internal.util.IntMap;
import java.util.Arrays;

/**
 * A 64-bit hash of a mask or grid, for checking that the players of a lockstep game have the same level. It depends on
 * the bounds, the cell size and the content alone: not on the platform, nor on the edits that led there. It detects
 * accidents, and is no defence against forgery.
 *
 * <p>Keep one, since only its first {@link #value} reads the whole terrain. Later ones read around the edits made
 * since, if there were at most 256. It costs the edits themselves nothing, and serves one thread.
 */
public final class ContentHash {
    // In the manner of Zobrist hashing, it is the sum of a hash for each square block of cells, so that an edit
    // replaces only the terms of the blocks that it touched. An empty block adds nothing.

    /** 2<sup>64</sup> divided by the golden ratio. Its multiples give each place in a block a salt of its own. */
    private static final long SALT_STEP = 0x9E3779B97F4A7C15L;

    /** So many blocks are always worth handling one by one. */
    private static final int FEW_BLOCKS = 64;

    /** A grid's blocks are 16×16 tiles, and a mask's are its chunks. */
    private static final int TILE_BLOCK = 16;

    private final Terrain terrain;
    private final ChangeLog log;
    private final long ofBounds;
    private final IntMap blocks = new IntMap();
    private long[] hashes = new long[16];
    private long revision = -1;
    private long sum;

    /** About how many blocks it takes to read the whole terrain. */
    private int wholeCost;

    /** Follows a mask's pixels. */
    public ContentHash(BitmapMask mask) {
        this(mask, mask.log);
    }

    /** Follows a grid's ids, solid or not, so all views of a grid have one hash. */
    public ContentHash(TileGrid grid) {
        this(grid, grid.bits.idLog);
    }

    private ContentHash(Terrain terrain, ChangeLog log) {
        this.terrain = terrain;
        this.log = log;
        int[] bounds = {
            terrain.minX(), terrain.minY(), terrain.width(), terrain.height(), terrain.cellWidth(), terrain.cellHeight()
        };
        long hash = bounds.length;
        for (int number : bounds) {
            hash = Bits.mix(hash) + number;
        }
        ofBounds = Bits.mix(hash);
    }

    /** The hash of the terrain as it is now. */
    public long value() {
        // A mask's table also fills up with blocks that are empty again.
        if (blocks.size() > 4 * wholeCost || !followEdits()) {
            rehashAll();
        }
        revision = log.revision();
        return ofBounds + sum;
    }

    /** False if the log does not hold them all, or reading the whole terrain is quicker. */
    private boolean followEdits() {
        boolean isMask = terrain instanceof BitmapMask;
        int size = isMask ? Chunks.SIZE : TILE_BLOCK;
        int budget = wholeCost;
        for (long edit = revision; log.reachesBackTo(revision) && edit < log.revision(); edit++) {
            int x = log.left(edit) - (isMask ? terrain.minX() : 0);
            int y = log.top(edit) - (isMask ? terrain.minY() : 0);
            for (int row = y / size; row * size < y + log.height(edit); row++) {
                for (int column = x / size; column * size < x + log.width(edit); column++) {
                    if (budget-- == 0) {
                        return false;
                    }
                    rehash(column, row);
                }
            }
        }
        return log.reachesBackTo(revision);
    }

    private void rehashAll() {
        blocks.clear();
        sum = 0;
        if (terrain instanceof BitmapMask) {
            Chunks chunks = ((BitmapMask) terrain).chunks;
            for (int slot = chunks.nextSlot(-1); slot >= 0; slot = chunks.nextSlot(slot)) {
                rehash(chunks.column(slot), chunks.row(slot));
            }
        } else {
            for (int row = 0; row * TILE_BLOCK < terrain.height(); row++) {
                for (int column = 0; column * TILE_BLOCK < terrain.width(); column++) {
                    rehash(column, row);
                }
            }
        }
        wholeCost = blocks.size() + FEW_BLOCKS;
    }

    private void rehash(int column, int row) {
        int known = blocks.size();
        int block = blocks.add(column, row);
        if (block == hashes.length) {
            hashes = Arrays.copyOf(hashes, 2 * block);
        }
        sum -= block < known ? hashes[block] : 0;
        hashes[block] = hashOfBlock(column, row, Bits.mix(Bits.join(column, row) + SALT_STEP));
        sum += hashes[block];
    }

    private long hashOfBlock(int column, int row, long salt) {
        long hash = 0;
        if (terrain instanceof BitmapMask) {
            long[] chunk = ((BitmapMask) terrain).chunks.chunk(column, row);
            for (int line = 0; line < Chunks.SIZE; line++) {
                hash += term(chunk[line], salt, line);
            }
            return hash;
        }
        TileIds ids = ((TileGrid) terrain).ids;
        int left = column * TILE_BLOCK;
        int top = row * TILE_BLOCK;
        for (int y = 0; y < Math.min(TILE_BLOCK, ids.height - top); y++) {
            for (int x = 0; x < Math.min(TILE_BLOCK, ids.width - left); x++) {
                hash += term(ids.get(left + x, top + y), salt, y * TILE_BLOCK + x);
            }
        }
        return hash;
    }

    private static long term(long value, long salt, int place) {
        return value == 0 ? 0 : Bits.mix(value ^ (salt + place * SALT_STEP));
    }
}
