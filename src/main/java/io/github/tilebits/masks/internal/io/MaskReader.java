package io.github.tilebits.masks.internal.io;

import io.github.tilebits.internal.bits.Bits;
import io.github.tilebits.internal.bits.Chunks;
import io.github.tilebits.internal.util.Ints;
import io.github.tilebits.internal.util.Require;
import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.internal.Backing;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.zip.CRC32;

/** Reads what {@link MaskWriter} writes, and never a byte beyond it or more blocks than the header states. */
public final class MaskReader {
    private static final int SIZE = Chunks.SIZE;
    private static final int PIXELS = SIZE * SIZE;
    private static final int HEADER_BYTES = 29;

    /** A gap, a kind, and a corner at every pixel with their count. */
    private static final int MAX_RECORD_BYTES = 5 + 1 + 2 + PIXELS;

    private static final int MAX_VARINT_BYTES = 5;
    private static final int BUFFER_BYTES = 8192;

    private final DataInputStream stream;
    private final CRC32 checksum = new CRC32();
    private final byte[] buffer = new byte[BUFFER_BYTES];
    private final long[] rows = new long[SIZE];

    // The section in hand. Its length leaves out the checksum.
    private String section = "header";
    private int length = HEADER_BYTES;
    private int position;

    public MaskReader(InputStream stream) {
        this.stream = new DataInputStream(stream);
    }

    public BitmapMask read() throws IOException {
        if (readInt() != MaskWriter.SIGNATURE) {
            throw new IOException("the data is not a saved mask: it does not begin with \"TBMK\"");
        }
        int version = readByte();
        if (version != MaskWriter.VERSION) {
            throw new IOException("the saved mask is of version " + version + ", but this release reads only version "
                    + MaskWriter.VERSION);
        }
        int minX = readInt();
        int minY = readInt();
        int width = readInt();
        int height = readInt();
        int blocks = readInt();
        int bodyLength = readInt();
        // The header has a checksum of its own, so that a damaged size is rejected before it is used.
        finishSection();
        BitmapMask mask;
        try {
            mask = new BitmapMask(minX, minY, width, height);
            Require.between("the number of blocks", blocks, 0, Chunks.MAX_CHUNKS);
            Require.between("the length of the body", bodyLength, 0, (long) blocks * MAX_RECORD_BYTES);
        } catch (IllegalArgumentException e) {
            throw new IOException("the saved mask is past a limit: " + e.getMessage(), e);
        }
        section = "body";
        length = bodyLength;
        readBlocks(Backing.of(mask), blocks);
        finishSection();
        return mask;
    }

    private void readBlocks(Chunks chunks, int count) throws IOException {
        long columns = Ints.ceilDiv(chunks.width, SIZE);
        long blocksInBounds = columns * Ints.ceilDiv(chunks.height, SIZE);
        long number = 0;
        for (int left = count; left > 0; ) {
            number += readVarint("the gap before a block", 0, blocksInBounds);
            for (int covered = readPixels(left); covered > 0; covered--, left--, number++) {
                if (number >= blocksInBounds) {
                    throw damaged("block " + number + " lies outside the bounds");
                }
                if (chunks.clip((int) (number % columns), (int) (number / columns), rows)) {
                    throw damaged("block " + number + " has a solid pixel outside the bounds");
                }
                chunks.write((int) (number % columns), (int) (number / columns), rows);
            }
        }
    }

    /** Fills {@link #rows}, and returns how many consecutive blocks have those pixels. */
    private int readPixels(int maxBlocks) throws IOException {
        int kind = readByte();
        switch (kind) {
            case MaskWriter.SOLID:
                Arrays.fill(rows, -1L);
                return (int) readVarint("a run of solid blocks", 1, maxBlocks);
            case MaskWriter.CORNERS:
                readCorners();
                return 1;
            case MaskWriter.RAW:
                for (int y = 0; y < rows.length; y++) {
                    rows[y] = Bits.join(Integer.reverseBytes(readInt()), Integer.reverseBytes(readInt()));
                }
                return 1;
            default:
                throw damaged("there is no record of kind " + kind);
        }
    }

    private void readCorners() throws IOException {
        Arrays.fill(rows, 0);
        int pixel = -1;
        for (long left = readVarint("the number of corners", 1, PIXELS); left > 0; left--) {
            pixel += 1 + (int) readVarint("the gap before a corner", 0, PIXELS - pixel - 2);
            rows[pixel / SIZE] |= 1L << (pixel % SIZE);
        }
        // A pixel is the parity of the corners at or before it along both axes.
        for (int y = 0; y < SIZE; y++) {
            for (int shift = 1; shift < SIZE; shift *= 2) {
                rows[y] ^= rows[y] << shift;
            }
            rows[y] ^= y == 0 ? 0 : rows[y - 1];
        }
    }

    private int readByte() throws IOException {
        if (position == length) {
            throw damaged("its records run past its end");
        }
        int inBuffer = position % BUFFER_BYTES;
        if (inBuffer == 0) {
            int count = Math.min(BUFFER_BYTES, length - position);
            fill(count);
            checksum.update(buffer, 0, count);
        }
        position++;
        return buffer[inBuffer] & 0xFF;
    }

    private int readInt() throws IOException {
        return (readByte() << 24) | (readByte() << 16) | (readByte() << 8) | readByte();
    }

    private long readVarint(String what, long min, long max) throws IOException {
        long value = 0;
        for (int i = 0; i < MAX_VARINT_BYTES; i++) {
            int part = readByte();
            value |= (long) (part & 0x7F) << (7 * i);
            if (part < 0x80) {
                if (value < min || value > max) {
                    throw damaged(what + " must be from " + min + " to " + max + ", but is " + value);
                }
                return value;
            }
        }
        throw damaged(what + " is longer than " + MAX_VARINT_BYTES + " bytes");
    }

    /** Requires that the whole section has been read, and that it matches the checksum after it. */
    private void finishSection() throws IOException {
        if (position != length) {
            throw damaged("its records stop short of its " + length + " bytes");
        }
        fill(4);
        if (new DataInputStream(new ByteArrayInputStream(buffer)).readInt() != (int) checksum.getValue()) {
            throw new IOException("the saved mask is damaged: its " + section + " does not match its checksum");
        }
        checksum.reset();
        position = 0;
    }

    private IOException damaged(String cause) {
        return new IOException("the saved mask is damaged " + position + " bytes into its " + section + ": " + cause);
    }

    private void fill(int count) throws IOException {
        try {
            stream.readFully(buffer, 0, count);
        } catch (EOFException e) {
            EOFException named = new EOFException("the saved mask is cut off in its " + section);
            named.initCause(e);
            throw named;
        }
    }
}
