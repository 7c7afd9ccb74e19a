package io.github.tilebits.masks.internal;

import io.github.tilebits.internal.bits.Bits;
import io.github.tilebits.internal.bits.Chunks;
import io.github.tilebits.internal.util.Discs;
import java.util.Arrays;

/**
 * Binary dilation and erosion with a disc as the structuring element. Erosion is dilation of the empty pixels. The
 * pixels being dilated are called seeds.
 *
 * <p>The disc is decomposed into rows: each row of seeds is widened by the disc's half width at each distance, and
 * merged into the row that far away.
 */
public final strictfp class DiscMorphology implements Canvas.Painter {
    private final Chunks source;
    private final int radius;

    /** Turns a word of the source into its seeds, by exclusive or. */
    private final long toSeeds;

    /** The half width of the disc, by distance from its middle row. */
    private final int[] halfWidths;

    public DiscMorphology(Chunks source, int radius, boolean erodes) {
        this.source = source;
        this.radius = radius;
        toSeeds = erodes ? -1 : 0;
        halfWidths = new int[radius + 1];
        for (int dy = 0; dy <= radius; dy++) {
            halfWidths[dy] = Discs.reach(radius, dy);
        }
    }

    @Override
    public void paint(int left, int top, long[] rows) {
        for (int line = 0; line < Chunks.SIZE; line++) {
            rows[line] = seeds(left, top + line);
        }
        // The rows nearest the middle come first, since they are the likeliest to fill the chunk and end the search.
        for (int y = Chunks.SIZE / 2; y < Chunks.SIZE + radius && !Arrays.equals(rows, Chunks.uniform(true)); y++) {
            spreadRow(left, top, y, rows);
            spreadRow(left, top, Chunks.LAST - y, rows);
        }
        for (int line = 0; line < Chunks.SIZE; line++) {
            rows[line] ^= toSeeds;
        }
    }

    /** Spreads the seeds of the row that lies {@code y} rows from the chunk's top. */
    private void spreadRow(int left, int top, int y, long[] rows) {
        long seeds = seeds(left, top + y);
        int gapLeft = gap(left, top + y, -1);
        int gapRight = gap(left, top + y, 1);
        if (seeds == 0 && Math.min(gapLeft, gapRight) > radius) {
            return;
        }
        for (int line = Math.max(0, y - radius); line <= Math.min(Chunks.LAST, y + radius); line++) {
            if (rows[line] != -1L) {
                int reach = halfWidths[Math.abs(line - y)];
                rows[line] |= widen(seeds, reach)
                        | Bits.span(0, reach - gapLeft)
                        | Bits.span(Chunks.LAST - reach + gapRight, Chunks.LAST);
            }
        }
    }

    /** How far a row's nearest seed on one side is from the chunk, or any distance beyond the radius. */
    private int gap(int left, int y, int side) {
        for (int skipped = 0; skipped < radius; skipped += Chunks.SIZE) {
            long word = seeds(left + side * (skipped + Chunks.SIZE), y);
            if (word != 0) {
                return skipped + 1 + (side < 0 ? Long.numberOfLeadingZeros(word) : Long.numberOfTrailingZeros(word));
            }
        }
        return radius + 1;
    }

    private long seeds(int x, int y) {
        return source.word(x, y) ^ toSeeds;
    }

    /** Sets every bit within {@code reach} of a set one, doubling the distance done at each step. */
    private static long widen(long word, int reach) {
        long wide = word;
        for (int done = 0; done < reach && wide != 0 && wide != -1L; ) {
            int step = Math.min(done + 1, reach - done);
            wide |= (wide << step) | (wide >>> step);
            done += step;
        }
        return wide;
    }
}
