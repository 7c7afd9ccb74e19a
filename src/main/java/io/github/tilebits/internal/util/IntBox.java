package io.github.tilebits.internal.util;

/** A rectangle of cells that can be reused. Its right and bottom are just past it. */
public class IntBox {
    public int left;
    public int top;
    public int right;
    public int bottom;

    public IntBox() {
        clear();
    }

    /** Leaves it so that the first box to be included replaces it. */
    public final void clear() {
        set(Integer.MAX_VALUE, Integer.MAX_VALUE, Integer.MIN_VALUE, Integer.MIN_VALUE);
    }

    public final boolean isEmpty() {
        return left >= right || top >= bottom;
    }

    public final int width() {
        return right - left;
    }

    public final int height() {
        return bottom - top;
    }

    public final IntBox set(int x0, int y0, int x1, int y1) {
        left = x0;
        top = y0;
        right = x1;
        bottom = y1;
        return this;
    }

    /** Becomes as much of a box as lies within some bounds. */
    public final IntBox setWithin(IntBox bounds, long x0, long y0, long x1, long y1) {
        return set(
                Ints.clamp(x0, bounds.left, bounds.right),
                Ints.clamp(y0, bounds.top, bounds.bottom),
                Ints.clamp(x1, bounds.left, bounds.right),
                Ints.clamp(y1, bounds.top, bounds.bottom));
    }

    public final void include(int x0, int y0, int x1, int y1) {
        set(Math.min(left, x0), Math.min(top, y0), Math.max(right, x1), Math.max(bottom, y1));
    }

    /** Includes some columns and lines, given as bits, of the 64×64 cells from (x, y) on. Neither may be 0. */
    public final void includeBits(int x, int y, long columns, long lines) {
        include(
                x + Long.numberOfTrailingZeros(columns),
                y + Long.numberOfTrailingZeros(lines),
                x + Long.SIZE - Long.numberOfLeadingZeros(columns),
                y + Long.SIZE - Long.numberOfLeadingZeros(lines));
    }
}
