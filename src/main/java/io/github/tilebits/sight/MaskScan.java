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
        for (int more = last - first; more >= 0; more -= BAND, band += BAND * y.step()) {
            int bandTop = Math.max(top, chunkTop + band);
            int bandBottom = Math.min(bottom, chunkTop + band + BAND - 1);
            long near = span(leftIn(bandTop, bandBottom) - chunkLeft, rightIn(bandTop, bandBottom) - chunkLeft);
            if ((unionOfBand(chunk, band) & near) != 0 && scanRows(chunk, chunkLeft, chunkTop, bandTop, bandBottom)) {
                return true;
            }
        }
        return false;
    }

    private boolean scanRows(long[] chunk, int chunkLeft, int chunkTop, int top, int bottom) {
        int row = y.firstOf(top, bottom);
        for (int more = bottom - top; more >= 0; more--, row += y.step()) {
            long solid = chunk[row - chunkTop] & span(leftIn(row) - chunkLeft, rightIn(row) - chunkLeft);
            if (solid != 0 && offer(solid, chunkLeft, row)) {
                return true;
            }
        }
        return false;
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
