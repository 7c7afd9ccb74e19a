package io.github.tilebits.support;

import io.github.tilebits.terrain.Terrain;

/**
 * A terrain as an engine would write it, with every default left in place. It mirrors another's cells.
 *
 * @param onRead runs before each cell is read
 */
public record PlainTerrain(Terrain source, Runnable onRead) implements Terrain {
    public PlainTerrain(Terrain source) {
        this(source, () -> {});
    }

    @Override
    public int minX() {
        return source.minX();
    }

    @Override
    public int minY() {
        return source.minY();
    }

    @Override
    public int width() {
        return source.width();
    }

    @Override
    public int height() {
        return source.height();
    }

    @Override
    public int cellWidth() {
        return source.cellWidth();
    }

    @Override
    public int cellHeight() {
        return source.cellHeight();
    }

    @Override
    public boolean isSolid(int cellX, int cellY) {
        onRead.run();
        return source.isSolid(cellX, cellY);
    }

    @Override
    public long revision() {
        return source.revision();
    }
}
