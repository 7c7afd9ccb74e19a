package io.github.tilebits.masks.internal.io;

import io.github.tilebits.internal.bits.Chunks;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Writes the body of a saved mask: a record for each block that has a solid pixel, or for each run of solid blocks. */
final class BlockWriter {
    private final List<Block> blocks = new ArrayList<>();
    private final int[] cornerGaps = new int[BlockFormat.RAW_BYTES];

    BlockWriter(Chunks chunks) {
        long columns = BlockFormat.across(chunks.width);
        for (int slot = chunks.firstSlot(); slot >= 0; slot = chunks.nextSlot(slot)) {
            blocks.add(new Block(chunks.row(slot) * columns + chunks.column(slot), chunks.rows(slot)));
        }
        Collections.sort(blocks, (a, b) -> Long.compare(a.number, b.number));
    }

    int count() {
        return blocks.size();
    }

    void writeTo(SectionOutput out) throws IOException {
        long nextNumber = 0;
        int written = 0;
        while (written < blocks.size()) {
            Block block = blocks.get(written);
            out.writeVarint(block.number - nextNumber);
            int solidRun = solidRunFrom(written);
            if (solidRun > 0) {
                out.writeByte(BlockFormat.SOLID);
                out.writeVarint(solidRun);
            } else {
                writePixels(block.rows, out);
            }
            int covered = Math.max(solidRun, 1);
            written += covered;
            nextNumber = block.number + covered;
        }
    }

    private int solidRunFrom(int first) {
        int run = 0;
        while (first + run < blocks.size()
                && Chunks.isFull(blocks.get(first + run).rows)
                && blocks.get(first + run).number == blocks.get(first).number + run) {
            run++;
        }
        return run;
    }

    private void writePixels(long[] rows, SectionOutput out) throws IOException {
        int corners = findCorners(rows);
        if (corners < 0) {
            out.writeByte(BlockFormat.RAW);
            for (long row : rows) {
                out.writeRow(row);
            }
        } else {
            out.writeByte(BlockFormat.CORNERS);
            out.writeVarint(corners);
            for (int i = 0; i < corners; i++) {
                out.writeVarint(cornerGaps[i]);
            }
        }
    }

    /** Fills {@link #cornerGaps} and returns their number, or -1 if they would be no shorter than the raw pixels. */
    private int findCorners(long[] rows) {
        int count = 0;
        int bytes = 0;
        int nextPixel = 0;
        for (int y = 0; y < BlockFormat.SIZE; y++) {
            long corners = BlockFormat.cornersOf(rows[y], y == 0 ? 0 : rows[y - 1]);
            for (; corners != 0; corners &= corners - 1) {
                int pixel = y * BlockFormat.SIZE + Long.numberOfTrailingZeros(corners);
                int gap = pixel - nextPixel;
                cornerGaps[count++] = gap;
                nextPixel = pixel + 1;
                bytes += SectionOutput.varintLength(gap);
                if (bytes + SectionOutput.varintLength(count) >= BlockFormat.RAW_BYTES) {
                    return -1;
                }
            }
        }
        return count;
    }

    private static final class Block {
        final long number;
        final long[] rows;

        Block(long number, long[] rows) {
            this.number = number;
            this.rows = rows;
        }
    }
}
