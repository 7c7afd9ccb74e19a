package io.github.tilebits.masks;

import io.github.tilebits.internal.bits.Chunks;
import io.github.tilebits.internal.bits.Overlap;
import io.github.tilebits.internal.util.Scalars;
import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.internal.Backing;

/**
 * Where and from which side a shape overlaps a mask. Keep one and reuse it: it allocates nothing, and serves one
 * thread.
 */
public final strictfp class MaskContact {
    private long area;
    private int firstX;
    private int firstY;
    private double normalX;
    private double normalY;

    /** A result with no contact. */
    public MaskContact() {}

    /** Examines a shape at (x, y), and says whether it overlaps the mask. If not, every result is 0. */
    public boolean find(BitmapMask mask, BitmapMask shape, int x, int y) {
        area = mask.overlapArea(shape, x, y);
        firstX = 0;
        firstY = 0;
        normalX = 0;
        normalY = 0;
        if (area == 0) {
            return false;
        }
        findFirstPixel(Backing.of(mask), Backing.of(shape), x, y);
        double descentX = (double) (mask.overlapArea(shape, x - 1, y) - mask.overlapArea(shape, x + 1, y));
        double descentY = (double) (mask.overlapArea(shape, x, y - 1) - mask.overlapArea(shape, x, y + 1));
        double length = Scalars.length(descentX, descentY);
        if (length > 0) {
            normalX = descentX / length;
            normalY = descentY / length;
        }
        return true;
    }

    /** How many pixels overlap. */
    public long area() {
        return area;
    }

    /** The mask's x of the first pixel that overlaps: of those with the smallest y, the one with the smallest x. */
    public int firstX() {
        return firstX;
    }

    /** The mask's y of the first pixel that overlaps. */
    public int firstY() {
        return firstY;
    }

    /**
     * With {@link #normalY}, the unit vector along which moving the shape shrinks the overlap fastest. It is (0, 0) if
     * no direction is better than its opposite, as deep inside a solid area; {@link PushOut} still works there.
     */
    public double normalX() {
        return normalX;
    }

    /** See {@link #normalX}. */
    public double normalY() {
        return normalY;
    }

    private void findFirstPixel(Chunks mask, Chunks shape, int x, int y) {
        firstY = Integer.MAX_VALUE;
        for (int slot = Overlap.nextSlot(-1, mask, shape, x, y);
                slot >= 0;
                slot = Overlap.nextSlot(slot, mask, shape, x, y)) {
            long[] rows = shape.rows(slot);
            int left = x + shape.left(slot);
            int top = y + shape.top(slot);
            for (int line = 0; line < Chunks.SIZE && top + line <= firstY; line++) {
                long shared = rows[line] & mask.word(left, top + line);
                int pixelX = left + Long.numberOfTrailingZeros(shared);
                if (shared != 0 && (top + line < firstY || pixelX < firstX)) {
                    firstX = pixelX;
                    firstY = top + line;
                }
            }
        }
    }
}
