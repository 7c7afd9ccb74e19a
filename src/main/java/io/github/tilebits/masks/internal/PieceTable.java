package io.github.tilebits.masks.internal;

import io.github.tilebits.internal.bits.Bits;
import io.github.tilebits.internal.bits.Chunks;
import io.github.tilebits.internal.util.IntTable;
import io.github.tilebits.internal.util.MinHeap;
import io.github.tilebits.internal.util.Require;
import io.github.tilebits.internal.util.World;
import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.internal.Backing;

/** A copy of some pieces of a mask, each as words of 64 pixels, with its bounds. Clearing it keeps its memory. */
public final strictfp class PieceTable {
    /** The fields of a piece. Right and bottom are just past it. */
    public static final int LEFT = 0;

    public static final int TOP = 1;
    public static final int RIGHT = 2;
    public static final int BOTTOM = 3;
    public static final int AREA = 4;

    private static final int FIRST_X = 5;
    private static final int FIRST_WORD = 6;
    private static final int END_WORD = 7;

    // The fields of a word, after its x.
    private static final int Y = 1;
    private static final int LOW = 2;
    private static final int HIGH = 3;

    private static final int MAX_WORDS = 1 << 20;

    private final IntTable pieces = new IntTable(8);
    private final IntTable words = new IntTable(4);
    private final IntTable order = new IntTable(1);
    private final MinHeap sorter = new MinHeap();

    public void clear() {
        pieces.clear();
        words.clear();
        order.clear();
    }

    void startPiece() {
        int piece = pieces.add(World.LIMIT, World.LIMIT);
        pieces.set(piece, RIGHT, -World.LIMIT);
        pieces.set(piece, BOTTOM, -World.LIMIT);
        pieces.set(piece, AREA, 0);
        pieces.set(piece, FIRST_WORD, words.size());
    }

    /** Adds some pixels, with bit 0 at (x, y), to the latest piece. */
    void addWord(int x, int y, long pixels) {
        if (words.size() == MAX_WORDS) {
            throw new IllegalArgumentException("the loose pieces of one search must fit in " + MAX_WORDS
                    + " rows of 64 pixels; give it a smaller rectangle, a smaller maxArea or more anchors");
        }
        int word = words.add(x, y);
        words.set(word, LOW, (int) pixels);
        words.set(word, HIGH, (int) (pixels >>> Integer.SIZE));
        int piece = pieces.size() - 1;
        int left = x + Long.numberOfTrailingZeros(pixels);
        if (y < pieces.get(piece, TOP) || (y == pieces.get(piece, TOP) && left < pieces.get(piece, FIRST_X))) {
            pieces.set(piece, TOP, y);
            pieces.set(piece, FIRST_X, left);
        }
        int right = x + Long.SIZE - Long.numberOfLeadingZeros(pixels);
        pieces.set(piece, LEFT, Math.min(pieces.get(piece, LEFT), left));
        pieces.set(piece, RIGHT, Math.max(pieces.get(piece, RIGHT), right));
        pieces.set(piece, BOTTOM, Math.max(pieces.get(piece, BOTTOM), y + 1));
        pieces.set(piece, AREA, pieces.get(piece, AREA) + Long.bitCount(pixels));
        pieces.set(piece, END_WORD, word + 1);
    }

    /** Numbers the pieces by their first pixel. Until then there are none to read. */
    public void finish() {
        for (int piece = 0; piece < pieces.size(); piece++) {
            sorter.add(piece, 2.0 * World.LIMIT * pieces.get(piece, TOP) + pieces.get(piece, FIRST_X));
        }
        while (!sorter.isEmpty()) {
            order.add(sorter.removeSmallest());
        }
    }

    public int size() {
        return order.size();
    }

    public int get(int index, int field) {
        Require.index(index, size(), "pieces");
        return pieces.get(order.get(index), field);
    }

    public BitmapMask toMask(int index) {
        int left = get(index, LEFT);
        int top = get(index, TOP);
        BitmapMask mask = new BitmapMask(left, top, get(index, RIGHT) - left, get(index, BOTTOM) - top);
        Chunks chunks = Backing.of(mask);
        for (int word = get(index, FIRST_WORD), end = get(index, END_WORD); word < end; word++) {
            chunks.orWord(words.get(word), words.get(word, Y), Bits.join(words.get(word, LOW), words.get(word, HIGH)));
        }
        chunks.settleAll();
        return mask;
    }
}
