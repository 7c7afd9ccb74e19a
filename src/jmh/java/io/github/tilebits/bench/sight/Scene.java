package io.github.tilebits.bench.sight;

import io.github.tilebits.bench.grids.Level;
import io.github.tilebits.bench.grids.Tile;
import io.github.tilebits.sight.FixedPointLos;
import java.util.Random;

/** An observer at (x, y) and its targets, in world pixels. */
record Scene(double x, double y, double[] xs, double[] ys) {
    /** Scenes that have nothing to do with each other, with the targets on open tiles within the range. */
    static Scene[] scattered(Level level, int scenes, int targets, int rangeTiles, Random random) {
        Scene[] all = new Scene[scenes];
        for (int scene = 0; scene < scenes; scene++) {
            Tile observer = level.randomOpenTile(random);
            double[] xs = new double[targets];
            double[] ys = new double[targets];
            for (int i = 0; i < targets; i++) {
                Tile target = level.randomOpenTileNear(observer, rangeTiles, random);
                xs[i] = Level.randomPixelIn(target.x(), random);
                ys[i] = Level.randomPixelIn(target.y(), random);
            }
            all[scene] = new Scene(
                    Level.randomPixelIn(observer.x(), random), Level.randomPixelIn(observer.y(), random), xs, ys);
        }
        return all;
    }

    int findVisible(FixedPointLos sight, boolean[] visible) {
        return sight.findVisible(x, y, xs, ys, xs.length, visible);
    }
}
