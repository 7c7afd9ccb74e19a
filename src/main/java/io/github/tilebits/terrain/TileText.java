package io.github.tilebits.terrain;

import io.github.tilebits.internal.bits.TileBits;
import io.github.tilebits.internal.util.Require;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** The text form of a grid's ids, as {@link TileGrid#parse(int, String...)} describes it. */
final class TileText {
    /** Java leaves it in the text of a file that Windows has saved. */
    private static final String BYTE_ORDER_MARK = "\uFEFF";

    private TileText() {}

    /** The ids as {@code [y][x]}. */
    static int[][] parse(String[] texts, Down down) {
        List<String> lines = new ArrayList<>();
        for (String text : texts) {
            Collections.addAll(lines, text.replace(BYTE_ORDER_MARK, "").split("\r\n|\r|\n"));
        }
        // Where id 0 is written with a mark somewhere, a short row is a mistake and not stripped floor.
        boolean marksFloor = false;
        boolean areOwnRows = lines.size() == texts.length;
        for (String line : lines) {
            marksFloor |=
                    line.contains(".") || line.replaceAll("\\{[^{}]*\\}", "").contains("0");
            areOwnRows &= line.length() == lines.get(0).length();
        }
        if (marksFloor || !areOwnRows) {
            lines = withoutMargins(lines);
        }
        if (lines.isEmpty() || (lines.size() == 1 && lines.get(0).isEmpty())) {
            throw new IllegalArgumentException("the text must have a row of tiles, but is blank");
        }
        if (marksFloor && areSpacedOut(lines)) {
            throw new IllegalArgumentException("tiles must not be parted by spaces, since a space is a tile of id 0");
        }
        int[][] ids = new int[lines.size()][];
        int width = 0;
        for (int line = 0; line < ids.length; line++) {
            int[] row = parseRow(lines.get(line), line);
            if (marksFloor && line > 0 && row.length != width) {
                throw new IllegalArgumentException(
                        "row " + line + " must have " + width + " tiles like row 0, but has " + row.length);
            }
            width = Math.max(width, row.length);
            ids[down.rowOf(line, ids.length)] = row;
        }
        Require.between("the number of tiles", (long) width * ids.length, 0, TileBits.MAX_TILES);
        for (int y = 0; y < ids.length; y++) {
            // Editors and Java's text blocks strip the spaces at the end of a line.
            ids[y] = Arrays.copyOf(ids[y], width);
        }
        return ids;
    }

    /** Whether every second character is a space, as in {@code # . #}. */
    private static boolean areSpacedOut(List<String> lines) {
        for (String line : lines) {
            for (int at = 0; at < line.length(); at++) {
                if ((line.charAt(at) == ' ') != (at % 2 == 1)) {
                    return false;
                }
            }
        }
        return lines.get(0).length() > 1;
    }

    /** Drops the blank lines at both ends, the common indent and trailing blanks. */
    private static List<String> withoutMargins(List<String> lines) {
        int indent = Integer.MAX_VALUE;
        for (String line : lines) {
            indent = line.trim().isEmpty() ? indent : Math.min(indent, line.indexOf(line.trim()));
        }
        List<String> rows = new ArrayList<>();
        int end = 0;
        for (String line : lines) {
            String content = line.trim();
            if (!content.isEmpty()) {
                rows.add(line.substring(indent, line.indexOf(content)) + content);
                end = rows.size();
            } else if (end > 0) {
                rows.add("");
            }
        }
        return rows.subList(0, end);
    }

    private static int[] parseRow(String line, int row) {
        int[] ids = new int[line.length()];
        int count = 0;
        for (int at = 0, end; at < line.length(); at = end, count++) {
            char symbol = line.charAt(at);
            end = symbol == '{' ? Math.max(at, line.indexOf('}', at)) + 1 : at + 1;
            if (symbol == '.' || symbol == ' ' || symbol == '#') {
                ids[count] = symbol == '#' ? 1 : 0;
            } else {
                ids[count] = parseNumber(line.substring(at, end), row, count);
            }
        }
        return Arrays.copyOf(ids, count);
    }

    private static int parseNumber(String tile, int row, int column) {
        try {
            return Integer.parseInt(tile.length() == 1 ? tile : tile.substring(1, tile.length() - 1));
        } catch (NumberFormatException e) {
            throw new IllegalArgumentException(
                    "row " + row + ", column " + column + " must be '.', '#', a digit or an id such as {42}, but is '"
                            + tile.replace("\t", "\\t") + "'",
                    e);
        }
    }

    static String format(TileIds ids, Down down) {
        StringBuilder text = new StringBuilder();
        for (int line = 0; line < ids.height; line++) {
            if (line > 0) {
                text.append('\n');
            }
            for (int column = 0; column < ids.width; column++) {
                int id = ids.get(column, down.rowOf(line, ids.height));
                if (id >= 0 && id <= 9) {
                    text.append(".#23456789".charAt(id));
                } else {
                    text.append('{').append(id).append('}');
                }
            }
        }
        return text.toString();
    }
}
