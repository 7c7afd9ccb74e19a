package io.github.tilebits.masks;

import io.github.tilebits.internal.bits.Chunks;
import io.github.tilebits.internal.util.IntBox;
import io.github.tilebits.internal.util.World;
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
        IntBox own = cutter.bounds;
        IntBox area = World.clip((long) x + own.left, (long) y + own.top, (long) x + own.right, (long) y + own.bottom);
        return new Canvas(base.bounds).coverSolid(base, area, 0).paint((left, top, rows) -> {
            for (int line = 0; line < Chunks.SIZE; line++) {
                rows[line] = base.word(left, top + line) & cutter.word(left - x, top + line - y);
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
        Canvas canvas = new Canvas(source.bounds);
        // The canvas stops this loop at its limit, and the source has no more than that many full chunks to skip.
        for (int y = source.minY; y <= source.maxY(); y += Chunks.SIZE) {
            for (int x = source.minX; x <= source.maxX(); x += Chunks.SIZE) {
                if (!Chunks.isFull(source.chunk(source.columnAt(x), source.rowAt(y)))) {
                    canvas.cover(x, y, x + 1, y + 1);
                }
            }
        }
        return canvas.paint((left, top, rows) -> {
            for (int line = 0; line < Chunks.SIZE; line++) {
                rows[line] = ~source.word(left, top + line);
            }
        });
    }

    /** The pixels within a rectangle, which becomes the bounds. Where it reaches past the mask, it is empty. */
    public static BitmapMask crop(BitmapMask mask, int x, int y, int width, int height) {
        BitmapMask part = new BitmapMask(x, y, width, height);
        part.stamp(mask, 0, 0);
        return part;
    }

    /** Crops to the smallest bounds that hold every solid pixel: 0×0 if there is none. */
    public static BitmapMask trim(BitmapMask mask) {
        SolidBounds solid = new SolidBounds();
        solid.find(mask);
        return crop(mask, solid.minX(), solid.minY(), solid.width(), solid.height());
    }
}
