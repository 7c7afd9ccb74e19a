package io.github.tilebits.masks;

import io.github.tilebits.internal.bits.Bits;
import io.github.tilebits.internal.bits.ChangeLog;
import io.github.tilebits.internal.bits.Chunks;
import io.github.tilebits.internal.bits.MaskEditor;
import io.github.tilebits.internal.util.Require;
import io.github.tilebits.internal.util.World;
import io.github.tilebits.masks.internal.Resampler;
import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.internal.Backing;

/**
 * Moves, flips, turns and scales masks. Each method gives a new mask. Positive angles turn +x towards +y, which is
 * clockwise on a screen whose y runs down.
 */
public final strictfp class MaskTransforms {
    private MaskTransforms() {}

    /** The same picture in bounds that start at (minX, minY), which must leave them within the world. */
    public static BitmapMask moveTo(BitmapMask mask, int minX, int minY) {
        return flip(mask, minX, minY, false, false, false);
    }

    /** Swaps the first column with the last, and so on, within the same bounds. */
    public static BitmapMask flipX(BitmapMask mask) {
        return flip(mask, mask.minX(), mask.minY(), false, true, false);
    }

    /** Swaps the first row with the last, and so on, within the same bounds. */
    public static BitmapMask flipY(BitmapMask mask) {
        return flip(mask, mask.minX(), mask.minY(), false, false, true);
    }

    /** Swaps columns with rows, as Tiled's diagonal flip does. The bounds keep their smallest corner. */
    public static BitmapMask flipDiagonally(BitmapMask mask) {
        return flip(mask, mask.minX(), mask.minY(), true, false, false);
    }

    /** Turns by any number of quarter turns, negative ones too. The bounds keep their smallest corner. */
    public static BitmapMask turn(BitmapMask mask, int quarterTurns) {
        int turns = quarterTurns & 3;
        return flip(mask, mask.minX(), mask.minY(), turns % 2 == 1, turns == 1 || turns == 2, turns >= 2);
    }

    /** Rotates about a point, in pixels, that stays where it is. See {@link #scaleAndRotate}. */
    public static BitmapMask rotate(BitmapMask mask, double pivotX, double pivotY, double degrees) {
        return scaleAndRotate(mask, pivotX, pivotY, 1, 1, degrees);
    }

    /** Scales about the point (0, 0). See {@link #scaleAndRotate}. */
    public static BitmapMask scale(BitmapMask mask, double scaleX, double scaleY) {
        return scaleAndRotate(mask, 0, 0, scaleX, scaleY, 0);
    }

    /**
     * Scales and then rotates about a point, in pixels, that stays where it is: what an engine does to draw a sprite.
     * So the result is placed at the same (x, y) as the original. Its bounds hold the transformed bounds, as far as
     * those lie in the world. A pixel is solid if its centre comes from a solid pixel.
     *
     * <p>A negative scale mirrors, and a scale of 0 leaves nothing.
     */
    public static BitmapMask scaleAndRotate(
            BitmapMask mask, double pivotX, double pivotY, double scaleX, double scaleY, double degrees) {
        Require.inWorld("pivotX", pivotX);
        Require.inWorld("pivotY", pivotY);
        Require.within("scaleX", scaleX, -World.LIMIT, World.LIMIT);
        Require.within("scaleY", scaleY, -World.LIMIT, World.LIMIT);
        Require.finite("degrees", degrees);
        return new Resampler(Backing.of(mask), pivotX, pivotY, scaleX, scaleY, degrees).apply();
    }

    /**
     * One of the eight symmetries of a square, into bounds from (minX, minY): the axes are swapped before mirroring.
     */
    private static BitmapMask flip(
            BitmapMask mask, int minX, int minY, boolean swap, boolean mirrorX, boolean mirrorY) {
        Chunks source = Backing.of(mask);
        int width = swap ? source.height : source.width;
        int height = swap ? source.width : source.height;
        BitmapMask flipped = new BitmapMask(minX, minY, width, height);
        MaskEditor editor = new MaskEditor(Backing.of(flipped), new ChangeLog());
        Chunks block = new Chunks(0, 0, Chunks.SIZE, Chunks.SIZE);
        long[] mirrored = new long[Chunks.SIZE];
        for (int slot = source.nextSlot(-1); slot >= 0; slot = source.nextSlot(slot)) {
            long[] rows = swap ? Bits.transposed(source.rows(slot)) : source.rows(slot);
            for (int line = 0; line < Chunks.SIZE; line++) {
                mirrored[mirrorY ? Chunks.LAST - line : line] = mirrorX ? Long.reverse(rows[line]) : rows[line];
            }
            block.write(0, 0, mirrored);
            int x = Chunks.SIZE * (swap ? source.row(slot) : source.column(slot));
            int y = Chunks.SIZE * (swap ? source.column(slot) : source.row(slot));
            int left = minX + (mirrorX ? width - Chunks.SIZE - x : x);
            editor.shape(block, left, minY + (mirrorY ? height - Chunks.SIZE - y : y), true);
        }
        return flipped;
    }
}
