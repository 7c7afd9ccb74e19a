package io.github.tilebits.sight;

import io.github.tilebits.internal.Bits;
import io.github.tilebits.internal.Chunks;

/** Scans a mask chunk by chunk. It skips empty chunks unread, and goes through the others eight rows at a time. */
final class MaskScan extends RayScan {
    private static final int BAND = 8;

    private final Chunks chunks;

    MaskScan(Chunks chunks, Ray ray) {
        super(ray);
        this.chunks = chunks;
    }

    @Override
    boolean scan() {
        int first = (y.least - chunks.minY) >> 6;
        int last = (y.most - chunks.minY) >> 6;
        int chunkRow = y.firstOf(first, last);
        for (int more = last - first; more >= 0; more--, chunkRow += y.step()) {
            if (scanChunkRow(chunkRow)) {
                return true;
            }
        }
        return false;
    }

    private boolean scanChunkRow(int chunkRow) {
        int chunkTop = chunks.minY + Chunks.SIZE * chunkRow;
        int top = Math.max(y.least, chunkTop);
        int bottom = Math.min(y.most, chunkTop + Chunks.SIZE - 1);
        int first = (leftIn(top, bottom) - chunks.minX) >> 6;
        int last = (rightIn(top, bottom) - chunks.minX) >> 6;
        int chunkColumn = x.firstOf(first, last);
        for (int more = last - first; more >= 0; more--, chunkColumn += x.step()) {
            long[] chunk = chunks.chunk(chunkColumn, chunkRow);
            if (!Chunks.isEmpty(chunk)
                    && scanChunk(chunk, chunks.minX + Chunks.SIZE * chunkColumn, chunkTop, top, bottom)) {
                return true;
            }
        }
        return false;
    }

    private boolean scanChunk(long[] chunk, int chunkLeft, int chunkTop, int top, int bottom) {
        int first = (top - chunkTop) & -BAND;
        int last = (bottom - chunkTop) & -BAND;
        int band = y.firstOf(first, last);
        int step = BAND * y.step();
        long inRange = span(x.least - chunkLeft, x.most - chunkLeft);
        long edge = leftEdge(chunkLeft, chunkTop + band, BAND);
        long breadth = breadth(BAND);
        long drift = drift(step);
        for (int end = y.firstOf(last, first) + step; band != end; band += step, edge += drift) {
            if ((unionOfBand(chunk, band) & inRange & under(edge, breadth)) != 0) {
                int bandTop = Math.max(top - chunkTop, band);
                int bandBottom = Math.min(bottom - chunkTop, band + BAND - 1);
                if (scanRows(chunk, chunkLeft, chunkTop, bandTop, bandBottom, inRange)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** {@code top} and {@code bottom} count from the chunk's top. */
    private boolean scanRows(long[] chunk, int chunkLeft, int chunkTop, int top, int bottom, long inRange) {
        int row = y.firstOf(top, bottom);
        int step = y.step();
        long edge = leftEdge(chunkLeft, chunkTop + row, 1);
        long breadth = breadth(1);
        long drift = drift(step);
        for (int end = y.firstOf(bottom, top) + step; row != end; row += step, edge += drift) {
            long solid = chunk[row] & inRange & under(edge, breadth);
            if (solid != 0 && offer(solid, chunkLeft, chunkTop + row)) {
                return true;
            }
        }
        return false;
    }

    /** The columns of a chunk under the widened line. */
    private static long under(long edge, long breadth) {
        return span((int) (edge >> FRACTION_BITS), (int) ((edge + breadth) >> FRACTION_BITS));
    }

    private static long unionOfBand(long[] chunk, int top) {
        long upper = chunk[top] | chunk[top + 1] | chunk[top + 2] | chunk[top + 3];
        return upper | chunk[top + 4] | chunk[top + 5] | chunk[top + 6] | chunk[top + 7];
    }

    /** {@link Bits#span} without its branch, which rays would mispredict. */
    private static long span(int first, int last) {
        int from = Math.max(first, 0);
        int to = Math.min(last, 63);
        return Bits.from(from) & Bits.upTo(to) & ~((to - from) >> 31);
    }
}
