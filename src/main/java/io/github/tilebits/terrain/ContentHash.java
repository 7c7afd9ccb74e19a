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
 * since. It costs the edits themselves nothing, and serves one thread.
 */
public final class ContentHash {
    // In the manner of Zobrist hashing, it is the sum of a hash for each square block of cells, so that an edit
    // replaces only the terms of the blocks that it touched. An empty block adds nothing, and takes no memory.

    /** 2<sup>64</sup> divided by the golden ratio. Its multiples give each place in a block a salt of its own. */
    private static final long SALT_STEP = 0x9E3779B97F4A7C15L;

    /** So many blocks are always worth handling one by one. */
    private static final int FEW_BLOCKS = 64;

    /** A grid's blocks are 16×16 tiles, and a mask's are its chunks. */
    private static final int TILE_BLOCK_BITS = 4;

    private static final int TILE_BLOCK = 1 << TILE_BLOCK_BITS;

    private final Terrain terrain;
    private final ChangeLog log;
    private final long ofBounds;
    private final IntMap blocks = new IntMap();
    private final IntMap stale = new IntMap();
    private final AreaVisitor markPixels = this::markPixels;
    private long[] hashes = new long[16];
    private int nonEmpty;
    private boolean isAllStale;
    private long revision = -1;
    private long sum;

    /** Follows a mask's pixels. */
    public ContentHash(BitmapMask mask) {
        this(mask, mask.log);
    }

    /**
     * Follows a grid's ids, solid or not, so all views of a grid have one hash. After more than 256 edits it reads them
     * all again.
     */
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
        if (revision != log.revision()) {
            isAllStale = blocks.size() > 4 * nonEmpty + FEW_BLOCKS;
            if (!markEdits() || isAllStale) {
                rehashAll();
            } else {
                for (int i = 0; i < stale.size(); i++) {
                    rehash(stale.key(i), stale.secondKey(i));
                }
            }
            stale.clear();
            revision = log.revision();
        }
        return ofBounds + sum;
    }

    /** False if the log does not hold them all. */
    private boolean markEdits() {
        if (terrain instanceof BitmapMask) {
            return ((BitmapMask) terrain).log.replay(revision, 1, 1, markPixels);
        }
        for (long edit = revision; log.reachesBackTo(revision) && edit < log.revision(); edit++) {
            markStale(log.left(edit), log.top(edit), log.width(edit), log.height(edit), TILE_BLOCK_BITS);
        }
        return log.reachesBackTo(revision);
    }

    private void markPixels(int x, int y, int width, int height) {
        // The box around one edit of a sparse mask can hold far more blocks than the mask does.
        isAllStale |= (width / Chunks.SIZE + 1L) * (height / Chunks.SIZE + 1) > nonEmpty + FEW_BLOCKS;
        markStale(x - terrain.minX(), y - terrain.minY(), width, height, Chunks.SHIFT);
    }

    /** The rectangle is given from the smallest corner. */
    private void markStale(int x, int y, int width, int height, int blockBits) {
        for (int row = y >> blockBits; row <= (y + height - 1) >> blockBits && !isAllStale; row++) {
            for (int column = x >> blockBits; column <= (x + width - 1) >> blockBits; column++) {
                stale.add(column, row);
            }
        }
    }

    private void rehashAll() {
        blocks.clear();
        nonEmpty = 0;
        sum = 0;
        if (terrain instanceof BitmapMask) {
            Chunks chunks = ((BitmapMask) terrain).chunks;
            for (int slot = chunks.nextSlot(-1); slot >= 0; slot = chunks.nextSlot(slot)) {
                rehash(chunks.column(slot), chunks.row(slot));
            }
            return;
        }
        for (int row = 0; row * TILE_BLOCK < terrain.height(); row++) {
            for (int column = 0; column * TILE_BLOCK < terrain.width(); column++) {
                rehash(column, row);
            }
        }
    }

    private void rehash(int column, int row) {
        long key = Bits.join(column, row);
        long hash = hashOfBlock(column, row, Bits.mix(key + SALT_STEP));
        int block = blocks.find(column, row);
        long before = block < 0 ? 0 : hashes[block];
        if (hash == before) {
            return;
        }
        block = blocks.add(column, row);
        if (block == hashes.length) {
            hashes = Arrays.copyOf(hashes, 2 * block);
        }
        hashes[block] = hash;
        sum += hash - before;
        nonEmpty += (hash == 0 ? 0 : 1) - (before == 0 ? 0 : 1);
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
