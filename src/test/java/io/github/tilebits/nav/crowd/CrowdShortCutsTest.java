package io.github.tilebits.nav.crowd;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilebits.collide.Body;
import io.github.tilebits.collide.Crowd;
import io.github.tilebits.collide.CrowdMember;
import io.github.tilebits.collide.PointProbeCollider;
import io.github.tilebits.nav.CrowdNavigator;
import io.github.tilebits.nav.StepRules;
import io.github.tilebits.terrain.TileGrid;
import org.junit.jupiter.api.Test;

/** A search heads for its starts, so it first meets a long wall at the wrong end when the door is at the other. */
class CrowdShortCutsTest {
    private static final TileGrid RIDGE = TileGrid.parse(
                    30,
                    "###....##....####.......###...##",
                    "#.............###........#.....#",
                    "...............##...............",
                    "..........333..##...............",
                    ".........33333.#..........##....",
                    "..........333..#.........###....",
                    "...............#................",
                    "...............#................",
                    "...............#................",
                    "................................",
                    "...............#................",
                    "...............#................",
                    "...............#................",
                    "..........##...##.......333.....",
                    ".........###...##......33333....",
                    "#..............###......3333...#",
                    "##............####............##",
                    "####...##....######...##....####")
            .solidWhere(id -> id == 1);

    @Test
    void fromTheGapAMemberWalksStraightOnAndNotRoundTheFarSideOfTheSwamp() {
        for (int y = 20; y < 280; y += 10) {
            Crowd crowd = new Crowd(
                    PointProbeCollider.topDown(RIDGE).stayInBounds(true).build());
            CrowdMember member = crowd.add(Body.centeredAt(550, y, 9, 9), 1.7);
            StepRules rules = StepRules.eightWay().costs(id -> id == 3 ? 3 : 1);
            member.setGoal(new CrowdNavigator(crowd, rules).to(150, 150));
            double walkedBeyond = 0;
            for (int step = 0; step < 700; step++) {
                crowd.step();
                walkedBeyond += member.body().centerX() < 450 ? Math.hypot(member.moveX(), member.moveY()) : 0;
            }

            assertThat(member.status()).isEqualTo(CrowdMember.Status.ARRIVED);
            assertThat(walkedBeyond).as("from y = " + y).isLessThan(1.05 * Math.hypot(300, 125));
        }
    }
}
