package io.github.tilebits.sight.internal;

import io.github.tilebits.internal.bits.TileBits;
import io.github.tilebits.internal.util.Require;
import io.github.tilebits.terrain.GridLayout;

/**
 * A hexagonal grid in doubled coordinates, in which a step is the same pair of numbers from every tile. A tile's row is
 * its number on the stagger axis, and its place along that row counts half tiles. Its neighbours are 2 places away in
 * the same row, and 1 place away in the rows beside it.
 */
public final class HexLattice {
    public final TileBits tiles;

    private final boolean transposed;

    /** 1 if the even rows are the shifted ones, else 0. */
    private final int shiftOfRowZero;

    public HexLattice(TileBits tiles, GridLayout layout) {
        if (!layout.isHexagonal()) {
            throw Require.failure("layout", "hexagonal", layout);
        }
        this.tiles = tiles;
        transposed = layout.staggerAxis() == GridLayout.StaggerAxis.X;
        shiftOfRowZero = layout.staggerIndex() == GridLayout.StaggerIndex.EVEN ? 1 : 0;
    }

    public int row(int tileX, int tileY) {
        return transposed ? tileX : tileY;
    }

    public int place(int tileX, int tileY) {
        return 2 * (transposed ? tileY : tileX) + ((row(tileX, tileY) ^ shiftOfRowZero) & 1);
    }

    public int tileX(int place, int row) {
        return transposed ? row : place >> 1;
    }

    public int tileY(int place, int row) {
        return transposed ? place >> 1 : row;
    }

    public boolean isSolid(int place, int row) {
        return tiles.isSolid(tileX(place, row), tileY(place, row));
    }
}
