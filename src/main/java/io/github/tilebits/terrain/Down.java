package io.github.tilebits.terrain;

/** Which way is down: where things fall, and where the later rows of a text, an image or a file go. */
public enum Down {
    /** y grows downwards, as in images and level editors. The default. */
    POSITIVE_Y,

    /** y grows upwards, as in libGDX. The first row lies at the largest y of the same bounds. */
    NEGATIVE_Y;

    /** The row, counted from the smallest y, of a line counted from the top. */
    int rowOf(int line, int lines) {
        return this == POSITIVE_Y ? line : lines - 1 - line;
    }
}
