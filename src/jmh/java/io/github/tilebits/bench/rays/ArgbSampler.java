package io.github.tilebits.bench.rays;

import io.github.tilebits.bench.pixels.PixelLevel;
import io.github.tilebits.sight.LineOfSight;

/** Sight as a game without Tilebits would test it. Both ends must be inside the picture. */
final class ArgbSampler implements LineOfSight {
    static final int STEP = 6;

    private final int[] argb;
    private final int width;

    ArgbSampler(PixelLevel level) {
        argb = level.argb();
        width = level.width();
    }

    @Override
    public boolean canSee(double x0, double y0, double x1, double y1) {
        double steps = Math.sqrt((x1 - x0) * (x1 - x0) + (y1 - y0) * (y1 - y0)) / STEP;
        double stepX = (x1 - x0) / steps;
        double stepY = (y1 - y0) / steps;
        double x = x0;
        double y = y0;
        for (int left = (int) steps; left > 0; left--) {
            x += stepX;
            y += stepY;
            if (isSolid(x, y)) {
                return false;
            }
        }
        return !isSolid(x1, y1);
    }

    private boolean isSolid(double x, double y) {
        return PixelLevel.isSolid(argb[(int) y * width + (int) x]);
    }
}
