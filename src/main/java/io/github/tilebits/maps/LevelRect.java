package io.github.tilebits.maps;

import io.github.tilebits.internal.util.Ints;
import io.github.tilebits.internal.util.World;
import io.github.tilebits.maps.internal.ReadLimits;
import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.Terrain;

/** An immutable rectangle of pixels or cells. It may lie beyond the world. */
final strictfp class LevelRect {
    final long left;
    final long top;
    private final long right;
    private final long bottom;

    LevelRect(long left, long top, long width, long height) {
        this.left = left;
        this.top = top;
        right = left + width;
        bottom = top + height;
    }

    /** A terrain's bounds in pixels. */
    static LevelRect of(Terrain terrain) {
        return new LevelRect(terrain.minX(), terrain.minY(), terrain.width(), terrain.height())
                .inPixels(terrain.cellWidth(), terrain.cellHeight());
    }

    int width() {
        return (int) (right - left);
    }

    int height() {
        return (int) (bottom - top);
    }

    LevelRect moved(long dx, long dy) {
        return new LevelRect(left + dx, top + dy, right - left, bottom - top);
    }

    LevelRect union(LevelRect other) {
        long x = Math.min(left, other.left);
        long y = Math.min(top, other.top);
        return new LevelRect(x, y, Math.max(right, other.right) - x, Math.max(bottom, other.bottom) - y);
    }

    boolean contains(double x, double y) {
        return x >= (double) left && x < (double) right && y >= (double) top && y < (double) bottom;
    }

    boolean contains(LevelRect other) {
        return other.left >= left && other.right <= right && other.top >= top && other.bottom <= bottom;
    }

    /** Without the part of a cell by which it sticks out of another box, on any side. */
    LevelRect withCellsCutAt(LevelRect edge, int cellWidth, int cellHeight) {
        long x = left < edge.left && edge.left - left < cellWidth ? edge.left : left;
        long y = top < edge.top && edge.top - top < cellHeight ? edge.top : top;
        long endX = right > edge.right && right - edge.right < cellWidth ? edge.right : right;
        long endY = bottom > edge.bottom && bottom - edge.bottom < cellHeight ? edge.bottom : bottom;
        return new LevelRect(x, y, Math.max(0, endX - x), Math.max(0, endY - y));
    }

    LevelRect inPixels(int cellWidth, int cellHeight) {
        return new LevelRect(
                left * cellWidth, top * cellHeight, (right - left) * cellWidth, (bottom - top) * cellHeight);
    }

    /** The cells that it touches. */
    LevelRect inCells(int cellWidth, int cellHeight) {
        long x = Ints.floorDiv(left, cellWidth);
        long y = Ints.floorDiv(top, cellHeight);
        return new LevelRect(x, y, Ints.ceilDiv(right, cellWidth) - x, Ints.ceilDiv(bottom, cellHeight) - y);
    }

    /** An empty mask with these bounds. */
    BitmapMask toMask() {
        requireInWorld();
        return new BitmapMask((int) left, (int) top, width(), height());
    }

    boolean isInWorld() {
        return Math.min(left, top) >= -World.LIMIT && Math.max(right, bottom) <= World.LIMIT;
    }

    LevelRect requireInWorld() {
        if (!isInWorld()) {
            throw new IllegalArgumentException("the box from (" + left + ", " + top + ") to (" + right + ", " + bottom
                    + ") reaches " + ReadLimits.OUTSIDE_THE_WORLD);
        }
        return this;
    }
}
