package io.github.tilebits.terrain;

/** Receives rectangles of cells. */
public interface AreaVisitor {
    /** Receives the rectangle whose smallest cell is ({@code cellX}, {@code cellY}); its size is in cells too. */
    void visit(int cellX, int cellY, int width, int height);
}
