package io.github.tilebits.terrain;

import io.github.tilebits.internal.bits.Bits;
import io.github.tilebits.internal.bits.ChangeLog;
import io.github.tilebits.internal.bits.Chunks;
import io.github.tilebits.internal.bits.Overlap;
import io.github.tilebits.internal.util.Discs;
import io.github.tilebits.internal.util.Require;
import java.util.Arrays;

/**
 * Applies the edits of one mask. Each is all or nothing, is clipped to the bounds, and logs the bounding box of the
 * pixels that changed.
 */
final class MaskEditor {
    private static final int SIZE = Chunks.SIZE;

    private final Chunks chunks;
    private final ChangeLog log;
    private final Brush.Rectangle rectangle = new Brush.Rectangle();
    private final Brush.Circle circle = new Brush.Circle();
    private final Brush.ShapeChunk block = new Brush.ShapeChunk();

    MaskEditor(Chunks chunks, ChangeLog log) {
        this.chunks = chunks;
        this.log = log;
    }

    void rectangle(int x, int y, int width, int height, boolean solid) {
        Require.size(width, height);
        edit(rectangle.at(x, y, width, height), solid);
    }

    void circle(int x, int y, int radius, boolean solid) {
        Discs.requireRadius(radius);
        edit(circle.at(x, y, radius), solid);
    }

    void shape(Chunks given, int x, int y, boolean solid) {
        Chunks shape = given;
        if (solid && chunks.canOverflow() && !surelyFits(shape, x, y)) {
            new ChunkTally(chunks).add(shape, x, y);
        }
        if (shape == chunks) {
            shape = new Chunks(given.minX, given.minY, given.width, given.height);
            given.copyInto(shape);
        }
        for (int slot = Overlap.firstSlot(chunks, shape, x, y);
                slot >= 0;
                slot = Overlap.nextSlot(slot, chunks, shape, x, y)) {
            paint(block.at(shape, slot, x, y), solid);
        }
        finish();
    }

    /** Each chunk that differs is an edit of its own, so that two craters far apart do not mark all between them. */
    void copyFrom(Chunks saved) {
        // Emptying comes first, so that the mask never holds more chunks than one of the two states does.
        for (int slot = chunks.firstSlot(); slot >= 0; slot = chunks.nextSlot(slot)) {
            restore(chunks.column(slot), chunks.row(slot), saved);
        }
        for (int slot = saved.firstSlot(); slot >= 0; slot = saved.nextSlot(slot)) {
            if (Chunks.isEmpty(chunks.chunk(saved.column(slot), saved.row(slot)))) {
                restore(saved.column(slot), saved.row(slot), saved);
            }
        }
        finish();
    }

    private void restore(int column, int row, Chunks saved) {
        long[] now = chunks.chunk(column, row);
        long[] wanted = saved.chunk(column, row);
        if (Arrays.equals(now, wanted)) {
            return;
        }
        logDifference(column, row, now, wanted);
        if (Chunks.isEmpty(wanted) || Chunks.isFull(wanted)) {
            chunks.put(column, row, wanted);
        } else {
            System.arraycopy(wanted, 0, chunks.writable(column, row), 0, SIZE);
            chunks.settle(column, row);
        }
        log.commit();
    }

    private void edit(Brush brush, boolean solid) {
        if (solid && chunks.canOverflow()) {
            requireRoomFor(brush);
        }
        paint(brush, solid);
        finish();
    }

    private void finish() {
        chunks.trim();
        log.commit();
    }

    private void paint(Brush brush, boolean solid) {
        int x0 = Math.max(brush.firstX, chunks.minX);
        int y0 = Math.max(brush.firstY, chunks.minY);
        int x1 = Math.min(brush.lastX, chunks.maxX());
        int y1 = Math.min(brush.lastY, chunks.maxY());
        if (!solid) {
            for (int slot = chunks.firstSlot(x0, y0, x1, y1); slot >= 0; slot = chunks.nextSlot(slot, x0, y0, x1, y1)) {
                paintChunk(brush, chunks.column(slot), chunks.row(slot), false);
            }
        } else if (x0 <= x1 && y0 <= y1) {
            for (int row = (y0 - chunks.minY) >> 6; row <= (y1 - chunks.minY) >> 6; row++) {
                for (int column = firstColumn(brush, row), last = lastColumn(brush, row); column <= last; column++) {
                    paintChunk(brush, column, row, true);
                }
            }
        }
    }

    private void paintChunk(Brush brush, int column, int row, boolean solid) {
        long[] chunk = chunks.chunk(column, row);
        long[] goal = Chunks.uniform(solid);
        int left = chunks.minX + SIZE * column;
        int top = chunks.minY + SIZE * row;
        if (chunk == goal) {
            return;
        }
        if (brush.coversChunk(left, top) && left + 63 <= chunks.maxX() && top + 63 <= chunks.maxY()) {
            logDifference(column, row, chunk, goal);
            chunks.put(column, row, goal);
            return;
        }
        long blocksBefore = chunks.occupiedBlocks(column, row);
        long inside = Bits.span(brush.firstX - left, Math.min(brush.lastX, chunks.maxX()) - left);
        int lastLine = Math.min(63, Math.min(brush.lastY, chunks.maxY()) - top);
        long changedColumns = 0;
        long changedLines = 0;
        for (int line = Math.max(0, brush.firstY - top); line <= lastLine; line++) {
            long changed = brush.word(left, top + line) & inside & (chunk[line] ^ goal[line]);
            if (changed != 0) {
                if (changedLines == 0) {
                    chunk = chunks.writable(column, row);
                }
                chunk[line] ^= changed;
                changedColumns |= changed;
                changedLines |= 1L << line;
            }
        }
        if (changedLines != 0) {
            logChange(column, row, changedColumns, changedLines);
            chunks.settle(column, row, blocksBefore, changedLines);
        }
    }

    private void requireRoomFor(Brush brush) {
        int y0 = Math.max(brush.firstY, chunks.minY);
        int y1 = Math.min(brush.lastY, chunks.maxY());
        int newChunks = 0;
        for (int row = (y0 - chunks.minY) >> 6; y0 <= y1 && row <= (y1 - chunks.minY) >> 6; row++) {
            for (int column = firstColumn(brush, row), last = lastColumn(brush, row); column <= last; column++) {
                newChunks += Chunks.isEmpty(chunks.chunk(column, row)) ? 1 : 0;
            }
            chunks.requireRoomFor(newChunks);
        }
    }

    private boolean surelyFits(Chunks shape, int x, int y) {
        long touched = 0;
        for (int slot = Overlap.firstSlot(chunks, shape, x, y);
                slot >= 0;
                slot = Overlap.nextSlot(slot, chunks, shape, x, y)) {
            touched += 4;
        }
        return chunks.hasRoomFor(touched);
    }

    private int firstColumn(Brush brush, int row) {
        return Math.max(brush.firstX + brush.inset(chunks.minY + SIZE * row) - chunks.minX, 0) >> 6;
    }

    /** Less than the first if the brush is empty. */
    private int lastColumn(Brush brush, int row) {
        int lastX = Math.min(brush.lastX - brush.inset(chunks.minY + SIZE * row), chunks.maxX());
        return lastX < brush.firstX ? -1 : (lastX - chunks.minX) >> 6;
    }

    private void logDifference(int column, int row, long[] before, long[] after) {
        long changedColumns = 0;
        long changedLines = 0;
        for (int line = 0; line < SIZE; line++) {
            changedColumns |= before[line] ^ after[line];
            changedLines |= before[line] == after[line] ? 0 : 1L << line;
        }
        logChange(column, row, changedColumns, changedLines);
    }

    private void logChange(int column, int row, long changedColumns, long changedLines) {
        int left = chunks.minX + SIZE * column;
        int top = chunks.minY + SIZE * row;
        log.include(
                left + Long.numberOfTrailingZeros(changedColumns),
                top + Long.numberOfTrailingZeros(changedLines),
                left + 63 - Long.numberOfLeadingZeros(changedColumns),
                top + 63 - Long.numberOfLeadingZeros(changedLines));
    }
}
