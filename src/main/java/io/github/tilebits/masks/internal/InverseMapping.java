package io.github.tilebits.masks.internal;

import io.github.tilebits.internal.bits.Chunks;
import io.github.tilebits.internal.util.World;

/** Nearest-neighbour resampling by inverse mapping: each new pixel looks up the source pixel that it comes from. */
public abstract strictfp class InverseMapping {
    /** With {@link #sourceY}, the point of the source that a new pixel shows. NaN counts as open. */
    protected abstract double sourceX(int x, int y);

    protected abstract double sourceY(int x, int y);

    /** Up to 64 new pixels of a row from {@code left} on, bit 0 first. */
    public final long sampleRow(Chunks source, int left, int y, int count) {
        long bits = 0;
        for (int bit = 0; bit < count; bit++) {
            double fromX = sourceX(left + bit, y);
            double fromY = sourceY(left + bit, y);
            if (World.contains(fromX)
                    && World.contains(fromY)
                    && source.get((int) Math.floor(fromX), (int) Math.floor(fromY))) {
                bits |= 1L << bit;
            }
        }
        return bits;
    }
}
