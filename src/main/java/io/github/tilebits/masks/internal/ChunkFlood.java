package io.github.tilebits.masks.internal;

import io.github.tilebits.internal.bits.Bits;
import io.github.tilebits.internal.bits.Chunks;
import io.github.tilebits.internal.bits.KeyIndex;
import io.github.tilebits.internal.util.Discs;
import io.github.tilebits.internal.util.IntTable;
import io.github.tilebits.internal.util.MinHeap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * A bit-parallel flood fill of a mask's solid pixels, a chunk at a time, which stops as soon as the piece proves to be
 * held. It is a greedy best-first search towards the anchors, so solid ground costs a line of chunks and not its area.
 *
 * <p>Floods between two calls of {@link #clear} share their marks. One that was not stopped has filled its whole piece,
 * so a flood that meets an earlier one's marks has met a piece that is held.
 */
public final strictfp class ChunkFlood {
    /** The marks of so many chunks take 32 MB. */
    private static final int MAX_CHUNKS = 1 << 15;

    private static final int SIZE = Chunks.SIZE;
    private static final int LAST = Chunks.LAST;

    // The sides by which a flood enters a chunk.
    private static final int TOP = 0;
    private static final int BOTTOM = 1;
    private static final int LEFT = 2;
    private static final int RIGHT = 3;

    // The fields of a crossing, after its column: the pixels along that side are in two halves.
    private static final int ROW = 1;
    private static final int SIDE = 2;
    private static final int LOW = 3;
    private static final int HIGH = 4;

    private final Chunks mask;
    private final long maxArea;

    /** The rectangles that hold any piece with a pixel in them: left, top, right and bottom, all included. */
    private final List<int[]> anchors = new ArrayList<>();

    private final KeyIndex visited = new KeyIndex();

    /** For each visited chunk, 64 rows of all floods' marks and then 64 of the present flood's. */
    private long[][] marks = new long[0][];

    /** The chunks in which the present flood has marks. */
    private final KeyIndex flooded = new KeyIndex();

    private final IntTable crossings = new IntTable(5);
    private final MinHeap queue = new MinHeap();

    /** By row, the pixels of the chunk in hand that are to be filled from. All 0 between chunks. */
    private final long[] seeds = new long[SIZE];

    private long area;

    public ChunkFlood(Chunks mask, long maxArea) {
        this.mask = mask;
        this.maxArea = maxArea;
    }

    /** Both corners are included, and lie within the world. */
    public void addAnchor(int left, int top, int right, int bottom) {
        anchors.add(new int[] {left, top, right, bottom});
    }

    public void clear() {
        visited.clear();
        Arrays.fill(seeds, 0);
    }

    /** A chunk's marks, of which the first 64 are the rows that any flood has filled. Later floods update them. */
    public long[] marksOf(int column, int row) {
        int known = visited.size();
        int chunk = visited.add(KeyIndex.key(column, row));
        if (chunk == known) {
            if (chunk == MAX_CHUNKS) {
                throw new IllegalArgumentException("a search for loose pieces must stay within " + MAX_CHUNKS
                        + " chunks of 64x64; give it a smaller rectangle, a smaller maxArea or nearer anchors");
            }
            if (chunk == marks.length) {
                marks = Arrays.copyOf(marks, Math.min(2 * chunk + 16, MAX_CHUNKS));
                for (int i = chunk; i < marks.length; i++) {
                    marks[i] = new long[2 * SIZE];
                }
            }
            Arrays.fill(marks[chunk], 0, SIZE, 0);
        }
        return marks[chunk];
    }

    /**
     * Floods from a solid pixel with no mark, given as a bit of a chunk's line, and says whether its piece is loose.
     */
    public boolean isLoose(int column, int row, int line, long pixel) {
        flooded.clear();
        crossings.clear();
        queue.clear();
        area = 0;
        seeds[line] = pixel;
        boolean isHeld = fill(column, row, 1L << line);
        while (!isHeld && !queue.isEmpty()) {
            int crossing = queue.removeSmallest();
            isHeld = fill(crossings.get(crossing), crossings.get(crossing, ROW), plantSeeds(crossing));
        }
        return !isHeld;
    }

    /** Adds the piece that has just proved loose. */
    public void copyInto(PieceTable pieces) {
        pieces.startPiece();
        for (int i = 0; i < flooded.size(); i++) {
            long[] rows = marksOf(flooded.column(i), flooded.row(i));
            int left = mask.minX + SIZE * flooded.column(i);
            int top = mask.minY + SIZE * flooded.row(i);
            for (int line = 0; line < SIZE; line++) {
                if (rows[SIZE + line] != 0) {
                    pieces.addWord(left, top + line, rows[SIZE + line]);
                }
            }
        }
    }

    /** Returns the lines that got seeds. */
    private long plantSeeds(int crossing) {
        int side = crossings.get(crossing, SIDE);
        long pixels = Bits.join(crossings.get(crossing, LOW), crossings.get(crossing, HIGH));
        if (side == TOP || side == BOTTOM) {
            int line = side == TOP ? 0 : LAST;
            seeds[line] = pixels;
            return 1L << line;
        }
        for (long rest = pixels; rest != 0; rest &= rest - 1) {
            seeds[Long.numberOfTrailingZeros(rest)] = side == LEFT ? 1 : 1L << LAST;
        }
        return pixels;
    }

    /** Fills a chunk from the seeds on some lines, and says whether that proved the piece held. */
    private boolean fill(int column, int row, long seededLines) {
        long[] solid = mask.chunk(column, row);
        long[] marked = marksOf(column, row);
        int known = flooded.size();
        if (flooded.add(KeyIndex.key(column, row)) == known) {
            Arrays.fill(marked, SIZE, 2 * SIZE, 0);
        }
        long topBefore = marked[0];
        long bottomBefore = marked[LAST];
        long onLeft = 0;
        long onRight = 0;
        long earlierMarks = 0;
        for (long lines = seededLines; lines != 0; ) {
            int line = Long.numberOfTrailingZeros(lines);
            lines &= lines - 1;
            earlierMarks |= seeds[line] & marked[line] & ~marked[SIZE + line];
            long filled = Bits.runsHolding(seeds[line], solid[line] & ~marked[line]);
            seeds[line] = 0;
            marked[line] |= filled;
            marked[SIZE + line] |= filled;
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
        if (earlierMarks != 0 || area > maxArea || meetsAnchor(left(column), top(row), marked)) {
            return true;
        }
        cross(column, row - 1, BOTTOM, marked[0] ^ topBefore);
        cross(column, row + 1, TOP, marked[LAST] ^ bottomBefore);
        cross(column - 1, row, RIGHT, onLeft);
        cross(column + 1, row, LEFT, onRight);
        return false;
    }

    private long seed(int line, long pixels) {
        seeds[line] |= pixels;
        return pixels == 0 ? 0 : 1L << line;
    }

    private void cross(int column, int row, int side, long pixels) {
        if (pixels == 0 || Chunks.isEmpty(mask.chunk(column, row))) {
            return;
        }
        int crossing = crossings.add(column, row);
        crossings.set(crossing, SIDE, side);
        crossings.set(crossing, LOW, (int) pixels);
        crossings.set(crossing, HIGH, (int) (pixels >>> Integer.SIZE));
        // A visited chunk may end the flood at once. Among equals, a wide crossing leads to more rock.
        boolean isVisited = visited.find(KeyIndex.key(column, row)) >= 0;
        queue.add(crossing, isVisited ? -SIZE - 1 : distanceToAnchor(left(column), top(row)) - Long.bitCount(pixels));
    }

    private boolean meetsAnchor(int left, int top, long[] marked) {
        for (int i = 0; i < anchors.size(); i++) {
            int[] box = anchors.get(i);
            long columns = Bits.span(box[0] - left, box[2] - left);
            int lastLine = columns == 0 ? -1 : Math.min(box[3] - top, LAST);
            for (int line = Math.max(box[1] - top, 0); line <= lastLine; line++) {
                if ((marked[SIZE + line] & columns) != 0) {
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
            int[] box = anchors.get(i);
            long distance = Discs.gap(left, box[0] - LAST, box[2]) + Discs.gap(top, box[1] - LAST, box[3]);
            nearest = i == 0 ? distance : Math.min(nearest, distance);
        }
        return (int) nearest;
    }

    private int left(int column) {
        return mask.minX + SIZE * column;
    }

    private int top(int row) {
        return mask.minY + SIZE * row;
    }
}
