package io.github.tilebits.nav;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilebits.collide.Body;
import io.github.tilebits.collide.Platform;
import io.github.tilebits.collide.Side;
import io.github.tilebits.nav.Chase.Runner;
import io.github.tilebits.support.Garbage;
import io.github.tilebits.terrain.Down;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Goals that ride a lift, and rides that are overtaken by events. */
class ChaseOnLiftsTest {
    private Chase chase;
    private Platform lift;
    private Runner runner;

    /** Each gait, kind of platform and direction of y, at many phases of the lift. */
    static IntStream variants() {
        return IntStream.range(0, 16);
    }

    @ParameterizedTest
    @MethodSource("variants")
    void itJoinsAGoalOnAFerryRidesAlongAndFollowsItOff(int variant) {
        ferry(variant);
        joinAndRideAlong(variant);
        chase.arrive(700, variant % 3 == 0 ? 9 : 245, 8);
    }

    @ParameterizedTest
    @MethodSource("variants")
    void itJoinsAGoalThatGoesUpAndDown(int variant) {
        shaft(variant);
        joinAndRideAlong(variant);
        chase.arrive(700, variant % 3 == 0 ? 9 : 150, variant % 3 == 0 ? 168 : 8);
    }

    @ParameterizedTest
    @MethodSource("variants")
    void itStaysWithAGoalThatJumpsOnTheSpot(int variant) {
        shaft(variant);
        for (int frame = 0; frame < 1400; frame++) {
            int time = frame % 40;
            stepToLift(24, time * (40 - time) / 8.0);
            if (frame > 800) {
                assertThat(runner.body().centerX()).isBetween(lift.x() + 22, lift.x() + 26);
            }
        }
    }

    @Test
    void itSaysSoWhenACrateOnTheLiftKeepsItFromTheGoal() {
        ferry(0);
        joinAndRideAlong(0);
        Body crate = chase.addCrate(lift.x() + 18, -60, 12);
        chase.collider.tryResize(crate, 12, 60);
        crate.setPosition(lift.x() + 18, -44);
        chase.collider.move(crate, 0, 1);
        for (int frame = 0; frame < 1500 && !runner.follower().isStuck(); frame++) {
            assertThat(stepToLift(42, 0)).isTrue();
        }
        assertThat(runner.follower().isStuck()).isTrue();
    }

    @Test
    void itSaysSoWhenTheGoalsLiftHasNoLanding() {
        chase = new Chase(Chase.PLAIN, "....................", "##..................");
        lift = chase.addPlatform(160, 16, 48, false);
        chase.addLift(lift, 80, 0, 1, 0, 0);
        runner = chase.addRunner(4, 0);
        for (int frame = 0; frame < 200; frame++) {
            stepToLift(24, 0);
        }
        assertThat(runner.follower().isStuck()).isTrue();
    }

    @ParameterizedTest
    @MethodSource("variants")
    void itGetsOffAgainWhenItsStopIsWalledUpDuringTheRide(int variant) {
        shaft(variant);
        rideHalfWayUp(variant);
        Body wall = chase.addCrate(120, -64, 8);
        wall.copyFrom(new Body(120, variant % 4 < 2 ? -64 : 176, 8, 80));
        chase.play(900, 150, 8);
        assertThat(runner.follower().isStuck()).isTrue();
        chase.arrive(700, 9, 168);
    }

    @ParameterizedTest
    @MethodSource("variants")
    void itTurnsBackOnTheLiftWhenTheGoalDoes(int variant) {
        shaft(variant);
        rideHalfWayUp(variant);
        for (int frame = 0; frame < 500; frame++) {
            chase.step(9, 168);
            assertThat(runner.body().x()).isLessThan(112);
        }
        chase.arrive(1, 9, 168);
    }

    @ParameterizedTest
    @MethodSource("variants")
    void itComesUpAgainstAHeroWhoBlocksOnTheLift(int variant) {
        ferry(variant);
        chase.step(9, 8);
        Body hero = chase.addBody(lift.pixelX() + 4 + 10 * (variant % 4), 0, 10, 16);
        while (chase.frame < 800 && stepTo(hero)) {
            assertThat(runner.follower().isStuck()).isFalse();
        }
        assertThat(Math.abs(hero.x() - runner.body().x())).isLessThanOrEqualTo(10);
        assertThat(Math.abs(hero.y() - runner.body().y())).isLessThanOrEqualTo(16);
    }

    @ParameterizedTest
    @MethodSource("variants")
    void itGetsToAHeroWhoBlocksTheLanding(int variant) {
        shaft(variant);
        Body hero = chase.addBody(112 + variant, 0, 10, 16);
        while (chase.frame < 900 && stepTo(hero)) {
            assertThat(runner.follower().isStuck()).isFalse();
        }
        assertThat(Math.abs(hero.x() - runner.body().x())).isLessThanOrEqualTo(10);
        assertThat(Math.abs(hero.y() - runner.body().y())).isLessThanOrEqualTo(16);
    }

    @Test
    void itGivesUpAnExitThatARestlessCrateBlocksAndInTheEndSaysSo() {
        shaft(0);
        Body crate = chase.addBody(113, -64, 16, 80);
        chase.machinery.add(() -> chase.collider.move(crate, chase.frame % 2 == 0 ? 0.5 : -0.5, 1));
        rideHalfWayUp(0);
        boolean hasGotOff = false;
        while (chase.frame < 3000 && !runner.follower().isStuck()) {
            chase.step(150, 8);
            hasGotOff |= runner.body().x() < 60;
        }
        assertThat(hasGotOff).isTrue();
        assertThat(runner.follower().isStuck()).isTrue();

        chase.machinery.remove(1);
        chase.bodies.remove(crate);
        chase.arrive(1000, 150, 8);
    }

    @ParameterizedTest
    @MethodSource("variants")
    void joiningAndLeavingRepeatAfterARollback(int variant) {
        ferry(variant);
        joinAndLeaveUntil(1 + 45 * variant);
        Runnable restore = ChasePropertiesTest.save(chase);
        List<String> first = joinAndLeaveUntil(1000);
        restore.run();
        assertThat(joinAndLeaveUntil(1000)).isEqualTo(first);
    }

    @ParameterizedTest
    @MethodSource("variants")
    void itBoardsAFerryThatOutrunsItButSetsOffGently(int variant) {
        level(variant, ".".repeat(24), "##" + ".".repeat(20) + "##");
        lift = chase.addPlatform(32, 16, 48, variant >= 8);
        chase.navigator.addLift(lift, 32, lift.y(), 304, lift.y());
        chase.machinery.add(() -> {
            int time = (chase.frame + 19 * variant) % 300;
            double share = Math.max(0, time % 150 - 30) / 120.0;
            double eased = share * share * (3 - 2 * share);
            chase.collider.movePlatform(lift, 32 + 272 * (time < 150 ? eased : 1 - eased) - lift.x(), 0);
        });
        chase.machinery.get(0).run();
        runner = chase.addRunner(4, 0);
        joinAndRideAlong(variant);
        chase.arrive(700, 372, 8);
        chase.arrive(700, 9, 8);
    }

    @Test
    void joiningAndLeavingAllocateNothingOnceWarm() {
        ferry(1);
        assertThat(Garbage.bytesOnceWarm(() -> {
                    for (int frame = 0; frame < 736; frame++) {
                        stepToLift(24, 0);
                    }
                    chase.play(736, 9, 8);
                }))
                .isZero();
    }

    private List<String> joinAndLeaveUntil(int end) {
        List<String> trace = new ArrayList<>();
        while (chase.frame < end) {
            boolean isOnItsWay = chase.frame < 500 ? stepToLift(24, 0) : chase.step(245, 8);
            trace.add(runner.body() + " " + isOnItsWay + " " + runner.follower().isStuck());
        }
        return trace;
    }

    private void rideHalfWayUp(int variant) {
        while (chase.distanceTo(100, 88) > 30 || runner.body().contactPlatform(Side.FEET) == null) {
            chase.step(150, 8);
            assertThat(chase.frame).as("variant %d", variant).isLessThan(900);
        }
    }

    private void joinAndRideAlong(int variant) {
        double along = 6 + 12 * (variant % 4);
        while (stepToLift(along, 0) || runner.body().contactPlatform(Side.FEET) == null) {
            assertThat(chase.frame).as("%s", runner.body()).isLessThan(800);
            assertThat(runner.follower().isStuck()).isFalse();
        }
        for (int frame = 0; frame < 1500; frame++) {
            assertThat(stepToLift(along, 0)).isFalse();
            assertThat(runner.follower().isStuck()).isFalse();
            assertThat(runner.body().centerX() - lift.pixelX()).isBetween(along - 2, along + 2);
        }
    }

    /** Plays a frame for a goal so far along the lift, whose feet are so high above it. */
    private boolean stepToLift(double along, double height) {
        chase.machinery.get(0).run();
        chase.frame++;
        double y = chase.collider.down() == Down.POSITIVE_Y ? lift.pixelY() - 8 - height : lift.pixelY() + 12 + height;
        return runner.follower().step(lift.pixelX() + along, y);
    }

    private boolean stepTo(Body hero) {
        chase.machinery.get(0).run();
        chase.frame++;
        chase.collider.move(hero, 0, chase.collider.down() == Down.POSITIVE_Y ? 1 : -1);
        return runner.follower().step(hero.centerX(), hero.centerY());
    }

    private void ferry(int variant) {
        level(variant, "................", "##............##");
        lift = chase.addPlatform(32, 16, 48, variant >= 8);
        chase.addLift(lift, 144, 0, 1, variant % 5 == 1 ? 40 : 0, 23 * variant);
        runner = chase.addRunner(4, 0);
    }

    /** At its lower stop a one-way lift is level with a floor that goes on under it. */
    private void shaft(int variant) {
        String[] rows = new String[12];
        Arrays.fill(rows, ".......####");
        rows[0] = "...........";
        rows[11] = variant >= 8 ? "###########" : "####...####";
        level(variant, rows);
        lift = chase.addPlatform(64, 176, 48, variant >= 8);
        chase.addLift(lift, 0, -160, 1, variant % 3 == 1 ? 0 : 40, 23 * variant);
        runner = chase.addRunner(4, 160);
    }

    private void level(int variant, String... rows) {
        Gait gait = variant % 2 == 0 ? Chase.PLAIN : Chase.HEAVY;
        chase = new Chase(variant % 4 < 2 ? Down.POSITIVE_Y : Down.NEGATIVE_Y, ladders -> gait, rows);
    }
}
