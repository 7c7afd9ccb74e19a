package io.github.tilebits.sight;

import io.github.tilebits.internal.bits.Bits8x8;
import io.github.tilebits.internal.bits.Chunks;
import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.internal.Backing;

/**
 * Hierarchical grid traversal of a mask. It steps through the 64×64 chunks as in Amanatides and Woo ("A Fast Voxel
 * Traversal Algorithm for Ray Tracing", 1987), with an integer error term.
 *
 * <p>Within a chunk it does not step. It intersects the occupied 8×8 blocks, and then each block's pixels, with a
 * {@link LineStencil}. Each of those takes one word, so empty space costs no branch.
 */
final class MaskScan extends Ray {
    private static final int BLOCK_BITS = 3;
    private static final int CHUNK_UNITS = Chunks.SIZE << RayAxis.UNIT_BITS;

    private final Chunks chunks;
    private final LineStencil stencil = new LineStencil();

    MaskScan(BitmapMask mask) {
        super(mask);
        chunks = Backing.of(mask);
    }

    /**
     * Goes from corner to corner of the axes' ranges, always over the border that the ray crosses sooner. If the bounds
     * have cut the ranges, the walk first runs along their edge to the ray, or ends in the empty chunks outside them.
     */
    @Override
    boolean scan() {
        stencil.setLine(x, y);
        int column = (x.firstOf(x.minCell, x.maxCell) - chunks.minX) >> 6;
        int row = (y.firstOf(y.minCell, y.maxCell) - chunks.minY) >> 6;
        int steps = borders(x, chunks.minX) + borders(y, chunks.minY);
        long leavesColumn = x.distancePast(leftOf(column) + x.firstOf(Chunks.SIZE - 1, 0)) * y.length;
        long leavesRow = y.distancePast(topOf(row) + y.firstOf(Chunks.SIZE - 1, 0)) * x.length;
        // A tie steps in x, to the chunk whose corner pixel is the one tested for a diagonal touch.
        long error = leavesRow - leavesColumn;
        long perColumn = y.length * CHUNK_UNITS;
        long perRow = x.length * CHUNK_UNITS;
        int stepX = x.step();
        int stepY = y.step();
        while (true) {
            long blocks = chunks.occupiedBlocks(column, row) & stencil.cellsOf(leftOf(column), topOf(row), BLOCK_BITS);
            if (blocks != 0 && scanChunk(column, row, blocks)) {
                return true;
            }
            if (steps-- == 0) {
                return false;
            }
            int toNextRow = (int) (error >> 63);
            column += stepX & ~toNextRow;
            row += stepY & toNextRow;
            error += ((perRow + perColumn) & toNextRow) - perColumn;
        }
    }

    private boolean scanChunk(int column, int row, long blocks) {
        long[] chunk = chunks.chunk(column, row);
        int left = leftOf(column);
        int top = topOf(row);
        for (long rest = blocks & blocksInRange(left, top); rest != 0; ) {
            int block = firstCellOf(rest);
            int blockLeft = Bits8x8.SIZE * (block & 7);
            int blockTop = block & -Bits8x8.SIZE;
            if (scanBlock(Bits8x8.pixels(chunk, blockLeft, blockTop), left + blockLeft, top + blockTop)) {
                return true;
            }
            rest ^= 1L << block;
        }
        return false;
    }

    private boolean scanBlock(long pixels, int left, int top) {
        for (long rest = pixels & stencil.cellsOf(left, top, 0); rest != 0; ) {
            int pixel = firstCellOf(rest);
            int pixelX = left + (pixel & 7);
            int pixelY = top + (pixel >> 3);
            if ((x.outside(pixelX) | y.outside(pixelY)) >= 0 && isStoppedBy(pixelX, pixelY)) {
                return true;
            }
            rest ^= 1L << pixel;
        }
        return false;
    }

    /** The blocks of a chunk that reach into the axes' ranges. */
    private long blocksInRange(int left, int top) {
        return Bits8x8.rectangle(
                (x.minCell - left) >> BLOCK_BITS,
                (y.minCell - top) >> BLOCK_BITS,
                (x.maxCell - left) >> BLOCK_BITS,
                (y.maxCell - top) >> BLOCK_BITS);
    }

    /** The set cell of an 8×8 square that the ray comes to first. */
    private int firstCellOf(long cells) {
        int rowStart = y.firstBitOf(cells) & -Bits8x8.SIZE;
        return rowStart + x.firstBitOf((cells >>> rowStart) & 0xFF);
    }

    private int leftOf(int column) {
        return chunks.minX + Chunks.SIZE * column;
    }

    private int topOf(int row) {
        return chunks.minY + Chunks.SIZE * row;
    }

    /** How many borders between chunks lie in an axis' range. */
    private static int borders(RayAxis axis, int origin) {
        return ((axis.maxCell - origin) >> 6) - ((axis.minCell - origin) >> 6);
    }
}
