package io.github.tilebits.maps;

import io.github.tilebits.internal.bits.Chunks;
import io.github.tilebits.masks.internal.InverseMapping;
import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.internal.Backing;
import java.io.IOException;

/** A tile's mask with the transform that places it. Drawing is deferred, so that size limits can be checked first. */
final strictfp class PlacedTile extends InverseMapping {
    /** Its bounding box in whole pixels. The right and bottom are exclusive. */
    final int left;

    final int top;
    final int right;
    final int bottom;

    private final BitmapMask tileMask;
    private final AffineTransform inverse;
    private final double sampleOffset;

    /** {@code sampleOffset} is where each target pixel is sampled, on both axes: 0.5 is its centre. */
    PlacedTile(BitmapMask tileMask, AffineTransform transform, double sampleOffset) throws IOException {
        this.tileMask = tileMask;
        inverse = transform.inverse();
        this.sampleOffset = sampleOffset;
        double[] corners = transform.apply(
                Polygons.rectangle(tileMask.minX(), tileMask.minY(), tileMask.width(), tileMask.height()));
        BitmapMask box = tileMask.width() == 0 || Double.isNaN(corners[0])
                ? new BitmapMask(0, 0)
                : Polygons.boundingMask(corners);
        left = box.minX();
        top = box.minY();
        right = left + box.width();
        bottom = top + box.height();
    }

    long area() {
        return (long) (right - left) * (bottom - top);
    }

    /** Draws it into a new mask of its own bounds. */
    Chunks draw() {
        Chunks chunks = Backing.of(new BitmapMask(left, top, right - left, bottom - top));
        drawInto(chunks);
        chunks.settleAll();
        return chunks;
    }

    /** {@link Chunks#settleAll} must follow. */
    void drawInto(Chunks chunks) {
        Chunks source = Backing.of(tileMask);
        for (int y = top; y < bottom; y++) {
            for (int first = left; first < right; first += Long.SIZE) {
                chunks.orWord(first, y, sampleRow(source, first, y, Math.min(Long.SIZE, right - first)));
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
