package io.github.tilebits.terrain;

/** Receives cells, one at a time. */
public interface CellVisitor {
    /** Receives one cell: a tile of a grid, or a pixel of a mask. */
    void visit(int cellX, int cellY);
}
