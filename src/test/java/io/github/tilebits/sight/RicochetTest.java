package io.github.tilebits.sight;

import static io.github.tilebits.support.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.tilebits.support.Garbage;
import io.github.tilebits.support.Grids;
import io.github.tilebits.support.Seeds;
import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.TileGrid;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class RicochetTest {
    private final RayHit hit = new RayHit();

    @Property(seed = "1", tries = 400)
    void aThinOrThickWallAtAnyAngleMirrorsTheRayAndLetsItGo(@ForAll long seed) {
        Random random = new Random(seed);
        double facing = random.nextDouble(2 * Math.PI);
        double normalX = Math.cos(facing);
        double normalY = Math.sin(facing);
        double thickness = random.nextBoolean() ? 1.5 : 100;
        BitmapMask wall = new BitmapMask(-40, -40, 80, 80);
        for (int place = 0; place < 6400; place++) {
            double depth = -(place % 80 - 39.5) * normalX - (place / 80 - 39.5) * normalY;
            wall.set(place % 80 - 40, place / 80 - 40, depth >= 0 && depth < thickness);
        }
        double from = facing + random.nextDouble(-1.2, 1.2);
        RayCaster rays = new RayCaster(wall);
        Ricochet bounce = new Ricochet(wall, 8);
        rays.cast(
                30 * Math.cos(from) + random.nextDouble(-5, 5),
                30 * Math.sin(from) + random.nextDouble(-5, 5),
                -20 * Math.cos(from),
                -20 * Math.sin(from),
                hit);

        assertThat(bounce.find(hit, -3 * Math.cos(from), -3 * Math.sin(from))).isTrue();
        assertThat(bounce.normalX() * normalX + bounce.normalY() * normalY).isGreaterThan(Math.cos(Math.toRadians(7)));
        assertThat(bounce.directionX()).isCloseTo(3 * Math.cos(2 * facing - from), within(0.7));
        assertThat(bounce.directionY()).isCloseTo(3 * Math.sin(2 * facing - from), within(0.7));
        assertThat(rays.castAlong(bounce.x(), bounce.y(), bounce.directionX(), bounce.directionY(), 99, hit))
                .isFalse();
    }

    @Property(seed = "1", tries = 200)
    void theNextRayNeverStartsInOrBeyondAWall(@ForAll long seed) {
        Random random = new Random(seed);
        TileGrid grid = Grids.random(random, 30);
        RayCaster rays = new RayCaster(grid);
        Ricochet bounce = new Ricochet(grid, random.nextInt(2, 32));
        for (int shot = 0; shot < 30; shot++) {
            double dx = random.nextInt(1, 4) * (random.nextBoolean() ? 1 : -1);
            double dy = random.nextInt(-3, 4);
            boolean isHit = rays.castAlong(
                    (double) Grids.randomX(random, grid, 2) * grid.cellWidth(),
                    grid.centerY(Grids.randomY(random, grid, 2)),
                    dx,
                    dy,
                    999,
                    hit);

            assertThat(bounce.find(hit, dx, dy)).isEqualTo(isHit && !hit.startedInside());
            if (isHit && !hit.startedInside()) {
                assertThat(Math.hypot(bounce.directionX(), bounce.directionY()))
                        .isCloseTo(Math.hypot(dx, dy), within(1e-9));
                assertThat(bounce.directionX() * bounce.normalX() + bounce.directionY() * bounce.normalY())
                        .isPositive();
                assertThat(rays.canSee(hit.x(), hit.y(), bounce.x(), bounce.y()))
                        .isTrue();
            }
        }
    }

    @Test
    void noBounceOffRoughGroundHitsAgainWithinAPixel() {
        int bounces = 0;
        for (int seed = 0; seed < Seeds.upTo(100); seed++) {
            Random random = new Random(seed);
            BitmapMask ground = new BitmapMask(200, 200);
            ground.fillRect(0, 100, 200, 100);
            for (int crater = 0; crater < 60; crater++) {
                ground.fillCircle(random.nextInt(200), random.nextInt(90, 120), random.nextInt(4));
                ground.eraseCircle(random.nextInt(200), random.nextInt(90, 120), random.nextInt(9));
            }
            RayCaster rays = new RayCaster(ground);
            Ricochet bounce = new Ricochet(ground, random.nextInt(2, 12));
            for (int shot = 0; shot < 1000; shot++) {
                boolean isWhole = shot % 2 == 0;
                double x = isWhole ? random.nextInt(200) : random.nextDouble(200);
                double dx = isWhole ? random.nextInt(-9, 10) : random.nextDouble(-9, 9);
                double dy = random.nextInt(1, 9);
                if (rays.castAlong(x, 70, dx, dy, 500, hit) && bounce.find(hit, dx, dy)) {
                    bounces++;
                    rays.castAlong(bounce.x(), bounce.y(), bounce.directionX(), bounce.directionY(), 500, hit);
                    assertThat(hit.distance())
                            .as("seed %d, shot %d", seed, shot)
                            .isGreaterThan(0.99);
                }
            }
        }
        assertThat(bounces).isGreaterThan(500 * Seeds.upTo(100));
    }

    @Test
    void aFlatFloorBouncesExactlyAndWithoutGarbage() {
        BitmapMask floor = new BitmapMask(100, 100);
        floor.fillRect(0, 50, 100, 1);
        Ricochet bounce = new Ricochet(floor, 5);
        new RayCaster(floor).castAlong(10, 40, 2, 1, 99, hit);

        assertThat(Garbage.bytesOnceWarm(() -> bounce.find(hit, 2, 1))).isZero();
        assertThat(List.of(bounce.x(), bounce.y(), bounce.directionX(), bounce.directionY()))
                .containsExactly(30.0, 50.0, 2.0, -1.0);
        assertRefused(() -> bounce.find(hit, 0, 0), "must be a direction");
        assertRefused(() -> new Ricochet(floor, 32), "radius must be from 2 to 31");
    }
}
