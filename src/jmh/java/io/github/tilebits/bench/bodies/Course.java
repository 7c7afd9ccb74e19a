package io.github.tilebits.bench.bodies;

import io.github.tilebits.terrain.BitmapMask;
import java.util.Random;

/** A level with y down, and the places on its floors where runners start. Its bounds act as walls. */
final class Course {
    private static final long SEED = 28;
    private static final int STARTS = 1 << 14;

    private final BitmapMask mask;
    private final int[] startXs = new int[STARTS];
    private final int[] startYs = new int[STARTS];

    Course(BitmapMask mask) {
        this(mask, mask.width());
    }

    /** A course whose starts lie within a width from its left edge. */
    Course(BitmapMask mask, int startWidth) {
        this.mask = mask;
        Random random = new Random(SEED);
        int found = 0;
        for (int tries = 0; found < STARTS; tries++) {
            if (tries == 1000 * STARTS) {
                throw new IllegalStateException("the " + mask + " has too little room for bodies");
            }
            int x = random.nextInt(startWidth - Runner.WIDTH);
            int y = random.nextInt(mask.height() - Runner.HEIGHT);
            if (!mask.anySolidIn(x, y, Runner.WIDTH, Runner.HEIGHT)) {
                startXs[found] = x;
                startYs[found++] = dropped(x, y);
            }
        }
    }

    BitmapMask mask() {
        return mask;
    }

    /** Any number names a start. */
    int startX(int start) {
        return startXs[start & (STARTS - 1)];
    }

    int startY(int start) {
        return startYs[start & (STARTS - 1)];
    }

    private int dropped(int x, int y) {
        int feet = y + Runner.HEIGHT;
        while (feet < mask.height() && mask.rowBits(x, feet) << -Runner.WIDTH == 0) {
            feet++;
        }
        return feet - Runner.HEIGHT;
    }
}
