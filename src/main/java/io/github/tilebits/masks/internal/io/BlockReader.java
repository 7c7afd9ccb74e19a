package io.github.tilebits.masks.internal.io;

import io.github.tilebits.internal.bits.Bits;
import io.github.tilebits.internal.bits.Chunks;
import java.io.IOException;
import java.util.Arrays;

/** Reads the body of a saved mask into a fresh mask, and never more blocks than the header states. */
final class BlockReader {
    private final MaskHeader header;
    private final SectionInput in;
    private final Chunks chunks;
    private final long columns;
    private final long blocksInBounds;
    private final long[] rows = new long[BlockFormat.SIZE];
    private long nextNumber;

    BlockReader(MaskHeader header, SectionInput in, Chunks chunks) {
        this.header = header;
        this.in = in;
        this.chunks = chunks;
        columns = BlockFormat.across(header.width);
        blocksInBounds = columns * BlockFormat.across(header.height);
    }

    void readAll() throws IOException {
        int left = header.blockCount;
        while (left > 0) {
            nextNumber += in.readVarint("the gap before a block", 0, blocksInBounds);
            int covered = readPixels(left);
            for (int i = 0; i < covered; i++) {
                place(nextNumber++);
            }
            left -= covered;
        }
        chunks.settleAll();
    }

    /** Fills {@link #rows}, and returns how many consecutive blocks have those pixels. */
    private int readPixels(int maxBlocks) throws IOException {
        int kind = in.readByte();
        switch (kind) {
            case BlockFormat.SOLID:
                Arrays.fill(rows, -1L);
                return (int) in.readVarint("a run of solid blocks", 1, maxBlocks);
            case BlockFormat.CORNERS:
                readCorners();
                return 1;
            case BlockFormat.RAW:
                for (int y = 0; y < rows.length; y++) {
                    rows[y] = in.readRow();
                }
                return 1;
            default:
                throw in.damaged("there is no record of kind " + kind);
        }
    }

    private void readCorners() throws IOException {
        Arrays.fill(rows, 0);
        int pixel = -1;
        for (long left = in.readVarint("the number of corners", 1, BlockFormat.PIXELS); left > 0; left--) {
            pixel += 1 + (int) in.readVarint("the gap before a corner", 0, BlockFormat.PIXELS - pixel - 2);
            rows[pixel / BlockFormat.SIZE] |= 1L << (pixel % BlockFormat.SIZE);
        }
        for (int y = 0; y < rows.length; y++) {
            rows[y] = BlockFormat.rowOf(rows[y], y == 0 ? 0 : rows[y - 1]);
        }
    }

    private void place(long number) throws IOException {
        if (number >= blocksInBounds) {
            throw in.damaged("block " + number + " lies outside the bounds");
        }
        int left = (int) (number % columns) * BlockFormat.SIZE;
        int top = (int) (number / columns) * BlockFormat.SIZE;
        long columnsInBounds = Bits.span(0, header.width - left - 1);
        for (int y = 0; y < rows.length; y++) {
            if ((rows[y] & ~(top + y < header.height ? columnsInBounds : 0)) != 0) {
                throw in.damaged("block " + number + " has a solid pixel outside the bounds");
            }
        }
        chunks.orBlock(header.minX + left, header.minY + top, rows);
    }
}
