package io.github.tilebits.collide;

import static org.junit.jupiter.api.Assertions.assertEquals;

import io.github.tilebits.support.Seeds;
import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.Down;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A collider with a set of bodies takes every step by the full rules, so it is the reference even if that is empty. */
class SlopeWalkTest {
    private static final int WIDTH = 300;
    private static final int HEIGHT = 160;

    static IntStream seeds() {
        return IntStream.range(0, Seeds.upTo(200));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void walksAsTheFullRulesDo(int seed) {
        Random random = new Random(seed * 7919L);
        BitmapMask hills = hills(random);
        PointProbeCollider.Builder builder = PointProbeCollider.platformer(hills, Down.POSITIVE_Y)
                .stayInBounds(true)
                .maxSlopeDegrees(30 + random.nextInt(45))
                .stepHeight(random.nextInt(6))
                .snapDistance(random.nextInt(8));
        PointProbeCollider quick = builder.build();
        PointProbeCollider full = builder.bodies(new BodySet((mover, other) -> BodyResponse.BLOCK))
                .build();
        for (int run = 0; run < 10; run++) {
            Body body = new Body(random.nextInt(WIDTH - 60), 0, length(random), length(random));
            Body expected = new Body(body.x(), 0, body.width(), body.height());
            for (int move = 0; move < 100; move++) {
                double dx = (random.nextInt(5) == 0 ? -1 : 1) * (run % 2 - 0.5) * length(random);
                double dy = body.isOnFloor() ? random.nextInt(3) * 0.45 : 20;
                quick.move(body, dx, dy);
                full.move(expected, dx, dy);
                assertEquals(state(expected), state(body), "run " + run + ", move " + move);
            }
        }
    }

    private static double length(Random random) {
        return 0.25 * (1 + random.nextInt(random.nextBoolean() ? 12 : 120));
    }

    private static List<Object> state(Body body) {
        return List.of(body.x(), body.y(), body.isOnFloor(), body.blockedX(), body.blockedY(), body.floorNormalX());
    }

    /** Rough ground that dips below the bounds, with specks above it for heads to meet. */
    private static BitmapMask hills(Random random) {
        BitmapMask mask = new BitmapMask(WIDTH, HEIGHT);
        int roughness = 1 + random.nextInt(3);
        for (int x = 0, ground = HEIGHT - 15; x < WIDTH; x++) {
            ground += random.nextInt(2) * (random.nextInt(2 * roughness + 1) - roughness);
            for (int y = ground; y < HEIGHT; y++) {
                mask.set(x, y, true);
            }
            if (random.nextInt(25) == 0) {
                mask.set(x, Math.min(ground, HEIGHT) - 2 - random.nextInt(30), true);
            }
        }
        return mask;
    }
}
