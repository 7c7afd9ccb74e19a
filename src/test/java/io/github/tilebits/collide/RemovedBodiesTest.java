package io.github.tilebits.collide;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.Down;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A body that has left its set is not kept alive by those that stay. */
class RemovedBodiesTest {
    private final BodySet set =
            new BodySet((mover, other) -> other.width() < 4 ? BodyResponse.CROSS : BodyResponse.PUSH);
    private final PointProbeCollider collider = PointProbeCollider.platformer(new BitmapMask(8, 8), Down.POSITIVE_Y)
            .bodies(set)
            .build();
    private final List<WeakReference<Body>> removed = new ArrayList<>();

    private Body add(double x, double y, double size) {
        Body body = new Body(x, y, size, size);
        set.add(body);
        return body;
    }

    private void remove(int index) {
        removed.add(new WeakReference<>(set.get(index)));
        set.remove(set.get(index));
    }

    private long stillReachable() {
        System.gc();
        return removed.stream().filter(body -> body.get() != null).count();
    }

    @Test
    void aBodyThatNeverMovesAgainLetsGoOfItsContact() {
        Body idle = add(0, 0, 16);
        add(0, 16, 16);
        collider.move(idle, 0, 0);
        collider.move(set.get(1), 3, 0);
        set.findIn(0, 0, 50, 50, new ArrayList<>());
        assertThat(idle.contactBody(Side.FEET)).isSameAs(set.get(1));
        remove(1);
        assertThat(stillReachable()).isZero();
        assertThat(idle.contactBody(Side.FEET)).isNull();
    }

    @Test
    void aRollbackBringsTheContactBack() {
        Body rider = add(0, 0, 16);
        Body floor = add(0, 16, 16);
        collider.move(rider, 0, 0);
        BodySnapshot saved = new BodySnapshot();
        set.saveTo(saved);
        set.remove(floor);
        set.restoreFrom(saved);
        assertThat(rider.contactBody(Side.FEET)).isSameAs(floor);
    }

    @Test
    void aRiderListsNoCoinsThatAreGone() {
        Body rider = add(0, 0, 16);
        Body carrier = add(0, 16, 16);
        for (int i = 0; i < 100; i++) {
            add(rider.x() + 17, 4, 2);
            collider.move(carrier, 3, 0);
            assertThat(rider.crossedCount()).isOne();
            remove(2);
        }
        collider.move(carrier, 3, 0);
        assertThat(stillReachable()).isZero();
        assertThat(rider.crossedCount()).isZero();
    }

    @Test
    void shotsThatEachCrossedTheLastFormNoChain() {
        add(0, 0, 2);
        for (int i = 0; i < 100; i++) {
            collider.move(add(0, 0, 2), 0, 0);
            remove(0);
        }
        assertThat(stillReachable()).isLessThanOrEqualTo(2);
        assertThat(set.get(0).crossedCount()).isOne();
    }
}
