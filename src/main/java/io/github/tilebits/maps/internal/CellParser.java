package io.github.tilebits.maps.internal;

import org.jspecify.annotations.Nullable;

/** Checks and counts a node's cells as a parser comes upon them, one by one or as comma-separated text. */
final class CellParser {
    private static final long NO_DIGITS = -1;

    private final Node node;
    private final ReadLimits limits;
    private final PagedIntList cells = new PagedIntList();
    private long number = NO_DIGITS;

    /** Tiled's JSON has a layer's name after its cells, so a bad one is reported at the {@link #end}. */
    private @Nullable String fault;

    CellParser(Node node, ReadLimits limits) {
        this.node = node;
        this.limits = limits;
        node.cells = cells;
    }

    void add(String text) {
        Double id = Node.parseNumber(text);
        if (id == null) {
            refuse(Messages.quote(text));
        } else {
            add(id);
        }
    }

    void add(double id) {
        if (id != Math.floor(id) || id < 0 || id > ReadLimits.MAX_GID) {
            refuse(String.valueOf(id).replaceAll("\\.0$", ""));
        }
        if (cells.size() == 0) {
            // Fails early where the size comes before the cells, as in Tiled's XML and in LDtk.
            Node layer = node.name.equals("data") ? node.parent : node;
            int width = (int) layer.number("width", layer.number("__cWid", 0));
            ReadLimits.requireLayerSize(layer, width, (int) layer.number("height", layer.number("__cHei", 0)));
        }
        ReadLimits.atMost(node, cells.size() + 1, "it has more", ReadLimits.MAX_CELLS_PER_LAYER, "cells in a layer");
        limits.countCells(node, 1);
        cells.add((int) (long) id);
    }

    /** Notes that the next cell is no id. */
    void refuse(String found) {
        if (fault == null) {
            fault = "cell " + (cells.size() + 1) + " must be a whole number from 0 to " + ReadLimits.MAX_GID
                    + ", but is " + found;
        }
    }

    void readCsv(char character) {
        if (character >= '0' && character <= '9' && number <= ReadLimits.MAX_GID) {
            number = 10 * Math.max(number, 0) + (character - '0');
        } else if (character != ',' && character > ' ') {
            refuse(number > ReadLimits.MAX_GID ? "larger" : "text with " + Messages.quote(String.valueOf(character)));
            end();
        } else if (number != NO_DIGITS) {
            add((double) number);
            number = NO_DIGITS;
        }
    }

    void end() {
        readCsv(',');
        if (fault != null) {
            throw node.failure(fault);
        }
    }
}
