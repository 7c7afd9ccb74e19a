package io.github.tilebits.masks.internal;

import io.github.tilebits.internal.bits.Bits;
import io.github.tilebits.internal.bits.Chunks;
import io.github.tilebits.internal.util.IntBox;
import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.internal.Backing;
import java.util.Arrays;

/** Rasterises a shape into a temporary mask, and stamps that on a target or erases it, so that drawing is one edit. */
public final class ShapeRasterizer implements Canvas.Painter {
    private final ScanlineShape shape;

    /** The spans of the 64 rows from {@link #bandTop} on, which all chunks in that row share. */
    private final int[][] band = new int[Chunks.SIZE][];

    private int bandTop = Integer.MIN_VALUE;

    private ShapeRasterizer(ScanlineShape shape) {
        this.shape = shape;
    }

    public static void draw(BitmapMask mask, ScanlineShape shape, boolean solid) {
        Chunks target = Backing.of(mask);
        IntBox area =
                new IntBox().setWithin(target.bounds, shape.box.left, shape.box.top, shape.box.right, shape.box.bottom);
        if (area.isEmpty()) {
            return;
        }
        // Aligned with the target's chunks, the temporary mask never needs more of them than the target does.
        int minX = target.minX + Chunks.SIZE * target.columnAt(area.left);
        int minY = target.minY + Chunks.SIZE * target.rowAt(area.top);
        Canvas canvas = new Canvas(new IntBox().set(minX, minY, area.right, area.bottom));
        if (!solid) {
            // Only the target's own chunks are painted, so a shape of any size can be erased.
            mask.erase(canvas.coverSolid(target, area, 0).paint(new ShapeRasterizer(shape)), 0, 0);
            return;
        }
        for (int y = area.top; y < area.bottom; y++) {
            int[] spans = shape.spans(y);
            for (int i = 0; i < spans.length; i += 2) {
                canvas.cover(spans[i], y, spans[i + 1], y + 1);
            }
        }
        canvas.requireRoomIn(target);
        mask.stamp(canvas.paint(new ShapeRasterizer(shape)), 0, 0);
    }

    @Override
    public void paint(int left, int top, long[] rows) {
        for (int line = 0; line < Chunks.SIZE; line++) {
            if (top != bandTop) {
                band[line] = shape.spans(top + line);
            }
            int[] spans = band[line];
            int found = Arrays.binarySearch(spans, left);
            rows[line] = 0;
            for (int i = (found < 0 ? ~found : found) & ~1; i < spans.length && spans[i] < left + Chunks.SIZE; i += 2) {
                rows[line] |= Bits.span(spans[i] - left, spans[i + 1] - 1 - left);
            }
        }
        bandTop = top;
    }
}
