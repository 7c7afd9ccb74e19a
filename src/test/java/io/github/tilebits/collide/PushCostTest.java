package io.github.tilebits.collide;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilebits.terrain.BitmapMask;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A push asks the rule a bounded number of times for each crate, however many ways lead to that. */
class PushCostTest {
    private static final double UNIT = 1.0 / 65536;
    private static final int CALLS_PER_CRATE = 50;

    private int calls;
    private final BodySet set = new BodySet((mover, other) -> {
        calls++;
        return BodyResponse.PUSH;
    });
    private final BitmapMask level = new BitmapMask(-64, -64, 2000, 2000);
    private final PointProbeCollider collider =
            PointProbeCollider.topDown(level).bodies(set).build();

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void tenThousandStaggeredCratesWithHairlineGaps(boolean walled) {
        Random random = new Random(1);
        for (int column = 0; column < 100; column++) {
            for (int row = 0; row < 100; row++) {
                double gap = row == 0 ? 0 : random.nextInt(128) * UNIT;
                set.add(new Body(16 * column, 16 * row + 8 * (column % 2), 16 - gap, 16));
            }
        }
        if (walled) {
            level.fillRect(1601, 0, 8, 1700);
        }
        Body ram = new Body(-16, 0, 16, 1600);
        collider.move(ram, 2, 0);
        assertThat(ram.x()).isEqualTo(walled ? -15 : -14);
        assertThat(calls).isLessThan(CALLS_PER_CRATE * set.size());
    }

    /** Each tall crate pushes the next through two small ones, of which one leaves a gap. */
    @ParameterizedTest
    @ValueSource(ints = {0, 1})
    void gapsThatHalve(int rowWithGap) {
        for (int stage = 0; stage < 15; stage++) {
            set.add(new Body(32 * stage, 0, 16, 32));
            for (int row = 0; row < 2; row++) {
                set.add(new Body(32 * stage + 16, 16 * row, row == rowWithGap ? 16 - 0.5 / (1 << stage) : 16, 16));
            }
        }
        Body last = new Body(480, 0, 16, 32);
        set.add(last);
        collider.move(set.get(0), 2, 0);
        assertThat(last.x()).isEqualTo(482);
        assertThat(calls).isLessThan(CALLS_PER_CRATE * set.size());
    }

    @Test
    void aRamStopsAtTheTightestOfManyRows() {
        level.fillRect(17, 0, 8, 1700);
        for (int row = 0; row < 100; row++) {
            set.add(new Body(0, 16 * row, 16.5 + (50 - Math.abs(row - 50)) / 256.0, 16));
        }
        Body ram = new Body(-16, 0, 16, 1600);
        collider.move(ram, 2, 0);
        assertThat(ram.x()).isEqualTo(-15.5 - 50 / 256.0);
        assertThat(calls).isLessThan(CALLS_PER_CRATE * set.size());
    }
}
