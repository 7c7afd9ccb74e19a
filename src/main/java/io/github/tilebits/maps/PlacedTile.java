package io.github.tilebits.maps;

import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.internal.Backing;

/** A tile's mask with the transform that places it. Drawing is deferred, so that size limits can be checked first. */
final strictfp class PlacedTile {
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

    BitmapMask draw() {
        BitmapMask mask = bounds.toMask();
        int right = (int) bounds.left + bounds.width();
        for (int y = (int) bounds.top; y < bounds.top + bounds.height(); y++) {
            for (int first = (int) bounds.left; first < right; first += Long.SIZE) {
                long bits = 0;
                for (int bit = 0; bit < Math.min(Long.SIZE, right - first); bit++) {
                    bits |= shows(first + bit + sampleOffset, y + sampleOffset) ? 1L << bit : 0;
                }
                Backing.of(mask).orWord(first, y, bits);
            }
        }
        Backing.of(mask).settleAll();
        return mask;
    }

    private boolean shows(double x, double y) {
        double sourceX = inverse.x(x, y);
        double sourceY = inverse.y(x, y);
        // They are NaN for a tile that is squashed flat.
        return !Double.isNaN(sourceX + sourceY) && tileMask.isSolidAt(sourceX, sourceY);
    }
}
