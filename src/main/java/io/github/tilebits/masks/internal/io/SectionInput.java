package io.github.tilebits.masks.internal.io;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.zip.CRC32;

/** Reads the numbers of one section of a saved mask, through a buffer that never takes a byte beyond the section. */
final class SectionInput {
    private static final int MAX_VARINT_BYTES = 5;
    private static final int BUFFER_BYTES = 8192;

    private final DataInputStream stream;
    private final String name;
    private final int length;
    private final CRC32 checksum = new CRC32();
    private final byte[] buffer = new byte[BUFFER_BYTES];
    private int position;

    /** The length leaves out the checksum. */
    SectionInput(InputStream stream, String name, int length) {
        this.stream = new DataInputStream(stream);
        this.name = name;
        this.length = length;
    }

    int readByte() throws IOException {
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

    int readInt() throws IOException {
        return (readByte() << 24) | (readByte() << 16) | (readByte() << 8) | readByte();
    }

    long readVarint(String what, long min, long max) throws IOException {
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
    void finish() throws IOException {
        if (position != length) {
            throw damaged("its records stop short of its " + length + " bytes");
        }
        fill(4);
        if (new DataInputStream(new ByteArrayInputStream(buffer)).readInt() != (int) checksum.getValue()) {
            throw new IOException("the saved mask is damaged: its " + name + " does not match its checksum");
        }
    }

    IOException damaged(String cause) {
        return new IOException("the saved mask is damaged " + position + " bytes into its " + name + ": " + cause);
    }

    private void fill(int count) throws IOException {
        try {
            stream.readFully(buffer, 0, count);
        } catch (EOFException e) {
            EOFException named = new EOFException("the saved mask is cut off in its " + name);
            named.initCause(e);
            throw named;
        }
    }
}
