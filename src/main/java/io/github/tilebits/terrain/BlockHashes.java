package io.github.tilebits.terrain;

import io.github.tilebits.internal.bits.Bits;
import io.github.tilebits.internal.bits.ChangeLog;
import io.github.tilebits.internal.bits.Chunks;
import io.github.tilebits.internal.bits.KeyIndex;
import java.util.Arrays;

/**
 * An incremental hash in the manner of Zobrist's: the sum of a hash for each square block of cells, so that an edit
 * replaces only the terms of the blocks that it touched. An empty block adds nothing, and takes no memory.
 */
abstract class BlockHashes implements AreaVisitor {
    /** 2<sup>64</sup> divided by the golden ratio. Its multiples give each place in a block a salt of its own. */
    private static final long SALT_STEP = 0x9E3779B97F4A7C15L;

    /** So many blocks are always worth handling one by one. */
    private static final int FEW_BLOCKS = 64;

    private final ChangeLog log;
    private final int originX;
    private final int originY;
    private final int blockBits;

    private final KeyIndex blocks = new KeyIndex();
    private final KeyIndex stale = new KeyIndex();
    private long[] hashes = new long[16];
    private int nonEmpty;
    private boolean isAllStale;
    private long revision = -1;
    private long sum;

    /** The origin is the smallest corner in the log's coordinates. */
    private BlockHashes(ChangeLog log, int originX, int originY, int blockBits) {
        this.log = log;
        this.originX = originX;
        this.originY = originY;
        this.blockBits = blockBits;
    }

    static BlockHashes ofPixels(Chunks chunks, ChangeLog log) {
        return new OfPixels(chunks, log);
    }

    static BlockHashes ofIds(TileGrid grid, ChangeLog idLog) {
        return new OfIds(grid, idLog);
    }

    /** Catches up with the edits. */
    final long sum() {
        if (revision != log.revision()) {
            isAllStale = blocks.size() > 4 * nonEmpty + FEW_BLOCKS;
            if (!ChangeReplay.tryReplay(log, revision, 1, 1, this) || isAllStale) {
                blocks.clear();
                nonEmpty = 0;
                sum = 0;
                hashAll();
            } else {
                for (int i = 0; i < stale.size(); i++) {
                    rehash(stale.column(i), stale.row(i));
                }
            }
            stale.clear();
            revision = log.revision();
        }
        return sum;
    }

    @Override
    public final void visit(int x, int y, int width, int height) {
        int firstColumn = (x - originX) >> blockBits;
        int firstRow = (y - originY) >> blockBits;
        int lastColumn = (x - originX + width - 1) >> blockBits;
        int lastRow = (y - originY + height - 1) >> blockBits;
        // The box around one edit of a sparse mask can hold far more blocks than the mask does.
        isAllStale |= (lastColumn - firstColumn + 1L) * (lastRow - firstRow + 1) > costOfAll() + FEW_BLOCKS;
        for (int row = firstRow; row <= lastRow && !isAllStale; row++) {
            for (int column = firstColumn; column <= lastColumn; column++) {
                stale.add(KeyIndex.key(column, row));
            }
        }
    }

    /** How many blocks {@link #hashAll} reads, roughly. */
    int costOfAll() {
        return nonEmpty;
    }

    /** Calls {@link #rehash} for every block that may not be empty. */
    abstract void hashAll();

    /** 0 for an empty block. */
    abstract long hash(int column, int row, long salt);

    final void rehash(int column, int row) {
        long key = KeyIndex.key(column, row);
        long hash = hash(column, row, Bits.mix(key + SALT_STEP));
        int block = blocks.find(key);
        long before = block < 0 ? 0 : hashes[block];
        if (hash == before) {
            return;
        }
        block = blocks.add(key);
        if (block == hashes.length) {
            hashes = Arrays.copyOf(hashes, 2 * block);
        }
        hashes[block] = hash;
        sum += hash - before;
        nonEmpty += (hash == 0 ? 0 : 1) - (before == 0 ? 0 : 1);
    }

    private static long term(long value, long salt, int place) {
        return value == 0 ? 0 : Bits.mix(value ^ (salt + place * SALT_STEP));
    }

    private static final class OfPixels extends BlockHashes {
        private final Chunks chunks;

        OfPixels(Chunks chunks, ChangeLog log) {
            super(log, chunks.minX, chunks.minY, 6);
            this.chunks = chunks;
        }

        @Override
        void hashAll() {
            for (int slot = chunks.firstSlot(); slot >= 0; slot = chunks.nextSlot(slot)) {
                rehash(chunks.column(slot), chunks.row(slot));
            }
        }

        @Override
        long hash(int column, int row, long salt) {
            long[] chunk = chunks.chunk(column, row);
            long hash = 0;
            for (int line = 0; line < Chunks.SIZE; line++) {
                hash += term(chunk[line], salt, line);
            }
            return hash;
        }
    }

    private static final class OfIds extends BlockHashes {
        private static final int BITS = 4;
        private static final int SIZE = 1 << BITS;

        private final TileGrid grid;
        private final int columns;
        private final int rows;

        OfIds(TileGrid grid, ChangeLog idLog) {
            super(idLog, 0, 0, BITS);
            this.grid = grid;
            columns = (grid.width() + SIZE - 1) / SIZE;
            rows = (grid.height() + SIZE - 1) / SIZE;
        }

        @Override
        int costOfAll() {
            return columns * rows;
        }

        @Override
        void hashAll() {
            for (int block = 0; block < columns * rows; block++) {
                rehash(block % columns, block / columns);
            }
        }

        @Override
        long hash(int column, int row, long salt) {
            int left = grid.minX() + column * SIZE;
            int top = grid.minY() + row * SIZE;
            long hash = 0;
            for (int place = 0; place < SIZE * SIZE; place++) {
                hash += term(grid.get(left + (place & (SIZE - 1)), top + (place >> BITS)), salt, place);
            }
            return hash;
        }
    }
}
