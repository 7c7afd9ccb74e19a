package io.github.tilebits.bench.sight;

/** Anyone's answer to whether one tile sees another. */
interface TileSight {
    boolean canSee(int x0, int y0, int x1, int y1);
}
