package io.github.tilebits.masks.internal.io;

import io.github.tilebits.internal.bits.Chunks;
import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.internal.Backing;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

/** Writes and reads a saved mask: a header section, then a body section of block records. */
public final class MaskCodec {
    private MaskCodec() {}

    public static void write(BitmapMask mask, OutputStream out) throws IOException {
        Chunks chunks = Backing.of(mask);
        BlockWriter blocks = new BlockWriter(chunks);
        // The header states the body's length. Encoding twice to measure it avoids buffering a large mask.
        SectionOutput trial = SectionOutput.discarding();
        blocks.writeTo(trial);
        new MaskHeader(chunks.minX, chunks.minY, chunks.width, chunks.height, blocks.count(), trial.length())
                .writeTo(out);
        SectionOutput body = new SectionOutput(out);
        blocks.writeTo(body);
        body.finish();
    }

    public static BitmapMask read(InputStream in) throws IOException {
        MaskHeader header = MaskHeader.readFrom(in);
        BitmapMask mask = new BitmapMask(header.minX, header.minY, header.width, header.height);
        SectionInput body = new SectionInput(in, "body", header.bodyLength);
        new BlockReader(header, body, Backing.of(mask)).readAll();
        body.finish();
        return mask;
    }
}
