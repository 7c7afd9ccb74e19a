package io.github.tilebits.maps.internal;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.zip.GZIPInputStream;
import java.util.zip.InflaterInputStream;
import java.util.zip.ZipException;

/**
 * Decodes the cells of a tile layer or chunk: already parsed from CSV, XML or JSON, or base64 with optional gzip, zlib
 * or zstd.
 */
public final class CellDecoder {
    private static final String BASE64 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

    private CellDecoder() {}

    public static PagedIntList decode(Node data, int width, int height, ReadLimits limits, TiledFormats formats)
            throws IOException {
        String encoding = data.dataAttribute("encoding");
        PagedIntList cells = data.cells == null ? new PagedIntList(0) : data.cells;
        if (encoding.equals("base64") && data.cells == null) {
            limits.countCells(data, (long) width * height);
            byte[] packed = base64(data);
            try {
                cells = unpack(packed, data.dataAttribute("compression"), width * height, formats);
            } catch (IOException e) {
                throw data.failure(String.valueOf(e.getMessage()), e);
            }
        } else if (!encoding.isEmpty() && !encoding.equals("csv") && !encoding.equals("base64")) {
            throw data.failure("the encoding must be csv or base64, but is " + Messages.quote(encoding));
        } else if (data.cells == null && data.hasText()) {
            throw data.failure(
                    "its cells are text, but its encoding is " + (encoding.isEmpty() ? "missing" : "not base64"));
        }
        ReadLimits.requireCellCount(data, width, height, cells.size());
        return cells;
    }

    /** Decodes and then clears a node's text. Java 7 has no {@code java.util.Base64}. */
    public static byte[] base64(Node data) throws IOException {
        CharSequence text = data.text;
        ByteArrayOutputStream bytes = new ByteArrayOutputStream(text.length() / 4 * 3 + 3);
        int bits = 0;
        int bitCount = 0;
        for (int i = 0; i < text.length(); i++) {
            char character = text.charAt(i);
            if (character > ' ' && character != '=') {
                int digit = BASE64.indexOf(character);
                if (digit < 0) {
                    throw data.failure("base64 cannot have " + Messages.quote(String.valueOf(character)));
                }
                bits = (bits << 6) | digit;
                bitCount += 6;
                if (bitCount >= 8) {
                    bitCount -= 8;
                    bytes.write(bits >> bitCount);
                }
            }
        }
        data.text = "";
        return bytes.toByteArray();
    }

    /** Fails as soon as the output exceeds the expected size, which guards against decompression bombs. */
    private static PagedIntList unpack(byte[] packed, String compression, int expected, TiledFormats formats)
            throws IOException {
        PagedIntList cells = new PagedIntList(expected);
        byte[] bytes = new byte[Math.min(1 << 16, 4 * expected + 4)];
        ByteBuffer ids = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        try (InputStream unpacked = open(new ByteArrayInputStream(packed), compression, formats)) {
            for (int length = fill(bytes, unpacked); length > 0; length = fill(bytes, unpacked)) {
                if (4L * cells.size() + length > 4L * expected) {
                    throw new IOException("it unpacks to more than its " + expected + " cells");
                }
                for (int i = 0; i + 4 <= length; i += 4) {
                    cells.add(ids.getInt(i));
                }
            }
        } catch (EOFException e) {
            throw new IOException("its " + compression + " data is cut off", e);
        } catch (ZipException e) {
            throw new IOException("its " + compression + " data is damaged: " + e.getMessage(), e);
        }
        return cells;
    }

    /** Returns how many bytes it read, which is less than the buffer holds only at the stream's end. */
    private static int fill(byte[] buffer, InputStream stream) throws IOException {
        int length = 0;
        while (length < buffer.length) {
            int read = stream.read(buffer, length, buffer.length - length);
            if (read < 0) {
                break;
            }
            length += read;
        }
        return length;
    }

    private static InputStream open(InputStream packed, String compression, TiledFormats formats) throws IOException {
        switch (compression) {
            case "":
                return packed;
            case "gzip":
                return new GZIPInputStream(packed);
            case "zlib":
                return new InflaterInputStream(packed);
            case "zstd":
                return formats.openZstd(packed);
            default:
                throw new IOException(
                        "the compression must be gzip, zlib or zstd, but is " + Messages.quote(compression));
        }
    }
}
