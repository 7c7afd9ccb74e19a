package io.github.tilebits.bench.pixels;

import java.util.Random;

/** Terrain in the manner of artillery games: sky with floating islands, over hills with caves. */
final class Landscapes {
    private static final int WIDTH = 2048;
    private static final int HEIGHT = 1024;
    private static final long SEED = 28;

    private Landscapes() {}

    static PixelLevel generate() {
        Random random = new Random(SEED);
        Noise hills = new Noise(192, random);
        Noise boulders = new Noise(56, random);
        Noise gravel = new Noise(9, random);
        return PixelLevel.draw(WIDTH, HEIGHT, (x, y) -> {
            double depth = (double) y / HEIGHT - 0.6;
            return 1.5 * depth + hills.at(x, y) + 0.3 * boulders.at(x, y) + 0.03 * gravel.at(x, y) > 0;
        });
    }

    /** Random heights from -1 to 1 on a square lattice, joined smoothly. */
    private static final class Noise {
        private final int spacing;
        private final double[][] heights;

        Noise(int spacing, Random random) {
            this.spacing = spacing;
            heights = new double[HEIGHT / spacing + 2][];
            for (int row = 0; row < heights.length; row++) {
                heights[row] = random.doubles(WIDTH / spacing + 2, -1, 1).toArray();
            }
        }

        double at(int x, int y) {
            return blend(along(heights[y / spacing], x), along(heights[y / spacing + 1], x), y);
        }

        private double along(double[] row, int x) {
            return blend(row[x / spacing], row[x / spacing + 1], x);
        }

        private double blend(double from, double to, int pixel) {
            double share = (double) (pixel % spacing) / spacing;
            return from + (to - from) * share * share * (3 - 2 * share);
        }
    }
}
