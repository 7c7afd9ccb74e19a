package io.github.tilebits.masks.internal.io;

import io.github.tilebits.internal.bits.Chunks;
import io.github.tilebits.internal.util.Require;
import io.github.tilebits.internal.util.World;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

/** The start of a saved mask. It has a checksum of its own, so that a damaged size is rejected before it is used. */
final class MaskHeader {
    private static final int SIGNATURE = 0x54424D4B; // TBMK
    private static final int VERSION = 1;
    private static final int LENGTH = 29;

    final int minX;
    final int minY;
    final int width;
    final int height;
    final int blockCount;
    final int bodyLength;

    MaskHeader(int minX, int minY, int width, int height, int blockCount, int bodyLength) {
        this.minX = minX;
        this.minY = minY;
        this.width = width;
        this.height = height;
        this.blockCount = blockCount;
        this.bodyLength = bodyLength;
    }

    static MaskHeader readFrom(InputStream stream) throws IOException {
        SectionInput in = new SectionInput(stream, "header", LENGTH);
        if (in.readInt() != SIGNATURE) {
            throw new IOException("the data is not a saved mask: it does not begin with \"TBMK\"");
        }
        int version = in.readByte();
        if (version != VERSION) {
            throw new IOException(
                    "the saved mask is of version " + version + ", but this release reads only version " + VERSION);
        }
        MaskHeader header =
                new MaskHeader(in.readInt(), in.readInt(), in.readInt(), in.readInt(), in.readInt(), in.readInt());
        in.finish();
        header.requireWithinLimits();
        return header;
    }

    void writeTo(OutputStream stream) throws IOException {
        SectionOutput out = new SectionOutput(stream);
        out.writeInt(SIGNATURE);
        out.writeByte(VERSION);
        for (int field : new int[] {minX, minY, width, height, blockCount, bodyLength}) {
            out.writeInt(field);
        }
        out.finish();
    }

    private void requireWithinLimits() throws IOException {
        try {
            World.requireSpan("width", minX, width, 1);
            World.requireSpan("height", minY, height, 1);
            Require.between("the number of blocks", blockCount, 0, Chunks.MAX_CHUNKS);
            Require.between("the length of the body", bodyLength, 0, (long) blockCount * BlockFormat.MAX_RECORD_BYTES);
        } catch (IllegalArgumentException e) {
            throw new IOException("the saved mask is past a limit: " + e.getMessage(), e);
        }
    }
}
