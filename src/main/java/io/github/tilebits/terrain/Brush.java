package io.github.tilebits.terrain;

import io.github.tilebits.internal.bits.Bits;
import io.github.tilebits.internal.bits.Chunks;
import io.github.tilebits.internal.util.Discs;
import io.github.tilebits.internal.util.Ints;
import io.github.tilebits.internal.util.World;

/** A reusable shape for {@link MaskEditor} to fill or erase. */
abstract class Brush {
    /** The bounding box, both corners included. It is cut off a little outside the world, so that no sum overflows. */
    int firstX;

    int firstY;
    int lastX;
    int lastY;

    /** The 64 pixels of a row from x on. The row must be in the box. Bits outside its columns may be set. */
    abstract long word(int x, int y);

    /** True if it is known to hold all of the 64×64 pixels from a corner on. */
    abstract boolean coversChunk(int left, int top);

    /** How many of the box's columns, on each side, it leaves untouched in the 64 rows from {@code top} on. */
    int inset(int top) {
        return 0;
    }

    final void setBox(long x0, long y0, long x1, long y1) {
        firstX = nearWorld(x0);
        firstY = nearWorld(y0);
        lastX = nearWorld(x1);
        lastY = nearWorld(y1);
    }

    private static int nearWorld(long coordinate) {
        return Ints.clamp(coordinate, -16 * World.LIMIT, 16 * World.LIMIT);
    }

    static final class Rectangle extends Brush {
        Brush at(int x, int y, int width, int height) {
            setBox(x, y, x + (width - 1L), y + (height - 1L));
            return this;
        }

        @Override
        long word(int x, int y) {
            return -1;
        }

        @Override
        boolean coversChunk(int left, int top) {
            return firstX <= left && left + 63 <= lastX && firstY <= top && top + 63 <= lastY;
        }
    }

    static final class Circle extends Brush {
        private long centerX;
        private long centerY;
        private int radius;

        Brush at(int x, int y, int newRadius) {
            centerX = x;
            centerY = y;
            radius = newRadius;
            setBox(centerX - radius, centerY - radius, centerX + radius, centerY + radius);
            return this;
        }

        @Override
        long word(int x, int y) {
            int reach = Discs.reach(radius, y - centerY);
            return Bits.span(nearWorld(centerX - reach - x), nearWorld(centerX + reach - x));
        }

        @Override
        boolean coversChunk(int left, int top) {
            int reach = Discs.reach(radius, Math.max(centerY - top, top + 63 - centerY));
            return centerX - reach <= left && left + 63 <= centerX + reach;
        }

        @Override
        int inset(int top) {
            return radius - Discs.reach(radius, Discs.gap(centerY, top, top + 63));
        }
    }

    /** One chunk of another mask. */
    static final class ShapeChunk extends Brush {
        private long[] rows = new long[0];

        /** The chunk in a slot of a shape at (x, y). */
        Brush at(Chunks shape, int slot, int x, int y) {
            int left = shape.left(slot);
            int top = shape.top(slot);
            rows = shape.rows(slot);
            setBox(x + left, y + top, x + Math.min(left + 63, shape.maxX()), y + Math.min(top + 63, shape.maxY()));
            return this;
        }

        @Override
        long word(int x, int y) {
            long row = rows[y - firstY];
            return x <= firstX ? row << (firstX - x) : row >>> (x - firstX);
        }

        @Override
        boolean coversChunk(int left, int top) {
            return left == firstX && top == firstY && Chunks.isFull(rows);
        }
    }
}
