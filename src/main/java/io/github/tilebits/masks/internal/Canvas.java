package io.github.tilebits.masks.internal;

import io.github.tilebits.internal.bits.Chunks;
import io.github.tilebits.internal.util.IntBox;
import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.internal.Backing;

/**
 * Makes a new mask in two steps: {@link #cover} says where it may be solid, and {@link #paint} computes the chunks
 * there. So the cost depends on the solid area and not on the bounds. A covered chunk is held as a full one, which
 * takes no memory, so a result that would be too large is refused before any of its chunks is made.
 */
public final class Canvas {
    private final BitmapMask mask;
    private final Chunks chunks;
    private final IntBox covered = new IntBox();

    public Canvas(IntBox bounds) {
        mask = new BitmapMask(bounds.left, bounds.top, bounds.width(), bounds.height());
        chunks = Backing.of(mask);
    }

    /** Covers a half-open box of pixels, as far as it is within the bounds. */
    public void cover(int left, int top, int right, int bottom) {
        if (covered.setWithin(chunks.bounds, left, top, right, bottom).isEmpty()) {
            return;
        }
        for (int row = chunks.rowAt(covered.top); row <= chunks.rowAt(covered.bottom - 1); row++) {
            for (int column = chunks.columnAt(covered.left); column <= chunks.columnAt(covered.right - 1); column++) {
                if (Chunks.isEmpty(chunks.chunk(column, row))) {
                    chunks.write(column, row, Chunks.uniform(true));
                }
            }
        }
    }

    /** Covers all within a margin of the solid pixels that another mask has in an area, at their own coordinates. */
    public Canvas coverSolid(Chunks source, IntBox area, int margin) {
        for (IntBox box : source.solidBoxes(area)) {
            cover(box.left - margin, box.top - margin, box.right + margin, box.bottom + margin);
        }
        return this;
    }

    /** Throws if the covered chunks would take a mask past its chunk limit. Its chunks must align with the canvas's. */
    void requireRoomIn(Chunks target) {
        int newChunks = 0;
        for (int slot = chunks.nextSlot(-1); slot >= 0; slot = chunks.nextSlot(slot)) {
            long[] known = target.chunk(target.columnAt(chunks.left(slot)), target.rowAt(chunks.top(slot)));
            newChunks += Chunks.isEmpty(known) ? 1 : 0;
        }
        target.requireRoomFor(newChunks);
    }

    /** Paints the covered chunks in reading order, and gives the finished mask. */
    public BitmapMask paint(Painter painter) {
        long[] rows = new long[Chunks.SIZE];
        for (int slot : chunks.slotsInReadingOrder()) {
            painter.paint(chunks.left(slot), chunks.top(slot), rows);
            chunks.clip(chunks.column(slot), chunks.row(slot), rows);
            chunks.write(chunks.column(slot), chunks.row(slot), rows);
        }
        return mask;
    }

    /** Computes one chunk of a new mask. */
    public interface Painter {
        /** Overwrites {@code rows} with the block at pixel (left, top). The canvas does the clipping. */
        void paint(int left, int top, long[] rows);
    }
}
