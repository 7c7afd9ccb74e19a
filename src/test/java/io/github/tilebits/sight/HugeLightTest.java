package io.github.tilebits.sight;

import static io.github.tilebits.support.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilebits.support.PlainTerrain;
import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.Terrain;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class HugeLightTest {
    /** An empty part of a union, which counts how often the union is read. */
    private static final class ReadCounter implements Terrain {
        int reads;

        @Override
        public int width() {
            return 1;
        }

        @Override
        public int height() {
            return 1;
        }

        @Override
        public boolean isSolid(int cellX, int cellY) {
            return false;
        }

        @Override
        public long revision() {
            return 0;
        }

        @Override
        public long rowBits(int cellX, int cellY) {
            reads++;
            return 0;
        }

        @Override
        public boolean anySolidIn(double x, double y, double width, double height) {
            reads++;
            return false;
        }
    }

    @Test
    void theLargestRangePaysForWhatIsThere() {
        for (int distance : new int[] {100, 4_000_000}) {
            BitmapMask world = BitmapMask.unbounded();
            world.fillCircle(distance, distance / 2, 20);
            ReadCounter counter = new ReadCounter();
            VisibilityPolygon light = new VisibilityPolygon(Terrain.union(counter, world));

            light.compute(0, 0, 8_388_608);

            assertThat(counter.reads).isLessThan(200_000);
            assertThat(IntStream.range(0, light.size()))
                    .anyMatch(i -> Math.hypot(light.x(i) - distance, light.y(i) - distance / 2.0) < 22);
        }
    }

    @Test
    void soDoesTheLongestSwing() {
        BitmapMask world = BitmapMask.unbounded();
        world.fillRect(1000, 500, 10, 10);
        ReadCounter counter = new ReadCounter();
        SwingCaster swing = new SwingCaster(Terrain.union(counter, world));

        assertThat(swing.cast(0, 0, 100_000, 0, 0, 100_000)).isTrue();
        assertThat(new double[] {swing.cornerX(), swing.cornerY()}).containsExactly(1010, 500);
        assertThat(counter.reads).isLessThan(200_000);
    }

    @Property(seed = "1", tries = 100)
    void skippingEmptyBoxesChangesNoCorner(@ForAll long seed) {
        Random random = new Random(seed);
        BitmapMask specks = new BitmapMask(-20, -5000, 40, 10_000);
        for (int i = 0; i < 4; i++) {
            specks.set(random.nextInt(-20, 20), 1250 * random.nextInt(-4, 4) + random.nextInt(-2, 2), true);
        }
        double[] at = random.ints(6, -20, 21).asDoubleStream().toArray();
        SwingCaster quick = new SwingCaster(specks);
        SwingCaster plain = new SwingCaster(new PlainTerrain(specks));

        quick.cast(at[0], 250 * at[1], at[2], 250 * at[3], at[4], 250 * at[5]);
        plain.cast(at[0], 250 * at[1], at[2], 250 * at[3], at[4], 250 * at[5]);

        assertThat(List.of(quick.cornerX(), quick.cornerY())).isEqualTo(List.of(plain.cornerX(), plain.cornerY()));
    }

    @Property(seed = "1", tries = 30)
    void skippingEmptyBoxesChangesNoVertex(@ForAll long seed) {
        Random random = new Random(seed);
        int width = random.nextBoolean() ? 12_000 : 1000;
        int height = 1_000_000 / width;
        BitmapMask specks = new BitmapMask(-width / 2, -height / 2, width, height);
        for (int i = random.nextInt(40); i > 0; i--) {
            specks.fillCircle(random.nextInt(width) - width / 2, random.nextInt(height) - height / 2, i % 3);
        }
        double x = random.nextInt(-width, width) / 2.0;
        double y = random.nextInt(-height, height) / 2.0;
        double range = random.nextDouble(2 * width);

        assertThat(outline(specks, x, y, range)).isEqualTo(outline(new PlainTerrain(specks), x, y, range));
    }

    @Test
    void tooManyFacesAreRefusedAndTheLightWorksOn() {
        BitmapMask comb = new BitmapMask(2_000_000, 1);
        for (int x = 0; x < comb.width(); x += 2) {
            comb.set(x, 0, true);
        }
        VisibilityPolygon light = new VisibilityPolygon(comb);

        // From here each tooth shows its front and its side, and hides the gap.
        assertRefused(() -> light.compute(0, -5, 524_400), "at most 524288 faces");
        assertThat(light.size()).isZero();
        assertRefused(() -> light.compute(1_000_000, -1_000_000, 8_000_000), "give it a shorter range");
        light.compute(0, -5, 524_200);
        assertThat(light.size()).isGreaterThan(524_200);
    }

    private static double[] outline(Terrain terrain, double x, double y, double range) {
        VisibilityPolygon light = new VisibilityPolygon(terrain);
        light.compute(x, y, range);
        return IntStream.range(0, 2 * light.size())
                .mapToDouble(i -> i % 2 == 0 ? light.x(i / 2) : light.y(i / 2))
                .toArray();
    }
}
