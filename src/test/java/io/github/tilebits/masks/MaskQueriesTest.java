package io.github.tilebits.masks;

import static io.github.tilebits.support.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.tilebits.support.Garbage;
import io.github.tilebits.support.Pixels;
import io.github.tilebits.terrain.BitmapMask;
import java.awt.Point;
import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class MaskQueriesTest {
    private final MaskContact contact = new MaskContact();
    private final PushOut push = new PushOut();
    private final SurfaceNormal normal = new SurfaceNormal();
    private final SolidBounds bounds = new SolidBounds();

    @Example
    void aBoxSunkIntoTheGroundIsPushedUp() {
        BitmapMask ground = new BitmapMask(16, 16);
        ground.fillRect(0, 10, 16, 6);
        BitmapMask box = new BitmapMask(4, 4);
        box.fillRect(0, 0, 4, 4);

        assertThat(contact.find(ground, box, 6, 8)).isTrue();
        assertThat(List.of(contact.area(), contact.normalX(), contact.normalY()))
                .isEqualTo(List.of(8L, 0.0, -1.0));
        assertThat(push.find(ground, box, 6, 8, 16)).isTrue();
        assertThat(List.of(push.dx(), push.dy())).containsExactly(0, -2);
        assertThat(push.find(ground, box, 6, 8, 1)).isFalse();
        assertRefused(() -> push.find(ground, box, 6, 8, -1), "maxDistance must be from 0 to 1024");
        assertRefused(() -> normal.find(ground, 6, 8, 0), "radius must be from 1 to 1024");
        assertRefused(() -> MaskQueries.distanceToSolid(ground, 0, 0, 1, 1, 9), "(stepX, stepY) must be (1, 0)");
    }

    @Property(seed = "1", tries = 200)
    void contactsMatchThePixels(@ForAll long seed) {
        Random random = new Random(seed);
        BitmapMask mask = Pixels.randomMaskAnywhere(random, 150);
        BitmapMask shape = Pixels.randomMask(random, random.nextBoolean() ? 12 : 150);
        int x = mask.minX() + random.nextInt(mask.width()) - shape.minX() - shape.width() / 2;
        int y = mask.minY() + random.nextInt(mask.height()) - shape.minY() - shape.height() / 2;
        List<Point> shared = solidPixels(mask).stream()
                .filter(p -> shape.isSolid(p.x - x, p.y - y))
                .toList();
        Optional<Point> shortest = solidPixels(disc(0, 0, 9)).stream()
                .filter(move -> mask.overlapArea(shape, x + move.x, y + move.y) == 0)
                .min(Comparator.comparing(move -> move.distanceSq(0, 0)));

        assertThat(contact.find(mask, shape, x, y)).isEqualTo(!shared.isEmpty());
        assertThat(contact.area()).isEqualTo(shared.size());
        assertThat(new Point(contact.firstX(), contact.firstY()))
                .isEqualTo(shared.stream().findFirst().orElse(new Point()));
        assertThat(push.find(mask, shape, x, y, 9)).isEqualTo(shortest.isPresent());
        assertThat(new Point(push.dx(), push.dy())).isEqualTo(shortest.orElse(new Point()));
    }

    @Property(seed = "1", tries = 200)
    void circlesNormalsAndBoundsMatchThePixels(@ForAll long seed) {
        Random random = new Random(seed);
        BitmapMask mask = Pixels.randomMaskAnywhere(random, 150);
        int x = mask.minX() + random.nextInt(-20, mask.width() + 20);
        int y = mask.minY() + random.nextInt(-20, mask.height() + 20);
        int radius = 1 + random.nextInt(1 << random.nextInt(1, 8));
        List<Point> solid = solidPixels(mask);
        List<Point> near = solid.stream()
                .filter(p -> p.distanceSq(x, y) <= radius * radius)
                .toList();
        double awayX = near.stream().mapToInt(p -> x - p.x).sum();
        double awayY = near.stream().mapToInt(p -> y - p.y).sum();
        double length = Math.hypot(awayX, awayY);
        Rectangle tight = solid.stream()
                .map(p -> new Rectangle(p.x, p.y, 1, 1))
                .reduce(Rectangle::union)
                .orElse(new Rectangle(mask.minX(), mask.minY(), 0, 0));

        assertThat(MaskQueries.anySolidInCircle(mask, x, y, radius)).isEqualTo(!near.isEmpty());
        assertThat(normal.find(mask, x, y, radius)).isEqualTo(length > 0);
        assertThat(normal.x() * length).isCloseTo(awayX, within(1e-6));
        assertThat(normal.y() * length).isCloseTo(awayY, within(1e-6));
        assertThat(bounds.find(mask)).isEqualTo(!solid.isEmpty());
        assertThat(new Rectangle(bounds.minX(), bounds.minY(), bounds.width(), bounds.height()))
                .isEqualTo(tight);
    }

    @Property(seed = "1", tries = 200)
    void distancesMatchAWalk(@ForAll long seed) {
        Random random = new Random(seed);
        BitmapMask mask = Pixels.randomMaskAnywhere(random, 250);
        for (int[] step : new int[][] {{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
            int x = mask.minX() + random.nextInt(-70, mask.width() + 70);
            int y = mask.minY() + random.nextInt(-70, mask.height() + 70);
            int limit = random.nextInt(400);
            int expected = IntStream.rangeClosed(0, limit)
                    .filter(i -> mask.isSolid(x + i * step[0], y + i * step[1]))
                    .findFirst()
                    .orElse(-1);

            assertThat(MaskQueries.distanceToSolid(mask, x, y, step[0], step[1], limit))
                    .isEqualTo(expected);
        }
    }

    @Example
    void queriesAllocateNothing() {
        BitmapMask world = BitmapMask.unbounded();
        world.fillCircle(0, 0, 300);
        BitmapMask ball = disc(0, 0, 40);

        assertThat(Garbage.bytesOnceWarm(() -> {
                    world.overlaps(ball, 0, -330);
                    world.anySolidIn(-20, -340, 40, 50);
                    contact.find(world, ball, 0, -330);
                    push.find(world, ball, 0, -330, 20);
                    normal.find(world, 0, -300, 8);
                    bounds.find(world);
                    MaskQueries.anySolidInCircle(world, 290, 290, 50);
                    MaskQueries.distanceToSolid(world, 0, -5000, 0, 1, Integer.MAX_VALUE);
                }))
                .isZero();
    }

    private static BitmapMask disc(int x, int y, int radius) {
        BitmapMask disc = new BitmapMask(x - radius, y - radius, 2 * radius + 1, 2 * radius + 1);
        disc.fillCircle(x, y, radius);
        return disc;
    }

    /** Row by row. */
    private static List<Point> solidPixels(BitmapMask mask) {
        List<Point> points = new ArrayList<>();
        for (int y = mask.minY(); y < mask.minY() + mask.height(); y++) {
            for (int x = mask.minX(); x < mask.minX() + mask.width(); x++) {
                if (mask.isSolid(x, y)) {
                    points.add(new Point(x, y));
                }
            }
        }
        return points;
    }
}
