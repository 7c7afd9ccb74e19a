package io.github.tilebits.sight;

import io.github.tilebits.internal.bits.Bits;
import io.github.tilebits.internal.util.Discs;
import io.github.tilebits.internal.util.Spans;
import io.github.tilebits.terrain.Terrain;

/**
 * The centroid of the open cells in a disc around a hit, which shows the way out of the surface. Only cells joined to
 * the side that was hit count, so that the two sides of a thin wall do not cancel.
 */
final strictfp class OpenSide {
    /** A row of the disc fits in a word. */
    static final int MAX_RADIUS = 31;

    /** Less than the 1/256 pixel to which rays are rounded. */
    private static final double NUDGE = 1.0 / 1024;

    /** The sums of the cells' offsets from the one that was hit. */
    int sumX;

    int sumY;

    private final Terrain terrain;
    private final int radius;

    /** By row of the disc, the open cells that are still to be counted. */
    private final long[] open;

    OpenSide(Terrain terrain, int radius) {
        this.terrain = terrain;
        this.radius = radius;
        open = new long[2 * radius + 1];
    }

    void measure(RayHit hit) {
        for (int line = 0; line < open.length; line++) {
            int reach = Discs.reach(radius, line - radius);
            long walls = terrain.rowBits(hit.cellX - radius, hit.cellY - radius + line);
            open[line] = Bits.span(radius - reach, radius + reach) & ~walls;
        }
        sumX = 0;
        sumY = 0;
        // The point may lie on a corner, so up to two cells touch it from the front.
        for (int dy = -1; dy <= 1; dy += 2) {
            for (int dx = -1; dx <= 1; dx += 2) {
                int column = Spans.cellAt(hit.x + dx * NUDGE, terrain.cellWidth()) - hit.cellX + radius;
                int line = Spans.cellAt(hit.y + dy * NUDGE, terrain.cellHeight()) - hit.cellY + radius;
                flood(line, dx * hit.normalX + dy * hit.normalY > 0 ? Bits.span(column, column) : 0);
            }
        }
    }

    /** Counts the runs of a row that hold some cells, and all that they are joined to. */
    private void flood(int line, long seeds) {
        if (line >= 0 && line < open.length && (seeds & open[line]) != 0) {
            long filled = Bits.runsHolding(seeds, open[line]);
            open[line] &= ~filled;
            sumX += Bits.sumOfPositions(filled) - radius * Long.bitCount(filled);
            sumY += (line - radius) * Long.bitCount(filled);
            flood(line - 1, filled);
            flood(line + 1, filled);
        }
    }
}
