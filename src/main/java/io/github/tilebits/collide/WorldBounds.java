package io.github.tilebits.collide;

import io.github.tilebits.internal.bits.Bits;
import io.github.tilebits.internal.util.Fixed16;
import io.github.tilebits.internal.util.Ints;
import io.github.tilebits.internal.util.World;
import io.github.tilebits.terrain.Terrain;

/** The rectangle of pixels outside which all is solid, with y down. Rectangles include both corners. */
final class WorldBounds {
    private final int left;
    private final int top;
    private final int right;
    private final int bottom;

    private WorldBounds(int left, int top, int right, int bottom) {
        this.left = left;
        this.top = top;
        this.right = right;
        this.bottom = bottom;
    }

    static WorldBounds aroundWorld() {
        return new WorldBounds(-World.LIMIT, -World.LIMIT, World.LIMIT - 1, World.LIMIT - 1);
    }

    /** One so far away that no body meets it. */
    static WorldBounds outOfReach() {
        return new WorldBounds(-4 * World.LIMIT, -4 * World.LIMIT, 4 * World.LIMIT, 4 * World.LIMIT);
    }

    static WorldBounds around(Terrain terrain, int down) {
        int left = border(terrain.minX(), terrain.cellWidth());
        int right = border((long) terrain.minX() + terrain.width(), terrain.cellWidth()) - 1;
        int first = border(terrain.minY(), terrain.cellHeight());
        int last = border((long) terrain.minY() + terrain.height(), terrain.cellHeight()) - 1;
        return down > 0 ? new WorldBounds(left, first, right, last) : new WorldBounds(left, ~last, right, ~first);
    }

    boolean isCrossedBy(int x0, int y0, int x1, int y1) {
        return ((x0 - left) | (y0 - top) | (right - x1) | (bottom - y1)) < 0;
    }

    /** Of the 64 pixels of a row from x on, those that are outside. */
    long outside(int x, int y) {
        return y < top || y > bottom ? -1 : ~Bits.span(left - x, right - x);
    }

    /** How far a side of a box can go before it meets the bounds, in fixed point; negative if it is outside. */
    long room(Side side, long edge) {
        int first = side.isSideways() ? left : top;
        int last = side.isSideways() ? right : bottom;
        return side.sign * (Fixed16.ofWhole(side.sign < 0 ? first : last + 1) - edge);
    }

    /** A caller's own terrain may reach past the world. */
    private static int border(long cell, int cellSize) {
        return Ints.clamp(cell * cellSize, -World.LIMIT, World.LIMIT);
    }
}
