package io.github.tilebits.nav;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilebits.collide.Body;
import io.github.tilebits.collide.BodySnapshot;
import io.github.tilebits.collide.PlatformSnapshot;
import io.github.tilebits.nav.Chase.Runner;
import io.github.tilebits.support.Seeds;
import io.github.tilebits.terrain.Down;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Courses of crates, pits, stepping stones and lifts that every gait here can pass. */
class ChasePropertiesTest {
    private static final int[] FRAME_RATES = {30, 60, 144};
    private static final int SECTIONS = 4;

    /** In tiles: each section is a stretch of floor, and then an obstacle. */
    private static final int FLOOR = 7;

    private static final int OBSTACLE = 9;
    private static final int GOAL_X = 16 * (SECTIONS * (FLOOR + OBSTACLE) + 3);

    private enum Obstacle {
        CRATE,
        PIT,
        STONE,
        LIFT
    }

    static IntStream seeds() {
        return IntStream.range(0, Seeds.upTo(100));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void itArrivesInSpiteOfKnocksAtEveryFrameRate(int seed) {
        List<String> ends = new ArrayList<>();
        for (int rate : FRAME_RATES) {
            Random random = new Random(seed);
            Chase chase = course(random);
            Runner runner = chase.addRunner(40, 0);
            chase.machinery.add(() -> knockNowAndThen(runner.controller(), random));
            FrameClock clock = new FrameClock(60);
            Random jitter = new Random(seed);
            boolean isOnItsWay = true;
            while (chase.frame < 6000 && (isOnItsWay || chase.distanceTo(GOAL_X, 8) > 2)) {
                int due = clock.advance(jitter.nextDouble(0.5, 1.5) / rate);
                for (; due > 0 && (isOnItsWay || chase.distanceTo(GOAL_X, 8) > 2); due--) {
                    isOnItsWay = chase.step(GOAL_X, 8);
                }
            }
            assertThat(chase.distanceTo(GOAL_X, 8))
                    .as("%s on %s", runner.body(), runner.follower().route())
                    .isLessThanOrEqualTo(2);
            ends.add(chase.frame + " " + runner.body());
        }
        assertThat(ends).containsOnly(ends.get(0));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void severalThatShareANavigatorNeverFallAndRepeatAfterARollback(int seed) {
        Random random = new Random(seed);
        Chase chase = course(random);
        for (int i = 0; i < 3; i++) {
            chase.addRunner(10 + 30 * i, 0);
        }
        chase.play(random.nextInt(20, 500), GOAL_X, 8);
        Runnable restore = save(chase);
        List<String> first = trace(chase);
        restore.run();
        chase.play(50, 20, 8);
        restore.run();
        assertThat(trace(chase)).isEqualTo(first);
    }

    /** On these courses they come to a lift or a small platform together. */
    @ParameterizedTest
    @ValueSource(ints = {238, 278, 280, 290, 391, 419})
    void severalThatBlockEachOtherTakeTurnsAndAllGetAcross(int seed) {
        Chase chase = course(new Random(seed));
        for (int i = 0; i < 3; i++) {
            chase.addRunner(10 + 30 * i, 0);
        }
        double lastFloor = 16 * SECTIONS * (FLOOR + OBSTACLE);
        while (chase.runners.stream().anyMatch(runner -> runner.body().x() < lastFloor)) {
            chase.step(GOAL_X, 8);
            assertThat(chase.frame).isLessThan(3000);
        }
    }

    private static List<String> trace(Chase chase) {
        List<String> trace = new ArrayList<>();
        for (int frame = 0; frame < 300; frame++) {
            chase.step(GOAL_X, 8);
            chase.runners.forEach(
                    runner -> trace.add(runner.body() + " " + runner.follower().isStuck()));
        }
        return trace;
    }

    static Runnable save(Chase chase) {
        int frame = chase.frame;
        BodySnapshot bodies = new BodySnapshot();
        chase.bodies.saveTo(bodies);
        PlatformSnapshot platforms = new PlatformSnapshot();
        chase.platforms.saveTo(platforms);
        List<Runner> saved = new ArrayList<>();
        for (Runner runner : chase.runners) {
            CharacterController controller =
                    new CharacterController(chase.collider, runner.body().copy(), chase.gait);
            Runner copy = new Runner(controller, new JumpFollower(chase.navigator, controller));
            copy(runner, copy);
            saved.add(copy);
        }
        return () -> {
            chase.frame = frame;
            chase.bodies.restoreFrom(bodies);
            chase.platforms.restoreFrom(platforms);
            for (int i = 0; i < saved.size(); i++) {
                copy(saved.get(i), chase.runners.get(i));
            }
        };
    }

    private static void copy(Runner from, Runner to) {
        to.controller().copyFrom(from.controller());
        to.follower().copyFrom(from.follower());
    }

    /** Only in the middle of a floor, so that the knock itself throws it into no pit. */
    private static void knockNowAndThen(CharacterController controller, Random random) {
        Body body = controller.body();
        double along = body.x() % (16 * (FLOOR + OBSTACLE));
        if (random.nextInt(40) == 0 && body.isOnFloor() && along > 35 && along < 65) {
            controller.launch(random.nextDouble(-2, 2), random.nextDouble(0, 3), random.nextInt(6));
        }
    }

    private static Chase course(Random random) {
        Obstacle[] obstacles = new Obstacle[SECTIONS];
        StringBuilder floor = new StringBuilder();
        for (int i = 0; i < SECTIONS; i++) {
            obstacles[i] = Obstacle.values()[random.nextInt(Obstacle.values().length)];
            int gap = obstacles[i] == Obstacle.CRATE ? 0 : obstacles[i] == Obstacle.PIT ? 3 : OBSTACLE;
            floor.append("#".repeat(FLOOR)).append(".".repeat(gap)).append("#".repeat(OBSTACLE - gap));
        }
        floor.append("#".repeat(FLOOR));
        Gait gait = gait(random);
        Down down = random.nextBoolean() ? Down.POSITIVE_Y : Down.NEGATIVE_Y;
        Chase chase = new Chase(down, ladders -> gait, ".".repeat(floor.length()), floor.toString());
        for (int i = 0; i < SECTIONS; i++) {
            int x = 16 * (i * (FLOOR + OBSTACLE) + FLOOR);
            int size = random.nextInt(8, 25);
            switch (obstacles[i]) {
                case CRATE -> chase.addCrate(x + random.nextDouble(100), 16 - size, size);
                case STONE -> chase.addPlatform(x + 48, random.nextInt(8, 24), 48, random.nextBoolean());
                case LIFT ->
                    chase.addLift(
                            chase.addPlatform(x, 16, 40, random.nextBoolean()),
                            16 * OBSTACLE - 40,
                            0,
                            random.nextDouble(0.5, 1.5),
                            random.nextBoolean() ? 0 : random.nextInt(60),
                            random.nextInt(400));
                case PIT -> {}
            }
        }
        return chase;
    }

    private static Gait gait(Random random) {
        Gait gait = Gait.of(random.nextDouble(1.8, 3), random.nextDouble(4.8, 6), random.nextDouble(0.22, 0.28), 8);
        if (random.nextInt(4) > 0) {
            gait = gait.accelerating(random.nextDouble(0.15, 0.8), random.nextDouble(0.1, 0.5));
        }
        if (random.nextBoolean()) {
            gait = gait.cuttingJumpsTo(2).coyoteTime(4).jumpBuffer(4);
        }
        return gait.airJumps(random.nextInt(4) == 0 ? 1 : 0);
    }
}
