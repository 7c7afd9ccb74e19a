package io.github.tilebits.sight;

import io.github.tilebits.internal.BitPlane;

/**
 * Tests a short line by laying a ready-made picture of it over the grid. Every line takes the same steps, which spares
 * the mispredicted loop exit that is most of a short walk's cost. Lines are given as in {@link LineRuns}.
 *
 * <p>A stencil has a word per row with the tiles that the line enters, the ends left out. Where the line passes through
 * a corner, the stencil also has one of the two tiles beside it, and a last word marks that column as doubtful.
 */
final class LineStencils {
    private static final int ROWS = 12;
    private static final int COLUMNS = BitPlane.RUN;
    private static final int WORDS_PER_STENCIL = ROWS + 1;
    private static final int[] STENCILS = drawAll();

    private LineStencils() {}

    static boolean covers(int across, int down) {
        return ((COLUMNS - 1 - across) | (ROWS - 1 - down)) >= 0;
    }

    /** For a line that {@link #covers} allows, with both ends inside the plane. */
    static boolean isClear(BitPlane plane, int column, int row, int across, int down, int rising) {
        long[] words = plane.words;
        int word = plane.indexOf(column, row);
        int stencil = indexOf(across, down, rising);
        int doubtful = STENCILS[stencil + ROWS];
        int walls = wallsInFourRows(words, word + 8, column, stencil + 8)
                | wallsInFourRows(words, word, column, stencil)
                | wallsInFourRows(words, word + 4, column, stencil + 4);
        int blocked = oneUnlessZero(walls & ~doubtful);
        if (blocked != oneUnlessZero(walls)) {
            return LineRuns.isClear(plane, column, row, across, down, rising);
        }
        return blocked == 0;
    }

    /** Written out, because the JIT gives a loop this short a prologue that costs more than the loop. */
    private static int wallsInFourRows(long[] words, int word, int column, int stencil) {
        return ((int) BitPlane.startingAt(column, words[word + 3]) & STENCILS[stencil + 3])
                | ((int) BitPlane.startingAt(column, words[word]) & STENCILS[stencil])
                | ((int) BitPlane.startingAt(column, words[word + 1]) & STENCILS[stencil + 1])
                | ((int) BitPlane.startingAt(column, words[word + 2]) & STENCILS[stencil + 2]);
    }

    private static int oneUnlessZero(int bits) {
        return (bits | -bits) >>> 31;
    }

    private static int indexOf(int across, int down, int rising) {
        return ((down * COLUMNS + across) * 2 - rising) * WORDS_PER_STENCIL;
    }

    private static int[] drawAll() {
        int[] stencils = new int[indexOf(0, ROWS, 0)];
        for (int down = 0; down < ROWS; down++) {
            for (int across = down; across < COLUMNS; across++) {
                draw(stencils, across, down, 0);
                draw(stencils, across, down, -1);
            }
        }
        return stencils;
    }

    private static void draw(int[] stencils, int across, int down, int rising) {
        int stencil = indexOf(across, down, rising);
        int first = 1;
        for (int k = 0; k <= down; k++) {
            int last = k == down ? across - 1 : LineRuns.columnOfCrossing(k, across, down);
            for (int column = first; column <= last; column++) {
                stencils[stencil + (rising == 0 ? k : down - k)] |= 1 << column;
            }
            if (k < down && LineRuns.crossesAtCorner(k, across, down)) {
                stencils[stencil + ROWS] |= 1 << last;
            }
            first = last;
        }
    }
}
