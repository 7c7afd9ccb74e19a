package io.github.tilebits.nav;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilebits.collide.Body;
import io.github.tilebits.collide.PointProbeCollider;
import io.github.tilebits.support.Seeds;
import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.Terrain;
import io.github.tilebits.terrain.TileGrid;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** A round body walks the routes of a circle, in hardly more frames than their lengths need. */
class RoundWalkTest {
    private static final int SIZE = 256;

    @Test
    void amongTiles() {
        for (int seed = 0; seed < Seeds.upTo(60); seed++) {
            Random random = new Random(seed * 7919L);
            TileGrid level = new TileGrid(16, 16, 16);
            for (int i = 0; i < (seed % 4 == 1 ? 14 : 60); i++) {
                level.set(random.nextInt(16), random.nextInt(16), 1);
            }
            walkRoutes(level, seed % 4 == 0 ? 16 : seed % 4 == 1 ? 32 : 1 + 20 * random.nextDouble(), random, seed);
        }
    }

    @Test
    void amongPixels() {
        for (int seed = 0; seed < Seeds.upTo(60); seed++) {
            Random random = new Random(seed * 7919L);
            BitmapMask level = new BitmapMask(SIZE, SIZE);
            for (int i = 0; i < 24; i++) {
                level.fillCircle(random.nextInt(SIZE), random.nextInt(SIZE), 1 + random.nextInt(22));
                level.fillRect(random.nextInt(SIZE), random.nextInt(SIZE), 1, 1);
            }
            walkRoutes(level, 1 + 20 * random.nextDouble(), random, seed);
        }
    }

    private static void walkRoutes(Terrain level, double diameter, Random random, int seed) {
        PointProbeCollider collider =
                PointProbeCollider.topDown(level).stayInBounds(true).build();
        ShortestPathNavigator navigator = ShortestPathNavigator.forCircle(level, diameter / 2);
        Route route = new Route();
        Walker walker = new Walker();
        for (int trip = 0; trip < 30; trip++) {
            Body body = Body.round(SIZE * random.nextDouble(), SIZE * random.nextDouble(), diameter);
            collider.move(body, 0, 0);
            if (body.isCrushed()) {
                continue;
            }
            navigator.findRoute(body.centerX(), body.centerY(), random.nextInt(SIZE), random.nextInt(SIZE), route);
            double speed = new double[] {0.4, 1.5, 4, 13}[trip % 4];
            String trial = "seed " + seed + ", " + body + " at " + speed + " along " + route;
            walker.follow(route);
            for (int frame = 0; !walker.hasArrived(); frame++) {
                assertThat((double) frame).as(trial).isLessThan(1.1 * route.length() / speed + route.size() + 4);
                walker.advanceFrom(body.centerX(), body.centerY(), speed);
                collider.move(body, walker.x() - body.centerX(), walker.y() - body.centerY());
            }
            double endX = route.x(route.size() - 1);
            double endY = route.y(route.size() - 1);
            assertThat(Math.hypot(body.centerX() - endX, body.centerY() - endY))
                    .as(trial)
                    .isLessThan(0.01);
        }
    }
}
