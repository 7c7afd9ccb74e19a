package io.github.tilebits.collide;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.Down;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Carrying costs a bounded amount for each rider, and neither it nor a query keeps a removed body alive. */
class CarriedBodiesTest {
    private static final int RIDERS = 500;
    private static final int CALLS_PER_RIDER = 200;

    private int calls;
    private final BodySet set = new BodySet((mover, other) -> {
        calls++;
        return BodyResponse.BLOCK;
    });
    private final Platforms platforms = new Platforms();
    private final PointProbeCollider collider = PointProbeCollider.platformer(new BitmapMask(8, 8), Down.POSITIVE_Y)
            .bodies(set)
            .platforms(platforms)
            .build();

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aRowThatWasAddedInNoOrder(boolean onPlatform) {
        List<Body> row = new ArrayList<>();
        for (int i = 0; i < RIDERS; i++) {
            row.add(new Body(8 * i, 0, 8, 8));
        }
        List<Body> shuffled = new ArrayList<>(row);
        Collections.shuffle(shuffled, new Random(1));
        shuffled.forEach(set::add);
        if (onPlatform) {
            collider.movePlatform(plank(8 * RIDERS), 1, 0);
        } else {
            Body raft = new Body(0, 8, 8 * RIDERS, 8);
            set.add(raft);
            collider.move(raft, 1, 0);
        }
        for (int i = 0; i < RIDERS; i++) {
            assertThat(row.get(i).x()).isEqualTo(8 * i + 1);
        }
        assertThat(calls).isLessThan(CALLS_PER_RIDER * RIDERS);
    }

    @ParameterizedTest
    @ValueSource(strings = {"movePlatform", "isTouching", "fits", "tryResize", "preview"})
    void theLastCallKeepsNoBody(String call) {
        set.add(new Body(0, 0, 8, 8));
        set.add(new Body(8, 0, 8, 8));
        set.get(0).setOwner(set.get(1));
        if (call.equals("movePlatform")) {
            collider.movePlatform(plank(16), 1, 0, Collections.singletonList(set.get(0)));
        } else if (call.equals("isTouching")) {
            collider.isTouching(set.get(0), Side.RIGHT);
        } else if (call.equals("fits")) {
            collider.fits(set.get(0), 1, 0);
            collider.fits(0, 0, 16, 8);
        } else if (call.equals("tryResize")) {
            collider.tryResize(set.get(0), 4, 4);
        } else {
            collider.preview(set.get(0), 1, 0, new Body(0, 0, 1, 1));
        }
        List<WeakReference<Body>> removed = new ArrayList<>();
        while (set.size() > 0) {
            removed.add(new WeakReference<>(set.get(0)));
            set.remove(set.get(0));
        }
        System.gc();
        assertThat(removed).allMatch(body -> body.get() == null);
    }

    private Platform plank(int width) {
        BitmapMask shape = new BitmapMask(width, 4);
        shape.fillRect(0, 0, width, 4);
        return platforms.add(shape, 0, 8);
    }
}
