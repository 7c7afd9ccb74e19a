package io.github.tilebits.masks.internal;

import io.github.tilebits.internal.bits.Bits;
import io.github.tilebits.internal.bits.Chunks;
import io.github.tilebits.internal.util.Ints;
import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.internal.Backing;

/** Rasterises a shape into a temporary mask, and stamps that on a target or erases it, so that drawing is one edit. */
public final strictfp class ShapeRasterizer {
    private final ScanlineShape shape;
    private final Canvas canvas;
    private final int firstY;
    private final int endY;

    /** The spans of the 64 rows from {@link #bandTop} on, which all chunks in that row share. */
    private final int[][] band = new int[Chunks.SIZE][];

    /** For each of those rows, its first span that does not end before the chunk in hand. */
    private final int[] firstSpans = new int[Chunks.SIZE];

    private int bandTop = Integer.MIN_VALUE;

    private ShapeRasterizer(ScanlineShape shape, BitmapMask target) {
        this.shape = shape;
        int targetEndX = target.minX() + target.width();
        int targetEndY = target.minY() + target.height();
        int firstX = Ints.clamp(ScanlineShape.firstPixelFrom(shape.left), target.minX(), targetEndX);
        int endX = Ints.clamp(ScanlineShape.firstPixelFrom(shape.right), firstX, targetEndX);
        firstY = Ints.clamp(ScanlineShape.firstPixelFrom(shape.top), target.minY(), targetEndY);
        endY = firstX == endX ? firstY : Ints.clamp(ScanlineShape.firstPixelFrom(shape.bottom), firstY, targetEndY);
        // Aligned with the target's chunks, the temporary mask never needs more of them than the target does.
        int minX = firstX - (firstX - target.minX()) % Chunks.SIZE;
        int minY = firstY - (firstY - target.minY()) % Chunks.SIZE;
        canvas = new Canvas(minX, minY, endX - minX, endY - minY);
    }

    public static void fill(BitmapMask target, ScanlineShape shape) {
        ShapeRasterizer rasterizer = new ShapeRasterizer(shape, target);
        rasterizer.coverShape();
        rasterizer.canvas.requireRoomIn(Backing.of(target));
        target.stamp(rasterizer.canvas.paint(rasterizer::paint), 0, 0);
    }

    /** Only the target's own chunks are painted, so a shape of any size can be erased. */
    public static void erase(BitmapMask target, ScanlineShape shape) {
        ShapeRasterizer rasterizer = new ShapeRasterizer(shape, target);
        rasterizer.canvas.coverSolidOf(Backing.of(target));
        target.erase(rasterizer.canvas.paint(rasterizer::paint), 0, 0);
    }

    private void coverShape() {
        for (int y = firstY; y < endY; y++) {
            int[] spans = shape.spans(y);
            for (int i = 0; i < spans.length; i += 2) {
                canvas.cover(spans[i], y, spans[i + 1], y + 1L);
            }
        }
    }

    private void paint(int left, int top, long[] rows) {
        for (int row = Math.max(0, firstY - top); row < Math.min(Chunks.SIZE, endY - top); row++) {
            if (top != bandTop) {
                band[row] = shape.spans(top + row);
                firstSpans[row] = 0;
            }
            int[] spans = band[row];
            while (firstSpans[row] < spans.length && spans[firstSpans[row] + 1] <= left) {
                firstSpans[row] += 2;
            }
            for (int i = firstSpans[row]; i < spans.length && spans[i] < left + Chunks.SIZE; i += 2) {
                rows[row] |= Bits.span(spans[i] - left, spans[i + 1] - 1 - left);
            }
        }
        bandTop = top;
    }
}
