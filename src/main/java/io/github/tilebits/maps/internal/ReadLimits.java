package io.github.tilebits.maps.internal;

import io.github.tilebits.internal.util.World;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;

/**
 * Counts the cells, values, text and bytes of one level and the files that it refers to, and fails at a limit. A level
 * within the limits fits in a heap of 256 MB.
 */
public final class ReadLimits {
    /** Below the XML parser's own limit of 100 in newer JDKs, so that the error is the same in all. */
    private static final int MAX_DEPTH = 64;

    public static final long MAX_GID = 0xFFFFFFFFL;

    public static final String OUTSIDE_THE_WORLD =
            "outside the world, which ends " + World.LIMIT + " pixels from the origin";

    private static final long MAX_IMAGE_PIXELS = 1 << 26;
    private static final int MAX_CELLS_PER_LAYER = 1 << 24;
    private static final int MAX_CELLS = 1 << 25;
    private static final int MAX_VALUES = 1 << 20;
    private static final int MAX_TEXT = 1 << 25;
    private static final int MAX_FILE_BYTES = 1 << 26;
    private static final int MAX_TOTAL_BYTES = 1 << 29;

    /** A parser buffers a whole value or comment, in several copies, before it reports it. */
    private static final int MAX_VALUE_LENGTH = 1 << 24;

    /** Cells, values and text share the heap, so the used percentages of their limits may sum to at most this. */
    private static final int MAX_COMBINED_PERCENT = 125;

    /** Each fault that is put off keeps its message, and takes a search of the tree to describe. */
    private static final int MAX_FAULTS = 1 << 10;

    private int faults;
    private long cells;
    private int values;
    private long text;
    private long bytes;
    private long bytesAtLastValue;

    public void countCells(Node place, long more) throws IOException {
        cells += more;
        if (cells > MAX_CELLS) {
            throw place.failure("the layers hold more than the limit of " + MAX_CELLS + " cells in all");
        }
        requireCombinedLimit(place);
    }

    /** Counts a fault that is reported only once its part of the level is needed, and returns its message. */
    public String defer(IOException fault) throws IOException {
        if (++faults > MAX_FAULTS) {
            throw new IOException(
                    "there are more than the limit of " + MAX_FAULTS + " missing files and bad values; the last is: "
                            + fault.getMessage(),
                    fault);
        }
        return String.valueOf(fault.getMessage());
    }

    public static void requireLayerSize(Node place, long width, long height) throws IOException {
        if (width * height > MAX_CELLS_PER_LAYER) {
            throw place.failure(
                    width + "x" + height + " is more than the limit of " + MAX_CELLS_PER_LAYER + " cells in a layer");
        }
    }

    static boolean isCell(double id) {
        return id == Math.floor(id) && id >= 0 && id <= MAX_GID;
    }

    /** The error message for an invalid value in a node's next cell. */
    static String badCellMessage(Node node, Object found) {
        return "cell " + (node.cells == null ? 1 : node.cells.size() + 1) + " must be a whole number from 0 to "
                + MAX_GID + ", but is " + found.toString().replaceAll("\\.0$", "");
    }

    /** Checks and counts an id, and appends it to a node's cells. */
    void addCell(Node node, double id) throws IOException {
        if (!isCell(id)) {
            throw node.failure(badCellMessage(node, id));
        }
        if (node.cells == null) {
            requireStatedSize(node.name.equals("data") && node.parent != null ? node.parent : node);
            node.cells = new PagedIntList(16);
        }
        if (node.cells.size() == MAX_CELLS_PER_LAYER) {
            throw node.failure("it has more than the limit of " + MAX_CELLS_PER_LAYER + " cells in a layer");
        }
        countCells(node, 1);
        node.cells.add((int) (long) id);
    }

    /** Fails early where the size comes before the cells, as in Tiled's XML and in LDtk. */
    private static void requireStatedSize(Node layer) throws IOException {
        int width = (int) layer.number("width", layer.number("__cWid", 0));
        int height = (int) layer.number("height", layer.number("__cHei", 0));
        requireLayerSize(layer, width, height);
    }

    public void countValues(Node place, int more) throws IOException {
        values += more;
        if (values > MAX_VALUES) {
            throw place.failure("the level has more than the limit of " + MAX_VALUES + " elements and attributes");
        }
        requireCombinedLimit(place);
    }

    public void countText(Node place, int characters) throws IOException {
        text += characters;
        if (text > MAX_TEXT) {
            throw place.failure("the level has more than the limit of " + MAX_TEXT + " characters of text and base64");
        }
        if (place.text.length() + characters > MAX_VALUE_LENGTH) {
            throw place.failure("its text is longer than the limit of " + MAX_VALUE_LENGTH + " characters");
        }
        requireCombinedLimit(place);
    }

    /** Marks the end of a value, so that the length of the next is counted from here. */
    void endValue() {
        bytesAtLastValue = bytes;
    }

    private void requireCombinedLimit(Node place) throws IOException {
        endValue();
        long inCells = cells + (long) values * (MAX_CELLS / MAX_VALUES) + text * (MAX_CELLS / MAX_TEXT);
        if (100 * inCells > (long) MAX_COMBINED_PERCENT * MAX_CELLS) {
            throw place.failure(cells + " cells, " + values + " elements and attributes and " + text
                    + " characters are together more than the limit for a level");
        }
    }

    static void requireDepth(Node place, int depth) throws IOException {
        if (depth > MAX_DEPTH) {
            throw new IOException(
                    "it is nested more than the limit of " + MAX_DEPTH + " deep, at " + Messages.quote(place.name));
        }
    }

    /** Wraps a stream to enforce the byte limits. Only block reads are counted, since the parsers use no others. */
    public InputStream limit(InputStream file) throws IOException {
        // A file or an array knows its size, which saves reading up to the limit.
        int known = file.available();
        requireBytes(known, bytes + known);
        endValue();
        return new FilterInputStream(file) {
            private long total;

            @Override
            public int read(byte[] buffer, int offset, int length) throws IOException {
                int read = super.read(buffer, offset, length);
                total += Math.max(read, 0);
                bytes += Math.max(read, 0);
                requireBytes(total, bytes);
                if (bytes - bytesAtLastValue > MAX_VALUE_LENGTH) {
                    throw new IOException(
                            "a value or comment is longer than the limit of " + MAX_VALUE_LENGTH + " bytes");
                }
                return read;
            }
        };
    }

    private static void requireBytes(long inFile, long inAll) throws IOException {
        if (inFile > MAX_FILE_BYTES) {
            throw new IOException("it is larger than the limit of " + MAX_FILE_BYTES + " bytes");
        }
        if (inAll > MAX_TOTAL_BYTES) {
            throw new IOException(
                    "the level's files are larger than the limit of " + MAX_TOTAL_BYTES + " bytes in all");
        }
    }

    public static void requireCellCount(Node place, int width, int height, int count) throws IOException {
        if (count != width * height) {
            throw place.failure(width + "x" + height + " needs " + width * height + " cells, but there are " + count);
        }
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
