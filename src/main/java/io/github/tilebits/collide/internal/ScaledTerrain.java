package io.github.tilebits.collide.internal;

import io.github.tilebits.internal.bits.Bits;
import io.github.tilebits.internal.util.Ints;
import io.github.tilebits.terrain.Terrain;

/** A terrain read in finer cells, a whole number of which make one of its own. */
public final class ScaledTerrain {
    public final Terrain source;
    public final int scaleX;
    public final int scaleY;

    public ScaledTerrain(Terrain source, int scaleX, int scaleY) {
        this.source = source;
        this.scaleX = scaleX;
        this.scaleY = scaleY;
    }

    /** It never asks the source about a cell outside its bounds. */
    public boolean isSolid(int x, int y) {
        int cellX = Ints.floorDiv(x, scaleX);
        int cellY = Ints.floorDiv(y, scaleY);
        boolean inColumns = cellX >= source.minX() && cellX < source.minX() + source.width();
        boolean inRows = cellY >= source.minY() && cellY < source.minY() + source.height();
        return inColumns && inRows && source.isSolid(cellX, cellY);
    }

    public long rowBits(int x, int y) {
        int cellY = scaleY == 1 ? y : Ints.floorDiv(y, scaleY);
        if (scaleX == 1) {
            return source.rowBits(x, cellY);
        }
        int cellX = Ints.floorDiv(x, scaleX);
        return Bits.stretch(source.rowBits(cellX, cellY), scaleX, x - cellX * scaleX);
    }
}
