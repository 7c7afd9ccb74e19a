package io.github.tilebits.bench.bodies;

import io.github.tilebits.bench.pixels.TiledLevel;
import io.github.tilebits.bench.report.Rival;
import io.github.tilebits.bench.report.Row;
import io.github.tilebits.collide.Platforms;
import io.github.tilebits.terrain.BitmapMask;
import java.util.Random;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** Whether a move costs the same with 1,000 platforms in a part of the level that no body reaches. */
@Row(
        primitive = "PointProbeCollider",
        work = "75 bodies, 1,000 platforms elsewhere",
        checks = BodyFrameBenchmark.BODIES,
        order = 630)
public class BodyPlatformsBenchmark {
    private static final int LEVEL_WIDTH = 3 * TiledLevel.WIDTH;
    private static final int FURTHEST_RUN = (int) (Runner.LIFE_FRAMES * Runner.MOST_SPEED);
    private static final int PLATFORM_WIDTH = 48;
    private static final int PLATFORM_HEIGHT = 8;

    @State(Scope.Thread)
    public static class Thousand {
        final Crowd crowd = crowdFarFrom(1000);
    }

    @State(Scope.Thread)
    public static class One {
        final Crowd crowd = crowdFarFrom(1);
    }

    @State(Scope.Thread)
    public static class None {
        final Crowd crowd = Rehearsal.checked(ColliderCrowd.ofBoxes(course(), BodyFrameBenchmark.BODIES));
    }

    @Benchmark
    public void tilebits(Thousand state) {
        state.crowd.playFrame();
    }

    @Benchmark
    @Rival(name = "one platform", goal = 0.8)
    public void onePlatform(One state) {
        state.crowd.playFrame();
    }

    @Benchmark
    @Rival(name = "no platforms", goal = 0.8)
    public void noPlatforms(None state) {
        state.crowd.playFrame();
    }

    private static Course course() {
        return new Course(new TiledLevel(LEVEL_WIDTH).mask(), TiledLevel.WIDTH);
    }

    private static Crowd crowdFarFrom(int platformCount) {
        BitmapMask plank = new BitmapMask(PLATFORM_WIDTH, PLATFORM_HEIGHT);
        plank.fillRect(0, 0, PLATFORM_WIDTH, PLATFORM_HEIGHT);
        Platforms platforms = new Platforms();
        Random random = new Random(platformCount);
        for (int i = 0; i < platformCount; i++) {
            int x = random.nextInt(TiledLevel.WIDTH + FURTHEST_RUN, LEVEL_WIDTH - PLATFORM_WIDTH);
            platforms.add(plank, x, random.nextInt(TiledLevel.HEIGHT - PLATFORM_HEIGHT));
        }
        return Rehearsal.checked(ColliderCrowd.ofBoxes(course(), BodyFrameBenchmark.BODIES, platforms));
    }
}
