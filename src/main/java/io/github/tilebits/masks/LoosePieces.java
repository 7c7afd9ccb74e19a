package io.github.tilebits.masks;

import io.github.tilebits.internal.bits.Bits;
import io.github.tilebits.internal.bits.Chunks;
import io.github.tilebits.internal.util.Require;
import io.github.tilebits.masks.internal.ChunkFlood;
import io.github.tilebits.masks.internal.PieceTable;
import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.internal.Backing;

/**
 * Finds the pieces that an edit has cut loose from a mask, without reading the rest of it. A piece is an island of
 * {@link Islands#of}: its pixels are joined by their sides. It is held if it has a pixel in an {@link #addAnchor
 * anchor} or is too large to fall, and is loose otherwise.
 *
 * <p>Keep one and reuse it: a warm search allocates nothing, and it serves one thread. The pieces are a snapshot until
 * the next search, so the mask may be edited while they are read. {@link MaskQueries#fallDistance} tells how far one
 * can fall.
 */
public final class LoosePieces {
    private final Chunks chunks;
    private final PieceTable pieces = new PieceTable();
    private final ChunkFlood flood;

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
        int left = Math.max(x, chunks.minX);
        int top = Math.max(y, chunks.minY);
        long right = Math.min(x + (width - 1L), chunks.maxX());
        long bottom = Math.min(y + (height - 1L), chunks.maxY());
        if (left <= right && top <= bottom) {
            flood.addAnchor(left, top, (int) right, (int) bottom);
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
        flood.clear();
        int x0 = (int) Math.max(x - 1L, chunks.minX);
        int y0 = (int) Math.max(y - 1L, chunks.minY);
        int x1 = (int) Math.min((long) x + width, chunks.maxX());
        int y1 = (int) Math.min((long) y + height, chunks.maxY());
        for (int slot = chunks.firstSlot(x0, y0, x1, y1); slot >= 0; slot = chunks.nextSlot(slot, x0, y0, x1, y1)) {
            int left = chunks.left(slot);
            int top = chunks.top(slot);
            floodFrom(slot, Bits.span(x0 - left, x1 - left), Math.max(y0 - top, 0), Math.min(y1 - top, Chunks.LAST));
        }
        pieces.finish();
        return size();
    }

    /** How many pieces the last search found. */
    public int size() {
        return pieces.size();
    }

    /** The number of pixels in a piece. */
    public long area(int index) {
        return pieces.get(index, PieceTable.AREA);
    }

    /** The smallest x of a piece's pixels. */
    public int minX(int index) {
        return pieces.get(index, PieceTable.LEFT);
    }

    /** The smallest y of a piece's pixels. */
    public int minY(int index) {
        return pieces.get(index, PieceTable.TOP);
    }

    /** The width of a piece in pixels. */
    public int width(int index) {
        return pieces.get(index, PieceTable.RIGHT) - minX(index);
    }

    /** The height of a piece in pixels. */
    public int height(int index) {
        return pieces.get(index, PieceTable.BOTTOM) - minY(index);
    }

    /** A new mask of one piece, in tight bounds. Its pixels keep their coordinates, so it fits back at (0, 0). */
    public BitmapMask toMask(int index) {
        return pieces.toMask(index);
    }

    private void floodFrom(int slot, long columns, int firstLine, int lastLine) {
        int column = chunks.column(slot);
        int row = chunks.row(slot);
        long[] solid = chunks.rows(slot);
        long[] marked = flood.marksOf(column, row);
        for (int line = firstLine; line <= lastLine; line++) {
            long wanted = solid[line] & columns;
            while ((wanted & ~marked[line]) != 0) {
                if (flood.isLoose(column, row, line, Long.lowestOneBit(wanted & ~marked[line]))) {
                    flood.copyInto(pieces);
                }
            }
        }
    }
}
