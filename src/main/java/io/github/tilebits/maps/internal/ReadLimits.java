package io.github.tilebits.maps.internal;

import io.github.tilebits.internal.util.World;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/**
 * Counts the cells, values, text and bytes of one level and the files that it refers to, and fails at a limit. A level
 * within the limits fits in a heap of 256 MB.
 */
public final class ReadLimits {
    /** Below the XML parser's own limit of 100 in newer JDKs, so that the error is the same in all. */
    private static final int MAX_DEPTH = 64;

    public static final long MAX_GID = 0xFFFFFFFFL;
    static final int MAX_CELLS_PER_LAYER = 1 << 24;
    private static final int MAX_CELLS = 1 << 25;
    private static final int MAX_VALUES = 1 << 20;
    private static final int MAX_TEXT = 1 << 25;
    private static final int MAX_FILE_BYTES = 1 << 26;
    private static final int MAX_TOTAL_BYTES = 1 << 29;
    private static final long MAX_IMAGE_PIXELS = 1 << 26;

    /** A parser buffers a whole value or comment, in several copies, before it reports it. */
    private static final int MAX_VALUE_LENGTH = 1 << 24;

    /** Cells, values and text share the heap, so the used percentages of their limits may sum to at most this. */
    private static final int MAX_COMBINED_PERCENT = 125;

    /** Each fault that is put off is kept, and takes a search of the tree to describe. */
    private static final int MAX_FAULTS = 1 << 10;

    private int faults;
    private long cells;
    private long values;
    private long text;
    private long bytes;
    private long bytesAtLastValue;

    /** Fails with a message such as "it is larger than the limit of 8 bytes". */
    public static void atMost(Node place, long amount, String subject, long limit, String unit) {
        if (amount > limit) {
            throw place.failure(subject + " than the limit of " + limit + " " + unit);
        }
    }

    public static void requireLayerSize(Node place, long width, long height) {
        atMost(place, width * height, width + "x" + height + " is more", MAX_CELLS_PER_LAYER, "cells in a layer");
    }

    static void requireDepth(Node place, int depth) {
        atMost(place.document, depth, "it is nested deeper", MAX_DEPTH, "levels");
    }

    /** Reads a part of a level, and returns any fault in it, to be thrown only when that part is needed. */
    public @Nullable LevelFault defer(Runnable reading) {
        try {
            reading.run();
            return null;
        } catch (LevelFault e) {
            // One that was put off before has been counted.
            return e.getCause() instanceof LevelFault ? (LevelFault) e.getCause() : countFault(e);
        }
    }

    public LevelFault countFault(LevelFault fault) {
        if (++faults > MAX_FAULTS) {
            String excess = "; there are more than the limit of " + MAX_FAULTS + " missing files and bad values";
            throw new LevelFault(fault.getMessage() + excess, fault);
        }
        return fault;
    }

    void countCells(Node place, long more) {
        cells += more;
        atMost(place, cells, "the layers hold more", MAX_CELLS, "cells in all");
        requireCombinedLimit(place);
    }

    public void countValues(Node place, int more) {
        values += more;
        atMost(place, values, "the level has more", MAX_VALUES, "elements and attributes");
        requireCombinedLimit(place);
    }

    public void countText(Node place, int characters) {
        text += characters;
        atMost(place, text, "the level has more", MAX_TEXT, "characters of text and base64");
        atMost(place, place.text.length() + characters, "its text is longer", MAX_VALUE_LENGTH, "characters");
        requireCombinedLimit(place);
    }

    /** Marks the end of a value, so that the length of the next is counted from here. */
    void endValue() {
        bytesAtLastValue = bytes;
    }

    private void requireCombinedLimit(Node place) {
        endValue();
        long inCells = cells + values * (MAX_CELLS / MAX_VALUES) + text * (MAX_CELLS / MAX_TEXT);
        if (100 * inCells > (long) MAX_COMBINED_PERCENT * MAX_CELLS) {
            throw place.failure(cells + " cells, " + values + " elements and attributes and " + text
                    + " characters are together more than the limit for a level");
        }
    }

    /** Wraps a stream to enforce the byte limits. Only block reads are counted, since the parsers use no others. */
    public InputStream limit(InputStream file, Node document) throws IOException {
        long start = bytes;
        // A file or an array knows its size, which saves reading up to the limit.
        requireBytes(document, start, start + file.available());
        endValue();
        return new FilterInputStream(file) {
            @Override
            public int read(byte[] buffer, int offset, int length) throws IOException {
                int read = super.read(buffer, offset, length);
                bytes += Math.max(read, 0);
                requireBytes(document, start, bytes);
                atMost(document, bytes - bytesAtLastValue, "a value or comment is longer", MAX_VALUE_LENGTH, "bytes");
                return read;
            }
        };
    }

    private static void requireBytes(Node document, long start, long end) {
        atMost(document, end - start, "it is larger", MAX_FILE_BYTES, "bytes");
        atMost(document, end, "the level's files are larger", MAX_TOTAL_BYTES, "bytes in all");
    }

    /** Checks the size in an image's header, before the pixels are allocated. */
    static void requireDecodable(long width, long height) throws IOException {
        requireWithinWorld(width, height);
        if (width * height > MAX_IMAGE_PIXELS) {
            throw new IOException("it is " + width + " by " + height + " pixels, but an image may have at most "
                    + MAX_IMAGE_PIXELS + " (8192 by 8192); split it, and stamp the parts into one mask");
        }
    }

    public static void requireWithinWorld(long width, long height) throws IOException {
        if (Math.max(width, height) > World.LIMIT) {
            throw new IOException(
                    "it is " + width + " by " + height + " pixels, but a side may have at most " + World.LIMIT);
        }
    }
}
