package io.github.tilebits.maps.internal;

import java.io.IOException;

/** A streaming parser of comma-separated tile ids, which appends them to a node's cells. */
final class CsvCellParser {
    private static final long NO_DIGITS = -1;

    private final Node node;
    private final ReadLimits limits;
    private long number = NO_DIGITS;

    CsvCellParser(Node node, ReadLimits limits) {
        this.node = node;
        this.limits = limits;
    }

    void read(char[] characters, int start, int length) throws IOException {
        for (int i = start; i < start + length; i++) {
            char character = characters[i];
            if (character >= '0' && character <= '9') {
                number = 10 * Math.max(number, 0) + (character - '0');
                if (number > ReadLimits.MAX_GID) {
                    throw node.failure(ReadLimits.badCellMessage(node, "larger"));
                }
            } else if (character == ',' || character <= ' ') {
                endNumber();
            } else {
                throw node.failure(
                        ReadLimits.badCellMessage(node, "text with " + Messages.quote(String.valueOf(character))));
            }
        }
    }

    void endNumber() throws IOException {
        if (number != NO_DIGITS) {
            limits.addCell(node, (double) number);
            number = NO_DIGITS;
        }
    }
}
