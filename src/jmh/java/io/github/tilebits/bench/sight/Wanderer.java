package io.github.tilebits.bench.sight;

import io.github.tilebits.bench.grids.Level;
import io.github.tilebits.bench.grids.Tile;
import java.util.Random;

/** A character that walks straight on, and turns at random when it meets a wall. */
final class Wanderer {
    private final Level level;
    private final Random random;
    private final double pixelsPerFrame;
    private double x;
    private double y;
    private double heading;

    Wanderer(Level level, Tile start, double pixelsPerFrame, Random random) {
        this.level = level;
        this.random = random;
        this.pixelsPerFrame = pixelsPerFrame;
        x = Level.randomPixelIn(start.x(), random);
        y = Level.randomPixelIn(start.y(), random);
        turn();
    }

    void step() {
        double nextX = x + pixelsPerFrame * StrictMath.cos(heading);
        double nextY = y + pixelsPerFrame * StrictMath.sin(heading);
        if (nextX >= 0 && nextY >= 0 && level.isOpen(Level.tileOf(nextX), Level.tileOf(nextY))) {
            x = nextX;
            y = nextY;
        } else {
            turn();
        }
    }

    double x() {
        return x;
    }

    double y() {
        return y;
    }

    Tile tile() {
        return new Tile(Level.tileOf(x), Level.tileOf(y));
    }

    private void turn() {
        heading = random.nextDouble(2 * Math.PI);
    }
}
