package io.github.tilebits.maps;

import io.github.tilebits.internal.util.Ints;
import io.github.tilebits.internal.util.World;
import io.github.tilebits.maps.internal.ReadLimits;
import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.Terrain;

/** An immutable rectangle of pixels or cells. It may lie beyond the world. */
public final strictfp class Box {
    public final long left;
    public final long top;
    private final long right;
    private final long bottom;

    public Box(long left, long top, long width, long height) {
        this.left = left;
        this.top = top;
        right = left + width;
        bottom = top + height;
    }

    /** A terrain's bounds in pixels. */
    public static Box of(Terrain terrain) {
        return new Box(terrain.minX(), terrain.minY(), terrain.width(), terrain.height())
                .inPixels(terrain.cellWidth(), terrain.cellHeight());
    }

    public int width() {
        return (int) (right - left);
    }

    public int height() {
        return (int) (bottom - top);
    }

    public Box moved(long dx, long dy) {
        return new Box(left + dx, top + dy, right - left, bottom - top);
    }

    public Box union(Box other) {
        long x = Math.min(left, other.left);
        long y = Math.min(top, other.top);
        return new Box(x, y, Math.max(right, other.right) - x, Math.max(bottom, other.bottom) - y);
    }

    public boolean contains(double x, double y) {
        return x >= (double) left && x < (double) right && y >= (double) top && y < (double) bottom;
    }

    public boolean contains(Box other) {
        return other.left >= left && other.right <= right && other.top >= top && other.bottom <= bottom;
    }

    /** Without the part of a cell by which it sticks out of another box, on any side. */
    Box withCellsCutAt(Box edge, int cellWidth, int cellHeight) {
        long x = left < edge.left && edge.left - left < cellWidth ? edge.left : left;
        long y = top < edge.top && edge.top - top < cellHeight ? edge.top : top;
        long endX = right > edge.right && right - edge.right < cellWidth ? edge.right : right;
        long endY = bottom > edge.bottom && bottom - edge.bottom < cellHeight ? edge.bottom : bottom;
        return new Box(x, y, Math.max(0, endX - x), Math.max(0, endY - y));
    }

    public Box inPixels(int cellWidth, int cellHeight) {
        return new Box(left * cellWidth, top * cellHeight, (right - left) * cellWidth, (bottom - top) * cellHeight);
    }

    /** The cells that it touches. */
    Box inCells(int cellWidth, int cellHeight) {
        long x = Ints.floorDiv(left, cellWidth);
        long y = Ints.floorDiv(top, cellHeight);
        return new Box(x, y, Ints.ceilDiv(right, cellWidth) - x, Ints.ceilDiv(bottom, cellHeight) - y);
    }

    /** An empty mask with these bounds. */
    public BitmapMask toMask() {
        requireInWorld();
        return new BitmapMask((int) left, (int) top, width(), height());
    }

    Box requireInWorld() {
        if (Math.min(left, top) < -World.LIMIT || Math.max(right, bottom) > World.LIMIT) {
            throw new IllegalArgumentException("the box from (" + left + ", " + top + ") to (" + right + ", " + bottom
                    + ") reaches " + ReadLimits.OUTSIDE_THE_WORLD);
        }
        return this;
    }
}
