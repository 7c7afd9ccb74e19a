package io.github.tilebits.nav.crowd;

import static io.github.tilebits.support.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.tilebits.collide.Body;
import io.github.tilebits.collide.BodyResponse;
import io.github.tilebits.collide.BodySet;
import io.github.tilebits.collide.CrowdMember.Status;
import io.github.tilebits.collide.Goal;
import io.github.tilebits.collide.Platform;
import io.github.tilebits.collide.Platforms;
import io.github.tilebits.collide.PointProbeCollider;
import io.github.tilebits.nav.CrowdNavigator;
import io.github.tilebits.nav.Route;
import io.github.tilebits.nav.StepRules;
import io.github.tilebits.nav.crowd.Drill.Unit;
import io.github.tilebits.support.Seeds;
import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.Terrain;
import io.github.tilebits.terrain.TileGrid;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each kind of goal, and what a level can put in the way. */
class CrowdGoalsTest {
    private final TileGrid level = new TileGrid(30, 20, 16);

    @Test
    void aLoneMemberWalksNearlyTheShortestRouteAndEndsExactly() {
        for (int seed = 0; seed < Seeds.upTo(400); seed++) {
            Random random = new Random(seed);
            Drill drill = new Drills(seed).separateGoals(rubble(random), 1);
            Unit unit = drill.units.get(0);
            double shortest = drill.walkOf(unit);
            double walked = 0;
            while (unit.member.status() == Status.MOVING && drill.steps < 3000) {
                double x = unit.body.centerX();
                double y = unit.body.centerY();
                drill.step();
                walked += unit.distanceTo(x, y);
            }

            assertThat(unit.member.status()).as("seed " + seed).isEqualTo(unit.expected);
            assertThat(unit.distanceTo(unit.endX, unit.endY)).as("seed " + seed).isLessThan(0.001);
            assertThat(walked).as("seed " + seed).isLessThanOrEqualTo(1.25 * shortest + 48);
        }
    }

    @Test
    void aBlockedGoalLeadsAsNearAsTheShortestRouteDoes() {
        for (int seed = 0; seed < Seeds.upTo(400); seed++) {
            Random random = new Random(seed);
            Drill drill = new Drills(seed).separateGoals(rubble(random), 1);
            Unit unit = drill.units.get(0);
            double x = random.nextDouble(-200, 680);
            double y = random.nextDouble(-200, 520);
            Route route = new Route();
            drill.rulerFor(Math.ceil(unit.body.width()))
                    .findRoute(unit.body.centerX(), unit.body.centerY(), x, y, route);
            unit.member.setGoal(drill.navigator.to(x, y));
            while (unit.member.status() == Status.MOVING && drill.steps < 3000) {
                drill.step();
            }

            double half = unit.body.width() / 2 + 0.5;
            boolean covers = Math.abs(unit.body.centerX() - x) < half && Math.abs(unit.body.centerY() - y) < half;
            assertThat(unit.member.status()).as("seed " + seed).isIn(Status.NO_WAY, covers ? Status.ARRIVED : null);
            assertThat(unit.distanceTo(x, y)).as("seed " + seed).isLessThan(route.shortfall() + 1);
        }
    }

    @Test
    void oneWithNoWayWaitsAtTheDoorAndGoesOnWhenItOpens() {
        level.fillRect(15, 0, 1, 20, 1);
        Drill drill = new Drill(level);
        Unit unit = drill.add(40, 100, 12);
        drill.send(unit, 400, 100);
        play(drill, 200);
        assertThat(unit.member.status()).isEqualTo(Status.NO_WAY);
        assertThat(unit.distanceTo(234, 100)).isZero();

        level.set(15, 19, 0);

        assertThat(drill.settle(600)).isPositive();
    }

    @Test
    void oneUnderWayTakesAShorterWayThatOpens() {
        level.fillRect(15, 0, 1, 19, 1);
        Drill drill = new Drill(level);
        drill.send(drill.add(40, 24, 12), 440, 24);
        play(drill, 10);

        level.set(15, 1, 0);

        assertThat(drill.settle(330)).isPositive();
    }

    @Test
    void aRectangleIsReachedAtItsNearestSide() {
        level.fillRect(8, 8, 4, 4, 2);
        Drill drill = new Drill(level);
        Unit unit = drill.add(20, 160, 12);

        unit.member.setGoal(drill.navigator.toRect(128, 128, 64, 64));
        play(drill, 80);

        assertThat(unit.member.status()).isEqualTo(Status.ARRIVED);
        assertThat(unit.distanceTo(122, 160)).isZero();
    }

    @Test
    void aGroupFindsRoomInAnOpenRectangle() {
        Drill drill = new Drill(level);
        List<Unit> group = CrowdMeetingsTest.block(drill, 40, 5, 20, 100, 16, 12);
        drill.send(group, 340, 160);
        group.forEach(unit -> unit.member.setGoal(drill.navigator.toRect(280, 100, 120, 120)));

        drill.settle(700);

        assertThat(group)
                .allMatch(unit -> Math.abs(unit.body.centerX() - 340) < 80 && Math.abs(unit.body.centerY() - 160) < 80);
    }

    @ParameterizedTest
    @ValueSource(ints = {5, 10, 15, 20, 25, 30, 35, 40, 45, 60, 90})
    void archersSpreadRoundTheirTargetUntilAllAreInRange(int count) {
        Drill drill = new Drill(new TileGrid(60, 30, 16));
        List<Unit> archers = CrowdMeetingsTest.block(drill, count, 6, 40, 150, 16, 12);
        Unit target = drill.pin(700, 200, 12);
        drill.send(archers, 700, 200);
        archers.forEach(unit -> unit.tolerance = 130);
        archers.forEach(unit -> unit.member.setGoal(drill.navigator.to(target.body, 100)));
        drill.settle(drill.bound());

        assertThat(archers).allMatch(unit -> gap(unit.body, 694, 194, 12) <= 100.001);
    }

    @Test
    void archersForWhomTheEdgeOfTheirRangeIsFullGoFurtherIn() {
        for (int seed = 0; seed < Seeds.upTo(48); seed++) {
            Random random = new Random(seed * 7919L);
            Drill drill = new Drill(new TileGrid(60, 30, 16));
            List<Unit> archers =
                    CrowdMeetingsTest.block(drill, random.nextInt(40, 50), 7, 400, random.nextInt(20, 300), 14, 12);
            Unit target = drill.pin(700, 200, 12);
            drill.send(archers, 700, 200);
            archers.forEach(unit -> unit.member.setGoal(drill.navigator.to(target.body, 100)));
            drill.settle(drill.bound());

            assertThat(archers).as("seed " + seed).allMatch(unit -> gap(unit.body, 694, 194, 12) <= 100.001);
        }
    }

    @Test
    void moreArchersThanACorridorHasRoomForComeToRest() {
        TileGrid corridor = new TileGrid(60, 20, 16);
        corridor.fillRect(20, 0, 40, 20, 1);
        corridor.fillRect(20, 9, 40, 3, 0);
        Drill drill = new Drill(corridor);
        List<Unit> archers = CrowdMeetingsTest.block(drill, 80, 8, 40, 80, 16, 12);
        Unit target = drill.pin(900, 168, 12);
        drill.send(archers, 900, 168);
        archers.forEach(unit -> unit.member.setGoal(drill.navigator.to(target.body, 100)));

        assertThat(drill.settle(drill.bound())).isPositive();
    }

    @Test
    void workersThatTurnBackAtOnceAllTouchTheirBuildings() {
        level.fillRect(2, 4, 4, 4, 1);
        level.fillRect(22, 4, 4, 4, 1);
        Drill drill = new Drill(level);
        Goal[] goals = {drill.navigator.toRect(32, 64, 64, 64), drill.navigator.toRect(352, 64, 64, 64)};
        CrowdMeetingsTest.block(drill, 10, 5, 200, 80, 16, 12).forEach(unit -> unit.member.setGoal(goals[0]));
        int trips = 0;
        while (drill.steps < 3000) {
            drill.step();
            for (Unit unit : drill.units) {
                if (unit.member.status() == Status.ARRIVED) {
                    boolean isAtMine = unit.member.goal() == goals[0];
                    assertThat(gap(unit.body, isAtMine ? 32 : 352, 64, 64)).isLessThan(0.001);
                    unit.member.setGoal(goals[isAtMine ? 1 : 0]);
                    trips++;
                }
            }
        }
        assertThat(trips).isGreaterThan(150);
    }

    @Test
    void aGroupStaysAtRestUnderAShakyCursorAndFollowsOneThatCreeps() {
        Drill drill = new Drill(level);
        drill.send(CrowdMeetingsTest.block(drill, 30, 6, 40, 100, 16, 12), 200, 150);
        drill.script = step -> drill.send(drill.units, 200 + step % 2 * 0.5, 150);
        drill.settle(drill.bound());
        for (int step = 0; step < 200; step++) {
            assertThat(drill.step()).isFalse();
        }
        int start = drill.steps;
        drill.script = step -> drill.send(drill.units, Math.min(400, 200 + (step - start) * 0.5), 150);
        drill.scriptEnd = start + 400;
        drill.settle(drill.bound());

        assertThat(drill.units).allMatch(unit -> unit.distanceTo(400, 150) < 12 * Math.sqrt(30));
    }

    @Test
    void enemiesWhoseSticksDriftAreGoneRound() {
        Drill drill = new Drill(level);
        List<Unit> enemies = CrowdMeetingsTest.block(drill, 2, 1, 300, 144, 16, 16);
        enemies.forEach(unit -> unit.member.setTeam(1));
        drill.script = step -> enemies.forEach(unit -> unit.member.want(0.001 * Math.sin(step * 0.3), 0));
        Unit unit = drill.add(200, 150, 12);
        drill.send(unit, 400, 150);
        play(drill, 150);

        assertThat(unit.member.status()).isEqualTo(Status.ARRIVED);
    }

    @ParameterizedTest
    @ValueSource(doubles = {4, 8, 30})
    void aTopSpeedThatCannotBeReachedDoesNotSlowAGroup(double topSpeed) {
        level.fillRect(15, 0, 1, 20, 1);
        level.fillRect(15, 16, 1, 2, 0);
        Drill drill = new Drill(level);
        drill.send(CrowdMeetingsTest.block(drill, 24, 6, 40, 40, 16, 12), 400, 60);
        int boundAtAWalk = drill.bound();
        for (Unit unit : drill.units) {
            unit.member.setTopSpeed(topSpeed);
            unit.member.setAcceleration(0.1);
        }
        assertThat(drill.settle(boundAtAWalk)).isPositive();
    }

    @Test
    void theNearestOfSeveralIsByTheWalk() {
        level.fillRect(10, 0, 1, 19, 1);
        Drill drill = new Drill(level);
        Unit unit = drill.add(140, 20, 12);
        CrowdNavigator navigator = drill.navigator;

        unit.member.setGoal(navigator.toNearest(navigator.to(200, 20), navigator.to(20, 200), navigator.to(168, 20)));
        play(drill, 200);

        assertThat(unit.distanceTo(20, 200)).isLessThan(0.001);
    }

    @Test
    void aBodyIsFollowedRoundWallsAndKeptInRange() {
        level.fillRect(10, 0, 1, 15, 1);
        Drill drill = new Drill(level);
        Unit chaser = drill.add(40, 40, 12);
        Body prey = Body.centeredAt(100, 300, 10, 10);
        chaser.member.setGoal(drill.navigator.to(prey, 20));
        play(drill, 200);
        assertThat(chaser.member.status()).isEqualTo(Status.ARRIVED);

        for (int i = 0; i < 500; i++) {
            prey.setCenter(Math.min(100 + i, 220), 300 - Math.max(0, Math.min(i - 120, 260)));
            drill.step();
        }

        assertThat(chaser.member.status()).isEqualTo(Status.ARRIVED);
        assertThat(chaser.body.centerY() - 6 - 45).isCloseTo(20, within(0.5));
    }

    @Test
    void accelerationLimitsEachChangeOfVelocityUpToTheStop() {
        Drill drill = new Drill(level);
        Unit unit = drill.add(40, 40, 12);
        unit.member.setAcceleration(0.05);
        drill.send(unit, 300, 40);
        double speed = 0;

        while (drill.steps < 300) {
            double x = unit.body.x();
            drill.step();
            assertThat(unit.body.x() - x).isCloseTo(speed, within(0.0501));
            speed = unit.body.x() - x;
        }

        assertThat(unit.distanceTo(300, 40)).isLessThan(0.001);
    }

    @Test
    void aWantComesBeforeTheGoalWhileItLasts() {
        Drill drill = new Drill(level);
        Unit unit = drill.add(100, 100, 12);
        drill.send(unit, 200, 100);
        drill.settle(100);
        unit.member.want(0, 1);
        play(drill, 50);
        assertThat(unit.body.centerY()).isEqualTo(150);

        unit.member.want(0, 0);

        assertThat(drill.settle(300)).isPositive();
    }

    @Test
    void aBodyThatBlocksIsGoneRoundButNotByThoseThatItLetsPass() {
        BodySet set = new BodySet((mover, other) -> mover.owner() == null ? BodyResponse.BLOCK : BodyResponse.IGNORE);
        set.add(new Body(64, 32, 16, 16));
        Drill drill = new Drill(
                PointProbeCollider.topDown(level).stayInBounds(true).bodies(set).build());
        drill.send(drill.add(24, 40, 12), 140, 40);
        drill.settle(90);

        set.add(new Body(200, 0, 16, 320));
        Unit ghost = drill.add(140, 100, 12);
        ghost.body.setOwner("ghost");
        drill.send(drill.units, 300, 70);
        play(drill, 200);

        assertThat(ghost.member.status()).isEqualTo(Status.ARRIVED);
        assertThat(drill.units.get(0).member.status()).isEqualTo(Status.NO_WAY);
    }

    @Test
    void aCrateIsPushedAndMeetsMembersByTheRuleAndIsGoneRoundOnceItIsStuck() {
        BodySet set = new BodySet((mover, other) -> other.owner() == null ? BodyResponse.BLOCK : BodyResponse.PUSH);
        Drill drill = new Drill(
                PointProbeCollider.topDown(level).stayInBounds(true).bodies(set).build());
        Body crate = new Body(100, 80, 16, 40);
        crate.setOwner("crate");
        set.add(crate);
        set.add(drill.pin(200, 116, 12).body);
        Unit pusher = drill.add(40, 96, 12);
        set.add(pusher.body);
        drill.send(pusher, 400, 96);

        drill.settle(600);

        assertThat(crate.x()).isEqualTo(178);
    }

    @Test
    void aPlatformIsGoneRoundOrWaitedFor() {
        BitmapMask slab = new BitmapMask(8, 320);
        slab.fillRect(0, 0, 8, 320);
        Platforms platforms = new Platforms();
        Platform gate = platforms.add(slab, 200, 0);
        Drill drill = new Drill(PointProbeCollider.topDown(level)
                .stayInBounds(true)
                .platforms(platforms)
                .build());
        drill.send(drill.add(40, 100, 12), 400, 100);
        play(drill, 150);
        assertThat(drill.units.get(0).member.status()).isEqualTo(Status.NO_WAY);

        gate.setPosition(200, 40);

        assertThat(drill.settle(450)).isPositive();
    }

    @Test
    void noneOfAStreamIsJostledIntoAPit() {
        for (int seed = 0; seed < Seeds.upTo(20); seed++) {
            Random random = new Random(seed);
            TileGrid tiles = new TileGrid(40, 20, 16).solidWhere(id -> id == 1);
            tiles.fillRect(16, random.nextInt(2), random.nextInt(1, 8), random.nextInt(12, 18), 2);
            TileGrid pit = tiles.solidWhere(id -> id == 2);
            Drill drill = new Drill(tiles);
            drill.navigator =
                    new CrowdNavigator(drill.crowd, StepRules.eightWay().costs(id -> id == 2 ? 255 : 1));
            drill.send(CrowdMeetingsTest.block(drill, 80, 8, 40, 100, 16, random.nextInt(8, 15)), 540, 160);
            drill.script = step -> assertThat(drill.units).noneMatch(unit -> unit.body.overlaps(pit));

            assertThat(drill.settle(drill.bound())).as("seed " + seed).isPositive();
        }
    }

    @Test
    void mudIsCrossedOnlyWhileThatIsCheaper() {
        TileGrid tiles = level.solidWhere(id -> id == 1);
        tiles.fillRect(14, 0, 2, 19, 2);
        Drill drill = new Drill(tiles);
        drill.navigator = new CrowdNavigator(drill.crowd, StepRules.eightWay().costs(id -> id == 0 ? 1 : id));
        Unit unit = drill.add(100, 40, 12);
        drill.send(unit, 380, 40);
        assertThat(drill.settle(200)).isEqualTo(187);

        tiles.fillRect(14, 0, 2, 19, 50);
        drill.send(unit, 100, 40);
        play(drill, 200);

        assertThat(unit.body.centerY()).isGreaterThan(280);
        assertThat(drill.settle(800)).isPositive();
    }

    @Test
    void aGroupTakesALinkToWhereNoWalkLeads() {
        level.fillRect(15, 0, 1, 20, 1);
        TileGrid tiles = level.copy();
        Drill drill = new Drill(tiles);
        CrowdNavigator navigator =
                new CrowdNavigator(drill.crowd, StepRules.eightWay().link(12, 17, 18, 2, 1));
        List<Unit> group = CrowdMeetingsTest.block(drill, 20, 5, 40, 40, 16, 12);
        group.forEach(unit -> unit.member.setGoal(navigator.to(400, 250)));

        for (int step = 0; step < 900; step++) {
            drill.crowd.step();
        }

        assertThat(group).allMatch(unit -> unit.member.status() == Status.ARRIVED && unit.distanceTo(400, 250) < 70);
    }

    @Test
    void aWrongArgumentIsRefusedAndChangesNothing() {
        Drill drill = new Drill(level);
        CrowdNavigator navigator = drill.navigator;
        Unit unit = drill.add(40, 40, 12);
        drill.send(unit, 100, 40);
        Goal foreign = new Drill(level).navigator.to(1, 1);

        assertRefused(() -> unit.member.setGoal(foreign), "this member's crowd");
        assertRefused(() -> unit.member.setGoal(new Goal() {}), "CrowdNavigator");
        assertRefused(() -> unit.member.setAcceleration(0), "acceleration");
        assertRefused(() -> navigator.to(Double.NaN, 0), "x must be");
        assertRefused(() -> navigator.to(unit.body, -1), "range");
        assertRefused(() -> navigator.toRect(0, 0, -1, 1), "width");
        assertRefused(navigator::toNearest, "goals.length");
        assertRefused(() -> navigator.toNearest(foreign), "goals[0]");
        assertRefused(() -> new CrowdNavigator(drill.crowd, StepRules.fourWay().link(0, 0, 30, 0, 1)), "toTileX");
        assertRefused(() -> new CrowdNavigator(new Drill(new BitmapMask(9, 9)).crowd, StepRules.fourWay()), "TileGrid");
        assertRefused(() -> new Drill(new BitmapMask(32_768, 32_769)), "32,768");
        assertThat(drill.settle(50)).isEqualTo(40);
    }

    /** Between a body and a square. */
    private static double gap(Body body, double x, double y, double side) {
        return Math.hypot(
                Math.max(0, Math.max(x - body.x() - body.width(), body.x() - x - side)),
                Math.max(0, Math.max(y - body.y() - body.height(), body.y() - y - side)));
    }

    private static void play(Drill drill, int steps) {
        for (int i = 0; i < steps; i++) {
            drill.step();
        }
    }

    /** Tiles or pixels, with gaps of every width. */
    private static Terrain rubble(Random random) {
        TileGrid tiles = new TileGrid(30, 20, 16);
        BitmapMask pixels = new BitmapMask(480, 320);
        for (int i = random.nextInt(10, 160); i > 0; i--) {
            tiles.set(random.nextInt(30), random.nextInt(20), 1);
            pixels.fillRect(random.nextInt(480), random.nextInt(320), random.nextInt(1, 20), random.nextInt(1, 20));
        }
        return random.nextInt(3) == 0
                ? Terrain.union(tiles, new BitmapMask(1, 1))
                : random.nextBoolean() ? tiles : pixels;
    }
}
