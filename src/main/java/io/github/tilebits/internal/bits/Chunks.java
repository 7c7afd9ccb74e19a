package io.github.tilebits.internal.bits;

/**
 * The pixels of a mask, at world coordinates. Bits outside the bounds are always 0. The writing methods keep no change
 * log, so they serve masks under construction and a mask's own editor.
 */
public final class Chunks extends ChunkDirectory {
    public Chunks(int minX, int minY, int width, int height) {
        super(minX, minY, width, height);
    }

    public boolean get(int x, int y) {
        int column = x - minX;
        int row = y - minY;
        return ((chunk(column >> 6, row >> 6)[row & 63] >>> column) & 1) != 0;
    }

    /** The 64 pixels of a row from any x on. */
    public long word(int x, int y) {
        int column = x - minX;
        int row = y - minY;
        long low = chunk(column >> 6, row >> 6)[row & 63];
        long high = chunk((column >> 6) + 1, row >> 6)[row & 63];
        return Bits.window(low, high, column);
    }

    /** Copies the 64×64 pixels from any corner on. */
    public void readBlock(int x, int y, long[] block) {
        int fromLeft = x - minX;
        for (int row = 0; row < SIZE; ) {
            int fromTop = y + row - minY;
            long[] low = chunk(fromLeft >> SHIFT, fromTop >> SHIFT);
            long[] high = chunk((fromLeft >> SHIFT) + 1, fromTop >> SHIFT);
            for (int inChunk = fromTop & LAST; inChunk < SIZE && row < SIZE; inChunk++) {
                block[row++] = Bits.window(low[inChunk], high[inChunk], fromLeft);
            }
        }
    }

    /** Visits, for each chunk that is not empty, the bounding box of its solid pixels. */
    public void forEachSolidBox(BoxVisitor visitor) {
        for (int slot = firstSlot(); slot >= 0; slot = nextSlot(slot)) {
            visitSolidBox(slot, visitor);
        }
    }

    /** The same for the chunks that touch a rectangle with both corners included. */
    public void forEachSolidBox(int x0, int y0, int x1, int y1, BoxVisitor visitor) {
        for (int slot = firstSlot(x0, y0, x1, y1); slot >= 0; slot = nextSlot(slot, x0, y0, x1, y1)) {
            visitSolidBox(slot, visitor);
        }
    }

    private void visitSolidBox(int slot, BoxVisitor visitor) {
        long[] chunk = rows(slot);
        long solidColumns = 0;
        long solidRows = 0;
        for (int row = 0; row < SIZE; row++) {
            solidColumns |= chunk[row];
            solidRows |= chunk[row] == 0 ? 0 : 1L << row;
        }
        visitor.visit(
                left(slot) + Long.numberOfTrailingZeros(solidColumns),
                top(slot) + Long.numberOfTrailingZeros(solidRows),
                left(slot) + SIZE - Long.numberOfLeadingZeros(solidColumns),
                top(slot) + SIZE - Long.numberOfLeadingZeros(solidRows));
    }

    /** Whether a rectangle, given with both corners included, holds a solid pixel. */
    public boolean anySolid(int x0, int y0, int x1, int y1) {
        for (int slot = firstSlot(x0, y0, x1, y1); slot >= 0; slot = nextSlot(slot, x0, y0, x1, y1)) {
            int left = left(slot);
            int top = top(slot);
            long wanted = Bits.span(Math.max(x0, left) - left, Math.min(x1, left + 63) - left);
            if ((union(rows(slot), Math.max(y0, top) - top, Math.min(y1, top + 63) - top) & wanted) != 0) {
                return true;
            }
        }
        return false;
    }

    public long count() {
        long count = 0;
        for (int slot = firstSlot(); slot >= 0; slot = nextSlot(slot)) {
            for (long row : rows(slot)) {
                count += Long.bitCount(row);
            }
        }
        return count;
    }

    /** Copies the pixels into an empty mask with the same bounds. */
    public void copyInto(Chunks empty) {
        for (int slot = firstSlot(); slot >= 0; slot = nextSlot(slot)) {
            long[] chunk = rows(slot);
            empty.put(column(slot), row(slot), isFull(chunk) ? chunk : empty.copyOf(chunk));
        }
    }

    /** A chunk inside the bounds as an array of its own. {@link #settle} must follow the writing. */
    public long[] writable(int column, int row) {
        long[] chunk = chunk(column, row);
        if (isEmpty(chunk) || isFull(chunk)) {
            chunk = copyOf(chunk);
            put(column, row, chunk, -1);
        } else {
            setOccupiedBlocks(column, row, -1);
        }
        return chunk;
    }

    /** Updates a chunk's occupied blocks, and frees its array if it has become all empty or all solid. */
    public void settle(int column, int row) {
        settle(column, row, 0, -1);
    }

    /** As {@link #settle(int, int)}, but quicker: it is given the blocks before the writing and the lines written. */
    public void settle(int column, int row, long blocksBefore, long lines) {
        if (!releaseIfUniform(column, row)) {
            int first = Long.numberOfTrailingZeros(lines);
            int last = 63 - Long.numberOfLeadingZeros(lines);
            setOccupiedBlocks(column, row, Bits8x8.refresh(blocksBefore, chunk(column, row), first, last));
        }
    }

    public void settleAll() {
        for (int slot = firstSlot(); slot >= 0; slot = nextSlot(slot)) {
            settle(column(slot), row(slot));
        }
        trim();
    }

    /** Sets some of the 64 pixels of a row from x on, clipped to the bounds. */
    public void orWord(int x, int y, long bits) {
        if (y < minY || y > maxY() || x <= minX - SIZE || x > maxX()) {
            return;
        }
        long inside = bits & Bits.span(minX - x, maxX() - x);
        int column = x - minX;
        orInChunk(column >> 6, y - minY, inside << column);
        orInChunk((column >> 6) + 1, y - minY, (inside >>> 1) >>> ~column);
    }

    /** Sets the pixels of a 64×64 block with its corner at (x, y), clipped to the bounds. */
    public void orBlock(int x, int y, long[] block) {
        orBlock(x, y, block, SIZE, SIZE);
    }

    /** Sets the pixels of a rectangle that lies inside the bounds. {@link #settleAll} must follow. */
    public void orRect(int x, int y, int columns, int lines) {
        int first = x - minX;
        int last = first + columns - 1;
        int end = y - minY + lines;
        for (int top = y - minY; top < end; top = (top | 63) + 1) {
            int stop = Math.min(SIZE, end - (top & -SIZE));
            for (int column = first >> 6; column <= last >> 6; column++) {
                long bits = Bits.span(first - SIZE * column, last - SIZE * column);
                long[] chunk = writable(column, top >> 6);
                for (int line = top & 63; line < stop; line++) {
                    chunk[line] |= bits;
                }
                releaseIfUniform(column, top >> 6);
            }
        }
    }

    /** Sets all the pixels of another mask, with its pixel (0, 0) at (x, y), clipped to the bounds. */
    public void orShape(Chunks shape, int x, int y) {
        if (shape.width <= SIZE && shape.height <= SIZE) {
            orBlock(x + shape.minX, y + shape.minY, shape.chunk(0, 0), shape.width, shape.height);
            return;
        }
        for (int slot = shape.firstSlot(); slot >= 0; slot = shape.nextSlot(slot)) {
            int left = shape.left(slot);
            int top = shape.top(slot);
            orBlock(x + left, y + top, shape.rows(slot), shape.maxX() - left + 1, shape.maxY() - top + 1);
        }
    }

    /** The block has no pixel beyond its first {@code columns} and {@code lines}, which may be more than 64. */
    private void orBlock(int x, int y, long[] block, int columns, int lines) {
        if (y <= minY - SIZE || y > maxY() || x <= minX - SIZE || x > maxX()) {
            return;
        }
        long inside = Bits.span(minX - x, Math.min(maxX() - x, columns - 1));
        int column = x - minX;
        int top = y - minY;
        int end = Math.min(Math.min(SIZE, lines), height - top);
        if (((column | top) & 63) == 0 && inside == -1 && end == SIZE && allEqual(block, -1)) {
            put(column >> 6, top >> 6, uniform(true));
            return;
        }
        for (int first = Math.max(0, -top); first < end; ) {
            int stop = Math.min(end, first + SIZE - ((top + first) & 63));
            // Rotating a row moves what spills into the next chunk to the low bits.
            long kept = Long.rotateLeft(inside, column);
            orRotatedRows(column >> 6, top, block, first, stop, column, kept & Bits.from(column));
            orRotatedRows((column >> 6) + 1, top, block, first, stop, column, kept & ~Bits.from(column));
            first = stop;
        }
    }

    private void orRotatedRows(int chunkColumn, int top, long[] block, int first, int stop, int rotation, long kept) {
        int chunkRow = (top + first) >> 6;
        if (kept == 0) {
            return;
        }
        long[] chunk = chunk(chunkColumn, chunkRow);
        if (isFull(chunk) || isEmpty(chunk)) {
            if (isFull(chunk) || !anyBit(block, first, stop, Long.rotateRight(kept, rotation))) {
                return;
            }
            chunk = writable(chunkColumn, chunkRow);
        }
        int offset = top - SIZE * chunkRow;
        for (int line = first; line < stop; line++) {
            chunk[line + offset] |= Long.rotateLeft(block[line], rotation) & kept;
        }
    }

    private void orInChunk(int chunkColumn, int row, long bits) {
        if ((bits & ~chunk(chunkColumn, row >> 6)[row & 63]) != 0) {
            writable(chunkColumn, row >> 6)[row & 63] |= bits;
        }
    }

    private boolean releaseIfUniform(int column, int row) {
        long[] chunk = chunk(column, row);
        boolean uniform = (chunk[0] == 0 || chunk[0] == -1) && allEqual(chunk, chunk[0]);
        if (uniform) {
            put(column, row, uniform(chunk[0] != 0));
        }
        return uniform;
    }

    private static boolean anyBit(long[] block, int first, int stop, long wanted) {
        int line = stop - 1;
        while (line >= first && (block[line] & wanted) == 0) {
            line--;
        }
        return line >= first;
    }

    private static long union(long[] chunk, int firstRow, int lastRow) {
        long union = 0;
        for (int row = firstRow; row <= lastRow; row++) {
            union |= chunk[row];
        }
        return union;
    }

    public static boolean allEqual(long[] chunk, long value) {
        for (long row : chunk) {
            if (row != value) {
                return false;
            }
        }
        return true;
    }

    /** Takes a half-open box of pixels. */
    public interface BoxVisitor {
        void visit(int left, int top, int right, int bottom);
    }
}
