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
    private static final int COLOR_TYPE_OFFSET = 9;
    private static final int GREY = 0;
    private static final int RGB = 2;

    private PngChunkScanner() {}

    /** Returns the transparent colour at the file's bit depth, as by {@link #pack}, or -1 if there is none. */
    static long checkAndFindColorKey(DataInput file) throws IOException {
        file.readFully(new byte[SIGNATURE_BYTES]);
        ByteBuffer data = ByteBuffer.allocate(8192);
        if (!readChunk(file, data.array()).equals("IHDR")) {
            throw new IOException("it does not begin with the IHDR chunk");
        }
        ReadLimits.requireDecodable(data.getInt(0) & 0xFFFFFFFFL, data.getInt(4) & 0xFFFFFFFFL);
        int colorType = data.get(COLOR_TYPE_OFFSET);
        long colorKey = -1;
        for (String type = "IHDR"; !type.equals("IEND"); type = readChunk(file, data.array())) {
            if (type.equals("tRNS") && (colorType == GREY || colorType == RGB)) {
                int step = colorType == GREY ? 0 : 2;
                colorKey = pack(data.getChar(0), data.getChar(step), data.getChar(2 * step));
            }
        }
        return colorKey;
    }

    static long pack(long red, long green, long blue) {
        return (red << 32) | (green << 16) | blue;
    }

    /** Returns the chunk's type, and leaves the data of a small chunk in the buffer. */
    private static String readChunk(DataInput file, byte[] buffer) throws IOException {
        long length = file.readInt() & 0xFFFFFFFFL;
        file.readFully(buffer, 0, 4);
        String type = new String(buffer, 0, 4, "US-ASCII");
        CRC32 checksum = new CRC32();
        checksum.update(buffer, 0, 4);
        for (long left = length; left > 0; left -= buffer.length) {
            int count = (int) Math.min(left, buffer.length);
            file.readFully(buffer, 0, count);
            checksum.update(buffer, 0, count);
        }
        if (file.readInt() != (int) checksum.getValue()) {
            throw new IOException("it is damaged: its chunk " + Messages.quote(type) + " does not match its checksum");
        }
        return type;
    }
}
