package io.github.tilebits.masks;

import io.github.tilebits.internal.bits.Chunks;
import io.github.tilebits.masks.internal.Canvas;
import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.internal.Backing;

/** Picks pixels out of a mask. Each method gives a new mask, in which the pixels keep their coordinates. */
public final class MaskParts {
    private MaskParts() {}

    /** The pixels of {@code mask} that {@code shape} covers with its pixel (0, 0) at (x, y), in the mask's bounds. */
    public static BitmapMask intersection(BitmapMask mask, BitmapMask shape, int x, int y) {
        Chunks base = Backing.of(mask);
        Chunks cutter = Backing.of(shape);
        int minX = Canvas.intoWorld((long) x + cutter.minX);
        int minY = Canvas.intoWorld((long) y + cutter.minY);
        int endX = Canvas.intoWorld((long) x + cutter.minX + cutter.width);
        int endY = Canvas.intoWorld((long) y + cutter.minY + cutter.height);
        Canvas canvas = Canvas.withBoundsOf(mask);
        base.forEachSolidBox(minX, minY, endX - 1, endY - 1, canvas::cover);
        long[] cutterRows = new long[Chunks.SIZE];
        return canvas.paint((left, top, rows) -> {
            base.readBlock(left, top, rows);
            cutter.readBlock(left - x, top - y, cutterRows);
            for (int row = 0; row < Chunks.SIZE; row++) {
                rows[row] &= cutterRows[row];
            }
        });
    }

    /**
     * Swaps solid and empty within the bounds.
     *
     * @throws IllegalArgumentException if that is more than a mask can hold, as for any unbounded mask: crop it first
     */
    public static BitmapMask inverse(BitmapMask mask) {
        Chunks source = Backing.of(mask);
        Canvas canvas = Canvas.withBoundsOf(mask);
        // The canvas stops this loop at its limit, and the source has no more than that many full chunks to skip.
        for (int y = 0; y < source.height; y += Chunks.SIZE) {
            for (int x = 0; x < source.width; x += Chunks.SIZE) {
                if (!Chunks.isFull(source.chunk(x >> Chunks.SHIFT, y >> Chunks.SHIFT))) {
                    int left = source.minX + x;
                    int top = source.minY + y;
                    canvas.cover(left, top, left + 1L, top + 1L);
                }
            }
        }
        return canvas.paint((left, top, rows) -> {
            source.readBlock(left, top, rows);
            for (int row = 0; row < Chunks.SIZE; row++) {
                rows[row] = ~rows[row];
            }
        });
    }

    /** The pixels within a rectangle, which becomes the bounds. Where it reaches past the mask, it is empty. */
    public static BitmapMask crop(BitmapMask mask, int x, int y, int width, int height) {
        Chunks source = Backing.of(mask);
        Canvas canvas = new Canvas(x, y, width, height);
        canvas.coverSolidOf(source);
        return canvas.paint((left, top, rows) -> source.readBlock(left, top, rows));
    }

    /** Crops to the smallest bounds that hold every solid pixel: 0×0 if there is none. */
    public static BitmapMask trim(BitmapMask mask) {
        SolidBounds solid = new SolidBounds();
        solid.find(mask);
        return crop(mask, solid.minX(), solid.minY(), solid.width(), solid.height());
    }
}
