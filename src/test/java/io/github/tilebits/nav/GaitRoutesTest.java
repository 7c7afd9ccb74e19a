package io.github.tilebits.nav;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import io.github.tilebits.collide.Body;
import io.github.tilebits.collide.PointProbeCollider;
import io.github.tilebits.masks.MaskDrawing;
import io.github.tilebits.support.Seeds;
import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.Down;
import io.github.tilebits.terrain.TileGrid;
import java.lang.management.ManagementFactory;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Routes for gaits with momentum, air jumps, jumps that are cut short, and ladders. */
class GaitRoutesTest {
    private static final int SEEDS = Seeds.upTo(10);
    private static final Gait PLAIN = Gait.of(2, 5, 0.25, 8);
    private static final Gait HEAVY = PLAIN.accelerating(0.28, 0.28);

    private final JumpRoute route = new JumpRoute();

    @ParameterizedTest
    @ValueSource(ints = {30, 60, 144})
    void anEnemyWithMomentumJumpsAPitAtAnyFrameRate(int framesPerSecond) {
        CharacterController enemy = plan(HEAVY, "S.......G", "###...###");

        playAt(framesPerSecond, enemy, new Random(1));

        assertThat(route.toString()).startsWith("REACHED").contains("JUMP");
        assertThat(GaitLevel.distance(enemy, 136, 8)).isZero();
        assertThat(enemy.speedX()).isZero();
    }

    @Test
    void aRunDoesNotSlowDownOnTheWay() {
        plan(HEAVY, "S...................G", "#####################");

        // 320 pixels, and a stride's worth of frames for setting off and stopping.
        assertThat(route.frames()).isLessThanOrEqualTo(160 + 10);
    }

    @Test
    void onIceItBacksAwayFromAPitForARunUp() {
        CharacterController enemy = plan(PLAIN.accelerating(0.04, 0.01), ".....S.....G....", "######....######");

        GaitLevel.play(route, route.frames(), enemy, "ice");

        assertThat(route.outcome()).isEqualTo(Route.Outcome.REACHED);
        assertThat(route.steering(0)).isNegative();
    }

    @Test
    void anAirJumpCrossesAWiderPitAndClimbsAHigherWall() {
        String[] pit = {"S..........G", "##........##"};
        String[] wall = {"...G", "...#", "...#", "...#", "...#", "S..#", "####"};
        for (String[] rows : new String[][] {pit, wall}) {
            plan(HEAVY, rows);
            assertThat(route.outcome()).isEqualTo(Route.Outcome.NEAREST);

            CharacterController enemy = plan(HEAVY.airJumps(1).cuttingJumpsTo(1), rows);
            assertThat(route.outcome()).isEqualTo(Route.Outcome.REACHED);
            GaitLevel.play(route, route.frames(), enemy, rows[0]);
        }
    }

    @Test
    void aJumpIsCutShortUnderSpikes() {
        String[] rows = {"^^^^^^^", ".......", ".......", "S..^..G", "#######"};
        plan(HEAVY, rows);
        assertThat(route.outcome()).isEqualTo(Route.Outcome.NEAREST);

        plan(HEAVY.cuttingJumpsTo(3), rows);
        assertThat(route.outcome()).isEqualTo(Route.Outcome.REACHED);
    }

    @Test
    void itClimbsToAHeroWhoHangsOnALadderAndDownAgain() {
        String[] rows = {"...H", "...H", "...H", "...H", "...H", "...H", "S..H", "####"};
        GaitLevel stage = drawn(HEAVY, rows);
        CharacterController enemy = stage.newCharacter();
        JumpNavigator navigator = stage.newNavigator();

        assertThat(navigator.findRoute(enemy.body(), 57, 28, route)).isEqualTo(Route.Outcome.REACHED);
        GaitLevel.play(route, route.frames(), enemy, "up");
        assertThat(enemy.isClimbing()).isTrue();
        assertThat(GaitLevel.distance(enemy, 57, 28)).isLessThanOrEqualTo(2);
        assertThat(route.leg(route.legCount() - 1)).isEqualTo(JumpRoute.Leg.CLIMB);

        assertThat(navigator.findRoute(enemy.body(), 8, 104, route)).isEqualTo(Route.Outcome.REACHED);
        GaitLevel.play(route, route.frames(), enemy, "down");
        assertThat(GaitLevel.distance(enemy, 8, 104)).isZero();
    }

    @Test
    void oneThatCannotJumpTakesALadderThroughAHatchEitherWay() {
        Gait grounded = Gait.of(2, 0, 0.25, 8).accelerating(0.2, 0.1);
        for (String[] rows : new String[][] {
            {"#G.....#", "###H####", "#..H...#", "#..H...#", "#..H..S#", "########"},
            {"#S.....#", "###H####", "#..H...#", "#..H...#", "#..H..G#", "########"}
        }) {
            CharacterController enemy = plan(grounded, rows);

            assertThat(route.toString()).startsWith("REACHED").contains("CLIMB");
            GaitLevel.play(route, route.frames(), enemy, rows[0]);
        }
    }

    @Test
    void itDropsThroughALedgeOverAShaftThatNoMarkFits() {
        for (int shaft = 1; shaft <= 5; shaft++) {
            String left = "#".repeat(shaft);
            JumpLevel level =
                    JumpLevel.drawn(14, 16, "S".concat(".".repeat(shaft + 1)), left + "-#", left + ".#", left + "##");

            level.athlete().newNavigator().findRoute(level.athlete().body, 16 * shaft + 8, 40, route);

            assertThat(route.outcome()).as("shaft %d", shaft).isEqualTo(Route.Outcome.REACHED);
        }
    }

    /** There a climb is thrown back and forth across a rung, which must not count as headway. */
    @Test
    void aLadderThatEndsInACraterIsLearnedAndClimbed() {
        BitmapMask ground = new BitmapMask(320, 544);
        MaskDrawing.fillPolygon(ground, 0, 416, 32, 416, 96, 352, 160, 416, 320, 416, 320, 544, 0, 544);
        ground.eraseCircle(168, 411, 36);
        ground.eraseCircle(165, 386, 36);
        TileGrid ladders = new TileGrid(10, 17, 32);
        ladders.fillRect(4, 8, 1, 5, 1);
        PointProbeCollider collider = PointProbeCollider.platformer(ground, Down.POSITIVE_Y)
                .stepHeight(6)
                .snapDistance(6)
                .cornerNudge(4)
                .stayInBounds(true)
                .build();
        Gait gait = Gait.of(3, 11.5, 0.5, 12).accelerating(0.75, 0.75).climbing(ladders, 3);
        JumpNavigator learner = new JumpNavigator(collider, 22, 24, gait);
        Body body = new Body(250, 392, 22, 24);
        learner.prepare(body);
        assertThat(learner.findRoute(body, 144, 244, new JumpRoute())).isEqualTo(Route.Outcome.REACHED);
    }

    @Test
    void aLadderThatIsBuiltLaterIsUsedAtOnce() {
        GaitLevel stage = drawn(HEAVY, "....", "...#", "...#", "...#", "...#", "S..#", "####");
        JumpNavigator navigator = stage.newNavigator();
        Body body = stage.newCharacter().body();
        assertThat(navigator.findRoute(body, 56, 8, route)).isEqualTo(Route.Outcome.NEAREST);

        ((TileGrid) stage.gait().ladders).fillRect(2, 1, 1, 5, 1);

        assertThat(navigator.findRoute(body, 56, 8, route)).isEqualTo(Route.Outcome.REACHED);
    }

    @Test
    void aPlanForARunningCharacterKeepsItsSpeed() {
        GaitLevel stage = drawn(HEAVY, "S....................", "########....#########");
        CharacterController enemy = stage.newCharacter();
        JumpNavigator navigator = stage.newNavigator();
        navigator.findRoute(enemy.body(), 328, 8, route);
        int unbroken = route.frames();

        int frames = 0;
        for (int frame = 0; frame < route.frames() && frames < 999; frame++, frames++) {
            enemy.step(route.steering(frame), route.climbing(frame), route.jumps(frame));
            if (enemy.isOnFloor()) {
                navigator.plan(enemy.body().centerX(), enemy.body().centerY(), enemy.state.speedX, 328, 8, route);
                frame = -1;
            }
        }

        assertThat(GaitLevel.distance(enemy, 328, 8)).isZero();
        assertThat(frames).isLessThanOrEqualTo(unbroken + 3);
    }

    @Test
    void everyRoutePlaysFrameForFrameAtAnyFrameRate() {
        int reached = 0;
        for (int seed = 0; seed < SEEDS; seed++) {
            Random random = new Random(seed);
            GaitLevel stage = GaitLevel.random(random, true);
            JumpNavigator navigator = stage.newNavigator();
            CharacterController character = stage.newCharacter();
            for (int query = 0; query < 30; query++) {
                if (query % 5 == 0) {
                    assertThat(stage.level().dropAnywhere(random)).isTrue();
                    character = stage.newCharacter();
                }
                if (query % 10 == 5) {
                    character.placeAt(character.body().x(), character.body().y());
                }
                navigator.findRoute(
                        character.body(),
                        stage.level().randomX(random),
                        stage.level().randomY(random),
                        route);
                String where = "seed " + seed + ", query " + query;

                CharacterController timed = GaitLevel.copyOf(character);
                GaitLevel.play(route, route.frames(), character, where);
                playAt(new int[] {30, 60, 144}[query % 3], timed, random);
                assertThat(timed.body().toString())
                        .as(where)
                        .isEqualTo(character.body().toString());
                reached += route.outcome() == Route.Outcome.REACHED ? 1 : 0;
            }
        }
        assertThat(reached).isGreaterThan(5 * SEEDS);
    }

    @Test
    void aRouteThatIsPlannedOnTheWayPlaysAndStillArrives() {
        for (int seed = 0; seed < SEEDS; seed++) {
            Random random = new Random(seed);
            GaitLevel stage = GaitLevel.random(random, true);
            JumpNavigator navigator = stage.newNavigator();
            for (int trip = 0; trip < 10 && stage.level().dropAnywhere(random); trip++) {
                CharacterController character = stage.newCharacter();
                Body body = character.body();
                double x = stage.level().randomX(random);
                double y = stage.level().randomY(random);
                Route.Outcome first = navigator.findRoute(body, x, y, route);
                int frames = random.nextInt(route.frames() + 1);
                while (frames > 0 && !route.track.hasFooting(frames)) {
                    frames++;
                }
                String where = "seed " + seed + ", trip " + trip;
                GaitLevel.play(route, frames, character, where);
                assertThat(navigator.holds(route, frames, x, y)).as(where).isTrue();

                navigator.plan(body.centerX(), body.centerY(), character.state.speedX, x, y, route);

                GaitLevel.play(route, route.frames(), character, where + " again");
                if (first == Route.Outcome.REACHED) {
                    assertThat(route.outcome()).as(where).isEqualTo(first);
                }
            }
        }
    }

    @Test
    void aClimbThatAHatchHasPutOffItsRungsStillEnds() {
        Random random = new Random(121);
        GaitLevel stage = GaitLevel.random(random, false);
        JumpNavigator navigator = stage.newNavigator();
        for (int start = 0; start < 20 && stage.level().dropAnywhere(random); start++) {
            CharacterController character = stage.newCharacter();
            navigator.findRoute(
                    character.body(),
                    stage.level().randomX(random),
                    stage.level().randomY(random),
                    route);
            GaitLevel.play(route, route.frames(), character, "start " + start);
            navigator.prepare(character.body());
        }
    }

    /** The first level's gait is slow to speed up, and the second's jumps both in the air and off walls. */
    @ParameterizedTest
    @ValueSource(ints = {2, 9})
    void learningALevelWithAnAgileGaitTakesAFewMegabytes(int seed) {
        Random random = new Random(seed);
        GaitLevel stage = GaitLevel.random(random, true);
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long before = threads.getCurrentThreadAllocatedBytes();
        JumpNavigator navigator = stage.newNavigator();
        for (int start = 0; start < 6 && stage.level().dropAnywhere(random); start++) {
            navigator.prepare(stage.newCharacter().body());
        }

        // This counts the arrays that it has outgrown too.
        assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(10_000_000);
    }

    /** The manual's loop for a frame time that varies, here by a fifth either way. */
    private void playAt(int framesPerSecond, CharacterController character, Random random) {
        FrameClock clock = new FrameClock(60);
        for (int frame = 0; frame < route.frames(); ) {
            int due = clock.advance(random.nextDouble(0.8, 1.2) / framesPerSecond);
            for (; due > 0 && frame < route.frames(); due--, frame++) {
                character.step(route.steering(frame), route.climbing(frame), route.jumps(frame));
            }
        }
    }

    /** From the tile marked S to that marked G, round the spikes marked ^. */
    private CharacterController plan(Gait gait, String... rows) {
        GaitLevel stage = drawn(gait, rows);
        JumpNavigator navigator = stage.newNavigator();
        navigator.avoid(marked('^', rows));
        int goal = String.join("", rows).indexOf('G');
        int width = rows[0].length();
        CharacterController character = stage.newCharacter();
        navigator.findRoute(character.body(), goal % width * 16 + 8, goal / width * 16 + 8, route);
        return character;
    }

    /** An H is a ladder. */
    private static GaitLevel drawn(Gait gait, String... rows) {
        return new GaitLevel(JumpLevel.drawn(rows), gait.climbing(marked('H', rows), 1.5));
    }

    private static TileGrid marked(char mark, String... rows) {
        String all = String.join("/", rows).replace('#', '.').replace(mark, '#');
        return TileGrid.parse(16, all.replaceAll("[^#/]", ".").split("/"));
    }
}
