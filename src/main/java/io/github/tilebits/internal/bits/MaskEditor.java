package io.github.tilebits.internal.bits;

import io.github.tilebits.internal.util.Discs;
import io.github.tilebits.internal.util.IntBox;
import io.github.tilebits.internal.util.IntMap;
import io.github.tilebits.internal.util.Ints;
import io.github.tilebits.internal.util.Require;
import java.util.Arrays;

/**
 * Applies the edits of one mask. Each is all or nothing, is clipped to the bounds, and logs the bounding box of the
 * pixels that changed.
 *
 * <p>Where a mask could overflow, a fill takes two passes: the first only counts the chunks that it would add.
 */
public final class MaskEditor {
    private static final int SIZE = Chunks.SIZE;
    private static final int NO_DISC = -1;

    private final Chunks chunks;
    private final ChangeLog log;
    private final IntMap newChunks = new IntMap();
    private boolean solid;
    private boolean isCounting;

    // The brush: within a box, either a disc around an origin, or 64×64 pixels that repeat from there.
    private final IntBox box = new IntBox();
    private long[] pattern = Chunks.uniform(true);
    private int radius;
    private int originX;
    private int originY;

    public MaskEditor(Chunks chunks, ChangeLog log) {
        this.chunks = chunks;
        this.log = log;
    }

    public void rectangle(int x, int y, int width, int height, boolean fills) {
        Require.size(width, height);
        begin(fills);
        do {
            paintRectangle(x, y, width, height);
        } while (needsAnotherPass());
    }

    public void circle(int x, int y, int reach, boolean fills) {
        Discs.requireRadius(reach);
        box.setWithin(chunks.bounds, (long) x - reach, (long) y - reach, x + 1L + reach, y + 1L + reach);
        begin(fills);
        do {
            paint(Chunks.uniform(true), reach, x, y);
        } while (needsAnotherPass());
    }

    public void shape(Chunks shape, int x, int y, boolean fills) {
        begin(fills);
        do {
            paintShape(shape, x, y);
        } while (needsAnotherPass());
    }

    /** Each chunk that differs is an edit of its own, so that two craters far apart do not mark all between them. */
    public void copyFrom(Chunks saved) {
        // Emptying comes first, so that the mask never holds more chunks than one of the two states does.
        for (int slot = chunks.nextSlot(-1); slot >= 0; slot = chunks.nextSlot(slot)) {
            long[] wanted = saved.chunk(chunks.column(slot), chunks.row(slot));
            if (!Arrays.equals(chunks.rows(slot), wanted)) {
                chunks.includeDifference(slot, wanted, log.pending);
                chunks.write(chunks.column(slot), chunks.row(slot), wanted);
                log.commit();
            }
        }
        for (int slot = saved.nextSlot(-1); slot >= 0; slot = saved.nextSlot(slot)) {
            if (Chunks.isEmpty(chunks.chunk(saved.column(slot), saved.row(slot)))) {
                saved.includeDifference(slot, Chunks.uniform(false), log.pending);
                chunks.write(saved.column(slot), saved.row(slot), saved.rows(slot));
                log.commit();
            }
        }
        chunks.trim();
    }

    /** Begins an edit, whose parts are then painted for as long as it {@link #needsAnotherPass}. */
    public void begin(boolean fills) {
        solid = fills;
        isCounting = fills && chunks.canOverflow();
        newChunks.clear();
    }

    /** Ends a pass, and the edit too unless that pass only counted. */
    public boolean needsAnotherPass() {
        if (isCounting) {
            isCounting = false;
            return true;
        }
        chunks.trim();
        log.commit();
        return false;
    }

    public void paintRectangle(int x, int y, int width, int height) {
        box.setWithin(chunks.bounds, x, y, (long) x + width, (long) y + height);
        paint(Chunks.uniform(true), NO_DISC, x, y);
    }

    public void paintShape(Chunks given, int x, int y) {
        Chunks shape = given;
        if (shape == chunks && !isCounting) {
            shape = given.copyInto(new Chunks(given.minX, given.minY, given.width, given.height));
        }
        if (shape.width <= SIZE && shape.height <= SIZE) {
            paintChunkOf(shape, 0, 0, x, y);
            return;
        }
        for (int slot = Overlap.nextSlot(-1, chunks, shape, x, y);
                slot >= 0;
                slot = Overlap.nextSlot(slot, chunks, shape, x, y)) {
            paintChunkOf(shape, shape.column(slot), shape.row(slot), x, y);
        }
    }

    private void paintChunkOf(Chunks shape, int column, int row, long x, long y) {
        long left = x + shape.minX + SIZE * (long) column;
        long top = y + shape.minY + SIZE * (long) row;
        long right = Math.min(left + SIZE, x + shape.bounds.right);
        box.setWithin(chunks.bounds, left, top, right, Math.min(top + SIZE, y + shape.bounds.bottom));
        paint(shape.chunk(column, row), NO_DISC, (int) left, (int) top);
    }

    private void paint(long[] newPattern, int newRadius, int x, int y) {
        pattern = newPattern;
        radius = newRadius;
        originX = x;
        originY = y;
        if (!solid) {
            for (int slot = chunks.nextSlot(-1, box); slot >= 0; slot = chunks.nextSlot(slot, box)) {
                paintChunk(chunks.column(slot), chunks.row(slot));
            }
            return;
        }
        for (int row = chunks.rowAt(box.top); !box.isEmpty() && row <= chunks.rowAt(box.bottom - 1); row++) {
            int left = box.left;
            int right = box.right;
            if (radius != NO_DISC) {
                // The corners of a huge disc's box hold too many chunks to try each.
                int top = chunks.minY + SIZE * row;
                int reach = Discs.reach(radius, Discs.gap(originY, top, top + Chunks.LAST));
                left = Ints.clamp(originX - reach, box.left, box.right);
                right = Ints.clamp(originX + reach + 1, box.left, box.right);
            }
            for (int column = chunks.columnAt(left); column <= chunks.columnAt(right - 1); column++) {
                paintChunk(column, row);
            }
        }
    }

    private void paintChunk(int column, int row) {
        long[] chunk = chunks.chunk(column, row);
        if (chunk == Chunks.uniform(solid) || (isCounting && !Chunks.isEmpty(chunk))) {
            return;
        }
        int left = chunks.minX + SIZE * column;
        int top = chunks.minY + SIZE * row;
        long inside = Bits.span(box.left - left, box.right - 1 - left);
        long goal = solid ? -1 : 0;
        int first = Math.max(0, box.top - top);
        int last = Math.min(Chunks.LAST, box.bottom - 1 - top);
        while (first <= last && (brush(left, top + first) & inside & (chunk[first] ^ goal)) == 0) {
            first++;
        }
        if (first > last) {
            return;
        }
        if (isCounting) {
            newChunks.add(column, row);
            chunks.requireRoomFor(newChunks.size());
            return;
        }
        while ((brush(left, top + last) & inside & (chunk[last] ^ goal)) == 0) {
            last--;
        }
        long blocks = chunks.occupiedBlocks(column, row);
        int slot = chunks.claim(column, row);
        chunk = chunks.writable(slot);
        long changedColumns = 0;
        for (int line = first; line <= last; line++) {
            long changed = brush(left, top + line) & inside & (chunk[line] ^ goal);
            chunk[line] ^= changed;
            changedColumns |= changed;
        }
        log.pending.includeBits(left, top, changedColumns, Bits.from(first) & Bits.upTo(last));
        if (solid && radius == NO_DISC && Chunks.isFull(pattern)) {
            // Stitching is mostly this, and would be slowed by reading the pixels again.
            blocks |= Bits8x8.rectangle((box.left - left) >> 3, first >> 3, (box.right - 1 - left) >> 3, last >> 3);
        } else {
            blocks = Bits8x8.refresh(blocks, chunk, first, last);
        }
        chunks.settle(slot, blocks);
    }

    /** The 64 pixels of a row from x on, as if the brush had no box. */
    private long brush(int x, int y) {
        if (radius == NO_DISC) {
            return Chunks.isFull(pattern) ? -1 : Long.rotateLeft(pattern[(y - originY) & Chunks.LAST], originX - x);
        }
        int reach = Discs.reach(radius, y - originY);
        return Bits.span(originX - reach - x, originX + reach - x);
    }
}
