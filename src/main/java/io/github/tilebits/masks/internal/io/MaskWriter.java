package io.github.tilebits.masks.internal.io;

import io.github.tilebits.internal.bits.Chunks;
import io.github.tilebits.internal.util.Ints;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.zip.CRC32;
import java.util.zip.CheckedOutputStream;

/**
 * Writes a saved mask: a header, then a record for each block that has a solid pixel or for each run of solid blocks.
 *
 * <p>A corner is a pixel at which the 2×2 pixels that end there hold an odd number of solid ones, with all outside the
 * block counted as empty. Straight edges have none, so a block of terrain has few.
 */
public final class MaskWriter {
    static final int SIGNATURE = 0x54424D4B; // TBMK
    static final int VERSION = 1;

    // The kinds of record.
    static final int SOLID = 0;
    static final int CORNERS = 1;
    static final int RAW = 2;

    private static final int SIZE = Chunks.SIZE;
    private static final int RAW_BYTES = SIZE * SIZE / 8;
    private static final int BATCH_BYTES = 8192;

    private final Chunks chunks;
    private final List<Integer> slots;
    private final ByteArrayOutputStream batch = new ByteArrayOutputStream();
    private final ByteArrayOutputStream cornerGaps = new ByteArrayOutputStream();
    private int written;

    public MaskWriter(Chunks chunks) {
        this.chunks = chunks;
        slots = chunks.slotsInReadingOrder();
    }

    public void writeTo(OutputStream stream) throws IOException {
        // The header states the body's length. Encoding twice to measure it avoids buffering a large mask.
        int length = 0;
        while (written < slots.size()) {
            length += nextBatch().size();
        }
        CRC32 checksum = new CRC32();
        DataOutputStream out = new DataOutputStream(new CheckedOutputStream(stream, checksum));
        out.writeInt(SIGNATURE);
        out.writeByte(VERSION);
        for (int field : new int[] {chunks.minX, chunks.minY, chunks.width, chunks.height, slots.size(), length}) {
            out.writeInt(field);
        }
        out.writeInt((int) checksum.getValue());
        checksum.reset();
        for (written = 0; written < slots.size(); ) {
            nextBatch().writeTo(out);
        }
        out.writeInt((int) checksum.getValue());
    }

    private ByteArrayOutputStream nextBatch() throws IOException {
        batch.reset();
        while (written < slots.size() && batch.size() < BATCH_BYTES) {
            putVarint(batch, number(written) - (written == 0 ? 0 : number(written - 1) + 1));
            int first = written;
            while (written < slots.size()
                    && Chunks.isFull(chunks.rows(slots.get(written)))
                    && number(written) - number(first) == written - first) {
                written++;
            }
            if (written > first) {
                batch.write(SOLID);
                putVarint(batch, written - first);
            } else {
                putPixels(chunks.rows(slots.get(written++)));
            }
        }
        return batch;
    }

    /** A block's place in reading order, among all those in the bounds. */
    private long number(int block) {
        return chunks.row(slots.get(block)) * Ints.ceilDiv(chunks.width, SIZE) + chunks.column(slots.get(block));
    }

    private void putPixels(long[] rows) throws IOException {
        cornerGaps.reset();
        int count = 0;
        int nextPixel = 0;
        for (int y = 0; y < SIZE && cornerGaps.size() < RAW_BYTES; y++) {
            long changed = rows[y] ^ (y == 0 ? 0 : rows[y - 1]);
            for (long corners = changed ^ (changed << 1); corners != 0; corners &= corners - 1, count++) {
                int pixel = y * SIZE + Long.numberOfTrailingZeros(corners);
                putVarint(cornerGaps, pixel - nextPixel);
                nextPixel = pixel + 1;
            }
        }
        if ((count < 0x80 ? 1 : 2) + cornerGaps.size() < RAW_BYTES) {
            batch.write(CORNERS);
            putVarint(batch, count);
            cornerGaps.writeTo(batch);
        } else {
            batch.write(RAW);
            for (long row : rows) {
                new DataOutputStream(batch).writeLong(Long.reverseBytes(row));
            }
        }
    }

    private static void putVarint(ByteArrayOutputStream bytes, long value) {
        long rest = value;
        for (; rest > 0x7F; rest >>>= 7) {
            bytes.write((int) rest | 0x80);
        }
        bytes.write((int) rest);
    }
}
