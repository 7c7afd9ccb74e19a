package io.github.tilebits.maps;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.zip.CRC32;
import java.util.zip.DeflaterInputStream;
import java.util.zip.InflaterInputStream;

/** Reads and writes PNG without ImageIO, for tests to compare with. */
final class PlainPng {
    static final int GREY = 0;
    static final int RGB = 2;
    static final int PALETTE = 3;
    static final int GREY_ALPHA = 4;
    static final int RGBA = 6;

    /** Each pass as its first x, first y, step in x and step in y. */
    private static final int[][] INTERLACED = {
        {0, 0, 8, 8}, {4, 0, 8, 8}, {0, 4, 4, 8}, {2, 0, 4, 4}, {0, 2, 2, 4}, {1, 0, 2, 2}, {0, 1, 1, 2}
    };

    private static final int[][] IN_ORDER = {{0, 0, 1, 1}};

    final int width;
    final int height;
    final int[] argb;

    private final Map<String, ByteArrayOutputStream> chunks = new HashMap<>();
    private final int depth;
    private final int colorType;
    private final byte[] palette;
    private final byte[] transparency;

    PlainPng(byte[] file) throws IOException {
        for (int at = 8; at < file.length; ) {
            int length = ByteBuffer.wrap(file).getInt(at);
            chunks.computeIfAbsent(new String(file, at + 4, 4, US_ASCII), type -> new ByteArrayOutputStream())
                    .write(file, at + 8, length);
            at += length + 12;
        }
        ByteBuffer header = ByteBuffer.wrap(data("IHDR"));
        width = header.getInt(0);
        height = header.getInt(4);
        depth = header.get(8);
        colorType = header.get(9);
        palette = data("PLTE");
        transparency = data("tRNS");
        argb = new int[width * height];
        InputStream rows = new InflaterInputStream(new ByteArrayInputStream(data("IDAT")));
        for (int[] pass : header.get(12) == 1 ? INTERLACED : IN_ORDER) {
            readPass(rows, pass[0], pass[1], pass[2], pass[3]);
        }
    }

    /** A file of the given rows, each with its filter byte. An empty palette or transparency is left out. */
    static byte[] write(
            int width, int height, int depth, int colorType, byte[] palette, byte[] transparency, byte[] rows)
            throws IOException {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        file.write(new byte[] {(byte) 0x89, 'P', 'N', 'G', '\r', '\n', 0x1A, '\n'});
        ByteBuffer header = ByteBuffer.allocate(13).putInt(width).putInt(height);
        file.write(chunk("IHDR", header.put((byte) depth).put((byte) colorType).array()));
        if (palette.length > 0) {
            file.write(chunk("PLTE", palette));
        }
        if (transparency.length > 0) {
            file.write(chunk("tRNS", transparency));
        }
        file.write(chunk("IDAT", new DeflaterInputStream(new ByteArrayInputStream(rows)).readAllBytes()));
        file.write(chunk("IEND", new byte[0]));
        return file.toByteArray();
    }

    static int channels(int colorType) {
        return switch (colorType) {
            case GREY_ALPHA -> 2;
            case RGB -> 3;
            case RGBA -> 4;
            default -> 1;
        };
    }

    static int sample(byte[] row, int index, int depth) {
        if (depth == 16) {
            return ((row[2 * index] & 255) << 8) | (row[2 * index + 1] & 255);
        }
        return (row[index * depth / 8] >> (8 - depth - index * depth % 8)) & ((1 << depth) - 1);
    }

    private static byte[] chunk(String type, byte[] data) {
        ByteBuffer chunk = ByteBuffer.allocate(data.length + 12);
        chunk.putInt(data.length).put(type.getBytes(US_ASCII)).put(data);
        CRC32 crc = new CRC32();
        crc.update(chunk.array(), 4, data.length + 4);
        return chunk.putInt((int) crc.getValue()).array();
    }

    private byte[] data(String type) {
        return chunks.getOrDefault(type, new ByteArrayOutputStream()).toByteArray();
    }

    private void readPass(InputStream rows, int firstX, int firstY, int stepX, int stepY) throws IOException {
        int pixels = (width - firstX + stepX - 1) / stepX;
        int[] samples = new int[channels(colorType)];
        byte[] above = new byte[(pixels * samples.length * depth + 7) / 8];
        for (int y = firstY; y < height && pixels > 0; y += stepY) {
            int filter = rows.read();
            byte[] row = rows.readNBytes(above.length);
            unfilter(filter, row, above, Math.max(1, samples.length * depth / 8));
            for (int i = 0; i < pixels; i++) {
                for (int channel = 0; channel < samples.length; channel++) {
                    samples[channel] = sample(row, i * samples.length + channel, depth);
                }
                argb[y * width + firstX + i * stepX] = colorOf(samples);
            }
            above = row;
        }
    }

    private static void unfilter(int filter, byte[] row, byte[] above, int pixelBytes) {
        for (int i = 0; i < row.length; i++) {
            int left = i < pixelBytes ? 0 : row[i - pixelBytes] & 255;
            int up = above[i] & 255;
            int upLeft = i < pixelBytes ? 0 : above[i - pixelBytes] & 255;
            row[i] += (byte)
                    switch (filter) {
                        case 0 -> 0;
                        case 1 -> left;
                        case 2 -> up;
                        case 3 -> (left + up) / 2;
                        default -> nearer(left + up - upLeft, nearer(left + up - upLeft, left, up), upLeft);
                    };
        }
    }

    private static int nearer(int target, int first, int second) {
        return Math.abs(target - first) <= Math.abs(target - second) ? first : second;
    }

    private int colorOf(int[] samples) {
        if (colorType == PALETTE) {
            int index = samples[0];
            int alpha = index < transparency.length ? transparency[index] : 255;
            return pack(alpha, palette[3 * index], palette[3 * index + 1], palette[3 * index + 2]);
        }
        int alpha = colorType >= GREY_ALPHA ? level(samples[samples.length - 1]) : isKey(samples) ? 0 : 255;
        return samples.length < 3
                ? pack(alpha, level(samples[0]), level(samples[0]), level(samples[0]))
                : pack(alpha, level(samples[0]), level(samples[1]), level(samples[2]));
    }

    private boolean isKey(int[] samples) {
        int[] key = new int[transparency.length / 2];
        Arrays.setAll(key, channel -> sample(transparency, channel, 16));
        return Arrays.equals(key, samples);
    }

    private int level(int sample) {
        return (int) Math.round(sample * 255.0 / ((1 << depth) - 1));
    }

    private static int pack(int alpha, int red, int green, int blue) {
        return (alpha << 24) | ((red & 255) << 16) | ((green & 255) << 8) | (blue & 255);
    }
}
