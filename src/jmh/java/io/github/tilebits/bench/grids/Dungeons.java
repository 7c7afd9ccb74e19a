package io.github.tilebits.bench.grids;

import java.util.Arrays;
import java.util.Random;

/** Generates halls with pillars, joined by corridors. The same size always gives the same dungeon. */
public final class Dungeons {
    private static final long SEED = 28;
    private static final int PLOT_SIZE = 32;
    private static final int SMALLEST_HALL = 14;
    private static final int CORRIDOR_WIDTH = 3;
    private static final int PILLARS_PER_HALL = 3;

    private final Random random = new Random(SEED);
    private final int[][] ids;

    private Dungeons(int size) {
        ids = new int[size][size];
        fill(0, 0, size, size, Level.WALL);
    }

    /** A square dungeon as {@code ids[x][y]}, with one hall in each whole plot. */
    public static int[][] generate(int size) {
        Dungeons dungeon = new Dungeons(size);
        int plots = size / PLOT_SIZE;
        for (int column = 0; column < plots; column++) {
            for (int row = 0; row < plots; row++) {
                dungeon.digHall(column * PLOT_SIZE, row * PLOT_SIZE);
                dungeon.digCorridorsBack(column * PLOT_SIZE + PLOT_SIZE / 2, row * PLOT_SIZE + PLOT_SIZE / 2);
            }
        }
        return dungeon.ids;
    }

    private void digHall(int plotX, int plotY) {
        int width = random.nextInt(SMALLEST_HALL, PLOT_SIZE - 1);
        int height = random.nextInt(SMALLEST_HALL, PLOT_SIZE - 1);
        int left = plotX + (PLOT_SIZE - width) / 2;
        int top = plotY + (PLOT_SIZE - height) / 2;
        fill(left, top, width, height, Level.OPEN);
        for (int pillar = 0; pillar < PILLARS_PER_HALL; pillar++) {
            int side = random.nextInt(1, 3);
            fill(left + random.nextInt(width - side), top + random.nextInt(height - side), side, side, Level.WALL);
        }
    }

    private void digCorridorsBack(int centreX, int centreY) {
        if (centreX > PLOT_SIZE) {
            fill(centreX - PLOT_SIZE, centreY + random.nextInt(-5, 3), PLOT_SIZE, CORRIDOR_WIDTH, Level.OPEN);
        }
        if (centreY > PLOT_SIZE) {
            fill(centreX + random.nextInt(-5, 3), centreY - PLOT_SIZE, CORRIDOR_WIDTH, PLOT_SIZE, Level.OPEN);
        }
    }

    private void fill(int left, int top, int width, int height, int id) {
        for (int x = left; x < left + width; x++) {
            Arrays.fill(ids[x], top, top + height, id);
        }
    }
}
