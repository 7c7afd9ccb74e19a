package io.github.tilebits.nav.crowd;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilebits.collide.CrowdMember.Status;
import io.github.tilebits.collide.Goal;
import io.github.tilebits.nav.CrowdNavigator;
import io.github.tilebits.nav.Route;
import io.github.tilebits.nav.StepRules;
import io.github.tilebits.nav.crowd.Drill.Unit;
import io.github.tilebits.support.PlainTerrain;
import io.github.tilebits.support.Seeds;
import io.github.tilebits.terrain.TileGrid;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Members that are walled in on a large level, where a search from the goal would have far to go. */
class CrowdPocketsTest {
    private static final int TILE = 16;
    private static final int ROOM = 9;

    @Test
    void eachGoesAsNearAsTheShortestRouteDoesWhileTheOthersArrive() {
        for (int seed = 0; seed < Seeds.upTo(80); seed++) {
            Random random = new Random(seed);
            TileGrid level = rubble(90, random);
            Drill drill = new Drill(level);
            List<Unit> prisoners = new ArrayList<>();
            for (int room = 0; room < 4; room++) {
                prisoners.add(wallIn(drill, level, 2 + 20 * room + random.nextInt(8), 2 + random.nextInt(40)));
            }
            level.fillRect(0, 60, 90, 1, 0);
            Unit free = drill.add(1.5 * TILE, 60.5 * TILE, 10);
            double x = random.nextDouble(40, 89) * TILE;
            double y = 60.5 * TILE;
            Goal goal = drill.navigator.to(x, y);
            drill.units.forEach(unit -> unit.member.setGoal(goal));
            List<Double> shortfalls = new ArrayList<>();
            Route route = new Route();
            for (Unit unit : prisoners) {
                drill.rulerFor(10).findRoute(unit.body.centerX(), unit.body.centerY(), x, y, route);
                shortfalls.add(route.shortfall());
            }

            play(drill, 1500);

            assertThat(free.member.status()).as("seed " + seed).isEqualTo(Status.ARRIVED);
            for (int i = 0; i < prisoners.size(); i++) {
                assertThat(prisoners.get(i).member.status()).as("seed " + seed).isEqualTo(Status.NO_WAY);
                assertThat(prisoners.get(i).distanceTo(x, y)).as("seed " + seed).isLessThan(shortfalls.get(i) + 1);
            }
        }
    }

    @Test
    void noStepReadsTheWholeLevel() {
        TileGrid level = rubble(512, new Random(1));
        long[] reads = {0};
        Drill drill = new Drill(new PlainTerrain(level, () -> reads[0]++));
        Unit prisoner = wallIn(drill, level, 100, 100);
        level.fillRect(390, 390, 20, 20, 0);
        prisoner.member.setGoal(drill.navigator.to(400 * TILE, 400 * TILE));

        for (int step = 0; step < 300; step++) {
            reads[0] = 0;
            drill.crowd.step();

            assertThat(reads[0]).as("step " + step).isLessThan(512 * 512);
        }
        assertThat(prisoner.member.status()).isEqualTo(Status.NO_WAY);
    }

    @Test
    void aLinkStillLeadsOut() {
        TileGrid level = rubble(90, new Random(1));
        Drill drill = new Drill(level);
        Unit prisoner = wallIn(drill, level, 2, 2);
        level.fillRect(0, 60, 90, 1, 0);
        StepRules rules = StepRules.eightWay().link(6, 6, 1, 60, 1);
        prisoner.member.setGoal(new CrowdNavigator(drill.crowd, rules).to(88.5 * TILE, 60.5 * TILE));

        play(drill, 1500);

        assertThat(prisoner.member.status()).isEqualTo(Status.ARRIVED);
    }

    private static TileGrid rubble(int side, Random random) {
        TileGrid level = new TileGrid(side, side, TILE);
        for (int i = 0; i < side * side / 10; i++) {
            level.set(random.nextInt(side), random.nextInt(side), 1);
        }
        return level;
    }

    /** Builds a wall round some of the rubble, with a member in its middle. */
    private static Unit wallIn(Drill drill, TileGrid level, int left, int top) {
        level.fillRect(left, top, ROOM, 1, 1);
        level.fillRect(left, top + ROOM - 1, ROOM, 1, 1);
        level.fillRect(left, top, 1, ROOM, 1);
        level.fillRect(left + ROOM - 1, top, 1, ROOM, 1);
        level.set(left + ROOM / 2, top + ROOM / 2, 0);
        return drill.add((left + ROOM / 2.0) * TILE, (top + ROOM / 2.0) * TILE, 10);
    }

    private static void play(Drill drill, int steps) {
        for (int step = 0; step < steps; step++) {
            drill.crowd.step();
        }
    }
}
