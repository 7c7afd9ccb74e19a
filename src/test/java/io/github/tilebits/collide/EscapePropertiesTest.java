package io.github.tilebits.collide;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilebits.collide.reference.SlowEscape;
import io.github.tilebits.collide.reference.SlowEscape.Place;
import io.github.tilebits.support.Seeds;
import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.Terrain;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;

/** Buried and resized bodies go where a search of every way says. */
class EscapePropertiesTest {
    private static final Comparator<Place> UP_THEN_LEFT =
            Comparator.comparingDouble(Place::y).thenComparingDouble(Place::x);

    @Test
    void aBuriedBodyGoesToTheNearestPlaceThatItCanReach() {
        int freed = 0;
        int crushed = 0;
        int far = 0;
        for (int seed = 0; seed < Seeds.upTo(1200); seed++) {
            Random random = new Random(seed);
            boolean deep = seed % 60 == 0;
            int reach = deep ? 90 : random.nextInt(20);
            BitmapMask level = deep ? deepRock(random) : rubble(random);
            BitmapMask slab = Scene.full(random.nextInt(1, 20), random.nextInt(1, 20));
            BitmapMask all = level.copy();
            Platforms platforms = new Platforms();
            Body body = randomBody(random, !deep && seed % 20 == 1 ? 80 : 9);
            Place start = placeOf(body);
            if (seed % 3 == 1) {
                int x = random.nextInt(-32, 12);
                int y = random.nextInt(-32, 12);
                platforms.add(slab, x, y);
                all.fillRect(x, y, slab.width(), slab.height());
            }
            PointProbeCollider collider = PointProbeCollider.topDown(level)
                    .platforms(platforms)
                    .escapeDistance(reach)
                    .build();
            Body twin = body.copy();
            collider.move(body, 0, 0);
            if (body.wasFreed() || body.isCrushed()) {
                Predicate<Place> fits = at -> keepsInBounds(level, start, at) && collider.fits(twin, at.x(), at.y());
                Predicate<Place> inRoom = fits.and(at -> !SlowEscape.passesCoveredWall(level, start, at));
                List<Terrain> layers = List.of(level, all);
                List<Place> nearest = SlowEscape.nearest(layers, start, reach, fits);
                if (!nearest.stream().allMatch(inRoom)
                        && !SlowEscape.nearest(layers, start, 256, inRoom).isEmpty()) {
                    nearest = SlowEscape.nearest(layers, start, reach, inRoom);
                }
                assertThat(placeOf(body))
                        .as("seed %d", seed)
                        .isEqualTo(nearest.stream().min(UP_THEN_LEFT).orElse(start));
                assertThat(body.isCrushed()).as("seed %d", seed).isEqualTo(nearest.isEmpty());
                freed += body.wasFreed() ? 1 : 0;
                crushed += body.isCrushed() ? 1 : 0;
                far += Math.abs(body.x() - start.x()) > 65 ? 1 : 0;
            }
        }
        assertThat(Math.min(freed, crushed)).isGreaterThan(Seeds.upTo(1200) / 12);
        assertThat(far).isPositive();
    }

    @Test
    void aResizedBodyGoesToTheNearestPlaceThatOverlapsItsOldOne() {
        int shifted = 0;
        for (int seed = 0; seed < Seeds.upTo(600); seed++) {
            Random random = new Random(seed);
            PointProbeCollider collider =
                    PointProbeCollider.topDown(rubble(random)).build();
            Body body = randomBody(random, 9);
            Place old = placeOf(body);
            double width = random.nextInt(1, 28) / 2.0;
            double height = random.nextInt(1, 28) / 2.0;
            int reach = random.nextInt(10);
            Place start = new Place(body.centerX() - width / 2, body.centerY() - height / 2, width, height);
            List<Place> nearest = SlowEscape.nearest(
                    List.of(), start, reach, at -> at.overlaps(old) && collider.fits(at.x(), at.y(), width, height));
            boolean resized = collider.tryResize(body, width, height, reach);
            assertThat(placeOf(body))
                    .as("seed %d", seed)
                    .isEqualTo(nearest.stream().min(UP_THEN_LEFT).orElse(old));
            assertThat(resized).isEqualTo(!nearest.isEmpty());
            shifted += resized && !nearest.contains(start) ? 1 : 0;
        }
        assertThat(shifted).isGreaterThan(Seeds.upTo(600) / 20);
    }

    private static boolean keepsInBounds(Terrain level, Place start, Place end) {
        Place bounds = new Place(level.minX(), level.minY(), level.width(), level.height());
        boolean wasInside = start.x() >= bounds.x()
                && start.y() >= bounds.y()
                && start.x() + start.width() <= bounds.x() + bounds.width()
                && start.y() + start.height() <= bounds.y() + bounds.height();
        return !wasInside || bounds.overlaps(new Place(end.x() + end.width() / 2, end.y() + end.height() / 2, 0, 0));
    }

    private static Place placeOf(Body body) {
        return new Place(body.x(), body.y(), body.width(), body.height());
    }

    private static Body randomBody(Random random, int widest) {
        int grains = random.nextBoolean() ? 1 : 4;
        double x = random.nextInt(-36 * grains, 30 * grains) / (double) grains;
        double y = random.nextInt(-36 * grains, 30 * grains) / (double) grains;
        if (random.nextInt(4) == 0) {
            return new Body(x, y, ProbeLayout.box(random.nextInt(2, widest), random.nextInt(2, 9), 4));
        }
        double width = random.nextInt(1, widest * grains) / (double) grains;
        return new Body(x, y, width, random.nextInt(1, 9 * grains) / (double) grains);
    }

    /** Its only large caves are far to the sides, with chinks on the way. */
    private static BitmapMask deepRock(Random random) {
        BitmapMask level = new BitmapMask(-130, -130, 260, 260);
        level.fillRect(-130, -130, 260, 260);
        level.eraseRect(-130, random.nextInt(-40, 20), 45, 20);
        level.eraseRect(85, random.nextInt(-40, 20), 45, 20);
        for (int i = 0; i < 30; i++) {
            level.eraseRect(random.nextInt(-90, 90), random.nextInt(-50, 50), 1, random.nextInt(1, 9));
        }
        return level;
    }

    private static BitmapMask rubble(Random random) {
        BitmapMask level = new BitmapMask(-32, -32, 64, 64);
        if (random.nextBoolean()) {
            level.fillRect(-32, -32, 64, 64);
        }
        for (int i = random.nextInt(3, 30); i > 0; i--) {
            int x = random.nextInt(-32, 32);
            int y = random.nextInt(-32, 32);
            switch (random.nextInt(5)) {
                case 0 -> level.fillCircle(x, y, random.nextInt(12));
                case 1 -> level.eraseCircle(x, y, random.nextInt(14));
                case 2 -> level.fillRect(x, y, random.nextInt(1, 30), random.nextInt(1, 8));
                case 3 -> level.eraseRect(x, y, random.nextInt(1, 20), random.nextInt(1, 30));
                default -> level.eraseRect(x, y, 1, random.nextInt(1, 9));
            }
        }
        return level;
    }
}
