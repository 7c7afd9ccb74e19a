package io.github.tilebits.masks;

import io.github.tilebits.internal.bits.Bits;
import io.github.tilebits.internal.bits.Chunks;
import io.github.tilebits.internal.util.IntBox;
import io.github.tilebits.internal.util.IntMap;
import io.github.tilebits.internal.util.IntTable;
import io.github.tilebits.internal.util.MinHeap;
import io.github.tilebits.internal.util.Require;
import io.github.tilebits.internal.util.World;
import io.github.tilebits.masks.internal.ChunkFlood;
import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.internal.Backing;
import java.util.ArrayList;
import java.util.List;

/**
 * Finds the pieces that an edit has cut loose from a mask, without reading the rest of it. A piece is an island of
 * {@link Islands#of}: its pixels are joined by their sides. It is held if it has a pixel in an {@link #addAnchor
 * anchor} or is too large to fall, and is loose otherwise.
 *
 * <p>Keep one and reuse it: a warm search allocates nothing, and it serves one thread. The pieces are a snapshot until
 * the next search, so the mask may be edited while they are read. {@link MaskQueries#fallDistance} tells how far one
 * can fall.
 */
public final strictfp class LoosePieces {
    private static final int MAX_WORDS = 1 << 20;

    private final Chunks chunks;
    private final ChunkFlood flood;
    private final Runnable keepPiece = this::keepPiece;
    private final IntBox searched = new IntBox();

    /** The pieces in the order of finding, and spare ones from earlier searches. */
    private final List<Piece> found = new ArrayList<>();

    private final MinHeap byFirstPixel = new MinHeap();
    private final List<Piece> pieces = new ArrayList<>();

    /** The pixels of the pieces, 64 at a time: an x, a y and the two halves of a word. */
    private final IntTable words = new IntTable(4);

    private int foundCount;

    /**
     * Searches a mask, which it does not copy.
     *
     * @param maxArea the most pixels that a loose piece can have. A larger one is held, as a floating island is. With
     *     {@link Long#MAX_VALUE}, only anchors hold.
     */
    public LoosePieces(BitmapMask mask, long maxArea) {
        Require.atLeast("maxArea", maxArea, 0);
        chunks = Backing.of(mask);
        flood = new ChunkFlood(chunks, maxArea);
    }

    /** From now on, holds every piece with a pixel in a rectangle, such as the bottom row of the level. */
    public void addAnchor(int x, int y, int width, int height) {
        Require.size(width, height);
        IntBox anchor = new IntBox().setWithin(chunks.bounds, x, y, (long) x + width, (long) y + height);
        if (!anchor.isEmpty()) {
            flood.anchors.add(anchor);
        }
    }

    /**
     * Finds the loose pieces that have a pixel in a rectangle or next to it, and returns how many there are. Pass the
     * box around what was erased. They are numbered from 0 by their first pixel: least y, then least x.
     *
     * @throws IllegalArgumentException if a size is negative. Also, leaving no pieces, if the search passes 32,768
     *     chunks of 64×64 or the pieces fill more than 1,048,576 rows of those chunks.
     */
    public int find(int x, int y, int width, int height) {
        Require.size(width, height);
        pieces.clear();
        words.clear();
        byFirstPixel.clear();
        foundCount = 0;
        flood.search(searched.setWithin(chunks.bounds, x - 1L, y - 1L, x + 1L + width, y + 1L + height), keepPiece);
        while (!byFirstPixel.isEmpty()) {
            pieces.add(found.get(byFirstPixel.removeSmallest()));
        }
        return size();
    }

    /** How many pieces the last search found. */
    public int size() {
        return pieces.size();
    }

    /** The number of pixels in a piece. */
    public long area(int index) {
        return piece(index).area;
    }

    /** The smallest x of a piece's pixels. */
    public int minX(int index) {
        return piece(index).left;
    }

    /** The smallest y of a piece's pixels. */
    public int minY(int index) {
        return piece(index).top;
    }

    /** The width of a piece in pixels. */
    public int width(int index) {
        return piece(index).width();
    }

    /** The height of a piece in pixels. */
    public int height(int index) {
        return piece(index).height();
    }

    /** A new mask of one piece, in tight bounds. Its pixels keep their coordinates, so it fits back at (0, 0). */
    public BitmapMask toMask(int index) {
        Piece piece = piece(index);
        BitmapMask mask = new BitmapMask(piece.left, piece.top, piece.width(), piece.height());
        for (int i = piece.firstWord; i < piece.endWord; i++) {
            Backing.of(mask).orWord(words.get(i), words.get(i, 1), Bits.join(words.get(i, 2), words.get(i, 3)));
        }
        Backing.of(mask).settleAll();
        return mask;
    }

    private Piece piece(int index) {
        Require.index(index, size(), "pieces");
        return pieces.get(index);
    }

    private void keepPiece() {
        if (foundCount == found.size()) {
            found.add(new Piece());
        }
        Piece piece = found.get(foundCount);
        piece.clear();
        piece.area = 0;
        piece.firstWord = words.size();
        double firstPixel = Double.MAX_VALUE;
        IntMap places = flood.piece.places;
        for (int chunk = 0; chunk < places.size(); chunk++) {
            int x = chunks.minX + Chunks.SIZE * places.key(chunk);
            int y = chunks.minY + Chunks.SIZE * places.secondKey(chunk);
            for (long pixels : flood.piece.rows(chunk)) {
                if (pixels != 0) {
                    words.add(x, y, (int) pixels, (int) (pixels >>> Integer.SIZE));
                    piece.includeBits(x, y, pixels, 1);
                    piece.area += Long.bitCount(pixels);
                    firstPixel = Math.min(firstPixel, 2.0 * World.LIMIT * y + x + Long.numberOfTrailingZeros(pixels));
                }
                y++;
            }
            if (words.size() > MAX_WORDS) {
                throw new IllegalArgumentException("the loose pieces of one search must fit in " + MAX_WORDS
                        + " rows of 64 pixels; give it a smaller rectangle, a smaller maxArea or more anchors");
            }
        }
        piece.endWord = words.size();
        byFirstPixel.add(foundCount++, firstPixel);
    }

    private static final class Piece extends IntBox {
        int area;
        int firstWord;
        int endWord;
    }
}
