package io.github.tilebits.nav.crowd;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilebits.collide.CrowdMember.Status;
import io.github.tilebits.nav.crowd.Drill.Unit;
import io.github.tilebits.terrain.TileGrid;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The situations in which members meet each other, with their values. */
class CrowdMeetingsTest {
    @Test
    void thirtyTurnOneCornerWithin700Steps() {
        TileGrid level = new TileGrid(40, 40, 16);
        level.fillRect(20, 0, 1, 20, 1);
        Drill drill = new Drill(level);
        drill.send(block(drill, 30, 5, 200, 100, 20, 16), 488, 40);

        assertThat(drill.settle(700)).isLessThanOrEqualTo(700);
        assertThat(drill.squeezes).isZero();
    }

    @ParameterizedTest
    @CsvSource({"24, 1", "24, 3", "48, 2"})
    void workersKeepMakingHalfTheTripsThatTheyWouldAlone(int count, int width) {
        int alone = tripsInEachMinute(1, width).get(1);

        assertThat(tripsInEachMinute(count, width)).allMatch(trips -> trips >= count * alone / 2.0);
    }

    @Test
    void thirtyGatherRoundOnePoint() {
        Drill drill = new Drill(new TileGrid(40, 40, 16));
        drill.send(block(drill, 30, 5, 100, 100, 16, 12), 400, 400);

        drill.settle(600);

        assertThat(drill.units).anyMatch(unit -> unit.distanceTo(400, 400) < 0.001);
        assertThat(drill.units).allMatch(unit -> unit.distanceTo(400, 400) < 12 * Math.sqrt(30));
    }

    @Test
    void sixtyInACornerAreStillBy800Steps() {
        Drill drill = new Drill(new TileGrid(20, 20, 16));
        drill.send(block(drill, 60, 6, 100, 100, 16, 12), 8, 8);

        assertThat(drill.settle(800)).isLessThanOrEqualTo(800);
    }

    @Test
    void oneGoesRoundAPinnedMemberByAWall() {
        TileGrid level = new TileGrid(20, 10, 16);
        level.fillRect(0, 0, 20, 1, 1);
        Drill drill = new Drill(level);
        drill.pin(160, 34, 24);
        drill.send(drill.add(40, 22, 12), 280, 22);

        assertThat(drill.settle(200)).isLessThan(185);
    }

    @Test
    void oneGoesRoundAPinnedRow() {
        Drill drill = new Drill(new TileGrid(40, 40, 16));
        for (int y = 256; y <= 384; y += 16) {
            drill.pin(320, y, 16);
        }
        drill.send(drill.add(200, 320, 16), 440, 320);

        assertThat(drill.settle(250)).isLessThan(215);
    }

    @Test
    void anIdleMemberThatIsPassedEndsWhereItWas() {
        Drill drill = new Drill(new TileGrid(40, 2, 16));
        Unit idle = drill.add(100, 16, 28);
        drill.send(drill.add(20, 16, 10), 400, 16);

        drill.settle(500);

        assertThat(idle.body).hasToString("body of 28.0x28.0 at (86.0, 2.0)");
    }

    @Test
    void aRowOfItsOwnTeamMakesRoomAndGoesBack() {
        Drill drill = new Drill(new TileGrid(20, 9, 16));
        for (int y = 8; y < 144; y += 16) {
            drill.add(160, y, 16);
        }
        drill.send(drill.add(40, 72, 16), 280, 72);

        assertThat(drill.settle(400)).isPositive();
    }

    @Test
    void twoHundredSurroundAHeroOfAnotherTeamAndLeaveHimWhereHeIs() {
        Drill drill = new Drill(new TileGrid(60, 60, 16));
        List<Unit> chasers = block(drill, 200, 10, 100, 330, 16, 12);
        Unit hero = drill.add(600, 480, 12);
        hero.member.setTeam(1);
        drill.send(chasers, 600, 480);
        chasers.forEach(unit -> unit.member.setGoal(drill.navigator.to(hero.body, 2)));

        drill.settle(1200);

        assertThat(hero.distanceTo(600, 480)).isZero();
        for (int degrees = 0; degrees < 360; degrees += 30) {
            double x = 600 + 24 * Math.cos(Math.toRadians(degrees));
            double y = 480 + 24 * Math.sin(Math.toRadians(degrees));
            assertThat(chasers).as(degrees + " degrees").anyMatch(unit -> unit.distanceTo(x, y) < 14);
        }
    }

    @Test
    void twoTeamsThatMeetInAPassageNeitherPassNorShoveAndOneGoesRound() {
        TileGrid level = TileGrid.parse(
                16, "....................", "...##############...", "...##############...", "....................");
        Drill drill = new Drill(level);
        drill.send(drill.add(8, 8, 14), 312, 8);
        drill.send(drill.add(312, 8, 14), 8, 8);
        drill.units.get(1).member.setTeam(1);

        assertThat(drill.settle(1200)).isPositive();
    }

    @Test
    void aQueueAtADoorKeepsApart() {
        TileGrid level = new TileGrid(50, 30, 16);
        level.fillRect(25, 0, 1, 30, 1);
        level.fillRect(25, 14, 1, 3, 0);
        Drill drill = new Drill(level);
        drill.send(block(drill, 300, 15, 60, 60, 18, 14), 620, 248);

        drill.settle(drill.bound());

        assertThat(drill.squeezes)
                .as("steps of a pair, against those of all members")
                .isLessThan(300 * drill.steps / 1000);
    }

    @ParameterizedTest
    @CsvSource({"8, 8", "300, 300"})
    void aHeapSpreadsOutAndStandsStill(double x, double y) {
        Drill drill = new Drill(new TileGrid(40, 40, 16));
        for (int i = 0; i < 100; i++) {
            drill.add(x, y, 12).tolerance = 12 * 2 * Math.sqrt(100);
        }

        assertThat(drill.settle(400)).isPositive();
    }

    @Test
    void inTheOpenMembersGetOnAndDoNotTremble() {
        OpenSquare square = new OpenSquare(2000);

        square.play(300);

        assertThat(square.shareOfFreeSpeed()).isGreaterThan(0.85);
        assertThat(square.shareOfZigzags()).isLessThan(0.01);
    }

    private static List<Integer> tripsInEachMinute(int count, int width) {
        TileGrid level = new TileGrid(40, 21, 16);
        level.fillRect(17, 0, 6, 21, 1);
        level.fillRect(17, 9, 6, width, 0);
        Drill drill = new Drill(level);
        block(drill, count, 6, 30, 30, 16, 12).forEach(unit -> drill.send(unit, 584, 72));
        List<Integer> trips = new ArrayList<>();
        while (trips.size() < 4) {
            int arrivals = 0;
            for (int step = 0; step < 3600; step++) {
                drill.step();
                for (Unit unit : drill.units) {
                    if (unit.member.status() == Status.ARRIVED) {
                        drill.send(unit, 640 - unit.endX, 72);
                        arrivals++;
                    }
                }
            }
            trips.add(arrivals);
        }
        return trips;
    }

    static List<Unit> block(Drill drill, int count, int columns, double x, double y, double spacing, double width) {
        List<Unit> block = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            int row = i / columns;
            block.add(drill.add(x + spacing * (i % columns), y + spacing * row, width));
        }
        return block;
    }
}
