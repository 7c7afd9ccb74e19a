package io.github.tilebits.sight;

/** Receives the tiles of a line in order, and can end the walk. */
public interface LineVisitor {
    /** Receives one tile. Returns true to go on to the next, or false to stop. */
    boolean visit(int tileX, int tileY);
}
