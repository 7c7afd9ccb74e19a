package io.github.tilebits.nav.internal;

import io.github.tilebits.internal.util.Fixed8;

/** A bounding box in {@link Fixed8} units. Its outline belongs to it. */
public final class BoundingBox {
    public int left;
    public int top;
    public int right;
    public int bottom;

    public BoundingBox() {
        clear();
    }

    public void clear() {
        set(Integer.MAX_VALUE, Integer.MAX_VALUE, Integer.MIN_VALUE, Integer.MIN_VALUE);
    }

    public boolean isEmpty() {
        return left > right;
    }

    public void set(int newLeft, int newTop, int newRight, int newBottom) {
        left = newLeft;
        top = newTop;
        right = newRight;
        bottom = newBottom;
    }

    public void include(int x, int y) {
        set(Math.min(left, x), Math.min(top, y), Math.max(right, x), Math.max(bottom, y));
    }
}
