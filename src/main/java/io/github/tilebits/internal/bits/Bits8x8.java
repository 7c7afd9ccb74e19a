package io.github.tilebits.internal.bits;

/**
 * Bitboards: squares of 8×8 cells in one word, a byte per row. The cells are either the pixels of a block, or the 64
 * blocks of a chunk.
 */
public final class Bits8x8 {
    public static final int SIZE = 8;

    private static final long FIRST_COLUMN = 0x0101010101010101L;
    private static final long LOW_SEVEN_BITS = 0x7F7F7F7F7F7F7F7FL;

    /** Multiplying by this lines up the top bits of all bytes in the top byte. */
    private static final long GATHER_TOP_BITS = 0x0002040810204081L;

    private Bits8x8() {}

    /** The pixels of the block whose corner is at {@code left} and {@code top} in a chunk. */
    public static long pixels(long[] chunk, int left, int top) {
        long block = 0;
        for (int row = 0; row < SIZE; row++) {
            block |= ((chunk[top + row] >>> left) & 0xFF) << (SIZE * row);
        }
        return block;
    }

    /** The cells of a rectangle with both corners included. It must overlap the square, but may reach out of it. */
    public static long rectangle(int left, int top, int right, int bottom) {
        long row = (0xFFL << Math.max(left, 0)) & (0xFF >> Math.max(7 - right, 0));
        return (row * (FIRST_COLUMN >>> (SIZE * Math.max(7 - bottom, 0)))) & Bits.from(SIZE * Math.max(top, 0));
    }

    /** The blocks of a chunk that hold a solid pixel, from those that did before a range of its lines changed. */
    static long refresh(long occupied, long[] chunk, int first, int last) {
        long blocks = occupied;
        for (int top = first & -SIZE; top <= last; top += SIZE) {
            blocks = (blocks & ~(0xFFL << top)) | occupiedInBand(chunk, top);
        }
        return blocks;
    }

    private static long occupiedInBand(long[] chunk, int top) {
        long upper = chunk[top] | chunk[top + 1] | chunk[top + 2] | chunk[top + 3];
        long columns = upper | chunk[top + 4] | chunk[top + 5] | chunk[top + 6] | chunk[top + 7];
        long nonZeroBytes = (((columns & LOW_SEVEN_BITS) + LOW_SEVEN_BITS) | columns) & ~LOW_SEVEN_BITS;
        return (nonZeroBytes * GATHER_TOP_BITS) >>> 56 << top;
    }
}
