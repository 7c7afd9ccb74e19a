package io.github.tilebits.masks.internal;

import io.github.tilebits.internal.bits.Bits;
import io.github.tilebits.internal.bits.Chunks;
import io.github.tilebits.internal.util.Discs;
import io.github.tilebits.internal.util.IntBox;
import io.github.tilebits.internal.util.IntTable;
import io.github.tilebits.internal.util.MinHeap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * A bit-parallel flood fill of a mask's solid pixels, a chunk at a time, which stops as soon as the piece proves to be
 * held. It is a greedy best-first search towards the anchors, so solid ground costs a line of chunks and not its area.
 *
 * <p>The floods of one search share their marks. One that was not stopped has filled its whole piece, so a flood that
 * meets an earlier one's marks has met a piece that is held.
 */
public final strictfp class ChunkFlood {
    private static final int SIZE = Chunks.SIZE;
    private static final int LAST = Chunks.LAST;

    /** The rectangles that hold any piece with a pixel in them. */
    public final List<IntBox> anchors = new ArrayList<>();

    /** The pixels that the latest flood has filled. */
    public final ChunkMarks piece = new ChunkMarks();

    private final ChunkMarks allFloods = new ChunkMarks();
    private final Chunks mask;
    private final long maxArea;

    /** The columns and rows of the chunks that the flood has come to the edge of, which the queue ranks. */
    private final IntTable reached = new IntTable(2);

    private final MinHeap queue = new MinHeap();

    /** By line, the pixels of the chunk in hand that are to be filled from. All 0 between chunks. */
    private final long[] seeds = new long[SIZE];

    private long area;

    public ChunkFlood(Chunks mask, long maxArea) {
        this.mask = mask;
        this.maxArea = maxArea;
    }

    /** Floods from each solid pixel in a box that no flood has reached yet, and calls back for each loose piece. */
    public void search(IntBox box, Runnable onLoosePiece) {
        allFloods.places.clear();
        Arrays.fill(seeds, 0);
        for (int slot = mask.nextSlot(-1, box); slot >= 0; slot = mask.nextSlot(slot, box)) {
            long columns = Bits.span(box.left - mask.left(slot), box.right - 1 - mask.left(slot));
            long[] marked = allFloods.add(mask.column(slot), mask.row(slot));
            int top = mask.top(slot);
            for (int line = Math.max(box.top - top, 0); line < Math.min(box.bottom - top, SIZE); line++) {
                long wanted = mask.rows(slot)[line] & columns;
                while ((wanted & ~marked[line]) != 0) {
                    long lines = seed(line, Bits.lowest(wanted & ~marked[line]));
                    if (!isHeld(mask.column(slot), mask.row(slot), lines)) {
                        onLoosePiece.run();
                    }
                }
            }
        }
    }

    private boolean isHeld(int firstColumn, int firstRow, long seededLines) {
        piece.places.clear();
        reached.clear();
        queue.clear();
        area = 0;
        boolean isHeld = fill(firstColumn, firstRow, seededLines);
        while (!isHeld && !queue.isEmpty()) {
            int next = queue.removeSmallest();
            int column = reached.get(next);
            int row = reached.get(next, 1);
            isHeld = fill(column, row, seedFromNeighbours(column, row));
        }
        return isHeld;
    }

    /** Returns the lines that got seeds. */
    private long seedFromNeighbours(int column, int row) {
        long[] solid = mask.chunk(column, row);
        long[] onLeft = piece.get(column - 1, row);
        long[] onRight = piece.get(column + 1, row);
        long lines = seed(0, piece.get(column, row - 1)[LAST]) | seed(LAST, piece.get(column, row + 1)[0]);
        for (int line = 0; line < SIZE && !(Chunks.isEmpty(onLeft) && Chunks.isEmpty(onRight)); line++) {
            lines |= seed(line, (onLeft[line] >>> LAST | onRight[line] << LAST) & solid[line]);
        }
        return lines;
    }

    /** Fills a chunk from the seeds on some lines, and says whether that proved the piece held. */
    private boolean fill(int column, int row, long seededLines) {
        long[] solid = mask.chunk(column, row);
        long[] marked = allFloods.add(column, row);
        long[] own = piece.add(column, row);
        long topBefore = own[0];
        long bottomBefore = own[LAST];
        long onLeft = 0;
        long onRight = 0;
        long earlierMarks = 0;
        for (long lines = seededLines; lines != 0; ) {
            int line = Long.numberOfTrailingZeros(lines);
            lines &= lines - 1;
            earlierMarks |= seeds[line] & marked[line] & ~own[line];
            long filled = Bits.runsHolding(seeds[line], solid[line] & ~marked[line]);
            seeds[line] = 0;
            marked[line] |= filled;
            own[line] |= filled;
            area += Long.bitCount(filled);
            onLeft |= (filled & 1) << line;
            onRight |= (filled >>> LAST) << line;
            if (line > 0) {
                lines |= seed(line - 1, filled & solid[line - 1] & ~marked[line - 1]);
            }
            if (line < LAST) {
                lines |= seed(line + 1, filled & solid[line + 1] & ~marked[line + 1]);
            }
        }
        if (earlierMarks != 0
                || area > maxArea
                || meetsAnchor(mask.minX + SIZE * column, mask.minY + SIZE * row, own)) {
            return true;
        }
        reach(column, row - 1, own[0] ^ topBefore);
        reach(column, row + 1, own[LAST] ^ bottomBefore);
        reach(column - 1, row, onLeft);
        reach(column + 1, row, onRight);
        return false;
    }

    private long seed(int line, long pixels) {
        seeds[line] |= pixels;
        return pixels == 0 ? 0 : 1L << line;
    }

    /** Queues a chunk if some pixels have been filled along its edge. */
    private void reach(int column, int row, long pixels) {
        if (pixels != 0 && !Chunks.isEmpty(mask.chunk(column, row))) {
            // A visited chunk may end the flood at once. Among equals, a wide crossing leads to more rock.
            boolean isVisited = allFloods.places.find(column, row) >= 0;
            int distance = isVisited ? -SIZE : distanceToAnchor(mask.minX + SIZE * column, mask.minY + SIZE * row);
            queue.add(reached.add(column, row), distance - Long.bitCount(pixels));
        }
    }

    private boolean meetsAnchor(int left, int top, long[] own) {
        for (int i = 0; i < anchors.size(); i++) {
            IntBox box = anchors.get(i);
            long columns = Bits.span(box.left - left, box.right - 1 - left);
            int end = columns == 0 ? 0 : Math.min(box.bottom - top, SIZE);
            for (int line = Math.max(box.top - top, 0); line < end; line++) {
                if ((own[line] & columns) != 0) {
                    return true;
                }
            }
        }
        return false;
    }

    /** The Manhattan distance from a chunk to the nearest anchor, or 0 if there is none. */
    private int distanceToAnchor(int left, int top) {
        long nearest = 0;
        for (int i = 0; i < anchors.size(); i++) {
            IntBox box = anchors.get(i);
            long distance =
                    Discs.gap(left, box.left - LAST, box.right - 1) + Discs.gap(top, box.top - LAST, box.bottom - 1);
            nearest = i == 0 ? distance : Math.min(nearest, distance);
        }
        return (int) nearest;
    }
}
