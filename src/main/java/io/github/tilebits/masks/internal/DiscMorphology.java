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

    /** For each row of a band of 64: the seeds in the chunk's columns, and the distances to the nearest beside them. */
    private final long[] seeds = new long[Chunks.SIZE];

    private final int[] gapsLeft = new int[Chunks.SIZE];
    private final int[] gapsRight = new int[Chunks.SIZE];
    private final long[] beside = new long[Chunks.SIZE];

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
        // Near bands come first, since they are the likeliest to fill the chunk and end the search.
        spreadBand(left, top, 0, rows);
        for (int offset = Chunks.SIZE;
                offset - Chunks.LAST <= radius && !Chunks.allEqual(rows, -1);
                offset += Chunks.SIZE) {
            spreadBand(left, top, -offset, rows);
            spreadBand(left, top, offset, rows);
        }
        for (int row = 0; row < Chunks.SIZE; row++) {
            rows[row] ^= toSeeds;
        }
    }

    /** Spreads the seeds of the 64 rows that start {@code offset} rows from the chunk's top. */
    private void spreadBand(int left, int top, int offset, long[] rows) {
        readSeeds(left, top + offset, seeds);
        if (offset == 0 && Chunks.allEqual(seeds, -1)) {
            Arrays.fill(rows, -1L);
            return;
        }
        measureGaps(left, top + offset, -1, gapsLeft);
        measureGaps(left, top + offset, 1, gapsRight);
        for (int row = 0; row < Chunks.SIZE; row++) {
            if (seeds[row] != 0 || Math.min(gapsLeft[row], gapsRight[row]) <= radius) {
                spreadRow(row, offset + row, rows);
            }
        }
    }

    private void spreadRow(int bandRow, int y, long[] rows) {
        int last = Math.min(Chunks.LAST, y + radius);
        for (int row = Math.max(0, y - radius); row <= last; row++) {
            if (rows[row] != -1L) {
                int reach = halfWidths[Math.abs(row - y)];
                rows[row] |= widen(seeds[bandRow], reach)
                        | Bits.span(0, reach - gapsLeft[bandRow])
                        | Bits.span(Chunks.LAST - reach + gapsRight[bandRow], Chunks.LAST);
            }
        }
    }

    /** Finds how far each row's nearest seed on one side is from the chunk, or any distance beyond the radius. */
    private void measureGaps(int left, int top, int side, int[] gaps) {
        Arrays.fill(gaps, radius + 1);
        for (int skipped = 0; skipped < radius; skipped += Chunks.SIZE) {
            int x = left + side * (skipped + Chunks.SIZE);
            if (!mayHoldSeeds(x, top)) {
                continue;
            }
            readSeeds(x, top, beside);
            for (int row = 0; row < Chunks.SIZE; row++) {
                long word = beside[row];
                if (word != 0) {
                    int clear = side < 0 ? Long.numberOfLeadingZeros(word) : Long.numberOfTrailingZeros(word);
                    gaps[row] = Math.min(gaps[row], skipped + clear + 1);
                }
            }
        }
    }

    private boolean mayHoldSeeds(int x, int y) {
        return chunkHasSeeds(x, y)
                || chunkHasSeeds(x + Chunks.LAST, y)
                || chunkHasSeeds(x, y + Chunks.LAST)
                || chunkHasSeeds(x + Chunks.LAST, y + Chunks.LAST);
    }

    private boolean chunkHasSeeds(int x, int y) {
        long[] chunk = source.chunk((x - source.minX) >> Chunks.SHIFT, (y - source.minY) >> Chunks.SHIFT);
        return toSeeds == 0 ? !Chunks.isEmpty(chunk) : !Chunks.isFull(chunk);
    }

    private void readSeeds(int x, int y, long[] block) {
        source.readBlock(x, y, block);
        for (int row = 0; row < Chunks.SIZE; row++) {
            block[row] ^= toSeeds;
        }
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
