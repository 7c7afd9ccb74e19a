package io.github.tilebits.terrain;

/** Maps the lines of a text or an image to rows of a terrain. */
final class RowOrder {
    private RowOrder() {}

    /** The row, counted from the smallest y, of a line counted from the top. */
    static int rowOf(Down down, int line, int lines) {
        // Unlike ==, equals() fails on null and does not take it for NEGATIVE_Y.
        return down.equals(Down.POSITIVE_Y) ? line : lines - 1 - line;
    }
}
