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
    private final long[] disc;

    /** By row of the disc, the open cells that are still to be counted, and those to go on from. */
    private final long[] open;

    private final long[] seeds;

    OpenSide(Terrain terrain, int radius) {
        this.terrain = terrain;
        this.radius = radius;
        disc = new long[2 * radius + 1];
        open = new long[disc.length];
        seeds = new long[disc.length];
        for (int line = 0; line < disc.length; line++) {
            int reach = Discs.reach(radius, line - radius);
            disc[line] = Bits.span(radius - reach, radius + reach);
        }
    }

    void measure(RayHit hit) {
        for (int line = 0; line < disc.length; line++) {
            open[line] = disc[line] & ~terrain.rowBits(hit.cellX - radius, hit.cellY - radius + line);
        }
        sumX = 0;
        sumY = 0;
        for (long lines = seedInFrontOf(hit); lines != 0; ) {
            int line = Long.numberOfTrailingZeros(lines);
            lines &= lines - 1;
            long filled = Bits.runsHolding(seeds[line], open[line]);
            seeds[line] = 0;
            open[line] &= ~filled;
            sumX += Bits.sumOfPositions(filled) - radius * Long.bitCount(filled);
            sumY += (line - radius) * Long.bitCount(filled);
            lines |= seed(line - 1, filled) | seed(line + 1, filled);
        }
    }

    /** The point may lie on a corner, so up to two cells touch it from the front. */
    private long seedInFrontOf(RayHit hit) {
        long lines = 0;
        for (int dy = -1; dy <= 1; dy += 2) {
            for (int dx = -1; dx <= 1; dx += 2) {
                if (dx * hit.normalX + dy * hit.normalY > 0) {
                    int column = Spans.cellAt(hit.x + dx * NUDGE, terrain.cellWidth()) - hit.cellX + radius;
                    int line = Spans.cellAt(hit.y + dy * NUDGE, terrain.cellHeight()) - hit.cellY + radius;
                    lines |= seed(line, Bits.span(column, column));
                }
            }
        }
        return lines;
    }

    /** Returns the line as a bit if it got a seed. */
    private long seed(int line, long cells) {
        if (line < 0 || line >= open.length || (open[line] & cells) == 0) {
            return 0;
        }
        seeds[line] |= cells;
        return 1L << line;
    }
}
