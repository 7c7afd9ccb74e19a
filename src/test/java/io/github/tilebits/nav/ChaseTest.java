package io.github.tilebits.nav;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.tilebits.collide.Body;
import io.github.tilebits.collide.BodyResponse;
import io.github.tilebits.collide.Platform;
import io.github.tilebits.collide.Platforms;
import io.github.tilebits.collide.Side;
import io.github.tilebits.nav.Chase.Runner;
import io.github.tilebits.support.Garbage;
import io.github.tilebits.terrain.Down;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Followers that play a controller, among crates, platforms and lifts. */
class ChaseTest {
    private static final String[] FLAT = {"..............", "##############"};
    private static final String[] WIDE_PIT = {"................", "##............##"};

    static List<Gait> gaits() {
        return List.of(Chase.PLAIN, Chase.HEAVY);
    }

    @ParameterizedTest
    @ValueSource(ints = {30, 60, 144})
    void oneThatGainsSpeedSlowlyJumpsAPitAtAnyFrameRate(int framesPerSecond) {
        Chase chase = new Chase(Chase.HEAVY, ".........", "###...###");
        Runner runner = chase.addRunner(4, 0);
        FrameClock clock = new FrameClock(60);
        for (int frame = 0; frame < 3 * framesPerSecond; frame++) {
            runner.follower().advance(clock, 1.0 / framesPerSecond, 130, 8);
        }
        assertThat(chase.distanceTo(130, 8)).isLessThanOrEqualTo(2);
        assertThat(runner.follower().advance(clock, 0, 130, 8)).isFalse();
    }

    @ParameterizedTest
    @MethodSource("gaits")
    void itHopsOverACrate(Gait gait) {
        Chase chase = new Chase(gait, FLAT);
        chase.addCrate(100, 0, 16);
        chase.addRunner(4, 0);
        chase.arrive(160, 200, 8);
    }

    @ParameterizedTest
    @MethodSource("gaits")
    void itSaysSoWhereItCannotHopAndGoesOnOnceTheCrateIsGone(Gait gait) {
        Chase chase = new Chase(gait, "##############", "..............", "##############");
        Body crate = chase.addCrate(100, 16, 16);
        JumpFollower follower = chase.addRunner(4, 16).follower();
        chase.play(100, 200, 24);
        assertThat(follower.isStuck()).isTrue();
        assertThat(follower.route().outcome()).isEqualTo(Route.Outcome.NEAREST);

        chase.bodies.remove(crate);
        chase.arrive(100, 200, 24);
    }

    @ParameterizedTest
    @MethodSource("gaits")
    void itClimbsACrateToAShelfThatIsTooHighWithout(Gait gait) {
        Chase chase = new Chase(gait, "........", ".....###", ".....###", ".....###", ".....###", "########");
        chase.addRunner(4, 64);
        chase.play(100, 110, 8);
        assertThat(chase.runners.get(0).follower().isStuck()).isTrue();
        chase.addCrate(20, 56, 24);
        chase.arrive(300, 110, 8);
    }

    @ParameterizedTest
    @MethodSource("gaits")
    void itGetsPastACrateThatIsPushedInEveryFrame(Gait gait) {
        for (BodyResponse response : List.of(BodyResponse.BLOCK, BodyResponse.PUSH)) {
            Chase chase = new Chase(gait, FLAT);
            chase.crateResponse = response;
            Body crate = chase.addCrate(60, 0, 16);
            chase.machinery.add(() -> chase.collider.move(crate, 0.1, 1));
            chase.addRunner(4, 0);
            chase.arrive(300, 200, 8);
        }
    }

    @ParameterizedTest
    @MethodSource("gaits")
    void itUsesAStillPlatformAsABridgeOrASteppingStone(Gait gait) {
        for (int width : new int[] {192, 64}) {
            Chase chase = new Chase(gait, WIDE_PIT);
            chase.addPlatform(128 - width / 2, 16, width, width == 64);
            chase.addRunner(4, 0);
            chase.arrive(300, 245, 8);
        }
    }

    @ParameterizedTest
    @MethodSource("gaits")
    void itStaysOnAPlatformThatLeadsNowhere(Gait gait) {
        Chase chase = new Chase(gait, "....................", "##................##");
        chase.shuttle(chase.addPlatform(120, 16, 32, false), 30, 0, 0.5, 20, 0);
        Runner runner = chase.addRunner(130, 0);
        chase.play(600, 310, 8);
        assertThat(runner.body().contactPlatform(Side.FEET)).isNotNull();
    }

    @ParameterizedTest
    @MethodSource("gaits")
    void itWaitsForALiftOverAPitRidesAndStepsOff(Gait gait) {
        for (int pause : new int[] {0, 40}) {
            for (int phase = 0; phase < 320; phase += 23) {
                Chase chase = new Chase(gait, WIDE_PIT);
                chase.addLift(chase.addPlatform(32, 16, 32, phase % 2 == 0), 160, 0, 1, pause, phase);
                chase.addRunner(4, 0);
                chase.arrive(900, 245, 8);
                chase.arrive(900, 9, 8);
            }
        }
    }

    @ParameterizedTest
    @MethodSource("gaits")
    void itRidesALiftUpAShaft(Gait gait) {
        String[] rows = new String[12];
        Arrays.fill(rows, "......####");
        rows[0] = "..........";
        rows[11] = "####..####";
        for (int pause : new int[] {0, 40}) {
            for (int phase = 0; phase < 320; phase += 23) {
                Chase chase = new Chase(phase % 3 == 0 ? Down.NEGATIVE_Y : Down.POSITIVE_Y, ladders -> gait, rows);
                chase.addLift(chase.addPlatform(64, 176, 32, phase % 2 == 0), 0, -160, 1, pause, phase);
                chase.addRunner(4, 160);
                chase.arrive(900, 140, 8);
            }
        }
    }

    @ParameterizedTest
    @MethodSource("gaits")
    void itGetsOffAtTheMiddleOfThreeStops(Gait gait) {
        String[] rows = new String[14];
        Arrays.fill(rows, "..........");
        rows[1] = "####......";
        rows[7] = "......####";
        rows[13] = "####......";
        Chase chase = new Chase(gait, rows);
        Platform lift = chase.addPlatform(64, 208, 32, false);
        chase.navigator.addLift(lift, 64, 208, 64, 112, 64, 16);
        chase.shuttle(lift, 0, -192, 1, 0, 100);
        chase.addRunner(4, 192);
        chase.arrive(900, 140, 104);
        chase.arrive(900, 20, 8);
    }

    @Test
    void aCrateOnItsHeadDoesNotKeepItFromJumping() {
        Chase chase = new Chase(Chase.HEAVY, "...........", "#####...###");
        chase.addRunner(4, 0);
        Body crate = chase.addCrate(4, -10, 10);
        chase.machinery.add(() -> chase.collider.move(crate, 0, 2));
        chase.arrive(200, 160, 8);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.28, Double.POSITIVE_INFINITY})
    void itScrapesOffACrateThatIsTooWideForAShaft(double acceleration) {
        Gait gait = Gait.of(2, 6, 0.25, 8).accelerating(acceleration, acceleration);
        String open = "............";
        Chase chase = new Chase(gait, open, "###.########", open, ".......#....", open, "############");
        Runner runner = chase.addRunner(51, 64);
        Body crate = chase.addBody(41, 60, 30, 4);
        chase.machinery.add(() -> chase.collider.move(crate, 0, 1));
        chase.arrive(500, 20, 8);
        assertThat(crate.contactBody(Side.FEET)).isNotSameAs(runner.body());
    }

    @Test
    void itDoesNotWallItselfInWithTheCrateFromItsHead() {
        Chase chase = new Chase(Chase.PLAIN, "..........", "###.######", ".......###", "..........", "##########");
        Runner runner = chase.addRunner(51, 48);
        Body crate = chase.addBody(41, 44, 30, 4);
        chase.machinery.add(() -> chase.collider.move(crate, 0, 1));
        chase.play(300, 100, 8);
        assertThat(runner.follower().isStuck()).isTrue();
        chase.arrive(200, 20, 56);
    }

    @ParameterizedTest
    @MethodSource("gaits")
    void itShiftsACrateThatSticksOutAgainstAWallToGetUpAShaft(Gait gait) {
        Chase chase = new Chase(gait, "........", "###.####", "#.......", "#.......", "########");
        chase.addRunner(51, 48);
        Body crate = chase.addCrate(43, 38, 10);
        chase.machinery.add(() -> chase.collider.move(crate, 0, 1));
        chase.arrive(400, 100, 8);
    }

    @Test
    void itSaysSoWhenNothingCanScrapeOffTheCrateThatSpoilsEveryJump() {
        Chase chase = new Chase(Chase.PLAIN, "........", "###.####", "........", "........", "########");
        JumpFollower follower = chase.addRunner(51, 48).follower();
        Body crate = chase.addCrate(46, 38, 10);
        chase.collider.tryResize(crate, 30, 4);
        chase.machinery.add(() -> chase.collider.move(crate, 0, 1));
        chase.play(200, 100, 8);
        assertThat(follower.isStuck()).isTrue();

        chase.machinery.clear();
        chase.bodies.remove(crate);
        chase.arrive(200, 100, 8);
    }

    @Test
    void aNewGoalIsTakenUpAtOnceAfterOneOutOfReach() {
        Chase chase = new Chase(Chase.PLAIN, "................", "######........##");
        chase.addRunner(95, 0);
        assertThat(chase.step(245, 8)).isFalse();
        assertThat(chase.step(9, 8)).isTrue();
    }

    @Test
    void oneThatCannotJumpWalksOntoALift() {
        Chase chase = new Chase(Gait.of(2, 0, 0.25, 8), WIDE_PIT);
        chase.addLift(chase.addPlatform(32, 16, 32, false), 160, 0, 1, 30, 100);
        chase.addRunner(4, 0);
        chase.arrive(900, 245, 8);
    }

    @Test
    void oneThatStartsOnALiftRidesIt() {
        Chase chase = new Chase(Chase.HEAVY, WIDE_PIT);
        chase.addLift(chase.addPlatform(32, 16, 32, false), 160, 0, 1, 0, 80);
        chase.addRunner(120, -2);
        chase.arrive(200, 245, 8);
    }

    @Test
    void itIsStuckAtALiftThatNeverComesOrIsGone() {
        Chase chase = new Chase(Chase.PLAIN, WIDE_PIT);
        Platform lift = chase.addPlatform(192, 16, 32, false);
        chase.navigator.addLift(lift, 32, 16, 192, 16);
        JumpFollower follower = chase.addRunner(4, 0).follower();
        chase.play(500, 245, 8);
        assertThat(follower.isStuck()).isFalse();
        chase.play(200, 245, 8);
        assertThat(follower.isStuck()).isTrue();

        lift.remove();
        chase.play(50, 245, 8);
        assertThat(follower.route().outcome()).isEqualTo(Route.Outcome.NEAREST);
        assertThat(lift.isRemoved()).isTrue();
    }

    @Test
    void itClimbsToAHeroWhoHangsOnALadder() {
        String[] rows = {"....H...", "....H...", "....H...", "....H...", "....H...", "....H...", "########"};
        Chase chase = new Chase(Down.POSITIVE_Y, ladders -> Chase.PLAIN.climbing(ladders, 1.5), rows);
        chase.addRunner(4, 80);
        chase.arrive(300, 72, 12);
        assertThat(chase.runners.get(0).controller().isClimbing()).isTrue();
    }

    @ParameterizedTest
    @MethodSource("gaits")
    void severalThatBlockEachOtherCrossAPitToAHeroAtItsEdge(Gait gait) {
        Chase chase = new Chase(gait, "................", "######...#######");
        Body hero = chase.addBody(146, 0, 10, 16);
        for (int i = 0; i < 4; i++) {
            chase.addRunner(4 + 14 * i, 0);
        }
        chase.play(600, hero.centerX(), hero.centerY());
        assertThat(chase.runners)
                .anyMatch(
                        runner -> !runner.follower().isStuck() && runner.body().x() > 130);
        assertThat(hero.x()).isEqualTo(146);
    }

    @Test
    void itHasArrivedOnceItTouchesAHeroWhoBlocks() {
        Chase chase = new Chase(Chase.HEAVY, FLAT);
        chase.addBody(150, 0, 10, 16);
        Runner runner = chase.addRunner(4, 0);
        chase.play(120, 155, 8);
        assertThat(chase.step(155, 8)).isFalse();
        assertThat(runner.body().x()).isEqualTo(140);
        assertThat(runner.follower().isStuck()).isFalse();
    }

    @ParameterizedTest
    @MethodSource("gaits")
    void twoThatMeetHeadOnGetPastEachOther(Gait gait) {
        Chase chase = new Chase(gait, FLAT);
        Runner left = chase.addRunner(4, 0);
        Runner right = chase.addRunner(204, 0);
        for (int frame = 0; frame < 300; frame++) {
            left.follower().step(190, 8);
            right.follower().step(30, 8);
        }
        assertThat(left.body().centerX()).isBetween(188.0, 192.0);
        assertThat(right.body().centerX()).isBetween(28.0, 32.0);
    }

    @Test
    void ridesAndHopsAllocateNothingOnceWarm() {
        Chase chase = new Chase(Chase.HEAVY, "....................", "######............##");
        chase.addCrate(40, 0, 16);
        chase.addLift(chase.addPlatform(96, 16, 32, false), 160, 0, 2, 20, 0);
        chase.addRunner(4, 0);
        assertThat(Garbage.bytesOnceWarm(() -> {
                    chase.play(600, 310, 8);
                    chase.play(600, 9, 8);
                }))
                .isZero();
    }

    @Test
    void wrongLiftsAndGaitsAreRefused() {
        Chase chase = new Chase(Chase.PLAIN, WIDE_PIT);
        Platform lift = chase.addPlatform(32, 16, 32, false);
        Platform stranger = new Platforms().add(lift.shape(), 0, 0);
        JumpNavigator navigator = chase.navigator;
        assertThatIllegalArgumentException()
                .isThrownBy(() -> navigator.addLift(lift, 32, 16, 192))
                .withMessageContaining("stops");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> navigator.addLift(lift, 32, 16, Double.NaN, 16))
                .withMessageContaining("a stop");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> navigator.addLift(stranger, 32, 16, 192, 16))
                .withMessageContaining("Platforms");
        navigator.addLift(lift, 32, 16, 192, 16);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> navigator.addLift(lift, 32, 16, 192, 16))
                .withMessageContaining("once");
        CharacterController heavy = new CharacterController(chase.collider, new Body(0, 0, 10, 16), Chase.HEAVY);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new JumpFollower(navigator, heavy))
                .withMessageContaining("gait");
    }
}
