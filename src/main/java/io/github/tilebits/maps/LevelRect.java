package io.github.tilebits.maps;

import io.github.tilebits.internal.util.Ints;
import io.github.tilebits.internal.util.World;
import io.github.tilebits.maps.internal.Messages;
import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.TileGrid;

/** An immutable rectangle of pixels or cells. It may lie beyond the world. */
final strictfp class LevelRect {
    static final LevelRect EMPTY = new LevelRect(0, 0, 0, 0);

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

    /** The whole pixels around some points, and a margin. */
    static LevelRect around(double[] points, double margin) {
        long left = (long) Math.floor(Polygons.min(points, 0) - margin);
        long top = (long) Math.floor(Polygons.min(points, 1) - margin);
        long right = (long) Math.ceil(Polygons.max(points, 0) + margin);
        long bottom = (long) Math.ceil(Polygons.max(points, 1) + margin);
        return points.length == 0 ? EMPTY : new LevelRect(left, top, right - left, bottom - top);
    }

    int width() {
        return (int) (right - left);
    }

    int height() {
        return (int) (bottom - top);
    }

    boolean isEmpty() {
        return right == left || bottom == top;
    }

    LevelRect moved(long dx, long dy) {
        return new LevelRect(left + dx, top + dy, right - left, bottom - top);
    }

    /** An empty rectangle adds nothing. */
    LevelRect union(LevelRect other) {
        if (isEmpty() || other.isEmpty()) {
            return isEmpty() ? other : this;
        }
        long x = Math.min(left, other.left);
        long y = Math.min(top, other.top);
        return new LevelRect(x, y, Math.max(right, other.right) - x, Math.max(bottom, other.bottom) - y);
    }

    boolean contains(double x, double y) {
        return x >= (double) left && x < (double) right && y >= (double) top && y < (double) bottom;
    }

    /** Without what sticks out of another box, on each side where that is less than an amount. */
    LevelRect cutAt(LevelRect edge, long lessThanX, long lessThanY) {
        long x = edge.left - left < lessThanX ? Math.max(left, edge.left) : left;
        long y = edge.top - top < lessThanY ? Math.max(top, edge.top) : top;
        long endX = right - edge.right < lessThanX ? Math.min(right, edge.right) : right;
        long endY = bottom - edge.bottom < lessThanY ? Math.min(bottom, edge.bottom) : bottom;
        return new LevelRect(x, y, Math.max(0, endX - x), Math.max(0, endY - y));
    }

    LevelRect within(LevelRect edge) {
        return cutAt(edge, Long.MAX_VALUE, Long.MAX_VALUE);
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
        requireInWorld("it");
        return new BitmapMask((int) left, (int) top, width(), height());
    }

    TileGrid toGrid(int cellWidth, int cellHeight) {
        return new TileGrid((int) left, (int) top, width(), height(), cellWidth, cellHeight);
    }

    void fill(TileGrid grid, int id) {
        if (!isEmpty()) {
            grid.fillRect((int) left, (int) top, width(), height(), id);
        }
    }

    LevelRect requireInWorld(String subject) {
        if (Math.min(left, top) < -World.LIMIT || Math.max(right, bottom) > World.LIMIT) {
            throw new IllegalArgumentException(subject + " reaches " + Messages.OUTSIDE_THE_WORLD + ": from (" + left
                    + ", " + top + ") to (" + right + ", " + bottom + ")");
        }
        return this;
    }
}
