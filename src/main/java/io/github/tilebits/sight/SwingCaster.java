package io.github.tilebits.sight;

import io.github.tilebits.internal.util.Fixed8;
import io.github.tilebits.internal.util.Require;
import io.github.tilebits.sight.internal.CornerSearch;
import io.github.tilebits.terrain.Terrain;

/**
 * Finds the first corner that a line meets as it swings about one end, which is where a {@link Rope} wraps. Points are
 * rounded to 1/256 pixel, and the rest is exact. It allocates nothing, and serves one thread.
 */
public final strictfp class SwingCaster {
    private final CornerSearch search;
    private boolean hasMet;

    /** Swings lines through a terrain, which it does not copy. */
    public SwingCaster(Terrain terrain) {
        search = new CornerSearch(terrain);
    }

    /**
     * Swings a line whose free end goes straight from one point to another. The line must be clear at first, and the
     * end's own way too. A corner that the line only grazes at the last does not count, and of several that it meets at
     * once, the furthest from the pivot does. Call it again with that corner as the pivot, and the same end points, to
     * find the next.
     *
     * @return whether it meets a corner
     * @throws IllegalArgumentException if a coordinate is NaN or beyond ±4,194,304
     */
    public boolean cast(double pivotX, double pivotY, double fromX, double fromY, double toX, double toY) {
        Require.inWorld("pivotX", pivotX);
        Require.inWorld("pivotY", pivotY);
        Require.inWorld("fromX", fromX);
        Require.inWorld("fromY", fromY);
        Require.inWorld("toX", toX);
        Require.inWorld("toY", toY);
        search.setWay(Fixed8.of(fromX), Fixed8.of(fromY), Fixed8.of(toX), Fixed8.of(toY));
        int x = Fixed8.of(pivotX);
        int y = Fixed8.of(pivotY);
        hasMet = search.findAbout(x, y, (long) Fixed8.of(fromX) - x, (long) Fixed8.of(fromY) - y);
        return hasMet;
    }

    /** The x of the corner that the last cast met, or NaN if it met none. */
    public double cornerX() {
        return hasMet ? Fixed8.toPixels(search.cornerX()) : Double.NaN;
    }

    /** The y that goes with {@link #cornerX}. */
    public double cornerY() {
        return hasMet ? Fixed8.toPixels(search.cornerY()) : Double.NaN;
    }
}
