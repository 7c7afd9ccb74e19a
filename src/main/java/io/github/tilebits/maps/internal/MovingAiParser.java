package io.github.tilebits.maps.internal;

import io.github.tilebits.internal.bits.TileBits;
import io.github.tilebits.internal.util.World;
import io.github.tilebits.terrain.Down;
import io.github.tilebits.terrain.TileGrid;
import java.io.IOException;
import java.io.LineNumberReader;
import java.io.Reader;
import java.util.BitSet;
import java.util.Locale;

/**
 * Parses the {@code .map} format of the Moving AI grid benchmarks: a header up to the line {@code map}, then one line
 * per row.
 */
public final class MovingAiParser {
    private static final String OPEN = ".GS";
    private static final String SOLID = "@OTW";

    /** The widest row, and room for white space around it. */
    private static final int MAX_LINE_LENGTH = 2 * World.LIMIT;

    private final LineNumberReader reader;
    private int lineNumber = 1;
    private int width;
    private int height;

    public MovingAiParser(Reader text) {
        reader = new LineNumberReader(text);
    }

    public TileGrid parse(Down down) throws IOException {
        readHeader();
        // The grid is allocated last, so that a header alone cannot cause a huge allocation.
        BitSet walls = new BitSet();
        for (int row = 0; row < height; row++) {
            readRow(row, walls);
        }
        if (!nextLine().isEmpty()) {
            throw failure("there are more rows than the height of " + height);
        }
        TileGrid grid = new TileGrid(width, height, 1);
        for (int wall = walls.nextSetBit(0); wall >= 0; wall = walls.nextSetBit(wall + 1)) {
            int row = wall / width;
            grid.set(wall % width, down == Down.POSITIVE_Y ? row : height - 1 - row, 1);
        }
        return grid;
    }

    private void readHeader() throws IOException {
        for (String line = nextLine(); !"map".equalsIgnoreCase(line); line = nextLine()) {
            if (line.isEmpty()) {
                throw failure("the file ends before the line 'map'");
            }
            String[] words = line.split("\\s+", 2);
            String key = words[0].toLowerCase(Locale.ROOT);
            String value = words.length == 2 ? words[1] : "";
            if (key.equals("width")) {
                width = parseSize(key, value);
            } else if (key.equals("height")) {
                height = parseSize(key, value);
            } else if (!key.equals("type")) {
                throw failure("expected 'type', 'height', 'width' or 'map', but found " + Messages.quote(line));
            }
        }
        if (width == 0 || height == 0) {
            throw failure("the header gives no " + (width == 0 ? "width" : "height"));
        }
        if ((long) width * height > TileBits.MAX_TILES) {
            throw failure(width + "x" + height + " is more than the limit of " + TileBits.MAX_TILES + " tiles");
        }
    }

    private int parseSize(String key, String value) throws IOException {
        int size = value.matches("[0-9]{1,9}") ? Integer.parseInt(value) : 0;
        if (size < 1 || size > World.LIMIT) {
            throw failure(
                    key + " must be a whole number from 1 to " + World.LIMIT + ", but is " + Messages.quote(value));
        }
        return size;
    }

    private void readRow(int row, BitSet walls) throws IOException {
        String line = nextLine();
        if (line.isEmpty()) {
            throw failure("the file ends after " + row + " of " + height + " rows");
        }
        if (line.length() != width) {
            throw failure("the row has " + line.length() + " tiles, but the width is " + width);
        }
        for (int column = 0; column < width; column++) {
            char symbol = line.charAt(column);
            if (SOLID.indexOf(symbol) >= 0) {
                walls.set(row * width + column);
            } else if (OPEN.indexOf(symbol) < 0) {
                throw failure("column " + (column + 1) + " must be one of " + OPEN + SOLID + ", but is "
                        + Messages.quote(String.valueOf(symbol)));
            }
        }
    }

    /** The next line that is not blank, without white space around it or a byte order mark; empty at the end. */
    private String nextLine() throws IOException {
        StringBuilder line = new StringBuilder();
        for (int next = reader.read(); next >= 0 && (next != '\n' || line.length() == 0); next = reader.read()) {
            if (line.length() > 0 || (next > ' ' && next != '\uFEFF')) {
                lineNumber = reader.getLineNumber() + 1;
                line.append((char) next);
            }
            if (line.length() > MAX_LINE_LENGTH) {
                throw failure("it is longer than the limit of " + World.LIMIT + " tiles");
            }
        }
        return line.toString().trim();
    }

    private IOException failure(String cause) {
        return new IOException("line " + lineNumber + ": " + cause);
    }
}
