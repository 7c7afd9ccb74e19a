package io.github.tilebits.masks;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilebits.support.Pixels;
import io.github.tilebits.terrain.BitmapMask;
import java.util.Random;

/** Small masks for the tests of the mask tools. */
final class Sketches {
    private Sketches() {}

    /** Rows of {@code #} and {@code .}, separated by {@code /}. */
    static BitmapMask parse(String text) {
        String[] rows = text.split("/", -1);
        return toMask(Pixels.of(0, 0, rows[0].length(), rows.length, (x, y) -> rows[y].charAt(x) == '#'));
    }

    /** Blobs anywhere in the world, with a patch of noise for diagonal contacts and nested holes. */
    static BitmapMask noisy(Random random, int largestSide) {
        BitmapMask mask = Pixels.randomMaskAnywhere(random, largestSide);
        int left = random.nextInt(mask.width());
        int top = random.nextInt(mask.height());
        double density = random.nextDouble();
        for (int y = top; y < Math.min(top + 16, mask.height()); y++) {
            for (int x = left; x < Math.min(left + 24, mask.width()); x++) {
                mask.set(mask.minX() + x, mask.minY() + y, random.nextDouble() < density);
            }
        }
        return mask;
    }

    private static BitmapMask toMask(Pixels pixels) {
        BitmapMask mask = new BitmapMask(pixels.width(), pixels.height());
        for (int y = 0; y < pixels.height(); y++) {
            for (int x = 0; x < pixels.width(); x++) {
                mask.set(x, y, pixels.isSolid(x, y));
            }
        }
        return mask;
    }

    /** The count also shows any bit that has strayed outside the bounds. */
    static void assertPixels(BitmapMask actual, Pixels expected) {
        assertThat(Pixels.of(actual)).isEqualTo(expected);
        assertThat(actual.count()).isEqualTo(expected.count());
    }
}
