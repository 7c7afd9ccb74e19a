package io.github.tilebits.support;

import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.Terrain;
import java.util.Arrays;
import java.util.Random;

/** A mask as a plain {@code boolean[y][x]}, for tests to compare with. Coordinates are those of the world. */
public record Pixels(int minX, int minY, int width, int height, boolean[][] rows) {
    private static final int WORLD = 1 << 22;

    public static Pixels of(int minX, int minY, int width, int height, SightRule.Cells cells) {
        boolean[][] rows = new boolean[height][width];
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                rows[y][x] = cells.isSolid(minX + x, minY + y);
            }
        }
        return new Pixels(minX, minY, width, height, rows);
    }

    public static Pixels of(Terrain terrain) {
        return of(terrain.minX(), terrain.minY(), terrain.width(), terrain.height(), terrain::isSolid);
    }

    /** A mask of blocks, blobs and specks at a small origin of either sign. */
    public static BitmapMask randomMask(Random random, int largestSide) {
        return randomMask(random, random.nextInt(-100, 100), random.nextInt(-100, 100), largestSide);
    }

    /** As the other, but now and then flush with a corner of the world. */
    public static BitmapMask randomMaskAnywhere(Random random, int largestSide) {
        BitmapMask near = randomMask(random, 0, 0, largestSide);
        int[] xs = {-WORLD, WORLD - near.width(), random.nextInt(-100, 100), random.nextInt(-100, 100)};
        int[] ys = {-WORLD, WORLD - near.height(), random.nextInt(-100, 100), random.nextInt(-100, 100)};
        BitmapMask mask = new BitmapMask(xs[random.nextInt(4)], ys[random.nextInt(4)], near.width(), near.height());
        mask.stamp(near, mask.minX(), mask.minY());
        return mask;
    }

    private static BitmapMask randomMask(Random random, int minX, int minY, int largestSide) {
        BitmapMask mask = new BitmapMask(minX, minY, random.nextInt(largestSide) + 1, random.nextInt(largestSide) + 1);
        if (random.nextInt(4) == 0) {
            mask.fillRect(minX, minY, mask.width(), mask.height());
        }
        for (int strokes = random.nextInt(1 << random.nextInt(1, 7)); strokes > 0; strokes--) {
            int x = minX + random.nextInt(mask.width());
            int y = minY + random.nextInt(mask.height());
            int size = random.nextInt(1 + (largestSide >> random.nextInt(1, 5)));
            switch (random.nextInt(6)) {
                case 0 -> mask.fillRect(x, y, size, random.nextInt(2 * size + 1));
                case 1 -> mask.eraseRect(x, y, size, random.nextInt(2 * size + 1));
                case 2 -> mask.fillCircle(x, y, size);
                case 3 -> mask.eraseCircle(x, y, size);
                default -> mask.set(x, y, !mask.isSolid(x, y));
            }
        }
        return mask;
    }

    /** False outside the bounds. */
    public boolean isSolid(int x, int y) {
        return x >= minX && x < minX + width && y >= minY && y < minY + height && rows[y - minY][x - minX];
    }

    /** The same bounds with other pixels. */
    public Pixels with(SightRule.Cells cells) {
        return of(minX, minY, width, height, cells);
    }

    public long count() {
        long count = 0;
        for (boolean[] row : rows) {
            for (boolean solid : row) {
                count += solid ? 1 : 0;
            }
        }
        return count;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Pixels that
                && minX == that.minX
                && minY == that.minY
                && width == that.width
                && Arrays.deepEquals(rows, that.rows);
    }

    @Override
    public int hashCode() {
        return Arrays.deepHashCode(rows);
    }

    @Override
    public String toString() {
        StringBuilder text = new StringBuilder(width + "x" + height + " from (" + minX + ", " + minY + ")");
        for (boolean[] row : rows) {
            text.append('\n');
            for (boolean solid : row) {
                text.append(solid ? '#' : '.');
            }
        }
        return text.toString();
    }
}
