package io.github.tilebits.bench.sight;

import io.github.tilebits.bench.grids.Level;
import squidpony.squidgrid.FOV;
import squidpony.squidgrid.Radius;

/** SquidLib's shadow casting. It clears its whole light map per call, so it gets only the window round the observer. */
final class SquidFov {
    private static final double OPAQUE = 1;

    private final int radius;
    private final double[][] paddedMap;
    private final double[][] window;
    private final double[][] light;

    SquidFov(Level level, int radius) {
        this.radius = radius;
        int side = 2 * radius + 1;
        window = new double[side][side];
        light = new double[side][side];
        // With a margin of one radius, a window is never clipped, and starts at the observer's own coordinates.
        paddedMap = new double[level.grid().width() + 2 * radius][level.grid().height() + 2 * radius];
        for (int x = 0; x < paddedMap.length; x++) {
            for (int y = 0; y < paddedMap[x].length; y++) {
                paddedMap[x][y] = level.isOpen(x - radius, y - radius) ? 0 : OPAQUE;
            }
        }
    }

    double[][] compute(int x, int y) {
        for (int column = 0; column < window.length; column++) {
            System.arraycopy(paddedMap[x + column], y, window[column], 0, window.length);
        }
        return FOV.reuseFOV(window, light, radius, radius, radius, Radius.CIRCLE);
    }

    boolean isLit(int offsetX, int offsetY) {
        return light[radius + offsetX][radius + offsetY] > 0;
    }
}
