package io.github.tilebits.nav.crowd;

import static org.assertj.core.api.Assertions.assertThatCode;

import io.github.tilebits.collide.Body;
import io.github.tilebits.maps.MovingAiMap;
import io.github.tilebits.support.PublicData;
import io.github.tilebits.support.Seeds;
import io.github.tilebits.terrain.TileGrid;
import java.io.IOException;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** In every scene, each member arrives and stands still within {@link Drill#bound}. */
class CrowdArrivalTest {
    @ParameterizedTest
    @EnumSource
    void allArriveAndStandStill(Drills.Kind kind) {
        for (int seed = 0; seed < Seeds.upTo(40); seed++) {
            assertSettles(new Drills(seed).make(kind), seed);
        }
    }

    @ParameterizedTest
    @EnumSource
    void roundMembersArriveToo(Drills.Kind kind) {
        for (int seed = 0; seed < Seeds.upTo(12); seed++) {
            assertSettles(new Drills(seed).make(kind).rounded(), seed);
        }
    }

    @Test
    void roundMembersSetOutFromWhereTheirBoxesDoNotFit() {
        TileGrid level = TileGrid.parse(16, "........", "..#..#..", "...#....", "........", ".#..##..", "........");
        for (int seed = 0; seed < Seeds.upTo(100); seed++) {
            Random random = new Random(seed * 7919L);
            Drill drill = new Drill(level);
            while (drill.units.size() < 1 + seed % 5) {
                Body body = Body.round(random.nextDouble(8, 120), random.nextDouble(8, 88), random.nextInt(8, 17));
                boolean isApart =
                        drill.units.stream().allMatch(unit -> unit.distanceTo(body.centerX(), body.centerY()) > 16);
                if (isApart && !body.overlaps(level) && !drill.isOpen(body.centerX(), body.centerY(), body.width())) {
                    drill.add(body);
                }
            }
            drill.send(drill.units, 112, 56);
            assertSettles(drill, seed);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"den520d", "brc202d", "Berlin_0_256", "16room_000"})
    void separateGoalsOnRealMaps(String name) throws IOException {
        TileGrid map = MovingAiMap.read(PublicData.path("grids/" + name + ".map"));
        TileGrid level = new TileGrid(map.width(), map.height(), 16);
        for (int y = 0; y < map.height(); y++) {
            for (int x = 0; x < map.width(); x++) {
                level.set(x, y, map.isSolid(x, y) ? 1 : 0);
            }
        }
        for (int seed = 0; seed < Math.max(1, Seeds.upTo(24) / 4); seed++) {
            assertSettles(new Drills(seed).separateGoals(level, 20), seed);
        }
    }

    private static void assertSettles(Drill drill, int seed) {
        assertThatCode(() -> drill.settle(drill.bound())).as("seed " + seed).doesNotThrowAnyException();
    }
}
