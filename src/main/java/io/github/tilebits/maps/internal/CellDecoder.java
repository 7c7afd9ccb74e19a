package io.github.tilebits.maps.internal;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.zip.GZIPInputStream;
import java.util.zip.InflaterInputStream;
import java.util.zip.ZipException;

/** Gives the cells of a layer or chunk: already parsed, or from base64 with optional gzip, zlib or zstd. */
public final class CellDecoder {
    private static final String BASE64 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

    private CellDecoder() {}

    /** The cells that a parser has found, which must fill a size. */
    public static PagedIntList parsed(Node data, int width, int height) {
        PagedIntList cells = data.cells == null ? new PagedIntList() : data.cells;
        if (cells.size() != width * height) {
            throw data.failure(
                    width + "x" + height + " needs " + width * height + " cells, but there are " + cells.size());
        }
        return cells;
    }

    public static PagedIntList decode(Node data, int width, int height, ReadLimits limits, TiledFormats formats) {
        Node settings = data.name.equals("chunk") ? data.parent : data;
        String encoding = settings.choice("encoding", "", "csv or base64");
        if (!data.hasText()) {
            return parsed(data, width, height);
        }
        if (!encoding.equals("base64")) {
            throw data.failure(
                    "its cells are text, but its encoding is " + (encoding.isEmpty() ? "missing" : "not base64"));
        }
        limits.countCells(data, (long) width * height);
        String compression = settings.choice("compression", "", "gzip, zlib or zstd");
        try (InputStream unpacked = open(new ByteArrayInputStream(base64(data)), compression, formats)) {
            data.text = "";
            return readRows(new DataInputStream(unpacked), width, height);
        } catch (EOFException e) {
            throw data.failure("its data is cut off, or unpacks to fewer than its " + width * height + " cells", e);
        } catch (ZipException e) {
            throw data.failure("its " + compression + " data is damaged: " + e.getMessage(), e);
        } catch (IOException e) {
            throw data.failure(e.getMessage(), e);
        }
    }

    /** Decodes a node's text. Java 7 has no {@code java.util.Base64}. */
    public static byte[] base64(Node data) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream(data.text.length() / 4 * 3 + 3);
        int bits = 0;
        int bitCount = 0;
        for (int i = 0; i < data.text.length(); i++) {
            char character = data.text.charAt(i);
            int digit = BASE64.indexOf(character);
            if (digit >= 0) {
                bits = (bits << 6) | digit;
                bitCount += 6;
            } else if (character > ' ' && character != '=') {
                throw data.failure("base64 cannot have " + Messages.quote(String.valueOf(character)));
            }
            if (bitCount >= 8) {
                bitCount -= 8;
                bytes.write(bits >> bitCount);
            }
        }
        return bytes.toByteArray();
    }

    /** Unpacks no more than the expected size, which guards against decompression bombs. */
    private static PagedIntList readRows(DataInputStream unpacked, int width, int height) throws IOException {
        PagedIntList cells = new PagedIntList();
        ByteBuffer row = ByteBuffer.allocate(height == 0 ? 0 : 4 * width).order(ByteOrder.LITTLE_ENDIAN);
        while (cells.size() < width * height) {
            unpacked.readFully(row.array());
            for (int x = 0; x < width; x++) {
                cells.add(row.getInt(4 * x));
            }
        }
        if (unpacked.read() >= 0) {
            throw new IOException("it unpacks to more than its " + cells.size() + " cells");
        }
        return cells;
    }

    private static InputStream open(InputStream packed, String compression, TiledFormats formats) throws IOException {
        switch (compression) {
            case "gzip":
                return new GZIPInputStream(packed);
            case "zlib":
                return new InflaterInputStream(packed);
            default:
                return compression.isEmpty() ? packed : formats.openZstd(packed);
        }
    }
}
