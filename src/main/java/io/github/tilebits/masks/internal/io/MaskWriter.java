package io.github.tilebits.masks.internal.io;

import io.github.tilebits.internal.bits.Chunks;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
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
    private final long[] keys;
    private final int[] cornerGaps = new int[RAW_BYTES];

    /** A batch of records, with room for one more. */
    private final byte[] buffer = new byte[BATCH_BYTES + 2 * RAW_BYTES];

    private int buffered;
    private int written;

    public MaskWriter(Chunks chunks) {
        this.chunks = chunks;
        keys = chunks.keysInReadingOrder();
    }

    public void writeTo(OutputStream stream) throws IOException {
        // The header states the body's length. Encoding twice to measure it avoids buffering a large mask.
        int length = 0;
        while (written < keys.length) {
            length += fillBuffer();
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        CRC32 checksum = new CRC32();
        DataOutputStream header = new DataOutputStream(new CheckedOutputStream(bytes, checksum));
        header.writeInt(SIGNATURE);
        header.writeByte(VERSION);
        for (int field : new int[] {chunks.minX, chunks.minY, chunks.width, chunks.height, keys.length, length}) {
            header.writeInt(field);
        }
        header.writeInt((int) checksum.getValue());
        bytes.writeTo(stream);
        checksum.reset();
        DataOutputStream body = new DataOutputStream(new CheckedOutputStream(stream, checksum));
        for (written = 0; written < keys.length; ) {
            body.write(buffer, 0, fillBuffer());
        }
        body.writeInt((int) checksum.getValue());
    }

    /** Encodes the next batch of records, and returns its length. */
    private int fillBuffer() {
        buffered = 0;
        while (written < keys.length && buffered < BATCH_BYTES) {
            putVarint(number(written) - (written == 0 ? 0 : number(written - 1) + 1));
            int first = written;
            while (written < keys.length
                    && Chunks.isFull(rows(written))
                    && number(written) - number(first) == written - first) {
                written++;
            }
            if (written > first) {
                buffer[buffered++] = SOLID;
                putVarint(written - first);
            } else {
                putPixels(rows(written++));
            }
        }
        return buffered;
    }

    /** A block's place in reading order, among all those in the bounds. */
    private long number(int block) {
        return (keys[block] >> Integer.SIZE) * ((chunks.width + Chunks.LAST) / SIZE) + (int) keys[block];
    }

    private long[] rows(int block) {
        return chunks.chunk((int) keys[block], (int) (keys[block] >> Integer.SIZE));
    }

    private void putPixels(long[] rows) {
        int corners = findCorners(rows);
        if (corners < 0) {
            buffer[buffered++] = RAW;
            for (int i = 0; i < RAW_BYTES; i++) {
                buffer[buffered++] = (byte) (rows[i / 8] >> (8 * (i % 8)));
            }
        } else {
            buffer[buffered++] = CORNERS;
            putVarint(corners);
            for (int i = 0; i < corners; i++) {
                putVarint(cornerGaps[i]);
            }
        }
    }

    /** Fills {@link #cornerGaps} and returns their number, or -1 if they would be no shorter than the raw pixels. */
    private int findCorners(long[] rows) {
        int count = 0;
        int bytes = 0;
        int nextPixel = 0;
        for (int y = 0; y < SIZE; y++) {
            long changed = rows[y] ^ (y == 0 ? 0 : rows[y - 1]);
            for (long corners = changed ^ (changed << 1); corners != 0; corners &= corners - 1) {
                int gap = y * SIZE + Long.numberOfTrailingZeros(corners) - nextPixel;
                cornerGaps[count++] = gap;
                nextPixel += gap + 1;
                // No number here takes more than two bytes.
                bytes += gap < 0x80 ? 1 : 2;
                if (bytes + (count < 0x80 ? 1 : 2) >= RAW_BYTES) {
                    return -1;
                }
            }
        }
        return count;
    }

    private void putVarint(long value) {
        long rest = value;
        for (; rest > 0x7F; rest >>>= 7) {
            buffer[buffered++] = (byte) (rest | 0x80);
        }
        buffer[buffered++] = (byte) rest;
    }
}
