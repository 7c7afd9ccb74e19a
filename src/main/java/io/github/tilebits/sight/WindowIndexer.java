package io.github.tilebits.sight;

import io.github.tilebits.internal.bits.TileBits;
import io.github.tilebits.internal.util.CellAxis;
import io.github.tilebits.internal.util.Doubles;
import io.github.tilebits.sight.internal.BitWindow;
import java.util.Arrays;

/**
 * Turns the targets' positions into bit indices of a {@link BitWindow}. It uses only {@code double}s, with no cast and
 * no branch, so that the JIT vectorises the loop. Every value is a whole number or a half, and so is exact.
 */
final strictfp class WindowIndexer {
    /** Multiplies a target's distance outside the window, which pushes its index out of the range of an int. */
    private static final double PENALTY = 0x1p40;

    private final CellAxis xAxis;
    private final CellAxis yAxis;
    private double[] indices = new double[0];

    WindowIndexer(TileBits tiles) {
        xAxis = tiles.xAxis;
        yAxis = tiles.yAxis;
    }

    void reserve(int size) {
        indices = new double[size];
    }

    void locate(double[] xs, double[] ys, int count, BitWindow window) {
        int bitsPerRow = window.bitsPerRow();
        Arrays.fill(indices, 0, count, Doubles.INTEGER_BIAS - window.left - (double) window.top * bitsPerRow);
        addAxis(xs, count, xAxis, window.left, window.width, 1);
        addAxis(ys, count, yAxis, window.top, window.height, bitsPerRow);
    }

    /**
     * A target's bit. If the target is outside the window or not a number, this is negative or beyond any {@code int}.
     */
    long indexOf(int target) {
        return Doubles.unbias(indices[target]);
    }

    private void addAxis(double[] positions, int count, CellAxis axis, int firstTile, int tiles, double stride) {
        double[] sums = indices;
        double tilesPerPixel = 1.0 / axis.cellSize;
        double half = (tiles - 1) / 2.0;
        double middle = firstTile + half;
        for (int i = 0; i < count; i++) {
            // A pixel's middle is half a pixel from any tile border, far more than the product's rounding error.
            double tile = Math.floor((Math.floor(positions[i]) + 0.5) * tilesPerPixel);
            double beyond = Math.abs(tile - middle) - half;
            sums[i] = tile * stride + (beyond + Math.abs(beyond)) * PENALTY + sums[i];
        }
    }
}
