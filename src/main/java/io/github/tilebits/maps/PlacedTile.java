package io.github.tilebits.maps;

import io.github.tilebits.internal.bits.Chunks;
import io.github.tilebits.masks.internal.InverseMapping;
import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.internal.Backing;

/** A tile's mask with the transform that places it. Drawing is deferred, so that size limits can be checked first. */
final strictfp class PlacedTile extends InverseMapping {
    final LevelRect bounds;
    private final BitmapMask tileMask;
    private final AffineTransform inverse;
    private final double sampleOffset;

    /** {@code sampleOffset} is where each target pixel is sampled, on both axes: 0.5 is its centre. */
    PlacedTile(BitmapMask tileMask, AffineTransform transform, double sampleOffset) {
        this.tileMask = tileMask;
        inverse = transform.inverse();
        this.sampleOffset = sampleOffset;
        double[] corners = transform.apply(
                Polygons.rectangle(tileMask.minX(), tileMask.minY(), tileMask.width(), tileMask.height()));
        bounds = tileMask.width() == 0
                ? LevelRect.EMPTY
                : LevelRect.around(corners, 0).requireInWorld("a tile");
    }

    /** {@link Chunks#settleAll} must follow. */
    void drawInto(Chunks chunks) {
        int right = (int) bounds.left + bounds.width();
        for (int y = (int) bounds.top; y < bounds.top + bounds.height(); y++) {
            for (int first = (int) bounds.left; first < right; first += Long.SIZE) {
                chunks.orWord(first, y, sampleRow(Backing.of(tileMask), first, y, Math.min(Long.SIZE, right - first)));
            }
        }
    }

    @Override
    protected double sourceX(int x, int y) {
        return inverse.x(x + sampleOffset, y + sampleOffset);
    }

    @Override
    protected double sourceY(int x, int y) {
        return inverse.y(x + sampleOffset, y + sampleOffset);
    }
}
