package io.github.tilebits.bench.sight;

import io.github.tilebits.bench.grids.Level;

/** The baseline: the 16.16 walk over {@code ids[x][y]} that games write for themselves. Both ends are on the map. */
final class ClassicLoop implements TileSight {
    private final int[][] ids;

    ClassicLoop(Level level) {
        ids = level.ids();
    }

    @Override
    public boolean canSee(int x0, int y0, int x1, int y1) {
        if (Math.abs(x1 - x0) > Math.abs(y1 - y0)) {
            return x0 < x1 ? isClearAlongX(x0, y0, x1, y1) : isClearAlongX(x1, y1, x0, y0);
        }
        if (y0 == y1) {
            return ids[x0][y0] == Level.OPEN;
        }
        return y0 < y1 ? isClearAlongY(x0, y0, x1, y1) : isClearAlongY(x1, y1, x0, y0);
    }

    int findVisible(Scene scene, boolean[] visible) {
        int x = Level.tileOf(scene.x());
        int y = Level.tileOf(scene.y());
        double[] xs = scene.xs();
        double[] ys = scene.ys();
        int seen = 0;
        for (int i = 0; i < xs.length; i++) {
            visible[i] = canSee(x, y, Level.tileOf(xs[i]), Level.tileOf(ys[i]));
            seen += visible[i] ? 1 : 0;
        }
        return seen;
    }

    private boolean isClearAlongX(int x0, int y0, int x1, int y1) {
        int step = ((y1 - y0) << 16) / (x1 - x0);
        for (int x = x0, y = y0 << 16; x <= x1; x++, y += step) {
            if (ids[x][y >> 16] != Level.OPEN) {
                return false;
            }
        }
        return true;
    }

    private boolean isClearAlongY(int x0, int y0, int x1, int y1) {
        int step = ((x1 - x0) << 16) / (y1 - y0);
        for (int y = y0, x = x0 << 16; y <= y1; y++, x += step) {
            if (ids[x >> 16][y] != Level.OPEN) {
                return false;
            }
        }
        return true;
    }
}
