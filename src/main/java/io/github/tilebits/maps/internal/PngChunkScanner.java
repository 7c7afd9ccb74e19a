package io.github.tilebits.maps.internal;

import java.io.DataInput;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.zip.CRC32;

/**
 * Verifies the CRC of each PNG chunk and reads the colour key from {@code tRNS}. ImageIO ignores checksums, so a
 * damaged palette would give a wrong mask, and whether it honours the colour key of a grey or RGB image depends on the
 * JDK and the bit depth.
 */
final class PngChunkScanner {
    private static final int SIGNATURE_BYTES = 8;
    private static final int HEADER = 0x49484452; // IHDR
    private static final int TRANSPARENCY = 0x74524E53; // tRNS
    private static final int END = 0x49454E44; // IEND
    private static final int COLOR_TYPE_OFFSET = 9;
    private static final int GREY = 0;
    private static final int RGB = 2;

    private final DataInput file;
    private final byte[] buffer = new byte[8192];
    private final ByteBuffer fields = ByteBuffer.wrap(buffer);
    private long position = SIGNATURE_BYTES;

    private PngChunkScanner(DataInput file) {
        this.file = file;
    }

    /**
     * Checks a whole file, from its signature on.
     *
     * @return the samples of the transparent colour at the file's bit depth: one for grey, three for RGB, or none
     */
    static int[] checkAndFindColorKey(DataInput file) throws IOException {
        file.readFully(new byte[SIGNATURE_BYTES]);
        return new PngChunkScanner(file).readAll();
    }

    private int[] readAll() throws IOException {
        if (readChunk() != HEADER) {
            throw new IOException("it does not begin with the IHDR chunk");
        }
        ReadLimits.requireDecodable(fields.getInt(0) & 0xFFFFFFFFL, fields.getInt(4) & 0xFFFFFFFFL);
        int colorType = buffer[COLOR_TYPE_OFFSET];
        int[] colorKey = {};
        for (int type = readChunk(); type != END; type = readChunk()) {
            if (type == TRANSPARENCY && (colorType == GREY || colorType == RGB)) {
                colorKey = new int[colorType == GREY ? 1 : 3];
                for (int i = 0; i < colorKey.length; i++) {
                    colorKey[i] = fields.getChar(2 * i);
                }
            }
        }
        return colorKey;
    }

    /** Returns the chunk's type, and leaves the data of a small chunk in {@link #buffer}. */
    private int readChunk() throws IOException {
        long length = file.readInt() & 0xFFFFFFFFL;
        CRC32 checksum = new CRC32();
        readBytes(4, checksum);
        int type = fields.getInt(0);
        for (long left = length; left > 0; left -= buffer.length) {
            readBytes((int) Math.min(left, buffer.length), checksum);
        }
        if (file.readInt() != (int) checksum.getValue()) {
            throw new IOException("it is damaged: the chunk at byte " + position + " does not match its checksum");
        }
        position += length + 12;
        return type;
    }

    private void readBytes(int length, CRC32 checksum) throws IOException {
        file.readFully(buffer, 0, length);
        checksum.update(buffer, 0, length);
    }
}
