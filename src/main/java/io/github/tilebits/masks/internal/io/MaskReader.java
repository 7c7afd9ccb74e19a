package io.github.tilebits.masks.internal.io;

import io.github.tilebits.internal.bits.Bits;
import io.github.tilebits.internal.bits.Chunks;
import io.github.tilebits.internal.util.Require;
import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.internal.Backing;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;

/** Reads what {@link MaskWriter} writes, and never more blocks than the header states. */
public final class MaskReader {
    private static final int SIZE = Chunks.SIZE;
    private static final int PIXELS = SIZE * SIZE;
    private static final int HEADER_BYTES = 29;

    /** A gap, a kind, and a corner at every pixel with their count. */
    private static final int MAX_RECORD_BYTES = 5 + 1 + 2 + PIXELS;

    private final SectionInput in;
    private final Chunks chunks;
    private final long columns;
    private final long blocksInBounds;
    private final long[] rows = new long[SIZE];

    private MaskReader(SectionInput in, Chunks chunks) {
        this.in = in;
        this.chunks = chunks;
        columns = ((long) chunks.width + Chunks.LAST) / SIZE;
        blocksInBounds = columns * ((chunks.height + Chunks.LAST) / SIZE);
    }

    public static BitmapMask read(InputStream stream) throws IOException {
        SectionInput header = new SectionInput(stream, "header", HEADER_BYTES);
        if (header.readInt() != MaskWriter.SIGNATURE) {
            throw new IOException("the data is not a saved mask: it does not begin with \"TBMK\"");
        }
        int version = header.readByte();
        if (version != MaskWriter.VERSION) {
            throw new IOException("the saved mask is of version " + version + ", but this release reads only version "
                    + MaskWriter.VERSION);
        }
        int minX = header.readInt();
        int minY = header.readInt();
        int width = header.readInt();
        int height = header.readInt();
        int blocks = header.readInt();
        int length = header.readInt();
        // The header has a checksum of its own, so that a damaged size is rejected before it is used.
        header.finish();
        BitmapMask mask;
        try {
            mask = new BitmapMask(minX, minY, width, height);
            Require.between("the number of blocks", blocks, 0, Chunks.MAX_CHUNKS);
            Require.between("the length of the body", length, 0, (long) blocks * MAX_RECORD_BYTES);
        } catch (IllegalArgumentException e) {
            throw new IOException("the saved mask is past a limit: " + e.getMessage(), e);
        }
        new MaskReader(new SectionInput(stream, "body", length), Backing.of(mask)).readBlocks(blocks);
        return mask;
    }

    private void readBlocks(int count) throws IOException {
        long number = 0;
        for (int left = count; left > 0; ) {
            number += in.readVarint("the gap before a block", 0, blocksInBounds);
            for (int covered = readPixels(left); covered > 0; covered--, left--) {
                place(number++);
            }
        }
        in.finish();
    }

    /** Fills {@link #rows}, and returns how many consecutive blocks have those pixels. */
    private int readPixels(int maxBlocks) throws IOException {
        int kind = in.readByte();
        switch (kind) {
            case MaskWriter.SOLID:
                Arrays.fill(rows, -1L);
                return (int) in.readVarint("a run of solid blocks", 1, maxBlocks);
            case MaskWriter.CORNERS:
                readCorners();
                return 1;
            case MaskWriter.RAW:
                for (int y = 0; y < rows.length; y++) {
                    rows[y] = Bits.join(Integer.reverseBytes(in.readInt()), Integer.reverseBytes(in.readInt()));
                }
                return 1;
            default:
                throw in.damaged("there is no record of kind " + kind);
        }
    }

    private void readCorners() throws IOException {
        Arrays.fill(rows, 0);
        int pixel = -1;
        for (long left = in.readVarint("the number of corners", 1, PIXELS); left > 0; left--) {
            pixel += 1 + (int) in.readVarint("the gap before a corner", 0, PIXELS - pixel - 2);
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

    private void place(long number) throws IOException {
        if (number >= blocksInBounds) {
            throw in.damaged("block " + number + " lies outside the bounds");
        }
        int column = (int) (number % columns);
        int row = (int) (number / columns);
        if (chunks.clip(column, row, rows)) {
            throw in.damaged("block " + number + " has a solid pixel outside the bounds");
        }
        chunks.write(column, row, rows);
    }
}
