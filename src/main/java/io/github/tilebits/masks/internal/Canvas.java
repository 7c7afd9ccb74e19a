package io.github.tilebits.masks.internal;

import io.github.tilebits.internal.bits.Chunks;
import io.github.tilebits.internal.util.Ints;
import io.github.tilebits.internal.util.World;
import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.internal.Backing;
import java.util.Arrays;

/**
 * Makes a new mask in two steps: {@link #cover} says where it may be solid, and {@link #paint} computes the chunks
 * there. So the cost depends on the solid area and not on the bounds, and a result that would be too large is refused
 * before any of its chunks is made.
 */
public final class Canvas {
    /** Holds any chunk column or row of the world, and the one after the last. */
    private static final int FIELD_BITS = 20;

    private static final int FIELD = (1 << FIELD_BITS) - 1;

    private final BitmapMask mask;

    /** Spans of covered chunks, each packed as row, first column and end column so that they sort that way. */
    private long[] spans = new long[32];

    private int size;

    public Canvas(int minX, int minY, int width, int height) {
        mask = new BitmapMask(minX, minY, width, height);
    }

    public static Canvas withBoundsOf(BitmapMask model) {
        return new Canvas(model.minX(), model.minY(), model.width(), model.height());
    }

    /** A canvas over as much of a half-open box as lies in the world. */
    public static Canvas clippedToWorld(long left, long top, long right, long bottom) {
        int minX = intoWorld(left);
        int minY = intoWorld(top);
        return new Canvas(minX, minY, intoWorld(right) - minX, intoWorld(bottom) - minY);
    }

    public static int intoWorld(long coordinate) {
        return Ints.clamp(coordinate, -World.LIMIT, World.LIMIT);
    }

    /** Covers a half-open box of pixels, as far as it is within the bounds. */
    public void cover(long left, long top, long right, long bottom) {
        int x0 = Ints.clamp(left - mask.minX(), 0, mask.width());
        int y0 = Ints.clamp(top - mask.minY(), 0, mask.height());
        int x1 = Ints.clamp(right - mask.minX(), 0, mask.width());
        int y1 = Ints.clamp(bottom - mask.minY(), 0, mask.height());
        if (x0 < x1 && y0 < y1) {
            for (int row = y0 >> Chunks.SHIFT; row <= (y1 - 1) >> Chunks.SHIFT; row++) {
                add(pack(row, x0 >> Chunks.SHIFT, (x1 + Chunks.LAST) >> Chunks.SHIFT));
            }
        }
    }

    /** Covers the solid pixels of another mask, at their own coordinates. */
    public void coverSolidOf(Chunks source) {
        source.forEachSolidBox(
                mask.minX(), mask.minY(), mask.minX() + mask.width() - 1, mask.minY() + mask.height() - 1, this::cover);
    }

    /** Throws if the covered chunks would take a mask past its chunk limit. Its chunks must align with the canvas's. */
    void requireRoomIn(Chunks target) {
        merge();
        int skippedColumns = (mask.minX() - target.minX) >> Chunks.SHIFT;
        int skippedRows = (mask.minY() - target.minY) >> Chunks.SHIFT;
        int newChunks = 0;
        for (int i = 0; i < size; i++) {
            for (int column = first(spans[i]); column < end(spans[i]); column++) {
                if (Chunks.isEmpty(target.chunk(skippedColumns + column, skippedRows + row(spans[i])))) {
                    newChunks++;
                }
            }
        }
        target.requireRoomFor(newChunks);
    }

    /** Paints the covered chunks in reading order, and gives the finished mask. */
    public BitmapMask paint(Painter painter) {
        merge();
        Chunks chunks = Backing.of(mask);
        long[] rows = new long[Chunks.SIZE];
        for (int i = 0; i < size; i++) {
            int top = chunks.minY + row(spans[i]) * Chunks.SIZE;
            for (int column = first(spans[i]); column < end(spans[i]); column++) {
                int left = chunks.minX + column * Chunks.SIZE;
                Arrays.fill(rows, 0);
                painter.paint(left, top, rows);
                chunks.orBlock(left, top, rows);
            }
        }
        chunks.settleAll();
        return mask;
    }

    private void add(long span) {
        if (size > 0 && spans[size - 1] == span) {
            return;
        }
        if (size == spans.length) {
            merge();
            if (size > spans.length / 2) {
                spans = Arrays.copyOf(spans, 2 * spans.length);
            }
        }
        spans[size++] = span;
    }

    /** Sorts the spans, joins those that meet, and checks the limit. */
    private void merge() {
        Arrays.sort(spans, 0, size);
        int kept = 0;
        long chunks = 0;
        for (int i = 0; i < size; ) {
            int row = row(spans[i]);
            int first = first(spans[i]);
            int end = first;
            while (i < size && row(spans[i]) == row && first(spans[i]) <= end) {
                end = Math.max(end, end(spans[i++]));
            }
            spans[kept++] = pack(row, first, end);
            chunks += end - first;
        }
        size = kept;
        Backing.of(mask).requireRoomFor(chunks);
    }

    private static long pack(long row, long first, long end) {
        return (row << (2 * FIELD_BITS)) | (first << FIELD_BITS) | end;
    }

    private static int row(long span) {
        return (int) (span >> (2 * FIELD_BITS));
    }

    private static int first(long span) {
        return (int) (span >> FIELD_BITS) & FIELD;
    }

    private static int end(long span) {
        return (int) span & FIELD;
    }

    /** Computes one chunk of a new mask. */
    public interface Painter {
        /** Fills {@code rows}, which come empty, for the block at pixel (left, top). The canvas does the clipping. */
        void paint(int left, int top, long[] rows);
    }
}
