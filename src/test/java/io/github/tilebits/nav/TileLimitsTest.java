package io.github.tilebits.nav;

import static io.github.tilebits.support.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import com.sun.management.ThreadMXBean;
import io.github.tilebits.terrain.TileGrid;
import java.lang.management.ManagementFactory;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The limits of routes with costs, and cost functions that misbehave. */
class TileLimitsTest {
    private final Route route = new Route();
    private Runnable insideCost = () -> {};

    @Test
    void fleeingTakesFourBytesATileHoweverFarSafetyIs() {
        DistanceField threat = new DistanceField(new TileGrid(1000, 1000, 16), StepRules.eightWay());
        threat.addGoal(400, 500);
        threat.distanceAt(999, 0);
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long before = threads.getCurrentThreadAllocatedBytes();
        FleeField flee = new FleeField(threat, 1_000_000);
        assertThat(flee.nextX(410, 500)).isEqualTo(411);
        assertThat(threads.getCurrentThreadAllocatedBytes() - before).isBetween(4_000_000L, 4_900_000L);
    }

    @Test
    void eachLimitHoldsJustBelowAndIsRefusedJustAbove() {
        TileGrid grid = new TileGrid(66, 64, 16);
        DistanceField field =
                new DistanceField(grid, StepRules.fourWay().bodyTiles(64).costs(id -> 255));
        field.addGoal(65, 63, 1_000_000);
        assertThat(field.distanceAt(0, 0)).isEqualTo(2 * 255 - 1_000_000);
        field.addGoal(65, 63, -1_000_000);
        assertThat(field.distanceAt(0, 0)).isEqualTo(2 * 255 + 1_000_000);
        assertRefused(() -> StepRules.fourWay().bodyTiles(65), "side");
        assertRefused(() -> StepRules.fourWay().link(0, 0, 1, 1, 30_000_001), "cost");
        assertRefused(() -> field.addGoal(0, 0, 1_000_001), "headStart");
        assertRefused(() -> new FleeField(field, 1_000_001), "safeDistance");
    }

    @Test
    void aCallFromTheCostFunctionIsRefusedAndHarmsNothing() {
        TileGrid grid = new TileGrid(60, 1, 10);
        StepRules rules = StepRules.fourWay().costs(id -> {
            insideCost.run();
            return 2;
        });
        TileNavigator navigator = new TileNavigator(grid, rules);
        DistanceField field = new DistanceField(grid, rules);
        FleeField flee = new FleeField(field, 100);
        field.addGoal(0, 0);
        field.findRoute(25, 5, route);
        navigator.findTileRoute(2, 0, 0, 0, route);

        insideCost = () -> navigator.findTileRoute(0, 0, 1, 0, new Route());
        assertThatIllegalStateException().isThrownBy(() -> navigator.findTileRoute(0, 0, 59, 0, route));
        for (Runnable call : List.<Runnable>of(
                () -> field.distanceAt(1, 0),
                () -> field.addGoal(9, 0),
                () -> field.removeGoal(0, 0),
                field::clearGoals,
                () -> flee.nextX(1, 0))) {
            insideCost = call;
            assertThatIllegalStateException().isThrownBy(() -> field.findRoute(595, 5, route));
            assertThatIllegalStateException().isThrownBy(() -> flee.nextX(5, 0));
        }
        assertThat(route.size()).isEqualTo(3);

        insideCost = () -> {};
        navigator.findTileRoute(0, 0, 59, 0, route);
        assertThat(navigator.cost()).isEqualTo(118).isEqualTo(field.distanceAt(59, 0));
        assertThat(flee.nextX(5, 0)).isEqualTo(6);
    }
}
