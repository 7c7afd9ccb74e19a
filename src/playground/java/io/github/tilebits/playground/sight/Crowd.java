package io.github.tilebits.playground.sight;

import io.github.tilebits.terrain.TileGrid;
import java.util.Random;

/** Wandering enemies, kept in the parallel arrays that {@code findVisible} takes. */
final class Crowd {
    static final int CAPACITY = 10_000;

    final double[] xs = new double[CAPACITY];
    final double[] ys = new double[CAPACITY];
    final double[] speedXs = new double[CAPACITY];
    final double[] speedYs = new double[CAPACITY];
    final boolean[] visible = new boolean[CAPACITY];
    int size;

    private final TileGrid level;

    Crowd(TileGrid level) {
        this.level = level;
        Random random = new Random(7);
        for (int i = 0; i < CAPACITY; i++) {
            do {
                xs[i] = random.nextDouble() * level.width() * level.cellWidth();
                ys[i] = random.nextDouble() * level.height() * level.cellHeight();
            } while (level.isSolidAt(xs[i], ys[i]));
            speedXs[i] = random.nextDouble() * 1.4 - 0.7;
            speedYs[i] = random.nextDouble() * 1.4 - 0.7;
        }
    }

    /** Each enemy walks on and bounces off walls. One that has been walled in waits to be dug out. */
    void wander() {
        for (int i = 0; i < size; i++) {
            if (level.isSolidAt(xs[i] + speedXs[i], ys[i])) {
                speedXs[i] = -speedXs[i];
            } else {
                xs[i] += speedXs[i];
            }
            if (level.isSolidAt(xs[i], ys[i] + speedYs[i])) {
                speedYs[i] = -speedYs[i];
            } else {
                ys[i] += speedYs[i];
            }
        }
    }
}
