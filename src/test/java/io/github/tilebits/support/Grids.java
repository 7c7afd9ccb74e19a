package io.github.tilebits.support;

import io.github.tilebits.terrain.TileGrid;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Grids for tests: random ones, and small drawn ones in all their mirrorings and turns. */
public final class Grids {
    private static final double[] DENSITIES = {0, 0.003, 0.02, 0.08, 0.2, 0.45};

    private Grids() {}

    /** A grid at a random origin, with oblong tiles, scattered walls and a few solid blocks. */
    public static TileGrid random(Random random, int largestSide) {
        TileGrid grid = new TileGrid(
                random.nextInt(-70, 70),
                random.nextInt(-70, 70),
                random.nextInt(1, largestSide + 1),
                random.nextInt(1, largestSide + 1),
                random.nextInt(1, 30),
                random.nextInt(1, 30));
        double density = DENSITIES[random.nextInt(DENSITIES.length)];
        for (int walls = (int) (density * grid.width() * grid.height()); walls > 0; walls--) {
            grid.set(randomX(random, grid, 0), randomY(random, grid, 0), 1);
        }
        for (int blocks = random.nextInt(4); blocks > 0; blocks--) {
            int x = randomX(random, grid, 0);
            int y = randomY(random, grid, 0);
            int width = random.nextInt(grid.minX() + grid.width() - x) + 1;
            int height = random.nextInt(grid.minY() + grid.height() - y) + 1;
            grid.fillRect(x, y, width, Math.min(height, 1 + random.nextInt(5)), 1);
        }
        return grid;
    }

    public static void toggleRandomTile(Random random, TileGrid grid) {
        int x = randomX(random, grid, 0);
        int y = randomY(random, grid, 0);
        grid.set(x, y, grid.get(x, y) == 0 ? 1 : 0);
    }

    /** A column of the grid, or up to {@code margin} outside it. */
    public static int randomX(Random random, TileGrid grid, int margin) {
        return grid.minX() + random.nextInt(-margin, grid.width() + margin);
    }

    public static int randomY(Random random, TileGrid grid, int margin) {
        return grid.minY() + random.nextInt(-margin, grid.height() + margin);
    }

    /** Rows separated by slashes, in which {@code #} is solid and a letter marks an open cell. */
    public record Drawing(String text) {
        public TileGrid grid(int tileSize) {
            return TileGrid.parse(tileSize, text.replaceAll("[A-Za-z]", ".").split("/"));
        }

        public int x(char letter) {
            return text.indexOf(letter) % (columns() + 1);
        }

        public int y(char letter) {
            return text.indexOf(letter) / (columns() + 1);
        }

        public List<Drawing> inAllOrientations() {
            List<Drawing> all = new ArrayList<>();
            Drawing drawing = this;
            for (int i = 0; i < 8; i++) {
                all.add(drawing);
                drawing = i % 2 == 0 ? drawing.transposed() : drawing.mirrored();
            }
            return all;
        }

        private int columns() {
            return text.split("/")[0].length();
        }

        private Drawing mirrored() {
            List<String> rows = new ArrayList<>();
            for (String row : text.split("/")) {
                rows.add(new StringBuilder(row).reverse().toString());
            }
            return new Drawing(String.join("/", rows));
        }

        private Drawing transposed() {
            List<String> rows = new ArrayList<>();
            for (int x = 0; x < columns(); x++) {
                StringBuilder column = new StringBuilder();
                for (String row : text.split("/")) {
                    column.append(row.charAt(x));
                }
                rows.add(column.toString());
            }
            return new Drawing(String.join("/", rows));
        }
    }
}
