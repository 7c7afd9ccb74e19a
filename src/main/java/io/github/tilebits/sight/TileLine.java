package io.github.tilebits.sight;

/** A line algorithm between two tiles of a grid. Both must be within the world. */
interface TileLine {
    boolean isClear(int x0, int y0, int x1, int y1);

    /** Visits the tiles from the first end on, and says whether the other end was visited without being blocked. */
    boolean walk(int x0, int y0, int x1, int y1, boolean stopAtWalls, LineVisitor visitor);
}
