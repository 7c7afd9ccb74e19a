package io.github.tilebits.collide;

import static io.github.tilebits.collide.BodyResponse.BLOCK;
import static io.github.tilebits.collide.BodyResponse.PUSH;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilebits.support.Seeds;
import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.Down;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Bodies that the game has put inside each other. */
class OverlappingBodiesTest {
    private static final double HAIR = 655.0 / 65536;

    /** The shortest shift that parts two bodies. */
    static double depth(Body a, Body b) {
        double across = (a.width() + b.width()) / 2 - Math.abs(a.centerX() - b.centerX());
        double along = (a.height() + b.height()) / 2 - Math.abs(a.centerY() - b.centerY());
        return Math.max(0, Math.min(across, along));
    }

    @InEverySetting
    void aHairInsideIsAsGoodAsFlush(Setting setting) {
        Scene scene = new Scene(setting).ground().withBodies();
        Actor crate = scene.member(BLOCK, 20, 84, 16, 16);
        Actor actor = scene.member(BLOCK, 10 + HAIR, 84, 10, 16);
        actor.move(40, 1).isAt(10 + HAIR, 84).touches(Side.RIGHT, crate);
        actor.move(0, -5).move(0, 9).isAt(10 + HAIR, 84).move(-3, 0).isAt(7 + HAIR, 84);
    }

    @InEverySetting
    void aCrateThatIsOverlappedIsPushed(Setting setting) {
        Scene scene = new Scene(setting).ground().withBodies();
        Actor crate = scene.member(PUSH, 20, 84, 16, 16);
        scene.member(BLOCK, 10 + HAIR, 84, 10, 16).move(40, 1).isAt(50 + HAIR, 84);
        crate.isAt(60, 84);
    }

    @InEverySetting
    void aRiderThatIsSunkInStandsAndIsCarried(Setting setting) {
        Scene scene = new Scene(setting).ground().withBodies();
        Actor carrier = scene.member(BLOCK, 20, 84, 16, 16);
        Actor rider = scene.member(BLOCK, 22, 68 + HAIR, 10, 16);
        rider.move(0, 30).isAt(22, 68 + HAIR).isOnFloor();
        carrier.move(7, -5).isAt(27, 79);
        rider.isAt(29, 63 + HAIR).touches(Side.FEET, carrier);
    }

    @Test
    void noOverlapEverDeepens() {
        for (int seed = 0; seed < Seeds.upTo(300); seed++) {
            Random random = new Random(seed);
            BodyResponse response = seed % 2 == 0 ? BLOCK : PUSH;
            BodySet set = new BodySet((mover, other) -> response);
            BitmapMask room = new BitmapMask(80, 60);
            room.fillCircle(80, 90, 45);
            PointProbeCollider collider = (seed % 4 < 2
                            ? PointProbeCollider.topDown(room)
                            : PointProbeCollider.platformer(room, Down.POSITIVE_Y))
                    .stayInBounds(true)
                    .bodies(set)
                    .build();
            for (int i = 0; i < 5; i++) {
                set.add(new Body(
                        random.nextInt(120) / 4.0,
                        random.nextInt(120) / 4.0,
                        random.nextInt(2, 17),
                        random.nextInt(2, 17)));
            }
            for (int frame = 0; frame < 60; frame++) {
                double[] before = depths(set);
                collider.move(set.get(frame % 5), RandomLevels.distance(random), RandomLevels.distance(random));
                double[] after = depths(set);
                for (int pair = 0; pair < after.length; pair++) {
                    assertThat(after[pair]).as("seed %d, frame %d", seed, frame).isLessThanOrEqualTo(before[pair]);
                }
            }
        }
    }

    private static double[] depths(BodySet set) {
        double[] depths = new double[set.size() * set.size()];
        for (int pair = 0; pair < depths.length; pair++) {
            depths[pair] = depth(set.get(pair / set.size()), set.get(pair % set.size()));
        }
        return depths;
    }
}
