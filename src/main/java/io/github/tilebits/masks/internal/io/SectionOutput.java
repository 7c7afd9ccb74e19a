package io.github.tilebits.masks.internal.io;

import java.io.IOException;
import java.io.OutputStream;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/** Writes the numbers of one section of a saved mask through a buffer, and then their checksum. */
final class SectionOutput {
    private final @Nullable OutputStream stream;
    private final CRC32 checksum = new CRC32();
    private final byte[] buffer = new byte[8192];
    private int buffered;
    private int drained;

    SectionOutput(@Nullable OutputStream stream) {
        this.stream = stream;
    }

    /** A section that is only measured. */
    static SectionOutput discarding() {
        return new SectionOutput(null);
    }

    static int varintLength(long value) {
        return 1 + (63 - Long.numberOfLeadingZeros(value | 1)) / 7;
    }

    /** The bytes written so far. */
    int length() {
        return drained + buffered;
    }

    /** Writes the lowest 8 bits. */
    void writeByte(long value) throws IOException {
        if (buffered == buffer.length) {
            drain();
        }
        buffer[buffered++] = (byte) value;
    }

    void writeInt(int value) throws IOException {
        for (int shift = 24; shift >= 0; shift -= 8) {
            writeByte(value >> shift);
        }
    }

    void writeRow(long pixels) throws IOException {
        for (int shift = 0; shift < 64; shift += 8) {
            writeByte(pixels >> shift);
        }
    }

    void writeVarint(long value) throws IOException {
        long rest = value;
        for (; rest > 0x7F; rest >>>= 7) {
            writeByte(rest | 0x80);
        }
        writeByte(rest);
    }

    void finish() throws IOException {
        drain();
        writeInt((int) checksum.getValue());
        drain();
    }

    private void drain() throws IOException {
        if (stream != null) {
            checksum.update(buffer, 0, buffered);
            stream.write(buffer, 0, buffered);
        }
        drained += buffered;
        buffered = 0;
    }
}
