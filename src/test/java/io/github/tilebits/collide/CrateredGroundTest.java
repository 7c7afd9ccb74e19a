package io.github.tilebits.collide;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilebits.support.Seeds;
import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.Down;
import io.github.tilebits.terrain.TileGrid;
import java.util.List;
import java.util.Random;
import java.util.function.BooleanSupplier;
import java.util.function.IntUnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Bodies with few probes, played at random among crates and the spurs that craters leave. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class CrateredGroundTest {
    private static final int SEEDS = Seeds.upTo(120);
    private static final ProbeLayout CROSS = ProbeLayout.of(12, 24)
            .with(Side.FEET, 2, 23)
            .with(Side.FEET, 9, 23)
            .with(Side.HEAD, 5, 0)
            .with(Side.HEAD, 6, 0)
            .with(Side.LEFT, 0, 12)
            .with(Side.RIGHT, 11, 12);
    private static final ProbeLayout DIAMOND = ProbeLayout.box(11, 25, 1);
    private static final ProbeLayout TWO_FEET =
            ProbeLayout.of(12, 24).with(Side.FEET, 2, 23).with(Side.FEET, 9, 23);

    @Test
    void feetThatArePulledOutUnderACrateEndTheMove() {
        BodySet set = new BodySet((mover, other) -> BodyResponse.BLOCK);
        TileGrid level = TileGrid.parse(16, "###", "...", "...", "..#");
        PointProbeCollider collider = PointProbeCollider.platformer(level, Down.POSITIVE_Y)
                .bodies(set)
                .build();
        Body hero = new Body(20, 31, CROSS);
        Body crate = new Body(20, 16, 12, 15);
        set.add(hero);
        set.add(crate);
        collider.move(crate, 0, 1);
        collider.move(hero, 4, 3);
        assertThat(crate.y()).isGreaterThanOrEqualTo(16);
        assertThat(hero.y()).isGreaterThanOrEqualTo(crate.y() + 15);
    }

    @ParameterizedTest
    @CsvSource({"180,450,240,480", "192,432,138,481"})
    void aRunnerGetsAwayFromTwoCratersThatOverlap(int firstX, int firstY, int secondX, int secondY) {
        BitmapMask ground = new BitmapMask(400, 544);
        for (int x = 0; x < 400; x++) {
            ground.fillRect(x, 448 - Math.max(0, x - 223) / 2, 1, 200);
        }
        ground.eraseCircle(firstX, firstY, 36);
        ground.eraseCircle(secondX, secondY, 36);
        PointProbeCollider collider = builder(ground, 1).build();
        for (int startX = 40; startX < 80; startX++) {
            Body hero = new Body(startX, 417, ProbeLayout.box(21, 31, 5));
            play(collider, hero, 60, frame -> 1, () -> false, () -> {});
            Body stopped = hero.copy();
            play(collider, hero, 60, frame -> -1, () -> true, () -> {});
            assertThat(hero.x()).as("from %d", startX).isLessThan(stopped.x() - 8);
        }
    }

    @Test
    void probesOnTheCornersMoveAsAPlainBox() {
        for (int seed = 0; seed < SEEDS; seed++) {
            PointProbeCollider collider =
                    builder(craters(new Random(seed)), seed).build();
            Body sparse = new Body(seed % 230, 60, ProbeLayout.box(21, 31, 2 + seed % 4));
            Body plain = new Body(seed % 230, 60, 21, 31);
            play(collider, sparse, new Random(seed), () -> {});
            play(collider, plain, new Random(seed), () -> {});
            assertThat(sparse).as("seed %d", seed).hasToString(plain.toString());
        }
    }

    @Test
    void noSpurGetsBetweenHeadAndFeetAndNoBodyIntoAnother() {
        List<ProbeLayout> layouts = List.of(CROSS, DIAMOND, ProbeLayout.box(21, 31, 5), TWO_FEET);
        for (int seed = 0; seed < SEEDS; seed++) {
            Random random = new Random(seed);
            BitmapMask ground = craters(random);
            BodyResponse response = random.nextBoolean() ? BodyResponse.PUSH : BodyResponse.BLOCK;
            BodySet set = new BodySet((mover, other) -> response);
            PointProbeCollider collider = builder(ground, seed / 4).bodies(set).build();
            ProbeLayout layout = layouts.get(seed % 4);
            Body hero = new Body(random.nextInt(40, 200), 60, layout);
            set.add(hero);
            set.add(new Body(hero.x(), 44, 12, 15));
            set.add(new Body(hero.x() + 24, 60, CROSS));
            set.add(new Body(hero.x() - 24, 60, 16, 16));
            String game = "seed " + seed;
            play(collider, hero, random, () -> {
                for (int i = 1; i < set.size(); i++) {
                    collider.move(set.get(i), 0, 3);
                    assertThat(OverlappingBodiesTest.depth(hero, set.get(i)))
                            .as(game)
                            .isZero();
                }
                if (layout.count(Side.HEAD) > 0) {
                    double left = hero.x() + layout.x(Side.HEAD, 0);
                    double width = hero.width() - 2 * layout.x(Side.HEAD, 0);
                    assertThat(ground.anySolidIn(left, hero.y(), width, hero.height()))
                            .as(game)
                            .isFalse();
                }
            });
        }
    }

    @InEverySetting
    void aBodyIsFreedFromWhatIsDrawnBetweenItsProbes(Setting setting) {
        for (ProbeLayout layout : List.of(CROSS, ProbeLayout.box(12, 24, 2))) {
            Scene scene = new Scene(setting).ground().block(6, 78, 40, 2);
            assertThat(scene.body(0, 76, layout).move(0, 1).body.wasFreed()).isTrue();
        }
    }

    private static BitmapMask craters(Random random) {
        BitmapMask ground = new BitmapMask(256, 256);
        ground.fillRect(0, 100, 256, 156);
        for (int i = random.nextInt(2, 7); i > 0; i--) {
            ground.eraseCircle(random.nextInt(60, 200), random.nextInt(90, 170), random.nextInt(14, 38));
        }
        return ground;
    }

    private static PointProbeCollider.Builder builder(BitmapMask ground, int variant) {
        return PointProbeCollider.platformer(ground, Down.POSITIVE_Y)
                .stepHeight(6)
                .snapDistance(6)
                .cornerNudge(variant % 2 * 4)
                .stayInBounds(true);
    }

    private static void play(PointProbeCollider collider, Body hero, Random random, Runnable afterFrame) {
        int[] steerings = random.ints(8, -1, 2).toArray();
        play(collider, hero, 240, frame -> steerings[frame / 30], () -> random.nextInt(12) == 0, afterFrame);
    }

    private static void play(
            PointProbeCollider collider,
            Body hero,
            int frames,
            IntUnaryOperator steering,
            BooleanSupplier jump,
            Runnable afterFrame) {
        double speedX = 0;
        double speedY = 0;
        for (int frame = 0; frame < frames; frame++) {
            speedX += Math.signum(4.5 * steering.applyAsInt(frame) - speedX) / 2;
            speedY = hero.isOnFloor() && jump.getAsBoolean() ? -10 : Math.min(speedY + 0.5, 12);
            collider.move(hero, speedX, speedY);
            speedX = hero.blockedX() != 0 ? 0 : speedX;
            speedY = hero.blockedY() != 0 || hero.isOnFloor() ? 0 : speedY;
            afterFrame.run();
        }
    }
}
