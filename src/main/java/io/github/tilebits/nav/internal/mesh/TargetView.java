package io.github.tilebits.nav.internal.mesh;

import io.github.tilebits.internal.util.Fixed8;
import io.github.tilebits.internal.util.Spans;
import io.github.tilebits.terrain.Terrain;

/**
 * A terrain as it matters to one who looks at a target. If the target is inside a wall, the cells that it touches count
 * as open, as the end tiles do in tile sight, so that a tower does not hide itself. A target on a wall's outline opens
 * nothing, or it could be seen through that wall.
 */
final strictfp class TargetView implements Terrain {
    private final Terrain terrain;
    private long targets;
    private boolean isInWall;
    private int firstX;
    private int firstY;
    private int lastX;
    private int lastY;

    TargetView(Terrain terrain) {
        this.terrain = terrain;
    }

    /** Takes pixels, and rounds them as rays do. */
    void setTarget(double x, double y) {
        targets++;
        firstX = Spans.cellAt(Fixed8.toPixels(Fixed8.of(x) - 1), cellWidth());
        firstY = Spans.cellAt(Fixed8.toPixels(Fixed8.of(y) - 1), cellHeight());
        lastX = Spans.cellAt(Fixed8.toPixels(Fixed8.of(x)), cellWidth());
        lastY = Spans.cellAt(Fixed8.toPixels(Fixed8.of(y)), cellHeight());
        isInWall = isWall(firstX, firstY) && isWall(lastX, firstY) && isWall(firstX, lastY) && isWall(lastX, lastY);
    }

    private boolean isWall(int cellX, int cellY) {
        return terrain.isSolidAt((double) cellX * cellWidth(), (double) cellY * cellHeight());
    }

    @Override
    public boolean isSolid(int cellX, int cellY) {
        return (rowBits(cellX, cellY) & 1) != 0;
    }

    @Override
    public long rowBits(int cellX, int cellY) {
        long opened = isInWall && cellY >= firstY && cellY <= lastY
                ? bit((long) firstX - cellX) | bit((long) lastX - cellX)
                : 0;
        return terrain.rowBits(cellX, cellY) & ~opened;
    }

    private static long bit(long index) {
        return index >= 0 && index < Long.SIZE ? 1L << (int) index : 0;
    }

    @Override
    public long revision() {
        return terrain.revision() + targets;
    }

    @Override
    public int width() {
        return terrain.width();
    }

    @Override
    public int height() {
        return terrain.height();
    }

    @Override
    public int minX() {
        return terrain.minX();
    }

    @Override
    public int minY() {
        return terrain.minY();
    }

    @Override
    public int cellWidth() {
        return terrain.cellWidth();
    }

    @Override
    public int cellHeight() {
        return terrain.cellHeight();
    }
}
