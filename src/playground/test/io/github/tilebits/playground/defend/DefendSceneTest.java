package io.github.tilebits.playground.defend;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilebits.collide.Body;
import io.github.tilebits.collide.CrowdMember;
import io.github.tilebits.collide.CrowdMember.Status;
import io.github.tilebits.playground.Player;
import io.github.tilebits.playground.RoughPlayer;
import io.github.tilebits.support.Seeds;
import io.github.tilebits.terrain.TileGrid;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class DefendSceneTest {
    private DefendScene scene = new DefendScene(Valley.wide());
    private Player player = new Player(scene, 300);

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void theOpeningOrderGoesThroughTheGapAndTheOtherCamp(boolean isPhone) {
        int half = isPhone ? 60 : 150;
        scene = new DefendScene(isPhone ? Valley.small() : Valley.wide());
        player = new Player(scene, 2 * half);
        assertThat(scene.count("MOVING")).isEqualTo(half);
        settle(1500);
        assertThat(scene.count("ARRIVED")).isEqualTo(half);
        assertThat(scene.count("IDLE")).isEqualTo(half);
        assertThat(scene.army.selected).allMatch(this::isEastOfTheRidge);
    }

    @Test
    void twoCampsSwapSidesThroughTheGap() {
        player.drag(900, 530, 500, 10);
        assertThat(scene.status()).startsWith("Selected: 150.");
        player.click(150, 200);
        settle(3000);
        assertThat(scene.count("ARRIVED")).isEqualTo(300);
        assertThat(scene.army.units).allMatch(unit -> isEastOfTheRidge(unit) != scene.army.selected.contains(unit));
        assertThat(scene.army.flags).hasSize(2);
    }

    @Test
    void unitsThatAreWalledOffSaySoAndGoOnWhenTheWayOpens() {
        player.press("KeyG");
        settle(1500);
        assertThat(scene.count("NO_WAY")).isEqualTo(150);
        player.press("KeyG");
        player.pass(30);
        settle(1500);
        assertThat(scene.count("ARRIVED")).isEqualTo(150);
    }

    @Test
    void theHintsLeadThroughSelectingSendingAndShuttingTheGap() {
        assertThat(scene.hint()).startsWith("Drag a box");
        player.drag(500, 10, 900, 530);
        player.pass(1);
        assertThat(scene.hint()).startsWith("Now click");
        player.click(150, 200);
        assertThat(scene.hint()).startsWith("Shut the gap");
        player.press("KeyG");
        settle(1500);
        assertThat(scene.hint()).startsWith("No way!");
    }

    @Test
    void aClickThatSlipsIsStillAnOrder() {
        player.drag(100, 100, 103, 102);
        assertThat(scene.army.selected).hasSize(150);
        assertThat(scene.army.flags).singleElement().matches(flag -> flag.x == 103);
    }

    @Test
    void aDragThatARestartCutsShortDoesNothingInTheNewGame() {
        player.pointer.moveTo(500, 10);
        player.pointer.setDown(true);
        scene = new DefendScene(Valley.wide());
        player.input.restartWith(scene);
        player.pointer.moveTo(510, 20);
        player.pointer.setDown(false);
        player.pass(2);
        assertThat(scene.army.selected).hasSize(150);
        assertThat(scene.army.flags).singleElement().matches(flag -> flag.x > 700);
    }

    @Test
    void aTowerThatIsPulledDownLeavesTheGroundAsItWas() {
        player.press("KeyB");
        player.click(345, 135);
        assertThat(scene.valley.level.get(11, 4)).isEqualTo(Valley.TOWER);
        player.click(345, 135);
        assertThat(scene.valley.level.get(11, 4)).isEqualTo(Valley.SWAMP);
        assertThat(scene.status()).contains("Towers: 0.");
    }

    @Test
    void raidersGetInUnlessUnitsOrTowersStopThem() {
        player.input.setSlider(0);
        player.pass(800);
        assertThat(scene.raiders.gotIn).isPositive();
        assertThat(scene.raiders.killed).isZero();
        player.press("KeyG");
        player.pass(300);
        assertThat(scene.raiders.killed).isPositive();
    }

    @Test
    void aQuickDragBetweenTwoRowsOfTowersBuriesNobody() {
        player.input.setSlider(2000);
        player.press("KeyB");
        for (int row : new int[] {7, 9, 8}) {
            player.drag(105, row * 30 + 15, 375, row * 30 + 15);
            assertNobodyIsInAWall(scene);
        }
        assertThat(scene.status()).contains("Towers: 30.");
    }

    @Test
    void towersOverTheWholeValleyBuryNobody() {
        player.press("KeyB");
        for (int row = 0; row < 18; row++) {
            player.drag(959, row * 30 + 15, 0, row * 30 + 15);
            assertNobodyIsInAWall(scene);
        }
        for (int tick = 0; tick < 10; tick++) {
            player.pass(1);
            assertNobodyIsInAWall(scene);
        }
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void roughPlayBuriesNobodyAndAfterItOrdersArrive(int seed) {
        RoughPlayer<DefendScene> rough = new RoughPlayer<>(
                () -> new DefendScene(seed % 2 == 0 ? Valley.wide() : Valley.small()),
                seed,
                "KeyO KeyB KeyB KeyA KeyG RightClick Enter ArrowLeft ArrowRight ArrowUp ArrowDown");
        rough.sliding(120, 20, 200, 300);
        rough.play(500, DefendSceneTest::assertNobodyIsInAWall);
        scene = rough.scene();
        player = rough;

        // Among the towers, exactly those that have a way arrive.
        Valley valley = scene.valley;
        int goalX = valley.castleColumn - 2;
        int goalY = valley.roadRow - 2;
        valley.level.set(goalX, goalY, Valley.GRASS);
        player.press("KeyA");
        player.click(valley.level.centerX(goalX), valley.level.centerY(goalY));
        settle(4000);
        boolean[][] hasWay = new boolean[valley.level.width()][valley.level.height()];
        flood(valley.level, goalX, goalY, hasWay);
        for (CrowdMember unit : scene.army.units) {
            Body body = unit.body();
            boolean arrives = hasWay[valley.level.tileXAt(body.centerX())][valley.level.tileYAt(body.centerY())];
            assertThat(unit.status()).as("%s", body).isEqualTo(arrives ? Status.ARRIVED : Status.NO_WAY);
        }

        // With the towers gone, all do, and no new order is needed.
        for (int y = 0; y < valley.level.height(); y++) {
            for (int x = 0; x < valley.level.width(); x++) {
                valley.level.set(x, y, valley.ground.get(x, y));
            }
        }
        player.pass(30);
        settle(4000);
        assertThat(scene.count("ARRIVED")).isEqualTo(scene.army.units.size());
    }

    static IntStream seeds() {
        return IntStream.range(0, Seeds.upTo(96));
    }

    private static void flood(TileGrid level, int x, int y, boolean[][] reached) {
        if (x >= 0 && y >= 0 && x < level.width() && y < level.height() && !level.isSolid(x, y) && !reached[x][y]) {
            reached[x][y] = true;
            flood(level, x - 1, y, reached);
            flood(level, x + 1, y, reached);
            flood(level, x, y - 1, reached);
            flood(level, x, y + 1, reached);
        }
    }

    /** Waits until no unit is on its way. */
    private void settle(int ticks) {
        for (int tick = 0; tick < ticks && scene.count("MOVING") > 0; tick++) {
            player.pass(1);
        }
        assertThat(scene.count("MOVING")).as("still on their way").isZero();
    }

    private boolean isEastOfTheRidge(CrowdMember unit) {
        return unit.body().x() > scene.valley.level.centerX(scene.valley.gapColumn);
    }

    private static void assertNobodyIsInAWall(DefendScene scene) {
        assertThat(IntStream.range(0, scene.crowd.size())
                        .mapToObj(i -> scene.crowd.get(i).body()))
                .noneMatch(body -> body.overlaps(scene.valley.level)
                        || body.x() < 0
                        || body.x() + body.width() > scene.valley.width());
    }
}
