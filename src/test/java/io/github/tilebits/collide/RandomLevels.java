package io.github.tilebits.collide;

import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.Terrain;
import java.util.Random;
import java.util.function.UnaryOperator;

/** Levels, settings and moves for property tests. */
final class RandomLevels {
    private static final int SIZE = 128;

    private RandomLevels() {}

    /** Discs, boxes, lines one pixel thin and specks, across the origin and its chunk seams. */
    static BitmapMask rough(Random random) {
        BitmapMask mask = new BitmapMask(random.nextInt(-100, 0), random.nextInt(-100, 0), SIZE, SIZE);
        for (int i = random.nextInt(4, 24); i > 0; i--) {
            int x = mask.minX() + random.nextInt(SIZE);
            int y = mask.minY() + random.nextInt(SIZE);
            switch (random.nextInt(5)) {
                case 0 -> mask.fillCircle(x, y, random.nextInt(25));
                case 1 -> mask.eraseCircle(x, y, random.nextInt(25));
                case 2 -> mask.fillRect(x, y, random.nextInt(1, 50), random.nextInt(1, 12));
                case 3 -> line(mask, x, y, random.nextDouble(-1, 1), random.nextDouble(-1, 1));
                default -> mask.set(x, y, true);
            }
        }
        return mask;
    }

    static BitmapMask ledgesFor(BitmapMask solid, Random random) {
        BitmapMask mask = new BitmapMask(solid.minX(), solid.minY(), solid.width(), solid.height());
        for (int i = random.nextInt(5); i > 0; i--) {
            int x = mask.minX() + random.nextInt(mask.width());
            int y = mask.minY() + random.nextInt(mask.height());
            line(mask, x, y, 1, random.nextBoolean() ? 0 : random.nextDouble(-1, 1));
        }
        return mask;
    }

    static UnaryOperator<PointProbeCollider.Builder> options(Random random) {
        if (random.nextBoolean()) {
            return builder -> builder.stayInBounds(true);
        }
        int step = random.nextInt(9);
        int snap = random.nextInt(9);
        int degrees = random.nextInt(81);
        int nudge = random.nextInt(5);
        return builder -> builder.stayInBounds(true)
                .stepHeight(step)
                .snapDistance(snap)
                .maxSlopeDegrees(degrees)
                .cornerNudge(nudge);
    }

    /** A distance along one axis: none, whole, a fraction or a leap. */
    static double distance(Random random) {
        return switch (random.nextInt(8)) {
            case 0 -> 0;
            case 1, 2 -> random.nextInt(-4, 5);
            case 3 -> random.nextInt(-600, 601) / 4.0;
            default -> random.nextInt(-96, 97) / 16.0;
        };
    }

    /** Whether a box covers a solid pixel, found by looking at each. */
    static boolean overlaps(Terrain pixels, double x, double y, double width, double height) {
        for (int row = (int) Math.floor(y); row < y + height; row++) {
            for (int column = (int) Math.floor(x); column < x + width; column++) {
                if (pixels.isSolid(column, row)) {
                    return true;
                }
            }
        }
        return false;
    }

    private static void line(BitmapMask mask, int x, int y, double stepX, double stepY) {
        for (int i = -70; i < 70; i++) {
            mask.fillRect(x + (int) Math.floor(i * stepX), y + (int) Math.floor(i * stepY), 1, 1);
        }
    }
}
